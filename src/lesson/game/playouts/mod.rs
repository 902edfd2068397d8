//! What a trace says and shows if its search is Monte Carlo search.

mod explain;
mod json;
mod questions;
mod shelves;
mod state;

pub(super) use state::Grown;
