//! Runs one trial of one cell. A trial depends on nothing but its cell and its index.

mod aids;
mod game_trials;
mod inspect;
mod prepared;
mod tables;
mod widening;

pub(super) use game_trials::GameTrials;
pub(crate) use inspect::Inspection;
pub(crate) use prepared::PreparedCell;
pub(super) use tables::OwnSolver;
pub(crate) use tables::WorkerTables;
pub(crate) use widening::Snapshot;
