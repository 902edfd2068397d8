//! An experiment that is being explored: its results are kept in step with its settings.

use std::collections::HashMap;
use std::sync::Arc;

use super::cache::{self, Cache};
use super::opening;
use super::overview::{Overview, Spot};
use super::work::{Outbox, Task, Work};
use crate::experiment::setting::SHOW;
use crate::experiment::{Cell, Comparison, Entry, Job, Limit, Plan, Results, Row, Summary};
use crate::input::InputError;
use crate::report::saved::Saved;
use crate::scenario::Scenario;

pub(crate) struct Lab {
    pub scenario: Scenario,
    pub results: Results,
    /// The entry that the result views describe.
    pub selected: usize,
    /// Where the table shows that entry's shares, the term that is selected.
    term: usize,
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

impl Lab {
    pub(crate) fn new(scenario: Scenario) -> Result<Self, InputError> {
        let mut lab = Self {
            results: Results::keeping_trials(Arc::new(scenario.plan()?)),
            scenario,
            selected: 0,
            term: 0,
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

    pub(crate) fn spot(&self) -> Spot {
        Spot { entry: self.selected, term: self.term }
    }

    /// Selects a spot, or the nearest thing to it that the table shows.
    pub(super) fn select(&mut self, spot: Spot) {
        Spot { entry: self.selected, term: self.term } = self.overview().shown_spot(spot);
    }

    /// Switches to a scenario that shows the same cells in another way. Their search goes on.
    pub(super) fn present(&mut self, scenario: Scenario) -> Result<(), InputError> {
        let results = self.results_for(&scenario)?;
        let cells = |plan: &Plan| -> Vec<_> {
            plan.entries.iter().map(|entry| entry.cell.identity()).collect()
        };
        // A file of positions may have changed since it was read.
        if cells(&results.plan) != cells(self.plan()) {
            return self.adopt(scenario);
        }
        (self.scenario, self.results.plan) = (scenario, results.plan);
        self.select(self.spot());
        Ok(())
    }

    /// Switches to a scenario. If it does not plan, nothing changes.
    pub(crate) fn adopt(&mut self, scenario: Scenario) -> Result<(), InputError> {
        let results = self.results_for(&scenario)?;
        let Entry { name, x, .. } = self.entry();
        let same =
            results.plan.entries.iter().position(|entry| entry.name == *name && entry.x == *x);
        self.scenario = scenario;
        self.begin(results, self.pinned());
        match same {
            Some(same) => self.select(Spot { entry: same, term: self.term }),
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

    /// What every front draws.
    pub(crate) fn overview(&self) -> Overview<'_> {
        let Some(comparison) = self.contrast() else { return Overview::new(&self.results) };
        // A figure that the person has chosen stands, even if the pinned cells lack it.
        let figure = match self.scenario.overrides.text(&SHOW) {
            Some(_) if self.results.measure().unit().is_none() => self.results.measure(),
            _ => comparison.measure(&self.results),
        };
        Overview::beside(&self.results, comparison, figure)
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
        self.select(self.spot());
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
    pub(crate) fn select_typical(&mut self) {
        let entries = &self.plan().entries;
        let x = entries[entries.len() * 3 / 10].x;
        let is_a_list = self.plan().swept().is_empty();
        let is_typical = |entry: &Entry| !entry.cell.is_minimax() && (entry.x == x || is_a_list);
        self.select(Spot::of(entries.iter().position(is_typical).unwrap_or(0)));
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

    pub(crate) fn receive(&mut self, finished: &Cell, summary: Summary) {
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
}
