//! Scores and search windows.

/// The value of a position for the side to move. Whole-number scores are exact.
pub type Score = f64;

/// The range of values that still matter to a search.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Window {
    /// What the side to move is already sure of.
    pub alpha: Score,
    /// What the opponent is already sure of, and so the most that the side to move can get.
    pub beta: Score,
}

impl Window {
    /// The window that excludes nothing.
    pub const FULL: Self = Self { alpha: Score::NEG_INFINITY, beta: Score::INFINITY };

    /// The window from `alpha` to `beta`.
    pub const fn new(alpha: Score, beta: Score) -> Self {
        Self { alpha, beta }
    }

    /// The null window that asks only whether the value is above `alpha`.
    pub fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha.next_up() }
    }

    /// The same window as the opponent sees it.
    #[must_use]
    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// The nearest value within the window.
    pub fn clamp(self, value: Score) -> Score {
        value.max(self.alpha).min(self.beta)
    }
}

/// Which bounds a child inherits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bounds {
    /// None, so nothing is pruned.
    None,
    /// Only its parent's own.
    Parent,
    /// Those of every ancestor, which allows deep cutoffs.
    Ancestors,
}

impl Bounds {
    /// The window of a child, whose parent has `window`.
    #[inline(always)]
    pub(crate) fn hand_down(self, window: Window) -> Window {
        match self {
            Self::None => Window::FULL,
            Self::Parent => Window::new(Score::NEG_INFINITY, -window.alpha),
            Self::Ancestors => window.flipped(),
        }
    }
}
