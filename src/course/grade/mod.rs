//! Marks a table of responses. Whatever is in doubt is listed, and gets no mark.

mod attempts;
mod class;
mod columns;
pub(crate) mod gradebook;
mod grades;
mod marking;
mod other_keys;
pub(crate) mod overrides;
mod register;
pub(crate) mod responses;
mod row_per_question;
mod script;
pub(crate) mod summary;
mod who;

pub(crate) use attempts::Repeats;
pub(crate) use class::Class;
pub(crate) use columns::{NamedColumns, ToldColumn};
pub(crate) use grades::{Grades, Rules, grade};
pub(crate) use marking::{Credit, Unreadable};
pub(crate) use other_keys::compare_with_other_keys;
