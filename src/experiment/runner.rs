//! Runs trials on all cores, and hands their results on in order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

use super::arena::Subject;
use super::scratch::Scratch;
use super::{Plan, Results, Shard, Trial};
use crate::meter::Signal;
use crate::platform::memory::NoMemory;

/// Why a run did not finish.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// Results could not be written.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// A worker panicked or could not be started.
    #[error("a worker failed: {0}")]
    Worker(String),
    /// The run was cancelled.
    #[error("cancelled")]
    Cancelled,
    /// The system has no memory for the tables.
    #[error("{0}")]
    Memory(String),
}

impl From<NoMemory> for RunError {
    fn from(error: NoMemory) -> Self {
        Self::Memory(error.to_string())
    }
}

pub(crate) enum Event<'a> {
    /// A formula cell gives one of these, with an empty trial.
    Trial {
        entry: usize,
        index: u64,
        trial: &'a Trial,
    },
    Finished(usize),
    /// Time has passed with nothing to report.
    Tick,
}

/// Some of a plan's trials.
pub(crate) struct Job<'a> {
    pub plan: &'a Plan,
    /// The entries to run, in the order of their results.
    pub entries: Vec<usize>,
    pub shard: Shard,
    /// Go on with a cell after a trial has passed its budget, as raw rows need.
    pub every_trial: bool,
    pub signal: &'a Signal,
}

/// A task is about this many leaves: enough to dwarf its handling.
const TASK_EFFORT: f64 = 2e5;
const MOST_TRIALS_IN_A_TASK: usize = 256;
/// Trials started and not yet handed on. This bounds memory while one slow trial holds up the rest.
const MOST_TRIALS_AHEAD: usize = 8192;
const TICK: Duration = Duration::from_millis(100);

struct Running {
    entry: usize,
    subject: Option<Box<dyn Subject>>,
    abandoned: AtomicBool,
}

/// A few trials of one cell. An empty task marks the cell's end.
struct Task {
    cell: Arc<Running>,
    trials: Vec<u64>,
}

impl Plan {
    /// Runs every trial, on the threads that the settings allow.
    pub fn run(&self) -> Result<Results, RunError> {
        let mut results = Results::new(Arc::new(self.clone()));
        Job::summary(self, &Signal::default()).run(&mut |event| {
            results.follow(&event);
            Ok(())
        })?;
        Ok(results)
    }
}

impl<'a> Job<'a> {
    /// Everything that a summary needs. The largest trees start first, so that no core is left
    /// alone with one at the end. A baseline runs just before its followers, so that their counts
    /// need not be kept.
    pub(crate) fn summary(plan: &'a Plan, signal: &'a Signal) -> Self {
        let mut entries: Vec<usize> = (0..plan.entries.len()).collect();
        entries.sort_by_cached_key(|&index| {
            let baseline = plan.entries[index].baseline;
            let leader = baseline.unwrap_or(index);
            (Reverse(plan.entries[leader].cell.effort() as u128), leader, baseline)
        });
        Self { plan, entries, shard: Shard::WHOLE, every_trial: false, signal }
    }

    /// Every trial of the plan's shard, in the plan's order.
    pub(crate) fn raw(plan: &'a Plan, signal: &'a Signal) -> Self {
        let (entries, shard) =
            ((0..plan.entries.len()).collect(), plan.shard.unwrap_or(Shard::WHOLE));
        Self { plan, entries, shard, every_trial: true, signal }
    }

