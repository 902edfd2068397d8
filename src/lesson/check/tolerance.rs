//! How near a number must be. One tolerance serves every place where an answer is marked.

use num_traits::Signed;

use crate::lesson::Trace;
use crate::score::{Score, Window};
use crate::tree::{Fraction, Number, whole};

/// Two decimals are enough, whether they were rounded or cut off.
fn tolerance() -> Fraction {
    whole(1) / whole(100)
}

/// An infinity is at no finite distance from anything.
fn distance(one: &Number, other: &Number) -> Option<Fraction> {
    Some((one.value.finite()? - other.value.finite()?).abs())
}

pub(super) fn are_near(one: &Number, other: &Number) -> bool {
    one.value == other.value || distance(one, other).is_some_and(|apart| apart <= tolerance())
}

/// A sentence for a wrong number that is right to one decimal. It is empty for any other.
pub(super) fn on_rounding(said: &Number, right: &Number) -> &'static str {
    let is_rough = |apart: Fraction| apart > tolerance() && apart < tolerance() * whole(10);
    if distance(said, right).is_some_and(is_rough) {
        " A rounded number must be within 0.01."
    } else {
        ""
    }
}

impl Trace {
    /// The value of every node, and the static values.
    fn values(&self) -> impl Iterator<Item = Number> {
        let statics = self.tree.nodes.iter().filter_map(|node| node.static_value.clone());
        self.truth.iter().map(|&value| self.exact(value)).chain(statics)
    }

    /// Whether `said` is within the tolerance of `right`, and no nearer to another value of the tree.
    pub(crate) fn accepts(&self, said: &Number, right: Score) -> bool {
        let right = self.exact(right);
        let Some(miss) = distance(said, &right) else { return said.value == right.value };
        let is_nearer = |other: Number| distance(said, &other).is_some_and(|apart| apart < miss);
        miss <= tolerance() && !self.values().any(is_nearer)
    }

    /// The same for a number as it reads at `node`, which in negamax may be negated.
    pub(crate) fn accepts_at(&self, node: usize, said: &Number, right: Score) -> bool {
        if self.flips(node) {
            self.accepts(&said.negated(), right)
        } else {
            self.accepts(said, right)
        }
    }

    /// Whether both ends of a window are accepted, as they read at `node`.
    pub(crate) fn accepts_window(&self, node: usize, said: &[Number; 2], right: Window) -> bool {
        said.iter()
            .zip(self.ends_at(node, right))
            .all(|(said, end)| self.accepts_at(node, said, end))
    }

    /// How far a number may be from `right` on either side, and be accepted.
    pub(crate) fn leeway(&self, right: Score) -> Fraction {
        let right = self.exact(right);
        let others = self.values().filter(|other| other.value != right.value);
        let halfway = others.filter_map(|other| Some(distance(&other, &right)? / whole(2)));
        halfway.fold(tolerance(), Ord::min)
    }

    /// Whether `said` stands for the value of any node.
    pub(crate) fn has_value(&self, said: &Number) -> bool {
        self.values().any(|value| are_near(said, &value))
    }

    /// Tells a student how to round, if there can be anything to round.
    pub(crate) fn how_to_round(&self) -> Option<&'static str> {
        let is_whole = |value: Number| value.value.finite().is_none_or(Fraction::is_integer);
        // Rounding moves a number by half the tolerance at most.
        let is_crowded = |&value: &Score| self.leeway(value) < tolerance() / whole(2);
        if !self.has_chance && self.values().all(is_whole) {
            None
        } else if self.truth.iter().any(is_crowded) {
            Some("Give values exactly, as fractions or decimals, and do not round them.")
        } else {
            Some("Give a value as a fraction, or round it to two decimals.")
        }
    }
}
