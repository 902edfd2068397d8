//! Runs trials, on a pool of threads or a step at a time, and hands their results on in order.

mod job;
mod pool;
mod serial;
mod task;

pub use job::RunError;
#[cfg(feature = "front")]
pub(crate) use job::Sink;
pub(crate) use job::{Event, Job};
