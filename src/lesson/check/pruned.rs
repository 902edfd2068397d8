//! The leaves that a student says are pruned.

use std::collections::BTreeSet;

use super::verdict::{Mark, Mistake, Part, Slip};
use crate::input::{self, InputError, quote, refuse};
use crate::lesson::{Action, Trace};

/// Reads a list of leaf numbers, ranges of them, or the names of leaves and whole subtrees.
pub(crate) fn parse_leaves(trace: &Trace, pruned: &str) -> Result<BTreeSet<usize>, InputError> {
    let leaves = trace.tree.leaf_count();
    let leaf = |typed: &str| match input::whole(typed.trim_start_matches('#'), 0..=u64::MAX) {
        Ok(number) if number < leaves as u64 => Ok(number as usize),
        _ => refuse!(
            "{} is not a leaf; they are numbered from 0 to {}, left to right",
            quote(typed),
            leaves - 1
        ),
    };
    let mut listed = BTreeSet::new();
    for item in
        input::plain_signs(pruned).split([',', ';', ' ', '[', ']']).filter(|item| !item.is_empty())
    {
        let named = trace
            .names
            .iter()
            .position(|name| name == item)
            .filter(|_| item.parse::<u64>().is_err());
        let (first, last) = item.split_once("..").or(item.split_once('-')).unwrap_or((item, item));
        match named {
            Some(node) => listed.extend(trace.tree.nodes[node].leaves.clone()),
            None if item.eq_ignore_ascii_case("none") || item == "-" => {}
            None if first.is_empty() => {
                return Err(leaf(item)
                    .err()
                    .unwrap_or_else(|| InputError::new("a range needs two ends")));
            }
            None if leaf(first)? > leaf(last)? => {
                refuse!("the range {} runs backwards; put the smaller end first", quote(item))
            }
            None => listed.extend(leaf(first)?..=leaf(last)?),
        }
    }
    Ok(listed)
}

/// The share of the pruned leaves that were listed, less the share of the examined ones that were.
/// So listing every leaf earns nothing, and neither does listing none.
pub(super) fn mark(trace: &Trace, listed: &BTreeSet<usize>) -> Mark {
    let right: BTreeSet<usize> = trace.pruned_leaves().into_iter().collect();
    let missing: Vec<usize> = right.difference(listed).copied().collect();
    let extra: Vec<usize> = listed.difference(&right).copied().collect();
    let examined = trace.tree.leaf_count() - right.len();
    let share = |some: &[usize], all: usize| some.len() as f64 / all.max(1) as f64;
    let extra_share = share(&extra, examined);
    let score = (1.0 - share(&missing, right.len()) - extra_share).max(0.0);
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
    Mark { part: Part::Pruned, score, extra_share, mistakes }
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
