//! Work on other threads. It reports by message, and stops when its handle is dropped.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crossterm::event::Event as Input;

use super::watch::Seen;
use crate::experiment::{Entry, Event, Job, Plan, Results, RunError, Summary};
use crate::meter::Signal;

pub(super) enum Message {
    Input(std::io::Result<Input>),
    /// A finished cell. It is worth keeping even if the plan has changed.
    Cell(Box<(Entry, Summary)>),
    Progress,
    Watched(String, Seen),
    Exported(Result<String, String>),
    /// The number of the task that failed, and why.
    Failed(u64, String),
}

pub(super) struct Mail {
    pub sender: Sender<Message>,
    pub inbox: Receiver<Message>,
    tasks: u64,
}

/// A running piece of work.
pub(super) struct Task {
    pub number: u64,
    pub signal: Arc<Signal>,
}

impl Drop for Task {
    fn drop(&mut self) {
        self.signal.cancel();
    }
}

impl Mail {
    pub(super) fn new() -> Self {
        let (sender, inbox) = mpsc::channel();
        Self { sender, inbox, tasks: 0 }
    }

    pub(super) fn spawn(
        &mut self,
        work: impl FnOnce(&Signal, &dyn Fn(Message)) -> Result<(), RunError> + Send + 'static,
    ) -> Task {
        self.tasks += 1;
        let task = Task { number: self.tasks, signal: Arc::default() };
        let (number, signal, sender) = (task.number, Arc::clone(&task.signal), self.sender.clone());
        let started = std::thread::Builder::new().stack_size(8 << 20).spawn(move || {
            // Nobody listens once the user has quit.
            let send = |message| drop(sender.send(message));
            match catch_unwind(AssertUnwindSafe(|| work(&signal, &send)))
                .unwrap_or_else(|panic| Err(RunError::from_panic(panic)))
            {
                Ok(()) | Err(RunError::Cancelled) => {}
                Err(error) => send(Message::Failed(number, error.to_string())),
            }
        });
        if let Err(error) = started {
            self.sender
                .send(Message::Failed(number, RunError::Worker(error.to_string()).to_string()))
                .ok();
        }
        task
    }

    /// Searches these `entries` of a plan, the cheapest first.
    pub(super) fn search(&mut self, plan: Arc<Plan>, mut entries: Vec<usize>) -> Task {
        self.spawn(move |signal, send| {
            let cost = |&index: &usize| {
                plan.entries[index].cell.forecast.effort * plan.entries[index].cell.trials as f64
            };
            entries.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
            let mut results = Results::new(Arc::clone(&plan));
            Job { entries, ..Job::summary(&plan, signal) }.run(&mut |event| {
                match (results.gather(&event), event) {
                    // A cancelled search looks stopped, and must not be remembered as such.
                    _ if signal.is_cancelled() => {}
                    (Some((index, summary)), _) => {
                        send(Message::Cell(Box::new((plan.entries[index].clone(), summary))))
                    }
                    (None, Event::Tick) => send(Message::Progress),
                    (None, _) => {}
                }
                Ok(())
            })
        })
    }
}
