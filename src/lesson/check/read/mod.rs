//! The one reader of what a student typed. It uses every word, or says why it cannot.

mod leaves;
mod moves;
mod nodes;
mod numbers;
mod words;

use std::collections::BTreeSet;

use super::nodes::{Returned, Window};
use crate::input::{InputError, quote};
use crate::lesson::Trace;
use crate::tree::Number;

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    trace: &'a Trace,
    /// The number of the leftmost leaf, and of the leftmost move.
    first: usize,
}

/// Reads the tidied text, and quotes what was `typed` if that fails.
fn reading<T>(
    typed: &str,
    read: impl FnOnce(&str) -> Result<T, InputError>,
) -> Result<T, InputError> {
    read(&words::tidy(typed)).map_err(|why| why.at(format!("cannot read {}", quote(typed))))
}

impl<'a> Reader<'a> {
    pub(crate) fn new(trace: &'a Trace) -> Self {
        Self { trace, first: 0 }
    }

    /// A reader for somebody who numbers leaves and moves from 1.
    pub(crate) fn counting_from_one(self) -> Self {
        Self { first: 1, ..self }
    }

    /// The value of the root: `3`, `3,5`, `69 1/3`, `v = 3` or `31 (C)`.
    pub(crate) fn value(self, typed: &str) -> Result<Number, InputError> {
        reading(typed, |text| numbers::labelled(self.trace, text))
    }

    /// The places of the root's moves that are named: `B`, `A -> B`, `left`, `a1` or `C (31)`.
    /// There are none if it names something else, such as a deeper node.
    pub(crate) fn moves(self, typed: &str) -> Result<BTreeSet<usize>, InputError> {
        reading(typed, |text| moves::read(self.trace, self.first, text))
    }

    /// The numbers of leaves: `4, 5`, `4-5`, `L4, L5`, the letter of a subtree, or `none`.
    pub(crate) fn leaves(self, typed: &str) -> Result<BTreeSet<usize>, InputError> {
        reading(typed, |text| leaves::read(self.trace, self.first, text))
    }

    /// What one node returns: `3`, `<=2` or `pruned`.
    #[cfg(any(test, feature = "web"))]
    pub(crate) fn returned(self, typed: &str) -> Result<Returned, InputError> {
        reading(typed, nodes::returned)
    }

    /// One node's alpha and beta: `3,inf`, `α=3, β=∞` or `pruned`.
    pub(crate) fn window(self, typed: &str) -> Result<Window, InputError> {
        reading(typed, nodes::window)
    }

    /// Nodes with what they return: `B=3; C<=2; J=pruned`.
    pub(crate) fn each_returned(self, typed: &str) -> Result<Vec<(usize, Returned)>, InputError> {
        reading(typed, |text| nodes::each(self.trace, text, nodes::returned))
    }

    /// Nodes with their windows: `A=3,inf; B=-inf,3; C=pruned`.
    pub(crate) fn each_window(self, typed: &str) -> Result<Vec<(usize, Window)>, InputError> {
        reading(typed, |text| nodes::each(self.trace, text, nodes::window))
    }
}
