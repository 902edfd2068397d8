//! Settings as they were typed, each with the place that an error should name.

use std::collections::BTreeMap;

use super::keys::{KEYS, Key};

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
    pub(super) fn set(&mut self, key: &'static Key, text: &str, origin: String) -> Option<Given> {
        self.0.insert(key.name, Given { text: text.into(), origin })
    }

    pub(crate) fn flag(&mut self, key: &'static Key, text: &str) {
        self.set(key, text, format!("--{}", key.name));
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub(super) fn get(&self, name: &str) -> Option<&Given> {
        self.0.get(name)
    }

    pub(crate) fn text(&self, name: &str) -> Option<&str> {
        self.get(name).map(|given| given.text.as_str())
    }

    /// In the order of the table of keys.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'static Key, &Given)> {
        KEYS.iter().filter_map(|key| Some((key, self.get(key.name)?)))
    }

    /// These settings with `above` laid over them.
    pub(crate) fn under(&self, above: &Self) -> Self {
        let mut merged = self.clone();
        // The two are one setting in two forms, so the later one replaces both.
        for (name, twin) in [("budget", "full"), ("full", "budget")] {
            if above.text(name).is_some_and(|text| text != "off") {
                merged.remove(twin);
            }
        }
        merged.0.extend(above.0.clone());
        merged
    }
}
