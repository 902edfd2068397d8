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
        assert!(!last_row.contains('↓'), "{last_row}");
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
