//! Implicit uniform trees. A node is a key and a number, and its true value is handed down.
//!
//! The numbers that these generators draw are part of the stored-file promise.

mod correlated;
mod draws;
mod independent;
pub(crate) mod lanes;
mod roots;
pub(crate) mod unpicked;
mod win_loss;

pub use correlated::{CorrelatedMove, CorrelatedNode, CorrelatedTree, Weights};
pub use independent::{IndependentNode, IndependentTree};
pub(crate) use win_loss::{WinLossNode, WinLossTree};

use super::{Offers, instructions};
use crate::score::Score;
use crate::seed;

/// What every model of trees is built from.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Shape {
    /// Moves in every position.
    pub branching: u32,
    /// Plies from the root to the leaves.
    pub depth: u32,
    /// The number of distinct leaf values, or `None` for continuous leaves.
    pub values: Option<u32>,
    /// The size of the static evaluation's error at the root.
    pub eval_noise: f64,
}

impl Shape {
    /// The noise under which most hash moves survive an iteration and some do not.
    pub const DEFAULT_NOISE: f64 = 1.0;

    /// A tree with continuous leaves and the default noise.
    pub fn new(branching: u32, depth: u32) -> Self {
        Self { branching, depth, values: None, eval_noise: Self::DEFAULT_NOISE }
    }

    /// Maps a value in (-1/2, 1/2) onto the levels, one apart. The map is odd, so both sides
    /// see the same ties.
    #[inline(always)]
    pub(crate) fn level(&self, value: Score) -> Score {
        let Some(levels) = self.values else { return value };
        let (scaled, top) = (value.abs() * f64::from(levels), f64::from(levels - 1) / 2.0);
        let level = if levels % 2 == 1 { (scaled + 0.5).floor() } else { scaled.floor() + 0.5 };
        level.min(top).copysign(value)
    }

    /// The evaluation's error at a node that has this `drift`. It is zero at the leaves.
    pub(crate) fn error(&self, drift: f64, plies_left: u32) -> f64 {
        drift * self.eval_noise * (f64::from(plies_left) / f64::from(self.depth)).sqrt()
    }

    pub(crate) fn offers(&self) -> Offers {
        let move_ids = self.branching;
        Offers { move_ids, keys: true, true_values: true, shuffled: true, ..Offers::default() }
    }
}

/// A child's share of evaluation error: half its parent's, seen from the other side, plus its own.
#[inline(always)]
pub(crate) fn drift(parent: f64, key: u64) -> f64 {
    const OWN_SALT: u64 = 0xd6e8_feb8_6659_fd93;
    2.0 * seed::unit(key.wrapping_mul(OWN_SALT)) - 1.0 - parent / 2.0
}
