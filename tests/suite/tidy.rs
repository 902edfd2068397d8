//! `--detail` holds what the summary packs into strings, one item to a row.

use crate::orderings::by_term;
use crate::support::{Record, numbers, refusals, rows, run};

fn of_the_cell(detail: &[Record], cell: &Record) -> Vec<Record> {
    let settings = ["branching", "depth", "algorithm", "ordering"];
    let is_its_own = |row: &&Record| settings.iter().all(|&name| row[name] == cell[name]);
    detail.iter().filter(is_its_own).map(|row| Record(row.0.clone())).collect()
}

#[test]
fn shares_are_those_of_the_summary() {
    let flags = "shapley -b 6,8 -d 4,5 --trials 20";
    let (summary, detail) = (rows(flags), rows(&format!("{flags} --detail shares")));
    assert_eq!(detail.len(), 4 * 3);
    for cell in summary.iter().filter(|cell| !cell["shapley_shares"].is_empty()) {
        let own = of_the_cell(&detail, cell);
        let terms: Vec<&str> = own.iter().map(|row| &row["term"]).collect();
        assert_eq!(terms, ["hash", "killer", "history"]);
        for (column, packed) in [
            ("share", "shapley_shares"),
            ("share_ci_low", "shapley_ci_low"),
            ("share_ci_high", "shapley_ci_high"),
            ("factor", "shapley_ratios"),
        ] {
            assert_eq!(numbers(&own, column), by_term(cell, packed), "{column}");
        }
        let whole: f64 = numbers(&own, "factor").iter().product();
        assert!((whole - cell.number("ratio")).abs() < 1e-9);
    }
}

#[test]
fn each_kind_of_cutoffs_sums_to_all_the_cutoffs_of_the_trials() {
    let flags = "--model correlated -b 12 -d 3,4 --algorithm alpha-beta --order random,hash+killer";
    let flags = format!("{flags} --trials 9");
    let detail = rows(&format!("{flags} --detail cutoffs"));
    let trials = rows(&format!("{flags} --raw"));
    for cell in rows(&flags) {
        let all: f64 = numbers(&of_the_cell(&trials, &cell), "cutoffs").iter().sum();
        for by in ["index", "ply", "term"] {
            let mut own = of_the_cell(&detail, &cell);
            own.retain(|row| &row["by"] == by);
            assert_eq!(numbers(&own, "cutoffs").iter().sum::<f64>(), all, "{by}");
        }
    }
}

#[test]
fn a_perfect_order_cuts_on_move_zero_and_never_at_the_root() {
    let detail = rows("-b 3 -d 2 --algorithm alpha-beta --order perfect --detail cutoffs");
    let some = detail.iter().filter(|row| row.number("cutoffs") > 0.0);
    let some: Vec<[&str; 3]> = some.map(|row| [&row["by"], &row["key"], &row["cutoffs"]]).collect();
    assert_eq!(some, [["index", "0", "2"], ["ply", "1", "2"], ["term", "perfect", "2"]]);
}

#[test]
fn the_settings_lead_and_a_share_that_is_not_known_is_empty() {
    let flags = "-d 4 --trials 100 --order subsets:killer+history --detail shares";
    let csv = run(&format!("run {flags} --format csv"));
    let heading = csv.lines().next().unwrap();
    assert!(heading.starts_with("scenario,game,model,branching,depth,algorithm,ordering,seed,"));
    assert!(heading.ends_with(",term,share,share_ci_low,share_ci_high,factor"), "{heading}");
    assert!(rows(flags).iter().all(|row| row["share"].is_empty() && row.number("factor") > 0.9));
}

#[test]
fn a_detail_that_the_run_cannot_have_is_refused_before_it_starts() {
    refusals(&[
        ("run --full --detail shares", "subsets:"),
        ("run uct-puct --detail cutoffs", "counts no cutoffs"),
        ("run --full --detail cutoffs --raw", "give one"),
        ("run --detail cuttofs", "cutoffs"),
    ]);
}
