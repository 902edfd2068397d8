//! Pinned results beside new ones.

use super::*;

#[test]
fn a_ratio_to_the_pinned_results_is_the_ratio_of_one_run_with_both() {
    let trees = "model=correlated depth=2..4 trials=40 algorithm=alpha-beta";
    let mut driver = Driver::new(&format!("{trees} order=random"));
    driver.settle().press("p").shows("the same cells as these");
    setting(&mut driver, "order");
    insta::assert_snapshot!("pinned", driver.press("\nhistory\n1G").settle().text());
    insta::assert_snapshot!("pinned_chart", driver.press("2").text());
    let (apart, together) = (
        exported(&driver),
        exported(Driver::new(&format!("{trees} order=random,history")).settle()),
    );
    assert_eq!(apart.iter().map(|row| &row["run"][..1]).collect::<String>(), "cccppp");
    for (depth, row) in together.chunks(2).enumerate() {
        assert_eq!(apart[depth + 3]["leaves_mean"], row[0]["leaves_mean"]);
        for column in ["ratio", "ratio_ci_low", "work_ratio_ci_high"] {
            assert_eq!(apart[depth][&format!("pinned_{column}")], row[1][column]);
            assert!(!row[1][column].is_empty());
        }
    }
    driver.press("1s").settle().shows("No pinned cell searched the same trees");
    assert!(exported(&driver).iter().all(|row| row["pinned_ratio"].is_empty()));
    assert!(!driver.press("P").text().contains("Pinned"));
    driver.press("U").shows("Pinned");
}

#[test]
fn any_experiment_can_be_pinned_beside_any_other() {
    let all = [TREES, CONNECT4, CHESS, MCTS];
    for (earlier, later) in all.into_iter().flat_map(|earlier| all.map(|later| (earlier, later))) {
        let mut driver = Driver::new(earlier);
        let cells = driver.settle().press("p").app.session.lab.plan().entries.len();
        let other = Driver::new(later).app.session.lab.scenario;
        let both = cells + other.plan().unwrap().entries.len();
        driver.app.session.open(other).unwrap();
        assert_eq!(exported(driver.settle()).len(), both);
        let last_row = driver.press("G").press(&"j".repeat(cells)).text();
        let table = last_row.split('─').next().unwrap();
        assert!(!table.contains('↓'), "{last_row}");
        if (earlier, later) == (CONNECT4, CHESS) {
            insta::assert_snapshot!("pinned_list", driver.press("g").text());
            insta::assert_snapshot!("pinned_bars", driver.press("2").text());
        }
        driver.press("2").shows("Pinned").press("c").shows("Pinned").press("7").shows("Pinned");
    }
}

#[test]
fn results_pinned_early_go_on_filling_in() {
    let mut driver = Driver::new(TREES);
    assert!(!driver.press("p").settle().press("b").settle().text().contains("unfinished"));
}

#[test]
fn results_pinned_early_fill_in_after_a_cancelled_search_too() {
    let mut driver = Driver::new(TREES);
    driver.press("pf").settle().press("b").settle();
    assert!(!driver.text().contains("unfinished"));
    assert_eq!(exported(&driver).len(), 24);
}

#[test]
fn a_cell_is_paired_within_its_row_when_every_row_has_the_same_trees() {
    let trees = "model=correlated algorithm=alpha-beta depth=4 trials=20 killer-slots=1..3";
    let mut driver = Driver::new(&format!("{trees} order=killer"));
    driver.settle().press("p");
    setting(&mut driver, "order");
    driver.press("\nkiller+history\n1G").settle().shows("of pinned killer, killer-slots 3");
    for row in exported(&driver).iter().filter(|row| row["run"] == "current") {
        assert!(row["pinned_cell"].ends_with(&row["killer_slots"]));
    }
}

#[test]
fn a_cell_that_has_not_changed_is_shown_once() {
    let mut driver = Driver::new("depth=2 trials=20 algorithm=alpha-beta order=random");
    driver.settle().press("p");
    setting(&mut driver, "depth");
    assert!(driver.press("\n1..3\n1").settle().app.session.lab.overview().is_grid());
    let table = driver.press("pakiller\n").settle().shows("÷ pinned Random").text();
    assert!(!table.contains("Pinned: Random"), "{table}");
}

#[test]
fn a_ratio_over_fewer_trials_says_so() {
    let mut driver = Driver::new("depth=3 trials=20 algorithm=alpha-beta order=random");
    driver.settle().press("p");
    setting(&mut driver, "trials");
    driver.press("\n30\n1").settle().shows("20 trials that both ran");
}

#[test]
fn ratios_to_pinned_results_are_in_every_export_and_open_again() {
    let mut driver = Driver::new("depth=2..3 trials=20 algorithm=alpha-beta order=random");
    driver.settle().press("p");
    setting(&mut driver, "order");
    driver.press("\neval\n1").settle();
    let content = |driver: &Driver, format| driver.app.session.lab.content(Export::Summary(format));
    let ratio: f64 = exported(&driver)[1]["pinned_work_ratio"].parse().unwrap();
    let text = content(&driver, Format::Text).unwrap();
    let (_, beside) = text.split_once("Current beside pinned").unwrap();
    assert!(beside.contains(&crate::output::number::ratio(ratio)), "{beside}");

    let csv = content(&driver, Format::Csv);
    driver.press("eboth.csv\nPoboth.csv\n").settle().shows("From both.csv").shows("÷ pinned");
    assert_eq!(content(&driver, Format::Csv), csv);
}
