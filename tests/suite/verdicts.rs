//! The conventions of the textbooks, and a verdict's first step and likely cause.

use proptest::prelude::*;
use serde_json::Value;

use crate::support::{Folder, run, seeded, text, trace};

const DICE: &str =
    "max(chance(1/2: min(6,8), 1/2: min(4,9)), chance(1/2: min(3,7), 1/2: min(1,5)))";

fn feedback(tree: &str, flags: &str) -> String {
    let output = Folder::new().feed(&format!("check '{tree}' {flags} --format json"), "");
    let verdict: Value = serde_json::from_slice(&output.stdout).unwrap();
    let sentences = verdict["feedback"].as_array().unwrap().iter();
    sentences.map(|sentence| sentence.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_fourth_edition_moves_the_bound_and_prunes_the_same() {
    let [third, fourth] =
        ["aima", "aima-4"].map(|course| trace("aima", &format!("--course {course}")));
    assert_eq!(third["pruned_leaves"], fourth["pruned_leaves"]);
    for flags in ["", "--course aima-4", "--bound-update before-cut --leaf-range 0.."] {
        for window in ["C=3,2", "C=3,inf"] {
            run(&format!("check aima --window {window} {flags}"));
        }
    }
    let ending = |flags: &str| feedback("aima", &format!("--window C=3,1 {flags}"));
    assert!(ending("").contains("[3,inf]") && ending("--course aima-4").contains("[3,2]"));
    let slide = run("trace aima --course aima-4 --pseudocode --step 3 --format svg");
    let place = |words: &str| slide.find(words).unwrap();
    assert!(place("alpha = max(alpha, v)") < place(": break"));
}

#[test]
fn an_open_range_hands_a_window_to_a_chance_nodes_last_child() {
    assert_eq!(trace(DICE, "")["pruned_leaves"].to_string(), "[]");
    for range in ["..", "0..", "-inf..inf"] {
        assert_eq!(
            trace(DICE, &format!("--leaf-range={range}"))["pruned_leaves"].to_string(),
            "[7]"
        );
    }
    assert!(feedback(DICE, "--value 5 --pruned 7").ends_with("(--leaf-range ..)."));
    Folder::new().refuses(&format!("trace '{DICE}' --leaf-range 2.."), "is outside");
}

/// The value of `max(chance(min, min), ...)` over these leaves, with even chances.
fn expectiminimax(leaves: &[f64]) -> f64 {
    let average = |four: &[f64]| (four[0].min(four[1]) + four[2].min(four[3])) / 2.0;
    leaves.chunks(4).map(average).fold(f64::MIN, f64::max)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_value_of_a_leaf_that_an_open_range_prunes_could_matter(
        leaves in prop::collection::vec(0..10u8, 12),
        range in prop::sample::select(vec![("..", -1e3, 1e3), ("0..", 0.0, 1e3), ("..9", -1e3, 9.0)]),
        fail in prop::sample::select(vec!["soft", "hard"]),
    ) {
        let chance = |l: &[u8]| format!("chance(min({},{}),min({},{}))", l[0], l[1], l[2], l[3]);
        let tree = format!("max({})", leaves.chunks(4).map(chance).collect::<Vec<_>>().join(","));
        let traced = plylab::lesson::trace(&tree, &[("leaf-range", range.0), ("fail", fail)]).unwrap();
        let value = traced.steps().last().unwrap().value;
        let mut leaves: Vec<f64> = leaves.into_iter().map(f64::from).collect();
        prop_assert_eq!(value, expectiminimax(&leaves));
        for extreme in [range.1, range.2] {
            traced.pruned_leaves().into_iter().for_each(|leaf| leaves[leaf] = extreme);
            prop_assert_eq!(value, expectiminimax(&leaves));
        }
    }
}

#[test]
fn a_slip_in_a_window_is_dated_where_it_happens_with_its_own_reason() {
    for (window, step, reason) in [
        ("C=-inf,inf", "Enter C", "the window that it is entered with"),
        ("B=3,3", "Enter B", "the range of its value"),
        ("D=3,14", "D gets 5", "moves further"),
        ("D=3,inf", "D gets 14", "You gave the window that it was entered with"),
        ("D=3,1", "Cutoff at D", "never moves that far"),
    ] {
        let said = feedback("aima", &format!("--window {window}"));
        assert!(said.contains(reason) && said.contains(&format!(": {step}")), "{window}: {said}");
    }
    assert!(feedback("aima", "--node D=5").contains(": D gets 2"));
}

#[test]
fn a_hint_is_given_only_if_it_is_true() {
    const TIE: &str = "[[3,5],[3,9]]";
    let answer = "--value 3 --pruned none";
    assert!(feedback(TIE, answer).contains("other tie rule"));
    // Ties cannot be searched under fail-hard, and no tie rule mends a wrong window.
    for more in ["--fail hard", "--window B=0,1"] {
        assert!(!feedback(TIE, &format!("{answer} {more}")).contains("would be right"), "{more}");
    }
}

#[test]
fn a_leafs_number_has_a_sign_for_people_and_none_for_programs() {
    assert!(run("trace aima").contains("Prune leaves #4, #5."));
    assert!(run("trace aima --format svg").contains(">#4</text>"));
    assert!(run("trace aima --format json").contains("Prune leaves 4, 5."));
    run("check aima --value 3 --pruned '#4, #5'");
}

#[test]
fn every_frame_fills_a_slide_and_says_nothing_of_the_text() {
    for flags in
        ["aima", "aima --pseudocode", "deep-cutoff --caption off", "pi", "expectimax --pseudocode"]
    {
        let folder = Folder::new();
        folder.run(&format!("trace {flags} --steps cuts -o slides"));
        let frames = folder.names("slides").into_iter();
        let mut sizes = Vec::new();
        for frame in frames.map(|name| folder.read(&format!("slides/{name}"))) {
            assert!(!frame.contains("Read as"));
            assert_eq!(frame.contains("for each child"), flags.contains("pseudocode"));
            let size = frame.split("viewBox=\"0 0 ").nth(1).unwrap().split(['"', ' ']);
            sizes.push(size.take(2).map(|side| side.parse().unwrap()).collect::<Vec<u32>>());
        }
        sizes.dedup();
        assert!(sizes.len() == 1 && sizes[0][0] * 9 == sizes[0][1] * 16, "{flags}: {sizes:?}");
    }
}

#[test]
fn near_misses_are_named() {
    let notes = |tree: &str| text(&Folder::new().feed(&format!("trace '{tree}'"), "").stderr);
    assert!(notes("[[(3,8),(6,2)],[(5,5),(9,1)]]").contains("several players"));
    assert_eq!(notes("((3,8),(6,2))") + &notes("[[3,8],[6,2]]"), "");
    for tree in ["[[3,12],[2,x]]", "max(min(3,12),min(2,y1))", "{A:[B,C],B:[3,x],C:2}"] {
        assert!(notes(tree).contains("`?`"), "{tree}");
    }
}

#[test]
fn an_exams_folder_may_have_the_name_of_a_document() {
    let folder = Folder::new();
    let output = folder.feed("worksheet --count 1 -o exam.pdf", "");
    assert!(output.status.success() && text(&output.stderr).contains("names a folder"));
    assert!(folder.read("exam.pdf/answers.csv").contains("pruned_leaves"));
}

#[test]
fn an_exam_keeps_the_fourth_editions_windows() {
    let folder = Folder::new();
    folder.run("worksheet --count 1 --course aima-4 --ask bounds -o exam");
    let key = crate::support::records(&folder.read("exam/answers.csv")).remove(0);
    folder
        .write("form.csv", format!("student,bounds\n{},\"{}\"\n", &key["student"], &key["bounds"]));
    assert!(folder.run("grade exam form.csv").contains("Right."));
}
