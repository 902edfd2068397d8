//! The last two or three plies of a wide tree, with siblings in the lanes.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, i32x8, mask32x8, mask64x8, u32x8};

use super::vectors::{WIDTH, hashed, levelled, move_hashes, shares};
use crate::counts::{Counts, NodeType, slot};
use crate::game::synthetic::draws::{Draws, SIBLING_STEP, share};
use crate::score::{Bounds, Score, Window};
use crate::seed;

/// In each lane, a hash below which no leaf is worth `betas`. It errs low by more than rounding can.
#[inline(always)]
fn lowest_cutting_hashes<S: Simd>(simd: S, best_merits: f64x8<S>, betas: f64x8<S>) -> i32x8<S> {
    const RANGE: f64 = (1u64 << 32) as f64;
    /// Adding this leaves a float's whole part in its low bits.
    const ROUNDER: f64 = (3u64 << 51) as f64;
    let lowest = (betas + (0.5 - 1e-15)) * RANGE / best_merits - (RANGE / 2.0 + 3.0);
    let bits = (lowest.max(-RANGE / 2.0).min(RANGE / 2.0 - 1.0) + ROUNDER).to_array();
    i32x8::load_array(simd, bits.map(|float| float.to_bits() as i32))
}

/// The node at the top of a batch.
#[derive(Clone, Copy)]
pub(super) struct Top {
    pub key: u64,
    pub best_merit: f64,
    pub ply: usize,
}

/// A run of a node's children. Lanes past the last child hold harmless numbers.
struct Siblings<S: Simd> {
    whole_keys: [u64; WIDTH],
    keys: u32x8<S>,
    best_places: u32x8<S>,
    best_merits: f64x8<S>,
}

pub(super) struct Batch<'a> {
    pub draws: &'a Draws,
    pub levels: Option<u32>,
    pub bounds: Bounds,
    pub counts: &'a mut Counts,
}

