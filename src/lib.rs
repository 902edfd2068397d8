//! A laboratory for move ordering in game-tree search.

pub mod input;
mod seed;
