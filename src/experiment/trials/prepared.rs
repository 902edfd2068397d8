//! A cell that is ready to run, whatever its game.

use super::game_trials::GameTrials;
#[cfg(feature = "front")]
use super::inspect::Inspection;
use super::tables::WorkerTables;
#[cfg(feature = "front")]
use super::widening::Snapshot;
use crate::experiment::setup::Method;
use crate::experiment::trial::Trial;
use crate::game::Game;
use crate::meter::{Meter, Signal};
use crate::platform::memory::NoMemory;
#[cfg(feature = "front")]
use crate::{input::InputError, recording::Recording};

/// The table of a solver that only answers for an ordering or a judge.
const ORACLE_TABLE_MB: u32 = 16;

pub(crate) trait PreparedCell: Send + Sync {
    /// Allocates what the other methods need, so that this is not timed as search.
    fn reserve(&self, tables: &mut WorkerTables) -> Result<(), NoMemory>;

    /// Makes any searches that must come before the trials, so that these are not timed either.
    fn calibrate(&self, _tables: &mut WorkerTables, _signal: &Signal) {}

    fn run(&self, trial: u64, tables: &mut WorkerTables, signal: &Signal) -> Trial;

    /// A trial of the shared search, followed closely enough to draw. `None` if it was stopped.
    #[cfg(feature = "front")]
    fn inspect(&self, trial: u64, tables: &mut WorkerTables, signal: &Signal)
    -> Option<Inspection>;

    /// Every step of a trial's search, from the position after some `moves`. `None` if it is too large.
    #[cfg(feature = "front")]
    fn record(
        &self,
        trial: u64,
        moves: &[&str],
        tables: &mut WorkerTables,
    ) -> Result<Option<Recording>, InputError>;

    /// A Monte Carlo trial, with a picture of its root at each of `frames` stages.
    #[cfg(feature = "front")]
    fn snapshots(
        &self,
        trial: u64,
        frames: u64,
        tables: &mut WorkerTables,
        signal: &Signal,
    ) -> Option<Vec<Snapshot>>;
}

impl<G: Game + Send + 'static> PreparedCell for GameTrials<G> {
    fn reserve(&self, tables: &mut WorkerTables) -> Result<(), NoMemory> {
        let mut solver_mb = ORACLE_TABLE_MB;
        match self.setup.table_mb {
            Some(megabytes) if self.setup.is_solver() => solver_mb = megabytes,
            Some(megabytes) => tables.reserve_table(megabytes)?,
            None => {}
        }
        self.new_solver.map_or(Ok(()), |make| tables.reserve_solver(solver_mb, make))
    }

    fn run(&self, trial: u64, tables: &mut WorkerTables, signal: &Signal) -> Trial {
        let meter = Meter::new(signal, self.setup.budget);
        let start = self.begin(trial, tables, &meter);
        let outcome = match &self.setup.method {
            Method::Search(rules) => self.search(*rules, start),
            Method::Solver => self.solve(start),
            Method::Mcts(config) => self.widen(config, &start, 1, &mut |_| {}),
        };
        let filled_its_table =
            self.setup.table_mb.is_some() && self.setup.rules().is_some() && tables.is_full();
        Trial { outcome: outcome.ok(), filled_its_table, ..(self.describe)(trial) }
    }

    #[cfg(feature = "front")]
    fn inspect(
        &self,
        trial: u64,
        tables: &mut WorkerTables,
        signal: &Signal,
    ) -> Option<Inspection> {
        let meter = Meter::new(signal, self.setup.budget);
        self.inspected(self.setup.rules()?, self.begin(trial, tables, &meter)).ok()
    }

    #[cfg(feature = "front")]
    fn record(
        &self,
        trial: u64,
        moves: &[&str],
        tables: &mut WorkerTables,
    ) -> Result<Option<Recording>, InputError> {
        self.recorded(trial, moves, tables)
    }

    #[cfg(feature = "front")]
    fn snapshots(
        &self,
        trial: u64,
        frames: u64,
        tables: &mut WorkerTables,
        signal: &Signal,
    ) -> Option<Vec<Snapshot>> {
        let meter = Meter::new(signal, self.setup.budget);
        let start = self.begin(trial, tables, &meter);
        let mut snapshots = Vec::new();
        self.widen(self.setup.mcts()?, &start, frames, &mut |taken| snapshots.push(taken)).ok()?;
        Some(snapshots)
    }
}
