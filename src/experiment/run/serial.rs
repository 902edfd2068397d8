//! Runs a job on the calling thread, a few trials at a time, as a browser must.

use super::job::{Job, RunError, Sink};
use super::task::Task;
use crate::experiment::trials::WorkerTables;
use crate::meter::Signal;

pub(crate) struct Steps {
    tasks: Box<dyn Iterator<Item = Task>>,
    tables: WorkerTables,
}

impl Job {
    pub(crate) fn run_on_this_thread(&self, signal: &Signal, sink: Sink) -> Result<(), RunError> {
        let mut steps = self.steps();
        while steps.step(signal, sink)? {}
        Ok(())
    }

    pub(crate) fn steps(&self) -> Steps {
        Steps { tasks: Box::new(self.tasks()), tables: WorkerTables::default() }
    }
}

impl Steps {
    /// Runs the next few trials. Returns `false` when there were none left.
    pub(crate) fn step(&mut self, signal: &Signal, sink: Sink) -> Result<bool, RunError> {
        let Some(task) = self.tasks.next() else { return Ok(false) };
        let done = task.work(&mut self.tables, signal)?;
        // A cancelled search looks stopped, and must not be reported as such.
        if signal.is_cancelled() {
            return Err(RunError::Cancelled);
        }
        done.report(sink)?;
        Ok(true)
    }
}
