//! Runs a job on all the threads that its plan allows.

use std::sync::{Mutex, PoisonError};

use super::job::{Event, Job, RunError, Sink};
use super::task::{Done, Task};
use crate::experiment::trials::WorkerTables;
use crate::meter::Signal;
use crate::platform::memory::NoMemory;
use crate::platform::threads::{self, Failed, Pool};

/// Trials that may be started and not yet handed on.
const MOST_TRIALS_AHEAD: usize = 8192;

impl Job {
    pub(crate) fn run(&self, signal: &Signal, sink: Sink) -> Result<(), RunError> {
        if !threads::AVAILABLE {
            return self.run_on_this_thread(signal, sink);
        }
        let spare_tables: Mutex<Vec<WorkerTables>> = Mutex::default();
        let spare = || spare_tables.lock().unwrap_or_else(PoisonError::into_inner);
        let work = |task: Task| {
            let mut tables = spare().pop().unwrap_or_default();
            let done = task.work(&mut tables, signal);
            spare().push(tables);
            done
        };
        let weighed = self.tasks().map(|task| {
            let weight = task.trials.len().max(1);
            (task, weight)
        });
        let pool = Pool { threads: self.plan.threads, most_ahead: MOST_TRIALS_AHEAD };
        pool.run(weighed, &work, |news| {
            hand_on(news, signal, sink).inspect_err(|_| signal.cancel())
        })
    }
}

fn hand_on(
    news: Result<Option<Result<Done, NoMemory>>, Failed>,
    signal: &Signal,
    sink: Sink,
) -> Result<(), RunError> {
    // A cancelled search looks stopped, and must not be reported as such.
    if signal.is_cancelled() {
        return Err(RunError::Cancelled);
    }
    match news? {
        Some(done) => Ok(done?.report(sink)?),
        None => Ok(sink(Event::Tick)?),
    }
}
