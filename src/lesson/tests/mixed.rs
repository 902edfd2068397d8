//! Trees of any kinds of node, against a plain expectiminimax in fractions.

use proptest::prelude::*;

use super::{every_convention, ragged, typed};
use crate::lesson::searching::Engine;
use crate::lesson::{Action, Algorithm, Bound, Conventions, Trace};
use crate::testing::seeded;
use crate::tree::{Exact, Fraction, Player, whole};

/// Every leaf lies within this.
const RANGE: &str = "-3..3";

#[derive(Debug, Clone)]
pub(super) enum Mixed {
    Leaf(Fraction),
    /// Its kind's word, and each child with a weight. Only a chance node uses the weights.
    Inner(&'static str, Vec<(i64, Mixed)>),
}

/// Each child's share of the weights.
fn shares(children: &[(i64, Mixed)]) -> impl Iterator<Item = (Fraction, &Mixed)> {
    let total: i64 = children.iter().map(|(weight, _)| weight).sum();
    children.iter().map(move |(weight, child)| (whole(*weight) / whole(total), child))
}

impl Mixed {
    pub(super) fn text(&self) -> String {
        match self {
            Self::Leaf(value) => value.to_string(),
            Self::Inner(kind, children) => {
                let child = |(share, child): (Fraction, &Self)| match *kind {
                    "chance" => format!("{share}: {}", child.text()),
                    _ => child.text(),
                };
                format!("{kind}({})", shares(children).map(child).collect::<Vec<_>>().join(", "))
            }
        }
    }

    pub(super) fn value(&self) -> Fraction {
        let (kind, children) = match self {
            Self::Leaf(value) => return value.clone(),
            Self::Inner(kind, children) => (*kind, children),
        };
        let values = children.iter().map(|(_, child)| child.value());
        match kind {
            "max" => values.max().unwrap(),
            "min" => values.min().unwrap(),
            _ => shares(children).map(|(share, child)| share * child.value()).sum(),
        }
    }

    /// Every node's value, each before its children's.
    fn values(&self) -> Vec<Exact> {
        let mut values = vec![Exact::Finite(self.value())];
        if let Self::Inner(_, children) = self {
            values.extend(children.iter().flat_map(|(_, child)| child.values()));
        }
        values
    }

    pub(super) fn leaves(&mut self) -> Vec<&mut Fraction> {
        match self {
            Self::Leaf(value) => vec![value],
            Self::Inner(_, children) => {
                children.iter_mut().flat_map(|(_, child)| child.leaves()).collect()
            }
        }
    }
}

fn over(child: impl Strategy<Value = Mixed>) -> impl Strategy<Value = Mixed> {
    let kind = prop::sample::select(vec!["max", "min", "chance"]);
    (kind, prop::collection::vec((0..4i64, child), 1..4)).prop_map(|(kind, mut children)| {
        if children.iter().all(|(weight, _)| *weight == 0) {
            children[0].0 = 1;
        }
        Mixed::Inner(kind, children)
    })
}

pub(super) fn mixed() -> impl Strategy<Value = Mixed> {
    let leaf = (-3..=3i64).prop_map(|value| Mixed::Leaf(whole(value)));
    over(leaf.prop_recursive(4, 40, 3, over))
}

/// The searches of a tree under the conventions that a `seed` picks, with and without a range.
fn searches(mixed: &Mixed, seed: usize) -> impl Iterator<Item = Trace> {
    let tree = typed(&mixed.text());
    let root = tree.root().unwrap_or(Player::Max);
    let some = every_convention().filter(move |rules| rules.root == root).skip(seed % 5).step_by(5);
    let all = some.flat_map(|rules| {
        let ranged = Conventions { leaf_range: RANGE.parse().ok(), ..rules.clone() };
        [Conventions { algorithm: Algorithm::Minimax, ..rules.clone() }, ranged, rules]
    });
    all.map(move |rules| Trace::new(tree.clone(), rules).unwrap())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn values_and_bounds_agree_with_expectiminimax(mixed in mixed(), seed: usize) {
        let truth = mixed.values();
        for trace in searches(&mixed, seed) {
            prop_assert_eq!(&trace.exact(trace.last().value).value, &truth[0]);
            prop_assert!(trace.best_child.is_none_or(|child| truth[child] == truth[0]));
            prop_assert!(trace.conventions.prunes() || trace.pruned_leaves().is_empty());
            let code = trace.pseudocode();
            for (index, step) in trace.steps.iter().enumerate() {
                prop_assert!(!trace.sentence(index).is_empty());
                // Without turns, the first line belongs to no step, so it means that none was found.
                prop_assert!(trace.alternates || code.place(&trace, index) != (0, 0));
                let (said, true_value) = (trace.exact(step.value).value, &truth[step.node]);
                prop_assert!(step.action != Action::Return || match step.bound {
                    Bound::Exact => *true_value == said,
                    Bound::AtMost => *true_value <= said,
                    Bound::AtLeast => *true_value >= said,
                }, "{} under {}: {}", mixed.text(), trace.conventions.line(), trace.sentence(index));
            }
        }
    }

    /// The root's value only rises with each leaf, so the two ends stand for all values between.
    #[test]
    fn no_value_of_a_pruned_leaf_changes_the_root(mixed in mixed(), seed: usize) {
        for trace in searches(&mixed, seed) {
            let far = if trace.conventions.leaf_range.is_some() { 3 } else { 1000 };
            for end in [-far, far] {
                let mut changed = mixed.clone();
                let mut leaves = changed.leaves();
                trace.pruned_leaves().into_iter().for_each(|leaf| *leaves[leaf] = whole(end));
                prop_assert_eq!(changed.value(), mixed.value(), "{} under {}", mixed.text(), trace.conventions.line());
            }
        }
    }

    #[test]
    fn the_mixed_search_gives_the_shared_steps_on_alternating_trees(plain in ragged()) {
        let tree = typed(&plain.text());
        for rules in every_convention() {
            let [shared, mixed] = [Engine::Shared, Engine::Mixed].map(|engine| {
                let trace = Trace::preferring(engine, tree.clone(), rules.clone()).unwrap();
                let types: Vec<_> = trace.fates.iter().map(|fate| fate.node_type).collect();
                (trace.steps, types, trace.best_child)
            });
            prop_assert_eq!(shared, mixed, "{} under {}", plain.text(), rules.line());
        }
    }

    #[test]
    fn a_printed_mixed_tree_reads_back_the_same(mixed in mixed()) {
        let search = |text: &str| {
            let tree = typed(text);
            let root = typed(&mixed.text()).root().unwrap_or(Player::Max);
            let trace = Trace::new(tree, Conventions { root, ..Conventions::default() }).unwrap();
            (trace.tree.to_string(), trace.result())
        };
        let first = search(&mixed.text());
        prop_assert_eq!(search(&first.0), first);
    }
}
