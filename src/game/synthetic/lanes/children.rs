//! The static evaluations of all of a node's children, with the children in the lanes.

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, u32x8};

use super::vectors::{WIDTH, levelled, move_hashes, shares};
use crate::game::synthetic::draws::Draws;
use crate::game::synthetic::{Shape, drift};
use crate::seed;

pub(in crate::game::synthetic) struct Children<'a> {
    pub draws: &'a Draws,
    pub shape: &'a Shape,
    /// Those of their parent.
    pub key: u64,
    pub best_merit: f64,
    pub drift: f64,
    /// Their own.
    pub plies_left: u32,
}

impl Children<'_> {
    /// Appends each child's evaluation as its parent sees it, and then some spare lanes.
    #[inline(always)]
    pub(in crate::game::synthetic) fn evaluate<S: Simd>(&self, simd: S, scores: &mut Vec<f64>) {
        let (draws, one) = (self.draws, f64x8::splat(simd, 1.0));
        for first in (0..draws.branching).step_by(WIDTH) {
            let places = u32x8::from_fn(simd, |lane| lane as u32) + first;
            let hashes = move_hashes(u32x8::splat(simd, self.key as u32), places);
            let is_best = places.simd_eq(draws.best_index(self.key));
            let mut merits = shares(simd, hashes, is_best) * self.best_merit;
            if self.plies_left > 0 {
                let odds = merits * f64x8::load_array(simd, self.noise(first));
                merits = odds / (odds + (one - merits));
            }
            for _ in 0..self.plies_left {
                merits = draws.roots.of_each(simd, one - merits);
            }
            let values =
                if self.plies_left.is_multiple_of(2) { merits - 0.5 } else { -(merits - 0.5) };
            scores.extend(levelled(values, self.shape.values).to_array());
        }
    }

    /// What the noise multiplies the odds by, for the children from `first` on.
    #[inline(always)]
    fn noise(&self, first: u32) -> [f64; WIDTH] {
        let mut factors = [1.0; WIDTH];
        for (place, factor) in (first..self.draws.branching).zip(&mut factors) {
            let own_drift = drift(self.drift, seed::derive(self.key, place.into()));
            *factor = libm::exp(-self.shape.error(own_drift, self.plies_left));
        }
        factors
    }
}
