//! The node budget, progress and cancellation of running searches.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A search ended early: it passed its budget, or it was cancelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the search passed its node budget or was cancelled")]
pub struct Stopped;

/// What other threads see of some searches, and how they stop them.
#[derive(Debug, Default)]
pub(crate) struct Signal {
    cancelled: AtomicBool,
    nodes: AtomicU64,
}

impl Signal {
    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Nodes searched so far, a moment behind.
    #[cfg(feature = "front")]
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }
}

/// Moves listed between two looks at the budget and the signal: a few milliseconds at worst.
const POLL_EVERY: u64 = 1 << 15;

/// An ordering may sort this many moves for each node of the budget. Only a tree that is wider
/// than this can reach the limit, and there sorting takes far longer than the nodes do.
pub(crate) const SORTED_PER_NODE: u64 = 64;

/// Counts one search's nodes against its budget. Searches made for ordering share it.
#[derive(Debug)]
pub(crate) struct Meter<'a> {
    pub signal: &'a Signal,
    pub budget: u64,
    spent: Cell<u64>,
    reported: Cell<u64>,
    listed: Cell<u64>,
    sorted: Cell<u64>,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(signal: &'a Signal, budget: Option<u64>) -> Self {
        let (spent, reported, listed, sorted) = Default::default();
        Self { signal, budget: budget.unwrap_or(u64::MAX), spent, reported, listed, sorted }
    }

    #[inline(always)]
    pub(crate) fn spend(&self, nodes: u64) {
        self.spent.set(self.spent.get() + nodes);
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Paces the checks. Time follows the moves listed more closely than the nodes entered.
    #[inline(always)]
    pub(crate) fn pace(&self, moves: usize) -> Result<(), Stopped> {
        self.listed.set(self.listed.get() + moves as u64);
        if self.listed.get() < POLL_EVERY { Ok(()) } else { self.check() }
    }

    /// Counts moves that an ordering is about to sort.
    #[inline(always)]
    pub(crate) fn sort(&self, moves: usize) {
        self.sorted.set(self.sorted.get() + moves as u64);
    }

    /// A search must end with this, so that whether it fits never depends on the pacing.
    #[cold]
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        self.listed.set(0);
        self.signal.nodes.fetch_add(self.spent() - self.reported.replace(self.spent()), Relaxed);
        let sorted_too_many = self.sorted.get() / SORTED_PER_NODE > self.budget;
        if self.spent() > self.budget || sorted_too_many || self.signal.is_cancelled() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }
}
