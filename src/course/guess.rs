//! What a student could earn without reading the tree.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::exam::Exam;
use super::paper::Part;
use crate::input::all_of;
use crate::lesson::Trace;
use crate::lesson::check::{Rule, Slips};

/// A guess that earns more than this share of the marks for pruning is worth a warning.
const HIGH: f64 = 0.25;
/// With fewer sheets than this, one sheet's key is a good guess for any shape.
const FEW: usize = 20;
/// The climb starts from this many of the commonest answers, and from the empty list.
const STARTS: usize = 8;

/// A list of leaves, with a bit for each. A sheet's tree has fewer leaves than this has bits.
type Leaves = u128;

pub(crate) struct Guess {
    /// The share of each question's marks that its best fixed answer earns.
    shares: Vec<(Part, f64)>,
    sheets: usize,
}

impl Guess {
    pub(crate) fn best(exam: &Exam) -> Self {
        let traces: Vec<&Trace> = exam.exercises.iter().map(|exercise| &exercise.trace).collect();
        let values = traces.iter().map(|trace| trace.exact(trace.last().value).value);
        let moves = traces.iter().flat_map(|trace| trace.best_moves());
        let of_all = |count: usize| count as f64 / traces.len() as f64;
        let mut shares = vec![
            (Part::Pruned, best_list(&traces, exam.paper.rule)),
            (Part::Value, of_all(tally(values)[0].1)),
            (Part::Move, of_all(tally(moves).first().map_or(0, |(_, count)| *count))),
        ];
        shares.retain(|(part, _)| exam.paper.asks(*part));
        Self { shares, sheets: traces.len() }
    }

    /// With one tree, the best guess is simply its key.
    pub(crate) fn sentence(&self) -> Option<String> {
        let each = self
            .shares
            .iter()
            .map(|(part, share)| format!("{:.0}% for {}", share * 100.0, part.name()));
        let each: Vec<String> = each.collect();
        let caveat = if self.sheets < FEW { ", since there are so few" } else { "" };
        (self.sheets > 1 && !each.is_empty()).then(|| {
            format!(
                "The best guess that ignores the tree would earn {} on these trees{caveat}",
                all_of(each.iter().map(String::as_str))
            )
        })
    }

    pub(crate) fn warning(&self) -> Option<String> {
        let (_, share) = self.shares.iter().find(|(part, _)| *part == Part::Pruned)?;
        // The list is chosen with the keys in sight, which is worth about three sheets' marks.
        (*share > HIGH + 3.0 / self.sheets as f64).then(|| {
            format!(
                "one memorised list would earn {:.0}% of the marks for pruning, which is high; larger trees, such as `-b 3 -d 3`, are harder to guess",
                share * 100.0
            )
        })
    }
}

/// Each distinct item with its count, the commonest first.
fn tally<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
}

/// The mean share of the best list that a hill climb finds, by changing one leaf at a time.
fn best_list(traces: &[&Trace], rule: Rule) -> f64 {
    let key = |trace: &&Trace| {
        let pruned: Leaves = trace.pruned_leaves().into_iter().map(|leaf| 1 << leaf).sum();
        (pruned, trace.tree.leaf_count())
    };
    let keys = tally(traces.iter().map(key));
    let earned = |list: Leaves| {
        let each = keys.iter().map(|&(key, count)| rule.share(slips(list, key)) * count as f64);
        each.sum::<f64>() / traces.len() as f64
    };
    let leaves = traces.iter().map(|trace| trace.tree.leaf_count()).max().unwrap_or(0);
    let climb = |mut list: Leaves| loop {
        let near = (0..leaves).map(|leaf| list ^ (1 << leaf)).map(|near| (earned(near), near));
        match near.max_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((more, better)) if more > earned(list) => list = better,
            _ => return earned(list),
        }
    };
    let starts = keys.iter().take(STARTS).map(|((pruned, _), _)| *pruned).chain([0]);
    starts.map(climb).fold(0.0, f64::max)
}

fn slips(list: Leaves, (pruned, leaves): (Leaves, usize)) -> Slips {
    let count = |leaves: Leaves| leaves.count_ones() as usize;
    Slips {
        pruned: count(pruned),
        examined: leaves - count(pruned),
        missing: count(pruned & !list),
        extra: count(list & !pruned),
    }
}
