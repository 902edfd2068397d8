//! The search of a chance node.

use num_traits::Zero;

use super::{Found, Limit, Limits, MixedSearch};
use crate::input::InputError;
use crate::lesson::conventions::LeafRange;
use crate::lesson::trace::{Action, Bound};
use crate::lesson::values::{Value, chance_of};
use crate::tree::{Exact, Fraction, Player, check_size, whole};

/// A chance node's children so far, each weighted by its probability.
struct Sums {
    value: Fraction,
    /// Each is `None` once an open end of the range has left it without a bound.
    at_least: Option<Fraction>,
    at_most: Option<Fraction>,
    /// The probability of the children that are still to come.
    chance_left: Fraction,
}

/// The least and the most that the children still to come can add. `None` is no bound.
struct Rest {
    lowest: Option<Fraction>,
    highest: Option<Fraction>,
}

fn added(sum: Option<Fraction>, more: Option<Fraction>) -> Option<Fraction> {
    Some(sum? + more?)
}

impl<'a> MixedSearch<'a> {
    /// A chance node. With a range for the leaves it is Ballard's Star1: it stops as soon as the
    /// children that are left could not bring the average back between alpha and beta.
    pub(super) fn average(&mut self, node: usize, limits: Limits) -> Result<Found, InputError> {
        let (at_least, at_most) = (Some(whole(0)), Some(whole(0)));
        let mut sums = Sums { value: whole(0), at_least, at_most, chance_left: whole(1) };
        let zero = self.values.computed(whole(0));
        self.note(node, Action::Enter, limits, zero);
        let children = self.order[node].clone();
        for (place, &child) in children.iter().enumerate() {
            let (chance, skipped) = (chance_of(self.tree, child), &children[place + 1..]);
            sums.chance_left -= &chance;
            let rest = self.rest(&sums.chance_left, skipped.is_empty());
            let child_limits = self.limits_of_outcome(node, limits, &sums.value, &rest, &chance)?;
            let below = self.search(child, child_limits)?;
            let weighted =
                |value: Value| self.values.get(value).finite().map(|value| &chance * value);
            sums.value += &chance * self.values.fraction(below.value);
            sums.at_least = added(sums.at_least, weighted(below.at_least));
            sums.at_most = added(sums.at_most, weighted(below.at_most));
            let sum = self.keep(node, sums.value.clone())?;
            self.note(node, Action::Update { child, improves: true, narrows: false }, limits, sum);

            // The sum with the `most` that could follow, if even that leaves `player` a cutoff.
            let cutting = |player, most: &Option<Fraction>, limit: Limit| {
                let total = &sums.value + most.as_ref()?;
                let cuts = self.cuts(player, &Exact::Finite(total.clone()), limit.value);
                (cuts && !skipped.is_empty()).then_some((total, limit.holder))
            };
            let too_low = || cutting(Player::Min, &rest.highest, limits.alpha);
            let too_high = || cutting(Player::Max, &rest.lowest, limits.beta);
            let cutoff = match self.bound(below) {
                Bound::Exact => too_low().or_else(too_high),
                Bound::AtMost => too_low(),
                Bound::AtLeast => too_high(),
            };
            let Some((total, by)) = cutoff else { continue };
            sums.value = total;
            sums.at_least = added(sums.at_least, rest.lowest);
            sums.at_most = added(sums.at_most, rest.highest);
            let value = self.keep(node, sums.value.clone())?;
            self.cut(node, skipped, by, false, limits, value);
            break;
        }
        Ok(Found {
            value: self.keep(node, sums.value)?,
            at_least: sums.at_least.map_or(Ok(Value::LOWEST), |sum| self.keep(node, sum))?,
            at_most: sums.at_most.map_or(Ok(Value::HIGHEST), |sum| self.keep(node, sum))?,
        })
    }

    /// The range of the leaves, if windows are to pass through chance nodes.
    fn range(&self) -> Option<&'a LeafRange> {
        self.conventions.leaf_range.as_ref().filter(|_| self.conventions.prunes())
    }

    /// After the last child nothing can follow, so there even an open range bounds the rest.
    fn rest(&self, chance_left: &Fraction, is_last: bool) -> Rest {
        let Some(range) = self.range() else { return Rest { lowest: None, highest: None } };
        let [lowest, highest] = [&range.low, &range.high].map(|end| match is_last {
            true => Some(whole(0)),
            false => end.value.finite().map(|end| chance_left * end),
        });
        Rest { lowest, highest }
    }

    /// The values of the next child that would take the average to alpha and to beta, even if the
    /// children after it were as high, or as low, as leaves can be.
    fn limits_of_outcome(
        &mut self,
        node: usize,
        limits: Limits,
        sum: &Fraction,
        rest: &Rest,
        chance: &Fraction,
    ) -> Result<Limits, InputError> {
        let Some(range) = self.range() else { return Ok(Limits::NONE) };
        let is_possible = |value: &Fraction| {
            (&range.low.value..=&range.high.value).contains(&&Exact::Finite(value.clone()))
        };
        let Found { at_least: low_end, at_most: high_end, .. } = self.unseen;
        let mut scaled = |limit: Limit, later: &Option<Fraction>, end_of_range: Value| {
            let target = self.values.get(limit.value).finite().filter(|_| !chance.is_zero());
            let needed =
                target.zip(later.as_ref()).map(|(target, later)| (target - sum - later) / chance);
            Ok::<_, InputError>(match needed.filter(is_possible) {
                Some(needed) => Limit { value: self.keep(node, needed)?, holder: Some(node) },
                None => Limit { value: end_of_range, holder: None },
            })
        };
        Ok(Limits {
            alpha: scaled(limits.alpha, &rest.highest, low_end)?,
            beta: scaled(limits.beta, &rest.lowest, high_end)?,
        })
    }

    fn keep(&mut self, node: usize, fraction: Fraction) -> Result<Value, InputError> {
        check_size(&fraction).map_err(|error| error.at(self.tree.place(node)))?;
        Ok(self.values.computed(fraction))
    }
}
