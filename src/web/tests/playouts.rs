//! Lessons and practice on Monte Carlo search.

use super::visitor::Visitor;
use crate::lesson::game::json;
use crate::state::{GameLesson, GameRequest};

const EXERCISE: &str = "practice?tree=[[3,12,8],[2,4,6],[14,5,2]]&algorithm=mcts&widening=none";

enum Answer {
    Child(String),
    Counts(u64, f64),
}

/// The answers to `EXERCISE`, read from the steps that `trace` writes.
fn right_answers() -> Vec<Answer> {
    let settings = EXERCISE.split(['?', '&']).filter_map(|pair| pair.split_once('='));
    let request = settings.fold(GameRequest::default(), |own, (name, value)| own.with(name, value));
    let (mut lesson, mut written) = (GameLesson::new(request).unwrap(), Vec::new());
    json::write(&mut written, &lesson.traces).unwrap();
    let trace: serde_json::Value = serde_json::from_slice(&written).unwrap();
    lesson.start_quiz().unwrap();
    let mut answers = Vec::new();
    while lesson.is_asking() {
        let step = &trace["steps"][lesson.cursor + 1];
        let prompt = lesson.quiz.as_ref().unwrap().prompt(&lesson.traces[0]);
        let name = |own: &serde_json::Value, key: &str| own[key].as_str().unwrap().to_owned();
        answers.push(if let Some(children) = step["children"].as_array() {
            let chosen = children.iter().find(|own| own["node"] == step["child"]).unwrap();
            Answer::Child(name(chosen, "move"))
        } else {
            let is_asked =
                |own: &&_| prompt.contains(&format!("mean of {} after", name(own, "node")));
            let node = step["updated"].as_array().unwrap().iter().find(is_asked).unwrap();
            Answer::Counts(node["visits"].as_u64().unwrap(), node["mean"].as_f64().unwrap())
        });
        lesson.hand_in(&plainly(&answers[answers.len() - 1])).unwrap();
    }
    answers
}

fn plainly(answer: &Answer) -> String {
    match answer {
        Answer::Child(name) => name.clone(),
        Answer::Counts(visits, mean) => format!("{visits} {mean:.2}"),
    }
}

#[test]
fn a_right_answer_is_right_however_it_is_spelt() {
    let spellings: [fn(u64, f64) -> String; 5] = [
        |visits, mean| format!("n={visits}, Q={mean}"),
        |visits, mean| format!("{visits},{}", (mean * 100.0).floor() / 100.0),
        |visits, mean| format!("{visits}×{mean:.3}").replace('.', ","),
        |visits, mean| {
            format!("{visits} visits; {:.0}/{}", mean * 12.0 * visits as f64, 12 * visits)
        },
        |visits, mean| format!("({visits}, {:.0}%)", mean * 100.0),
    ];
    let answers = right_answers();
    assert!(answers.iter().filter(|own| matches!(own, Answer::Child(_))).count() >= 4);
    for spelt in spellings {
        let mut student = Visitor::at(EXERCISE);
        for answer in &answers {
            student.uses(
                "answer",
                &match answer {
                    Answer::Child(name) => name.to_lowercase(),
                    Answer::Counts(visits, mean) => spelt(*visits, *mean),
                },
            );
        }
        student.sees(&format!("Score: {0} of {0}", answers.len()));
    }
}

#[test]
fn one_who_keeps_score_for_the_wrong_player_is_told_so_with_the_arithmetic() {
    let (mut student, answers) = (Visitor::at(EXERCISE), right_answers());
    let Answer::Counts(1, mean) = answers[0] else {
        panic!("the first question is about a new node")
    };
    student.uses("answer", &format!("1 {}", 1.0 - mean));
    student.sees("You took the other player");
    for answer in &answers[1..] {
        let Answer::Child(name) = answer else {
            student.uses("answer", &plainly(answer));
            continue;
        };
        assert!(student.tries("answer", "Z").to_string().contains("not an open child"));
        student.uses("answer", if name == "B" { "C" } else { "B" });
        return student.sees("0.5*sqrt(ln(4)");
    }
    panic!("no selection was asked");
}

#[test]
fn a_student_who_comes_back_tomorrow_goes_on_and_another_search_is_another_exercise() {
    let (mut today, answers) = (Visitor::at(EXERCISE), right_answers());
    answers[..2].iter().for_each(|answer| today.uses("answer", &plainly(answer)));
    let mut tomorrow = today.tomorrow("");
    tomorrow.sees("Question 3 of");
    tomorrow.uses("next", "");
    tomorrow.sees("Question 1 of");
    tomorrow.follow(EXERCISE);
    tomorrow.sees("Question 3 of");
}

#[test]
fn each_button_moves_by_its_own_number_of_playouts_and_stops_at_the_start() {
    let mut lecturer = Visitor::at("lesson?tree=aima&algorithm=mcts");
    for (by, reached) in [("100", 100), ("1", 101), ("-100", 1), ("100", 101), ("-1", 100)] {
        lecturer.uses("playouts", by);
        lecturer.sees(&format!("Playouts: {reached} of"));
    }
    (0..2).for_each(|_| lecturer.uses("playouts", "-100"));
    lecturer.sees("Playouts: 0 of");
}

#[test]
fn the_menu_leads_from_alpha_beta_to_monte_carlo_search_and_back() {
    for (link, alpha_beta) in [
        ("lesson?tree=aima&ties=search&step=9", "alpha-beta"),
        ("lesson?branching=3&depth=2&seed=4", "minimax"),
        ("lesson?tree=killer", "pvs"),
    ] {
        let mut lecturer = Visitor::at(link);
        lecturer.uses("algorithm", "mcts");
        lecturer.uses("widening", "log");
        lecturer.uses("playouts", "100");
        lecturer.sees("Playouts: 100 of");
        lecturer.uses("algorithm", alpha_beta);
        lecturer.sees("Next cut");
    }
    let mut student = Visitor::at("practice");
    student.uses("mode", "playouts");
    student.sees("What are the visits and the mean");
}
