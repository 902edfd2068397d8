//! Records one search of a typed tree, and replays, explains and grades it.

mod asked;
pub(crate) mod check;
mod conventions;
mod explain;
pub(crate) mod figure;
pub(crate) mod quiz;
mod record;
#[cfg(test)]
mod tests;
mod trace;
mod traced;
pub(crate) mod trees;
mod view;

pub use traced::{Traced, trace};

pub(crate) use asked::{Asked, Either};
pub(crate) use conventions::Conventions;
pub(crate) use explain::leaf_list;
pub(crate) use trace::{Action, Bound, Trace};
pub(crate) use view::{Notation, Status};
