//! Trials for workers. Each worker has a module of its own, so work and results travel as JSON.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::lab_limits;
use crate::experiment::{Event, Job, Plan, Shard, Trial};
use crate::input::InputError;
use crate::meter::Signal;

/// Every `parts`th trial of one cell, from trial number `part` on.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Task {
    pub address: Address,
    pub entry: usize,
    /// The cell's number, which it keeps when the settings around it change.
    pub cell: u64,
    pub part: u64,
    pub parts: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Done {
    pub cell: u64,
    pub part: u64,
    pub trials: Vec<(u64, Trial)>,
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
        let shard =
            Shard { index: Shard::owner(task.parts, task.entry, task.part), count: task.parts };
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
        Ok(Done { cell: task.cell, part: task.part, trials })
    }
}
