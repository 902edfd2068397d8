//! Trials for workers. Each worker has a module of its own, so work and results travel as JSON.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::lab_limits;
use crate::experiment::{Event, Job, Plan, Results, Shard, Summary, Trial};
use crate::input::InputError;
use crate::meter::Signal;

/// A task is about this many leaves, unless its cell would then have too many.
const TASK_EFFORT: f64 = 2e6;
/// Small tasks keep every worker busy to the end. But each task of a cell that passes its budget
/// must find that out for itself, so a cell whose size no formula gives has few.
const MOST_TASKS: u64 = 64;
const MOST_TASKS_OF_UNKNOWN_SIZE: u64 = 8;

/// Every `parts`th trial of one cell.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Task {
    pub address: Address,
    entry: usize,
    part: u64,
    parts: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Done {
    pub task: Task,
    trials: Vec<(u64, Trial)>,
}

/// The tasks for the cells that have no result yet, the cheapest first.
pub(super) fn tasks(address: &Address, results: &Results) -> Vec<Task> {
    let plan = &results.plan;
    let missing = (0..plan.entries.len()).filter(|&entry| results.row(entry).is_none());
    let mut tasks = Vec::new();
    for entry in Job::cheapest_first(Arc::clone(plan), missing.collect()).entries {
        let cell = &plan.entries[entry].cell;
        let wanted = (cell.forecast.effort * cell.trials as f64 / TASK_EFFORT) as u64;
        let most = match cell.forecast.leaves {
            Some(_) => MOST_TASKS,
            // Every task would have to find the accuracy again.
            None if cell.setup.ordering.first_cut_rate().is_some() => 1,
            None => MOST_TASKS_OF_UNKNOWN_SIZE,
        };
        let parts = wanted.min(cell.trials).clamp(1, most);
        tasks.extend((1..=parts).map(|part| Task { address: address.clone(), entry, part, parts }));
    }
    tasks
}

/// A worker's side. It keeps the plan from one task to the next.
#[derive(Default)]
pub(super) struct Worker(Option<(Address, Arc<Plan>)>);

impl Worker {
    pub(super) fn work(&mut self, task: Task) -> Result<Done, InputError> {
        let plan = match &self.0 {
            Some((address, plan)) if *address == task.address => Arc::clone(plan),
            _ => Arc::new(lab_limits::scenario(&task.address)?.plan()?),
        };
        self.0 = Some((task.address.clone(), Arc::clone(&plan)));
        let shard = Shard { index: task.part, count: task.parts };
        let mut steps = Job { plan, entries: vec![task.entry], shard, every_trial: false }.steps();
        let mut trials = Vec::new();
        let mut keep = |event: Event| {
            if let Event::Trial { index, trial, .. } = event {
                trials.push((index, trial.clone()));
            }
            Ok(())
        };
        while steps
            .step(&Signal::default(), &mut keep)
            .map_err(|error| InputError::new(error.to_string()))?
        {}
        Ok(Done { task, trials })
    }
}

/// The page's side: the parts of each cell that have come back.
#[derive(Default)]
pub(super) struct Gatherer(HashMap<usize, Vec<Done>>);

impl Gatherer {
    /// Returns a cell's entry and summary once all its parts are in. The trials are summed in
    /// order, so the result is the command's to the last digit.
    pub(super) fn take(&mut self, plan: &Plan, done: Done) -> Option<(usize, Summary)> {
        let Task { entry, parts, .. } = done.task;
        let arrived = self.0.entry(entry).or_default();
        arrived.push(done);
        if (arrived.len() as u64) < parts {
            return None;
        }
        let mut trials: Vec<_> =
            self.0.remove(&entry)?.into_iter().flat_map(|done| done.trials).collect();
        trials.sort_by_key(|(index, _)| *index);
        let cell = &plan.entries[entry].cell;
        let mut summary = Summary::new(cell);
        trials.iter().for_each(|(_, trial)| summary.push(cell, trial, 0.0));
        Some((entry, summary))
    }
}
