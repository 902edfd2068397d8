//! Multiplies the settings' lists out into one choice for each cell.

use super::Settings;
use super::cells::Choice;
use super::keys::{Key, Kind, Scope};
use super::values::{self, MOST_CELLS};
use crate::experiment::Extensions;
use crate::input::{InputError, refuse};

/// Each setting that was given, with its checked values.
pub(super) type Lists = Vec<(&'static Key, Vec<String>)>;

pub(super) fn expand(settings: &Settings, extensions: &Extensions) -> Result<Lists, InputError> {
    let expand_one = |(key, given): (&'static Key, &super::settings::Given)| {
        let values = values::expand(key, &given.text, extensions)
            .map_err(|error| error.at(&given.origin))?;
        let single = key.scope == Scope::Run && key.kind != Kind::Figure
            || ["game", "limit", "full"].contains(&key.name);
        if single && values.len() > 1 {
            refuse!("{}: takes one value, not a list", given.origin);
        }
        if values.len() > 1 && key.name == "algorithm" && values.iter().any(|name| name == "mcts") {
            refuse!(
                "{}: `mcts` has figures of its own, so run it apart from the other algorithms",
                given.origin
            );
        }
        Ok((key, values))
    };
    settings.iter().map(expand_one).collect()
}

/// Every combination of the cells' settings, the last varying fastest.
pub(super) fn combinations(lists: &Lists) -> Result<Vec<Choice<'_>>, InputError> {
    let mut choices = vec![Choice::default()];
    for (key, values) in lists.iter().filter(|(key, _)| key.scope != Scope::Run) {
        if choices.len() * values.len() > MOST_CELLS {
            refuse!("these lists make more than the limit of {MOST_CELLS} cells");
        }
        choices = choices
            .iter()
            .flat_map(|choice| {
                values.iter().map(|value| {
                    let mut choice = choice.clone();
                    choice.0.insert(key.name, value);
                    choice
                })
            })
            .collect();
    }
    Ok(choices)
}

/// Whether a setting of this scope means anything to some cell of these settings.
pub(super) fn covers(settings: &Settings, scope: Scope) -> bool {
    let mut deciding = Settings::default();
    for (key, given) in
        settings.iter().filter(|(key, _)| ["game", "model", "algorithm"].contains(&key.name))
    {
        deciding.flag(key, &given.text);
    }
    match expand(&deciding, &Extensions::default()) {
        Ok(lists) => combinations(&lists)
            .is_ok_and(|choices| choices.iter().any(|choice| choice.covers(scope))),
        // A custom game or a misspelling. Planning reports the second.
        Err(_) => true,
    }
}
