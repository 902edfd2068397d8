//! Marks a table of responses. Whatever is in doubt is listed, and gets no mark.

mod class;
mod columns;
pub(crate) mod gradebook;
mod marking;
mod register;
pub(crate) mod responses;
pub(crate) mod summary;
mod typed;

pub(crate) use class::{Repeats, Rules, grade};
pub(crate) use columns::{NamedColumns, ToldColumn};
pub(crate) use marking::Credit;
