//! A plain search for what the shared one cannot do: minimax, repeated layers and chance nodes.
//! It is written as the pseudocode is, with a function for each kind of node.

use num_traits::Zero;

use super::Conventions;
use super::journal::Journal;
use super::trace::{Action, Bound};
use super::values::{Ranks, Value, Values, chance_of};
use crate::counts::NodeType;
use crate::input::InputError;
use crate::score::Window;
use crate::tree::{Exact, Fraction, Kind, Player, TypedTree, check_size, whole};

/// Alpha or beta, and the node that set it.
#[derive(Debug, Clone, Copy)]
struct Limit {
    value: Value,
    holder: Option<usize>,
}

#[derive(Debug, Clone, Copy)]
struct Limits {
    alpha: Limit,
    beta: Limit,
}

impl Limits {
    const NONE: Self = Self {
        alpha: Limit { value: Value::LOWEST, holder: None },
        beta: Limit { value: Value::HIGHEST, holder: None },
    };
}

/// What a node returns, and the range that the examined leaves leave open for its true value.
#[derive(Debug, Clone, Copy)]
struct Found {
    value: Value,
    at_least: Value,
    at_most: Value,
}

/// A step whose values have no ranks yet, since more values may follow.
struct Event {
    node: usize,
    action: Action,
    limits: Limits,
    value: Value,
    bound: Bound,
}

pub(super) struct MixedSearch<'a> {
    tree: &'a TypedTree,
    kinds: &'a [Kind],
    conventions: &'a Conventions,
    truth: &'a [Value],
    values: &'a mut Values,
    /// Each node's children, in the order in which they are tried.
    order: Vec<Vec<usize>>,
    /// What is known of a node that was never visited.
    unseen: Found,
    /// Each player's node's best value so far, and the child that gave it.
    best: Vec<Option<(Value, usize)>>,
    events: Vec<Event>,
}

impl<'a> MixedSearch<'a> {
    pub(super) fn new(
        tree: &'a TypedTree,
        kinds: &'a [Kind],
        conventions: &'a Conventions,
        truth: &'a [Value],
        values: &'a mut Values,
        order: Vec<Vec<usize>>,
    ) -> Self {
        let (at_least, at_most) = match &conventions.leaf_range {
            Some(range) => (values.add(range.low.clone()), values.add(range.high.clone())),
            None => (Value::LOWEST, Value::HIGHEST),
        };
        let unseen = Found { value: at_least, at_least, at_most };
        let best = vec![None; tree.nodes.len()];
        Self { tree, kinds, conventions, truth, values, order, unseen, best, events: Vec::new() }
    }

    /// Searches the tree. Returns the steps, the ranks that they use, and the root's best child.
    pub(super) fn run(mut self) -> Result<(Journal<'a>, Ranks, Option<usize>), InputError> {
        self.search(0, Limits::NONE)?;
        let ranks = self.values.ranks();
        let mut journal = Journal::new(self.tree);
        for Event { node, action, limits, value, bound } in self.events {
            let window = Window::new(ranks.of(limits.alpha.value), ranks.of(limits.beta.value));
            let node_type = match action {
                Action::Enter => Some(NodeType::All),
                Action::Update { narrows: true, .. } => Some(NodeType::Pv),
                Action::Cut { .. } => Some(NodeType::Cut),
                Action::Leaf | Action::Update { .. } | Action::Return => None,
            };
            let fate = &mut journal.fates[node];
            fate.node_type = node_type.or(fate.node_type);
            journal.push(node, action, window, ranks.of(value), bound);
        }
        Ok((journal, ranks, self.best[0].map(|(_, child)| child)))
    }

    fn note(&mut self, node: usize, action: Action, limits: Limits, value: Value) {
        self.events.push(Event { node, action, limits, value, bound: Bound::Exact });
    }

    fn search(&mut self, node: usize, limits: Limits) -> Result<Found, InputError> {
        if self.tree.nodes[node].leaf.is_some() {
            let value = self.truth[node];
            self.note(node, Action::Leaf, limits, value);
            return Ok(Found { value, at_least: value, at_most: value });
        }
        let (mut found, last_limits) = match self.kinds[node].player() {
            Some(player) => self.choose(node, player, limits)?,
            None => (self.average(node, limits)?, limits),
        };
        if self.conventions.fail_hard {
            let raised = self.values.higher(found.value, limits.alpha.value);
            found.value = self.values.lower(raised, limits.beta.value);
        }
        let bound = self.bound(found);
        self.events.push(Event {
            node,
            action: Action::Return,
            limits: last_limits,
            value: found.value,
            bound,
        });
        Ok(found)
    }

