//! What a lecturer asks of a program.

use super::node::Node;
use crate::input::{InputError, refuse};
use crate::lesson::Conventions;
use crate::order::Term;
use crate::tree::Kind;

/// The deepest trees have this many layers.
pub(super) const MOST_LAYERS: usize = 7;

#[derive(Debug, Clone, Default)]
pub(crate) struct Assignment {
    pub conventions: Conventions,
    /// An answer without a move is wrong. Otherwise a move is checked only if it is given.
    pub asks_move: bool,
    /// No leaf is a decimal.
    pub has_whole_leaves: bool,
}

impl Assignment {
    /// What the inner nodes do so many plies below the root.
    pub(super) fn kind_at(&self, ply: usize) -> Kind {
        let Conventions { root, layers, .. } = &self.conventions;
        layers.0.iter().cycle().nth(ply).copied().unwrap_or(root.after(ply).into())
    }

    pub(super) fn has_chance(&self) -> bool {
        self.conventions.layers.0.contains(&Kind::Chance)
    }

    /// Whether no chance node in a subtree at this `ply` has three children. Floats hold halves and
    /// quarters exactly, so that two averages which tie for plylab also tie for a program.
    pub(super) fn has_exact_averages(&self, node: &Node, ply: usize) -> bool {
        let children = node.children();
        (self.kind_at(ply) != Kind::Chance || children.len() != 3)
            && children.iter().all(|child| self.has_exact_averages(child, ply + 1))
    }

    pub(super) fn check(&self) -> Result<(), InputError> {
        let conventions = &self.conventions;
        let beyond = [
            ("--leaf-range", conventions.leaf_range.is_some()),
            ("--deepening", conventions.deepening),
            ("--order", !conventions.order.is(&Term::Natural)),
        ];
        if let Some((flag, _)) = beyond.into_iter().find(|(_, is_given)| *is_given) {
            refuse!(
                "{flag}: `judge` tests one plain search, which tries the children as they come; leave this flag out"
            );
        }
        if conventions.layers.0.len() > MOST_LAYERS {
            refuse!("--layers: the limit for `judge` is {MOST_LAYERS}, since no tree is deeper");
        }
        if conventions.negamax && !conventions.layers.0.is_empty() {
            refuse!("--negamax: it needs two players who take turns; leave out it or `--layers`");
        }
        if self.asks_move && self.kind_at(0) == Kind::Chance {
            refuse!("--ask move: the root is a chance node, where nobody chooses a move");
        }
        Ok(())
    }
}
