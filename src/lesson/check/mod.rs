//! Grades a student's answer, part by part. Each part is worth one point.

mod nodes;
mod pruned;
mod root;
mod verdict;
mod when;

use std::collections::BTreeSet;

pub(crate) use pruned::parse_leaves;
pub(crate) use verdict::{Cause, Mark, Mistake, Part, Slip, Verdict};

use super::Trace;
use crate::input::{InputError, refuse};

/// An answer as it was typed. A part that is left out is not graded.
#[derive(Debug, Default)]
pub(crate) struct Answer {
    pub value: Option<String>,
    pub pruned: Option<String>,
    pub best_move: Option<String>,
    /// Such as `B=3` and `C<=2`.
    pub nodes: Vec<String>,
    /// Such as `C=3,inf`.
    pub windows: Vec<String>,
    /// The values of an unknown for which the `pruned` leaves or the `best_move` are claimed.
    pub when: Option<String>,
    /// A value without a list of pruned leaves usually says that there are none. With this it does not.
    pub ignores_pruning: bool,
    /// Those of all the passes of a deepening search.
    pub evaluations: Option<usize>,
    /// A node that is searched and has no window in the answer is then a mistake.
    pub needs_every_window: bool,
}

fn are_right(marks: &[Mark]) -> bool {
    marks.iter().all(|mark| mark.mistakes.is_empty())
}

impl Answer {
    pub(crate) fn grade(&self, trace: &Trace) -> Result<Verdict, InputError> {
        let listed = self.listed(trace)?;
        let marks = self.marks(trace, listed.as_ref())?;
        let mut verdict = Verdict { marks, cause: None, omits_the_pruned: false };
        if !verdict.is_right() && self.when.is_none() {
            verdict.cause = self
                .other_convention(trace, listed.as_ref())
                .or_else(|| self.other_numbering(trace, listed.as_ref()?));
            verdict.omits_the_pruned =
                self.pruned.is_none() && listed.is_some() && !trace.pruned_leaves().is_empty();
        }
        Ok(verdict)
    }

    /// The leaves that the answer calls pruned. With a value and no list, that is none.
    fn listed(&self, trace: &Trace) -> Result<Option<BTreeSet<usize>>, InputError> {
        match &self.pruned {
            Some(typed) => {
                parse_leaves(trace, typed).map(Some).map_err(|error| error.at("--pruned"))
            }
            None => Ok((self.value.is_some() && !self.ignores_pruning).then(BTreeSet::new)),
        }
    }

    fn marks(
        &self,
        trace: &Trace,
        listed: Option<&BTreeSet<usize>>,
    ) -> Result<Vec<Mark>, InputError> {
        if let Some(typed) = &self.when {
            return Ok(vec![when::mark(trace, typed, listed, self.best_move.as_deref())?]);
        } else if trace.is_open() {
            refuse!(
                "the answer depends on the unknown; give its range with `--when '?<=3'`, or one value with `--unknown V`"
            );
        }
        let mut marks = Vec::new();
        if let Some(typed) = &self.value {
            marks.push(root::mark_value(trace, typed)?);
        }
        // Saying nothing about pruning can be wrong, but it earns no point.
        let is_counted = |mark: &Mark| self.pruned.is_some() || !mark.mistakes.is_empty();
        marks.extend(listed.map(|listed| pruned::mark(trace, listed)).filter(is_counted));
        if let Some(typed) = &self.best_move {
            marks.push(root::mark_move(trace, typed)?);
        }
        for typed in &self.nodes {
            marks.push(nodes::mark_value(trace, typed).map_err(|error| error.at("--node"))?);
        }
        for typed in &self.windows {
            marks.push(nodes::mark_window(trace, typed).map_err(|error| error.at("--window"))?);
        }
        if self.needs_every_window {
            marks.extend(nodes::windows_left_out(trace, &marks));
        }
        marks.extend(self.evaluations.map(|said| root::mark_evaluations(trace, said)));
        let mut parts = BTreeSet::new();
        match marks.iter().find(|mark| !parts.insert(mark.part)) {
            Some(repeated) => {
                refuse!("the answer gives {} twice; keep one", repeated.part.name(trace))
            }
            None => Ok(marks),
        }
    }

    /// A nearby convention under which the answer would be right.
    fn other_convention(&self, trace: &Trace, listed: Option<&BTreeSet<usize>>) -> Option<Cause> {
        // No convention changes the value, and trying each takes a search.
        let value = self.value.as_ref().and_then(|typed| root::mark_value(trace, typed).ok());
        if value.is_some_and(|mark| !mark.mistakes.is_empty()) {
            return None;
        }
        trace.convention_under_which(|other| {
            // Whoever prunes nothing has more likely not tried than searched backwards.
            let is_mirrored = other.conventions.right_to_left != trace.conventions.right_to_left;
            let is_a_fluke = is_mirrored && listed.is_some_and(BTreeSet::is_empty);
            !is_a_fluke && self.marks(other, listed).is_ok_and(|marks| are_right(&marks))
        })
    }

    fn other_numbering(&self, trace: &Trace, listed: &BTreeSet<usize>) -> Option<Cause> {
        let from_zero = listed.iter().map(|leaf| leaf.checked_sub(1)).collect::<Option<_>>()?;
        let fits = self.marks(trace, Some(&from_zero)).is_ok_and(|marks| are_right(&marks));
        fits.then_some(Cause::NumberedFromOne)
    }
}
