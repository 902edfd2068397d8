//! Grades a student's answer, part by part. Each part is worth one point.

mod nodes;
mod pruned;
mod root;
mod when;

use std::collections::BTreeSet;

pub(crate) use pruned::parse_leaves;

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
}

pub(crate) struct Mark {
    pub part: String,
    /// From 0 to 1.
    pub score: f64,
    /// The share of the examined leaves that were called pruned. The score has lost it once.
    pub extra_share: f64,
    /// What is wrong, a sentence each.
    pub faults: Vec<String>,
    /// The step that shows the fault.
    wrong_step: Option<usize>,
}

impl Mark {
    /// A part that is either right or wrong.
    fn whole(part: &str, fault: Option<String>) -> Self {
        let score = if fault.is_none() { 1.0 } else { 0.0 };
        let faults = fault.into_iter().collect();
        Self { part: part.into(), score, extra_share: 0.0, faults, wrong_step: None }
    }

    /// Names the step at which this part is settled.
    fn settled_at(self, step: Option<usize>) -> Self {
        Self { wrong_step: step.filter(|_| !self.faults.is_empty()), ..self }
    }
}

pub(crate) struct Verdict {
    pub marks: Vec<Mark>,
    pub is_right: bool,
    /// The result if the answer is right, and otherwise its faults and their likely cause.
    pub feedback: Vec<String>,
    /// The sentence of the feedback that names the first wrong step.
    pub wrong_step: Option<String>,
    /// The sentence of the feedback that names a rule under which the answer would be right.
    pub likely_cause: Option<String>,
}

fn are_right(marks: &[Mark]) -> bool {
    marks.iter().all(|mark| mark.faults.is_empty())
}

impl Answer {
    pub(crate) fn grade(&self, trace: &Trace) -> Result<Verdict, InputError> {
        let listed = self.listed(trace)?;
        let marks = self.marks(trace, listed.as_ref())?;
        let is_right = are_right(&marks);
        let mut feedback: Vec<String> = marks.iter().flat_map(|mark| mark.faults.clone()).collect();
        let (mut wrong_step, mut likely_cause) = (None, None);
        if is_right {
            feedback.push(trace.result());
        } else if self.when.is_none() {
            let has_wrong_value =
                marks.iter().any(|mark| mark.part == "value" && mark.score == 0.0);
            let first = marks.iter().filter_map(|mark| mark.wrong_step).min();
            wrong_step = first.map(|step| pruned::explain_wrong_step(trace, step));
            likely_cause = self
                .other_convention(trace, listed.as_ref())
                .or_else(|| self.other_numbering(trace, listed.as_ref()?));
            feedback.extend(wrong_step.iter().chain(&likely_cause).cloned());
            if self.pruned.is_none() && listed.is_some() && !trace.pruned_leaves().is_empty() {
                let value =
                    if has_wrong_value { "A value" } else { "The value is right, but a value" };
                feedback.push(format!("{value} without `--pruned` says that nothing is pruned."));
            }
        }
        Ok(Verdict { marks, is_right, feedback, wrong_step, likely_cause })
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
        let is_counted = |mark: &Mark| self.pruned.is_some() || !mark.faults.is_empty();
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
        let mut parts = BTreeSet::new();
        match marks.iter().find(|mark| !parts.insert(&mark.part)) {
            Some(repeated) => refuse!("the answer gives {} twice; keep one", repeated.part),
            None => Ok(marks),
        }
    }

    /// A nearby convention under which the answer would be right.
    fn other_convention(&self, trace: &Trace, listed: Option<&BTreeSet<usize>>) -> Option<String> {
        // No convention changes the value, and trying each takes a search.
        let value = self.value.as_ref().and_then(|typed| root::mark_value(trace, typed).ok());
        if value.is_some_and(|mark| !mark.faults.is_empty()) {
            return None;
        }
        let fits = |flag: &str, other: &Trace| {
            // Whoever prunes nothing has more likely not tried than searched backwards.
            let is_a_fluke = flag == "direction" && listed.is_some_and(BTreeSet::is_empty);
            !is_a_fluke && self.marks(other, listed).is_ok_and(|marks| are_right(&marks))
        };
        trace.hint_of_convention(fits)
    }

    fn other_numbering(&self, trace: &Trace, listed: &BTreeSet<usize>) -> Option<String> {
        let from_zero = listed.iter().map(|leaf| leaf.checked_sub(1)).collect::<Option<_>>()?;
        let fits = self.marks(trace, Some(&from_zero)).is_ok_and(|marks| are_right(&marks));
        fits.then(|| {
            "The answer would be right if leaves were numbered from 1; they are numbered from 0."
                .into()
        })
    }
}
