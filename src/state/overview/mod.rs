//! The lab's one view model. An [`Overview`] says which table, sentences and picture a result has,
//! and the report, the terminal UI and the page each draw it.

mod arrangement;
#[cfg(feature = "front")]
mod controls;
mod document;
mod figures;
mod headline;
#[cfg(any(feature = "web", all(test, feature = "tui")))]
mod meanings;
mod misreadings;
mod model;
#[cfg(feature = "front")]
mod moving;
mod panels;
mod picture;
mod pinned_table;
mod pivot;
mod reading;
mod scales;
#[cfg(feature = "front")]
mod sentences;
mod table;

#[cfg(feature = "python")]
pub(crate) use document::{blocks, in_memory};
pub use document::{plot, summary};
#[cfg(feature = "front")]
pub(crate) use document::{summary_beside, write_summary};
#[cfg(feature = "front")]
pub(crate) use misreadings::{Note, Remedy};
#[cfg(feature = "front")]
pub(crate) use model::Overview;
#[cfg(feature = "front")]
pub(crate) use moving::moved;
#[cfg(feature = "front")]
pub(crate) use pivot::Spot;
#[cfg(any(feature = "web", all(test, feature = "tui")))]
pub(crate) use table::INTERVAL;
#[cfg(feature = "front")]
pub(crate) use table::{Column, Page, Table};
