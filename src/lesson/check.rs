//! Grades a student's value and pruned leaves.

use std::collections::BTreeSet;

use super::{Action, Conventions, Trace, leaf_list};
use crate::input::{self, InputError, quote, refuse};
use crate::tree::Number;

pub(crate) struct Answer {
    value: Number,
    pruned: BTreeSet<usize>,
}

impl Answer {
    /// `pruned` lists leaf numbers, ranges of them, or the names of leaves and whole subtrees.
    pub(crate) fn parse(trace: &Trace, value: &str, pruned: &str) -> Result<Self, InputError> {
        let Ok(value) = Number::parse(value) else {
            refuse!("--value: {} is not a number", quote(value))
        };
        let leaves = trace.tree.leaf_count();
        let leaf = |typed: &str| match input::whole(typed, 0..=u64::MAX) {
            Ok(number) if number < leaves as u64 => Ok(number as usize),
            _ => refuse!(
                "--pruned: {} is not a leaf; they are numbered from 0 to {}, left to right",
                quote(typed),
                leaves - 1
            ),
        };
        let mut listed = BTreeSet::new();
        for item in input::plain_signs(pruned)
            .split([',', ';', ' ', '[', ']'])
            .filter(|item| !item.is_empty())
        {
            let named = trace
                .names
                .iter()
                .position(|name| name == item)
                .filter(|_| item.parse::<u64>().is_err());
            let (first, last) =
                item.split_once("..").or(item.split_once('-')).unwrap_or((item, item));
            match named {
                Some(node) => listed.extend(trace.tree.nodes[node].leaves.clone()),
                None if item.eq_ignore_ascii_case("none") || item == "-" => {}
                None if first.is_empty() => {
                    return Err(leaf(item)
                        .err()
                        .unwrap_or_else(|| InputError::new("--pruned: a range needs two ends")));
                }
                None if leaf(first)? > leaf(last)? => {
                    refuse!("--pruned: the range {} runs backwards", quote(item))
                }
                None => listed.extend(leaf(first)?..=leaf(last)?),
            }
        }
        Ok(Self { value, pruned: listed })
    }

    fn has_value_of(&self, trace: &Trace) -> bool {
        self.value.value == trace.exact(trace.last().value).value
    }

    pub(crate) fn is_right(&self, trace: &Trace) -> bool {
        self.has_value_of(trace) && self.pruned.iter().copied().eq(trace.pruned_leaves())
    }

    /// What is wrong with the answer, a sentence each.
    pub(crate) fn faults(&self, trace: &Trace) -> Vec<String> {
        let mut faults = Vec::new();
        if !self.has_value_of(trace) {
            faults.push(format!(
                "The value is {}, not {}.",
                trace.exact(trace.last().value).text,
                self.value.text
            ));
        }
        let right: BTreeSet<usize> = trace.pruned_leaves().into_iter().collect();
        let mut list = |heading: &str, leaves: Vec<&usize>| {
            faults.extend((!leaves.is_empty()).then(|| {
                format!("{heading} {}.", leaf_list(leaves.iter().map(|&&leaf| leaf..leaf + 1)))
            }));
        };
        list("Missing cuts: the search also prunes", right.difference(&self.pruned).collect());
        list("Extra cuts: the search has to examine", self.pruned.difference(&right).collect());
        faults.extend(self.first_wrong_step(trace));
        faults.extend(self.other_reading(trace));
        faults
    }

    fn first_wrong_step(&self, trace: &Trace) -> Option<String> {
        let leaves = |node: usize| trace.tree.nodes[node].leaves.clone();
        let index = trace.last_pass().steps.find(|&index| match &trace.steps[index].action {
            Action::Leaf => self.pruned.contains(&leaves(trace.steps[index].node).start),
            Action::Cut { skipped, .. } => skipped
                .iter()
                .flat_map(|&child| leaves(child))
                .any(|leaf| !self.pruned.contains(&leaf)),
            _ => false,
        });
        let index = index.or((!self.has_value_of(trace)).then_some(trace.steps.len() - 1))?;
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
        Some(format!(
            "The first wrong step is step {}: {}{}",
            index + 1,
            trace.sentence(index),
            why.unwrap_or_default()
        ))
    }

    /// A nearby convention under which the answer would be right.
    fn other_reading(&self, trace: &Trace) -> Option<String> {
        let own = &trace.conventions;
        let others = [
            (
                "tie rule",
                1,
                Conventions { cut_ties: !own.cut_ties, fail_hard: false, ..own.clone() },
            ),
            ("direction", 3, Conventions { right_to_left: !own.right_to_left, ..own.clone() }),
            (
                "rule for deep cutoffs",
                4,
                Conventions { deep_cutoffs: !own.deep_cutoffs, ..own.clone() },
            ),
        ];
        let fitting = others.into_iter().find(|(.., other)| {
            trace.under(other.clone()).is_ok_and(|other| self.is_right(&other))
        });
        let from_one = self.has_value_of(trace)
            && self.pruned.iter().copied().eq(trace.pruned_leaves().iter().map(|leaf| leaf + 1));
        match fitting {
            Some((what, flag, other)) => {
                let (flag, value) = other.flags().swap_remove(flag);
                Some(format!("The answer would be right under the other {what} (--{flag} {value})."))
            }
            None => from_one.then(|| "The answer would be right if leaves were numbered from 1; they are numbered from 0.".into()),
        }
    }
}