impl Batch<'_> {
    /// What `play` gives for the children from `first` on.
    #[inline(always)]
    fn siblings<S: Simd>(&self, simd: S, node: Top, first: u32) -> Siblings<S> {
        let draws = self.draws;
        let places = u32x8::from_fn(simd, |lane| lane as u32) + first;
        let hashes = move_hashes(u32x8::splat(simd, node.key as u32), places);
        let merits =
            shares(simd, hashes, places.simd_eq(draws.best_index(node.key))) * node.best_merit;
        let (mut whole_keys, mut keys, mut best_places) = ([0; WIDTH], [0; WIDTH], [0; WIDTH]);
        for lane in 0..WIDTH {
            let key = seed::derive(node.key, u64::from(first) + lane as u64);
            (whole_keys[lane], keys[lane], best_places[lane]) =
                (key, key as u32, draws.best_index(key));
        }
        let best_merits = draws.roots.of_each(simd, f64x8::splat(simd, 1.0) - merits);
        Siblings {
            whole_keys,
            keys: u32x8::load_array(simd, keys),
            best_places: u32x8::load_array(simd, best_places),
            best_merits,
        }
    }

    /// For each sibling, the place and value of its first leaf that reaches its beta, or else
    /// of its best leaf.
    #[inline(always)]
    fn deciding_leaves<S: Simd>(
        &self,
        simd: S,
        siblings: &Siblings<S>,
        betas: f64x8<S>,
    ) -> (u32x8<S>, f64x8<S>) {
        let branching = self.draws.branching;
        // A leaf reaches a level from half a level below it.
        let least = match self.levels {
            Some(levels) => (betas - 0.5) * (1.0 / f64::from(levels)),
            None => betas,
        };
        let lowest = lowest_cutting_hashes(simd, siblings.best_merits, least);
        let mut from = u32x8::splat(simd, 0);
        loop {
            // The best leaf cuts if any does, so the answer never lies beyond it.
            let (mut places, mut place, mut inputs) =
                (siblings.best_places, u32x8::splat(simd, 0), siblings.keys);
            for _ in 0..branching {
                let passes = hashed(inputs).simd_ge(lowest)
                    & place.cast_signed().simd_ge(from.cast_signed());
                places = places.min(passes.select(place, places));
                (place, inputs) = (place + 1, inputs + SIBLING_STEP);
            }
            let is_best = places.simd_eq(siblings.best_places);
            let merits =
                shares(simd, move_hashes(siblings.keys, places), is_best) * siblings.best_merits;
            let values = levelled(merits - 0.5, self.levels);
            // Now and then a hash passes the cautious test and its leaf falls just short.
            let short = values.simd_lt(betas).to_bitmask() & !is_best.to_bitmask();
            if short == 0 {
                return (places, values);
            }
            from = mask32x8::from_bitmask(simd, short).select(places + 1, from);
        }
    }

    /// Counts a node that `tried` so many children, the best of which gave `best`.
    #[inline(always)]
    fn close(&mut self, node: Top, tried: u32, best: Score, window: Window) {
        let cut = best >= window.beta;
        self.counts.nodes += u64::from(tried);
        self.counts.cutoffs_by_index[(tried as usize - 1).min(Counts::PLACES - 1)] +=
            u64::from(cut);
        self.credit(cut.into());
        let uncut = select_unpredictable(best > window.alpha, NodeType::Pv, NodeType::All);
        self.counts.types_by_ply[node.ply]
            [select_unpredictable(cut, NodeType::Cut, uncut) as usize] += 1;
    }

    #[inline(always)]
    fn credit(&mut self, cutoffs: u32) {
        if !self.counts.cutoffs_by_term.is_empty() || cutoffs > 0 {
            *slot(&mut self.counts.cutoffs_by_term, 0) += u64::from(cutoffs);
        }
    }

    #[inline(always)]
    pub(super) fn three_plies<S: Simd>(&mut self, simd: S, node: Top, window: Window) -> Score {
        let (branching, mut best, mut tried) = (self.draws.branching, Score::NEG_INFINITY, 0);
        let mut children = self.siblings(simd, node, 0);
        loop {
            let lane = tried as usize % WIDTH;
            let child = Top {
                key: children.whole_keys[lane],
                best_merit: children.best_merits[lane],
                ply: node.ply + 1,
            };
            let inherited =
                self.bounds.hand_down(Window::new(higher(window.alpha, best), window.beta));
            best = higher(best, -self.two_plies(simd, child, inherited));
            tried += 1;
            if tried == branching || best >= window.beta {
                self.close(node, tried, best, window);
                return best;
            } else if lane + 1 == WIDTH {
                children = self.siblings(simd, node, tried);
            }
        }
    }

    #[inline(always)]
    pub(super) fn two_plies<S: Simd>(&mut self, simd: S, node: Top, window: Window) -> Score {
        let (tried, best) = if self.bounds != Bounds::None {
            self.alpha_beta(simd, node, window)
        } else {
            self.minimax(simd, node)
        };
        self.close(node, tried, best, window);
        best
    }

    /// Searches the children of a node two plies up. Returns how many it tried, and its value.
    #[inline(always)]
    fn alpha_beta<S: Simd>(&mut self, simd: S, node: Top, window: Window) -> (u32, Score) {
        let branching = self.draws.branching;
        let Window { mut alpha, beta } = window;
        let child_alpha = self.bounds.hand_down(window).alpha;
        let (mut best, mut tried) = (Score::NEG_INFINITY, 0);
        while tried < branching && alpha < beta {
            let siblings = self.siblings(simd, node, tried);
            // Only a child that does not cut raises alpha, and its value is then its best leaf's.
            // So every child's window is known before any is searched.
            let mut alphas =
                levelled(f64x8::splat(simd, 0.5) - siblings.best_merits, self.levels).max(alpha);
            alphas = alphas.max(alphas.shift_elements_right::<1>(alpha));
            alphas = alphas.max(alphas.shift_elements_right::<2>(alpha));
            alphas = alphas.max(alphas.shift_elements_right::<4>(alpha));
            let betas = -alphas.shift_elements_right::<1>(alpha);
            let reached = betas.simd_gt(-beta).to_bitmask().count_ones().min(branching - tried);
            let searched = (1 << reached) - 1;
            let (places, values) = self.deciding_leaves(simd, &siblings, betas);
            let cut = values.simd_ge(betas).to_bitmask() & searched;
            for (lane, place) in
                places.min(Counts::PLACES as u32 - 1).to_array().into_iter().enumerate()
            {
                self.counts.cutoffs_by_index[place as usize] += cut >> lane & 1;
            }
            let up_to_cuts =
                mask32x8::from_bitmask(simd, cut).select(places + 1, u32x8::splat(simd, 0));
            let (cuts, alls) = (
                cut.count_ones(),
                (values.simd_le(child_alpha).to_bitmask() & searched).count_ones(),
            );
            self.count_children(
                node,
                up_to_cuts.reduce_sum() + (reached - cuts) * branching,
                [reached - cuts - alls, cuts, alls],
            );
            self.credit(cuts);
            let unsearched = f64x8::splat(simd, Score::INFINITY);
            best = higher(
                best,
                -mask64x8::from_bitmask(simd, searched).select(values, unsearched).reduce_min(),
            );
            (alpha, tried) = (alphas[WIDTH - 1], tried + reached);
        }
        (tried, best)
    }

    #[inline(always)]
    fn minimax<S: Simd>(&mut self, simd: S, node: Top) -> (u32, Score) {
        let branching = self.draws.branching;
        let mut best = Score::NEG_INFINITY;
        for first in (0..branching).step_by(WIDTH) {
            let Siblings { keys: mut inputs, best_merits, .. } = self.siblings(simd, node, first);
            let mut highest = i32x8::splat(simd, i32::MIN);
            for _ in 0..branching {
                (highest, inputs) = (highest.max(hashed(inputs)), inputs + SIBLING_STEP);
            }
            let ordinary = f64x8::load_array(simd, highest.to_array().map(share)) * best_merits;
            let values = levelled(ordinary.max(best_merits) - 0.5, self.levels).to_array();
            best = values
                .into_iter()
                .take((branching - first) as usize)
                .fold(best, |best, value| higher(best, -value));
        }
        self.count_children(node, branching * branching, [branching, 0, 0]);
        (branching, best)
    }

    /// Counts the `leaves` below some children of `node`, and the children by their `types`.
    #[inline(always)]
    fn count_children(&mut self, node: Top, leaves: u32, types: [u32; 3]) {
        self.counts.leaves += u64::from(leaves);
        self.counts.nodes += u64::from(leaves);
        for (total, more) in self.counts.types_by_ply[node.ply + 1].iter_mut().zip(types) {
            *total += u64::from(more);
        }
    }
}

/// `f64::max` without its care for NaN, which costs three instructions.
#[inline(always)]
fn higher(a: Score, b: Score) -> Score {
    if b > a { b } else { a }
}
