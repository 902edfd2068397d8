//! The marks and the feedback for one response.

use super::typed;
use crate::course::paper::{Paper, Part};
use crate::input::{self, InputError, quote, refuse};
use crate::lesson::Trace;
use crate::lesson::check::{Answer, Mark, Verdict};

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

/// A response once it has been read.
#[derive(Default)]
struct Understood {
    answer: Answer,
    /// The nodes of the answer's windows.
    window_nodes: Vec<usize>,
    evaluations: Option<usize>,
}

impl Understood {
    fn read(&mut self, part: Part, text: &str, trace: &Trace) -> Result<(), InputError> {
        let could_mean_none = text.is_empty() || text == "0";
        match part {
            Part::Pruned if could_mean_none && trace.pruned_leaves().is_empty() => {
                refuse!("it may or may not mean `none`, which is the right answer")
            }
            _ if text.is_empty() => {}
            Part::Value => self.answer.value = Some(typed::value(text, trace)?),
            Part::Move => self.answer.best_move = Some(typed::best_move(text, trace)?),
            Part::Pruned => self.answer.pruned = Some(typed::pruned(text, trace)?),
            Part::Bounds => {
                (self.window_nodes, self.answer.windows) =
                    typed::bounds(text, trace)?.into_iter().unzip()
            }
            Part::Evaluations => {
                self.evaluations = Some(input::whole(text, 0..=u32::MAX.into())? as usize)
            }
        }
        Ok(())
    }
}

/// The share of a question's marks that an answer earns, and the first thing wrong with it.
struct Share {
    earned: f64,
    fault: Option<String>,
    mistakes: Vec<&'static str>,
}

impl Share {
    fn new(earned: f64, fault: Option<String>, mistake: &'static str) -> Self {
        let mistakes = fault.iter().map(|_| mistake).collect();
        Self { earned: earned.max(0.0), fault, mistakes }
    }

    fn of_mark(mark: &Mark, mistake: &'static str) -> Self {
        Self::new(mark.score, mark.faults.first().cloned(), mistake)
    }

    fn of_pruned(mark: &Mark, credit: Credit) -> Self {
        let has_extra = mark.extra_share > 0.0;
        let has_missed = mark.faults.len() > usize::from(has_extra);
        let mistakes = [
            (has_missed, "A cut was missed."),
            (has_extra, "A leaf was cut that must be examined."),
        ];
        Self {
            earned: (mark.score - (credit.penalty - 1.0) * mark.extra_share).max(0.0),
            fault: (!mark.faults.is_empty()).then(|| mark.faults.join(" ")),
            mistakes: mistakes
                .into_iter()
                .filter(|(made, _)| *made)
                .map(|(_, words)| words)
                .collect(),
        }
    }

    /// Each node that the search enters is worth the same. A window for a pruned one costs as much.
    fn of_bounds(verdict: &Verdict, given: &[usize], trace: &Trace, credit: Credit) -> Self {
        let mut entered = trace.inner_nodes();
        entered.retain(|&node| trace.last_window(node).is_some());
        let windows = || verdict.marks.iter().filter(|mark| mark.part.starts_with("window"));
        let right: f64 = windows().map(|mark| mark.score).sum();
        let extra = given.iter().filter(|node| !entered.contains(node)).count() as f64;
        let left_out = entered.iter().find(|node| !given.contains(node));
        let fault = windows().find_map(|mark| mark.faults.first().cloned()).or_else(|| {
            left_out.map(|&node| format!("{} is searched, so it has a window.", trace.title(node)))
        });
        Self::new(
            (right - credit.penalty * extra) / entered.len() as f64,
            fault,
            "An alpha or a beta is wrong.",
        )
    }
}

fn share(
    part: Part,
    understood: &Understood,
    verdict: &Verdict,
    trace: &Trace,
    credit: Credit,
) -> Share {
    let mark = |name: &str| {
        verdict.marks.iter().find(|mark| mark.part == name).expect("every answer given has a mark")
    };
    match part {
        Part::Value => Share::of_mark(mark("value"), "The value of the root is wrong."),
        Part::Move => Share::of_mark(mark("best move"), "The move is not a best one."),
        Part::Pruned => Share::of_pruned(mark("pruned"), credit),
        Part::Bounds => Share::of_bounds(verdict, &understood.window_nodes, trace, credit),
        Part::Evaluations => {
            let right = trace.total_cost();
            let is_right = understood.evaluations == Some(right);
            let fault = (!is_right).then(|| format!("The passes take {right} evaluations in all."));
            Share::new(f64::from(is_right), fault, "The count of evaluations is wrong.")
        }
    }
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
        let mut understood = Understood::default();
        understood.answer.ignores_pruning = true;
        let mut unreadable = Vec::new();
        for (question, text) in paper.questions.iter().zip(answers) {
            if let Err(why) = understood.read(question.part, text, trace) {
                let shown = if text.is_empty() { "a blank".into() } else { quote(text) };
                unreadable
                    .push(format!("cannot read {shown} as `{}`: {why}", question.part.name()));
            }
        }
        if !unreadable.is_empty() {
            return Err(unreadable.join("; "));
        }
        let verdict = understood.answer.grade(trace).map_err(|error| error.to_string())?;
        let (mut scores, mut faults, mut mistakes) = (Vec::new(), Vec::new(), Vec::new());
        for (question, text) in paper.questions.iter().zip(answers) {
            let share = if text.is_empty() {
                let fault = format!("No answer to \"{}\".", question.part.prompt(trace));
                Share::new(0.0, Some(fault), "A question was left blank.")
            } else {
                share(question.part, &understood, &verdict, trace, credit)
            };
            let counts = credit.is_partial || share.fault.is_none();
            scores.push(if counts { rounded(share.earned * question.marks as f64) } else { 0.0 });
            faults.extend(share.fault);
            mistakes.extend(share.mistakes.into_iter().map(String::from));
        }
        // One cause says more than the list of its effects.
        if let Some(cause) = &verdict.likely_cause {
            mistakes = vec![cause.clone()];
        }
        mistakes.sort();
        mistakes.dedup();
        faults.extend(verdict.wrong_step.into_iter().chain(verdict.likely_cause));
        let feedback = if faults.is_empty() { "Right.".into() } else { faults.join(" ") };
        let numbers_the_move = paper.questions.iter().zip(answers).any(|(question, text)| {
            question.part == Part::Move && trace.tree.depth() > 1 && text.parse::<f64>().is_ok()
        });
        Ok(Self { scores, feedback, mistakes, numbers_the_move })
    }
}
