//! What a search does in each range of an unknown leaf.

use super::interval::{Condition, Interval};
use crate::tree::Number;

/// What the search does for the values of the unknown in one interval.
#[derive(Debug, Clone)]
pub(crate) struct Case {
    pub interval: Interval,
    /// The root's value, or `None` where it follows the unknown.
    pub value: Option<Number>,
    pub best_move: Option<usize>,
    pub pruned_leaves: Vec<usize>,
}

#[derive(Debug, Clone)]
pub(crate) struct Unknown {
    /// The value that the steps suppose.
    pub supposed: Number,
    /// The root's value where it follows the unknown: `?`, or `1/2 * ? + 3` above a chance node.
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub formula: String,
    /// In rising order, and covering every number.
    pub cases: Vec<Case>,
    /// For each of the root's moves, the values for which it is as good as any other.
    pub optimal: Vec<Condition>,
}

impl Case {
    /// A value of the unknown for which this is the case.
    #[cfg(feature = "front")]
    pub(crate) fn sample(&self) -> Number {
        self.interval.sample()
    }
}

impl Unknown {
    /// Adds the next case up, as a part of the last one if the search goes the same way in both.
    pub(super) fn add(&mut self, next: Case) {
        let is_alike = |last: &Case| {
            // The root's value never jumps, so a single point fits the value on either side of it.
            let [before, after] =
                [last, &next].map(|case| case.value.as_ref().map(|number| &number.value));
            let value_fits =
                last.interval.is_point() || next.interval.is_point() || before == after;
            value_fits
                && last.best_move == next.best_move
                && last.pruned_leaves == next.pruned_leaves
        };
        match self.cases.last_mut().filter(|last| is_alike(last)) {
            Some(last) => {
                if last.interval.is_point() {
                    last.value = next.value;
                }
                last.interval.high = next.interval.high;
            }
            None => self.cases.push(next),
        }
    }
}

#[cfg(feature = "front")]
impl Unknown {
    /// The values of the unknown for which something is true of the search.
    pub(super) fn when(&self, is_true: impl Fn(&Case) -> bool) -> Condition {
        let mut condition = Condition::default();
        self.cases
            .iter()
            .filter(|case| is_true(case))
            .for_each(|case| condition.add(&case.interval));
        condition
    }

    /// The place of the case that holds the supposed value.
    pub(crate) fn current(&self) -> usize {
        self.cases.iter().position(|case| case.interval.contains(&self.supposed.value)).unwrap_or(0)
    }

    /// A value from the case after the current one. The first follows the last.
    pub(crate) fn next_sample(&self) -> Number {
        self.cases[(self.current() + 1) % self.cases.len()].sample()
    }
}
