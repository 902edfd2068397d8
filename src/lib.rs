//! A laboratory for move ordering in game-tree search.

pub mod cli;
pub mod experiment;
pub mod game;
mod input;
mod lesson;
pub mod mcts;
mod meter;
pub mod order;
pub mod report;
pub mod scenario;
pub mod score;
mod search;
mod seed;
pub mod solver;
pub mod stats;
pub mod theory;
mod tui;

pub use input::InputError;
