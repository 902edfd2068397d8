//! Explains and draws a recorded search of a real game, or of one of the lab's trees.

pub(crate) mod cards;
pub(crate) mod examples;
mod explain;
pub(crate) mod grid;
pub(crate) mod json;
pub(crate) mod memory;
mod picture;
pub(crate) mod quiz;
mod reasons;
pub(crate) mod slides;
pub(crate) mod text;
mod trace;

pub(crate) use trace::GameTrace;
