//! Cuts the unfinished cells into tasks, and keeps what has come back until a cell is whole.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use serde::Serialize;

use super::address::Address;
use super::work::{Done, Task};
use crate::experiment::{Cell, Identity, Job, Results, Summary, Trial};
use crate::output::number;
use crate::state::Lab;

/// A task is about this many leaves, unless its cell would then have too many.
const TASK_EFFORT: f64 = 2e6;
/// Small tasks keep every worker busy to the end, and a stop loses only those in hand.
const MOST_TASKS: u64 = 64;

#[derive(Debug, Serialize)]
pub(super) struct Progress {
    pub text: String,
    /// From 0 to 1. Each trial counts by its forecast size.
    pub share: f64,
}

/// What the result of a task has changed.
#[derive(Debug, PartialEq)]
pub(super) enum Received {
    Trials,
    Cell,
    /// A cell is finished, and some tasks are no longer needed.
    CellEarly,
}

/// One unfinished cell.
struct Gathering {
    number: u64,
    entry: usize,
    search: (Identity, bool),
    parts: u64,
    arrived: BTreeMap<u64, Vec<(u64, Trial)>>,
}

/// The unfinished cells, the cheapest first.
#[derive(Default)]
pub(super) struct Gatherer {
    cells: Vec<Gathering>,
    numbers_given: u64,
}

fn parts_of(cell: &Cell) -> u64 {
    let wanted = match cell.shape() {
        // Every task would have to find the accuracy again.
        _ if cell.setup.ordering.first_cut_rate().is_some() => 1,
        Some(_) => (cell.forecast.effort * cell.trials as f64 / TASK_EFFORT) as u64,
        // Nothing foretells how long a position of a real game will take.
        None => cell.trials,
    };
    wanted.min(cell.trials).clamp(1, MOST_TASKS)
}

impl Gathering {
    /// The summary, once no missing trial could change it. The trials are summed in order, so it is
    /// the command's to the last digit.
    fn summary(&self, cell: &Cell) -> Option<Summary> {
        let trials = || self.arrived.values().flatten();
        let stopped = trials().filter(|(_, trial)| trial.outcome.is_none());
        // The first trial that passes a limit decides its cell. Part p starts with trial p.
        let needed = stopped.map(|(index, _)| *index).fold(self.parts, u64::min);
        if !(0..needed).all(|part| self.arrived.contains_key(&part)) {
            return None;
        }
        let mut trials: Vec<_> = trials().collect();
        trials.sort_by_key(|(index, _)| *index);
        let mut summary = Summary::new(cell);
        trials.iter().for_each(|(_, trial)| summary.push(cell, trial, 0.0));
        Some(summary)
    }
}

impl Gatherer {
    /// Turns to the cells that `results` lack. Returns whether any of them is new.
    pub(super) fn follow(&mut self, results: &Results) -> bool {
        let plan = &results.plan;
        let mut earlier: HashMap<_, _> =
            self.cells.drain(..).map(|own| (own.search.clone(), own)).collect();
        let (mut seen, numbers_before) = (HashSet::new(), self.numbers_given);
        let missing = (0..plan.entries.len()).filter(|&entry| results.row(entry).is_none());
        for entry in Job::cheapest_first(Arc::clone(plan), missing.collect()).entries {
            let cell = &plan.entries[entry].cell;
            let search = (cell.identity(), cell.setup.fast_paths);
            if let Some(begun) = earlier.remove(&search) {
                self.cells.push(Gathering { entry, ..begun });
            } else if !seen.contains(&search) {
                self.numbers_given += 1;
                self.cells.push(Gathering {
                    number: self.numbers_given,
                    entry,
                    search: search.clone(),
                    parts: parts_of(cell),
                    arrived: BTreeMap::new(),
                });
            }
            seen.insert(search);
        }
        self.numbers_given > numbers_before
    }

    /// The tasks that have not come back, for the experiment at `address`.
    pub(super) fn tasks(&self, address: &Address) -> Vec<Task> {
        let mut tasks = Vec::new();
        for &Gathering { number, entry, parts, ref arrived, .. } in &self.cells {
            for part in (0..parts).filter(|part| !arrived.contains_key(part)) {
                tasks.push(Task { address: address.clone(), entry, cell: number, part, parts });
            }
        }
        tasks
    }

    fn tasks_left(&self) -> u64 {
        self.cells.iter().map(|own| own.parts - own.arrived.len() as u64).sum()
    }

    /// Hands `lab` the cell that this result finishes, if any.
    pub(super) fn receive(&mut self, lab: &mut Lab, done: Done) -> Received {
        let Some(own) = self.cells.iter_mut().find(|own| own.number == done.cell) else {
            return Received::Trials;
        };
        own.arrived.insert(done.part, done.trials);
        let cell = lab.plan().entries[own.entry].cell.clone();
        let Some(summary) = own.summary(&cell) else { return Received::Trials };
        lab.receive(&cell, summary);
        let tasks_before = self.tasks_left();
        self.cells.retain(|own| lab.results.row(own.entry).is_none());
        if self.tasks_left() < tasks_before { Received::CellEarly } else { Received::Cell }
    }

    /// `halt` says why the work has stopped, if it has.
    pub(super) fn progress(&self, results: &Results, halt: Option<&str>) -> Progress {
        if results.unfinished() == 0 {
            return Progress { text: "Finished.".into(), share: 1.0 };
        }
        let entries = &results.plan.entries;
        let (mut trials, mut effort) = (0, 0.0);
        for cell in entries.iter().map(|entry| &entry.cell).filter(|cell| !cell.forecast.is_formula)
        {
            trials += cell.trials;
            effort += cell.trials as f64 * cell.forecast.effort;
        }
        let (mut trials_left, mut effort_left) = (0, 0.0);
        for own in &self.cells {
            let cell = &entries[own.entry].cell;
            let left = cell.trials - own.arrived.values().map(Vec::len).sum::<usize>() as u64;
            trials_left += left;
            effort_left += left as f64 * cell.forecast.effort;
        }
        let share = 1.0 - effort_left / effort.max(1.0);
        let text = format!(
            "{} {} of {} and {} of {} trials are done, which is about {:.0}% of the work.",
            halt.unwrap_or("Searching."),
            entries.len() - results.unfinished(),
            number::counted(entries.len() as u64, "cell", "cells"),
            number::thousands(trials - trials_left),
            number::thousands(trials),
            (100.0 * share).floor(),
        );
        Progress { text, share }
    }
}
