//! Plans, runs and summarises trials.
//!
//! [`Scenario::plan`](crate::scenario::Scenario::plan) makes a [`Plan`], [`Plan::run`] gives
//! [`Results`], and [`report`](crate::report) writes them.

mod arena;
mod cell;
mod extensions;
pub(crate) mod figures;
pub(crate) mod inspect;
mod plan;
mod positions;
mod prediction;
mod results;
mod runner;
mod scratch;
pub(crate) mod selfplay;
mod summary;
mod supplier;
mod trial;
mod widening;

pub(crate) use cell::{Cell, GameSpec, Method, Model};
pub use extensions::Extensions;
pub use plan::Plan;
pub(crate) use plan::{About, Entry, Published, Shard, Sweep};
pub(crate) use positions::{PositionKind, PositionSet};
pub(crate) use prediction::Amount;
pub use results::{Results, Row};
pub use runner::RunError;
pub(crate) use runner::{Event, Job};
pub(crate) use scratch::Scratch;
pub use summary::Source;
pub(crate) use summary::Summary;
pub(crate) use trial::Trial;
