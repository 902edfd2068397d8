//! The memory that a worker reuses.

use std::any::Any;
use std::cell::RefCell;

use crate::game::Game;
use crate::meter::{Meter, Stopped};
use crate::platform::memory::NoMemory;
use crate::score::Score;
use crate::search::Table;

/// A search that was written for one game, and is much faster there than the shared one.
pub(crate) trait OwnSolver<G: Game>: Send {
    /// Forgets all that earlier trials have left.
    fn begin(&mut self, root: &G::Position);

    /// The true value of a position, for an oracle or a judge.
    fn value(&mut self, position: &G::Position, meter: &Meter) -> Result<Score, Stopped>;

    /// The value and the best move, as the answer of a trial.
    fn answer(
        &mut self,
        game: &G,
        root: &G::Position,
        meter: &Meter,
    ) -> Result<(Score, String), Stopped>;
}

pub(super) type SharedSolver<G> = RefCell<Box<dyn OwnSolver<G>>>;
/// Makes a solver with a table of so many megabytes.
pub(super) type NewSolver<G> = fn(u32) -> Result<Box<dyn OwnSolver<G>>, NoMemory>;

/// Tables that one worker keeps from trial to trial, since emptying is cheaper than allocating.
/// An old table is dropped before its successor is made, so that the two are never held together.
#[derive(Default)]
pub(crate) struct WorkerTables {
    table: Option<Table>,
    /// A `SharedSolver` of whichever game last needed one.
    solver: Option<Box<dyn Any + Send>>,
    solver_mb: u32,
}

impl WorkerTables {
    pub(super) fn reserve_table(&mut self, megabytes: u32) -> Result<(), NoMemory> {
        if self.table.as_ref().map(Table::megabytes) != Some(megabytes) {
            self.table = None;
            self.table = Some(Table::new(megabytes)?);
        }
        Ok(())
    }

    pub(super) fn reserve_solver<G: Game + 'static>(
        &mut self,
        megabytes: u32,
        make: NewSolver<G>,
    ) -> Result<(), NoMemory> {
        let (_, solver) = self.lend::<G>();
        if solver.is_none() || self.solver_mb != megabytes {
            self.solver = None;
            self.solver = Some(Box::new(RefCell::new(make(megabytes)?)));
            self.solver_mb = megabytes;
        }
        Ok(())
    }

    pub(super) fn is_full(&self) -> bool {
        self.table.as_ref().is_some_and(Table::is_full)
    }

    pub(super) fn lend<G: Game + 'static>(
        &mut self,
    ) -> (Option<&mut Table>, Option<&SharedSolver<G>>) {
        (self.table.as_mut(), self.solver.as_ref().and_then(|solver| solver.downcast_ref()))
    }
}
