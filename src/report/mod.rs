//! An experiment's results as tables, sentences and plots.

pub(crate) mod axis;
pub(crate) mod beside;
#[cfg(feature = "front")]
pub(crate) mod beside_tables;
pub(crate) mod cautions;
pub(crate) mod chart;
pub(crate) mod data;
mod differences;
pub(crate) mod format;
#[cfg(feature = "front")]
pub(crate) mod merge;
pub(crate) mod plot;
#[cfg(feature = "front")]
pub(crate) mod raw;
#[cfg(feature = "front")]
mod read_summary;
#[cfg(feature = "front")]
pub(crate) mod saved;
#[cfg(feature = "front")]
mod shard;
pub(crate) mod shares;
pub(crate) mod tidy;
#[cfg(feature = "front")]
mod trial_columns;
pub(crate) mod verdict;
pub(crate) mod words;

pub use format::Format;

// These two draw the view model, which is a layer above. Only their public names are here.
pub use crate::state::overview::{plot, summary};
