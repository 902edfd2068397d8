//! A model in which moves have identities and good moves recur, as they do in real games.

use super::{Shape, drift};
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
    shape: Shape,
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

/// A move in a [`CorrelatedTree`].
#[derive(Debug, Clone, Copy)]
pub struct CorrelatedMove {
    id: u32,
    gap: f64,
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
        let side = u64::from((self.shape.depth - node.plies_left) % 2);
        let keys = [
            seed::derive(node.tree_key, side),
            seed::mix(node.parent_key ^ 1),
            seed::derive(node.tree_key, 2 + 2 * u64::from(node.last_move) + side),
            seed::mix(node.key ^ 2),
        ];
        let quality = |id: u32| -> f64 {
            let terms = keys.iter().map(|&key| seed::unit(seed::derive(key, id.into())));
            terms.zip(self.weights).map(|(term, weight)| term * weight).sum()
        };
        let start = moves.len();
        moves.extend((0..self.shape.branching).map(|id| CorrelatedMove { id, gap: quality(id) }));
        let listed = &mut moves[start..];
        let best = listed.iter().map(|listed| listed.gap).fold(0.0, f64::max);
        listed.iter_mut().for_each(|listed| listed.gap = best - listed.gap);
        seed::shuffle(seed::mix(node.key ^ 3), listed);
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
