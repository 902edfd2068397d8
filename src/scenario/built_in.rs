//! The files in `scenarios/`, built into the binary.

use super::settings::Settings;
use crate::experiment::games::{self, GAME};
use crate::experiment::methods::ALGORITHM;
use crate::experiment::setting::Key;
use crate::input::{self, InputError, quote, refuse};

/// Scenarios that belong together, each with its name and its TOML.
pub(crate) struct Topic {
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub name: &'static str,
    pub scenarios: &'static [(&'static str, &'static str)],
}

macro_rules! topics {
    ($($topic:literal: $($name:literal)*;)*) => {
        &[$(Topic {
            name: $topic,
            scenarios: &[$(($name, include_str!(concat!("../../scenarios/", $name, ".toml")))),*],
        }),*]
    };
}

/// In teaching order.
pub(crate) const TOPICS: &[Topic] = topics![
    "Basics": "branching-10" "side-by-side" "best-and-worst" "accuracy" "first-cut" "branching-factor" "fixed-budget" "odd-even" "ties"
        "deep-cutoffs" "tic-tac-toe";
    "Theory": "strong-order" "places" "win-loss";
    "Heuristics": "heuristics" "correlation" "deepening" "ordering-cost" "shapley" "weights" "killer-slots"
        "history-bonus" "iid";
    "Algorithms": "algorithms" "best-first" "first-guess" "reductions";
    "Connect 4": "connect4-columns" "connect4-ladder" "connect4-etc";
    "Chess": "chess-orders" "chess-ladder" "chess-ablation" "chess-shapley" "hash-move" "chess-reductions";
    "MCTS": "widening-500" "widening-schedules" "widening-order" "uct-puct" "connect4-mcts"
        "tic-tac-toe-mcts";
];

pub(super) fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    TOPICS.iter().flat_map(|topic| topic.scenarios.iter().copied())
}

pub(crate) fn find(typed: &str) -> Result<(&'static str, &'static str), InputError> {
    match all().find(|(name, _)| *name == input::keyword(typed)) {
        Some(found) => Ok(found),
        None => refuse!(
            "no scenario or file is called {}; the nearest built-in one is `{}` (see `plylab scenarios`)",
            quote(typed),
            input::nearest(typed, all().map(|(name, _)| name)).unwrap_or_default()
        ),
    }
}

/// The scenario that these flags start from.
pub(super) fn default_for(flags: &Settings) -> &'static str {
    let word = |key: &Key| input::keyword(flags.text(key).unwrap_or_default()).replace('-', "");
    let game = games::ALL.iter().copied().find(|game| game.name.replace('-', "") == word(&GAME));
    let game = game.unwrap_or(&games::tree::ROW);
    let is_mcts = word(&ALGORITHM).split(',').any(|name| name == "mcts");
    game.mcts_scenario.filter(|_| is_mcts).unwrap_or(game.scenario)
}
