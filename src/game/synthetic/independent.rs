//! The classical model: independent, continuous leaves, sampled exactly from the top.
//!
//! A node's value is the best of `b` independent moves, so if its quantile is `u`, the best move
//! has quantile `u^(1/b)` and the others are uniform below that.

use fearless_simd::dispatch;

use super::draws::Draws;
use super::lanes::children::Children;
use super::lanes::{self, Lanes};
use super::{Shape, drift, instructions};
use crate::counts::Counts;
use crate::game::{Game, LastPlies, Offers};
use crate::score::Score;
use crate::seed;

/// A uniform tree whose leaves are independent draws from (-1/2, 1/2).
#[derive(Debug, Clone)]
pub struct IndependentTree {
    pub(super) shape: Shape,
    draws: Draws,
    pub(crate) lanes: Lanes,
}

/// A position in an [`IndependentTree`].
#[derive(Debug, Clone, Copy)]
pub struct IndependentNode {
    key: u64,
    /// The quantile of the move that led here, for the side that played it.
    merit: f64,
    /// The quantile of the best move from here.
    best_merit: f64,
    drift: f64,
    plies_left: u32,
}

impl IndependentTree {
    /// The model for trees of this shape.
    pub fn new(shape: Shape) -> Self {
        Self { shape, draws: Draws::new(shape.branching), lanes: Lanes::Widest }
    }

    /// The root of one trial's tree.
    pub fn root(&self, seed: u64, trial: u64) -> IndependentNode {
        let key = seed::trial_key(seed, trial);
        self.node(key, seed::unit(seed::mix(key)), drift(0.0, key), self.shape.depth)
    }

    #[inline(always)]
    fn node(&self, key: u64, merit: f64, drift: f64, plies_left: u32) -> IndependentNode {
        let best_merit = if plies_left == 0 { 0.0 } else { self.draws.roots.of(1.0 - merit) };
        IndependentNode { key, merit, best_merit, drift, plies_left }
    }

    #[inline(always)]
    fn merit(&self, node: &IndependentNode, index: u32) -> f64 {
        node.best_merit * self.draws.share_of_best(node.key, index)
    }

    /// The best move, which is drawn and need not be looked for.
    #[inline(always)]
    pub(crate) fn best_move(&self, node: &IndependentNode) -> u32 {
        self.draws.best_index(node.key)
    }

    /// Fills the empty `scores` with what each move is worth by the static evaluation.
    #[inline]
    pub(crate) fn evaluate_moves(&self, node: &IndependentNode, scores: &mut Vec<Score>) {
        let IndependentNode { key, best_merit, drift, plies_left, .. } = *node;
        let (draws, shape) = (&self.draws, &self.shape);
        let children =
            Children { draws, shape, key, best_merit, drift, plies_left: plies_left - 1 };
        dispatch!(instructions::widest(), simd => children.evaluate(simd, scores));
        scores.truncate(shape.branching as usize);
    }

    /// The value of the leaf that best play reaches from a node entered with this `merit`.
    fn value(&self, merit: f64, plies_left: u32) -> Score {
        let last = (0..plies_left).fold(merit, |merit, _| self.draws.roots.of(1.0 - merit));
        self.shape.level(if plies_left.is_multiple_of(2) { 0.5 - last } else { last - 0.5 })
    }
}

impl Game for IndependentTree {
    type Position = IndependentNode;
    type Move = u32;

    #[inline]
    fn moves(&self, _: &IndependentNode, moves: &mut Vec<u32>) {
        moves.extend(0..self.shape.branching);
    }

    #[inline(always)]
    fn play(&self, node: &IndependentNode, index: u32) -> IndependentNode {
        let key = seed::derive(node.key, index.into());
        self.node(key, self.merit(node, index), drift(node.drift, key), node.plies_left - 1)
    }

    #[inline(always)]
    fn outcome(&self, node: &IndependentNode) -> Option<Score> {
        (node.plies_left == 0).then(|| self.shape.level(0.5 - node.merit))
    }

    /// The noise scales the quantile's odds, since values far above the leaves bunch together.
    fn evaluate(&self, node: &IndependentNode) -> Score {
        let odds = node.merit * libm::exp(-self.shape.error(node.drift, node.plies_left));
        self.value(odds / (odds + (1.0 - node.merit)), node.plies_left)
    }

    fn notation(&self, _: &IndependentNode, index: u32) -> String {
        index.to_string()
    }

    fn offers(&self) -> Offers {
        self.shape.offers()
    }

    #[inline(always)]
    fn move_id(&self, _: &IndependentNode, index: u32) -> u32 {
        index
    }

    fn key(&self, node: &IndependentNode) -> u64 {
        node.key
    }

    fn true_value(&self, node: &IndependentNode) -> Score {
        self.value(node.merit, node.plies_left)
    }

    fn true_rank(&self, node: &IndependentNode, index: u32) -> f64 {
        self.merit(node, index)
    }

    fn plies_left(&self, node: &IndependentNode) -> Option<u32> {
        Some(node.plies_left)
    }

    fn reward(&self, value: Score) -> f64 {
        0.5 + value / f64::from(self.shape.values.unwrap_or(1))
    }

    #[inline(always)]
    fn search_last_plies(
        &self,
        node: &IndependentNode,
        task: LastPlies,
        counts: &mut Counts,
    ) -> Option<Score> {
        if node.plies_left != task.depth {
            return None;
        }
        let (kind, top) = ((self.lanes, self.shape.values), (node.key, node.best_merit));
        lanes::search(&self.draws, kind, top, task, counts)
    }

    #[inline(always)]
    fn as_independent<'a>(
        &'a self,
        node: &'a IndependentNode,
    ) -> Option<(&'a Self, &'a IndependentNode)> {
        Some((self, node))
    }
}
