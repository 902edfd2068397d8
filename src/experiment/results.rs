//! The summaries of a plan's cells, as far as they have been run.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::figure::{Figure, Unit};
use super::pairing::{Pairing, Pairings};
use super::plan::Plan;
use super::row::Row;
use super::run::{Event, Job, RunError};
use super::shapley::{self, Share, Subsets};
use super::summary::{Source, Summary};
use crate::meter::Signal;

/// What an experiment found.
#[derive(Debug, Clone)]
pub struct Results {
    pub(crate) plan: Arc<Plan>,
    summaries: Vec<Option<Summary>>,
    pairings: Vec<Option<Pairings>>,
    /// For each entry that has all the terms of some subsets, their shares.
    shares: Vec<Option<Vec<Share>>>,
    /// For each entry, those that have it as their baseline.
    followers: Vec<Vec<usize>>,
    /// For each entry, the same search two plies less deep.
    shallower: Vec<Option<usize>>,
    /// The cell whose trials are arriving.
    pending: Option<(usize, Summary)>,
    /// Each trial's counts are kept for good, to pair with other results.
    keeps_trials: bool,
}

impl Results {
    pub(crate) fn new(plan: Arc<Plan>) -> Self {
        let cells = plan.entries.len();
        let mut followers = vec![Vec::new(); cells];
        for (index, entry) in plan.entries.iter().enumerate() {
            if let Some(baseline) = entry.baseline {
                followers[baseline].push(index);
            }
        }
        Self {
            shallower: plan.two_plies_less_deep(),
            plan,
            summaries: vec![None; cells],
            pairings: vec![None; cells],
            shares: vec![None; cells],
            followers,
            pending: None,
            keeps_trials: false,
        }
    }

    /// The finished cells, in the order in which the settings list their values.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.summaries.len()).filter_map(|index| self.row(index))
    }

    pub(crate) fn row(&self, index: usize) -> Option<Row<'_>> {
        let (plan, entry) = (&*self.plan, self.plan.entries.get(index)?);
        Some(Row {
            plan,
            entry,
            cell: &entry.cell,
            summary: self.summaries[index].as_ref()?,
            pairings: self.pairings[index].as_ref(),
            shares: self.shares[index].as_deref().unwrap_or_default(),
            shallower: self.shallower[index].and_then(|other| {
                Some((&plan.entries[other].cell, self.summaries[other].as_ref()?))
            }),
        })
    }

    /// The figure that tables and plots lead with. Unless the settings choose one, a mean whose
    /// interval is in doubt gives way to the median.
    pub(crate) fn measure(&self) -> Figure {
        let is_in_doubt = self.plan.show.is_empty() && self.rows().any(|row| row.doubt().is_some());
        match self.plan.measure.unit() {
            Some(unit) if is_in_doubt => unit.median(),
            _ => self.plan.measure,
        }
    }

    /// How many cells have not been finished.
    pub fn unfinished(&self) -> usize {
        self.summaries.iter().filter(|summary| summary.is_none()).count()
    }

    pub(crate) fn is_a_baseline(&self, index: usize) -> bool {
        !self.followers[index].is_empty()
    }

    /// The entries that have Shapley shares, or will have. A saved summary knows no subsets.
    pub(crate) fn sharing(&self) -> Vec<usize> {
        let mut entries: Vec<usize> = self.plan.subsets.iter().map(Subsets::whole).collect();
        let has_shares =
            |index: &usize| self.shares[*index].as_ref().is_some_and(|shares| !shares.is_empty());
        entries.extend((0..self.shares.len()).filter(has_shares));
        entries.sort_unstable();
        entries.dedup();
        entries
    }

    /// Follows a run. Returns a cell's summary when its last trial has come.
    pub(crate) fn gather(&mut self, event: &Event) -> Option<(usize, Summary)> {
        match *event {
            Event::Trial { entry: index, trial, seconds, .. } => {
                let cell = &self.plan.entries[index].cell;
                let (_, summary) = self.pending.get_or_insert_with(|| (index, Summary::new(cell)));
                summary.push(cell, trial, seconds);
                None
            }
            Event::Finished(index) => {
                let empty = || (index, Summary::new(&self.plan.entries[index].cell));
                Some(self.pending.take().unwrap_or_else(empty))
            }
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
        self.shares[index] = summary.stored.as_ref().map(|stored| stored.shares.clone());
        self.summaries[index] = Some(summary);
        let plan = Arc::clone(&self.plan);
        let mut partners = self.followers[index].clone();
        partners.push(index);
        for &follower in &partners {
            if let Some(pairings) = self.pair(follower) {
                self.pairings[follower] = Some(pairings);
            }
        }
        partners.extend(plan.entries[index].baseline);
        for subsets in plan.subsets.iter().filter(|subsets| subsets.entries.contains(&index)) {
            if let Some(shares) = self.share_out(subsets) {
                self.shares[subsets.whole()] = Some(shares);
                partners.extend(&subsets.entries);
            }
        }
        for partner in partners {
            self.release(partner);
        }
    }

    pub(super) fn searched(&self, index: usize) -> Option<Row<'_>> {
        self.row(index).filter(|row| row.source() == Source::Searched)
    }

    fn pair(&self, index: usize) -> Option<Pairings> {
        let own = self.searched(index)?;
        Some(paired(own, self.searched(own.entry.baseline?)?))
    }

    fn share_out(&self, subsets: &Subsets) -> Option<Vec<Share>> {
        let rows: Vec<Row> =
            subsets.entries.iter().map(|&index| self.searched(index)).collect::<Option<_>>()?;
        let trials = rows.iter().map(|row| row.summary.trials).max()?;
        let each_trial = || {
            let mut columns: Vec<_> =
                rows.iter().map(|&row| by_trial(row, self.plan.unit())).collect();
            (0..trials).map_while(move |_| columns.iter_mut().map(Iterator::next).collect())
        };
        Some(shapley::shares(&subsets.terms, each_trial))
    }

    /// Frees a cell's counts by trial once nothing is left to compare them with.
    fn release(&mut self, index: usize) {
        let is_finished = |&partner: &usize| self.summaries[partner].is_some();
        let mut paired = self.followers[index].iter().chain(&self.plan.entries[index].baseline);
        let mut groups =
            self.plan.subsets.iter().filter(|subsets| subsets.entries.contains(&index));
        if !self.keeps_trials
            && paired.all(is_finished)
            && groups.all(|subsets| subsets.entries.iter().all(is_finished))
            && let Some(summary) = &mut self.summaries[index]
        {
            summary.by_trial = Arc::default();
        }
    }
}

