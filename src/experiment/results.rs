//! The summaries of a plan's cells, as far as they have been run.

use std::sync::Arc;

use super::summary::Pairing;
use super::{Cell, Entry, Event, Plan, Source, Summary, figures};
use crate::counts::Counts;

/// What an experiment found.
#[derive(Debug, Clone)]
pub struct Results {
    pub(crate) plan: Arc<Plan>,
    summaries: Vec<Option<Summary>>,
    pairings: Vec<Option<Pairing>>,
    /// For each entry, those that have it as their baseline.
    followers: Vec<Vec<usize>>,
    /// The cell whose trials are arriving.
    pending: Option<(usize, Summary)>,
}

/// One finished cell.
#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) entry: &'a Entry,
    pub(crate) cell: &'a Cell,
    pub(crate) summary: &'a Summary,
    pub(crate) pairing: Option<&'a Pairing>,
}

impl Results {
    pub(crate) fn new(plan: Arc<Plan>) -> Self {
        let cells = plan.entries.len();
        let mut followers = vec![Vec::new(); cells];
        for (index, entry) in plan.entries.iter().enumerate() {
            entry.baseline.into_iter().for_each(|baseline| followers[baseline].push(index));
        }
        Self {
            plan,
            summaries: vec![None; cells],
            pairings: vec![None; cells],
            followers,
            pending: None,
        }
    }

    /// The finished cells, in the order in which the settings list their values.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.summaries.len()).filter_map(|index| self.row(index))
    }

    pub(crate) fn row(&self, index: usize) -> Option<Row<'_>> {
        let (plan, entry) = (&*self.plan, self.plan.entries.get(index)?);
        let (summary, pairing) = (self.summaries[index].as_ref()?, self.pairings[index].as_ref());
        Some(Row { plan, entry, cell: &entry.cell, summary, pairing })
    }

    pub(crate) fn unfinished(&self) -> usize {
        self.summaries.iter().filter(|summary| summary.is_none()).count()
    }

    /// Follows a run. Returns a cell's summary when its last trial has come.
    pub(crate) fn gather(&mut self, event: &Event) -> Option<(usize, Summary)> {
        match *event {
            Event::Trial { entry: index, trial, .. } => {
                let entry = &self.plan.entries[index];
                self.pending
                    .get_or_insert_with(|| (index, Summary::new(entry)))
                    .1
                    .push(entry, trial);
                None
            }
            Event::Finished(index) => Some(
                self.pending
                    .take()
                    .unwrap_or_else(|| (index, Summary::new(&self.plan.entries[index]))),
            ),
            Event::Tick => None,
        }
    }

    pub(crate) fn follow(&mut self, event: &Event) {
        if let Some((index, summary)) = self.gather(event) {
            self.record(index, summary);
        }
    }

    /// Stores a finished cell, and pairs it with its baseline and its followers.
    pub(crate) fn record(&mut self, index: usize, summary: Summary) {
        self.summaries[index] = Some(summary);
        let baseline = self.plan.entries[index].baseline;
        for follower in self.followers[index].clone().into_iter().chain([index]) {
            if let Some(pairing) = self.pair(follower) {
                self.pairings[follower] = Some(pairing);
            }
            self.release(follower);
        }
        baseline.into_iter().for_each(|baseline| self.release(baseline));
    }

    fn pair(&self, index: usize) -> Option<Pairing> {
        let searched = |index| self.row(index).filter(|row| row.source() == Source::Searched);
        let (own, baseline) = (searched(index)?, searched(self.plan.entries[index].baseline?)?);
        let trials = own.summary.trials.max(baseline.summary.trials);
        // A cell whose count cannot vary stands for every tree.
        fn counts(row: Row<'_>) -> impl Iterator<Item = u64> {
            let constant = row.summary.series.iter().next().filter(|_| row.cell.is_constant());
            row.summary.series.iter().chain(constant.into_iter().cycle())
        }
        Some(Pairing::new(counts(own).zip(counts(baseline)).take(trials as usize)))
    }

    /// Frees a cell's counts by trial once nothing is left to pair them with.
    fn release(&mut self, index: usize) {
        let mut partners = self.followers[index].iter().chain(&self.plan.entries[index].baseline);
        if partners.all(|&partner| self.summaries[partner].is_some())
            && let Some(summary) = &mut self.summaries[index]
        {
            summary.series = Arc::default();
        }
    }
}

impl<'a> Row<'a> {
    /// Where the figures come from.
    pub fn source(&self) -> Source {
        self.summary.source
    }

    /// The counters, summed over the trials. Only a searched cell has them.
    pub fn totals(&self) -> Option<&'a Counts> {
        (self.source() == Source::Searched).then_some(&self.summary.totals)
    }

    /// The number in a column of the CSV summary, such as `leaves_mean` or `depth`.
    pub fn number(&self, column: &str) -> Option<f64> {
        figures::column(self, column).number()
    }

    /// The text of a column of the CSV summary, such as `ordering`. An unknown is empty.
    pub fn text(&self, column: &str) -> String {
        figures::column(self, column).to_string()
    }
}
