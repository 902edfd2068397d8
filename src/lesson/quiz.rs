//! The student predicts each value and each cut.

use std::fmt;

use super::check::Reader;
use super::view::Notation::Ascii;
use super::{Action, Trace};
use crate::input::{InputError, refuse};
use crate::tree::Kind;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Asks {
    Value,
    Cut,
    #[cfg_attr(not(any(test, feature = "web")), expect(dead_code))]
    Window,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Question {
    /// The last step before the answer.
    shown: usize,
    kind: Asks,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Quiz {
    questions: Vec<Question>,
    pub answered: usize,
    pub right: usize,
    /// There is none before the first answer.
    pub last_reply: Option<Reply>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Reply {
    Right,
    /// With the reason.
    Wrong(String),
}

impl fmt::Display for Reply {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Right => out.write_str("Right."),
            Self::Wrong(reason) => write!(out, "Wrong. {reason}"),
        }
    }
}

impl Quiz {
    pub(crate) fn new(trace: &Trace) -> Self {
        let question = |(shown, pair): (usize, &[super::trace::Step])| {
            let kind = match (&pair[0].action, &pair[1].action) {
                (_, Action::Update { .. }) => Asks::Value,
                (_, Action::Return) if pair[0].value != pair[1].value => Asks::Value,
                (Action::Update { .. }, Action::Enter | Action::Leaf)
                    if trace.conventions.prunes() =>
                {
                    Asks::Cut
                }
                (_, Action::Cut { skipped, .. }) if !skipped.is_empty() => Asks::Cut,
                _ => return None,
            };
            Some(Question { shown, kind })
        };
        let questions = trace.steps.windows(2).enumerate().filter_map(question).collect();
        Self { questions, answered: 0, right: 0, last_reply: None }
    }

    /// A quiz that also asks for the window with which each node under the root is entered.
    #[cfg(any(test, feature = "web"))]
    pub(crate) fn with_windows(trace: &Trace) -> Self {
        let mut quiz = Self::new(trace);
        let is_entered = |&shown: &usize| {
            let next = &trace.steps[shown + 1];
            next.action == Action::Enter && next.node > 0 && trace.conventions.prunes()
        };
        let entered = (0..trace.steps.len() - 1).filter(is_entered);
        quiz.questions.extend(entered.map(|shown| Question { shown, kind: Asks::Window }));
        quiz.questions.sort_by_key(|question| question.shown);
        quiz
    }

    /// If the last of these `answers` is the first wrong one, a convention under which all are right.
    #[cfg(any(test, feature = "web"))]
    pub(crate) fn hint(&self, trace: &Trace, answers: &[&str]) -> Option<super::check::Cause> {
        let is_the_first_slip =
            self.right + 1 == self.answered && self.last_reply != Some(Reply::Right);
        // A reply answers its own question only, so the other search must have asked the same ones.
        let asked = |quiz: &Self, trace: &Trace| -> Vec<(Asks, usize, usize)> {
            let about = |own: &Question| {
                let [now, next] = [own.shown, own.shown + 1].map(|step| trace.steps[step].node);
                (own.kind, now, if own.kind == Asks::Cut { now } else { next })
            };
            quiz.questions.iter().take(answers.len()).map(about).collect()
        };
        let fits = |other: &Trace| {
            let mut quiz = Self::with_windows(other);
            asked(&quiz, other) == asked(self, trace)
                && answers.iter().all(|typed| quiz.answer(other, typed).is_ok())
                && quiz.right == answers.len()
        };
        is_the_first_slip.then(|| trace.convention_under_which(fits))?
    }

    pub(crate) fn total(&self) -> usize {
        self.questions.len()
    }

    /// The step to show, or `None` when the quiz is over.
    pub(crate) fn cursor(&self) -> Option<usize> {
        // A bound moves only if there is no cut, so the step that moves it would give the answer away.
        self.questions
            .get(self.answered)
            .map(|question| question.shown - usize::from(question.kind == Asks::Cut))
    }

    /// The node that the open question is about, and whether it asks for that node's window.
    #[cfg(any(test, feature = "web"))]
    pub(crate) fn subject(&self, trace: &Trace) -> Option<(usize, bool)> {
        let &Question { shown, kind } = self.questions.get(self.answered)?;
        let step = if kind == Asks::Cut { shown } else { shown + 1 };
        Some((trace.steps[step].node, kind == Asks::Window))
    }

    /// Whether the open question is answered by yes or no.
    pub(crate) fn wants_yes_or_no(&self) -> bool {
        self.questions.get(self.answered).is_some_and(|question| question.kind == Asks::Cut)
    }

    pub(crate) fn prompt(&self, trace: &Trace) -> String {
        let Some(&Question { shown, kind }) = self.questions.get(self.answered) else {
            return format!("Quiz over. Score: {} of {}.", self.right, self.total());
        };
        let (now, next) = (&trace.steps[shown], &trace.steps[shown + 1]);
        let name = trace.title(next.node);
        match (kind, &next.action) {
            (Asks::Cut, _) => {
                let label = if trace.kinds[now.node] == Kind::Chance { "the sum" } else { "v =" };
                let value = trace.value_at(now.node, now.value, Ascii);
                format!(
                    "{} has {label} {value}. Does it cut off now? (y or n)",
                    trace.title(now.node)
                )
            }
            (Asks::Window, _) => {
                format!("With which alpha and beta is {name} entered? Put a comma between them.")
            }
            (_, Action::Return) => format!("The search is fail-hard. What does {name} return?"),
            _ => {
                let before = &trace.steps[trace.step_before(shown + 1)];
                let had = trace.value_at(next.node, before.value, Ascii);
                match trace.probability(now.node) {
                    Some(probability) => format!(
                        "{name} had the sum {had}, and p = {}. What is its sum now?",
                        probability.text
                    ),
                    None => format!(
                        "{name} ({}) had v = {had}. What is its v now?",
                        trace.kinds[next.node].name()
                    ),
                }
            }
        }
    }

    /// Grades an answer and moves on. Something that is no answer at all costs nothing.
    pub(crate) fn answer(&mut self, trace: &Trace, typed: &str) -> Result<(), InputError> {
        let Some(&Question { shown, kind }) = self.questions.get(self.answered) else {
            return Ok(());
        };
        let (now, next) = (&trace.steps[shown], &trace.steps[shown + 1]);
        let cuts = matches!(next.action, Action::Cut { .. });
        let reader = Reader::new(trace);
        let right = match kind {
            Asks::Value => trace.accepts_at(next.node, &reader.value(typed)?, next.value),
            Asks::Window => match reader.window(typed)? {
                Some(said) => trace.accepts_window(next.node, &said, next.window),
                None => refuse!("give alpha and beta, as `3,inf` does"),
            },
            Asks::Cut => match typed.trim().to_lowercase().as_str() {
                "y" | "yes" => cuts,
                "n" | "no" => !cuts,
                _ => refuse!("answer y or n"),
            },
        };
        let reason = || match (kind, cuts) {
            (Asks::Cut, false) => format!(
                "{} goes on, since {}.",
                trace.title(now.node),
                trace.reason_to_go_on(shown)
            ),
            (Asks::Value, _)
                if trace.kinds[next.node] != Kind::Chance && next.action != Action::Return =>
            {
                let aim = if trace.maximises(next.node) { "highest" } else { "lowest" };
                format!(
                    "{} keeps the {aim} value. {}",
                    trace.title(next.node),
                    trace.sentence(shown + 1)
                )
            }
            (Asks::Window, _) if !trace.has_chance => {
                let source = match (trace.conventions.deep_cutoffs, trace.conventions.negamax) {
                    (false, _) => "only the bound that its parent is working on",
                    (true, false) => "the window that its parent has now",
                    (true, true) => "its parent's window, negated and swapped",
                };
                format!("A node starts with {source}. {}", trace.sentence(shown + 1))
            }
            _ => trace.sentence(shown + 1),
        };
        self.last_reply = Some(if right { Reply::Right } else { Reply::Wrong(reason()) });
        self.answered += 1;
        self.right += usize::from(right);
        Ok(())
    }
}
