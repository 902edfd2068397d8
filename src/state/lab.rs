//! An experiment that is being explored: its results are kept in step with its settings.

use std::collections::HashMap;
use std::sync::Arc;

use super::cache::{self, Cache};
use super::opening;
use super::work::{Outbox, Task, Work};
use crate::experiment::{Cell, Comparison, Entry, Figure, Job, Limit, Plan, Results, Row, Summary};
use crate::input::InputError;
use crate::report::beside;
use crate::report::chart::Chart;
use crate::report::saved::Saved;
use crate::scenario::Scenario;

pub(crate) struct Lab {
    pub scenario: Scenario,
    pub results: Results,
    /// The entry that the result views describe.
    pub selected: usize,
    pub further: Overscroll,
    pub comparison: Option<Comparison>,
    /// The file that the results were read from. Its cells can be rearranged, and not changed.
    pub opened: Option<Arc<Saved>>,
    pub search: Option<Task>,
    remembered: Cache,
    /// The entries that each search would fill.
    awaiting: HashMap<cache::Search, Vec<usize>>,
    /// The plan has changed since a search was last started.
    stale: bool,
    /// The budget that was set before it was lifted, to put back.
    pub(super) lifted_budget: Option<String>,
}

/// How far the view looks past the last row and column that can be selected, into pinned ones.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Overscroll {
    pub rows: usize,
    pub columns: usize,
}

/// All that undo puts back. The results are found again among the finished cells.
pub(super) struct Moment {
    scenario: Scenario,
    plan: Arc<Plan>,
    pinned: Option<Arc<Results>>,
    opened: Option<(Arc<Saved>, Results)>,
    selected: usize,
    lifted_budget: Option<String>,
}

/// One of the pictures of the results.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ChartKind {
    Figure(Figure),
    /// The selected cell's trials.
    Spread,
}

impl Lab {
    pub(super) fn new(scenario: Scenario) -> Result<Self, InputError> {
        let mut lab = Self {
            results: Results::keeping_trials(Arc::new(scenario.plan()?)),
            scenario,
            selected: 0,
            further: Overscroll::default(),
            comparison: None,
            opened: None,
            search: None,
            remembered: Cache::default(),
            awaiting: HashMap::new(),
            stale: true,
            lifted_budget: None,
        };
        lab.recall();
        lab.select_typical();
        Ok(lab)
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.results.plan
    }

    pub(crate) fn entry(&self) -> &Entry {
        &self.plan().entries[self.selected]
    }

    /// Switches to a scenario. If it does not plan, nothing changes.
    pub(super) fn adopt(&mut self, scenario: Scenario) -> Result<(), InputError> {
        let results = self.results_for(&scenario)?;
        let Entry { name, x, .. } = self.entry();
        let same =
            results.plan.entries.iter().position(|entry| entry.name == *name && entry.x == *x);
        self.scenario = scenario;
        self.begin(results, self.pinned());
        match same {
            Some(same) => self.selected = same,
            None => self.select_typical(),
        }
        Ok(())
    }

    /// Empty results to search, or those of the opened file as the scenario rearranges them.
    pub(super) fn results_for(&self, scenario: &Scenario) -> Result<Results, InputError> {
        match &self.opened {
            Some(saved) => opening::rearranged(saved, scenario),
            None => Ok(Results::keeping_trials(Arc::new(scenario.plan()?))),
        }
    }

    /// Starts on another experiment: a scenario to search, or the results of a file.
    pub(super) fn replace(
        &mut self,
        scenario: Scenario,
        opened: Option<Arc<Saved>>,
    ) -> Result<(), InputError> {
        let before = std::mem::replace(&mut self.opened, opened);
        if let Err(error) = self.adopt(scenario) {
            self.opened = before;
            return Err(error);
        }
        if let Some(pinned) = self.opened.as_ref().and_then(|saved| saved.pinned.clone()) {
            self.compare_with(Some(Arc::new(pinned)));
        }
        self.select_typical();
        Ok(())
    }

    fn begin(&mut self, results: Results, pinned: Option<Arc<Results>>) {
        self.results = results;
        self.search = None;
        self.stale = true;
        self.recall();
        self.compare_with(pinned);
    }

