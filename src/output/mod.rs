//! What every writer shares: tables, numbers for people, escaping, CSV, JSON and templates.

pub(crate) mod csv;
mod datum;
pub(crate) mod escape;
pub(crate) mod json;
pub(crate) mod number;
#[cfg(feature = "cli")]
pub(crate) mod png;
pub(crate) mod table;
pub(crate) mod template;
pub(crate) mod text;

pub(crate) use datum::Datum;