    fn bound(&self, found: Found) -> Bound {
        let [value, at_least, at_most] =
            [found.value, found.at_least, found.at_most].map(|value| self.values.get(value));
        Bound::of(at_least >= value, at_most <= value)
    }

    /// The value that `player` prefers. Of equal ones it is the first.
    fn better(&self, player: Player, first: Value, second: Value) -> Value {
        if player == Player::Max {
            self.values.higher(first, second)
        } else {
            self.values.lower(first, second)
        }
    }

    /// Whether `value` is so good for `player` that the other side, which has `limit`, avoids it.
    fn cuts(&self, player: Player, value: &Exact, limit: Value) -> bool {
        let limit = self.values.get(limit);
        let passes = if player == Player::Max { value > limit } else { value < limit };
        self.conventions.prunes() && (passes || self.conventions.cut_ties && value == limit)
    }

    /// A MAX or a MIN node. Returns what it found, and its limits at the end.
    fn choose(
        &mut self,
        node: usize,
        player: Player,
        mut limits: Limits,
    ) -> Result<(Found, Limits), InputError> {
        let worst = if player == Player::Max { Value::LOWEST } else { Value::HIGHEST };
        let mut found = Found { value: worst, at_least: worst, at_most: worst };
        self.note(node, Action::Enter, limits, worst);
        let children = self.order[node].clone();
        for (place, &child) in children.iter().enumerate() {
            let below = self.search(child, self.passed_down(player, child, limits))?;
            let improves = self.better(player, found.value, below.value) != found.value;
            found = self.merged(player, found, below);
            if improves || place == 0 {
                self.best[node] = Some((found.value, child));
            }
            let (own, other) = match player {
                Player::Max => (&mut limits.alpha, limits.beta),
                Player::Min => (&mut limits.beta, limits.alpha),
            };
            let cuts = self.cuts(player, self.values.get(found.value), other.value);
            let narrows = self.conventions.prunes()
                && !cuts
                && self.better(player, own.value, found.value) != own.value;
            if narrows {
                *own = Limit { value: found.value, holder: Some(node) };
            }
            self.note(node, Action::Update { child, improves, narrows }, limits, found.value);
            if cuts {
                let deep = self.is_deep(node, player, found.value, other.holder);
                self.cut(node, &children[place + 1..], other.holder, deep, limits, found.value);
                if place + 1 < children.len() {
                    found = self.merged(player, found, Found { value: worst, ..self.unseen });
                }
                break;
            }
        }
        Ok((found, limits))
    }

    fn merged(&self, player: Player, so_far: Found, child: Found) -> Found {
        Found {
            value: self.better(player, so_far.value, child.value),
            at_least: self.better(player, so_far.at_least, child.at_least),
            at_most: self.better(player, so_far.at_most, child.at_most),
        }
    }

    /// Without deep cutoffs, a child that ends a player's turn gets only that player's own limit.
    fn passed_down(&self, player: Player, child: usize, limits: Limits) -> Limits {
        match player {
            _ if self.conventions.deep_cutoffs || self.kinds[child] == player.into() => limits,
            Player::Max => Limits { alpha: limits.alpha, ..Limits::NONE },
            Player::Min => Limits { beta: limits.beta, ..Limits::NONE },
        }
    }

    /// A cutoff is deep if no node of the turn just above would have caused it by its own best.
    fn is_deep(&self, node: usize, player: Player, value: Value, holder: Option<usize>) -> bool {
        let opponent = Kind::from(player.after(1));
        let before_this_turn =
            self.tree.ancestors(node).skip_while(|&above| self.kinds[above] == player.into());
        let mut turn_above = before_this_turn.take_while(|&above| self.kinds[above] == opponent);
        let value = self.values.get(value);
        // A best that is still infinite sets no bound, so nothing ties with it.
        let is_bound = |&best: &Value| value.finite().is_some() || self.values.get(best) != value;
        let would_cut = |above: usize| {
            let best = self.best[above].map(|(best, _)| best).filter(is_bound);
            Some(above) == holder || best.is_some_and(|best| self.cuts(player, value, best))
        };
        holder.is_some_and(|holder| self.kinds[holder] == opponent) && !turn_above.any(would_cut)
    }

    fn cut(
        &mut self,
        node: usize,
        skipped: &[usize],
        by: Option<usize>,
        deep: bool,
        limits: Limits,
        value: Value,
    ) {
        let mut skipped = skipped.to_vec();
        skipped.sort_unstable();
        self.note(node, Action::Cut { by, deep, skipped }, limits, value);
    }

