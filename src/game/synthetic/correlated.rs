//! A model in which moves have identities and good moves recur, as they do in real games.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f64x8, u64x8};

use super::{Shape, drift, instructions};
use crate::game::{Game, Offers};
use crate::score::Score;
use crate::seed;

/// How much each of four seeded terms counts in a move's quality. Only their ratios matter.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Weights {
    /// The term for (side, move), which history learns.
    pub side: f64,
    /// The term for (parent node, move), which siblings share and killers learn.
    pub sibling: f64,
    /// The term for (previous move, move), which countermoves learn.
    pub reply: f64,
    /// The term for (node, move), which nothing can learn.
    pub chance: f64,
}

impl Default for Weights {
    fn default() -> Self {
        Self { side: 1.0, sibling: 1.0, reply: 1.0, chance: 1.0 }
    }
}

/// A uniform tree in which the best move keeps a node's value and each other loses its gap.
#[derive(Debug, Clone)]
pub struct CorrelatedTree {
    pub(super) shape: Shape,
    /// Scaled so that a move's quality has the same variance under any weights.
    weights: [f64; 4],
}

/// A position in a [`CorrelatedTree`].
#[derive(Debug, Clone, Copy)]
pub struct CorrelatedNode {
    tree_key: u64,
    parent_key: u64,
    key: u64,
    value: Score,
    drift: f64,
    last_move: u32,
    plies_left: u32,
}

impl CorrelatedNode {
    #[inline(always)]
    pub(super) fn shuffle_key(&self) -> u64 {
        seed::mix(self.key ^ 3)
    }
}

/// A move in a [`CorrelatedTree`].
#[derive(Debug, Clone, Copy)]
pub struct CorrelatedMove {
    pub(super) id: u32,
    pub(super) gap: f64,
}

impl CorrelatedMove {
    /// The move's identity, from 0 to one less than the branching factor.
    pub fn id(self) -> u32 {
        self.id
    }
}

/// Makes one unit of evaluation noise about as harmful as it is on independent trees.
const NOISE_SCALE: f64 = 0.5;

impl CorrelatedTree {
    /// The model for trees of this shape. At least one weight must be above zero.
    pub fn new(shape: Shape, weights: Weights) -> Self {
        let weights = [weights.side, weights.sibling, weights.reply, weights.chance];
        let length = weights.iter().map(|weight| weight * weight).sum::<f64>().sqrt();
        Self { shape, weights: weights.map(|weight| weight / length) }
    }

    /// The root of one trial's tree.
    pub fn root(&self, seed: u64, trial: u64) -> CorrelatedNode {
        let tree_key = seed::trial_key(seed, trial);
        let stream = |index| seed::derive(seed::mix(tree_key), index);
        CorrelatedNode {
            tree_key,
            parent_key: stream(0),
            key: stream(1),
            value: seed::unit(stream(2)) - 0.5,
            drift: drift(0.0, stream(1)),
            last_move: self.shape.branching,
            plies_left: self.shape.depth,
        }
    }

    /// The key of each term of a move's quality.
    #[inline(always)]
    fn term_keys(&self, node: &CorrelatedNode) -> [u64; 4] {
        let side = u64::from((self.shape.depth - node.plies_left) % 2);
        [
            seed::derive(node.tree_key, side),
            seed::mix(node.parent_key ^ 1),
            seed::derive(node.tree_key, 2 + 2 * u64::from(node.last_move) + side),
            seed::mix(node.key ^ 2),
        ]
    }

    /// Hands `keep` the qualities of the moves by their ids, eight at a time. Returns the best.
    #[inline(always)]
    pub(super) fn qualities<S: Simd>(
        &self,
        simd: S,
        node: &CorrelatedNode,
        mut keep: impl FnMut([f64; 8]),
    ) -> f64 {
        let (keys, zero) = (self.term_keys(node), f64x8::splat(simd, 0.0));
        let mut best = zero;
        for first in (0..u64::from(self.shape.branching)).step_by(8) {
            let ids = u64x8::from_fn(simd, |lane| lane as u64) + first;
            let mut qualities = zero;
            for (key, weight) in keys.into_iter().zip(self.weights) {
                qualities +=
                    seed::unit_each(seed::derive_each(u64x8::splat(simd, key), ids)) * weight;
            }
            best = best.max(ids.simd_lt(u64::from(self.shape.branching)).select(qualities, zero));
            keep(qualities.to_array());
        }
        best.reduce_max()
    }

