//! What varies from cell to cell, and so can run down or across a table.

use super::cell::Cell;
use super::setting::Key;
use crate::order::Term;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Sweep {
    Setting(&'static Key),
    /// The parameter of this term of the orderings.
    Parameter(String),
    /// The weight of this term in a sum.
    Weight(String),
}

impl Sweep {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Setting(key) => key.name.into(),
            Self::Parameter(name) => name.clone(),
            Self::Weight(name) => format!("weight of {name}"),
        }
    }

    pub(crate) fn is_numeric(&self) -> bool {
        match self {
            Self::Setting(key) => key.is_numeric(),
            Self::Parameter(_) | Self::Weight(_) => true,
        }
    }

    /// The term of a cell's ordering that it belongs to.
    fn term<'a>(&self, cell: &'a Cell) -> Option<&'a Term> {
        let ordering = &cell.setup.ordering;
        match self {
            Self::Setting(_) => None,
            Self::Parameter(name) => ordering.terms().find(|term| term.name() == name),
            Self::Weight(name) => ordering.summed_terms().find(|term| term.name() == name),
        }
    }

    /// A cell's value of it, if the cell has one and that is a number.
    pub(crate) fn number(&self, cell: &Cell) -> Option<f64> {
        match self {
            Self::Setting(key) => cell.setting(key).number(),
            Self::Parameter(_) => self.term(cell)?.parameter(),
            Self::Weight(_) => Some(cell.setup.ordering.weight(self.term(cell)?)),
        }
    }

    /// A cell's `name` without the swept parameter or weight: `accuracy` for `accuracy:0.5`.
    pub(super) fn taken_out_of(&self, name: String, cell: &Cell) -> String {
        let Some(term) = self.term(cell) else { return name };
        let swept = term.name();
        if let Self::Parameter(_) = self {
            return name.replace(&term.to_string(), swept);
        }
        let weight = cell.setup.ordering.weight(term);
        let bare = name.replace(&format!(":{weight}*{swept}"), &format!(":{swept}"));
        bare.replace(&format!(":{swept}"), &format!(":W*{swept}"))
    }
}