    /// A chance node. With a range for the leaves it is Ballard's Star1: it stops as soon as the
    /// children that are left could not bring the average back between alpha and beta.
    fn average(&mut self, node: usize, limits: Limits) -> Result<Found, InputError> {
        let mut sums = Sums::default();
        let zero = self.values.computed(whole(0));
        self.note(node, Action::Enter, limits, zero);
        let children = self.order[node].clone();
        for (place, &child) in children.iter().enumerate() {
            let chance = chance_of(self.tree, child);
            sums.chance_left -= &chance;
            let child_limits = self.limits_of_outcome(node, limits, &sums, &chance)?;
            let below = self.search(child, child_limits)?;
            sums.value += &chance * self.values.fraction(below.value);
            sums.at_least += &chance * self.values.fraction(below.at_least);
            sums.at_most += &chance * self.values.fraction(below.at_most);
            let sum = self.keep(node, sums.value.clone())?;
            self.note(node, Action::Update { child, improves: true, narrows: false }, limits, sum);

            let skipped = &children[place + 1..];
            let Some((low, high)) = self.range() else { continue };
            let (lowest, highest) = (&sums.chance_left * low, &sums.chance_left * high);
            let reaches = |player, rest: &Fraction, limit: Limit| {
                self.cuts(player, &Exact::Finite(&sums.value + rest), limit.value)
            };
            let bound = self.bound(below);
            let (rest, by) = match bound {
                _ if skipped.is_empty() => break,
                Bound::Exact | Bound::AtMost if reaches(Player::Min, &highest, limits.alpha) => {
                    (&highest, limits.alpha.holder)
                }
                Bound::Exact | Bound::AtLeast if reaches(Player::Max, &lowest, limits.beta) => {
                    (&lowest, limits.beta.holder)
                }
                Bound::Exact | Bound::AtMost | Bound::AtLeast => continue,
            };
            sums.value += rest;
            sums.at_least += &lowest;
            sums.at_most += &highest;
            let value = self.keep(node, sums.value.clone())?;
            self.cut(node, skipped, by, false, limits, value);
            break;
        }
        Ok(Found {
            value: self.keep(node, sums.value)?,
            at_least: self.keep(node, sums.at_least)?,
            at_most: self.keep(node, sums.at_most)?,
        })
    }

    /// The lowest and the highest that a leaf can be, if chance nodes may prune.
    fn range(&self) -> Option<(&'a Fraction, &'a Fraction)> {
        let range = self.conventions.leaf_range.as_ref().filter(|_| self.conventions.prunes())?;
        range.low.value.finite().zip(range.high.value.finite())
    }

    /// The values of the next child that would take the average to alpha and to beta, even if the
    /// children after it were as high, or as low, as leaves can be.
    fn limits_of_outcome(
        &mut self,
        node: usize,
        limits: Limits,
        sums: &Sums,
        chance: &Fraction,
    ) -> Result<Limits, InputError> {
        let Some((low, high)) = self.range() else { return Ok(Limits::NONE) };
        let Found { at_least: low_end, at_most: high_end, .. } = self.unseen;
        let mut scaled = |limit: Limit, later_leaves: &Fraction, end_of_range: Value| {
            let target = self.values.get(limit.value).finite().filter(|_| !chance.is_zero());
            let needed = target
                .map(|target| (target - &sums.value - &sums.chance_left * later_leaves) / chance);
            Ok::<_, InputError>(match needed.filter(|needed| (low..=high).contains(&needed)) {
                Some(needed) => Limit { value: self.keep(node, needed)?, holder: Some(node) },
                None => Limit { value: end_of_range, holder: None },
            })
        };
        Ok(Limits {
            alpha: scaled(limits.alpha, high, low_end)?,
            beta: scaled(limits.beta, low, high_end)?,
        })
    }

    fn keep(&mut self, node: usize, fraction: Fraction) -> Result<Value, InputError> {
        check_size(&fraction).map_err(|error| error.at(self.tree.place(node)))?;
        Ok(self.values.computed(fraction))
    }
}

/// A chance node's children so far, each weighted by its probability.
struct Sums {
    value: Fraction,
    at_least: Fraction,
    at_most: Fraction,
    /// The probability of the children that are still to come.
    chance_left: Fraction,
}

impl Default for Sums {
    fn default() -> Self {
        Self { value: whole(0), at_least: whole(0), at_most: whole(0), chance_left: whole(1) }
    }
}