    fn level(&self, value: Score) -> Score {
        if self.shape.values.is_some() { self.shape.level(squash(value)) } else { value }
    }
}

/// An odd, increasing map onto (-1/2, 1/2).
fn squash(value: Score) -> f64 {
    value / (1.0 + value.abs()) / 2.0
}

impl Game for CorrelatedTree {
    type Position = CorrelatedNode;
    type Move = CorrelatedMove;

    fn moves(&self, node: &CorrelatedNode, moves: &mut Vec<CorrelatedMove>) {
        let (start, branching) = (moves.len(), self.shape.branching);
        let mut ids = 0..branching;
        let mut keep = |qualities: [f64; 8]| {
            moves.extend(
                qualities.into_iter().zip(&mut ids).map(|(gap, id)| CorrelatedMove { id, gap }),
            );
        };
        let best = dispatch!(instructions::widest(), simd => self.qualities(simd, node, &mut keep));
        let listed = &mut moves[start..];
        listed.iter_mut().for_each(|listed| listed.gap = best - listed.gap);
        seed::shuffle(node.shuffle_key(), listed);
    }

    #[inline]
    fn play(&self, node: &CorrelatedNode, chosen: CorrelatedMove) -> CorrelatedNode {
        let key = seed::derive(node.key, chosen.id.into());
        CorrelatedNode {
            tree_key: node.tree_key,
            parent_key: node.key,
            key,
            value: chosen.gap - node.value,
            drift: drift(node.drift, key),
            last_move: chosen.id,
            plies_left: node.plies_left - 1,
        }
    }

    #[inline]
    fn outcome(&self, node: &CorrelatedNode) -> Option<Score> {
        (node.plies_left == 0).then(|| self.level(node.value))
    }

    fn evaluate(&self, node: &CorrelatedNode) -> Score {
        self.level(node.value + NOISE_SCALE * self.shape.error(node.drift, node.plies_left))
    }

    fn notation(&self, _: &CorrelatedNode, chosen: CorrelatedMove) -> String {
        chosen.id.to_string()
    }

    fn offers(&self) -> Offers {
        self.shape.offers()
    }

    #[inline(always)]
    fn move_id(&self, _: &CorrelatedNode, chosen: CorrelatedMove) -> u32 {
        chosen.id
    }

    fn key(&self, node: &CorrelatedNode) -> u64 {
        node.key
    }

    fn true_value(&self, node: &CorrelatedNode) -> Score {
        self.level(node.value)
    }

    fn true_rank(&self, _: &CorrelatedNode, chosen: CorrelatedMove) -> f64 {
        1.0 - chosen.gap
    }

    fn plies_left(&self, node: &CorrelatedNode) -> Option<u32> {
        Some(node.plies_left)
    }

    fn reward(&self, value: Score) -> f64 {
        0.5 + self.shape.values.map_or_else(|| squash(value), |levels| value / f64::from(levels))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_lanes_list_what_one_move_at_a_time_would(branching in 1..40u32, trial: u64, side in 0.0..3.0) {
            let tree = CorrelatedTree::new(Shape::new(branching, 3), Weights { side, ..Weights::default() });
            let (node, mut moves) = (tree.root(1, trial), Vec::new());
            let quality = |id: u32| -> f64 {
                let terms = tree.term_keys(&node).map(|key| seed::unit(seed::derive(key, id.into())));
                terms.into_iter().zip(tree.weights).map(|(term, weight)| term * weight).sum()
            };
            let best = (0..branching).map(quality).fold(0.0, f64::max);
            let mut plain: Vec<_> = (0..branching).map(|id| (id, best - quality(id))).collect();
            seed::shuffle(seed::mix(node.key ^ 3), &mut plain);
            tree.moves(&node, &mut moves);
            prop_assert_eq!(Vec::from_iter(moves.iter().map(|listed| (listed.id, listed.gap))), plain);
        }
    }
}