    fn tasks(&self) -> impl Iterator<Item = Task> {
        self.entries.iter().flat_map(|&index| {
            let entry = &self.plan.entries[index];
            let subject = (!entry.formula).then(|| entry.cell.prepare(&self.plan.extensions));
            let cell =
                Arc::new(Running { entry: index, subject, abandoned: AtomicBool::new(false) });
            let size =
                ((TASK_EFFORT / entry.cell.effort()) as usize).clamp(1, MOST_TRIALS_IN_A_TASK);
            let mut trials = Some(self.shard.trials(index, entry.rows()));
            std::iter::from_fn(move || {
                let size = if cell.abandoned.load(Relaxed) { 0 } else { size };
                let task =
                    Task { cell: Arc::clone(&cell), trials: trials.as_mut()?.take(size).collect() };
                trials.take_if(|_| task.trials.is_empty());
                Some(task)
            })
        })
    }

    fn work(
        &self,
        task: &Task,
        spare: &Mutex<Vec<Scratch>>,
    ) -> Result<Vec<(u64, Trial)>, NoMemory> {
        let spare = || spare.lock().unwrap_or_else(PoisonError::into_inner);
        let mut scratch = spare().pop().unwrap_or_default();
        let Running { entry, subject, abandoned } = &*task.cell;
        if subject.is_some() && !task.trials.is_empty() {
            scratch.reserve(&self.plan.entries[*entry].cell)?;
        }
        let wanted = task
            .trials
            .iter()
            .take_while(|_| !abandoned.load(Relaxed) && !self.signal.is_cancelled());
        let run = |&index: &u64| {
            let Some(subject) = subject else { return (index, Trial::default()) };
            let trial =
                self.plan.entries[*entry].cell.run(&**subject, index, &mut scratch, self.signal);
            abandoned.fetch_or(trial.outcome.is_none() && !self.every_trial, Relaxed);
            (index, trial)
        };
        let trials = wanted.map(run).collect();
        spare().push(scratch);
        Ok(trials)
    }

    pub(crate) fn run(
        &self,
        sink: &mut dyn FnMut(Event) -> std::io::Result<()>,
    ) -> Result<(), RunError> {
        // A stack of the main thread's size, for the deepest trees.
        let builder = rayon::ThreadPoolBuilder::new().stack_size(8 << 20);
        let pool = builder.num_threads(self.plan.threads.unwrap_or(0)).build();
        let pool = pool.map_err(|error| RunError::Worker(error.to_string()))?;
        let spare = &Mutex::default();
        let (sender, receiver) = mpsc::channel();
        let (mut tasks, mut started) = ((0u64..).zip(self.tasks()), VecDeque::new());
        let (mut done, mut ahead) = (BTreeMap::new(), 0);
        pool.in_place_scope_fifo(|scope| {
            let mut pump = || loop {
                while ahead < MOST_TRIALS_AHEAD
                    && let Some((number, task)) = tasks.next()
                {
                    ahead += task.trials.len().max(1);
                    started.push_back((number, task.cell.entry, task.trials.len()));
                    let sender = sender.clone();
                    scope.spawn_fifo(move |_| {
                        let trials = catch_unwind(AssertUnwindSafe(|| self.work(&task, spare)));
                        // Nobody listens once the run has failed.
                        sender.send((number, trials)).ok();
                    });
                }
                let Some(&(number, entry, size)) = started.front() else { return Ok(()) };
                if self.signal.is_cancelled() {
                    return Err(RunError::Cancelled);
                }
                let Some(trials) = done.remove(&number) else {
                    match receiver.recv_timeout(TICK) {
                        Ok((number, trials)) => {
                            done.insert(number, trials.map_err(RunError::from_panic)??)
                        }
                        Err(_) => sink(Event::Tick).map(|()| None)?,
                    };
                    continue;
                };
                started.pop_front();
                ahead -= size.max(1);
                for (index, trial) in &trials {
                    sink(Event::Trial { entry, index: *index, trial })?;
                }
                if size == 0 {
                    sink(Event::Finished(entry))?;
                }
            };
            pump().inspect_err(|_| self.signal.cancel())
        })
    }
}

impl RunError {
    pub(crate) fn from_panic(payload: Box<dyn std::any::Any + Send>) -> Self {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        Self::Worker(
            owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("it panicked").into(),
        )
    }
}
