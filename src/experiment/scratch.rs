//! The memory that a worker reuses.

use std::cell::RefCell;

use super::{Cell, Method};
use crate::platform::memory::NoMemory;
use crate::search::Table;
use crate::solver::Solver;

/// Tables that one worker keeps from trial to trial, since emptying is cheaper than allocating.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(super) table: Option<Table>,
    pub(super) solver: RefCell<Option<Solver>>,
}

/// The table of a solver that only answers for an ordering or a judge.
const ORACLE_TABLE_MB: u32 = 16;

impl Scratch {
    /// Allocates what `cell` needs, so that this is not timed as search.
    pub(crate) fn reserve(&mut self, cell: &Cell) -> Result<(), NoMemory> {
        let solving = matches!(cell.method, Method::Solver);
        let table_mb = cell.table_mb.filter(|_| !solving);
        if table_mb.is_some() && self.table.as_ref().map(Table::megabytes) != table_mb {
            // The old one goes first, so that the two are never held together.
            self.table = None;
            self.table = table_mb.map(Table::new).transpose()?;
        }
        let solver_mb = cell.table_mb.filter(|_| solving).unwrap_or(ORACLE_TABLE_MB);
        let solver = self.solver.get_mut();
        if cell.counts_nodes() && solver.as_ref().map(Solver::table_mb) != Some(solver_mb) {
            *solver = None;
            *solver = Some(Solver::try_new(solver_mb)?);
        }
        Ok(())
    }
}
