//! The random numbers of an independent tree, which its plain path and its fast path share.

use std::hint::select_unpredictable;

use super::roots::Roots;

/// Separates the hash inputs of siblings. It is odd, so no two of them draw the same share.
pub(super) const SIBLING_STEP: u32 = 0x9e37_79b9;
/// The multipliers of Wellons's `lowbias32` hash, which fits 32-bit vector lanes.
pub(super) const SPREAD: [u32; 2] = [0x7feb_352d, 0x846c_a68b];

/// The uniform number in (0, 1) that a move's 32-bit hash stands for.
#[inline(always)]
pub(super) fn share(hash: i32) -> f64 {
    const HALF_RANGE: f64 = (1u64 << 31) as f64;
    (f64::from(hash) + (HALF_RANGE + 0.5)) * (0.5 / HALF_RANGE)
}

#[derive(Debug, Clone)]
pub(super) struct Draws {
    pub branching: u32,
    pub roots: Box<Roots>,
}

impl Draws {
    pub(super) fn new(branching: u32) -> Self {
        Self { branching, roots: Box::new(Roots::new(branching)) }
    }

    #[inline(always)]
    pub(super) fn best_index(&self, key: u64) -> u32 {
        (((key >> 32) * u64::from(self.branching)) >> 32) as u32
    }

    /// A move's merit as a share of the best move's, at the node with this `key`.
    #[inline(always)]
    pub(super) fn share_of_best(&self, key: u64, index: u32) -> f64 {
        let mut hash = (key as u32).wrapping_add(index.wrapping_mul(SIBLING_STEP));
        hash = (hash ^ hash >> 16).wrapping_mul(SPREAD[0]);
        hash = (hash ^ hash >> 15).wrapping_mul(SPREAD[1]);
        let ordinary = share((hash ^ hash >> 16) as i32);
        // Chosen as bits, since the compiler would branch on floats, and mispredict.
        let is_best = index == self.best_index(key);
        f64::from_bits(select_unpredictable(is_best, 1f64.to_bits(), ordinary.to_bits()))
    }
}
