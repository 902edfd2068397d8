//! Lessons on games.

use super::*;

fn example(name: &str) -> Driver {
    let mut driver = Driver::new(TREES);
    driver.press(&format!("8n{name}\n"));
    driver
}

#[test]
fn a_killer_is_made_and_used_at_80_by_24() {
    let mut driver = example("killer");
    driver.shows("kept as a killer").press("c").shows("Step 22 of 39").shows("Ply 2 (O)");
    insta::assert_snapshot!("killer", driver.press("llll").text());
}

#[test]
fn every_step_of_every_example_shows_its_whole_sentence() {
    for known in crate::lesson::game::examples::EXAMPLES.iter().filter(|own| own.name != "widening")
    {
        let mut driver = example(known.name);
        for step in 0..driver.app.session.game.as_ref().unwrap().steps() {
            let sentence = driver.app.session.game.as_ref().unwrap().traces[0].sentence(step);
            let screen = driver.text().split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(screen.contains(&sentence), "{sentence}\n{}", driver.text());
            driver.press("l");
        }
    }
}

#[test]
fn moves_are_played_stepped_over_and_taken_back() {
    let mut driver = example("tic-tac-toe");
    driver.press("s").shows("Square 1 is worth 0").press("r").shows("after 1");
    driver.press("m9\n").shows("after 1 9").press("bb").shows("Step 1 of 27");
    driver.press("b").shows("none to take back").press("U").shows("after 1");
    driver.press("m5\n").shows("`5`");
}

#[test]
fn two_orderings_count_their_leaves_as_they_go() {
    let mut driver = example("killer");
    driver.press("o,natural\nG").shows("Leaves: 11.").shows("Leaves: 17.");
}

#[test]
fn a_cell_of_the_lab_opens_as_a_lesson_and_says_if_it_is_made_shallower() {
    let mut driver = Driver::new("depth=3 trials=5 order=random");
    driver.settle().press("L").shows("This is trial 0 of").shows("depth 3");
    assert!(!driver.text().contains("shallower"));
    driver.press("\x1b").shows("[1 Table]");
    let mut driver = Driver::new("depth=8 trials=1 order=random");
    driver.settle().press("L").shows("shallower");
}

#[test]
fn the_quiz_wants_a_move_and_its_reason() {
    let mut driver = example("killer");
    driver.press("u").shows("Which move does X try next").press("1\n").shows("one reason");
    driver.press(" by the list\n").shows("1 right so far");
    driver.press("7 listed\n").shows("That was the move, but for another reason");
    driver.shows("In question 2, O tried").press("6 listed\n").shows("2 right so far");
}

#[test]
fn ascii_keeps_the_sense_of_a_bound() {
    let mut driver = Driver::new(TREES);
    driver.app.look.ascii = true;
    driver.press("8nkiller\ncc").shows("2<=-1").shows("(1) (2) (6)");
}

#[test]
fn playouts_go_by_phase_by_playout_and_by_hundreds_and_back() {
    let mut driver = Driver::new(TREES);
    driver.press("8M").shows("(leaf - 2) / 12").shows("Playout 1, expand").shows("(C opens at 4)");
    driver.press("l").shows("Playout 1, simulate").press("s").shows("Playouts: 1 of");
    driver.press("cc").shows("Playouts: 201 of").press("lS").shows("Playouts: 201 of");
    driver.press("SC").shows("Playouts: 100 of");
    insta::assert_snapshot!("selection", driver.press("l").text());
    driver.press("M").shows("Read as nested lists");
}

#[test]
fn two_orders_stay_at_the_same_playout() {
    let mut driver = example("widening");
    for playout in 1..=20 {
        let text = driver.press("s").text();
        assert_eq!(text.matches(&format!("Playouts: {playout} of 20")).count(), 2, "{text}");
    }
    driver.shows("shut out").shows("truly better");
}

#[test]
fn a_cell_of_monte_carlo_search_opens_as_a_lesson() {
    Driver::new(MCTS)
        .press("L")
        .shows("Playout 1, expand")
        .press("G")
        .shows("Playouts: 200 of 200");
}
