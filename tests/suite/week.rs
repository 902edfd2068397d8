//! The teaching commands beyond plain alpha-beta: minimax, chance nodes, layers, horizons
//! and unknowns.

use serde_json::json;

use crate::support::{Folder, records, refusals, run, trace};

/// A command's output with its lines joined, since sentences are wrapped.
pub fn said(arguments: &str) -> String {
    run(arguments).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn trees_of_any_kinds_give_their_value_move_and_pruned_leaves() {
    let cases = [
        ("max(chance(10,8,3), chance(2,15,7), chance(6,5,4))", "", json!(["8", 1, []])),
        ("(max (chance 10 8 3) (chance 2 15 7) (chance 6 5 4))", "", json!(["8", 1, []])),
        ("[[10,8,3],[2,15,7],[6,5,4]]", "--layers max,chance", json!(["8", 1, []])),
        ("[[0.5:3,0.5:4],[0.5:1,0.5:9]]", "", json!(["5", 1, []])),
        ("max(chance(8,9), chance(2,7))", "", json!(["17/2", 0, []])),
        ("max(chance(8,9), chance(2,7))", "--leaf-range 0..10", json!(["17/2", 0, [3]])),
        ("chance(0.1: 1, 0.2: 1, 0.7: 1)", "", json!(["1", null, []])),
        ("[[[7,5],[6,9]],[[8,4],[3,10]]]", "--layers max,min,min", json!(["5", 0, [6, 7]])),
        ("[[3,12],[2,4]]", "--algorithm minimax", json!(["3", 0, []])),
        ("[[10],[10,0]]", "--course aima", json!(["10", 0, [2]])),
        ("[[10],[10,0]]", "--course cs188", json!(["10", 0, []])),
        ("[[10],[10,0]]", "--course cs188 --ties cut", json!(["10", 0, [2]])),
    ];
    for (tree, flags, wanted) in cases {
        let traced = trace(tree, flags);
        let found = json!([traced["value_exact"], traced["best_move"], traced["pruned_leaves"]]);
        assert_eq!(found, wanted, "{tree} {flags}");
    }
}

#[test]
fn a_chance_node_explains_its_sum_and_whether_it_can_prune() {
    let tree = "trace 'max(chance(8,9), chance(2,7))'";
    let unbounded = said(tree);
    assert!(unbounded.contains("B returns 1/2 * 8 + 1/2 * 9 = 17/2"), "{unbounded}");
    assert!(unbounded.contains("No range is given for the leaves"), "{unbounded}");
    let bounded = said(&format!("{tree} --leaf-range 0..10"));
    assert!(bounded.contains("at most 1 + 1/2 * 10 = 6 <= alpha = 17/2"), "{bounded}");
}

#[test]
fn minimax_has_no_alpha_or_beta_in_sight() {
    for format in ["text", "json", "svg", "html", "dot", "latex"] {
        let written = run(&format!("trace aima --algorithm minimax --format {format}"));
        let words = ["alpha", "beta", "∞]"];
        assert!(!words.iter().any(|word| written.to_lowercase().contains(word)), "{written}");
    }
}

#[test]
fn a_horizon_takes_static_values_and_deepening_counts_every_pass() {
    let tree = "[@3=[@4=[3,4], @2=[1,2]], @6=[@8=[7,9], @5=[5,6]]]";
    for (flags, value, leaves) in [("-d 1", 6, 2), ("-d 2", 5, 4), ("-d 3", 6, 8), ("", 6, 8)] {
        let traced = trace(tree, flags);
        assert_eq!(
            json!([traced["value"], traced["leaves_total"]]),
            json!([value, leaves]),
            "{flags}"
        );
    }
    assert_eq!(trace(tree, "")["tree"], "[[[3,4],[1,2]],[[7,9],[5,6]]]");
    let deepened = said("trace deepening --deepening on");
    assert!(
        deepened.contains("Its hash move is C")
            && deepened.contains("2 + 3 + 5 = 10 evaluations; without deepening it takes 8"),
        "{deepened}"
    );
    let cut = said("trace deepening -d 2 --true-values");
    assert!(cut.contains("the value at depth 2") && !cut.contains("true"), "{cut}");
    assert_eq!(trace(tree, "--deepening on -d 2")["evaluations"], 5);
}

pub const WITH_UNKNOWN: &str = "[[3,12,8],[?,4,6],[14,5,2]]";

#[test]
fn an_unknown_gives_ranges_that_cover_every_number() {
    let traced = trace(WITH_UNKNOWN, "");
    let keys =
        ["low", "low_included", "high", "high_included", "value", "best_move", "pruned_leaves"];
    let ranges: Vec<_> = traced["ranges"]
        .as_array()
        .unwrap()
        .iter()
        .map(|range| keys.map(|key| &range[key]))
        .collect();
    assert_eq!(
        json!(ranges),
        json!([
            ["-inf", false, 3, true, 3, 0, [4, 5]],
            [3, false, 4, true, "?", 1, []],
            [4, false, "inf", false, 4, 1, []]
        ])
    );
    assert!(traced.get("value").is_none() && traced.get("steps").is_none());
    assert_eq!(trace(WITH_UNKNOWN, "--unknown 7/2")["value"], 3.5);
    assert_eq!(
        trace("max(3, chance(?, 1))", "")["ranges"][1]["text"],
        "For ? > 5: value 1/2 * ? + 1/2, best move 1 (to B), no leaves pruned."
    );
    let text = said(&format!("trace '{WITH_UNKNOWN}'"));
    assert!(
        text.contains("Leaves #4, #5 are pruned for ? <= 3.")
            && text.contains("Move 1 (to C) is a best move for ? >= 3."),
        "{text}"
    );
}

#[test]
fn a_worksheet_sets_each_kind_of_question_and_its_key_agrees_with_trace() {
    let kinds = [
        ("--algorithm minimax", "", "Search this tree with minimax. Write each node"),
        ("--layers max,min,min", "", "cross out what is pruned"),
        ("--layers max,chance --leaf-range 1..9", "--values 9", "known to lie from 1 to 9"),
        ("--deepening on", "", "Evaluations in all the passes"),
        ("", "--unknown-leaf", "Find the ranges of ?"),
    ];
    for (conventions, shape, words) in kinds {
        let folder = Folder::new();
        folder.run(&format!("worksheet --count 3 {conventions} {shape} -o ."));
        assert!(
            folder.read("all-exercises.html").contains(words)
                && folder.read("all-exercises.tex").contains(words),
            "{words}"
        );
        for row in records(&folder.read("answers.csv")) {
            let traced = trace(&row["tree"], conventions);
            if let Some(ranges) = traced["ranges"].as_array() {
                let said: Vec<&str> =
                    ranges.iter().map(|range| range["text"].as_str().unwrap()).collect();
                assert!(
                    ranges.iter().any(|range| range["pruned_leaves"] != ranges[0]["pruned_leaves"])
                );
                assert_eq!([&row["ranges"], &row["value"]], [&said.join(" "), ""]);
            } else {
                assert_eq!(
                    json!([row["value"], row.number("leaves_examined") as u64]),
                    json!([traced["value_exact"], traced["leaves_examined"]])
                );
            }
        }
    }
}

#[test]
fn what_a_search_cannot_mean_is_refused_with_its_place() {
    let nested =
        |depth| format!("{}1{}", "chance(1/997: ".repeat(depth), ", 996/997: 0)".repeat(depth));
    assert!(trace(&nested(130), "")["value_exact"].as_str().unwrap().starts_with("1/67"));
    refusals(&[
        (
            &format!("trace '{}'", nested(134)),
            "line 1, column 1: the exact fraction at this chance node passes the limit of 400 digits",
        ),
        (
            "trace 'max(chance(8,11),3)' --leaf-range 0..10",
            "line 1, column 14: the leaf 11 is outside",
        ),
        ("trace 'chance(8,inf)'", "line 1, column 10: an infinite leaf cannot be averaged"),
        (
            "trace '[@3=[1,2],[3,4]]' -d 1",
            "line 1, column 11: this tree has depth 2, and a search to depth 1 stops",
        ),
        ("trace '[@3=[1,2],[3,4]]' --deepening on", "line 1, column 11"),
        (
            "trace '[[?,2],[3,?]]'",
            "line 1, column 11: this is a second unknown, after the one at line 1, column 3",
        ),
        (&format!("trace '[?{}]'", ",1".repeat(500)), "a limit of 500 nodes"),
        ("trace aima --deepening on", "the node at ply 1 over leaf 0"),
        ("trace aima --algorithm expectimax", "`minimax` on a tree with chance nodes"),
        ("trace aima --unknown 3", "no leaf of this tree is `?`"),
        ("worksheet --count 1 -o . --algorithm minimax --pruned 2", "minimax prunes nothing"),
        (
            "worksheet --count 1 -o . --layers max,chance -d 2 --unknown-leaf",
            "only with `--leaf-range`",
        ),
        ("worksheet --count 1 -o . --layers max,chance --leaf-range 0..10", "leaves from 1 to 99"),
        ("trace expectimax --leaf-range 10..0", "runs backwards"),
        ("trace two-ghosts --negamax", "two players who take turns"),
    ]);
}
