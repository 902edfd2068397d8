//! The two sides.

/// Who is to move at a node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Player {
    Max,
    Min,
}

impl Player {
    /// Who moves so many plies later.
    pub(crate) fn after(self, plies: usize) -> Self {
        if (self == Self::Max) == plies.is_multiple_of(2) { Self::Max } else { Self::Min }
    }

    /// Turns this player's value into MAX's, and back.
    pub(crate) fn sign(self) -> f64 {
        if self == Self::Max { 1.0 } else { -1.0 }
    }

    pub(crate) fn name(self) -> &'static str {
        if self == Self::Max { "MAX" } else { "MIN" }
    }
}
