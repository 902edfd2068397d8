//! Writes down the steps of a search, with their running totals and what they do to each node.

use super::trace::{Action, Bound, Fate, Step};
use crate::score::{Score, Window};
use crate::tree::TypedTree;

pub(super) struct Journal<'a> {
    tree: &'a TypedTree,
    pub steps: Vec<Step>,
    pub fates: Vec<Fate>,
}

impl<'a> Journal<'a> {
    pub(super) fn new(tree: &'a TypedTree) -> Self {
        Self { tree, steps: Vec::new(), fates: vec![Fate::default(); tree.nodes.len()] }
    }

    pub(super) fn push(
        &mut self,
        node: usize,
        action: Action,
        window: Window,
        value: Score,
        bound: Bound,
    ) {
        let mut totals = self.steps.last().map(|last| last.totals).unwrap_or_default();
        match &action {
            Action::Leaf => totals.examined += 1,
            Action::Cut { skipped, .. } => {
                totals.cutoffs += 1;
                totals.empty_cutoffs += usize::from(skipped.is_empty());
                totals.pruned += self.prune(skipped);
            }
            Action::Enter | Action::Update { .. } | Action::Return => {}
        }
        self.fates[node].steps.push(self.steps.len());
        self.steps.push(Step { node, action, window, value, bound, totals });
    }

    /// Marks these nodes and all below them as pruned by the next step, and counts their leaves.
    fn prune(&mut self, skipped: &[usize]) -> usize {
        let mut lost = skipped.to_vec();
        let mut leaves = 0;
        while let Some(node) = lost.pop() {
            self.fates[node].pruned_at = Some(self.steps.len());
            let children = &self.tree.nodes[node].children;
            leaves += usize::from(children.is_empty());
            lost.extend(children);
        }
        leaves
    }
}