    pub(super) fn compare_with(&mut self, pinned: Option<Arc<Results>>) {
        self.comparison = pinned.map(|pinned| Comparison::new(&self.results, pinned));
        self.further = Overscroll::default();
        self.fill_pinned();
    }

    /// Results that were pinned while they were being searched go on filling in.
    fn fill_pinned(&mut self) {
        let Some(comparison) = &mut self.comparison else { return };
        let plan = Arc::clone(&comparison.pinned.plan);
        for (place, entry) in plan.entries.iter().enumerate() {
            if comparison.pinned.row(place).is_none()
                && let Some(summary) = self.remembered.find(&entry.cell)
            {
                comparison.fill(&self.results, place, summary);
            }
        }
    }

    pub(super) fn pinned(&self) -> Option<Arc<Results>> {
        self.comparison.as_ref().map(|comparison| Arc::clone(&comparison.pinned))
    }

    /// The comparison, unless the pinned cells are these very ones.
    pub(crate) fn contrast(&self) -> Option<&Comparison> {
        self.comparison.as_ref().filter(|comparison| !comparison.is_idle())
    }

    /// The figure that the table and the chart lead with.
    pub(crate) fn measure(&self) -> Figure {
        self.contrast()
            .map_or(self.results.measure(), |comparison| comparison.measure(&self.results))
    }

    /// Whether the table has a row for each swept value. Pinned results must then sweep the same
    /// setting, unless the table has all of their cells already.
    pub(crate) fn is_grid(&self) -> bool {
        let fits = |comparison: &Comparison| {
            self.shares_rows_with(&comparison.pinned.plan) || comparison.changed_series().is_empty()
        };
        self.plan().is_grid() && self.contrast().is_none_or(fits)
    }

    pub(super) fn shares_rows_with(&self, other: &Plan) -> bool {
        other.is_grid() && other.sweep == self.plan().sweep
    }

    pub(crate) fn chart(&self, measure: Figure) -> Chart {
        match self.contrast() {
            Some(comparison) => beside::chart(&self.results, comparison, measure),
            None => Chart::new(&self.results, measure),
        }
    }

    pub(super) fn moment(&self) -> Moment {
        Moment {
            scenario: self.scenario.clone(),
            plan: Arc::clone(&self.results.plan),
            pinned: self.pinned(),
            opened: self.opened.clone().map(|saved| (saved, self.results.clone())),
            selected: self.selected,
            lifted_budget: self.lifted_budget.clone(),
        }
    }

    pub(super) fn has_changed_since(&self, moment: &Moment) -> bool {
        let address = |pinned: &Option<Arc<Results>>| pinned.as_ref().map(Arc::as_ptr);
        self.scenario != moment.scenario
            || address(&self.pinned()) != address(&moment.pinned)
            || self.opened.as_ref().map(Arc::as_ptr)
                != moment.opened.as_ref().map(|(saved, _)| Arc::as_ptr(saved))
    }

    pub(super) fn return_to(&mut self, moment: Moment) {
        self.scenario = moment.scenario;
        self.selected = moment.selected;
        self.lifted_budget = moment.lifted_budget;
        let (opened, results) = moment.opened.unzip();
        self.opened = opened;
        self.begin(results.unwrap_or_else(|| Results::keeping_trials(moment.plan)), moment.pinned);
    }

    /// The first thing that the plan has to tell the user.
    pub(super) fn remark(&self) -> String {
        self.plan().warnings.first().or(self.plan().notes.first()).cloned().unwrap_or_default()
    }

    /// Fills in the cells whose results are known already, and notes what the others wait for.
    fn recall(&mut self) {
        self.awaiting.clear();
        if self.opened.is_some() {
            return;
        }
        let plan = Arc::clone(&self.results.plan);
        for (index, Entry { cell, .. }) in plan.entries.iter().enumerate() {
            match self.remembered.find(cell) {
                Some(summary) => self.results.record(index, summary),
                None => self.awaiting.entry(cache::search(cell)).or_default().push(index),
            }
        }
    }

    /// Selects a cell that has something to show: one that prunes, part of the way down.
    pub(super) fn select_typical(&mut self) {
        let entries = &self.plan().entries;
        let x = entries[entries.len() * 3 / 10].x;
        let is_grid = self.plan().is_grid();
        let is_typical = |entry: &Entry| !entry.cell.is_minimax() && (entry.x == x || !is_grid);
        self.selected = entries.iter().position(is_typical).unwrap_or(0);
    }

