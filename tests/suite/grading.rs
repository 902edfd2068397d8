//! `check` on each part of an answer, with partial credit.

use serde_json::{Value, json};

use crate::support::{Folder, refusals};
use crate::week::WITH_UNKNOWN;

fn graded(arguments: &str) -> Value {
    let output = Folder::new().feed(&format!("check {arguments} --format json"), "");
    let graded: Value = serde_json::from_slice(&output.stdout).expect(arguments);
    assert_eq!(graded["right"], output.status.success(), "{arguments}");
    assert_eq!(graded["right"], graded["score"] == graded["max_score"], "{arguments}");
    graded
}

#[test]
fn each_part_earns_its_share() {
    let cases = [
        ("aima --value 3 --pruned 4,5 --best-move B", json!([3, 3])),
        ("aima --value 3 --pruned 4 --best-move 2", json!([1.5, 3])),
        ("aima --pruned 0..8", json!([0, 1])),
        ("aima --pruned none", json!([0, 1])),
        ("aima --pruned 4..6", json!([0.857143, 1])),
        ("expectimax --value 4", json!([0, 1])),
        ("aima --value 3", json!([1, 2])),
        ("aima --value 3 --algorithm minimax", json!([1, 1])),
        ("[[5,6],[7,5]] --best-move 1", json!([1, 1])),
        // The second move returns 5 as well, but that is only a bound.
        ("[[5,6],[5,1]] --best-move 1", json!([0, 1])),
        ("aima --node B=3 --node 'c<=2' --node 'D≤2'", json!([3, 3])),
        ("aima --node 'B<=3' --node 'C>=2' --node D=pruned --node A=3", json!([1, 4])),
        ("wikipedia --node J=pruned --node S=8", json!([1, 2])),
        ("aima --window 'B=[-∞,3]' --window C=3,inf --window D=3,inf", json!([2, 3])),
        ("aima --negamax --node 'C>=-2' --window B=-3,inf", json!([2, 2])),
        ("expectimax --value 8 --node D=4.5 --best-move 1", json!([3, 3])),
        ("deepening --deepening on --value 6 --pruned 2,3,5", json!([2, 2])),
    ];
    for (arguments, wanted) in cases {
        let graded = graded(arguments);
        assert_eq!(json!([graded["score"], graded["max_score"]]), wanted, "{arguments}");
    }
}

#[test]
fn a_range_for_the_unknown_is_right_only_with_its_ends() {
    let cases = [
        ("--pruned 4,5 --when '?<=3'", true),
        ("--pruned 4,5 --when 'x<1 or 1<=x<=3'", true),
        ("--pruned 4,5 --when '?<3'", false),
        ("--pruned 4,5 --when '?<3' --ties search", true),
        ("--pruned 8 --when never", true),
        ("--best-move 1 --when '?>3'", true),
        ("--best-move 1 --when '?>=3'", true),
        ("--best-move 1 --when '3<?<=4'", false),
        ("--unknown 9 --value 4", true),
    ];
    for (answer, right) in cases {
        assert_eq!(graded(&format!("'{WITH_UNKNOWN}' {answer}"))["right"], right, "{answer}");
    }
}

#[test]
fn a_hint_needs_an_answer_that_shows_the_other_convention() {
    let hints =
        |arguments: &str, hint: &str| graded(arguments)["feedback"].to_string().contains(hint);
    assert!(
        !hints("aima --value 3", "direction")
            && !hints("aima --value 3 --pruned none", "direction")
    );
    assert!(hints("[[1,2],[8,9]] --value 8 --pruned 0", "--direction right-to-left"));
    assert!(hints("aima --node 'C<=3'", "--fail hard"));
    assert!(hints("aima --window D=3,inf", "entered with"));
}

#[test]
fn an_answer_that_cannot_be_graded_is_refused() {
    refusals(&[
        ("check aima", "required"),
        ("check aima --best-move 3", "from 0 to 2"),
        ("check 'chance(1,2)' --best-move 0", "nobody chooses"),
        ("check aima --node Z=3", "no node is called `Z`"),
        ("check aima --node B=3 --node b=4", "node B twice"),
        ("check aima --window B=3", "alpha and beta"),
        ("check aima --window B=1,2 --algorithm minimax", "no windows"),
        ("check '[?,1]' --value 1", "--when"),
        ("check '[?,1]' --best-move 0 --when 3", "not a range"),
    ]);
}
