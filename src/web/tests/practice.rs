//! Practice is fair, and keeps a student's work.

use serde_json::json;

use super::visitor::Visitor;
use crate::lesson::{self, Action, Notation};

/// The right answer to each question, read off the steps.
fn right_answers(visitor: &Visitor) -> Vec<String> {
    let trace = visitor.exercise();
    let mut answers = Vec::new();
    for pair in trace.steps.windows(2) {
        let (now, next) = (&pair[0], &pair[1]);
        let number = |value| trace.value_at(next.node, value, Notation::Ascii);
        let goes_on = matches!(next.action, Action::Enter | Action::Leaf);
        if goes_on && matches!(now.action, Action::Update { .. }) {
            answers.push("n".into());
        }
        match &next.action {
            Action::Enter => {
                answers.push(format!("{},{}", number(next.window.alpha), number(next.window.beta)));
            }
            Action::Update { .. } => answers.push(number(next.value)),
            Action::Cut { skipped, .. } if !skipped.is_empty() => answers.push("y".into()),
            _ => {}
        }
    }
    answers
}

fn answer(visitor: &mut Visitor, count: usize) {
    for answer in right_answers(visitor).iter().take(count) {
        visitor.uses("answer", answer);
    }
}

#[test]
fn a_student_who_comes_back_tomorrow_is_where_she_stopped() {
    let mut today = Visitor::at("practice");
    answer(&mut today, usize::MAX);
    today.sees("This one is solved");
    today.uses("level", "hard");
    answer(&mut today, 25);
    for link in ["", "practice", "practice?depth=3&branching=3&seed=1&mode=steps"] {
        today.tomorrow(link).sees("Question 26 of");
    }
    let mut tomorrow = today.tomorrow("lesson");
    tomorrow.uses("tab", "practice");
    tomorrow.sees("Question 26 of");
    tomorrow.uses("level", "easy");
    assert!(tomorrow.link.contains("seed=2"), "{}", tomorrow.link);
    tomorrow.sees("easy (1 solved)");
    tomorrow.uses("level", "hard");
    tomorrow.sees("Question 26 of");
    tomorrow.uses("again", "");
    tomorrow.tomorrow("").sees("Question 1 of");
    tomorrow.uses("undo", "");
    tomorrow.sees("Question 26 of");
}

#[test]
fn progress_that_version_0_2_stored_is_kept_and_counted_once() {
    let lines = [
        r#"[("branching", "3"), ("depth", "2")]"#,
        r#"[("branching", "3"), ("depth", "2"), ("mode", "steps"), ("seed", "1")]"#,
        r#"[("branching", "3"), ("depth", "2"), ("seed", "2")]"#,
        r#"[("mode", "end"), ("tree", "[\"a (b)\"=[1,2],\n3]")]"#,
        "a line that nobody can read",
    ];
    let stored = json!({ "solved": lines.join("\n"), "recent": "" });
    let mut visitor = Visitor { stored, ..Visitor::default() }.tomorrow("practice");
    visitor.sees("in this browser: 4.");
    assert!(visitor.link.ends_with("seed=3"), "{}", visitor.link);
    answer(&mut visitor, usize::MAX);
    visitor.sees("in this browser: 5.");
    assert!(visitor.stored["solved"].as_str().unwrap().starts_with(&lines.join("\n")));
    visitor.follow("practice?mode=end&tree=[\"a (b)\"=[1,2],3]");
    visitor.sees("This one is solved");
}

#[test]
fn a_change_of_mode_keeps_the_teacher_s_tree_and_the_work_in_each_mode() {
    let mut visitor = Visitor::at("practice?tree=wikipedia&ties=search");
    answer(&mut visitor, 3);
    visitor.uses("mode", "end");
    visitor.uses("value", "6 ");
    visitor.uses("mode", "puzzle");
    assert_eq!(visitor.exercise().tree.leaf_count(), 14);
    assert!(!visitor.exercise().conventions.cut_ties);
    visitor.uses("mode", "steps");
    visitor.sees("Question 4 of");
    visitor.uses("mode", "end");
    visitor.sees("value=\"6 \"");
}

#[test]
fn a_guesser_is_not_counted_and_is_shown_each_slip() {
    let mut visitor = Visitor::at("practice?tree=[[5],[4,9]]");
    for typed in ["-∞,∞", "5", "5", "y", "5, infinity", "9", "y", "5.0"] {
        visitor.uses("answer", typed);
    }
    visitor.sees("Score: 6 of 8");
    assert!(!visitor.html.contains("class=\"right\""));
    visitor.sees("in this browser: 0.");
    assert_eq!(visitor.html.matches("<li ").count(), 2);
    visitor.sees("<li value=\"6\">C (MIN) had v = inf. What is its v now? You said <b>9</b>.");
    visitor.tries("undo", "");
    assert_eq!(visitor.error, "There is nothing to undo.");
}

