//! The leaves that a student says are pruned.

use std::collections::BTreeSet;

use super::credit::{Rule, Slips};
use super::verdict::{Mark, Mistake, Part, Slip};
use crate::lesson::{Action, Trace};

pub(super) fn mark(trace: &Trace, listed: &BTreeSet<usize>) -> Mark {
    let right: BTreeSet<usize> = trace.pruned_leaves().into_iter().collect();
    let missing: Vec<usize> = right.difference(listed).copied().collect();
    let extra: Vec<usize> = listed.difference(&right).copied().collect();
    let score = Rule::PLAIN_SHARES.share(Slips::of(trace, listed));
    let mut mistakes = Vec::new();
    for (slip, heading, leaves) in [
        (Slip::MissedCut, "Missing cuts: the search also prunes", missing),
        (Slip::ExtraCut, "Extra cuts: the search has to examine", extra),
    ] {
        if !leaves.is_empty() {
            let sentence = format!("{heading} {}.", trace.list_of(&leaves));
            mistakes.push(Mistake { slip, step: first_step_at(trace, &leaves), sentence });
        }
    }
    Mark { part: Part::Pruned, score, mistakes }
}

/// The first step that examines or prunes one of these ascending `leaves`.
fn first_step_at(trace: &Trace, leaves: &[usize]) -> Option<usize> {
    let has_one = |node: usize| {
        trace.tree.nodes[node].leaves.clone().any(|leaf| leaves.binary_search(&leaf).is_ok())
    };
    trace.last_pass().steps.find(|&index| match &trace.steps[index].action {
        Action::Leaf => has_one(trace.steps[index].node),
        Action::Cut { skipped, .. } => skipped.iter().any(|&child| has_one(child)),
        Action::Enter | Action::Update { .. } | Action::Return => false,
    })
}
