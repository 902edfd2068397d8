//! Which trials to run, and what is said as they finish.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::experiment::plan::{Plan, Shard};
use crate::experiment::trial::Trial;
use crate::platform::memory::NoMemory;
use crate::platform::threads::Failed;

/// Why a run did not finish.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// Results could not be written.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// A worker panicked or could not be started.
    #[error("a worker failed: {0}")]
    Worker(String),
    /// The run was cancelled.
    #[error("cancelled")]
    Cancelled,
    /// The system has no memory for the tables.
    #[error("{0}")]
    Memory(String),
}

impl From<NoMemory> for RunError {
    fn from(error: NoMemory) -> Self {
        Self::Memory(error.to_string())
    }
}

impl From<Failed> for RunError {
    fn from(Failed(cause): Failed) -> Self {
        Self::Worker(cause)
    }
}

pub(crate) enum Event<'a> {
    /// A formula cell gives one of these, with an empty trial.
    Trial {
        entry: usize,
        #[cfg_attr(not(feature = "front"), expect(dead_code))]
        index: u64,
        trial: &'a Trial,
        seconds: f64,
    },
    Finished(usize),
    /// Time has passed with nothing to report.
    Tick,
}

pub(crate) type Sink<'a> = &'a mut dyn FnMut(Event) -> std::io::Result<()>;

/// Some of a plan's trials.
#[derive(Clone)]
pub(crate) struct Job {
    pub plan: Arc<Plan>,
    /// The entries to run, in the order of their results.
    pub entries: Vec<usize>,
    pub shard: Shard,
    /// Go on with a cell after a trial has passed its budget, as raw rows need.
    pub every_trial: bool,
}

impl Job {
    /// Everything that a summary needs. The largest trees start first, so that no core is left
    /// alone with one at the end. A baseline runs just before its followers, so that their counts
    /// need not be kept.
    pub(crate) fn summary(plan: Arc<Plan>) -> Self {
        let mut entries: Vec<usize> = (0..plan.entries.len()).collect();
        entries.sort_by_cached_key(|&index| {
            let baseline = plan.entries[index].baseline;
            let leader = baseline.unwrap_or(index);
            (Reverse(plan.entries[leader].cell.forecast.effort as u128), leader, baseline)
        });
        // A rate of `first-cut` that cannot be reached ends the run, so the quickest go first.
        entries.sort_by_key(|&index| {
            let cell = &plan.entries[index].cell;
            cell.setup.ordering.first_cut_rate().map_or(u128::MAX, |_| cell.forecast.effort as u128)
        });
        Self { plan, entries, shard: Shard::WHOLE, every_trial: false }
    }
}

#[cfg(feature = "front")]
impl Job {
    /// The summaries of these `entries`, the cheapest first, so that a table fills in at once.
    pub(crate) fn cheapest_first(plan: Arc<Plan>, mut entries: Vec<usize>) -> Self {
        let cost = |index: usize| {
            let cell = &plan.entries[index].cell;
            cell.forecast.effort * cell.trials as f64
        };
        entries.sort_by(|&a, &b| cost(a).total_cmp(&cost(b)));
        Self { plan, entries, shard: Shard::WHOLE, every_trial: false }
    }

    /// Every trial of the plan's shard, in the plan's order.
    pub(crate) fn raw(plan: Arc<Plan>) -> Self {
        let entries = (0..plan.entries.len()).collect();
        let shard = plan.shard.unwrap_or(Shard::WHOLE);
        Self { plan, entries, shard, every_trial: true }
    }
}
