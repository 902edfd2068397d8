//! Changing settings and columns, and taking the changes back.

use super::*;

#[test]
fn finished_cells_are_kept_when_the_settings_change() {
    let mut driver = Driver::new(TREES);
    assert_eq!(driver.settle().press("d").app.session.lab.results.unfinished(), 3);
    assert_eq!(driver.settle().press("a\n").app.session.lab.results.unfinished(), 5);
    assert_eq!(driver.settle().press("D5").app.session.lab.results.unfinished(), 0);
    driver.shows("plylab run -d 1..4 --order random,perfect,eval --trials 50");
}

#[test]
fn formula_cells_can_be_searched_for_real() {
    let mut driver = Driver::new("depth=4 budget=5000");
    assert_eq!(
        driver.settle().shows("formula 10,000").press("f").app.session.lab.results.unfinished(),
        1
    );
    assert!(!driver.settle().shows("10,000").text().contains("formula"));
    driver.press("f").shows("formula 10,000").shows("Done");
}

#[test]
fn a_worker_that_panics_is_reported() {
    let mut driver = Driver::new("widening-500 branching=40 visits=20 trials=2 widening=sqrt");
    let broken = crate::mcts::Schedule::new("broken", |_| panic!("on purpose"));
    let extensions = crate::experiment::Extensions::default().schedule(broken);
    let lab = &mut driver.app.session.lab;
    let scenario = lab.scenario.clone().with("widening", "broken").unwrap();
    lab.results = crate::experiment::Results::new(scenario.plan_with(&extensions).unwrap().into());
    driver.settle().shows("Error: a worker failed: on purpose").shows("Cancelled at 0/");
}

#[test]
fn a_field_has_the_usual_word_keys_and_both_backspaces() {
    let mut driver = Driver::new(TREES);
    let chord = |key, modifiers| Event::Key(KeyEvent::new(KeyCode::Char(key), modifiers));
    driver.press("eone two threee").app.input(&chord('h', KeyModifiers::CONTROL));
    driver.shows("as: one two three\n").app.input(&chord('b', KeyModifiers::ALT));
    driver.app.input(&chord('w', KeyModifiers::CONTROL));
    driver.press("\t").shows("as: one three\n").shows("[1 Table]");
}

#[test]
fn the_form_shows_what_is_in_force_and_takes_it_back_unchanged() {
    for settings in ["heuristics depth=2", TREES, CONNECT4, CHESS, MCTS] {
        let mut driver = Driver::new(settings);
        let command = driver.app.session.lab.plan().command.clone();
        for key in driver.app.session.lab.form() {
            assert!(!driver.app.session.lab.in_force(key).is_empty(), "{}", key.name);
            setting(&mut driver, key.name);
            assert!(!driver.press("\n\n").text().contains("Error"), "{}", driver.text());
            assert_eq!(driver.app.session.lab.plan().command, command);
        }
    }
    let mut driver = Driver::new("heuristics depth=2");
    setting(&mut driver, "deepening");
    driver.shows("differs between cells: off or on");
    setting(&mut driver, "eval-noise");
    driver.press("l").shows("Enter apply");
}

#[test]
fn a_long_command_line_is_wrapped_or_says_that_it_is_cut() {
    let orders =
        |count| (1..=count).map(|n| format!("accuracy:0.{n:02}")).collect::<Vec<_>>().join(",");
    Driver::new(&format!("depth=2 order={} seed=77", orders(12))).press("5").shows("--seed 77");
    Driver::new(&format!("depth=2 order={} seed=77", orders(60))).press("5").shows("… and more");
}

#[test]
fn undo_and_redo_walk_through_every_change() {
    let mut driver = Driver::new(TREES);
    let mut seen = vec![driver.settle().app.session.lab.plan().command.clone()];
    for keys in ["ahistory+killer\n", "b", "5gjl", "6jj\n"] {
        seen.push(driver.press(keys).app.session.lab.plan().command.clone());
    }
    driver.shows("U brings them back");
    for command in seen.iter().rev().skip(1) {
        assert_eq!(&driver.press("U").app.session.lab.plan().command, command);
    }
    assert_eq!(driver.app.session.lab.results.unfinished(), 0);
    driver.press("u").shows("nothing to undo");
    for command in &seen[1..] {
        assert_eq!(&driver.press("R").app.session.lab.plan().command, command);
    }
    driver.press("UUsR").shows("nothing to redo");
}

#[test]
fn one_key_makes_the_baseline_and_ratios_show_their_intervals() {
    let mut driver = Driver::new(TREES);
    insta::assert_snapshot!("baseline", driver.settle().press("jjl=h").text());
    let lab = &driver.app.session.lab;
    assert_eq!(lab.results.unfinished(), 0);
    let row = lab.results.row(lab.selected).unwrap();
    assert_eq!(
        (row.text("ordering"), row.text("baseline")),
        ("random".into(), "Perfect order".into())
    );
    let mut slots =
        Driver::new("depth=3 trials=9 algorithm=alpha-beta order=killer killer-slots=1..3");
    let rows = &slots.settle().press("G=").app.session.lab.results;
    let baselines: Vec<String> = rows.rows().map(|row| row.text("baseline")).collect();
    assert_eq!(baselines, ["killer, killer-slots 3", "killer, killer-slots 3", ""]);
}

#[test]
fn a_removed_column_stays_out_until_it_is_added_or_undone() {
    let mut driver = Driver::new(TREES);
    let names = |driver: &mut Driver| driver.app.session.lab.plan().searches().join("|");
    assert_eq!(names(driver.press("hx")), "Random order|Perfect order");
    assert_eq!(names(driver.press("l=xd")), "Random order");
    driver.press("x").shows("the last search cannot be removed");
    assert_eq!(names(driver.press("aperfect\n")), "Random order|Perfect order");
    driver.press("5").shows("--without Minimax");
    assert_eq!(names(driver.press("UUUUU")), "Minimax|Random order|Perfect order");
}
