//! A tree as a reader leaves it, and the limits that every reader keeps.

use super::number::Number;
use super::player::Kind;
use super::spot::Spot;
use crate::input::{InputError, printable, quote, refuse};

pub(crate) const MOST_LEAVES: usize = 200_000;
pub(crate) const MOST_NODES: usize = 1_000_000;
pub(crate) const DEEPEST: usize = 250;
pub(super) const LONGEST_NAME: usize = 200;

#[derive(Debug, Default)]
pub(crate) struct Draft {
    pub name: String,
    /// Set where the notation gives the kind apart from the name.
    pub kind: Option<Kind>,
    pub leaf: Option<Number>,
    pub static_value: Option<Number>,
    /// A label on the edge above it, which may turn out to be its probability.
    pub edge_label: Option<String>,
    pub probability: Option<Number>,
    pub children: Vec<Draft>,
    pub spot: Spot,
}

impl Draft {
    pub(crate) fn leaf(number: Number) -> Self {
        Self { leaf: Some(number), ..Self::default() }
    }

    /// The leaf that was typed at `spot`.
    pub(super) fn parse_leaf(typed: &str, spot: Spot) -> Result<Self, InputError> {
        let number = Number::parse_leaf(typed).map_err(|error| error.at(spot))?;
        Ok(Self { spot, ..Self::leaf(number) })
    }

    pub(crate) fn over(children: Vec<Self>) -> Self {
        Self { children, ..Self::default() }
    }

    pub(super) fn named(self, name: &str) -> Result<Self, InputError> {
        if name.chars().count() > LONGEST_NAME {
            refuse!(
                "{}: the name {} is longer than the limit of {LONGEST_NAME} characters; shorten it",
                self.spot,
                quote(name)
            );
        }
        Ok(Self { name: printable(name), ..self })
    }

    /// Whether it is one list of leaves, with no inner node below it.
    pub(super) fn is_flat(&self) -> bool {
        self.leaf.is_none() && self.children.iter().all(|child| child.leaf.is_some())
    }

    pub(super) fn leaf_count(&self) -> usize {
        usize::from(self.leaf.is_some()) + self.children.iter().map(Self::leaf_count).sum::<usize>()
    }
}

/// Counts the nodes that a reader makes, so that it stops as soon as it passes a limit.
#[derive(Debug, Default)]
pub(super) struct Tally(usize);

impl Tally {
    pub(super) fn add_node(&mut self, spot: Spot, ply: usize) -> Result<(), InputError> {
        self.0 += 1;
        if self.0 > MOST_NODES {
            refuse!("{spot}: the tree passes the limit of {MOST_NODES} nodes; use a smaller tree");
        }
        if ply > DEEPEST {
            refuse!(
                "{spot}: the tree is nested deeper than the limit of {DEEPEST}; use a shallower tree"
            );
        }
        Ok(())
    }
}
