//! What a search counts.

use serde::{Deserialize, Serialize};

use super::{Ending, NodeType, Observer};
use crate::game::Game;
use crate::order::Node;
use crate::score::{Score, Window};

/// The counters of one search, or their sums over trials.
///
/// Re-searches and earlier iterations are included. Ordering and quiescence are counted apart.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Counts {
    /// Evaluations at the horizon or at the game's end.
    pub leaves: u64,
    /// Entries into the search, the root and the leaves included.
    pub nodes: u64,
    /// Cutoffs by the place of the cutting move. The last entry takes all later places too.
    pub cutoffs_by_index: [u64; Self::PLACES],
    /// PV, cut and all nodes at each ply.
    pub types_by_ply: Vec<[u64; 3]>,
    /// Cutoffs by the stage of the ordering that placed the move, then by the listed order.
    pub cutoffs_by_term: Vec<u64>,
    /// Evaluations spent on ordering.
    pub ordering_evals: u64,
    /// Nodes spent on ordering.
    pub ordering_nodes: u64,
    /// Nodes beyond the horizon.
    pub quiescence_nodes: u64,
    /// Nodes that the table settled.
    pub table_hits: u64,
    /// Searches of the root.
    pub passes: u64,
    /// Leaves before the last iteration began.
    pub earlier_leaves: u64,
    /// Nodes before the last iteration began.
    pub earlier_nodes: u64,
    /// PV, cut and all nodes that had a hash move.
    pub hash_moves: [u64; 3],
    /// PV and cut nodes whose hash move stayed best.
    pub hash_moves_kept: [u64; 2],
}

impl Counts {
    /// The length of [`Counts::cutoffs_by_index`].
    pub const PLACES: usize = 10;

    /// Nodes that failed high, even on their last move.
    pub fn cutoffs(&self) -> u64 {
        self.cutoffs_by_index.iter().sum()
    }

    /// Nodes that failed high on their first move.
    pub fn first_cutoffs(&self) -> u64 {
        self.cutoffs_by_index[0]
    }

    /// PV, cut and all nodes.
    pub fn node_types(&self) -> [u64; 3] {
        std::array::from_fn(|kind| self.types_by_ply.iter().map(|ply| ply[kind]).sum())
    }

    /// Adds another search's counters to these.
    pub(crate) fn absorb(&mut self, other: &Self) {
        fn add(sums: &mut [u64], more: &[u64]) {
            sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        }
        self.leaves += other.leaves;
        self.nodes += other.nodes;
        self.ordering_evals += other.ordering_evals;
        self.ordering_nodes += other.ordering_nodes;
        self.quiescence_nodes += other.quiescence_nodes;
        self.table_hits += other.table_hits;
        self.passes += other.passes;
        self.earlier_leaves += other.earlier_leaves;
        self.earlier_nodes += other.earlier_nodes;
        add(&mut self.cutoffs_by_index, &other.cutoffs_by_index);
        add(&mut self.hash_moves, &other.hash_moves);
        add(&mut self.hash_moves_kept, &other.hash_moves_kept);
        for (term, &cutoffs) in other.cutoffs_by_term.iter().enumerate() {
            *slot(&mut self.cutoffs_by_term, term) += cutoffs;
        }
        for (ply, types) in other.types_by_ply.iter().enumerate() {
            add(slot(&mut self.types_by_ply, ply).as_mut_slice(), types);
        }
    }
}

/// The entry at `index`, growing the list to reach it.
#[inline(always)]
pub(super) fn slot<T: Default + Clone>(list: &mut Vec<T>, index: usize) -> &mut T {
    #[cold]
    fn grow<T: Default + Clone>(list: &mut Vec<T>, length: usize) {
        list.resize(length, T::default());
    }
    if list.len() <= index {
        grow(list, index + 1);
    }
    &mut list[index]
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
    fn enter(&mut self, _: &G::Position, _: usize, _: Window) {
        self.nodes += 1;
    }

    #[inline(always)]
    fn leaf(&mut self, _: Score) {
        self.leaves += 1;
    }

    fn table_cutoff(&mut self) {
        self.table_hits += 1;
    }

    fn quiescence_node(&mut self) {
        self.quiescence_nodes += 1;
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
