//! How counting and tracing watch the search. An event that nobody handles costs nothing.

use crate::counts::{Counts, NodeType, slot};
use crate::game::Game;
use crate::order::{Node, Orderer};
use crate::score::{Score, Window};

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

/// What the table holds for one position.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(not(feature = "front"), expect(dead_code))]
pub(crate) struct Remembered {
    pub depth: u32,
    /// The position's value lies within these, for the side to move.
    pub bounds: Window,
    /// A [`Game::table_id`].
    pub best_move: Option<u32>,
}

/// Sees each step of a search. Values and windows are for the side to move at the node.
pub(crate) trait Observer<G: Game> {
    /// The counters to add to in bulk, if that is all that this observer needs of the last plies.
    #[inline(always)]
    fn bulk(&mut self) -> Option<&mut Counts> {
        None
    }

    /// An iteration of deepening begins. A search without deepening has one.
    fn iteration(&mut self) {}

    /// A search of the root begins.
    fn pass(&mut self) {}

    #[inline(always)]
    fn enter(&mut self, _position: &G::Position, _ply: usize, _depth: u32, _window: Window) {}

    /// The node just entered was evaluated, and the search returns from it.
    #[inline(always)]
    fn leaf(&mut self, _value: Score) {}

    /// The node just entered was settled by the table.
    fn table_cutoff(&mut self) {}

    /// That node was a leaf, whose value the table had kept.
    fn leaf_recalled(&mut self) {}

    /// The node just entered returns `value` unsearched, by the table or by the rules of its game.
    #[inline(always)]
    fn settled(&mut self, _value: Score) {}

    /// The table is about to be read for the current node, or has been written. `entry` looks it up.
    #[inline(always)]
    fn table_entry(&mut self, _is_written: bool, _entry: impl FnOnce() -> Option<Remembered>) {}

    /// The ordering has just learned from a cutoff at `node`.
    #[inline(always)]
    fn learned(&mut self, _node: &Node<G>, _orderer: &impl Orderer<G>) {}

    fn quiescence_node(&mut self) {}

    /// A child was made only to be looked up in the table.
    fn look_up_child(&mut self) {}

    #[inline(always)]
    fn try_move(&mut self, _node: &Node<G>, _chosen: G::Move, _term: usize) {}

    /// A child gave `value`, leaving its parent with `best` and `window`.
    #[inline(always)]
    fn back_up(&mut self, _value: Score, _best: Score, _window: Window) {}

    #[inline(always)]
    fn leave(&mut self, _node: &Node<G>, _ending: &Ending<G::Move>) {}
}

impl<G: Game> Observer<G> for Counts {
    #[inline(always)]
    fn bulk(&mut self) -> Option<&mut Counts> {
        Some(self)
    }

    fn iteration(&mut self) {
        (self.earlier_leaves, self.earlier_nodes) = (self.leaves, self.nodes);
    }

    fn pass(&mut self) {
        self.passes += 1;
    }

    #[inline(always)]
    fn enter(&mut self, _: &G::Position, _: usize, _: u32, _: Window) {
        self.nodes += 1;
    }

    #[inline(always)]
    fn leaf(&mut self, _: Score) {
        self.leaves += 1;
    }

    fn table_cutoff(&mut self) {
        self.table_hits += 1;
    }

    fn leaf_recalled(&mut self) {
        *self.recalled_leaves.get_or_insert(0) += 1;
    }

    fn quiescence_node(&mut self) {
        self.quiescence_nodes += 1;
    }

    fn look_up_child(&mut self) {
        self.ordering_nodes += 1;
    }

    #[inline(always)]
    fn leave(&mut self, node: &Node<G>, ending: &Ending<G::Move>) {
        let kind = ending.node_type as usize;
        slot(&mut self.types_by_ply, node.ply)[kind] += 1;
        if ending.node_type == NodeType::Cut {
            self.cutoffs_by_index[ending.cut_index.min(Self::PLACES - 1)] += 1;
            *slot(&mut self.cutoffs_by_term, ending.cut_term) += 1;
        }
        if node.table_move.is_some() {
            self.hash_moves[kind] += 1;
            let best = ending.best_move.map(|best| node.game.table_id(node.position, best));
            if let Some(kept) = self.hash_moves_kept.get_mut(kind) {
                *kept += u64::from(best == node.table_move);
            }
        }
    }
}
