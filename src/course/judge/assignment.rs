//! What a lecturer asks of a program.

use crate::input::{InputError, refuse};
use crate::lesson::Conventions;
use crate::order::Term;
use crate::tree::Kind;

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

    pub(super) fn check(&self) -> Result<(), InputError> {
        let conventions = &self.conventions;
        let beyond = [
            ("--layers", !conventions.layers.0.is_empty()),
            ("--leaf-range", conventions.leaf_range.is_some()),
            ("--deepening", conventions.deepening),
            ("--order", !conventions.order.is(&Term::Natural)),
        ];
        if let Some((flag, _)) = beyond.into_iter().find(|(_, is_given)| *is_given) {
            refuse!(
                "{flag}: `judge` tests one plain search, which tries the children as they come; leave this flag out"
            );
        }
        Ok(())
    }
}
