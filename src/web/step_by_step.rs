//! Practice that is checked at each step. The answers so far are in the address, and are replayed.

use minijinja::{Value, context};

use super::address::Address;
use super::controls::{self, Marks};
use super::exercise::Parts;
use crate::input::{InputError, refuse};
use crate::lesson::Trace;
use crate::lesson::check::Cause;
use crate::lesson::figure::Scene;
use crate::lesson::quiz::{Quiz, Reply};
use crate::output::template::{self, markup};

const FIELD: &str = "Your answer";

pub(super) struct StepByStep {
    pub trace: Trace,
    quiz: Quiz,
    hint: Option<Cause>,
    /// Each wrong answer, with its question and the reason.
    slips: Vec<Value>,
}

/// The page has buttons for yes and no.
fn prompt(quiz: &Quiz, trace: &Trace) -> String {
    quiz.prompt(trace).replace(" (y or n)", "")
}

impl StepByStep {
    pub(super) fn open(address: &Address, trace: Trace) -> Result<Self, InputError> {
        let answers: Vec<&str> =
            address.get("answers").map(|answers| answers.split(';').collect()).unwrap_or_default();
        let mut quiz = Quiz::with_windows(&trace);
        if answers.len() > quiz.total() {
            refuse!("this exercise has only {} questions", quiz.total());
        }
        let mut slips = Vec::new();
        for &typed in &answers {
            let question = prompt(&quiz, &trace);
            let said = match (quiz.wants_yes_or_no(), typed) {
                (true, "y") => "yes",
                (true, "n") => "no",
                _ => typed,
            };
            quiz.answer(&trace, typed).map_err(|error| error.at(FIELD))?;
            if let Some(Reply::Wrong(reason)) = quiz.last_reply.clone() {
                slips.push(context! { number => quiz.answered, question, said, reason });
            }
        }
        let hint = quiz.hint(&trace, &answers);
        Ok(Self { trace, quiz, hint, slips })
    }

    pub(super) fn is_solved(&self) -> bool {
        self.quiz.total() > 0 && self.quiz.right == self.quiz.total()
    }

    pub(super) fn with_answer(address: Address, typed: &str) -> Result<Address, InputError> {
        if typed.trim().is_empty() || typed.contains(';') {
            refuse!("{FIELD}: type a number, or alpha and beta with a comma between them");
        }
        let earlier =
            address.get("answers").map(|answers| format!("{answers};")).unwrap_or_default();
        Ok(address.with("answers", earlier + typed.trim()))
    }

    /// `name` is the exercise's, so that a half-typed answer stays with its own question.
    pub(super) fn parts(&self, name: &str) -> Parts {
        let (trace, quiz) = (&self.trace, &self.quiz);
        let scene = Scene::finished(trace)
            .after(quiz.cursor().map_or(trace.steps.len(), |cursor| cursor + 1));
        let (followed, is_a_window) = quiz.subject(trace).unwrap_or_default();
        let values = context! {
            name,
            is_over => quiz.cursor().is_none(),
            number => quiz.answered + 1,
            total => quiz.total(),
            prompt => prompt(quiz, trace),
            is_yes_or_no => quiz.wants_yes_or_no(),
            infinities => controls::infinities("reply", is_a_window),
            sentence => quiz.cursor().map_or(trace.result(), |cursor| trace.sentence(cursor)),
            slips => self.slips.clone(),
        };
        // At the end, a bare "Right." would be taken for the verdict on the whole.
        let ends_with_slips = quiz.cursor().is_none() && !self.slips.is_empty();
        let (reply, is_right) = match &quiz.last_reply {
            Some(Reply::Right) if ends_with_slips => {
                (Some("The last answer was right.".into()), None)
            }
            Some(reply) => (Some(reply.to_string()), Some(*reply == Reply::Right)),
            None => (None, None),
        };
        let said: Vec<String> =
            reply.into_iter().chain(self.hint.as_ref().map(ToString::to_string)).collect();
        Parts {
            figure: controls::figure(&scene, Marks { followed, ..Marks::default() }),
            form: markup(template::html(include_str!("html/question.html"), values.clone())),
            verdict: said.join(" "),
            is_right,
            below: markup(template::html(include_str!("html/slips.html"), values)),
        }
    }
}
