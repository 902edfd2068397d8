//! Work on several cores.

use std::any::Any;
use std::collections::{BTreeMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::time::Duration;

use rayon::prelude::*;

/// A browser gives a WebAssembly module no threads.
pub(crate) const AVAILABLE: bool = !cfg!(target_family = "wasm");
/// As large as the main thread's, for the deepest trees.
const STACK_BYTES: usize = 8 << 20;
const TICK: Duration = Duration::from_millis(100);

/// A thread panicked or could not be started.
#[derive(Debug)]
pub(crate) struct Failed(pub String);

/// Maps every item, on all cores where there are threads, and keeps their order.
pub(crate) fn map_all<T: Send, R: Send, E: Send>(
    items: Vec<T>,
    map: impl Fn(T) -> Result<R, E> + Send + Sync,
) -> Result<Vec<R>, E> {
    items.into_par_iter().map(map).collect()
}

#[cfg(feature = "front")]
pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) -> Result<(), Failed> {
    let started = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
    started.map(drop).map_err(|error| Failed(error.to_string()))
}

/// Turns a panic into an error.
pub(crate) fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, Failed> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| Failed(message(&*payload).into()))
}

fn message(payload: &(dyn Any + Send)) -> &str {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("it panicked")
}

/// Does tasks side by side, and hands their results on in the tasks' order.
pub(crate) struct Pool {
    /// `None` uses all cores.
    pub threads: Option<usize>,
    /// The weight of the tasks that may be started and not yet handed on. This bounds memory while
    /// one slow task holds up the rest.
    pub most_ahead: usize,
}

impl Pool {
    /// Each task comes with its weight. `take` gets `None` when a moment passes with no result.
    /// If it fails, it must also tell the started tasks to stop, since they are waited for.
    pub(crate) fn run<T: Send, R: Send, E>(
        &self,
        tasks: impl Iterator<Item = (T, usize)>,
        work: &(impl Fn(T) -> R + Sync),
        mut take: impl FnMut(Result<Option<R>, Failed>) -> Result<(), E>,
    ) -> Result<(), E> {
        let builder = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES);
        let pool = match builder.num_threads(self.threads.unwrap_or(0)).build() {
            Ok(pool) => pool,
            Err(error) => return take(Err(Failed(error.to_string()))),
        };
        let (sender, receiver) = mpsc::channel();
        let mut tasks = tasks.enumerate();
        let mut started = VecDeque::new();
        let mut done = BTreeMap::new();
        let mut ahead = 0;
        pool.in_place_scope_fifo(|scope| {
            loop {
                while ahead < self.most_ahead
                    && let Some((number, (task, weight))) = tasks.next()
                {
                    ahead += weight;
                    started.push_back((number, weight));
                    let sender = sender.clone();
                    // Nobody listens once the run has failed.
                    scope.spawn_fifo(move |_| drop(sender.send((number, guarded(|| work(task))))));
                }
                let Some(&(next, weight)) = started.front() else { return Ok(()) };
                if let Some(result) = done.remove(&next) {
                    started.pop_front();
                    ahead -= weight;
                    take(Ok(Some(result)))?;
                    continue;
                }
                match receiver.recv_timeout(TICK) {
                    Ok((number, Ok(result))) => drop(done.insert(number, result)),
                    Ok((_, Err(failed))) => return take(Err(failed)),
                    Err(_) => take(Ok(None))?,
                }
            }
        })
    }
}