    /// Moves the selection by rows and columns of the table.
    pub(super) fn select_next(&mut self, rows: isize, columns: isize) {
        if !self.is_grid() {
            self.selected = moved(self.selected, rows + columns, self.plan().entries.len());
            return;
        }
        let grid = self.plan().grid();
        let here = grid.iter().position(|(_, row)| row.contains(&Some(self.selected)));
        let (_, row) = &grid[moved(here.unwrap_or(0), rows, grid.len())];
        let wanted = moved(self.entry().series, columns, row.len());
        let nearest = if columns < 0 {
            row[..=wanted].iter().rev().flatten().next()
        } else {
            row[wanted..].iter().flatten().next()
        };
        self.selected = nearest.copied().unwrap_or(self.selected);
    }

    /// Orders a search of the missing cells, once for each plan.
    pub(super) fn keep_up(&mut self, outbox: &mut Outbox) {
        if !std::mem::take(&mut self.stale) {
            return;
        }
        let all = 0..self.plan().entries.len();
        let missing: Vec<usize> = all.filter(|&index| self.results.row(index).is_none()).collect();
        if !missing.is_empty() {
            let job = Job::cheapest_first(Arc::clone(&self.results.plan), missing);
            self.search = Some(outbox.order(Work::Search(job)));
        }
    }

    pub(super) fn receive(&mut self, finished: &Cell, summary: Summary) {
        self.remembered.keep(finished, summary);
        for &index in self.awaiting.get(&cache::search(finished)).into_iter().flatten() {
            if self.results.row(index).is_none()
                && let Some(summary) = self.remembered.find(&self.results.plan.entries[index].cell)
            {
                self.results.record(index, summary);
                if let Some(comparison) = &mut self.comparison {
                    comparison.pair(&self.results, index);
                }
            }
        }
        self.fill_pinned();
        if self.results.unfinished() == 0 {
            self.search = None;
        }
    }

    pub(crate) fn selected_name(&self) -> String {
        self.plan().full_name(self.entry())
    }

    /// The selected cell if it was searched, or else what to say in its place.
    pub(crate) fn searched_row(&self) -> Result<Row<'_>, &'static str> {
        match self.results.row(self.selected) {
            None => Err("This cell has not been searched yet."),
            Some(row) if row.totals().is_some() => Ok(row),
            Some(_) if self.opened.is_some() => {
                Err("This cell passed a limit of the saved run, so it has no counts.")
            }
            Some(row) if row.cell.forecast.is_formula => Err(
                "This cell is over the node budget, so it was not searched. Press f to search it for real.",
            ),
            Some(row) if row.summary.stopped_by == Some(Limit::Table) => Err(
                "A trial filled its table, so this cell has no counts. Raise table-mb in the Settings view.",
            ),
            Some(row) if row.summary.stopped_by == Some(Limit::Rate) => {
                Err("No ordering has this rate of first cutoffs here, so this cell has no counts.")
            }
            Some(_) => Err(
                "A trial passed the node budget, so this cell has no counts. Press f to lift the budget.",
            ),
        }
    }

    /// The charts that suit the plan, in the order in which they are offered.
    pub(crate) fn charts(&self) -> Vec<ChartKind> {
        use Figure::*;
        let plan = self.plan();
        if plan.is_mcts() {
            let figures = [self.measure(), BestOpenRate, BestChosenRate, RootChildrenMean];
            return figures.map(ChartKind::Figure).into();
        }
        let second = if self.entry().cell.shape().is_some() { Savings } else { FirstCutoffRate };
        let mut figures = vec![self.measure()];
        if plan.has_reductions() {
            figures.extend([BestChosenRate, RegretMean]);
        }
        figures.push(second);
        figures.into_iter().map(ChartKind::Figure).chain([ChartKind::Spread]).collect()
    }
}

/// A place in a list of `length`, moved as far as the list allows.
pub(super) fn moved(from: usize, by: isize, length: usize) -> usize {
    from.saturating_add_signed(by).min(length - 1)
}
