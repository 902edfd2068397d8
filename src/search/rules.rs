//! The choices that make one negamax into every algorithm and classroom convention.

use super::Lanes;
use crate::score::{Score, Window};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Algorithm {
    Minimax,
    AlphaBeta,
    /// Principal variation search: later moves get a null window first.
    Pvs,
    /// Each iteration starts with a narrow window around the last value.
    Aspiration,
    /// Null-window passes that close in from the last value.
    Mtdf,
    /// Null-window passes that halve the range of whole-number values.
    Bisection,
}

/// When a remembered value may stand in for a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TableCutoffs {
    Off,
    /// At equal depth, which never changes the root's value.
    On,
    /// Also from a deeper search, as engines do.
    Deeper,
}

#[derive(Debug, Clone, Copy, PartialEq)]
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
    pub lanes: Lanes,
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
            lanes: Lanes::Widest,
        }
    }

    #[inline(always)]
    pub(super) fn prunes(&self) -> bool {
        self.algorithm != Algorithm::Minimax
    }

    #[inline(always)]
    pub(crate) fn cuts(&self, value: Score, beta: Score) -> bool {
        (value > beta || value == beta && self.cut_ties) && self.prunes()
    }

    /// The window that a child inherits.
    #[inline(always)]
    pub(super) fn hand_down(&self, window: Window) -> Window {
        match (self.prunes(), self.deep_cutoffs) {
            (true, true) => window.flipped(),
            (true, false) => Window::new(Score::NEG_INFINITY, -window.alpha),
            (false, _) => Window::FULL,
        }
    }
}
