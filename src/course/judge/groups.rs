//! The trees of a test, in groups that each expose a kind of fault.

use super::node::Node;
use crate::seed::{self, Stream};

const TREES_IN_A_GROUP: usize = 30;

/// Each of these shows one classic fault, whatever the seed.
const CLASSICS: &str = "[
    [[3,12,8],[2,4,6],[14,5,2]],
    [[10],[10,0]],
    [10,[20,[1,[4,2]]]],
    [[5,6],[4,7]],
    [0,[-2,1],5],
    [[0.2,0.3],[0.7,0.9]]
]";

struct Recipe {
    name: &'static str,
    deepest: usize,
    most_children: usize,
    /// Whether a branch may end early, or have one child.
    is_uneven: bool,
    /// A leaf's value, from a draw below 1,000.
    value: fn(f64) -> f64,
}

const PLAIN: Recipe = Recipe {
    name: "Small trees",
    deepest: 3,
    most_children: 3,
    is_uneven: false,
    value: |draw| 1.0 + draw % 98.0,
};

const RECIPES: [Recipe; 7] = [
    PLAIN,
    Recipe { name: "Tied leaves", deepest: 4, value: |draw| 1.0 + draw % 3.0, ..PLAIN },
    Recipe { name: "Negative leaves", value: |draw| draw % 60.0 - 45.0, ..PLAIN },
    Recipe { name: "Deep trees", deepest: 7, most_children: 2, ..PLAIN },
    Recipe { name: "Uneven trees", deepest: 5, is_uneven: true, ..PLAIN },
    Recipe { name: "Decimal leaves", value: |draw| (1.0 + draw % 299.0) / 100.0, ..PLAIN },
    Recipe { name: "Large leaves", value: |draw| (draw - 500.0) * 2_000.0, ..PLAIN },
];

impl Recipe {
    fn node(&self, depth: usize, draws: &mut Stream) -> Node {
        if depth == 0 {
            return Node::Leaf((self.value)(draws.below(1_000) as f64));
        }
        let fewest = if self.is_uneven { 1 } else { 2 };
        let count = fewest + draws.below(self.most_children - fewest + 1);
        let child = |_| {
            let ends_early = self.is_uneven && draws.below(4) == 0;
            self.node(if ends_early { 0 } else { depth - 1 }, draws)
        };
        Node::Inner((0..count).map(child).collect())
    }
}

/// Each group's name and its trees. The classics come last, since they mix the other kinds.
pub(super) fn all(seed: u64) -> Vec<(&'static str, Vec<Node>)> {
    let mut groups = Vec::new();
    for (place, recipe) in RECIPES.iter().enumerate() {
        let mut draws = Stream::new(seed::trial_key(seed, place as u64));
        // A group has trees of its three greatest depths.
        let tree = |number: usize| recipe.node(recipe.deepest - number % 3, &mut draws);
        groups.push((recipe.name, (0..TREES_IN_A_GROUP).map(tree).collect()));
    }
    groups.push(("Classic trees", serde_json::from_str(CLASSICS).expect("they are built in")));
    groups
}
