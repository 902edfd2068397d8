//! The two sides, and the kinds of node.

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

/// What an inner node does with the values of its children.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Max,
    Min,
    Chance,
}

impl Kind {
    /// Who moves here. At a chance node nobody does.
    pub(crate) fn player(self) -> Option<Player> {
        match self {
            Self::Max => Some(Player::Max),
            Self::Min => Some(Player::Min),
            Self::Chance => None,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.player().map_or("chance", Player::name)
    }
}

impl From<Player> for Kind {
    fn from(player: Player) -> Self {
        if player == Player::Max { Self::Max } else { Self::Min }
    }
}
