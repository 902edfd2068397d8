//! Pearl's model: every leaf is won or lost, independently. It is sampled exactly from the top.
//!
//! A lost node has only losing moves. A won node's first winning move has a geometric place, and
//! each move after it wins by its own chance.

use super::{Shape, drift};
use crate::game::{Game, Offers};
use crate::score::{Score, Window};
use crate::seed;

const WIN: Score = 1.0;

#[derive(Debug, Clone)]
pub(crate) struct WinLossTree {
    shape: Shape,
    /// The chance that the side to move wins, by the plies that are left.
    chances: Vec<f64>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct WinLossNode {
    key: u64,
    is_won: bool,
    /// At a won node, the place of the first move that wins.
    first_winner: u32,
    drift: f64,
    plies_left: u32,
}

impl WinLossTree {
    /// The side to move at a leaf wins it with `leaf_chance`.
    pub(crate) fn new(shape: Shape, leaf_chance: f64) -> Self {
        let mut chances = vec![leaf_chance];
        for below in 0..shape.depth as usize {
            chances.push(1.0 - libm::pow(chances[below], shape.branching.into()));
        }
        Self { shape, chances }
    }

    pub(crate) fn root(&self, seed: u64, trial: u64) -> WinLossNode {
        let key = seed::trial_key(seed, trial);
        let is_won = seed::unit(seed::mix(key)) < self.chances[self.shape.depth as usize];
        self.node(key, is_won, drift(0.0, key), self.shape.depth)
    }

    /// How many nodes at `ply` a search enters on average, if it stops at each first winning move.
    pub(crate) fn mean_entered(&self, ply: u32) -> f64 {
        let moves_tried = |plies_left: u32| {
            let (own, below) = self.chances_at(plies_left);
            if below < 1.0 { own / (1.0 - below) } else { self.shape.branching.into() }
        };
        (0..ply).map(|above| moves_tried(self.shape.depth - above)).product()
    }

    /// The chance that the mover wins at an inner node, and that the mover wins at a child of it.
    fn chances_at(&self, plies_left: u32) -> (f64, f64) {
        (self.chances[plies_left as usize], self.chances[plies_left as usize - 1])
    }

    fn node(&self, key: u64, is_won: bool, drift: f64, plies_left: u32) -> WinLossNode {
        let mut first_winner = 0;
        if is_won && plies_left > 0 {
            let (own, below) = self.chances_at(plies_left);
            let draw = seed::unit(seed::mix(key ^ 1));
            let place = libm::log(1.0 - draw * own) / libm::log(below);
            first_winner = (place as u32).min(self.shape.branching - 1);
        }
        WinLossNode { key, is_won, first_winner, drift, plies_left }
    }
}

impl Game for WinLossTree {
    type Position = WinLossNode;
    type Move = u32;

    fn moves(&self, _: &WinLossNode, moves: &mut Vec<u32>) {
        moves.extend(0..self.shape.branching);
    }

    fn play(&self, node: &WinLossNode, index: u32) -> WinLossNode {
        let key = seed::derive(node.key, index.into());
        let (_, below) = self.chances_at(node.plies_left);
        let wins_by_chance = index > node.first_winner && seed::unit(seed::mix(key)) >= below;
        let move_wins = node.is_won && (index == node.first_winner || wins_by_chance);
        self.node(key, !move_wins, drift(node.drift, key), node.plies_left - 1)
    }

    fn outcome(&self, node: &WinLossNode) -> Option<Score> {
        (node.plies_left == 0).then(|| self.true_value(node))
    }

    /// A guess always lies strictly between a loss and a win.
    fn evaluate(&self, node: &WinLossNode) -> Score {
        const NOISE_SCALE: f64 = 2.0;
        let guess =
            self.true_value(node) + NOISE_SCALE * self.shape.error(node.drift, node.plies_left);
        guess / (1.0 + guess.abs())
    }

    fn notation(&self, _: &WinLossNode, index: u32) -> String {
        index.to_string()
    }

    fn offers(&self) -> Offers {
        self.shape.offers()
    }

    fn move_id(&self, _: &WinLossNode, index: u32) -> u32 {
        index
    }

    fn key(&self, node: &WinLossNode) -> u64 {
        node.key
    }

    fn true_value(&self, node: &WinLossNode) -> Score {
        if node.is_won { WIN } else { -WIN }
    }

    fn root_window(&self) -> Window {
        Window::new(-WIN, WIN)
    }

    fn plies_left(&self, node: &WinLossNode) -> Option<u32> {
        Some(node.plies_left)
    }
}
