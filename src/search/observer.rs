//! How counting and tracing watch the search. An event that nobody handles costs nothing.

use crate::game::Game;
use crate::order::Node;
use crate::score::{Score, Window};

/// Knuth and Moore's kinds of node, as they turned out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NodeType {
    /// The value fell inside the window, so it is exact.
    Pv,
    /// A move failed high, so the value is a lower bound.
    Cut,
    /// No move beat alpha, so the value is an upper bound.
    All,
}

/// How the loop over a node's moves ended.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Ending<M> {
    pub value: Score,
    pub best_move: Option<M>,
    pub node_type: NodeType,
    /// At a cut node, the place of the cutting move in the order tried.
    pub cut_index: usize,
    /// At a cut node, the term that placed the cutting move.
    pub cut_term: usize,
}

impl<M> Ending<M> {
    #[inline(always)]
    pub(super) fn new(prunes: bool) -> Self {
        let node_type = if prunes { NodeType::All } else { NodeType::Pv };
        Self { value: Score::NEG_INFINITY, best_move: None, node_type, cut_index: 0, cut_term: 0 }
    }

    #[inline(always)]
    pub(super) fn cut(self, cut_index: usize, cut_term: usize) -> Self {
        Self { node_type: NodeType::Cut, cut_index, cut_term, ..self }
    }
}

/// Sees each step of a search. Values and windows are for the side to move at the node.
pub(crate) trait Observer<G: Game> {
    /// The counters to add to in bulk, if that is all that this observer needs of the last plies.
    #[inline(always)]
    fn bulk(&mut self) -> Option<&mut super::Counts> {
        None
    }

    /// An iteration of deepening begins. A search without deepening has one.
    fn iteration(&mut self) {}

    /// A search of the root begins.
    fn pass(&mut self) {}

    #[inline(always)]
    fn enter(&mut self, _position: &G::Position, _ply: usize, _window: Window) {}

    /// The node just entered was evaluated, and the search returns from it.
    #[inline(always)]
    fn leaf(&mut self, _value: Score) {}

    /// The node just entered was settled by the table.
    fn table_cutoff(&mut self) {}

    fn quiescence_node(&mut self) {}

    #[inline(always)]
    fn try_move(&mut self, _node: &Node<G>, _chosen: G::Move, _term: usize) {}

    /// A child gave `value`, leaving its parent with `best` and `window`.
    #[inline(always)]
    fn back_up(&mut self, _value: Score, _best: Score, _window: Window) {}

    #[inline(always)]
    fn leave(&mut self, _node: &Node<G>, _ending: &Ending<G::Move>) {}
}
