//! Finished cells, kept across changes of settings.

use std::collections::HashMap;

use crate::experiment::{Entry, Source, Summary};

/// When so many are held, they are all forgotten.
const MOST_CELLS: usize = 20_000;

/// For each search, its summary under each budget that it was run with.
#[derive(Default)]
pub(super) struct Cache(HashMap<String, Vec<(u64, Summary)>>);

fn budget(entry: &Entry) -> u64 {
    entry.cell.setup.budget.unwrap_or(u64::MAX)
}

impl Cache {
    pub(super) fn keep(&mut self, entry: &Entry, summary: Summary) {
        if self.0.len() >= MOST_CELLS {
            self.0.clear();
        }
        self.0.entry(entry.search_identity.clone()).or_default().push((budget(entry), summary));
    }

    /// A search that fitted a budget gives the same results under any larger one.
    pub(super) fn find(&self, entry: &Entry) -> Option<Summary> {
        if entry.cell.forecast.is_formula {
            return Some(Summary::new(entry));
        }
        let holds = |(known, summary): &&(u64, Summary)| {
            *known == budget(entry) || *known < budget(entry) && summary.source == Source::Searched
        };
        self.0.get(&entry.search_identity)?.iter().find(holds).map(|(_, summary)| summary.clone())
    }
}
