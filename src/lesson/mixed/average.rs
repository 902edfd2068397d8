//! The search of a chance node.

use num_traits::Zero;

use super::{Found, Limit, Limits, MixedSearch};
use crate::input::InputError;
use crate::lesson::trace::{Action, Bound};
use crate::lesson::values::{Value, chance_of};
use crate::tree::{Exact, Fraction, Player, check_size, whole};

/// A chance node's children so far, each weighted by its probability.
struct Sums {
    value: Fraction,
    at_least: Fraction,
    at_most: Fraction,
    /// The probability of the children that are still to come.
    chance_left: Fraction,
}

impl Default for Sums {
    fn default() -> Self {
        Self { value: whole(0), at_least: whole(0), at_most: whole(0), chance_left: whole(1) }
    }
}

impl<'a> MixedSearch<'a> {
    /// A chance node. With a range for the leaves it is Ballard's Star1: it stops as soon as the
    /// children that are left could not bring the average back between alpha and beta.
    pub(super) fn average(&mut self, node: usize, limits: Limits) -> Result<Found, InputError> {
        let mut sums = Sums::default();
        let zero = self.values.computed(whole(0));
        self.note(node, Action::Enter, limits, zero);
        let children = self.order[node].clone();
        for (place, &child) in children.iter().enumerate() {
            let chance = chance_of(self.tree, child);
            sums.chance_left -= &chance;
            let child_limits = self.limits_of_outcome(node, limits, &sums, &chance)?;
            let below = self.search(child, child_limits)?;
            sums.value += &chance * self.values.fraction(below.value);
            sums.at_least += &chance * self.values.fraction(below.at_least);
            sums.at_most += &chance * self.values.fraction(below.at_most);
            let sum = self.keep(node, sums.value.clone())?;
            self.note(node, Action::Update { child, improves: true, narrows: false }, limits, sum);

            let skipped = &children[place + 1..];
            let Some((low, high)) = self.range() else { continue };
            let (lowest, highest) = (&sums.chance_left * low, &sums.chance_left * high);
            let reaches = |player, rest: &Fraction, limit: Limit| {
                self.cuts(player, &Exact::Finite(&sums.value + rest), limit.value)
            };
            let bound = self.bound(below);
            let (rest, by) = match bound {
                _ if skipped.is_empty() => break,
                Bound::Exact | Bound::AtMost if reaches(Player::Min, &highest, limits.alpha) => {
                    (&highest, limits.alpha.holder)
                }
                Bound::Exact | Bound::AtLeast if reaches(Player::Max, &lowest, limits.beta) => {
                    (&lowest, limits.beta.holder)
                }
                Bound::Exact | Bound::AtMost | Bound::AtLeast => continue,
            };
            sums.value += rest;
            sums.at_least += &lowest;
            sums.at_most += &highest;
            let value = self.keep(node, sums.value.clone())?;
            self.cut(node, skipped, by, false, limits, value);
            break;
        }
        Ok(Found {
            value: self.keep(node, sums.value)?,
            at_least: self.keep(node, sums.at_least)?,
            at_most: self.keep(node, sums.at_most)?,
        })
    }

    /// The lowest and the highest that a leaf can be, if chance nodes may prune.
    fn range(&self) -> Option<(&'a Fraction, &'a Fraction)> {
        let range = self.conventions.leaf_range.as_ref().filter(|_| self.conventions.prunes())?;
        range.low.value.finite().zip(range.high.value.finite())
    }

    /// The values of the next child that would take the average to alpha and to beta, even if the
    /// children after it were as high, or as low, as leaves can be.
    fn limits_of_outcome(
        &mut self,
        node: usize,
        limits: Limits,
        sums: &Sums,
        chance: &Fraction,
    ) -> Result<Limits, InputError> {
        let Some((low, high)) = self.range() else { return Ok(Limits::NONE) };
        let Found { at_least: low_end, at_most: high_end, .. } = self.unseen;
        let mut scaled = |limit: Limit, later_leaves: &Fraction, end_of_range: Value| {
            let target = self.values.get(limit.value).finite().filter(|_| !chance.is_zero());
            let needed = target
                .map(|target| (target - &sums.value - &sums.chance_left * later_leaves) / chance);
            Ok::<_, InputError>(match needed.filter(|needed| (low..=high).contains(&needed)) {
                Some(needed) => Limit { value: self.keep(node, needed)?, holder: Some(node) },
                None => Limit { value: end_of_range, holder: None },
            })
        };
        Ok(Limits {
            alpha: scaled(limits.alpha, high, low_end)?,
            beta: scaled(limits.beta, low, high_end)?,
        })
    }

    fn keep(&mut self, node: usize, fraction: Fraction) -> Result<Value, InputError> {
        check_size(&fraction).map_err(|error| error.at(self.tree.place(node)))?;
        Ok(self.values.computed(fraction))
    }
}
