//! What a recording of Monte Carlo search holds beyond that of any search.

use crate::mcts::{Config, Rival};

/// A step of a playout. Every reward is for the side that moved into the node.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Phase {
    /// On the node's `visits`-th visit, the rival in place `chosen` scored highest.
    Select { visits: u64, chosen: usize, rivals: Vec<Rival> },
    /// The node joined the tree on its parent's `visits`-th visit.
    Expand { visits: u64 },
    /// The step's value is the reward. The `rollout` gives each move by its place in the game's list.
    Simulate { rollout: Vec<usize>, is_decided: bool },
    /// The nodes from this one up, without the root.
    BackUp(Vec<Credit>),
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Tally {
    pub visits: u32,
    pub mean: f64,
}

/// What one playout did to one node.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Credit {
    pub node: usize,
    pub reward: f64,
    pub before: Tally,
    pub after: Tally,
}

pub(crate) struct Playouts {
    pub config: Config,
    /// The number of steps that have been taken at the end of each playout.
    pub ends: Vec<usize>,
    /// For each node that has children, the places of all its moves in the order of their opening.
    pub lineups: Vec<Vec<usize>>,
    /// In the order of the root's lineup. There are none if finding them would take too long.
    pub true_rewards: Vec<f64>,
    /// The nodes that the lab counts: one for each move that is played or rated.
    pub nodes: u64,
}
