//! Practice that is checked at each step. The answers so far are in the address, and are replayed.

use minijinja::{Value, context};

use super::address::Address;
use super::controls;
use crate::input::{InputError, refuse};
use crate::lesson::Trace;
use crate::lesson::check::Cause;
use crate::lesson::figure::Scene;
use crate::lesson::quiz::Quiz;
use crate::output::template::{self, markup};

pub(super) struct StepByStep {
    pub trace: Trace,
    quiz: Quiz,
    hint: Option<Cause>,
}

impl StepByStep {
    pub(super) fn open(address: &Address, trace: Trace) -> Result<Self, InputError> {
        let answers: Vec<&str> =
            address.get("answers").map(|answers| answers.split(';').collect()).unwrap_or_default();
        let mut quiz = Quiz::with_windows(&trace);
        if answers.len() > quiz.total() {
            refuse!("this exercise has only {} questions", quiz.total());
        }
        answers.iter().try_for_each(|typed| quiz.answer(&trace, typed))?;
        let hint = quiz.hint(&trace, &answers);
        Ok(Self { trace, quiz, hint })
    }

    pub(super) fn is_solved(&self) -> bool {
        self.quiz.right == self.quiz.total()
    }

    pub(super) fn with_answer(address: Address, typed: &str) -> Result<Address, InputError> {
        if typed.trim().is_empty() || typed.contains(';') {
            refuse!("type a number, or alpha and beta with a comma between them");
        }
        let earlier =
            address.get("answers").map(|answers| format!("{answers};")).unwrap_or_default();
        Ok(address.with("answers", earlier + typed.trim()))
    }

    /// The drawing, the question and the verdict on the last answer.
    pub(super) fn parts(&self) -> (Value, Value, Vec<String>) {
        let (trace, quiz) = (&self.trace, &self.quiz);
        let scene = Scene::finished(trace)
            .after(quiz.cursor().map_or(trace.steps.len(), |cursor| cursor + 1));
        let values = context! {
            is_over => quiz.cursor().is_none(),
            number => quiz.answered + 1,
            total => quiz.total(),
            sentence => quiz.cursor().map_or(trace.result(), |cursor| trace.sentence(cursor)),
            prompt => quiz.prompt(trace).replace(" (y or n)", ""),
            is_yes_or_no => quiz.wants_yes_or_no(),
        };
        let reply = quiz.last_reply.as_ref().map(ToString::to_string);
        let said = reply.into_iter().chain(self.hint.as_ref().map(ToString::to_string));
        (
            controls::figure(&scene, None, Vec::new()),
            markup(template::html(include_str!("html/question.html"), values)),
            said.collect(),
        )
    }
}