#[cfg(feature = "front")]
impl Results {
    pub(crate) fn keeping_trials(plan: Arc<Plan>) -> Self {
        Self { keeps_trials: true, ..Self::new(plan) }
    }

    /// Whether these were read from a summary, and so have no trials.
    pub(crate) fn is_stored(&self) -> bool {
        self.rows().any(|row| row.summary.stored.is_some())
    }
}

/// Compares two cells that searched the same trees, trial by trial.
pub(super) fn paired(own: Row, other: Row) -> Pairings {
    let trials = own.summary.trials.max(other.summary.trials) as usize;
    let pairing = |unit| Pairing::new(by_trial(own, unit).zip(by_trial(other, unit)).take(trials));
    Pairings { usual: pairing(own.cell.profile.unit), work: pairing(Unit::Work) }
}

/// A cell's count in each trial. One that cannot vary stands for every tree.
fn by_trial(row: Row<'_>, unit: Unit) -> impl Iterator<Item = u64> {
    let series = row.summary.by_trial.of(unit);
    let constant = series.iter().next().filter(|_| row.cell.forecast.is_constant);
    series.iter().chain(constant.into_iter().cycle())
}

impl Plan {
    /// Runs every trial, on the threads that the settings allow.
    pub fn run(&self) -> Result<Results, RunError> {
        self.follow(|_| ControlFlow::Continue(()))
    }

    /// As [`Plan::run`], and shows `watch` the results so far after each trial, and about ten
    /// times a second during a long one. If it breaks, the run ends with the cells that are finished.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let plan = plylab::scenario::Scenario::new("mine").with("depth", "1..3")?.plan()?;
    /// let results = plan.follow(|so_far| {
    ///     println!("{} cells to go", so_far.unfinished());
    ///     if so_far.rows().count() == 2 { Break(()) } else { Continue(()) }
    /// })?;
    /// assert_eq!(results.unfinished(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn follow(
        &self,
        mut watch: impl FnMut(&Results) -> ControlFlow<()>,
    ) -> Result<Results, RunError> {
        let plan = Arc::new(self.clone());
        let mut results = Results::new(Arc::clone(&plan));
        let signal = Signal::default();
        let ending = Job::summary(plan).run(&signal, &mut |event| {
            if !signal.is_cancelled() {
                results.follow(&event);
                if watch(&results).is_break() {
                    signal.cancel();
                }
            }
            Ok(())
        });
        match ending {
            Ok(()) | Err(RunError::Cancelled) => Ok(results),
            Err(error) => Err(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::{Format, summary};
    use crate::scenario::Scenario;

    #[test]
    fn stepping_gives_the_same_bytes_as_the_pool() {
        for (name, key, value) in [("heuristics", "depth", "3"), ("connect4-mcts", "limit", "3")] {
            let plan = Scenario::open(name).unwrap().with(key, value).unwrap().plan().unwrap();
            let mut stepped = Results::new(Arc::new(plan.clone()));
            let mut steps = Job::raw(Arc::new(plan.clone())).steps();
            let mut follow = |event: Event| {
                stepped.follow(&event);
                Ok(())
            };
            while steps.step(&Signal::default(), &mut follow).unwrap() {}
            assert_eq!(summary(&stepped, Format::Csv), summary(&plan.run().unwrap(), Format::Csv));
        }
    }
}
