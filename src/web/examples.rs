//! The examples, as a short course.

use super::address::Address;
use super::searched::OF_THE_TREE;

pub(super) struct Example {
    pub name: &'static str,
    pub title: &'static str,
    pub look_for: &'static str,
    /// Its tree, and the conventions that it is there to show.
    settings: &'static [(&'static str, &'static str)],
}

pub(super) static EXAMPLES: [Example; 12] = [
    Example {
        name: "aima",
        title: "A first cutoff",
        look_for: "MAX is sure of 3 from B, so one leaf of 2 rules C out. Watch its other two leaves go unexamined.",
        settings: &[("tree", "aima")],
    },
    Example {
        name: "minimax",
        title: "The same tree under minimax",
        look_for: "It finds the same value, and examines all 9 leaves where alpha-beta needs 7.",
        settings: &[("tree", "aima"), ("algorithm", "minimax")],
    },
    Example {
        name: "best-order",
        title: "The best order",
        look_for: "With the best move first at every node, 5 leaves are enough. Drag B to the right to see what a worse order costs.",
        settings: &[("tree", "aima"), ("order", "perfect")],
    },
    Example {
        name: "deep-cutoff",
        title: "A deep cutoff",
        look_for: "The root's 10 is handed down three plies, and prunes the last leaf. With Deep cutoffs off, that leaf is examined.",
        settings: &[("tree", "deep-cutoff")],
    },
    Example {
        name: "wikipedia",
        title: "An uneven tree, from Wikipedia",
        look_for: "Go from cut to cut. The last one falls just under the root, and prunes a whole subtree.",
        settings: &[("tree", "wikipedia")],
    },
    Example {
        name: "seeded",
        title: "A random tree from a seed",
        look_for: "A seed gives everyone the same tree. Set Order to perfect and then to worst, and compare the leaves examined.",
        settings: &[("branching", "3"), ("depth", "3")],
    },
    Example {
        name: "pi",
        title: "Knuth and Moore's digits of pi",
        look_for: "Alpha-beta examines 31 of the 81 leaves. Watch how the bound from the root's first move prunes the other two.",
        settings: &[("tree", "pi")],
    },
    Example {
        name: "unknown",
        title: "An unknown leaf",
        look_for: "The leaf ? may have any value. The last step says for which values the leaves beside it are pruned.",
        settings: &[("tree", "[[3,12,8],[?,4,6],[14,5,2]]")],
    },
    Example {
        name: "two-ghosts",
        title: "Two opponents in a row",
        look_for: "MIN moves twice running, as two ghosts do in Pacman. MAX's alpha cuts in both of their layers.",
        settings: &[("tree", "two-ghosts")],
    },
    Example {
        name: "expectimax",
        title: "Chance nodes and probabilities",
        look_for: "A circle averages its leaves by the probabilities on its edges. The safest move is not the best on average.",
        settings: &[("tree", "expectimax")],
    },
    Example {
        name: "leaf-range",
        title: "Pruning under a chance node",
        look_for: "No leaf can be above 10, so after the 2 the second average is at most 6. Its other leaf is pruned.",
        settings: &[("tree", "max(chance(8,9),chance(2,7))"), ("leaf-range", "0..10")],
    },
    Example {
        name: "deepening",
        title: "Static values and deepening",
        look_for: "The value after an @ stands in for what lies below it. Each pass tries first what the last one found best.",
        settings: &[("tree", "deepening"), ("deepening", "on")],
    },
];

impl Example {
    /// The example's address. It keeps the conventions in `address` that no example is about.
    pub(super) fn address(&self, address: Address) -> Address {
        let mut address = address.without(&OF_THE_TREE).without(&["seed", "unknown"]);
        for (name, _) in EXAMPLES.iter().flat_map(|example| example.settings) {
            address = address.without(&[name]);
        }
        self.settings.iter().fold(address, |address, (name, value)| address.with(name, value))
    }

    fn has_the_tree_of(&self, search: &Address) -> bool {
        let own = self.address(Address::of("lesson"));
        OF_THE_TREE.iter().all(|name| own.get(name) == search.get(name))
    }

    /// How many settings only one of the example and the `search` has.
    fn differences(&self, search: &Address) -> usize {
        let is_shared = |(name, value): &&(&str, &str)| search.get(name) == Some(value);
        let shared = self.settings.iter().filter(is_shared).count();
        self.settings.len() + search.settings.len() - 2 * shared
    }
}

/// The place of the example that a search is nearest to, and whether it is that very search.
pub(super) fn nearest(search: &Address) -> Option<(usize, bool)> {
    let search = &search.clone().without(&["seed", "unknown"]);
    let on_this_tree = (0..EXAMPLES.len()).filter(|&place| EXAMPLES[place].has_the_tree_of(search));
    let place = on_this_tree.min_by_key(|&place| EXAMPLES[place].differences(search))?;
    Some((place, EXAMPLES[place].differences(search) == 0))
}
