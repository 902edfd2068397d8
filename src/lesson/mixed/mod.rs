//! A plain search for what the shared one cannot do: minimax, repeated layers, chance nodes and
//! passes that deepen. It is written as the pseudocode is, with a function for each kind of node.

mod average;

use super::Conventions;
use super::journal::Journal;
use super::trace::{Action, Bound};
use super::values::{Ranks, Value, Values};
use crate::counts::NodeType;
use crate::input::InputError;
use crate::score::Window;
use crate::tree::{Exact, Kind, Number, Player, TypedTree};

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
    /// Each player's node's best value so far, and the child that gave it. In the next pass
    /// that child is the hash move, and goes first.
    best: Vec<Option<(Value, usize)>>,
    /// The ply at which this pass stops.
    horizon: usize,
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
        let mut known = |end: Option<&Number>| {
            end.filter(|end| !end.is_infinite()).map(|end| values.add(end.clone()))
        };
        let range = conventions.leaf_range.as_ref();
        let at_least = known(range.map(|range| &range.low)).unwrap_or(Value::LOWEST);
        let at_most = known(range.map(|range| &range.high)).unwrap_or(Value::HIGHEST);
        let unseen = Found { value: at_least, at_least, at_most };
        let best = vec![None; tree.nodes.len()];
        Self {
            tree,
            kinds,
            conventions,
            truth,
            values,
            order,
            unseen,
            best,
            horizon: 0,
            events: Vec::new(),
        }
    }

    /// Searches the tree. Returns the steps, the ranks that they use, and the root's best child.
    pub(super) fn run(mut self) -> Result<(Journal<'a>, Ranks, Option<usize>), InputError> {
        let depth = self.tree.depth();
        let first = if self.conventions.deepening { depth.min(1) } else { depth };
        let mut passes = Vec::new();
        for horizon in first..=depth {
            self.horizon = horizon;
            self.search(0, Limits::NONE)?;
            passes.push((horizon, std::mem::take(&mut self.events)));
        }
        let ranks = self.values.ranks();
        let mut journal = Journal::new(self.tree);
        for (horizon, events) in passes {
            journal.start_pass(horizon);
            for Event { node, action, limits, value, bound } in events {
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
        }
        Ok((journal, ranks, self.best[0].map(|(_, child)| child)))
    }

    fn note(&mut self, node: usize, action: Action, limits: Limits, value: Value) {
        self.events.push(Event { node, action, limits, value, bound: Bound::Exact });
    }

    fn search(&mut self, node: usize, limits: Limits) -> Result<Found, InputError> {
        let vertex = &self.tree.nodes[node];
        if vertex.leaf.is_some() || vertex.ply == self.horizon {
            let value = match vertex.leaf {
                Some(_) => self.truth[node],
                None => self.values.add(self.tree.value_at_horizon(node)?.clone()),
            };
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
        let mut children = self.order[node].clone();
        if let Some((_, hash_move)) = self.best[node].take() {
            children.sort_by_key(|&child| child != hash_move);
        }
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
                && (self.conventions.moves_bound_first || !cuts)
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
}
