//! Records one search of a typed tree, and replays, explains and grades it.

mod cases;
#[cfg(feature = "front")]
pub(crate) mod check;
mod chosen;
mod conventions;
#[cfg(feature = "front")]
mod edit;
mod explain;
mod explain_chance;
#[cfg(feature = "front")]
mod explain_unknown;
#[cfg(feature = "front")]
pub(crate) mod figure;
#[cfg(feature = "front")]
pub(crate) mod game;
#[cfg(feature = "front")]
mod hint;
#[cfg(feature = "front")]
mod instructions;
mod interval;
mod journal;
mod mixed;
#[cfg(feature = "front")]
mod node_view;
mod passes;
#[cfg(feature = "front")]
mod pseudocode;
#[cfg(feature = "front")]
pub(crate) mod quiz;
mod record;
mod request;
mod searching;
mod step;
#[cfg(all(test, feature = "front"))]
mod tests;
mod trace;
mod traced;
pub(crate) mod trees;
mod unknown;
mod values;
mod view;

pub use step::{Step, StepKind};
pub use trace::Bound;
pub use traced::{Traced, trace};

pub(crate) use chosen::Chosen;
#[cfg(feature = "front")]
pub(crate) use chosen::{Course, Either};
pub(crate) use conventions::Conventions;
#[cfg(feature = "front")]
pub(crate) use conventions::{Algorithm, Layers, LeafRange};
#[cfg(feature = "front")]
pub(crate) use edit::Edit;
#[cfg(feature = "front")]
pub(crate) use pseudocode::Pseudocode;
#[cfg(any(feature = "web", all(test, feature = "tui")))]
pub(crate) use request::{MAY_LAPSE, Source};
pub(crate) use request::{Request, Shape};
pub(crate) use trace::{Action, Trace};
#[cfg(feature = "front")]
pub(crate) use {node_view::Status, view::Notation};
