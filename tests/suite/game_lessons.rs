//! Lessons on real games, and on trials of the lab's models.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::support::{Folder, records, run, seeded};

fn traced(settings: &str) -> Value {
    serde_json::from_str(&run(&format!("trace {settings} --format json"))).unwrap()
}

fn steps(trace: &Value) -> &[Value] {
    trace["steps"].as_array().unwrap()
}

fn text(step: &Value) -> &str {
    step["text"].as_str().unwrap()
}

/// The number of the first step that says something.
fn first_to_say(trace: &Value, words: &str) -> Option<usize> {
    steps(trace).iter().position(|step| text(step).contains(words)).map(|index| index + 1)
}

#[test]
fn a_lesson_on_tic_tac_toe_has_the_counts_of_a_textbook_negamax() {
    for (settings, wanted) in [
        ("", [0, 18_297, 7_330]),
        ("--order centre", [0, 7_275, 2_893]),
        ("--position xo..x...o --algorithm minimax", [1, 238, 102]),
        ("--position xo..x...o", [1, 93, 37]),
        ("--position XO./.X./..O --order centre", [1, 64, 24]),
        ("--moves 1,2,5,9", [1, 93, 37]),
    ] {
        let trace = traced(&format!("--game tic-tac-toe {settings}"));
        let counts = ["value", "nodes", "leaves_examined"].map(|key| trace[key].as_i64().unwrap());
        assert_eq!(counts, wanted, "{settings}");
    }
}

const ROOTS: [&str; 7] = [
    "--model independent -b 3 -d 4",
    "--model correlated -b 4 -d 4 --seed 7",
    "--model win-loss -b 3 -d 4",
    "--game tic-tac-toe -d 5",
    "--game connect4 -d 4",
    "--game chess -d 1",
    "--game chess -d 2 --quiescence off",
];
const ORDERS: [&str; 7] =
    ["natural", "random", "killer", "history", "hash+killer+history", "countermove", "shallow"];
const METHODS: [&str; 10] = [
    "",
    "--algorithm minimax",
    "--algorithm pvs",
    "--algorithm mtdf",
    "--algorithm aspiration",
    "--deepening on",
    "--table-cutoffs on",
    "--table-cutoffs on --deepening on --etc on",
    "--algorithm pvs --late-moves 2",
    "--iid on",
];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_lesson_counts_what_the_lab_counts(
        root in select(&ROOTS[..]),
        order in select(&ORDERS[..]),
        method in select(&METHODS[..]),
        trial in 0..3_usize,
    ) {
        let settings = format!("{root} --order {order} {method}");
        let (for_the_lab, for_both, trial) = match root.split(' ').nth(1) {
            Some("tic-tac-toe") => ("", "", 0),
            Some("connect4") => ("--limit 3", "--positions built-in:middle-easy", trial),
            Some("chess") => ("", "--positions 'given:8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1'", 0),
            _ => ("--trials 3", "", trial),
        };
        let lab = Folder::new().feed(&format!("run {settings} {for_both} {for_the_lab} --raw --format csv"), "");
        // Not every method goes with every ordering.
        prop_assume!(lab.status.success());
        let rows = records(std::str::from_utf8(&lab.stdout).unwrap());
        // The baseline's rows come first.
        let row = rows.iter().rfind(|row| row["trial"] == trial.to_string()).unwrap();
        let trace = traced(&format!("{settings} {for_both} --trial {trial}"));
        let count = |key: &str| trace[key].as_f64().unwrap();
        prop_assert_eq!((count("nodes"), count("leaves_examined")), (row.number("nodes"), row.number("leaves")));
        prop_assert!((count("value") - row.number("value")).abs() < 1e-6);
        let taken = |action: &str| steps(&trace).iter().filter(|step| step["action"] == action).count() as f64;
        prop_assert_eq!((taken("leaf"), taken("cutoff")), (row.number("leaves"), row.number("cutoffs")));
    }
}

#[test]
fn each_example_shows_its_idea_within_forty_steps() {
    for (name, idea, most_steps) in [
        ("tic-tac-toe", "Prune 1 move", 39),
        ("centre", "column 4 first: of the columns left, it is nearest the centre", 39),
        ("killer", "square 7 first: it is a killer at this ply, from the cut under square 2", 39),
        ("history", "square 5 first: its history count, 16, is the highest", 39),
        ("transposition", "met before, by 4-2-5. The table knows", 41),
        ("hash-move", "square 9 first: it is the hash move", 39),
    ] {
        let trace = traced(name);
        assert!(first_to_say(&trace, idea).is_some_and(|step| step < 30), "{name}");
        assert!(steps(&trace).len() <= most_steps, "{name}");
    }
}

