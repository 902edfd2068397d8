//! Plans, runs and summarises trials.
//!
//! [`Scenario::plan`](crate::scenario::Scenario::plan) makes a [`Plan`], [`Plan::run`] gives
//! [`Results`], and [`report`](crate::report) writes them.

mod cell;
mod comparison;
mod entry;
mod extensions;
mod field;
pub(crate) mod figure;
mod first_cut;
mod forecast;
pub(crate) mod games;
mod heuristics;
pub(crate) mod keys;
mod lab_game;
pub(crate) mod methods;
pub(crate) mod models;
mod pairing;
mod plan;
mod positions;
pub(crate) mod presentation;
mod results;
mod row;
mod run;
pub(crate) mod setting;
mod setup;
mod shapley;
mod stored;
mod summary;
mod sweep;
mod trial;
mod trials;

pub(crate) use cell::{Cell, Identity};
pub(crate) use comparison::Comparison;
pub(crate) use entry::{Entry, Published, swept_settings};
pub use extensions::Extensions;
#[cfg(feature = "python")]
pub(crate) use extensions::OF_THE_COMMAND;
pub(crate) use field::Field;
pub(crate) use figure::{Family, Figure, Unit};
pub(crate) use forecast::Amount;
pub(crate) use pairing::Ratio;
#[cfg(feature = "front")]
pub(crate) use pairing::Ratios;
pub use plan::Plan;
pub(crate) use plan::{About, Shard, unit_of};
#[cfg(feature = "front")]
pub(crate) use positions::GIVEN_PREFIX;
pub(crate) use positions::{PositionCache, PositionSet};
pub use results::Results;
pub use row::Row;
pub use run::RunError;
#[cfg(feature = "front")]
pub(crate) use run::{Event, Job, Sink};
#[cfg(feature = "front")]
pub(crate) use setup::{Method, Setup};
pub(crate) use shapley::{Share, Subsets};
#[cfg(feature = "front")]
pub(crate) use stored::Stored;
pub use summary::Source;
#[cfg(feature = "front")]
pub(crate) use summary::Summary;
pub(crate) use sweep::Sweep;
#[cfg(feature = "front")]
pub(crate) use trial::Trial;
pub(crate) use trial::{Limit, Miss};
pub(crate) use trials::answer;
pub use trials::{Answer, SearchError};
#[cfg(feature = "front")]
pub(crate) use trials::{Inspection, Snapshot, WorkerTables};

pub use crate::counts::Counts;
