//! How values and windows read at a node, in the terms that the conventions ask for.

use super::{Bound, Trace};
use crate::score::{Score, Window};
use crate::tree::{Kind, Number};

/// The signs that values are written with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notation {
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    Symbols,
    Ascii,
}

impl Trace {
    /// Whether a node's values are shown negated, as negamax sees them.
    pub(super) fn flips(&self, node: usize) -> bool {
        self.conventions.negamax && self.kinds[node] == Kind::Min
    }

    /// Whether a node is shown as seeking the highest value. In negamax all are.
    pub(super) fn maximises(&self, node: usize) -> bool {
        self.conventions.negamax || self.kinds[node] == Kind::Max
    }

    /// One of MAX's values, as it reads at `node`.
    pub(crate) fn number_at(&self, node: usize, value: Score) -> Number {
        if self.flips(node) { self.exact(value).negated() } else { self.exact(value) }
    }

    pub(crate) fn value_at(&self, node: usize, value: Score, notation: Notation) -> String {
        let number = self.number_at(node, value);
        match (number.is_infinite(), notation) {
            (true, Notation::Symbols) => number.text.replace("inf", "∞"),
            _ => number.text,
        }
    }

    pub(crate) fn ends_at(&self, node: usize, window: Window) -> [Score; 2] {
        if self.flips(node) { [window.beta, window.alpha] } else { [window.alpha, window.beta] }
    }

    /// Alpha and beta as they read at `node`.
    pub(crate) fn bounds_at(&self, node: usize, window: Window, notation: Notation) -> [String; 2] {
        self.ends_at(node, window).map(|end| self.value_at(node, end, notation))
    }

    /// A bound on MAX's value, as it reads at `viewer`.
    pub(super) fn bound_at(&self, viewer: usize, bound: Bound) -> Bound {
        match (bound, self.flips(viewer)) {
            (Bound::AtMost, true) => Bound::AtLeast,
            (Bound::AtLeast, true) => Bound::AtMost,
            (bound, _) => bound,
        }
    }
}
