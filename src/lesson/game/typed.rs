//! A typed tree as a game that Monte Carlo search can play. Its leaves become rewards from 0 to 1.

use std::collections::HashMap;

use super::number::number;
use crate::game::{Game, Offers};
use crate::input::{InputError, refuse};
use crate::lesson::{Conventions, searching, trace};
use crate::score::Score;
use crate::tree::{Number, Player, TypedTree};

/// Positions and moves are both node numbers.
#[derive(Debug, Clone)]
pub(crate) struct TypedGame {
    tree: TypedTree,
    pub root: Player,
    names: Vec<String>,
    /// The leaves that are worth 0 and 1 to MAX.
    range: [f64; 2],
    /// Each node's minimax value, as a reward for MAX.
    truth: Vec<f64>,
}

/// Refuses a tree on which two players do not simply take turns towards known, finite leaves.
fn check(tree: &TypedTree, conventions: &Conventions) -> Result<(), InputError> {
    if !searching::alternate(tree, &tree.kinds(conventions.root, &[])) {
        refuse!(
            "`mcts` needs two players who take turns, and this tree has a chance node or a repeated layer"
        );
    }
    for (node, value) in values(tree) {
        if value.is_unknown() || value.is_infinite() {
            refuse!(
                "{}: `mcts` averages rewards, and {} has no average; put a number there",
                tree.place(node),
                value.text
            );
        }
        if let Some(range) = &conventions.leaf_range
            && !(&range.low.value..=&range.high.value).contains(&&value.value)
        {
            refuse!("{}: {} is outside `--leaf-range {range}`", tree.place(node), value.text);
        }
    }
    Ok(())
}

/// The leaves and the static values, each with its node.
fn values(tree: &TypedTree) -> impl Iterator<Item = (usize, &Number)> {
    (0..tree.nodes.len()).filter_map(|node| Some((node, tree.value_at_horizon(node).ok()?)))
}

/// Leaves that are rewards already stay as they are. Others are spread from the lowest to the highest.
fn range(tree: &TypedTree, conventions: &Conventions) -> [f64; 2] {
    let all = || values(tree).map(|(_, value)| value.roughly());
    let own = [all().fold(f64::MAX, f64::min), all().fold(f64::MIN, f64::max)];
    let usual = if own[0] >= 0.0 && own[1] <= 1.0 { [0.0, 1.0] } else { own };
    let Some(given) = &conventions.leaf_range else { return usual };
    let end = |end: &Number, usual: f64| if end.is_infinite() { usual } else { end.roughly() };
    [end(&given.low, usual[0]), end(&given.high, usual[1])]
}

/// A leaf with no name goes by its number. Twins get a prime, so that each move has its own name.
fn names(tree: &TypedTree) -> Vec<String> {
    let mut names = trace::names(tree);
    for parent in &tree.nodes {
        let mut twins: HashMap<String, usize> = HashMap::new();
        for &child in &parent.children {
            if let Some(leaf) = tree.nodes[child].leaf.as_ref().filter(|_| names[child].is_empty())
            {
                names[child] = leaf.text.clone();
            }
            let earlier = twins.entry(names[child].clone()).or_default();
            names[child] += &"'".repeat(*earlier);
            *earlier += 1;
        }
    }
    names
}

impl TypedGame {
    pub(crate) fn new(tree: TypedTree, conventions: &Conventions) -> Result<Self, InputError> {
        check(&tree, conventions)?;
        let (names, range) = (names(&tree), range(&tree, conventions));
        let truth = vec![0.0; tree.nodes.len()];
        let mut game = Self { tree, root: conventions.root, names, range, truth };
        for (index, node) in game.tree.nodes.iter().enumerate().rev() {
            let best = if game.player(index) == Player::Max { f64::max } else { f64::min };
            let below = node.children.iter().map(|&child| game.truth[child]);
            game.truth[index] = below.reduce(best).unwrap_or_else(|| game.guess(index));
        }
        Ok(game)
    }

    fn player(&self, node: usize) -> Player {
        self.root.after(self.tree.nodes[node].ply)
    }

    /// MAX's reward for a leaf or a static value. A node that has neither is a toss-up.
    fn guess(&self, node: usize) -> f64 {
        let [low, high] = self.range;
        match self.tree.value_at_horizon(node) {
            Ok(value) if low < high => (value.roughly() - low) / (high - low),
            _ => 0.5,
        }
    }

    /// A value for the side to move whose reward is this `reward` of MAX's.
    fn value(&self, node: usize, reward: f64) -> Score {
        (2.0 * reward - 1.0) * self.player(node).sign()
    }

    pub(crate) fn most_moves(&self) -> usize {
        self.tree.nodes.iter().map(|node| node.children.len()).max().unwrap_or(0)
    }

    /// Whether every node under the root has a static value, or is a leaf.
    pub(crate) fn can_be_evaluated(&self) -> bool {
        (1..self.tree.nodes.len()).all(|node| self.tree.value_at_horizon(node).is_ok())
    }

    /// How its leaves become rewards, as a sentence.
    pub(crate) fn rewards(&self) -> String {
        let [low, high] = self.range.map(number);
        let of_max = match self.range {
            [0.0, 1.0] => "A leaf is MAX's reward as it stands".into(),
            [least, most] if least == most => "All leaves are equal, so MAX's reward is 0.5".into(),
            [least, most] => {
                let shift =
                    if least < 0.0 { format!("+ {}", number(-least)) } else { format!("- {low}") };
                format!(
                    "Leaves from {low} to {high} become MAX's rewards from 0 to 1, as (leaf {shift}) / {}",
                    number(most - least)
                )
            }
        };
        format!("{of_max}, and MIN gets 1 minus that.")
    }
}

impl Game for TypedGame {
    type Position = usize;
    type Move = usize;

    fn moves(&self, &node: &usize, moves: &mut Vec<usize>) {
        moves.extend(&self.tree.nodes[node].children);
    }

    fn play(&self, _: &usize, child: usize) -> usize {
        child
    }

    fn outcome(&self, node: &usize) -> Option<Score> {
        self.tree.nodes[*node].leaf.as_ref().map(|_| self.true_value(node))
    }

    fn evaluate(&self, &node: &usize) -> Score {
        self.value(node, self.guess(node))
    }

    fn notation(&self, _: &usize, child: usize) -> String {
        self.names[child].clone()
    }

    fn offers(&self) -> Offers {
        Offers { true_values: true, ..Offers::default() }
    }

    fn move_id(&self, _: &usize, child: usize) -> u32 {
        child as u32
    }

    fn true_value(&self, &node: &usize) -> Score {
        self.value(node, self.truth[node])
    }
}
