//! The fast path: the last two plies of an independent tree, with its leaves in vector lanes.
//!
//! It hashes and compares every leaf that it counts, and gives the plain path's value and
//! counters exactly. The instruction set is chosen at run time.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x8, u32x8};

use super::counts::slot;
use super::{Algorithm, Counts, NodeType, Observer, Rules, Search};
use crate::game::Game;
use crate::game::synthetic::{IndependentNode, IndependentTree, SIBLING_STEP, SPREAD, share};
use crate::meter::Stopped;
use crate::order::Orderer;
use crate::score::{Score, Window};

/// Which instructions the fast path may use. Only its tests choose the first two.
#[cfg_attr(not(test), expect(dead_code))]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lanes {
    /// None: the plain search does everything.
    Off,
    /// Those that every processor of the target has.
    Portable,
    /// The best that this processor has.
    Widest,
}

static WIDEST: LazyLock<Level> = LazyLock::new(Level::new);

impl<G: Game, O: Orderer<G>, W: Observer<G>> Search<'_, G, O, W> {
    /// Searches a node two plies above the leaves, if the fast path covers this search.
    #[inline(always)]
    pub(super) fn last_plies(
        &mut self,
        position: &G::Position,
        depth: u32,
        ply: usize,
        window: Window,
    ) -> Result<Option<Score>, Stopped> {
        let (true, 2, 1.., Some((tree, node)), Some(counts)) =
            (O::AS_LISTED, depth, ply, self.game.as_independent(position), self.observer.bulk())
        else {
            return Ok(None);
        };
        let rules = &self.rules;
        let plain = rules.cut_ties && !rules.fail_hard && rules.algorithm != Algorithm::Pvs;
        let continuous_leaves = node.plies_left == 2 && tree.shape.values.is_none();
        let level = match rules.lanes {
            _ if !plain || !continuous_leaves || self.table.is_some() => return Ok(None),
            Lanes::Off => return Ok(None),
            Lanes::Portable => Level::baseline(),
            Lanes::Widest => *WIDEST,
        };
        let before = counts.nodes;
        let batch = Batch { tree, node, rules, counts: &mut *counts, ply };
        let value = if rules.prunes() {
            dispatch!(level, simd => batch.alpha_beta(simd, window))
        } else {
            dispatch!(level, simd => batch.minimax(simd))
        };
        self.meter.spend(counts.nodes - before);
        self.meter.pace((counts.nodes - before) as usize)?;
        Ok(Some(value))
    }
}

const WIDTH: u32 = 8;

/// The hashes of the leaves in places `first..first + WIDTH`. The best leaf's stands highest.
#[inline(always)]
fn leaf_hashes<S: Simd>(simd: S, parent: &IndependentNode, first: u32) -> i32x8<S> {
    let steps = u32x8::from_fn(simd, |lane| (lane as u32).wrapping_mul(SIBLING_STEP));
    let mut hash = steps + (parent.key as u32).wrapping_add(first.wrapping_mul(SIBLING_STEP));
    hash = (hash ^ (hash >> 16)) * SPREAD[0];
    hash = (hash ^ (hash >> 15)) * SPREAD[1];
    (hash ^ (hash >> 16)).bitcast()
}

/// A hash below this cannot be a leaf worth `beta`. It errs low by more than rounding can.
#[inline(always)]
fn lowest_cutting_hash(parent: &IndependentNode, beta: Score) -> i32 {
    const RANGE: f64 = (1u64 << 32) as f64;
    ((beta + (0.5 - 1e-15)) * (RANGE / parent.best_merit) - (RANGE / 2.0 + 3.0)) as i32
}

struct Batch<'a> {
    tree: &'a IndependentTree,
    node: &'a IndependentNode,
    rules: &'a Rules,
    counts: &'a mut Counts,
    ply: usize,
}

