//! A quiz on a recorded search. It stops before some of the steps, and asks what they will be.

use super::memory::Shelf;
use super::trace::GameTrace;
use crate::input::{InputError, refuse};
use crate::lesson::quiz::Reply;

pub(crate) struct GameQuiz {
    /// The steps that are asked about.
    questions: Vec<usize>,
    pub answered: usize,
    pub right: usize,
    pub last_reply: Option<Reply>,
}

impl GameQuiz {
    pub(crate) fn new(trace: &GameTrace) -> Result<Self, InputError> {
        let (questions, lack) = match trace.playouts {
            Some(_) => (trace.playout_questions(), "has nothing to work out; try more visits"),
            None => (
                trace.move_questions()?,
                "never has two moves to choose from; try an earlier position",
            ),
        };
        if questions.is_empty() {
            refuse!("this search {lack}");
        }
        Ok(Self { questions, answered: 0, right: 0, last_reply: None })
    }

    pub(crate) fn total(&self) -> usize {
        self.questions.len()
    }

    fn question(&self) -> Option<usize> {
        self.questions.get(self.answered).copied()
    }

    /// The step to show, or `None` when the quiz is over.
    pub(crate) fn cursor(&self) -> Option<usize> {
        self.question().map(|index| index - 1)
    }

    /// Every rule that decides an answer.
    pub(crate) fn instructions(trace: &GameTrace) -> String {
        trace.moment(0).map_or_else(|| trace.rules_of_the_order(), |moment| moment.instructions())
    }

    /// The children that the selection in question chooses from, if the question is of that kind.
    pub(crate) fn children(&self, trace: &GameTrace) -> Vec<String> {
        let moment = self.question().and_then(|index| trace.moment(index));
        moment.map(|moment| moment.candidates()).unwrap_or_default()
    }

    /// The numbers that a question on Monte Carlo search gives, in place of those beside the tree.
    pub(crate) fn givens(&self, trace: &GameTrace) -> Option<Shelf> {
        Some(trace.moment(self.question()?)?.givens())
    }

    /// What an answer consists of.
    pub(crate) fn form(&self, trace: &GameTrace) -> String {
        match self.children(trace) {
            _ if trace.playouts.is_none() => {
                format!("A move, and {}", trace.reasons().join(" or "))
            }
            children if children.is_empty() => "Visits and mean, as 3 0.25".into(),
            children => format!("One of {}", children.join(", ")),
        }
    }

    pub(crate) fn prompt(&self, trace: &GameTrace) -> String {
        let Some(index) = self.question() else {
            return format!("Quiz over. Score: {} of {}.", self.right, self.total());
        };
        trace.moment(index).map_or_else(|| trace.move_prompt(index), |moment| moment.prompt())
    }

    /// Marks an answer. Something that is no answer costs nothing.
    pub(crate) fn answer(&mut self, trace: &GameTrace, typed: &str) -> Result<(), InputError> {
        let Some(index) = self.question() else { return Ok(()) };
        let reply = match trace.moment(index) {
            Some(moment) => moment.mark(typed)?,
            None => trace.mark_move(index, self.answered + 1, typed)?,
        };
        self.right += usize::from(reply == Reply::Right);
        (self.answered, self.last_reply) = (self.answered + 1, Some(reply));
        Ok(())
    }
}
