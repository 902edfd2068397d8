//! Settings that no cell uses. Those of version 0.1.0 get a warning, and later ones are refused.

use std::collections::BTreeSet;

use super::definition::Scenario;
use super::settings::Settings;
use crate::experiment::setting::{Key, ORDER, Scope};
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
                let origin = &given.origin;
                if let Some(needs) = key.needs
                    && given.text != key.default_text()
                {
                    refuse!("{origin}: needs {needs}");
                }
                warnings
                    .push(format!("{origin}: has no effect with these algorithms and orderings"));
            }
        }
        let orderings = entries.iter().map(|entry| &entry.cell.setup.ordering);
        let idle_terms: BTreeSet<String> =
            orderings.filter_map(|ordering| ordering.idle_terms()).collect();
        warnings.extend(idle_terms);
        Ok(warnings)
    }
}

fn uses(cell: &Cell, key: &Key, text: &str) -> bool {
    if key.is(&ORDER) && cell.setup.fixes_its_order {
        return cell.setup.ordering.to_string() == input::keyword(text);
    }
    cell.settings.value(key).is_some()
}
