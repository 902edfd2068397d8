//! Rows, columns and pages move a result's figures about, and change none of them.

use crate::support::{Folder, prose, refusals, run};

/// A perfect order has a closed form, so every cell can be told from its count.
const SWEEP: &str = "--algorithm alpha-beta --order perfect -b 3,5 -d 2,4,6";
const SHARES: &str = "shapley -b 4,8 -d 4,5 --trials 20";

fn minimal_leaves(branching: u32, depth: u32) -> u32 {
    2 * branching.pow(depth / 2) - 1
}

/// The words of each line of a report.
fn lines(flags: &str) -> Vec<Vec<String>> {
    let words = |line: &str| line.split_whitespace().map(String::from).collect();
    run(&format!("run {flags}")).lines().map(words).collect()
}

#[track_caller]
fn assert_has_line(report: &[Vec<String>], numbers: &[u32]) {
    let wanted: Vec<String> = numbers.iter().map(u32::to_string).collect();
    let without_savings =
        |line: &Vec<String>| line.iter().filter(|word| !word.ends_with('%')).eq(&wanted);
    assert!(report.iter().any(without_savings), "{wanted:?} is not in {report:?}");
}

#[test]
fn either_setting_runs_down_and_the_other_across() {
    let by_depth = lines(&format!("{SWEEP} --rows depth --columns branching"));
    for depth in [2, 4, 6] {
        assert_has_line(&by_depth, &[depth, minimal_leaves(3, depth), minimal_leaves(5, depth)]);
    }
    let by_width = lines(&format!("{SWEEP} --rows b --columns Depth"));
    for branching in [3, 5] {
        let [two, four, six] = [2, 4, 6].map(|depth| minimal_leaves(branching, depth));
        assert_has_line(&by_width, &[branching, two, four, six]);
    }
}

#[test]
fn another_swept_setting_makes_pages() {
    let report = lines(&format!("{SWEEP} --rows branching --columns search"));
    for depth in [2, 4, 6] {
        let title = ["Depth".to_owned(), format!("{depth}:")];
        let start = report.iter().position(|line| *line == title).unwrap();
        for branching in [3, 5] {
            let page = &report[start..start + 5];
            assert_has_line(page, &[branching, minimal_leaves(branching, depth)]);
        }
    }
}

#[test]
fn no_arrangement_changes_what_programs_read() {
    for format in ["csv", "json", "csv --raw"] {
        let usual = run(&format!("run {SHARES} --format {format}"));
        for flags in ["--rows branching --columns depth", "--rows search --chart heat"] {
            assert_eq!(run(&format!("run {SHARES} {flags} --format {format}")), usual, "{flags}");
        }
    }
}

#[test]
fn someone_who_reads_only_the_top_of_a_report_has_its_answer() {
    let report = run("run shapley -b 4,8,16 -d 4..6");
    let top: Vec<&str> = report.lines().take(30).collect();
    assert!(top[2].starts_with("The largest share is hash's in 6 of 9 cases"), "{report}");
    let lines_of_shares = top.iter().filter(|line| line.matches('%').count() == 6);
    assert_eq!(lines_of_shares.count(), 9, "{report}");
}

#[test]
fn a_headline_passes_over_no_better_result_and_names_an_ablations_worst_loss() {
    assert!(!prose("connect4-ladder").contains("heuristic orders"));
    let ablation = prose("-d 5 --model correlated --order hash+killer+history,hash+killer,killer");
    assert!(ablation.contains("Highest of 2 heuristic orders: killer needs 1."), "{ablation}");
}

#[test]
fn heuristics_are_compared_by_their_ratio_and_the_textbooks_orders_by_their_savings() {
    let heading = |flags: &str| {
        let mut report = lines(flags).into_iter();
        report.find(|line| line.first().is_some_and(|word| word == "Depth")).unwrap().join(" ")
    };
    let heuristics = heading("-d 3,4 --model correlated --order killer,history");
    assert!(heuristics.contains("Ratio") && !heuristics.contains("Savings"), "{heuristics}");
    assert!(heading("-d 3,4").contains("Savings"));
}

#[test]
fn someone_who_guesses_at_a_name_is_told_what_there_is() {
    refusals(&[
        ("run -d 2,3 --rows deph", "depth"),
        ("run -d 2,3 --rows depth,branching", "name one setting"),
        ("run -d 2,3 --rows depth --columns depth", "runs down the table already"),
        ("run -d 2,3 --rows figures", "can only run across"),
        ("run -d 2,3 --columns visits", "no cell of this run has `visits`"),
        ("run -d 2,3 --chart pie", "of lines, bars, heat"),
        ("run --order first-cut:88%", "as a fraction, 0.88"),
        ("run -d 2,3 --within visits", "no cell of this run has `visits`"),
        ("run -d 2,3 --within order", "none can be paired"),
    ]);
}

#[test]
fn a_built_in_arrangement_gives_way_to_flags_that_it_cannot_show() {
    assert!(prose("strong-order --algorithm mcts --visits 10 --trials 3").contains("egret"));
    let in_chess = prose("first-cut --game chess -d 2 --limit 3 --order captures,mvv-lva");
    assert!(in_chess.contains("mvv-lva"), "{in_chess}");
}

#[test]
fn shards_are_arranged_when_they_are_merged() {
    let folder = Folder::new();
    for shard in 1..=2 {
        folder.run(&format!("run {SHARES} --shard {shard}/2 -o {shard}.csv"));
    }
    let body = |report: String| report.split("Made by").next().unwrap().to_owned();
    for flags in ["--rows branching --columns depth", "--show ratio", "--detail shares"] {
        let whole = body(folder.run(&format!("run {SHARES} {flags}")));
        assert_eq!(body(folder.run(&format!("merge 2.csv 1.csv {flags}"))), whole, "{flags}");
    }
}

#[test]
fn a_plot_names_its_baseline_and_has_a_panel_for_each_page() {
    let folder = Folder::new();
    for chart in ["lines", "bars", "heat"] {
        let flags = "--model correlated -b 3,4 -d 2..4 --order history,killer --trials 9";
        folder.run(&format!("run {flags} --baseline killer --chart {chart} --plot a.svg"));
        let plot = folder.read("a.svg");
        for words in ["Baseline: killer.", "Branching 3", "Branching 4"] {
            assert!(plot.contains(words), "{chart}: {words}");
        }
    }
}

#[test]
fn a_plot_is_a_png_if_its_name_says_so() {
    let folder = Folder::new();
    folder.run("run -d 1..3 --plot Leaves.PNG");
    let bytes = std::fs::read(folder.path().join("Leaves.PNG")).unwrap();
    assert_eq!(&bytes[..8], b"\x89PNG\r\n\x1a\n");
    let height = u32::from_be_bytes(bytes[20..24].try_into().unwrap());
    assert!((1079..=1080).contains(&height), "{height}");
}
