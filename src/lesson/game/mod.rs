//! Explains and draws a recorded search of a real game, or of one of the lab's trees, and Monte Carlo
//! search of anything.

pub(crate) mod cards;
pub(crate) mod examples;
mod explain;
pub(crate) mod grid;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod memory;
mod next_move;
mod number;
mod picture;
mod playouts;
pub(crate) mod quiz;
mod reasons;
pub(crate) mod slides;
pub(crate) mod text;
pub(crate) mod timeline;
mod trace;
pub(crate) mod typed;

pub(crate) use trace::GameTrace;
