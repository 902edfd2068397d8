//! The sentences of a chance node, which show its arithmetic.

use super::values::chance_of;
use super::view::Notation::Ascii;
use super::{Action, Bound, Trace};
use crate::tree::{Exact, Fraction, Kind, Number};

/// A longer sum would not fit a sentence, and its terms have been given one by one.
const MOST_TERMS: usize = 6;

/// `1/4 * 8`, or `1/4 * (-8)`.
fn product(probability: &Number, value: &Number) -> String {
    match value.text.starts_with(['-', '+']) {
        true => format!("{} * ({})", probability.text, value.text),
        false => format!("{} * {}", probability.text, value.text),
    }
}

impl Trace {
    /// The step before `index` that happened at the same node.
    pub(super) fn step_before(&self, index: usize) -> usize {
        let own = &self.fates[self.steps[index].node].steps;
        own[own.partition_point(|&step| step < index) - 1]
    }

    /// The term that an update adds to the sum.
    fn term(&self, update: usize) -> String {
        let returned = &self.steps[update - 1];
        product(&self.tree.probability(returned.node), &self.exact(returned.value))
    }

    pub(super) fn addition(&self, index: usize) -> String {
        let (step, returned) = (&self.steps[index], &self.steps[index - 1]);
        let before = &self.steps[self.step_before(index)];
        let earlier = match before.action {
            Action::Enter => String::new(),
            _ => format!("{} + ", self.exact(before.value).text),
        };
        format!(
            "{} gets {} from {}: its sum becomes {earlier}{} = {}.",
            self.title(step.node),
            self.returned(returned, step.node),
            self.title(returned.node),
            self.term(index),
            self.exact(step.value).text
        )
    }

    /// `1/2 * 8 + 1/2 * 9 = `, if the step returns the exact average of a few children.
    pub(super) fn whole_sum(&self, index: usize) -> Option<String> {
        let (step, before) = (&self.steps[index], &self.steps[index - 1]);
        let children = self.tree.nodes[step.node].children.len();
        let is_whole = matches!(before.action, Action::Update { .. }) && before.value == step.value;
        if self.kinds[step.node] != Kind::Chance
            || !is_whole
            || step.bound != Bound::Exact
            || children > MOST_TERMS
        {
            return None;
        }
        let own = &self.fates[step.node].steps;
        let end = own.partition_point(|&step| step < index);
        let terms: Vec<String> =
            own[end - children..end].iter().map(|&update| self.term(update)).collect();
        Some(format!("{} = ", terms.join(" + ")))
    }

    /// Whether a chance node's cutoff comes because it cannot reach alpha, and not from beta.
    pub(super) fn falls_short(&self, cut: usize) -> bool {
        let (step, returned) = (&self.steps[cut], &self.steps[cut + 1]);
        returned.bound != Bound::AtLeast && step.value <= step.window.alpha
    }

    pub(super) fn cause_at_chance(&self, index: usize, by: Option<usize>) -> String {
        let (step, sum) = (&self.steps[index], self.exact(self.steps[index - 1].value));
        let (Action::Cut { skipped, .. }, Some(range)) =
            (&step.action, &self.conventions.leaf_range)
        else {
            return String::new();
        };
        let rest: Fraction = skipped.iter().map(|&child| chance_of(&self.tree, child)).sum();
        let rest = Number::computed(
            Exact::Finite(rest),
            self.tree.probability(skipped[0]).text.contains('.'),
        );
        let [alpha, beta] = self.bounds_at(step.node, step.window, Ascii);
        let equal = if self.conventions.cut_ties { "=" } else { "" };
        let (side, end, extreme, limit) = match self.falls_short(index) {
            true => ("above", &range.high, "most", format!("<{equal} alpha = {alpha}")),
            false => ("below", &range.low, "least", format!(">{equal} beta = {beta}")),
        };
        let holder = by.map_or(String::new(), |by| format!(", which {} set", self.title(by)));
        format!(
            "no leaf is {side} {}, so its value is at {extreme} {} + {} = {} {limit}{holder}.",
            end.text,
            sum.text,
            product(&rest, end),
            self.exact(step.value).text
        )
    }

    #[cfg(feature = "front")]
    pub(super) fn reason_to_go_on_at_chance(&self, index: usize) -> String {
        let step = &self.steps[index];
        let [alpha, beta] = self.bounds_at(step.node, step.window, Ascii);
        match self.conventions.leaf_range {
            None => "no window passes through a chance node unless the leaves have a range".into(),
            Some(_) => format!(
                "its other children could still put its average between alpha = {alpha} and beta = {beta}"
            ),
        }
    }
}
