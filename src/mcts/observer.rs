//! What a Monte Carlo search tells whoever watches it. The lab watches with `()`, which compiles to nothing.

use crate::game::Game;

/// A move as one selection saw it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Rival {
    pub visits: u32,
    /// An untried move has the reward that `first-play` lends it.
    pub mean: f64,
    pub prior: f64,
    pub score: f64,
}

pub(crate) trait Observer<G: Game> {
    /// On a node's `visits`-th visit, the move in place `chosen` had the highest score.
    fn select(&mut self, _visits: u64, _chosen: usize, _rivals: impl FnOnce() -> Vec<Rival>) {}

    /// On its `visits`-th visit, the node at `position` added a move to the tree.
    fn expand(&mut self, _visits: u64, _position: &G::Position, _opened: G::Move) {}

    /// A rollout played the move that has this place in the game's list.
    fn roll(&mut self, _place: usize) {}

    /// The playout has ended at `last`, with this reward for the side that moved into its node of the tree.
    fn simulate(&mut self, _last: &G::Position, _reward: f64) {}

    /// A node of the playout has its new visits and mean. The deepest is told first.
    fn back_up(&mut self, _visits: u32, _mean: f64) {}
}

impl<G: Game> Observer<G> for () {}
