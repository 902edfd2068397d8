//! The leaves that a student says are pruned.

use std::collections::BTreeSet;

use super::Mark;
use crate::input::{self, InputError, quote, refuse};
use crate::lesson::{Action, Trace, leaf_list};

/// Reads a list of leaf numbers, ranges of them, or the names of leaves and whole subtrees.
pub(crate) fn parse_leaves(trace: &Trace, pruned: &str) -> Result<BTreeSet<usize>, InputError> {
    let leaves = trace.tree.leaf_count();
    let leaf = |typed: &str| match input::whole(typed, 0..=u64::MAX) {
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
    let mut faults = Vec::new();
    for (heading, leaves) in [
        ("Missing cuts: the search also prunes", missing),
        ("Extra cuts: the search has to examine", extra),
    ] {
        if !leaves.is_empty() {
            faults.push(format!(
                "{heading} {}.",
                leaf_list(leaves.iter().map(|&leaf| leaf..leaf + 1))
            ));
        }
    }
    Mark {
        part: "pruned".into(),
        score,
        extra_share,
        faults,
        wrong_step: first_wrong_step(trace, listed),
    }
}

/// The first step that examines a listed leaf, or prunes one that is not listed.
fn first_wrong_step(trace: &Trace, listed: &BTreeSet<usize>) -> Option<usize> {
    let leaves = |node: usize| trace.tree.nodes[node].leaves.clone();
    trace.last_pass().steps.find(|&index| match &trace.steps[index].action {
        Action::Leaf => listed.contains(&leaves(trace.steps[index].node).start),
        Action::Cut { skipped, .. } => {
            skipped.iter().flat_map(|&child| leaves(child)).any(|leaf| !listed.contains(&leaf))
        }
        _ => false,
    })
}

pub(super) fn explain_wrong_step(trace: &Trace, index: usize) -> String {
    // The last value to arrive before an examined leaf is the one that failed to cut.
    let since_last_leaf =
        (0..index).rev().take_while(|&step| trace.steps[step].action != Action::Leaf);
    let update =
        since_last_leaf.into_iter().find(|&step| trace.steps[step].action != Action::Enter);
    let why = update.filter(|_| trace.steps[index].action == Action::Leaf).map(|step| {
        format!(
            " There is no cutoff at {} before it, since {}.",
            trace.title(trace.steps[step].node),
            trace.reason_to_go_on(step)
        )
    });
    format!(
        "The first wrong step is step {}: {}{}",
        index + 1,
        trace.sentence(index),
        why.unwrap_or_default()
    )
}