#[test]
fn a_random_order_is_marked_as_it_is_drawn() {
    for seed in 1..20 {
        let mut visitor =
            Visitor::at(&format!("practice?mode=end&branching=3&depth=3&order=random&seed={seed}"));
        visitor.sees("Try the children from left to right.");
        let as_drawn = lesson::trace(&visitor.exercise().tree.to_string(), &[]).unwrap();
        let pruned: Vec<String> = as_drawn.pruned_leaves().iter().map(usize::to_string).collect();
        visitor.uses("pruned", &pruned.join(","));
        visitor.uses("value", &as_drawn.value());
        visitor.uses("check", "");
        visitor.sees("class=\"right\"");
    }
}

#[test]
fn every_convention_that_changes_an_answer_changes_the_instructions() {
    let instructions = |link: &str| {
        let html = Visitor::at(link).html;
        html.lines().find(|line| line.contains("id=\"instructions\"")).unwrap().to_owned()
    };
    let plain = "practice?tree=[@1=[1,2],@2=[3,4]]";
    let chance = "practice?tree=max(chance(8,9),chance(2,7))";
    let cases = [
        (plain, "negamax=on", "negated and swapped"),
        (plain, "fail=hard", "returns that bound"),
        (plain, "ties=search", "a tie does not cut"),
        (plain, "root=min", "MIN moves first"),
        (plain, "direction=right-to-left", "right to left"),
        (plain, "bound-update=before-cut", "before you test"),
        (plain, "deep-cutoffs=off", "only its parent"),
        (plain, "deepening=on", "depth 1"),
        (plain, "order=worst", "worst to the best"),
        (plain, "algorithm=minimax", "Minimax"),
        (chance, "leaf-range=0..10", "the low end for alpha"),
    ];
    for (link, convention, rule) in cases {
        assert!(!instructions(link).contains(rule), "{rule}");
        assert!(instructions(&format!("{link}&{convention}")).contains(rule), "{rule}");
    }
    assert!(instructions("practice?tree=[[3],[?,4]]&unknown=2").contains("unknown leaf to be 2"));
}

#[test]
fn no_puzzle_starts_solved_and_a_node_that_stays_is_no_move() {
    let mut restarted = 0;
    for seed in 1..=100 {
        let visitor = Visitor::at(&format!("practice?mode=puzzle&seed={seed}"));
        visitor.sees("The best one examines 5. Moves so far: 0.");
        restarted += usize::from(visitor.link.contains("start=worst"));
    }
    assert!(restarted > 0);
    let mut visitor = Visitor::at("practice?mode=puzzle&tree=aima");
    visitor.uses("drag", "4-6");
    visitor.sees("Moves so far: 0.");
    visitor.uses("drag", "12-10");
    visitor.sees("Solved: 5 leaves is the minimal tree. Moves: 1.");
    visitor.follow("practice?mode=puzzle&tree=aima&algorithm=minimax");
    assert!(visitor.error.contains("no puzzle"), "{}", visitor.error);
}

#[test]
fn another_tree_always_gives_one() {
    let links = [
        "tree=aima",
        "tree=pi&branching=9",
        "tree=deepening&depth=1",
        "tree=[[3],[?,4]]&unknown=2",
        "tree=max(chance(8,9),chance(2,7))&leaf-range=0..10",
        "tree=[[1,2],[3,4]]&layers=max,chance",
        "branching=2&depth=2&values=1",
        "branching=3&depth=2&seed=18446744073709551615",
        "branching=2&depth=2&values=2&mode=puzzle&seed=3",
        "tree=wikipedia&mode=puzzle&ties=search",
    ];
    for link in links {
        let mut visitor = Visitor::at(&format!("practice?{link}"));
        assert_eq!(visitor.error, "", "{link}");
        for _ in 0..3 {
            let before = visitor.exercise().tree.to_string();
            visitor.uses("next", "");
            assert_ne!(visitor.exercise().tree.to_string(), before, "{link}");
        }
        visitor.uses("level", "hard");
    }
}

#[test]
fn an_error_names_its_field() {
    let mut visitor = Visitor::at("practice?mode=end&tree=aima");
    let fields = [
        ("value", "", "Value of the root: "),
        ("value", "three or so", "Value of the root: "),
        ("returns-5", "?!", "C returns: "),
        ("window-9", "1", "D's last window: "),
    ];
    for (name, typed, label) in fields {
        visitor.uses(name, typed);
        visitor.tries("check", "");
        assert!(visitor.error.starts_with(label), "{}", visitor.error);
        visitor.uses(name, if name == "value" { "3" } else { "" });
    }
    visitor.tries("leaf-range", "x");
    assert!(visitor.error.starts_with("Leaf range: "), "{}", visitor.error);
    visitor.uses("mode", "steps");
    visitor.tries("answer", "x");
    assert!(visitor.error.starts_with("Your answer: "), "{}", visitor.error);
}

#[test]
fn a_teacher_s_answers_stay_out_of_a_new_link_and_displace_nobody_s_work() {
    let mut visitor = Visitor::at("practice?tree=aima");
    answer(&mut visitor, 5);
    visitor.uses("tab", "lesson");
    visitor.uses("practise", "");
    assert_eq!(visitor.link, "practice?tree=aima");
    let other_link = visitor.tomorrow("practice?tree=aima&answers=-inf,inf");
    other_link.sees("Question 2 of");
    other_link.tomorrow("practice?tree=aima").sees("Question 6 of");
}
