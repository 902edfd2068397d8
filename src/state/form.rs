//! The form of settings: which it offers, and the value of each that is in force.

use super::lab::Lab;
use crate::experiment::keys::KEYS;
use crate::experiment::models::VALUES;
use crate::experiment::presentation::{CHART, COLUMNS, ROWS};
use crate::experiment::setting::{
    BASELINE, DEPTH, Key, Named, SHARD, SHOW, Scope, THREADS, TRIALS,
};
use crate::output::number;
use crate::report::words;
use crate::scenario::Scenario;

impl Lab {
    pub(crate) fn form(&self) -> Vec<&'static Key> {
        let applies = |key: &&Key| match self.opened {
            Some(_) => {
                key.is_among(&Scenario::rearranging()) || !self.plan().values(key).is_empty()
            }
            None => !key.is(&SHARD) && self.scenario.covers(key.scope),
        };
        KEYS.iter().copied().filter(applies).collect()
    }

    pub(crate) fn spelled_values(&self, key: &Key) -> Vec<String> {
        self.plan().values(key).iter().map(|value| value.to_string()).collect()
    }

    /// A setting's text, to edit: as given, or else as the cells have it.
    pub(crate) fn current(&self, key: &Key) -> String {
        if let Some(given) = self.scenario.setting(key) {
            return given.into();
        }
        let values = self.spelled_values(key);
        if values.is_empty() || key.is(&TRIALS) { key.default_text() } else { values.join(",") }
    }

    /// A setting's value, to read. Values that nobody listed must not look like a sweep.
    pub(crate) fn in_force(&self, key: &Key) -> String {
        if let Some(given) = self.scenario.setting(key) {
            return given.into();
        }
        match &self.spelled_values(key)[..] {
            [] => self.without_a_value(key),
            [only] => only.clone(),
            _ if key.is(&TRIALS) => {
                let trials = || self.plan().entries.iter().map(|entry| entry.cell.trials);
                let [fewest, most] =
                    [trials().min(), trials().max()].map(Option::unwrap_or_default);
                format!("{fewest} to {}, as each cell needs", number::thousands(most))
            }
            several => format!("differs between cells: {}", several.join(" or ")),
        }
    }

    fn without_a_value(&self, key: &Key) -> String {
        if key.is(&BASELINE) {
            return words::baseline_words(self.plan()).unwrap_or("none".into());
        }
        if key.is(&SHOW) {
            let figures = self.overview().listed();
            return figures.iter().map(|figure| figure.name()).collect::<Vec<_>>().join(",");
        }
        match (key.default)() {
            Some(default) if key.scope == Scope::Run => default.to_string(),
            Some(default) => format!("{default} (not used here)"),
            None if key.is(&ROWS) => self.overview().arrangement().rows.name(),
            None if key.is(&COLUMNS) => self.overview().arrangement().columns.name(),
            None if key.is(&CHART) => self.overview().chart_kind().name().into(),
            None if key.is(&THREADS) => "all cores".into(),
            None if key.is(&DEPTH) => "to the game's end".into(),
            None if key.is(&VALUES) => "continuous".into(),
            None if key.scope == Scope::Run => "none".into(),
            None => "not used".into(),
        }
    }
}
