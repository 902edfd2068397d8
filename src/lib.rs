//! A laboratory for move ordering in game-tree search.
//!
//! Describe an experiment with a [`Scenario`](scenario::Scenario), run its plan, and read or
//! [`report`] the results:
//!
//! ```
//! use plylab::scenario::Scenario;
//!
//! let scenario = Scenario::new("mine").with("depth", "4")?.with("order", "random,perfect")?;
//! let results = scenario.plan()?.run()?;
//! assert_eq!(results.rows().last().and_then(|row| row.number("leaves_mean")), Some(199.0));
//! println!("{}", plylab::report::summary(&results, plylab::report::Format::Text));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Plan::follow`](experiment::Plan::follow) shows a run's progress and can cancel it.
//! [`Scenario::search`](scenario::Scenario::search) searches one position of your own game, and
//! [`lesson::trace`] explains the search of a small typed tree.
//!
//! To measure your own [`Game`](game::Game), [`Heuristic`](order::Heuristic) or
//! [`Schedule`](mcts::Schedule), register it with [`Extensions`](experiment::Extensions).

// The command without its terminal UI, and the page, each call only a part of what the fronts share.
#![cfg_attr(all(feature = "front", not(feature = "tui")), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
pub mod cli;
mod counts;
#[cfg(feature = "cli")]
mod course;
pub mod experiment;
pub mod game;
mod input;
pub mod lesson;
pub mod mcts;
mod meter;
pub mod order;
mod output;
mod platform;
#[cfg(feature = "python")]
mod python;
#[cfg(feature = "front")]
mod recording;
pub mod report;
pub mod scenario;
pub mod score;
mod search;
mod seed;
pub mod solver;
mod state;
mod stats;
#[cfg(test)]
mod testing;
pub mod theory;
mod tree;
#[cfg(feature = "tui")]
mod tui;
#[cfg(any(feature = "web", all(test, feature = "tui")))]
mod web;

pub use input::InputError;

/// Runs the example on the manual's page for library users.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
