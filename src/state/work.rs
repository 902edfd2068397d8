//! Work that takes time. The state only orders it, and the front decides where it runs.

use std::path::PathBuf;
use std::sync::Arc;

use super::sight::{Seen, look_at};
use crate::experiment::{Cell, Event, Job, Plan, Results, RunError, Summary};
use crate::meter::Signal;
use crate::platform::file::PendingFile;
use crate::platform::threads;
use crate::report::Format;
use crate::report::raw::RawWriter;
use crate::report::saved::{self, Saved};

pub(super) enum Work {
    Search(Job),
    Look {
        plan: Arc<Plan>,
        entries: Vec<usize>,
        trial: u64,
    },
    /// Searches every trial again, for a CSV of raw rows. `saved` is what to say at the end.
    WriteTrials {
        plan: Arc<Plan>,
        file: PendingFile,
        saved: String,
    },
    Open(PathBuf),
}

/// What comes of work.
pub(crate) enum News {
    /// A finished cell. It is worth keeping even if the plan has changed.
    Cell(Box<(Cell, Summary)>),
    Progress,
    /// The number of a task, and what it saw.
    Seen(u64, Seen),
    Exported(String),
    Opened(u64, Box<Saved>),
    /// The number of the task that failed, and why.
    Failed(u64, String),
}

/// The state's hold on a piece of work. Dropping it cancels the work.
pub(crate) struct Task {
    pub number: u64,
    pub signal: Arc<Signal>,
}

impl Drop for Task {
    fn drop(&mut self) {
        self.signal.cancel();
    }
}

/// A piece of work for the front to carry out.
pub(crate) struct Order {
    pub number: u64,
    signal: Arc<Signal>,
    work: Work,
}

/// The orders that the front has not taken yet.
#[derive(Default)]
pub(super) struct Outbox {
    pub orders: Vec<Order>,
    given: u64,
}

impl Outbox {
    pub(super) fn order(&mut self, work: Work) -> Task {
        self.given += 1;
        let task = Task { number: self.given, signal: Arc::default() };
        self.orders.push(Order { number: task.number, signal: Arc::clone(&task.signal), work });
        task
    }
}

impl Order {
    /// Does the work to its end, or until it is cancelled. A failure is news like any other.
    pub(crate) fn carry_out(self, send: &dyn Fn(News)) {
        let number = self.number;
        match threads::guarded(|| self.work(send)).unwrap_or_else(|failed| Err(failed.into())) {
            Ok(()) | Err(RunError::Cancelled) => {}
            Err(error) => send(News::Failed(number, error.to_string())),
        }
    }

    fn work(self, send: &dyn Fn(News)) -> Result<(), RunError> {
        let signal = &*self.signal;
        match self.work {
            Work::Search(job) => search(&job, signal, send)?,
            Work::Look { plan, entries, trial } => {
                send(News::Seen(self.number, look_at(&plan, &entries, trial, signal)?));
            }
            Work::WriteTrials { plan, mut file, saved } => {
                let mut rows = RawWriter::new(&plan, Format::Csv, false);
                Job::raw(Arc::clone(&plan))
                    .run(signal, &mut |event| rows.follow(&mut file, &event))?;
                rows.finish(&mut file)?;
                file.commit()?;
                send(News::Exported(saved));
            }
            Work::Open(path) => send(match saved::open(&[path]) {
                Ok(results) => News::Opened(self.number, Box::new(results)),
                Err(error) => News::Failed(self.number, error.to_string()),
            }),
        }
        Ok(())
    }
}

fn search(job: &Job, signal: &Signal, send: &dyn Fn(News)) -> Result<(), RunError> {
    let mut results = Results::new(Arc::clone(&job.plan));
    job.run(signal, &mut |event| {
        if let Some((index, summary)) = results.gather(&event) {
            send(News::Cell(Box::new((job.plan.entries[index].cell.clone(), summary))));
        } else if let Event::Tick = event {
            send(News::Progress);
        }
        Ok(())
    })
}
