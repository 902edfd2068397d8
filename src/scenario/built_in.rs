//! The files in `scenarios/`, built into the binary.

use super::Settings;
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
    let word =
        |key| flags.text(key).map(|text| input::keyword(text).replace('-', "")).unwrap_or_default();
    match (word("game").as_str(), word("algorithm").split(',').any(|name| name == "mcts")) {
        ("connect4", true) => "connect4-mcts",
        ("connect4", false) => "connect4-columns",
        ("chess", _) => "chess-orders",
        (_, true) => "widening-500",
        (_, false) => "branching-10",
    }
}
