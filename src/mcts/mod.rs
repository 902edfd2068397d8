//! Monte Carlo tree search with progressive widening.
//!
//! Rewards run from 0 to 1. By default, a move is tried as soon as the [`Schedule`] opens it.
//! Otherwise the search follows the open move with the highest
//!
//! - UCT: `Q + c * sqrt(ln N / n)`, or
//! - PUCT: `Q + c * P * sqrt(N) / (1 + n)`,
//!
//! where `Q` is the move's mean reward, `n` its visits, `N` its parent's and `P` its prior.
//! The final move is the most visited; the higher mean breaks a tie.

mod lineup;
mod observer;
mod schedule;
mod tree;

pub(crate) use observer::{Observer, Rival};
pub use schedule::Schedule;
pub(crate) use tree::{BYTES_PER_VISIT, Tree};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Policy {
    Uct,
    /// Priors are a softmax of the moves' evaluations, each blurred by up to `noise` first.
    Puct {
        noise: f64,
        temperature: f64,
    },
}

/// What becomes of an open move that has not been visited.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum FirstPlay {
    /// It is tried at once.
    Open,
    /// It competes with the visited moves, with its parent's mean reward as its own.
    Parent,
    /// It competes with this reward as its own.
    Value(f64),
}

#[derive(Debug, Clone)]
pub(crate) struct Config {
    pub schedule: Schedule,
    pub visits: u64,
    pub policy: Policy,
    pub first_play: FirstPlay,
    pub exploration: f64,
    /// Value a new node by random play to the end, instead of by the evaluation.
    pub rollouts: bool,
}

impl Config {
    /// A move's own factor of the exploration term. UCT's formula has no value for an unvisited
    /// move, so that counts as visited once.
    fn curiosity(&self, prior: f32, visits: f64) -> f64 {
        match self.policy {
            Policy::Uct => 1.0 / visits.max(1.0).sqrt(),
            Policy::Puct { .. } => f64::from(prior) / (1.0 + visits),
        }
    }

    /// The parent's factor of the exploration term.
    fn urge(&self, visits: u64) -> f64 {
        self.exploration
            * match self.policy {
                Policy::Uct => libm::log(visits as f64).sqrt(),
                Policy::Puct { .. } => (visits as f64).sqrt(),
            }
    }
}
