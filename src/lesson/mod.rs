//! Records one search of a typed tree, and replays, explains and grades it.

pub(crate) mod check;
mod conventions;
mod explain;
pub(crate) mod figure;
pub(crate) mod quiz;
mod record;
#[cfg(test)]
mod tests;
mod trace;
pub(crate) mod trees;
mod view;

pub(crate) use conventions::Conventions;
pub(crate) use explain::leaf_list;
pub(crate) use trace::{Action, Bound, Trace};
pub(crate) use view::{Notation, Status};
