//! The trees of a test, in groups that each expose a kind of fault.
//!
//! The fixed trees are the same in every test, and give the mark. The fresh ones come from the seed.

use super::assignment::{Assignment, MOST_LAYERS};
use super::case::Case;
use super::node::Node;
use crate::seed::{self, Stream};
use crate::tree::Kind;

const FIXED_IN_A_GROUP: usize = 24;
const FRESH_IN_A_GROUP: usize = 30;
/// Any key would do that no small seed gives.
const FIXED_SEED: u64 = u64::MAX;

/// Each of these shows a classic fault to MAX, who searches from the left.
const CLASSICS: &str = "[
    [[3,12,8],[2,4,6],[14,5,2]],
    [[10],[10,0]],
    [10,[20,[1,[4,2]]]],
    [[5,6],[4,7]],
    [0,[-2,1],5],
    [0,-3],
    [[0,4],-1],
    [[0.2,0.3],[0.7,0.9]],
    [[0.5],[2.5]],
    [999999,1000000],
    [[999998,999999]]
]";

pub(super) struct Group {
    pub name: &'static str,
    pub cases: Vec<Case>,
}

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

const DECIMALS: &str = "Decimal leaves";

const RECIPES: [Recipe; 7] = [
    PLAIN,
    Recipe { name: "Tied leaves", deepest: 4, value: |draw| 1.0 + draw % 3.0, ..PLAIN },
    Recipe { name: "Negative leaves", value: |draw| draw % 60.0 - 45.0, ..PLAIN },
    Recipe { name: "Deep trees", deepest: MOST_LAYERS, most_children: 2, ..PLAIN },
    Recipe { name: "Uneven trees", deepest: 5, is_uneven: true, ..PLAIN },
    Recipe { name: DECIMALS, value: |draw| (1.0 + draw % 299.0) / 100.0, ..PLAIN },
    // No leaf is at the very end of the range, so that a million can stand for infinity.
    Recipe { name: "Large leaves", value: |draw| (draw.max(1.0) - 500.0) * 2_000.0, ..PLAIN },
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

/// Rounds the leaves to quarters, and repeats a child at each chance node that has three.
fn with_exact_averages(node: &Node, ply: usize, assignment: &Assignment) -> Node {
    if let Node::Leaf(value) = node {
        return Node::Leaf((value * 4.0).round() / 4.0);
    }
    let exact = |child| with_exact_averages(child, ply + 1, assignment);
    let mut children: Vec<Node> = node.children().iter().map(exact).collect();
    if assignment.kind_at(ply) == Kind::Chance && children.len() == 3 {
        children.push(children[0].clone());
    }
    Node::Inner(children)
}

fn group(name: &'static str, trees: Vec<Node>, assignment: &Assignment) -> Group {
    let mut name = name;
    if assignment.has_whole_leaves && name == DECIMALS {
        name = "More leaves";
    }
    let case = |mut tree: Node| {
        if assignment.has_whole_leaves && tree.values().iter().any(|value| value.fract() != 0.0) {
            tree = tree.with_values(&|value| (value * 100.0).round());
        }
        if assignment.has_chance() {
            tree = with_exact_averages(&tree, 0, assignment);
        }
        Case::new(tree, assignment)
    };
    Group { name, cases: trees.into_iter().map(case).collect() }
}

fn drawn(seed: u64, count: usize, assignment: &Assignment) -> Vec<Group> {
    let mut groups = Vec::new();
    for (place, recipe) in RECIPES.iter().enumerate() {
        let mut draws = Stream::new(seed::trial_key(seed, place as u64));
        // A group has trees of its three greatest depths.
        let tree = |number: usize| recipe.node(recipe.deepest - number % 3, &mut draws);
        groups.push(group(recipe.name, (0..count).map(tree).collect(), assignment));
    }
    groups
}

/// Each classic has a twin with the other signs, which shows the same fault to MIN.
fn classics(assignment: &Assignment) -> Group {
    let mut trees = Vec::new();
    for mut tree in serde_json::from_str::<Vec<Node>>(CLASSICS).expect("they are built in") {
        if assignment.conventions.right_to_left {
            tree = tree.mirrored();
        }
        let twin = tree.with_values(&|value| 0.0 - value);
        trees.extend([tree, twin]);
    }
    group("Classic trees", trees, assignment)
}

/// The classics come last, since they mix the other kinds.
pub(super) fn fixed(assignment: &Assignment) -> Vec<Group> {
    let mut groups = drawn(FIXED_SEED, FIXED_IN_A_GROUP, assignment);
    groups.push(classics(assignment));
    groups
}

pub(super) fn fresh(assignment: &Assignment) -> Vec<Group> {
    drawn(assignment.conventions.seed, FRESH_IN_A_GROUP, assignment)
}
