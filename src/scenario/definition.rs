//! A scenario as it was written, and what overrides leave of it.

#[cfg(feature = "front")]
use std::path::PathBuf;

use super::built_in;
use super::lists::covers;
use super::settings::Settings;
#[cfg(feature = "front")]
use crate::experiment::setting::POSITIONS;
use crate::experiment::setting::{Key, SEED, SHOW, Scope, TRIALS, WITHOUT};
use crate::experiment::{About, keys};
use crate::input::InputError;

/// An experiment as it was written: its words, its settings and any published figures.
///
/// ```
/// let scenario = plylab::scenario::Scenario::new("mine").with("depth", "2..4")?.with("order", "perfect")?;
/// let results = scenario.plan()?.run()?;
/// let leaves: Vec<_> = results.rows().map(|row| row.text("leaves_mean")).collect();
/// assert_eq!(leaves, ["19", "109", "199"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scenario {
    pub(crate) about: About,
    /// The built-in name or the path that opens it again.
    pub(crate) source: String,
    pub(super) written: Settings,
    /// Flags, or edits in the form. They win over everything that was written.
    pub(crate) overrides: Settings,
    pub(super) variants: Vec<Variant>,
    pub(super) references: Vec<Reference>,
}

/// A named set of changes to the scenario's settings.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Variant {
    pub(super) label: String,
    pub(super) settings: Settings,
}

/// Published figures, one for each cell that their settings make. They take none from the
/// scenario, so that editing it can never attach them to another experiment.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Reference {
    pub(super) settings: Settings,
    pub(super) counts: Vec<f64>,
    pub(super) savings: Vec<String>,
    pub(super) credit: String,
}

impl Scenario {
    /// A scenario with every setting at its default.
    pub fn new(name: &str) -> Self {
        Self { about: About { name: name.into(), ..About::default() }, ..Self::default() }
    }

    /// Sets a setting as its flag would, such as `("depth", "1..8")`. The value is checked by
    /// [`Scenario::plan`].
    pub fn with(mut self, key: &str, value: &str) -> Result<Self, InputError> {
        self.overrides.flag(keys::find(key)?, value);
        Ok(self)
    }

    /// The scenario with these settings neither written nor overridden.
    pub(crate) fn with_none_of(&self, keys: &[&Key]) -> Self {
        let mut rest = self.clone();
        for key in keys {
            rest.written.remove(key);
            rest.overrides.remove(key);
        }
        rest
    }

    /// The variants as overrides leave them. One that has been overridden loses its label.
    pub(super) fn effective_variants(&self) -> Vec<Variant> {
        let stripped = |variant: &Variant| {
            let mut kept = variant.clone();
            for (key, _) in
                variant.settings.iter().filter(|(key, _)| self.overrides.get(key).is_some())
            {
                kept.settings.remove(key);
                kept.label.clear();
            }
            kept
        };
        self.variants.iter().map(stripped).collect()
    }

    /// The settings of a variant. Written ones that an override has made meaningless are left out.
    pub(super) fn applicable(&self, variant: &Settings) -> Settings {
        let written = self.written.under(variant);
        let mut merged = written.under(&self.overrides);
        for (key, _) in written.iter().filter(|(key, _)| self.overrides.get(key).is_none()) {
            let scope = if key.is(&SHOW) && covers(&written, Scope::Mcts) {
                Scope::Mcts
            } else {
                key.scope
            };
            if covers(&written, scope) && !covers(&merged, scope) {
                merged.remove(key);
            }
        }
        merged
    }

    /// Whether overrides leave the scenario's words true.
    pub(crate) fn is_as_written(&self) -> bool {
        let is_harmless = |key: &Key| {
            key.is_among(&[&SEED, &TRIALS]) || key.scope == Scope::Run && !key.is(&WITHOUT)
        };
        self.overrides.iter().all(|(key, _)| is_harmless(key))
    }

    pub(super) fn is_built_in(&self) -> bool {
        built_in::all().any(|(name, _)| name == self.source)
    }

    /// Names the file in an error that no single key caused.
    pub(super) fn located(&self, error: InputError) -> InputError {
        if self.is_built_in() || self.source.is_empty() { error } else { error.at(&self.source) }
    }
}

#[cfg(feature = "front")]
impl Scenario {
    /// The text of a setting, after overrides.
    pub(crate) fn setting(&self, key: &Key) -> Option<&str> {
        self.overrides.text(key).or(self.written.text(key))
    }

    /// Leaves out the searches with these `names`, and no others.
    pub(crate) fn leave_out(&mut self, names: &str) {
        self.overrides.remove(&WITHOUT);
        if self.written.text(&WITHOUT).unwrap_or_default() != names {
            self.overrides.flag(&WITHOUT, names);
        }
    }

    /// The files that it is read from: its own, and any positions that it names.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let variants = self.variants.iter().map(|variant| &variant.settings);
        let references = self.references.iter().map(|reference| &reference.settings);
        let settings =
            [&self.written, &self.overrides].into_iter().chain(variants).chain(references);
        let own = Some(self.source.as_str()).filter(|source| built_in::find(source).is_err());
        settings
            .filter_map(|settings| settings.text(&POSITIONS))
            .chain(own)
            .map(PathBuf::from)
            .collect()
    }

    /// Whether a setting of this scope means anything under the current settings.
    pub(crate) fn covers(&self, scope: Scope) -> bool {
        covers(&self.written.under(&self.overrides), scope)
    }
}
