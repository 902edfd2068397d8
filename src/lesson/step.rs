//! The steps of a search, for a library user.

use num_traits::ToPrimitive;

use super::{Action, Bound, Trace};
use crate::score::{Score, Window};

/// One step of a search. Nodes are numbered as they were typed, with each before its children, so
/// the root is 0. Every value is MAX's, as the nearest 64-bit float.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The node at which it happens.
    pub node: usize,
    /// That node's distance from the root.
    pub ply: usize,
    /// What happens.
    pub kind: StepKind,
    /// The node's alpha and beta after the step. Minimax has none.
    pub window: Option<Window>,
    /// The node's value so far, or what it returns. At a chance node it is the sum so far.
    pub value: Score,
}

/// What happens in a [`Step`].
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum StepKind {
    /// The search enters an inner node.
    Enter,
    /// It examines a leaf.
    Leaf {
        /// The leaf's number, from 0 on the left.
        number: usize,
    },
    /// A pass of deepening stops at an inner node, and takes its static value.
    Horizon,
    /// A child's value arrives.
    Update {
        /// That child.
        child: usize,
    },
    /// The node is cut off.
    Cutoff {
        /// The ancestor whose bound caused it. An infinite value cuts with none.
        bound_from: Option<usize>,
        /// Whether the parent's own bound would not have been enough.
        is_deep: bool,
        /// The children that are never searched.
        skipped: Vec<usize>,
    },
    /// The node returns its value.
    Return {
        /// What that value proves.
        bound: Bound,
    },
}

impl Trace {
    fn nearest_float(&self, rank: Score) -> Score {
        match self.exact(rank).value.finite() {
            Some(fraction) => fraction.to_f64().unwrap_or(Score::NAN),
            None => rank,
        }
    }

    pub(super) fn public_step(&self, index: usize) -> Step {
        let step = &self.steps[index];
        let vertex = &self.tree.nodes[step.node];
        let kind = match step.action.clone() {
            Action::Enter => StepKind::Enter,
            Action::Leaf if vertex.leaf.is_none() => StepKind::Horizon,
            Action::Leaf => StepKind::Leaf { number: vertex.leaves.start },
            Action::Update { child, .. } => StepKind::Update { child },
            Action::Cut { by, deep, skipped } => {
                StepKind::Cutoff { bound_from: by, is_deep: deep, skipped }
            }
            Action::Return => StepKind::Return { bound: step.bound },
        };
        let [alpha, beta, value] =
            [step.window.alpha, step.window.beta, step.value].map(|rank| self.nearest_float(rank));
        let window = self.conventions.prunes().then_some(Window::new(alpha, beta));
        Step { node: step.node, ply: vertex.ply, kind, window, value }
    }
}
