//! What a search counts.

use serde::{Deserialize, Serialize};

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
    /// Returns to a leaf that was evaluated before. Only a search that keeps its leaves counts them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) recalled_leaves: Option<u64>,
}

impl Counts {
    /// The length of [`Counts::cutoffs_by_index`].
    pub const PLACES: usize = 10;

    /// Every node that the search cost: its own, those of quiescence, and those of ordering.
    pub fn work(&self) -> u64 {
        self.nodes + self.quiescence_nodes + self.ordering_nodes
    }

    /// Leaves counted each time that they are reached, which every algorithm counts alike.
    pub fn leaf_visits(&self) -> u64 {
        self.leaves + self.recalled_leaves.unwrap_or(0)
    }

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

    pub(crate) fn cutoffs_by_ply(&self) -> Vec<u64> {
        self.types_by_ply.iter().map(|types| types[NodeType::Cut as usize]).collect()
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
        if let Some(recalled) = other.recalled_leaves {
            *self.recalled_leaves.get_or_insert(0) += recalled;
        }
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
pub(crate) fn slot<T: Default + Clone>(list: &mut Vec<T>, index: usize) -> &mut T {
    #[cold]
    fn grow<T: Default + Clone>(list: &mut Vec<T>, length: usize) {
        list.resize(length, T::default());
    }
    if list.len() <= index {
        grow(list, index + 1);
    }
    &mut list[index]
}
