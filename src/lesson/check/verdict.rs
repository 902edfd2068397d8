//! What is right and wrong in an answer. Every sentence about it is made from these types.

use std::fmt;

use crate::lesson::{Action, Trace};

/// One thing that a student can be asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    Value,
    Pruned,
    Move,
    /// What this node returns.
    Node(usize),
    Window(usize),
    When,
    Evaluations,
}

impl Part {
    pub(crate) fn name(self, trace: &Trace) -> String {
        match self {
            Self::Value => "value".into(),
            Self::Pruned => "pruned".into(),
            Self::Move => "best move".into(),
            Self::Node(node) => format!("node {}", trace.title(node)),
            Self::Window(node) => format!("window {}", trace.title(node)),
            Self::When => "when".into(),
            Self::Evaluations => "evaluations".into(),
        }
    }
}

/// The kinds of mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slip {
    Value,
    Move,
    MissedCut,
    ExtraCut,
    Returned,
    ValueOfAPrunedNode,
    Window,
    WindowOfAPrunedNode,
    Range,
    Evaluations,
}

#[derive(Debug, Clone)]
pub(crate) struct Mistake {
    pub slip: Slip,
    /// The step at which the answer first leaves the search, where one step shows it.
    pub step: Option<usize>,
    pub sentence: String,
}

pub(crate) struct Mark {
    pub part: Part,
    /// From 0 to 1.
    pub score: f64,
    pub mistakes: Vec<Mistake>,
}

impl Mark {
    /// A part that is either right or wrong.
    pub(super) fn whole(part: Part, mistake: Option<Mistake>) -> Self {
        let score = if mistake.is_none() { 1.0 } else { 0.0 };
        Self { part, score, mistakes: mistake.into_iter().collect() }
    }
}

/// A rule under which the whole of a wrong answer would be right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Cause {
    Convention { what: &'static str, name: &'static str, value: &'static str },
    NumberedFromOne,
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Convention { what, name, value } => {
                write!(out, "The answer would be right under {what} (--{name} {value}).")
            }
            Self::NumberedFromOne => out.write_str(
                "The answer would be right if leaves were numbered from 1; they are numbered from 0.",
            ),
        }
    }
}

pub(crate) struct Verdict {
    pub marks: Vec<Mark>,
    pub cause: Option<Cause>,
    /// A value came without a list of pruned leaves, and some are pruned.
    pub(super) omits_the_pruned: bool,
}

impl Verdict {
    pub(crate) fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.marks.iter().flat_map(|mark| &mark.mistakes)
    }

    pub(crate) fn is_right(&self) -> bool {
        self.mistakes().next().is_none()
    }

    pub(crate) fn score(&self) -> f64 {
        self.marks.iter().map(|mark| mark.score).sum()
    }

    /// The sentence on the step at which the answer first leaves the search.
    pub(crate) fn first_wrong_step(&self, trace: &Trace) -> Option<String> {
        let dated = self.mistakes().filter_map(|mistake| Some((mistake.step?, mistake.slip)));
        let (index, slip) = dated.min_by_key(|(step, _)| *step)?;
        let why = if slip == Slip::ExtraCut { why_no_cutoff_before(trace, index) } else { None };
        Some(format!(
            "The first wrong step is step {}: {}{}",
            index + 1,
            trace.sentence(index),
            why.unwrap_or_default()
        ))
    }

    pub(crate) fn word(&self) -> &'static str {
        if self.is_right() { "Right." } else { "Wrong." }
    }

    /// The result if the answer is right, and otherwise its mistakes and their likely cause.
    pub(crate) fn feedback(&self, trace: &Trace) -> Vec<String> {
        if self.is_right() {
            return vec![trace.result()];
        }
        let mut said: Vec<String> =
            self.mistakes().map(|mistake| mistake.sentence.clone()).collect();
        said.extend(self.first_wrong_step(trace));
        said.extend(self.cause.as_ref().map(Cause::to_string));
        if self.omits_the_pruned {
            let has_wrong_value = self.mistakes().any(|mistake| mistake.slip == Slip::Value);
            let value = if has_wrong_value { "A value" } else { "The value is right, but a value" };
            said.push(format!("{value} without `--pruned` says that nothing is pruned."));
        }
        said
    }
}

/// The last value to arrive before the leaf of step `index` is the one that failed to cut.
fn why_no_cutoff_before(trace: &Trace, index: usize) -> Option<String> {
    let mut since_last_leaf =
        (0..index).rev().take_while(|&step| trace.steps[step].action != Action::Leaf);
    let update = since_last_leaf.find(|&step| trace.steps[step].action != Action::Enter)?;
    Some(format!(
        " There is no cutoff at {} before it, since {}.",
        trace.title(trace.steps[update].node),
        trace.reason_to_go_on(update)
    ))
}
