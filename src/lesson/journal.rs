//! Writes down the steps of a search, with their running totals and what they do to each node.

use super::trace::{Action, Bound, Fate, Step, Totals};
use crate::score::{Score, Window};
use crate::tree::TypedTree;

pub(super) struct Journal<'a> {
    tree: &'a TypedTree,
    pub steps: Vec<Step>,
    pub fates: Vec<Fate>,
    pub pass_starts: Vec<usize>,
    /// The ply at which this pass stops.
    horizon: usize,
    totals: Totals,
}

impl<'a> Journal<'a> {
    pub(super) fn new(tree: &'a TypedTree) -> Self {
        let fates = vec![Fate::default(); tree.nodes.len()];
        Self {
            tree,
            steps: Vec::new(),
            fates,
            pass_starts: Vec::new(),
            horizon: 0,
            totals: Totals::default(),
        }
    }

    pub(super) fn start_pass(&mut self, horizon: usize) {
        self.pass_starts.push(self.steps.len());
        (self.horizon, self.totals) = (horizon, Totals::default());
    }

    pub(super) fn push(
        &mut self,
        node: usize,
        action: Action,
        window: Window,
        value: Score,
        bound: Bound,
    ) {
        let mut totals = self.totals;
        match &action {
            Action::Leaf => totals.examined += 1,
            Action::Cut { skipped, .. } => {
                totals.cutoffs += 1;
                totals.empty_cutoffs += usize::from(skipped.is_empty());
                totals.pruned += self.prune(skipped);
            }
            Action::Enter | Action::Update { .. } | Action::Return => {}
        }
        self.totals = totals;
        self.fates[node].steps.push(self.steps.len());
        self.steps.push(Step { node, action, window, value, bound, totals });
    }

    /// Marks these nodes and all below them as pruned by the next step, and counts their leaves.
    fn prune(&mut self, skipped: &[usize]) -> usize {
        let mut lost = skipped.to_vec();
        let mut leaves = 0;
        while let Some(node) = lost.pop() {
            self.fates[node].pruned_at.push(self.steps.len());
            let vertex = &self.tree.nodes[node];
            leaves += usize::from(
                vertex.ply == self.horizon || vertex.leaf.is_some() && vertex.ply < self.horizon,
            );
            lost.extend(&vertex.children);
        }
        leaves
    }
}
