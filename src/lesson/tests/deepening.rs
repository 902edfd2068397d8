//! Each pass of iterative deepening, against one search of the tree as that pass meets it.

use proptest::prelude::*;

use super::{every_convention, ragged, typed};
use crate::lesson::{Action, Conventions, Trace};
use crate::testing::seeded;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_pass_is_one_search_with_the_last_best_moves_first(plain in ragged(), statics in prop::collection::vec(-2..=2i64, 11)) {
        let mut tree = typed(&plain.text());
        for (index, node) in tree.nodes.iter_mut().enumerate() {
            node.name = format!("n{index}");
            node.static_value = node.leaf.is_none().then(|| statics[index % statics.len()].into());
        }
        for rules in every_convention().take(24).filter(|rules| !rules.right_to_left && rules.order == Conventions::default().order) {
            let deepened = Trace::new(tree.clone(), Conventions { deepening: true, ..rules.clone() }).unwrap();
            let mut table: Vec<Option<usize>> = vec![None; tree.nodes.len()];
            let mut cost = 0;
            for pass in deepened.passes() {
                let ordered = tree.rearranged(&|node| {
                    let others = tree.nodes[node].children.iter().copied().filter(|&child| Some(child) != table[node]);
                    table[node].into_iter().chain(others).collect()
                });
                let single = Trace::new(ordered.within(pass.number).unwrap(), rules.clone()).unwrap();
                let typed_node = |node: usize| single.names[node][1..].parse::<usize>().unwrap();
                let wanted: Vec<_> = single.steps.iter().map(|step| (typed_node(step.node), single.exact(step.value).value, step.bound, step.totals)).collect();
                let found: Vec<_> = deepened.steps[pass.steps].iter().map(|step| (step.node, deepened.exact(step.value).value, step.bound, step.totals)).collect();
                prop_assert_eq!(found, wanted);

                cost += single.last().totals.examined;
                for step in &single.steps {
                    let best = &mut table[typed_node(step.node)];
                    match step.action {
                        Action::Enter => *best = None,
                        Action::Update { child, improves, .. } if improves || best.is_none() => *best = Some(typed_node(child)),
                        _ => {}
                    }
                }
            }
            prop_assert_eq!((deepened.passes().count(), deepened.total_cost()), (tree.depth(), cost));
        }
    }
}
