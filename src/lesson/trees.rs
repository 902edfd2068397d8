//! Trees that need no typing: the built-in ones, and seeded ones.

use super::Conventions;
use crate::input::{self, InputError, refuse};
use crate::seed::{self, Stream};
use crate::tree::{self, DEEPEST, MOST_LEAVES, Number, Reading, TypedTree};

/// Each name, its text, and the branching factor that shapes it if it is flat.
pub(crate) const BUILT_IN: [(&str, &str, Option<usize>); 7] = [
    // Russell and Norvig's two-ply game.
    ("aima", "[[3,12,8],[2,4,6],[14,5,2]]", None),
    // The figure in Wikipedia's article on alpha-beta pruning.
    ("wikipedia", "[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]", None),
    ("deep-cutoff", "[10,[20,[1,[4,2]]]]", None),
    // Knuth and Moore's example: the first 81 digits of pi.
    (
        "pi",
        "3 1 4 1 5 9 2 6 5 3 5 8 9 7 9 3 2 3 8 4 6 2 6 4 3 3 8 3 2 7 9 5 0 2 8 8 4 1 9 7 1 \
         6 9 3 9 9 3 7 5 1 0 5 8 2 0 9 7 4 9 4 4 5 9 2 3 0 7 8 1 6 4 0 6 2 8 6 2 0 8 9 9",
        Some(3),
    ),
    // The safest move is not the one that is best on average.
    (
        "expectimax",
        "max(chance(1/2: 4, 1/2: 6), chance(1/4: 2, 3/4: 10), chance(1/2: 1, 1/4: 9, 1/4: 7))",
        None,
    ),
    // One Pacman and two ghosts, who move one after the other.
    (
        "two-ghosts",
        "max(min(min(7,5), min(6,9)), min(min(8,4), min(3,10)), min(min(9,8), min(6,7)))",
        None,
    ),
    // Typed in the worst order. The static values let each pass put the next one right.
    ("deepening", "[@3=[@4=[3,4], @2=[1,2]], @6=[@8=[7,9], @5=[5,6]]]", None),
];

/// The built-in tree of this name, if there is one. `branching` may reshape a flat one.
pub(crate) fn built_in(
    name: &str,
    branching: Option<usize>,
) -> Option<Result<Reading, InputError>> {
    let (_, text, shape) = BUILT_IN.iter().find(|(known, ..)| *known == input::keyword(name))?;
    // Nobody has seen this text, so an error must not point into it.
    let without_spots = |mut reading: Reading| {
        reading.tree.nodes.iter_mut().for_each(|node| node.spot = Default::default());
        reading
    };
    Some(tree::read(text, branching.or(*shape)).map(without_spots))
}

/// The size and the leaves of a seeded tree.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub branching: usize,
    pub depth: usize,
    /// Draw leaves from 1 to this, so that some tie. Without it they all differ.
    pub values: Option<usize>,
}

/// Distinct leaves come from 1 to this, or to their own number if that is higher.
const HIGHEST_LEAF: usize = 99;

impl Recipe {
    pub(crate) fn leaves(&self) -> Result<usize, InputError> {
        let Self { branching, depth, .. } = *self;
        match branching.checked_pow(depth as u32) {
            Some(leaves) if leaves <= MOST_LEAVES && depth <= DEEPEST => Ok(leaves),
            _ => refuse!(
                "a tree of {branching}^{depth} leaves passes the limit of {MOST_LEAVES} leaves, {DEEPEST} deep; `plylab run` counts larger ones"
            ),
        }
    }

    /// The tree for one key, with the static values that deepening needs.
    pub(crate) fn tree_for(
        &self,
        key: u64,
        conventions: &Conventions,
    ) -> Result<TypedTree, InputError> {
        let highest = self.values.unwrap_or(self.leaves()?.max(HIGHEST_LEAF));
        if let Some(range) = &conventions.leaf_range
            && (range.low.value > Number::from(1).value
                || range.high.value < Number::from(highest as i64).value)
        {
            refuse!(
                "--leaf-range: a seeded tree has leaves from 1 to {highest}; widen the range, or lower them with `--values`"
            );
        }
        let tree = self.tree(key)?;
        Ok(if conventions.deepening { tree.with_mean_statics() } else { tree })
    }

    /// The tree for one key. This is part of the stored-file promise.
    pub(crate) fn tree(&self, key: u64) -> Result<TypedTree, InputError> {
        let count = self.leaves()?;
        let leaves: Vec<usize> = if let Some(values) = self.values {
            let mut draws = Stream::new(key);
            (0..count).map(|_| 1 + draws.below(values)).collect()
        } else {
            let mut pool: Vec<usize> = (1..=count.max(HIGHEST_LEAF)).collect();
            seed::shuffle(seed::mix(key), &mut pool);
            pool
        };
        TypedTree::uniform(
            leaves.into_iter().take(count).map(|leaf| leaf as i64),
            self.branching,
            self.depth,
        )
    }
}