#[test]
fn the_idea_of_each_example_saves_work() {
    for (name, without) in [
        ("tic-tac-toe", "--algorithm minimax"),
        ("centre", "--order natural"),
        ("killer", "--order natural"),
        ("history", "--order natural"),
        ("transposition", "--table-cutoffs off"),
        ("hash-move", "--order natural --deepening on"),
    ] {
        let leaves = |settings: &str| traced(settings)["leaves_examined"].as_u64().unwrap();
        assert!(leaves(name) < leaves(&format!("{name} {without}")), "{name}");
    }
}

/// Two slots for each ply, kept here from the cuts alone, must predict every pick.
#[test]
fn a_move_is_called_a_killer_only_if_it_made_one_of_the_last_two_cuts_at_its_ply() {
    let trace = traced("--game tic-tac-toe --moves 1,5 --order killer");
    let (mut slots, mut last_tried, mut seen) = (vec![Vec::new(); 9], vec![""; 9], 0);
    for step in steps(&trace) {
        let ply = step["ply"].as_u64().unwrap() as usize;
        if let Some(name) = step["move"].as_str() {
            let is_a_choice = !text(step).contains("the only move left");
            let is_a_killer = slots[ply - 1].contains(&name);
            assert!(!is_a_choice || (step["why"] == "killer") == is_a_killer, "{step}");
            seen += usize::from(step["why"] == "killer");
            last_tried[ply - 1] = name;
        } else if step["action"] == "cutoff" {
            slots[ply].retain(|name| *name != last_tried[ply]);
            slots[ply].insert(0, last_tried[ply]);
            slots[ply].truncate(2);
        }
    }
    assert!(seen > 100);
}

#[test]
fn a_count_that_changed_after_the_moves_were_sorted_is_not_given_as_the_reason() {
    let said = text(&steps(&traced("history"))[13]).to_owned();
    assert!(said.contains("square 5 second: the moves here were sorted before history"), "{said}");
    for (root, words) in [
        ("tic-tac-toe --moves 1,5", "when the moves here were sorted"),
        ("connect4 -d 4", "has put back the moves before it"),
    ] {
        let trace = traced(&format!("--game {root} --order history"));
        assert!(first_to_say(&trace, words).is_some(), "{words}");
    }
}

#[test]
fn a_tree_that_is_written_out_is_searched_alike_as_a_typed_tree() {
    for root in ["--model correlated -b 3 -d 4 --trial 5", "--game tic-tac-toe --moves 1,2,5,9"] {
        let folder = Folder::new();
        folder.run(&format!("trace {root} -o out.tree"));
        let typed: Value =
            serde_json::from_str(&folder.run("trace out.tree --format json")).unwrap();
        let own = traced(&format!("{root} --order natural"));
        assert_eq!(typed["leaves_examined"], own["leaves_examined"], "{root}");
        assert_eq!(typed["value"].as_f64(), own["value"].as_f64(), "{root}");
    }
}

#[test]
fn two_orderings_go_side_by_side() {
    let both = traced("--game tic-tac-toe --position xo..x...o --order natural,centre");
    assert_eq!([&both[0]["leaves_examined"], &both[1]["leaves_examined"]], [37, 24]);
    let slide = run("trace killer --order natural,killer --step 28 --format svg");
    assert!(slide.contains("natural") && slide.contains("The killer has cut"), "{slide}");
}

#[test]
fn what_cannot_be_shown_is_refused_with_its_cause() {
    let folder = Folder::new();
    for (settings, cause) in [
        ("--game tic-tac-toe --algorithm minimax", "lower -d to 6"),
        ("--game chess -d 9", "lower -d to"),
        ("--game connect4", "too large to record"),
        ("--game tic-tac-toe --position xxx......", "X"),
        ("--game tic-tac-toe --position xo", "nine"),
        ("--game tic-tac-toe --moves 5,5", "`5`"),
        ("--game chess -d 1 --moves e5", "`e5`"),
        ("--model correlated --position xo..x...o", "needs --game"),
        ("killer --order natural,killer,history", "two fit side by side"),
        ("killer --step 40", "has 39 steps"),
    ] {
        folder.refuses(&format!("trace {settings}"), cause);
    }
}

#[test]
fn the_last_picture_has_the_best_move_of_many() {
    let said = run("trace --game chess -d 1 --order eval");
    assert!(said.contains("the best move is Nc3") && said.contains(" Nc3=24 "), "{said}");
}
