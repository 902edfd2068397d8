//! The columns of the summary that programs read: what was run, and what was found.

use super::entry::Entry;
use super::figure::Figure;
use super::keys::KEYS;
use super::plan::Plan;
use super::row::Row;
use super::setting::{Key, ORDER};
use crate::output::Datum;

/// A column that says what was run.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Scenario,
    Label,
    Setting(&'static Key),
}

impl Field {
    pub(crate) fn name(self) -> String {
        match self {
            Self::Scenario => "scenario".into(),
            Self::Label => "label".into(),
            Self::Setting(key) if key.is(&ORDER) => "ordering".into(),
            Self::Setting(key) => key.name.replace('-', "_"),
        }
    }

    pub(crate) fn value(self, plan: &Plan, entry: &Entry) -> Datum {
        match self {
            Self::Scenario => plan.about.name.as_str().into(),
            Self::Label => entry.label.as_str().into(),
            Self::Setting(key) => entry.cell.setting(key),
        }
    }

    /// A setting also answers to the name of its flag.
    fn named(name: &str) -> Option<Self> {
        if let Some(key) = KEYS.iter().find(|key| key.name == name.replace('_', "-")) {
            return Some(Self::Setting(key));
        }
        [Self::Scenario, Self::Label, Self::Setting(&ORDER)]
            .into_iter()
            .find(|field| field.name() == name)
    }
}

impl Row<'_> {
    /// The number in a column of the CSV summary, such as `leaves_mean` or `depth`.
    pub fn number(&self, column: &str) -> Option<f64> {
        self.column(column).number()
    }

    /// The text of a column of the CSV summary, such as `ordering`. An unknown is empty.
    pub fn text(&self, column: &str) -> String {
        self.column(column).to_string()
    }

    fn column(&self, name: &str) -> Datum {
        match Figure::ALL.iter().find(|figure| figure.name() == name) {
            Some(&figure) => self.figure(figure),
            None => Field::named(name).map(|field| field.value(self.plan, self.entry)).into(),
        }
    }
}
