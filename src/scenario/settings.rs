//! Settings as they were typed, each with the place that an error should name.

use std::collections::BTreeMap;

use crate::experiment::keys::KEYS;
use crate::experiment::setting::{BUDGET, FULL, Key};
use crate::input::InputError;

#[derive(Debug, Clone, Default)]
pub(crate) struct Given {
    pub text: String,
    /// A flag, or a file and line.
    pub origin: String,
}

impl PartialEq for Given {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Settings(BTreeMap<&'static str, Given>);

impl Settings {
    /// Returns what it replaces.
    pub(super) fn set(&mut self, key: &Key, text: &str, origin: String) -> Option<Given> {
        self.0.insert(key.name, Given { text: text.into(), origin })
    }

    pub(crate) fn flag(&mut self, key: &Key, text: &str) {
        self.set(key, text, format!("--{}", key.name));
    }

    pub(crate) fn remove(&mut self, key: &Key) {
        self.0.remove(key.name);
    }

    pub(super) fn get(&self, key: &Key) -> Option<&Given> {
        self.0.get(key.name)
    }

    pub(crate) fn text(&self, key: &Key) -> Option<&str> {
        self.get(key).map(|given| given.text.as_str())
    }

    /// Names the place where a setting was given in an error that it caused.
    pub(super) fn blame(&self, key: &Key, error: InputError) -> InputError {
        error.at(self.get(key).map_or(key.name, |given| &given.origin))
    }

    /// In the order of the table of keys.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'static Key, &Given)> {
        KEYS.iter().filter_map(|key| Some((*key, self.get(key)?)))
    }

    /// These settings with `above` laid over them.
    pub(crate) fn under(&self, above: &Self) -> Self {
        let mut merged = self.clone();
        // The two are one setting in two forms, so the later one replaces both.
        for (key, twin) in [(&BUDGET.key, &FULL.key), (&FULL.key, &BUDGET.key)] {
            if above.text(key).is_some_and(|text| text != "off") {
                merged.remove(twin);
            }
        }
        merged.0.extend(above.0.clone());
        merged
    }
}
