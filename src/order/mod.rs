//! Which move to try next, and what to learn from a cutoff.
//!
//! An [`Ordering`] is what the user writes, such as `hash+killer+history`. To add a term of your
//! own, implement [`Heuristic`] and register it with
//! [`Extensions`](crate::experiment::Extensions).

mod learned;
mod needs;
mod picker;
mod places;
mod ranks;
mod scored;
mod scorer;
mod spec;
mod staged;
mod term;

pub(crate) use learned::{Bonus, Learning};
pub(crate) use picker::Picker;
pub(crate) use scored::Scored;
pub(crate) use scorer::{OrderingSupport, Probe, ProbeKind};
pub use spec::Ordering;
pub(crate) use staged::Staged;
pub(crate) use term::Term;

use crate::game::{Game, depth_below};
use crate::meter::Stopped;

/// The node whose moves are being ordered.
#[non_exhaustive]
pub struct Node<'a, G: Game> {
    /// The rules.
    pub game: &'a G,
    /// The position at the node.
    pub position: &'a G::Position,
    /// Plies from the root.
    pub ply: usize,
    /// Plies to the horizon. Zero in quiescence search, where only noisy moves are listed.
    pub depth: u32,
    /// The [`Game::table_id`] of the best move that the table remembers.
    pub table_move: Option<u32>,
}

impl<G: Game> Node<'_, G> {
    /// The depth of its children.
    #[inline(always)]
    pub(crate) fn depth_below(&self) -> u32 {
        depth_below(self.game, self.position, self.depth)
    }

    #[inline]
    fn list(&self, moves: &mut Vec<G::Move>) {
        if self.depth == 0 {
            self.game.noisy_moves(self.position, moves);
        } else {
            self.game.moves(self.position, moves);
        }
    }
}

/// A term of an ordering, written by a user of the library. Each search gets a fresh one.
pub trait Heuristic<G: Game> {
    /// Higher scores are tried first. Zero is no opinion, and later terms break ties.
    fn score(&mut self, node: &Node<G>, candidate: G::Move) -> f64;

    /// Told that `cutter` caused a cutoff at `node`.
    fn learn(&mut self, _node: &Node<G>, _cutter: G::Move) {}
}

/// The work that ordering took, kept apart from the search's own.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Cost {
    pub evaluations: u64,
    pub nodes: u64,
}

/// The search's view of an ordering: it only ever asks for the next move.
pub(crate) trait Orderer<G: Game> {
    /// Moves come exactly as the game lists them.
    const AS_LISTED: bool = false;

    /// Lists a node's moves, and returns how many there are.
    fn open(&mut self, node: &Node<G>) -> usize;

    /// The move to try in place `index`. Places are asked for in order, from 0.
    fn pick(&mut self, node: &Node<G>, index: usize) -> Result<G::Move, Stopped>;

    /// Which term placed the move last picked at `ply`. One past the last is the listed order.
    fn credit(&self, _ply: usize) -> usize {
        0
    }

    /// Told that the move in place `index` caused a cutoff.
    fn learn(&mut self, _node: &Node<G>, _index: usize) {}

    /// The ids of the killers at `ply`, newest first. Only the `Picker` says.
    #[cfg(feature = "front")]
    fn killers(&self, _ply: usize) -> Option<Vec<u32>> {
        None
    }

    /// The history count of a move at `ply`. Only the `Picker` says.
    #[cfg(feature = "front")]
    fn history(&self, _ply: usize, _move_id: u32) -> Option<i32> {
        None
    }

    fn cost(&self) -> Cost {
        Cost::default()
    }
}

/// The game's own order, at no cost.
pub(crate) struct Listed<G: Game> {
    by_ply: Vec<Vec<G::Move>>,
}

impl<G: Game> Listed<G> {
    pub(crate) fn new() -> Self {
        Self { by_ply: Vec::new() }
    }
}

impl<G: Game> Orderer<G> for Listed<G> {
    const AS_LISTED: bool = true;

    #[inline(always)]
    fn open(&mut self, node: &Node<G>) -> usize {
        if self.by_ply.len() <= node.ply {
            self.by_ply.resize_with(node.ply + 1, Vec::new);
        }
        let moves = &mut self.by_ply[node.ply];
        moves.clear();
        node.list(moves);
        moves.len()
    }

    #[inline(always)]
    fn pick(&mut self, node: &Node<G>, index: usize) -> Result<G::Move, Stopped> {
        Ok(self.by_ply[node.ply][index])
    }
}
