//! Settings that no cell uses. Those of version 0.1.0 get a warning, and later ones are refused.

use std::collections::BTreeSet;

use super::definition::Scenario;
use super::settings::{Given, Settings};
use crate::experiment::setting::{InForce, Key, ORDER, Scope};
use crate::experiment::{Cell, Entry};
use crate::input::{self, InputError, refuse};

impl Scenario {
    pub(super) fn warnings(&self, entries: &[Entry]) -> Result<Vec<String>, InputError> {
        // The user did not write a built-in scenario's settings, and cannot take them out.
        let settings = if self.is_built_in() {
            self.overrides.clone()
        } else {
            self.applicable(&Settings::default())
        };
        let mut warnings = Vec::new();
        for (key, given) in settings.iter() {
            let is_used = entries.iter().any(|entry| uses(&entry.cell, key, &given.text));
            if key.scope != Scope::Run && !is_used {
                refuse_if_it_has_needs(key, given)?;
                let origin = &given.origin;
                warnings
                    .push(format!("{origin}: has no effect with these algorithms and orderings"));
            }
        }
        let orderings = entries.iter().map(|entry| &entry.cell.setup.ordering);
        let idle_terms: BTreeSet<String> =
            orderings.filter_map(|ordering| ordering.idle_terms()).collect();
        warnings.extend(idle_terms);
        warnings.extend(entries.iter().find_map(|entry| entry.cell.game.doubt(&entry.cell.setup)));
        let mut rules = entries.iter().filter_map(|entry| entry.cell.setup.rules());
        if rules.any(|rules| rules.first_guess.is_some() && rules.deepening) {
            warnings.push(
                "--first-guess: deepening is on, so the guess starts only the search of depth 1"
                    .into(),
            );
        }
        Ok(warnings)
    }
}

/// Refuses a variant's own setting that none of its `cells` uses, since its label would be false.
pub(super) fn refuse_unused(variant: &Settings, cells: &[InForce]) -> Result<(), InputError> {
    for (key, given) in variant.iter() {
        if cells.iter().all(|cell| cell.value(key).is_none()) {
            refuse_if_it_has_needs(key, given)?;
        }
    }
    Ok(())
}

fn refuse_if_it_has_needs(key: &Key, given: &Given) -> Result<(), InputError> {
    match key.needs {
        Some(needs) if given.text != key.default_text() => {
            refuse!("{}: needs {needs}", given.origin)
        }
        _ => Ok(()),
    }
}

fn uses(cell: &Cell, key: &Key, text: &str) -> bool {
    if key.is(&ORDER) && cell.setup.fixes_its_order {
        return cell.setup.ordering.to_string() == input::keyword(text);
    }
    cell.settings.value(key).is_some()
}
