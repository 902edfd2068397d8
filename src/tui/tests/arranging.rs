//! The first questions that people bring, answered by key at 80x24.

use super::*;

const SHARES: &str = "shapley branching=4,8,16 depth=4..6 trials=20";

/// The figure in a column of the summary, for the last cell with this ordering.
fn last_figure(driver: &Driver, ordering: &str, column: &str) -> f64 {
    let rows = exported(driver);
    rows.iter().rfind(|row| row["ordering"] == ordering).unwrap()[column].parse().unwrap()
}

#[test]
fn a_newcomer_who_adds_killers_is_told_why_they_fail_and_one_key_mends_it() {
    let mut driver = Driver::new(TREES);
    driver.press("akiller\n").settle().shows("nothing to learn; press m for correlated trees");
    assert!(last_figure(&driver, "killer", "ratio") > 0.9);
    driver.press("2").shows("nothing to learn");
    driver.press("1m").settle().shows("correlated trees").shows("killer needs 0.");
    assert!(!driver.text().contains("nothing to learn"));
    assert!(last_figure(&driver, "killer", "ratio") < 0.8);
}

#[test]
fn someone_who_switches_the_trees_first_gets_the_same_results() {
    let mut drivers = [Driver::new(TREES), Driver::new(TREES)];
    drivers[0].press("akiller\nm").settle();
    drivers[1].press("makiller\n").settle();
    assert_eq!(exported(&drivers[0]), exported(&drivers[1]));
}

#[test]
fn the_first_screen_names_its_two_keys_and_all_ten_published_rows_fit() {
    let mut driver = Driver::new("budget=100000");
    driver.settle().shows("v published").shows("i with heuristics");
    let csv = exported(&driver);
    driver.press("v");
    let screen = driver.text();
    for (row, published) in screen.lines().skip(4).zip([
        "10",
        "50",
        "389",
        "2,123",
        "10,991",
        "60,206",
        "331,315",
        "1,504,449",
        "9,194,464",
        "39,397,559",
    ]) {
        assert!(row.split_whitespace().any(|word| word == published), "{published}:\n{screen}");
    }
    assert_eq!(exported(&driver), csv);
    driver.press("v").shows("Savings");
    driver.press("i").shows("Random order").shows("hash+killer+history").shows("Perfect order");
}

#[test]
fn shares_under_two_settings_fit_one_screen_in_every_chart() {
    let mut driver = Driver::new("shapley branching=4,8,16 depth=4..6");
    driver.settle();
    for (name, keys) in [("shares", ""), ("small_multiples", "2"), ("heat", "cc")] {
        insta::assert_snapshot!(name, driver.press(keys).text());
    }
}

#[test]
fn keys_arrange_as_flags_do_and_search_nothing() {
    let mut by_key = Driver::new(SHARES);
    by_key.settle().press("r").shows("Rows: branching");
    assert_eq!(by_key.app.session.lab.results.unfinished(), 0);
    let mut by_flag = Driver::new(&format!("{SHARES} rows=branching"));
    let table = |driver: &mut Driver| {
        driver.settle().press("g").text().lines().take(16).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(table(&mut by_key), table(&mut by_flag));
    by_key.shows("page 1 of 3").press("]]").shows("page 3 of 3").press("[").shows("page 2 of 3");
}

#[test]
fn an_arrangement_is_still_there_tomorrow() {
    let mut today = Driver::new(SHARES);
    today.settle().press("rn2cc5wmine.toml\n");
    let mut tomorrow = Driver::new(TREES);
    tomorrow.app.session.folder = today.folder.path().into();
    tomorrow.press("omine.toml\n").settle().press("2");
    let heading = |driver: &mut Driver| driver.text().lines().nth(2).unwrap().to_owned();
    assert!(heading(&mut tomorrow).contains("by branching and search"), "{}", tomorrow.text());
    assert_eq!(heading(&mut tomorrow), heading(today.press("2")));
}

#[test]
fn every_arrangement_shows_the_chosen_cell() {
    let mut driver = Driver::new("branching=3,4 depth=2,3 algorithm=alpha-beta,pvs trials=9");
    driver.settle();
    let chosen = driver.app.session.lab.entry().name.clone();
    for key in "rtrrtnrttrnrtt".chars() {
        let screen = driver.press(&key.to_string()).settle().text();
        assert!(screen.contains('▶') && !screen.contains("Error"), "{screen}");
        assert_eq!(driver.app.session.lab.entry().name, chosen);
    }
}

#[test]
fn an_engine_author_sees_leaves_and_plies_for_each_model() {
    insta::assert_snapshot!("first_cut", Driver::new("first-cut trials=20").settle().text());
}

#[test]
fn a_plot_is_saved_as_a_png_if_its_name_says_so() {
    let mut driver = Driver::new(TREES);
    let place = Export::all().iter().position(|&export| export == Export::Plot).unwrap();
    driver.settle().press("7").press(&"j".repeat(place)).press("\nleaves.png\n").shows("Saved to");
    let bytes = std::fs::read(driver.folder.path().join("leaves.png")).unwrap();
    assert!(bytes.starts_with(b"\x89PNG"));
}

#[test]
fn a_list_of_depths_is_stepped_as_a_whole() {
    let mut driver = Driver::new("first-cut depth=2,4 trials=20");
    driver.press("d").settle().shows("Depth 3").shows("Depth 5").shows("Plies gained");
}

#[test]
fn a_plot_that_is_not_the_chart_on_screen_says_so() {
    let mut driver = Driver::new(TREES);
    let place = Export::all().iter().position(|&export| export == Export::Plot).unwrap();
    driver.settle().press("2ccc7").press(&"j".repeat(place)).press("\nleaves.svg\n");
    assert!(driver.app.session.notice.text.ends_with("cannot be exported."));
}
