//! Records one search of a typed tree, and replays, explains and grades it.

mod asked;
mod cases;
pub(crate) mod check;
mod conventions;
mod explain;
mod explain_chance;
mod explain_unknown;
pub(crate) mod figure;
mod hint;
mod interval;
mod journal;
mod mixed;
mod passes;
mod pseudocode;
pub(crate) mod quiz;
mod record;
mod searching;
#[cfg(test)]
mod tests;
mod trace;
mod traced;
pub(crate) mod trees;
mod unknown;
mod values;
mod view;

pub use traced::{Traced, trace};

pub(crate) use asked::{Asked, Course, Either};
pub(crate) use conventions::{Algorithm, Conventions, Layers, LeafRange};
pub(crate) use explain::leaf_list;
pub(crate) use pseudocode::Pseudocode;
pub(crate) use trace::{Action, Bound, Trace};
pub(crate) use view::{Notation, Status};
