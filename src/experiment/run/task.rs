//! Cuts a job into tasks of a few trials each.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::job::{Event, Job, Sink};
use crate::experiment::trial::Trial;
use crate::experiment::trials::{PreparedCell, WorkerTables};
use crate::meter::Signal;
use crate::platform::clock;
use crate::platform::memory::NoMemory;

/// A task is about this many leaves: enough to dwarf its handling.
const TASK_EFFORT: f64 = 2e5;
const MOST_TRIALS_IN_A_TASK: usize = 256;

/// What the tasks of one cell share.
struct RunningCell {
    entry: usize,
    /// A formula cell has none.
    prepared: Option<Box<dyn PreparedCell>>,
    every_trial: bool,
    /// A trial has passed its budget, so a summary has no use for the rest.
    abandoned: AtomicBool,
}

/// A few trials of one cell. An empty task marks the cell's end.
pub(super) struct Task {
    cell: Arc<RunningCell>,
    pub trials: Vec<u64>,
}

/// The results of a task.
pub(super) struct Done {
    entry: usize,
    /// Each trial's index, result and seconds.
    trials: Vec<(u64, Trial, f64)>,
    ends_the_cell: bool,
}

impl Job {
    /// The tasks, in order. Each is made only when it is asked for.
    pub(super) fn tasks(&self) -> impl Iterator<Item = Task> + use<> {
        let job = self.clone();
        self.entries.clone().into_iter().flat_map(move |index| job.tasks_of(index))
    }

    fn tasks_of(&self, index: usize) -> impl Iterator<Item = Task> + use<> {
        let entry = &self.plan.entries[index];
        let forecast = &entry.cell.forecast;
        let cell = Arc::new(RunningCell {
            entry: index,
            prepared: (!forecast.is_formula)
                .then(|| entry.cell.prepare(&entry.cell.setup, &self.plan.extensions)),
            every_trial: self.every_trial,
            abandoned: AtomicBool::new(false),
        });
        let size = ((TASK_EFFORT / forecast.effort) as usize).clamp(1, MOST_TRIALS_IN_A_TASK);
        let mut waiting = self.shard.trials(index, entry.rows());
        let mut ended = false;
        std::iter::from_fn(move || {
            if ended {
                return None;
            }
            let size = if cell.abandoned.load(Relaxed) { 0 } else { size };
            let trials: Vec<u64> = waiting.by_ref().take(size).collect();
            ended = trials.is_empty();
            Some(Task { cell: Arc::clone(&cell), trials })
        })
    }
}

impl Task {
    pub(super) fn work(
        &self,
        tables: &mut WorkerTables,
        signal: &Signal,
    ) -> Result<Done, NoMemory> {
        let cell = &*self.cell;
        let mut trials = Vec::new();
        for &index in &self.trials {
            if cell.abandoned.load(Relaxed) || signal.is_cancelled() {
                break;
            }
            let Some(prepared) = &cell.prepared else {
                trials.push((index, Trial::default(), 0.0));
                continue;
            };
            prepared.reserve(tables)?;
            prepared.calibrate(tables, signal);
            let (mut trial, whole_time) = clock::timed(|| prepared.run(index, tables, signal));
            let seconds = whole_time - trial.take_judging_seconds();
            if trial.outcome.is_none() && !cell.every_trial {
                cell.abandoned.store(true, Relaxed);
            }
            trials.push((index, trial, seconds));
        }
        Ok(Done { entry: cell.entry, trials, ends_the_cell: self.trials.is_empty() })
    }
}

impl Done {
    pub(super) fn report(&self, sink: Sink) -> std::io::Result<()> {
        for &(index, ref trial, seconds) in &self.trials {
            sink(Event::Trial { entry: self.entry, index, trial, seconds })?;
        }
        if self.ends_the_cell {
            sink(Event::Finished(self.entry))?;
        }
        Ok(())
    }
}
