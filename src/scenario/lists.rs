//! Multiplies the settings' lists out into one choice for each cell.

use super::settings::Settings;
use super::subsets;
use super::values::{self, MOST_CELLS};
use crate::experiment::Extensions;
use crate::experiment::games::GAME;
use crate::experiment::games::tree::MODEL;
use crate::experiment::methods::{ALGORITHM, LabAlgorithm};
use crate::experiment::setting::{Choice, FAST_PATHS, Key, Scope, Setting, Typed, Value};
use crate::input::{InputError, refuse};
use crate::order::Ordering;

/// Each setting that was given, with its checked values.
pub(super) struct Lists {
    values: Vec<(&'static Key, Vec<Value>)>,
    /// The orderings whose subsets were asked for.
    pub subsets: Vec<Ordering>,
}

impl Lists {
    pub(super) fn parse(settings: &Settings, extensions: &Extensions) -> Result<Self, InputError> {
        let mut lists = Self { values: Vec::new(), subsets: Vec::new() };
        for (key, given) in settings.iter() {
            let origin = &given.origin;
            let values =
                values::expand(key, &given.text, extensions).map_err(|error| error.at(origin))?;
            if values.len() > 1 && !key.takes_a_list {
                refuse!("{origin}: takes one value, not a list");
            }
            let is_mcts =
                |value| matches!(LabAlgorithm::from_value(value), Some(LabAlgorithm::Mcts));
            if values.len() > 1 && key.is(&ALGORITHM) && values.iter().any(is_mcts) {
                refuse!(
                    "{origin}: `mcts` has figures of its own, so run it apart from the other algorithms"
                );
            }
            lists.push(key, values);
        }
        Ok(lists)
    }

    fn push(&mut self, key: &'static Key, given: Vec<Value>) {
        let mut values = Vec::new();
        for value in given {
            if let Value::Subsets(whole) = value {
                values.extend(subsets::orderings(&whole).into_iter().map(Value::Ordering));
                self.subsets.push(whole);
            } else {
                values.push(value);
            }
        }
        self.values.push((key, values));
    }

    /// The values that were given for a setting with no default.
    pub(super) fn values<T: Typed>(&self, setting: &Setting<Option<T>>) -> Vec<T> {
        let own = self.values.iter().filter(|(key, _)| key.is(setting));
        own.flat_map(|(_, values)| values).filter_map(T::from_value).collect()
    }

    /// The settings that were given more than one value.
    pub(super) fn listed(&self) -> Vec<&'static Key> {
        self.values.iter().filter(|(_, values)| values.len() > 1).map(|(key, _)| *key).collect()
    }

    /// Every combination of the cells' settings, the last varying fastest.
    pub(super) fn combinations(&self) -> Result<Vec<Choice>, InputError> {
        let mut choices = vec![Choice::default()];
        let reaches_the_cells = |key: &Key| key.scope != Scope::Run || key.is(&FAST_PATHS);
        for (key, values) in self.values.iter().filter(|(key, _)| reaches_the_cells(key)) {
            if choices.len() * values.len() > MOST_CELLS {
                refuse!(
                    "these lists make more than the limit of {MOST_CELLS} cells; shorten the lists, or split the run"
                );
            }
            let mut longer = Vec::new();
            for choice in &choices {
                for value in values {
                    let mut choice = choice.clone();
                    choice.give(key, value.clone());
                    longer.push(choice);
                }
            }
            choices = longer;
        }
        Ok(choices)
    }
}

/// Whether a setting of this scope means anything to some cell of these settings.
pub(super) fn covers(settings: &Settings, scope: Scope) -> bool {
    let mut deciding = Settings::default();
    for (key, given) in settings.iter() {
        if key.is_among(&[&GAME, &MODEL, &ALGORITHM]) {
            deciding.flag(key, &given.text);
        }
    }
    match Lists::parse(&deciding, &Extensions::default()).and_then(|lists| lists.combinations()) {
        Ok(choices) => choices.iter().any(|choice| scope.applies_to(choice)),
        // A custom game or a misspelling. Planning reports the second.
        Err(_) => true,
    }
}
