//! The marks and the feedback for one response.

use super::typed;
use crate::course::paper::{Paper, Part};
use crate::input::{self, InputError, quote, refuse};
use crate::lesson::Trace;
use crate::lesson::check::{self, Answer, Mark, Mistake, Slip, Verdict};

/// The rule for answers that are partly right.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Credit {
    pub is_partial: bool,
    /// How heavily a wrong tick counts. It is at least 1, so that ticking everything earns nothing.
    pub penalty: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Marked {
    /// The marks for each question of the paper.
    pub scores: Vec<f64>,
    pub feedback: String,
    /// The kinds of mistake, in words that fit every student who made them.
    pub mistakes: Vec<String>,
    /// The move was given as a bare number, which a student may have counted from 1.
    pub numbers_the_move: bool,
}

/// Puts the `text` that was given for one part into the `answer`.
fn read(answer: &mut Answer, part: Part, text: &str, trace: &Trace) -> Result<(), InputError> {
    let could_mean_none = text.is_empty() || text == "0";
    match part {
        Part::Pruned if could_mean_none && trace.pruned_leaves().is_empty() => {
            refuse!("it may or may not mean `none`, which is the right answer")
        }
        _ if text.is_empty() => {}
        Part::Value => answer.value = Some(typed::value(text, trace)?),
        Part::Move => answer.best_move = Some(typed::best_move(text, trace)?),
        Part::Pruned => answer.pruned = Some(typed::pruned(text, trace)?),
        Part::Bounds => {
            answer.windows = typed::bounds(text, trace)?;
            answer.needs_every_window = true;
        }
        Part::Evaluations => {
            answer.evaluations = Some(input::whole(text, 0..=u32::MAX.into())? as usize)
        }
    }
    Ok(())
}

/// A kind of mistake, in words that fit every student who made it.
fn in_general(slip: Slip) -> &'static str {
    match slip {
        Slip::Value => "The value of the root is wrong.",
        Slip::Move => "The move is not a best one.",
        Slip::MissedCut => "A cut was missed.",
        Slip::ExtraCut => "A leaf was cut that must be examined.",
        Slip::Returned => "What a node returns is wrong.",
        Slip::Window | Slip::WindowOfAPrunedNode => "An alpha or a beta is wrong.",
        Slip::Range => "The range of the unknown is wrong.",
        Slip::Evaluations => "The count of evaluations is wrong.",
    }
}

/// The share of a question's marks that an answer earns, and the mistakes to tell the student of.
fn share(part: Part, verdict: &Verdict, credit: Credit) -> (f64, Vec<&Mistake>) {
    let belongs = |mark: &&Mark| match mark.part {
        check::Part::Value => part == Part::Value,
        check::Part::Move => part == Part::Move,
        check::Part::Pruned => part == Part::Pruned,
        check::Part::Window(_) => part == Part::Bounds,
        check::Part::Evaluations => part == Part::Evaluations,
        check::Part::Node(_) | check::Part::When => false,
    };
    let marks: Vec<&Mark> = verdict.marks.iter().filter(belongs).collect();
    let mut mistakes: Vec<&Mistake> = marks.iter().flat_map(|mark| &mark.mistakes).collect();
    let score: f64 = marks.iter().map(|mark| mark.score).sum();
    let earned = match part {
        Part::Pruned => score - (credit.penalty - 1.0) * marks[0].extra_share,
        // Each node that the search enters is worth the same. A window for a pruned one costs as much.
        Part::Bounds => {
            let extra = mistakes.iter().filter(|own| own.slip == Slip::WindowOfAPrunedNode).count();
            mistakes.truncate(1);
            (score - credit.penalty * extra as f64) / (marks.len() - extra) as f64
        }
        Part::Value | Part::Move | Part::Evaluations => score,
    };
    (earned.max(0.0), mistakes)
}

/// A mark to two decimals, as gradebooks keep it.
pub(super) fn rounded(marks: f64) -> f64 {
    (marks * 100.0).round() / 100.0
}

impl Marked {
    pub(super) fn total(&self) -> f64 {
        rounded(self.scores.iter().sum())
    }

    /// Marks one answer for each question, or else says why each unreadable one is so.
    pub(super) fn new(
        answers: &[String],
        paper: &Paper,
        trace: &Trace,
        credit: Credit,
    ) -> Result<Self, String> {
        let mut answer = Answer { ignores_pruning: true, ..Answer::default() };
        let mut unreadable = Vec::new();
        for (question, text) in paper.questions.iter().zip(answers) {
            if let Err(why) = read(&mut answer, question.part, text, trace) {
                let shown = if text.is_empty() { "a blank".into() } else { quote(text) };
                unreadable
                    .push(format!("cannot read {shown} as `{}`: {why}", question.part.name()));
            }
        }
        if !unreadable.is_empty() {
            return Err(unreadable.join("; "));
        }
        let verdict = answer.grade(trace).map_err(|error| error.to_string())?;
        let (mut scores, mut faults, mut mistakes) = (Vec::new(), Vec::new(), Vec::new());
        for (question, text) in paper.questions.iter().zip(answers) {
            if text.is_empty() {
                scores.push(0.0);
                faults.push(format!("No answer to \"{}\".", question.part.prompt(trace)));
                mistakes.push("A question was left blank.".to_owned());
                continue;
            }
            let (earned, own) = share(question.part, &verdict, credit);
            let counts = credit.is_partial || own.is_empty();
            scores.push(if counts { rounded(earned * question.marks as f64) } else { 0.0 });
            faults.extend(own.iter().map(|mistake| mistake.sentence.clone()));
            mistakes.extend(own.iter().map(|mistake| in_general(mistake.slip).to_owned()));
        }
        // No convention would make a blank right.
        let is_complete = answers.iter().all(|text| !text.is_empty());
        let cause = verdict.cause.as_ref().filter(|_| is_complete).map(ToString::to_string);
        // One cause says more than the list of its effects.
        if let Some(cause) = &cause {
            mistakes = vec![cause.clone()];
        }
        mistakes.sort();
        mistakes.dedup();
        faults.extend(verdict.first_wrong_step(trace).into_iter().chain(cause));
        let feedback = if faults.is_empty() { "Right.".into() } else { faults.join(" ") };
        let numbers_the_move = paper.questions.iter().zip(answers).any(|(question, text)| {
            question.part == Part::Move && trace.tree.depth() > 1 && text.parse::<f64>().is_ok()
        });
        Ok(Self { scores, feedback, mistakes, numbers_the_move })
    }
}
