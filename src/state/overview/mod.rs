//! The lab's one view model. An [`Overview`] says which table, sentences and picture a result has,
//! and the report, the terminal UI and the page each draw it.

mod arrangement;
mod controls;
mod document;
mod figures;
mod headline;
mod misreadings;
mod model;
mod moving;
mod panels;
mod picture;
mod pinned_table;
mod pivot;
mod reading;
mod scales;
mod sentences;
mod table;

pub use document::{plot, summary};
pub(crate) use document::{summary_beside, write_summary};
pub(crate) use misreadings::{Note, Remedy};
pub(crate) use model::Overview;
pub(crate) use moving::moved;
pub(crate) use pivot::Spot;
pub(crate) use table::{Column, Page, Table};
