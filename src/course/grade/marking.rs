//! The marks and the feedback for one response.

use std::str::FromStr;

use super::script::{Reading, Script};
use crate::course::paper::{Paper, Part};
use crate::input::{self, InputError};
use crate::lesson::Trace;
use crate::lesson::check::{self, Mark, Mistake, Rule, Slip, Slips};

/// What answers earn that are partly right.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Credit {
    pub is_partial: bool,
    pub rule: Rule,
}

/// What an answer gets that cannot be read.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Unreadable {
    Hold,
    Zero,
}

impl FromStr for Unreadable {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        input::choose("rule", typed, &[("hold", Self::Hold), ("zero", Self::Zero)])
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Marked {
    pub total: f64,
    /// The marks for each question of the paper. There are none if the lecturer set the total.
    pub scores: Vec<f64>,
    pub feedback: String,
    /// The kinds of mistake, in words that fit every student who made them.
    pub mistakes: Vec<String>,
}

/// A kind of mistake, in words that fit every student who made it.
fn in_general(slip: Slip) -> &'static str {
    match slip {
        Slip::Value => "The value of the root is wrong.",
        Slip::Move => "The move is not a best one.",
        Slip::MissedCut => "A cut was missed.",
        Slip::ExtraCut => "A leaf was cut that must be examined.",
        Slip::Returned | Slip::ValueOfAPrunedNode => "What a node returns is wrong.",
        Slip::Window | Slip::WindowOfAPrunedNode => "An alpha or a beta is wrong.",
        Slip::Range => "The range of the unknown is wrong.",
        Slip::Evaluations => "The count of evaluations is wrong.",
    }
}

fn question_of(mark: &Mark) -> Option<Part> {
    match mark.part {
        check::Part::Value => Some(Part::Value),
        check::Part::Move => Some(Part::Move),
        check::Part::Pruned => Some(Part::Pruned),
        check::Part::Node(_) => Some(Part::Nodes),
        check::Part::Window(_) => Some(Part::Bounds),
        check::Part::Evaluations => Some(Part::Evaluations),
        check::Part::When => None,
    }
}

/// Each node that the search enters is worth the same. An answer for a pruned one costs as much,
/// and calling it pruned earns nothing, since that could be written everywhere.
fn share_by_node(marks: &[&Mark], trace: &Trace, rule: Rule) -> f64 {
    let is_searched = |mark: &&&Mark| match mark.part {
        check::Part::Node(node) | check::Part::Window(node) => trace.last_step_at(node).is_some(),
        _ => false,
    };
    let (searched, pruned): (Vec<&&Mark>, Vec<&&Mark>) = marks.iter().partition(is_searched);
    let right: f64 = searched.iter().map(|mark| mark.score).sum();
    let extra: f64 = pruned.iter().map(|mark| 1.0 - mark.score).sum();
    let penalty = match rule {
        Rule::Halving => 1.0,
        Rule::Shares { penalty } => penalty,
    };
    ((right - penalty * extra) / searched.len() as f64).max(0.0)
}

/// A mark to two decimals, as gradebooks keep it.
pub(super) fn rounded(marks: f64) -> f64 {
    (marks * 100.0).round() / 100.0
}

impl Marked {
    pub(super) fn by_the_lecturer(total: f64) -> Self {
        Self {
            total: rounded(total),
            feedback: "The lecturer set this mark.".into(),
            ..Self::default()
        }
    }

    /// A question that is blank or in doubt earns nothing.
    pub(super) fn new(
        script: &Script,
        paper: &Paper,
        trace: &Trace,
        credit: Credit,
    ) -> Result<Self, InputError> {
        let verdict = script.answer.grade(trace)?;
        let (mut scores, mut faults, mut mistakes) = (Vec::new(), Vec::new(), Vec::new());
        for (question, reading) in paper.questions.iter().zip(&script.readings) {
            let (part, prompt) = (question.part, question.part.prompt(trace));
            if *reading != Reading::Read {
                let (fault, mistake) = if *reading == Reading::Blank {
                    (format!("No answer to \"{prompt}\"."), "A question was not answered.")
                } else {
                    (
                        format!("The answer to \"{prompt}\" could not be read."),
                        "An answer could not be read.",
                    )
                };
                scores.push(0.0);
                faults.push(fault);
                mistakes.push(mistake.to_owned());
                continue;
            }
            let marks: Vec<&Mark> =
                verdict.marks.iter().filter(|mark| question_of(mark) == Some(part)).collect();
            let mut own: Vec<&Mistake> = marks.iter().flat_map(|mark| &mark.mistakes).collect();
            let earned = match (part, &script.answer.pruned) {
                _ if !credit.is_partial && !own.is_empty() => 0.0,
                (Part::Pruned, Some(listed)) => credit.rule.share(Slips::of(trace, listed)),
                (Part::Nodes | Part::Bounds, _) => share_by_node(&marks, trace, credit.rule),
                _ => marks[0].score,
            };
            // One slip in a node makes many others wrong.
            if part.is_by_node() {
                own.truncate(1);
            }
            scores.push(rounded(earned * question.marks as f64));
            faults.extend(own.iter().map(|mistake| mistake.sentence.clone()));
            mistakes.extend(own.iter().map(|mistake| in_general(mistake.slip).to_owned()));
        }
        // No convention would make a blank right.
        let is_complete = script.readings.iter().all(|reading| *reading == Reading::Read);
        let cause = verdict.cause.as_ref().filter(|_| is_complete).map(ToString::to_string);
        // One cause says more than the list of its effects.
        if let Some(cause) = &cause {
            mistakes = vec![cause.clone()];
        }
        mistakes.sort();
        mistakes.dedup();
        faults.extend(verdict.first_wrong_step(trace).into_iter().chain(cause));
        let feedback = if faults.is_empty() { "Right.".into() } else { faults.join(" ") };
        Ok(Self { total: rounded(scores.iter().sum()), scores, feedback, mistakes })
    }
}
