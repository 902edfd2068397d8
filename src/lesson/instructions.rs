//! The conventions of a search, in the words of a student and not of the flags.

use super::{LeafRange, Trace};
use crate::order::Term;

impl LeafRange {
    fn in_words(&self) -> String {
        let (low, high) = (&self.low.text, &self.high.text);
        match (self.low.is_infinite(), self.high.is_infinite()) {
            (false, false) => format!("Every leaf is known to lie from {low} to {high}."),
            (false, true) => format!("Every leaf is known to be at least {low}."),
            (true, false) => format!("Every leaf is known to be at most {high}."),
            (true, true) => "A leaf may have any value.".into(),
        }
    }
}

impl Trace {
    /// All that a student must know to get the same answers as this search.
    pub(crate) fn instructions(&self) -> String {
        let own = &self.conventions;
        let first = if self.best_child.is_some() { self.kinds[0].name() } else { "Chance" };
        let mut sentences = vec![format!("{first} moves first."), self.order_in_words()];
        if own.deepening {
            sentences.push("Search to depth 1, then to depth 2, and so on. At each node, try first the child that gave its value the last time.".into());
        }
        if own.prunes() {
            sentences.extend(self.pruning_in_words());
        }
        if own.negamax {
            sentences
                .push("As in negamax, a node's values are for the player who moves there.".into());
        }
        sentences.extend(self.how_to_round().map(String::from));
        sentences.join(" ")
    }

    fn order_in_words(&self) -> String {
        let order = &self.conventions.order;
        let direction =
            if self.conventions.right_to_left { "right to left" } else { "left to right" };
        if order.is(&Term::Natural) {
            return format!("Try the children from {direction}.");
        }
        let first = if order.is(&Term::Perfect) {
            "from the best to the worst, by their true values".into()
        } else if order.is(&Term::Worst) {
            "from the worst to the best, by their true values".into()
        } else {
            format!("in {order} order")
        };
        format!("Try the children {first}, and equal ones from {direction}.")
    }

    fn pruning_in_words(&self) -> Vec<String> {
        let own = &self.conventions;
        let mut sentences = vec![if own.cut_ties {
            "Cut as soon as a value reaches the bound, so a tie cuts."
        } else {
            "Cut as soon as a value passes the bound, so a tie does not cut."
        }];
        if own.moves_bound_first {
            sentences.push("Move alpha or beta before you test for a cut.");
        }
        sentences.push(if own.deep_cutoffs {
            "Bounds pass down from every ancestor."
        } else {
            "A node knows only its parent's bound."
        });
        if own.fail_hard {
            sentences.push("A node whose value is below alpha or above beta returns that bound.");
        }
        let range = own.leaf_range.as_ref().map(LeafRange::in_words);
        match &range {
            _ if !self.has_chance => {}
            None => sentences.push("A chance node searches all its children, and passes no bound down."),
            Some(range) => sentences.extend([
                range,
                "A chance node cuts once its other children could not bring its average between alpha and beta.",
                "As bounds, it passes down the values of a child that would make it cut.",
            ]),
        }
        sentences.into_iter().map(String::from).collect()
    }
}

#[cfg(any(test, feature = "web"))]
impl Trace {
    /// The instructions, and the further rules that decide a single node's window and value.
    pub(crate) fn instructions_for_every_node(&self) -> String {
        let own = &self.conventions;
        let mut sentences = vec![self.instructions()];
        let mut add = |applies: bool, sentence: &str| {
            sentences.extend(applies.then(|| sentence.to_owned()));
        };
        add(own.negamax, "The leaves are written for MAX, and a value is negated on its way up.");
        add(own.prunes(), "The root starts with alpha = -∞ and beta = ∞.");
        add(own.prunes() && own.negamax, "A window is negated and swapped on its way down.");
        add(
            own.prunes() && !own.fail_hard,
            "A node returns its best value, even one outside its window.",
        );
        let chance_cuts = own.prunes() && own.leaf_range.is_some() && self.has_chance;
        add(
            chance_cuts,
            "If a chance node's child would get a bound outside the range of the leaves, it gets the low end for alpha, or the high end for beta.",
        );
        add(
            chance_cuts,
            "A chance node that cuts returns its sum, with its other children at the end of the range that comes nearest to the window.",
        );
        if let Some(supposed) = &own.supposed {
            sentences.push(format!("Take the unknown leaf to be {}.", supposed.text));
        }
        sentences.join(" ")
    }
}
