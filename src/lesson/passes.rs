//! The passes of iterative deepening. A search that does not deepen is one pass.

use std::ops::Range;

use super::{Action, Trace};
use crate::tree::Kind;

#[derive(Debug, Clone)]
pub(crate) struct Pass {
    /// Counted from 1. With deepening it is also the depth that the pass searches to.
    pub number: usize,
    pub steps: Range<usize>,
}

impl Trace {
    /// The pass that a step belongs to.
    pub(crate) fn pass_of(&self, step: usize) -> Pass {
        let number = self.pass_starts.partition_point(|&start| start <= step);
        let end = self.pass_starts.get(number).copied().unwrap_or(self.steps.len());
        Pass { number, steps: self.pass_starts[number - 1]..end }
    }

    pub(crate) fn last_pass(&self) -> Pass {
        self.pass_of(self.steps.len() - 1)
    }

    /// Whether a step belongs to a pass that stops short of the full depth.
    pub(crate) fn is_shallow(&self, step: usize) -> bool {
        step < self.last_pass().steps.start
    }

    /// The steps at a node, from the start of the pass up to the step `cursor`.
    pub(super) fn steps_so_far(&self, node: usize, cursor: usize) -> &[usize] {
        let (own, start) = (&self.fates[node].steps, self.pass_of(cursor).steps.start);
        &own[own.partition_point(|&step| step < start)..own.partition_point(|&step| step <= cursor)]
    }

    /// Whether the pass has pruned a node, or an ancestor, by the step `cursor`.
    pub(crate) fn is_pruned(&self, node: usize, cursor: usize) -> bool {
        let so_far = self.pass_of(cursor).steps.start..=cursor;
        self.fates[node].pruned_at.iter().any(|step| so_far.contains(step))
    }

    /// The root's best move in a pass: its place among the children as typed, and the child.
    pub(crate) fn best_of(&self, pass: &Pass) -> Option<(usize, usize)> {
        let mut best = None;
        for &step in self.steps_so_far(0, pass.steps.end - 1) {
            if let Action::Update { child, improves, .. } = self.steps[step].action
                && (improves || best.is_none())
            {
                best = Some(child);
            }
        }
        let best = best.filter(|_| self.kinds[0] != Kind::Chance)?;
        Some((self.tree.nodes[0].children.iter().position(|&child| child == best)?, best))
    }

    /// The child that the node entered at `step` tries first because an earlier pass found it best.
    pub(super) fn hash_move(&self, step: usize) -> Option<usize> {
        let node = self.steps[step].node;
        let mut earlier = self.fates[node].steps.iter().take_while(|&&own| own < step);
        let was_searched = earlier.any(|&own| self.steps[own].action == Action::Enter);
        (was_searched && self.kinds[node] != Kind::Chance).then(|| self.steps[step + 1].node)
    }
}

#[cfg(feature = "front")]
impl Trace {
    pub(crate) fn passes(&self) -> impl Iterator<Item = Pass> {
        self.pass_starts.iter().map(|&start| self.pass_of(start))
    }

    /// The leaves and static values that a pass examines.
    pub(crate) fn cost(&self, pass: &Pass) -> usize {
        self.steps[pass.steps.end - 1].totals.examined
    }

    pub(crate) fn total_cost(&self) -> usize {
        self.passes().map(|pass| self.cost(&pass)).sum()
    }

    /// What each pass but the last found, and which nodes it evaluated.
    pub(crate) fn earlier_passes(&self) -> Vec<String> {
        let summary = |pass: Pass| {
            let steps = &self.steps[pass.steps.clone()];
            let evaluated: Vec<String> = steps
                .iter()
                .filter(|step| step.action == Action::Leaf)
                .map(|step| self.title(step.node))
                .collect();
            let best = self
                .best_of(&pass)
                .map(|(place, _)| format!(", best move {}", self.move_title(place)));
            let value = self.exact(steps[steps.len() - 1].value).text;
            format!(
                "Pass {} evaluates {}: value {value}{}.",
                pass.number,
                evaluated.join(", "),
                best.unwrap_or_default()
            )
        };
        self.passes().filter(|pass| self.is_shallow(pass.steps.start)).map(summary).collect()
    }

    /// What deepening cost, beside one search to the full depth.
    pub(crate) fn cost_of_deepening(&self) -> Option<String> {
        let single = self.examined_without_deepening?;
        let costs: Vec<String> = self.passes().map(|pass| self.cost(&pass).to_string()).collect();
        Some(format!(
            "The passes cost {} = {} evaluations; without deepening it takes {single}.",
            costs.join(" + "),
            self.total_cost()
        ))
    }
}