impl Batch<'_> {
    /// The place and value of the first leaf that reaches `beta`, or else of the best leaf.
    #[inline(always)]
    fn deciding_leaf<S: Simd>(
        &self,
        simd: S,
        parent: &IndependentNode,
        beta: Score,
    ) -> (u32, Score) {
        let (branching, best) = (self.tree.shape.branching, self.tree.best_index(parent));
        let lowest = lowest_cutting_hash(parent, beta);
        let mut first = 0;
        loop {
            let mut passed = leaf_hashes(simd, parent, first).simd_ge(lowest).to_bitmask();
            passed |=
                leaf_hashes(simd, parent, first + WIDTH).simd_ge(lowest).to_bitmask() << WIDTH;
            // The best leaf cuts if any does, so the answer never lies beyond it.
            passed |= 1 << (best - first).min(2 * WIDTH);
            loop {
                let lane = passed.trailing_zeros();
                if lane >= 2 * WIDTH {
                    break;
                }
                let place = first + lane;
                let value = -(0.5 - self.tree.merit(parent, place));
                if (value >= beta) | (place == best) {
                    if value < beta {
                        self.hash_the_rest(simd, parent, first + 2 * WIDTH, lowest);
                    }
                    return (place, value);
                }
                passed &= passed - 1;
            }
            first += 2 * WIDTH;
            debug_assert!(first < branching);
        }
    }

    /// A node that does not cut counts all its leaves, so those past the best are compared too.
    #[inline(always)]
    fn hash_the_rest<S: Simd>(&self, simd: S, parent: &IndependentNode, from: u32, lowest: i32) {
        for first in (from..self.tree.shape.branching).step_by(WIDTH as usize) {
            std::hint::black_box(leaf_hashes(simd, parent, first).simd_ge(lowest).to_bitmask());
        }
    }

    #[inline(always)]
    fn alpha_beta<S: Simd>(self, simd: S, window: Window) -> Score {
        let branching = self.tree.shape.branching;
        let Window { mut alpha, beta } = window;
        let child_alpha = self.rules.hand_down(window).alpha;
        let (mut best, mut tried, mut leaves) = (Score::NEG_INFINITY, 0, 0);
        let (mut cut_children, mut all_children) = (0, 0);
        while tried < branching && alpha < beta {
            let child = self.tree.play(self.node, tried);
            let (place, value) = self.deciding_leaf(simd, &child, -alpha);
            let cut = value >= -alpha;
            leaves += std::hint::select_unpredictable(cut, place + 1, branching);
            self.counts.cutoffs_by_index[(place as usize).min(Counts::PLACES - 1)] +=
                u64::from(cut);
            cut_children += u64::from(cut);
            all_children += u64::from(value <= child_alpha);
            best = higher(best, -value);
            // Only a child that does not cut raises alpha, and its value is its best leaf's.
            // Taking that leaf directly lets the next child start before these lanes finish.
            alpha = higher(alpha, 0.5 - child.best_merit);
            tried += 1;
        }
        let cut = alpha >= beta;
        let children = u64::from(tried);
        let Self { counts, ply, .. } = self;
        counts.leaves += u64::from(leaves);
        counts.nodes += children + u64::from(leaves);
        counts.cutoffs_by_index[(tried as usize - 1).min(Counts::PLACES - 1)] += u64::from(cut);
        let cutoffs = cut_children + u64::from(cut);
        if cutoffs > 0 {
            *slot(&mut counts.cutoffs_by_term, 0) += cutoffs;
        }
        let below = slot(&mut counts.types_by_ply, ply + 1);
        below[NodeType::Pv as usize] += children - cut_children - all_children;
        below[NodeType::Cut as usize] += cut_children;
        below[NodeType::All as usize] += all_children;
        let uncut = if alpha > window.alpha { NodeType::Pv } else { NodeType::All };
        counts.types_by_ply[ply][if cut { NodeType::Cut } else { uncut } as usize] += 1;
        best
    }

    #[inline(always)]
    fn minimax<S: Simd>(self, simd: S) -> Score {
        let branching = self.tree.shape.branching;
        let lanes = u32x8::from_fn(simd, |lane| lane as u32);
        let mut best = Score::NEG_INFINITY;
        for index in 0..branching {
            let child = self.tree.play(self.node, index);
            let mut highest = i32x8::splat(simd, i32::MIN);
            let mut first = 0;
            while first < branching {
                let hashes = leaf_hashes(simd, &child, first);
                highest = lanes.simd_lt(branching - first).select(highest.max(hashes), highest);
                first += WIDTH;
            }
            let ordinary = child.best_merit * share(highest.reduce_max());
            best = higher(best, 0.5 - higher(ordinary, child.best_merit));
        }
        let (children, Self { counts, ply, .. }) = (u64::from(branching), self);
        counts.leaves += children * children;
        counts.nodes += children + children * children;
        slot(&mut counts.types_by_ply, ply + 1)[NodeType::Pv as usize] += children;
        counts.types_by_ply[ply][NodeType::Pv as usize] += 1;
        best
    }
}

/// `f64::max` without its care for NaN, which costs three instructions.
#[inline(always)]
fn higher(a: Score, b: Score) -> Score {
    if b > a { b } else { a }
}
