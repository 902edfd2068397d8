//! The choices that make one negamax into every algorithm and classroom convention.

use super::algorithms::{Algorithm, alpha_beta};
use crate::score::{Bounds, Score, Window};

/// When a remembered value may stand in for a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TableCutoffs {
    Off,
    /// At equal depth, which never changes the root's value.
    On,
    /// Also from a deeper search, as engines do.
    Deeper,
}

/// Late move reductions: moves after the first few are searched less deeply, unless they surprise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Reductions {
    pub full_moves: usize,
    pub plies: u32,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Rules {
    pub algorithm: Algorithm,
    pub deepening: bool,
    pub table_cutoffs: TableCutoffs,
    /// Bounds pass down from every ancestor, not only from the parent.
    pub deep_cutoffs: bool,
    pub quiescence: bool,
    /// A value equal to beta cuts.
    pub cut_ties: bool,
    /// A node's value is clamped to its window.
    pub fail_hard: bool,
    /// How far the first aspiration window reaches on each side.
    pub aspiration: Score,
    /// Stands in for the value of the iteration before the first.
    pub first_guess: Option<Score>,
    pub reductions: Option<Reductions>,
    /// Internal iterative deepening: a node with no hash move finds one by a shallower search.
    pub iid: bool,
    /// Enhanced transposition cutoffs: every child is looked up before any is searched.
    pub etc: bool,
    /// A game that can search the last plies faster itself may do so.
    pub hands_over_last_plies: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self::plain(alpha_beta::ALGORITHM)
    }
}

impl Rules {
    /// One fail-soft pass that cuts on ties and has no table.
    pub(crate) fn plain(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            deepening: false,
            table_cutoffs: TableCutoffs::Off,
            deep_cutoffs: true,
            quiescence: false,
            cut_ties: true,
            fail_hard: false,
            aspiration: 1.0,
            first_guess: None,
            reductions: None,
            iid: false,
            etc: false,
            hands_over_last_plies: true,
        }
    }

    #[inline(always)]
    pub(super) fn prunes(&self) -> bool {
        self.algorithm.prunes
    }

    #[inline(always)]
    pub(crate) fn cuts(&self, value: Score, beta: Score) -> bool {
        (value > beta || value == beta && self.cut_ties) && self.prunes()
    }

    #[inline(always)]
    pub(super) fn doubts_later_moves(&self) -> bool {
        self.algorithm.scouts || self.reductions.is_some()
    }

    /// Whether every move is searched to the full depth.
    #[inline(always)]
    pub(crate) fn is_exact(&self) -> bool {
        self.reductions.is_none_or(|reductions| reductions.plies == 0)
    }

    /// Whether a node is searched as the textbook's fail-soft loop searches it.
    #[inline(always)]
    pub(super) fn is_plain(&self) -> bool {
        self.cut_ties && !self.fail_hard && !self.algorithm.scouts && self.is_exact()
    }

    #[inline(always)]
    pub(super) fn bounds(&self) -> Bounds {
        match (self.prunes(), self.deep_cutoffs) {
            (false, _) => Bounds::None,
            (true, false) => Bounds::Parent,
            (true, true) => Bounds::Ancestors,
        }
    }

    /// The window that a child inherits.
    #[inline(always)]
    pub(super) fn hand_down(&self, window: Window) -> Window {
        self.bounds().hand_down(window)
    }
}
