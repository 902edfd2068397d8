//! The ranges of an unknown leaf, against searches with numbers put in its place.

use proptest::prelude::*;

use super::mixed::{Mixed, mixed};
use super::{every_convention, typed};
use crate::lesson::{Conventions, Trace};
use crate::testing::seeded;
use crate::tree::{Exact, Fraction, Number, Player, whole};

fn with_leaf(mixed: &Mixed, leaf: usize, value: &Fraction) -> Mixed {
    let mut changed = mixed.clone();
    *changed.leaves()[leaf] = value.clone();
    changed
}

/// The value of a formula such as `1/2 * ? - 3`.
fn evaluate(formula: &str, unknown: &Fraction) -> Fraction {
    let (slope, offset) = formula.split_once('?').unwrap();
    let part =
        |text: &str, absent| text.replace([' ', '*', '+'], "").parse().unwrap_or(whole(absent));
    part(slope, 1) * unknown + part(offset, 0)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_range_agrees_with_substituting_numbers(mut mixed in mixed(), leaf: prop::sample::Index, rules: prop::sample::Index) {
        let leaf = leaf.index(mixed.leaves().len());
        let tree = typed(&with_leaf(&mixed, leaf, &whole(777)).text().replace("777", "?"));
        let every: Vec<Conventions> = every_convention().collect();
        let rules = Conventions { root: tree.root().unwrap_or(Player::Max), ..rules.get(&every).clone() };
        let unknown = Trace::new(tree, rules.clone()).unwrap().unknown.unwrap();

        let ends = unknown.cases.iter().filter_map(|case| case.interval.high.number.value.finite());
        let around_ends = ends.flat_map(|end| [-1, 0, 1].map(|step| end + whole(step) / whole(1000)));
        let spread = (-14..=14).map(|quarters| whole(quarters) / whole(4)).chain([whole(-900), whole(900)]);
        for number in around_ends.chain(spread) {
            let substituted = with_leaf(&mixed, leaf, &number);
            let trace = Trace::new(typed(&substituted.text()), rules.clone()).unwrap();
            let exact = Exact::Finite(number.clone());
            let holders: Vec<_> = unknown.cases.iter().filter(|case| case.interval.contains(&exact)).collect();
            prop_assert_eq!(holders.len(), 1);
            let case = holders[0];
            let fixed = case.value.as_ref().map(|Number { value, .. }| value.finite().unwrap().clone());
            prop_assert_eq!(fixed.unwrap_or_else(|| evaluate(&unknown.formula, &number)), substituted.value());
            prop_assert_eq!((case.best_move, &case.pruned_leaves), (trace.best_move(), &trace.pruned_leaves()), "{}", substituted.text());
            let optimal = (0..unknown.optimal.len()).filter(|&place| unknown.optimal[place].contains(&exact));
            prop_assert_eq!(optimal.collect::<Vec<_>>(), trace.best_moves());
        }
    }
}
