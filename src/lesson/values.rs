//! The exact values of one search, and the ranks that its steps keep in their place.

use crate::input::InputError;
use crate::score::Score;
use crate::tree::{Exact, Fraction, Kind, Number, TypedTree, check_size, whole};

/// A value's place in [`Values`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Value(usize);

impl Value {
    pub(super) const LOWEST: Self = Self(0);
    pub(super) const HIGHEST: Self = Self(1);
}

/// Every number that a search meets: the leaves, and what chance nodes make of them.
pub(super) struct Values {
    numbers: Vec<Number>,
    /// The tree was typed with decimal points, so sums are written with them too.
    in_decimals: bool,
}

impl Values {
    pub(super) fn new(tree: &TypedTree) -> Self {
        Self {
            numbers: vec![Number::infinity(false), Number::infinity(true)],
            in_decimals: tree.has_decimals(),
        }
    }

    pub(super) fn add(&mut self, number: Number) -> Value {
        self.numbers.push(number);
        Value(self.numbers.len() - 1)
    }

    pub(super) fn computed(&mut self, fraction: Fraction) -> Value {
        self.add(Number::computed(Exact::Finite(fraction), self.in_decimals))
    }

    pub(super) fn get(&self, value: Value) -> &Exact {
        &self.numbers[value.0].value
    }

    /// A value from under a chance node, where infinities have been refused.
    pub(super) fn fraction(&self, value: Value) -> &Fraction {
        self.get(value).finite().expect("every leaf under a chance node is finite")
    }

    pub(super) fn higher(&self, first: Value, second: Value) -> Value {
        if self.get(second) > self.get(first) { second } else { first }
    }

    pub(super) fn lower(&self, first: Value, second: Value) -> Value {
        if self.get(second) < self.get(first) { second } else { first }
    }

    /// Every node's true value, worked out from the leaves up.
    pub(super) fn of_every_node(
        &mut self,
        tree: &TypedTree,
        kinds: &[Kind],
    ) -> Result<Vec<Value>, InputError> {
        let mut truth = vec![Value::LOWEST; tree.nodes.len()];
        for (index, node) in tree.nodes.iter().enumerate() {
            let Some(number) = &node.leaf else { continue };
            truth[index] = self.add(number.clone());
        }
        for (index, node) in tree.nodes.iter().enumerate().rev() {
            let below = node.children.iter().map(|&child| truth[child]);
            let backed_up = match kinds[index] {
                Kind::Max => below.reduce(|best, next| self.higher(best, next)),
                Kind::Min => below.reduce(|best, next| self.lower(best, next)),
                Kind::Chance => {
                    let mut sum = whole(0);
                    for &child in &node.children {
                        sum += chance_of(tree, child) * self.fraction(truth[child]);
                        check_size(&sum).map_err(|error| error.at(tree.place(index)))?;
                    }
                    Some(self.computed(sum))
                }
            };
            truth[index] = backed_up.unwrap_or(truth[index]);
        }
        Ok(truth)
    }

    /// Ranks let the rest of the lesson compare floats and stay exact, however long the numbers.
    pub(super) fn ranks(&self) -> Ranks {
        let mut rising: Vec<Value> = (0..self.numbers.len()).map(Value).collect();
        // The sort is stable, so of equal numbers the first that was typed gives the spelling.
        rising.sort_by_key(|&value| self.get(value));
        let mut ranks = Ranks { ranks: vec![0.0; rising.len()], numbers: Vec::new() };
        for equals in rising.chunk_by(|&one, &other| self.get(one) == self.get(other)) {
            let rank = match self.get(equals[0]) {
                Exact::MinusInfinity => Score::NEG_INFINITY,
                Exact::Infinity => Score::INFINITY,
                Exact::Finite(_) => {
                    ranks.numbers.push(self.numbers[equals[0].0].clone());
                    (ranks.numbers.len() - 1) as Score
                }
            };
            equals.iter().for_each(|value| ranks.ranks[value.0] = rank);
        }
        ranks
    }
}

/// The probability of a chance node's child.
pub(super) fn chance_of(tree: &TypedTree, child: usize) -> Fraction {
    tree.probability(child).value.finite().cloned().expect("a probability is finite")
}

pub(super) struct Ranks {
    ranks: Vec<Score>,
    /// The number that each finite rank stands for.
    pub numbers: Vec<Number>,
}

impl Ranks {
    pub(super) fn of(&self, value: Value) -> Score {
        self.ranks[value.0]
    }
}
