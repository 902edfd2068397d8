//! Finished cells, kept across changes of settings.

use std::collections::HashMap;

use crate::experiment::setting::{BUDGET, FULL};
use crate::experiment::{Cell, Identity, Source, Summary};

/// When so many are held, they are all forgotten.
const MOST_CELLS: usize = 20_000;

/// For each search, its summary under each budget that it was run with.
#[derive(Default)]
pub(super) struct Cache(HashMap<Search, Vec<(u64, Summary)>>);

/// Equal for cells that differ at most in their budget.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Search {
    identity: Identity,
    /// Whoever turns them off wants the counts to be found again without them.
    fast_paths: bool,
}

pub(super) fn search(cell: &Cell) -> Search {
    Search {
        identity: cell.identity().ignoring(&[&BUDGET, &FULL]),
        fast_paths: cell.setup.fast_paths,
    }
}

fn budget(cell: &Cell) -> u64 {
    cell.setup.budget.unwrap_or(u64::MAX)
}

impl Cache {
    pub(super) fn keep(&mut self, cell: &Cell, summary: Summary) {
        if self.0.len() >= MOST_CELLS {
            self.0.clear();
        }
        self.0.entry(search(cell)).or_default().push((budget(cell), summary));
    }

    /// A search that fitted a budget gives the same results under any larger one.
    pub(super) fn find(&self, cell: &Cell) -> Option<Summary> {
        if cell.forecast.is_formula {
            return Some(Summary::new(cell));
        }
        let holds = |(known, summary): &&(u64, Summary)| {
            *known == budget(cell) || *known < budget(cell) && summary.source == Source::Searched
        };
        self.0.get(&search(cell))?.iter().find(holds).map(|(_, summary)| summary.clone())
    }
}
