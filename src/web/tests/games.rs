//! Lessons and practice on games.

use super::visitor::Visitor;
use crate::state::{GameLesson, GameRequest};

/// The move and the reason of the step that answers each question.
fn right_answers(link: &str) -> Vec<String> {
    let settings = link.split(['?', '&']).filter_map(|pair| pair.split_once('='));
    let request = settings.fold(GameRequest::default(), |own, (name, value)| own.with(name, value));
    let mut lesson = GameLesson::new(request).unwrap();
    lesson.start_quiz().unwrap();
    let mut answers = Vec::new();
    while lesson.is_asking() {
        let said = lesson.traces[0].sentence(lesson.cursor + 1);
        let reason = ["killer", "history"].into_iter().find(|term| said.contains(term));
        answers.push(format!("{} {}", said.split(' ').nth(3).unwrap(), reason.unwrap_or("listed")));
        lesson.hand_in(&answers[answers.len() - 1]).unwrap();
    }
    answers
}

const EXERCISE: &str = "practice?game=tic-tac-toe&moves=1,5&order=killer+history";

#[test]
fn a_student_who_comes_back_tomorrow_goes_on_with_her_game() {
    let (mut today, answers) = (Visitor::at(EXERCISE), right_answers(EXERCISE));
    answers[..3].iter().for_each(|answer| today.uses("answer", answer));
    let mut tomorrow = today.tomorrow("");
    tomorrow.sees("Question 4 of 12");
    answers[3..].iter().for_each(|answer| tomorrow.uses("answer", answer));
    tomorrow.sees("Score: 12 of 12");
    tomorrow.uses("next", "");
    tomorrow.sees("Question 1 of");
    assert!(!tomorrow.link.contains("moves=1,5&"), "{}", tomorrow.link);
}

#[test]
fn one_reason_for_every_move_does_not_solve_an_exercise() {
    for guess in ["killer", "history", "listed"] {
        let mut visitor = Visitor::at(EXERCISE);
        for answer in right_answers(EXERCISE) {
            visitor.uses("answer", &format!("{} {guess}", &answer[..1]));
        }
        visitor.sees("Quiz over");
        assert!(!visitor.html.contains("12 of 12"), "{guess}");
    }
}

#[test]
fn an_answer_may_be_worded_freely_and_a_non_answer_costs_nothing() {
    let mut visitor = Visitor::at("practice?mode=next");
    for no_answer in ["killer", "3 killer", "1 2 listed"] {
        visitor.tries("answer", no_answer);
        assert_ne!(visitor.error, "", "{no_answer}");
    }
    for answer in ["By the LIST: square 1", "it is the killer, 7", "6: listed", "7, killers"] {
        visitor.uses("answer", answer);
    }
    visitor.sees("Score: 4 of 4");
}

#[test]
fn a_lead_on_one_position_is_not_offered_as_a_general_result() {
    let mut visitor = Visitor::at("lab?game=tic-tac-toe&order=natural,centre");
    visitor.waits_for(usize::MAX);
    visitor.sees("on this one position");
}

#[test]
fn a_node_becomes_the_root_and_undo_brings_the_step_back() {
    let mut visitor = Visitor::at("lesson?tree=killer");
    visitor.uses("cut", "");
    visitor.sees("becomes a killer");
    visitor.uses("make-root", "");
    visitor.sees("after 2");
    visitor.uses("undo", "");
    visitor.sees("Step 22 of 39");
}

#[test]
fn a_search_that_is_too_large_is_refused_in_the_words_of_the_page() {
    let mut visitor = Visitor::at("lesson?game=tic-tac-toe");
    visitor.sees("18,297 nodes");
    visitor.tries("algorithm", "minimax");
    assert!(
        visitor.error.contains("too large") && !visitor.error.contains("-d"),
        "{}",
        visitor.error
    );
    visitor.sees("18,297 nodes");
}
