//! The files in `scenarios/`, built into the binary.

use super::settings::Settings;
use crate::experiment::games::{self, GAME};
use crate::experiment::methods::ALGORITHM;
use crate::experiment::setting::Key;
use crate::input::{self, InputError, quote, refuse};

macro_rules! scenarios {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../scenarios/", $name, ".toml")))),*]
    };
}

/// Each name and its TOML, in teaching order.
pub(crate) const BUILT_IN: &[(&str, &str)] = scenarios![
    "branching-10" "best-and-worst" "accuracy" "branching-factor" "fixed-budget" "odd-even" "ties" "deep-cutoffs"
    "heuristics" "correlation" "deepening" "algorithms" "connect4-columns" "connect4-ladder" "chess-orders"
    "chess-ladder" "chess-ablation" "hash-move" "widening-500" "widening-schedules" "widening-order" "uct-puct"
    "connect4-mcts"
];

pub(crate) fn find(typed: &str) -> Result<(&'static str, &'static str), InputError> {
    match BUILT_IN.iter().find(|(name, _)| *name == input::keyword(typed)) {
        Some(&found) => Ok(found),
        None => refuse!(
            "no scenario or file is called {}; the nearest built-in one is `{}` (see `plylab scenarios`)",
            quote(typed),
            input::nearest(typed, BUILT_IN.iter().map(|(name, _)| *name)).unwrap_or_default()
        ),
    }
}

/// The scenario that these flags start from.
pub(super) fn default_for(flags: &Settings) -> &'static str {
    let word = |key: &Key| input::keyword(flags.text(key).unwrap_or_default()).replace('-', "");
    let game = games::built_in(&word(&GAME)).unwrap_or(&games::tree::ROW);
    let is_mcts = word(&ALGORITHM).split(',').any(|name| name == "mcts");
    game.mcts_scenario.filter(|_| is_mcts).unwrap_or(game.scenario)
}
