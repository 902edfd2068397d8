//! Runs one trial of one cell. A trial depends on nothing but its cell and its index.

mod aids;
mod answer;
mod fast_orders;
mod game_trials;
#[cfg(feature = "front")]
mod inspect;
mod judge;
mod prepared;
#[cfg(feature = "front")]
mod record;
mod tables;
mod widening;

pub(crate) use answer::answer;
pub use answer::{Answer, SearchError};
pub(super) use game_trials::GameTrials;
#[cfg(feature = "front")]
pub(crate) use inspect::Inspection;
pub(crate) use prepared::PreparedCell;
pub(super) use tables::OwnSolver;
pub(crate) use tables::WorkerTables;
#[cfg(feature = "front")]
pub(crate) use widening::Snapshot;
