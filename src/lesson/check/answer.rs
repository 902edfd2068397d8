//! What a student claims about a search, and the verdict on it.

use std::collections::BTreeSet;

use super::nodes::{self, Returned, Window};
use super::verdict::{Cause, Mark, Part, Verdict};
use super::{pruned, root, when};
use crate::input::{InputError, refuse};
use crate::lesson::Trace;
use crate::tree::Number;

/// An answer that has been read. A part that is left out is not graded.
#[derive(Debug, Default, Clone, PartialEq)]
pub(crate) struct Answer {
    pub value: Option<Number>,
    pub pruned: Option<BTreeSet<usize>>,
    /// The places of the moves that are named. There are none if what is named is no move.
    pub moves: Option<BTreeSet<usize>>,
    pub nodes: Vec<(usize, Returned)>,
    pub windows: Vec<(usize, Window)>,
    /// The values of an unknown for which the `pruned` leaves or the `moves` are claimed.
    pub when: Option<String>,
    /// Those of all the passes of a deepening search.
    pub evaluations: Option<usize>,
    /// On a sheet, a value says nothing about pruning, and a list of nodes must have every node
    /// that is searched.
    pub is_from_a_sheet: bool,
}

impl Answer {
    pub(crate) fn grade(&self, trace: &Trace) -> Result<Verdict, InputError> {
        let mut verdict =
            Verdict { marks: self.marks(trace)?, cause: None, omits_the_pruned: false };
        if !verdict.is_right() && self.when.is_none() {
            verdict.cause = self.other_convention(trace).or_else(|| self.other_numbering(trace));
            verdict.omits_the_pruned =
                self.implies_no_pruning() && !trace.pruned_leaves().is_empty();
        }
        Ok(verdict)
    }

    pub(crate) fn is_right(&self, trace: &Trace) -> bool {
        self.marks(trace).is_ok_and(|marks| marks.iter().all(|mark| mark.mistakes.is_empty()))
    }

    /// A value without a list of pruned leaves says that there are none.
    fn implies_no_pruning(&self) -> bool {
        self.value.is_some() && self.pruned.is_none() && !self.is_from_a_sheet
    }

    fn marks(&self, trace: &Trace) -> Result<Vec<Mark>, InputError> {
        if let Some(typed) = &self.when {
            return Ok(vec![when::mark(trace, typed, self.pruned.as_ref(), self.moves.as_ref())?]);
        } else if trace.is_open() {
            refuse!(
                "the answer depends on the unknown; give its range with `--when '?<=3'`, or one value with `--unknown V`"
            );
        } else if !self.windows.is_empty() && !trace.conventions.prunes() {
            refuse!("--window: minimax has no windows; leave it out");
        }
        let mut marks = Vec::new();
        marks.extend(self.value.as_ref().map(|said| root::mark_value(trace, said)));
        marks.extend(self.pruned.as_ref().map(|listed| pruned::mark(trace, listed)));
        // Saying nothing about pruning can be wrong, but it earns no point.
        if self.implies_no_pruning() && !trace.pruned_leaves().is_empty() {
            marks.push(pruned::mark(trace, &BTreeSet::new()));
        }
        marks.extend(self.moves.as_ref().map(|places| root::mark_move(trace, places)));
        marks.extend(self.nodes.iter().map(|(node, said)| nodes::mark_value(trace, *node, said)));
        marks
            .extend(self.windows.iter().map(|(node, said)| nodes::mark_window(trace, *node, said)));
        if self.is_from_a_sheet && !self.nodes.is_empty() {
            marks.extend(nodes::left_out(trace, &marks, Part::Node));
        }
        if self.is_from_a_sheet && !self.windows.is_empty() {
            marks.extend(nodes::left_out(trace, &marks, Part::Window));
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
    fn other_convention(&self, trace: &Trace) -> Option<Cause> {
        // No convention changes the value, and trying each takes a search.
        if self.value.as_ref().is_some_and(|said| !trace.accepts(said, trace.last().value)) {
            return None;
        }
        let prunes_nothing =
            self.implies_no_pruning() || self.pruned.as_ref().is_some_and(BTreeSet::is_empty);
        trace.convention_under_which(|other| {
            // Whoever prunes nothing has more likely not tried than searched backwards.
            let is_mirrored = other.conventions.right_to_left != trace.conventions.right_to_left;
            !(is_mirrored && prunes_nothing) && self.is_right(other)
        })
    }

    fn other_numbering(&self, trace: &Trace) -> Option<Cause> {
        let from_zero = self.pruned.as_ref()?.iter().map(|leaf| leaf.checked_sub(1));
        let renumbered = Self { pruned: Some(from_zero.collect::<Option<_>>()?), ..self.clone() };
        renumbered.is_right(trace).then_some(Cause::NumberedFromOne)
    }
}
