//! A sentence for each step.

use std::ops::Range;

use super::trace::Step;
use super::view::Notation::Ascii;
use super::{Action, Bound, Trace};
#[cfg(feature = "front")]
use crate::output::number::{counted, thousands};
#[cfg(feature = "front")]
use crate::theory;
use crate::tree::Kind;

impl Trace {
    /// "leaf #4", "leaves #4, #5" or "leaves #0-#8, #11", from ascending runs of leaf numbers.
    pub(crate) fn leaf_list(&self, runs: impl IntoIterator<Item = Range<usize>>) -> String {
        let mut joined: Vec<Range<usize>> = Vec::new();
        for run in runs {
            match joined.last_mut() {
                Some(last) if last.end == run.start => last.end = run.end,
                _ => joined.push(run),
            }
        }
        let said = joined.iter().map(|run| {
            let [first, last] = [run.start, run.end - 1].map(|leaf| self.leaf_label(leaf));
            match run.len() {
                1 => first,
                2 => format!("{first}, {last}"),
                _ => format!("{first}-{last}"),
            }
        });
        let said = said.collect::<Vec<_>>().join(", ");
        match joined.iter().map(ExactSizeIterator::len).sum() {
            0 => "no leaves".into(),
            1 => format!("leaf {said}"),
            _ => format!("leaves {said}"),
        }
    }

    pub(crate) fn leaf_label(&self, number: usize) -> String {
        format!("{}{number}", self.leaf_sign)
    }

    /// "B", "leaf #4", or "leaf #4 (D)".
    pub(crate) fn title(&self, node: usize) -> String {
        let (vertex, name) = (&self.tree.nodes[node], &self.names[node]);
        match (&vertex.leaf, name.is_empty()) {
            (None, _) => name.clone(),
            (Some(_), true) => format!("leaf {}", self.leaf_label(vertex.leaves.start)),
            (Some(_), false) => format!("leaf {} ({name})", self.leaf_label(vertex.leaves.start)),
        }
    }

    /// What a step returned, as it reads at `viewer`: "3" or "at most 2".
    pub(super) fn returned(&self, step: &Step, viewer: usize) -> String {
        let qualifier = match self.bound_at(viewer, step.bound) {
            Bound::Exact => "",
            Bound::AtMost => "at most ",
            Bound::AtLeast => "at least ",
        };
        format!("{qualifier}{}", self.value_at(viewer, step.value, Ascii))
    }

    pub(crate) fn sentence(&self, index: usize) -> String {
        let step = &self.steps[index];
        let (node, name) = (step.node, self.title(step.node));
        let is_chance = self.kinds[node] == Kind::Chance;
        match &step.action {
            Action::Enter => self.entrance_in_pass(index),
            Action::Leaf => {
                let typed = match &self.tree.nodes[node].leaf {
                    Some(number) if number.is_unknown() => {
                        format!("the unknown, supposed to be {}", self.exact(step.value).text)
                    }
                    Some(number) => number.text.clone(),
                    None => format!(
                        "it lies on the horizon, and its static value is {}",
                        self.exact(step.value).text
                    ),
                };
                let own = self.value_at(node, step.value, Ascii);
                format!(
                    "Examine {name}: {typed}{}.",
                    if self.flips(node) {
                        format!(", which is {own} for MIN, who is to move")
                    } else {
                        String::new()
                    }
                )
            }
            Action::Update { .. } if is_chance => self.addition(index),
            &Action::Update { child, improves, narrows } => {
                let (own, bound) = (
                    self.value_at(node, step.value, Ascii),
                    if self.maximises(node) { "alpha rises" } else { "beta falls" },
                );
                let effect = match (improves, narrows) {
                    (false, _) => format!("no better, so v stays {own}"),
                    (true, false) => format!("v becomes {own}"),
                    (true, true) => format!("v becomes {own}, and {bound} to {own}"),
                };
                let negated = if self.conventions.negamax { " (negated)" } else { "" };
                format!(
                    "{name} gets {}{negated} from {}: {effect}.",
                    self.returned(&self.steps[index - 1], node),
                    self.title(child)
                )
            }
            Action::Cut { by, deep, skipped } => {
                let leaves = if self.is_shallow(index) {
                    skipped.iter().map(|&child| self.title(child)).collect::<Vec<_>>().join(", ")
                } else {
                    self.leaf_list(
                        skipped.iter().map(|&child| self.tree.nodes[child].leaves.clone()),
                    )
                };
                let effect = if skipped.is_empty() {
                    "That was its last child, so nothing is pruned.".into()
                } else {
                    format!("Prune {leaves}.")
                };
                format!(
                    "{} at {name}: {} {effect}",
                    if *deep { "Deep cutoff" } else { "Cutoff" },
                    if is_chance {
                        self.cause_at_chance(index, *by)
                    } else {
                        self.cause(step, *by)
                    }
                )
            }
            Action::Return => self.conclusion(index),
        }
    }

    fn entrance_in_pass(&self, index: usize) -> String {
        let step = &self.steps[index];
        let mut said = self.entrance(step);
        if self.conventions.deepening && step.node == 0 {
            said = format!("Pass {0} goes to depth {0}. {said}", self.pass_of(index).number);
        }
        if let Some(child) = self.hash_move(index) {
            said += &format!(
                " Its hash move is {}: that gave its value last time, so it goes first.",
                self.title(child)
            );
        }
        said
    }

    fn entrance(&self, step: &Step) -> String {
        let (name, kind) = (self.title(step.node), self.kinds[step.node]);
        if !self.conventions.prunes() {
            return format!("Enter {name} ({}).", kind.name());
        }
        let [alpha, beta] = self.bounds_at(step.node, step.window, Ascii);
        let why = match kind {
            Kind::Chance if self.conventions.leaf_range.is_none() => {
                " No range is given for the leaves, so it searches each child with a full window."
            }
            Kind::Chance | Kind::Max | Kind::Min => "",
        };
        let chance =
            self.tree.nodes[step.node].parent.filter(|&parent| self.kinds[parent] == Kind::Chance);
        let whence = match chance.filter(|_| self.conventions.leaf_range.is_some()) {
            Some(parent) => format!(
                " Past these, {} would be cut off or a leaf would be out of range.",
                self.title(parent)
            ),
            None => String::new(),
        };
        format!("Enter {name} ({}) with alpha = {alpha}, beta = {beta}.{why}{whence}", kind.name())
    }

    /// A step's value against the bound that would cut it: "v = 2 <= alpha = 3".
    fn comparison(&self, step: &Step, cuts: bool) -> String {
        let [alpha, beta] = self.bounds_at(step.node, step.window, Ascii);
        let (value, maximises) =
            (self.value_at(step.node, step.value, Ascii), self.maximises(step.node));
        let sign = if maximises == cuts { ">" } else { "<" };
        let or_equal = if cuts == self.conventions.cut_ties { "=" } else { "" };
        format!(
            "v = {value} {sign}{or_equal} {}",
            if maximises { format!("beta = {beta}") } else { format!("alpha = {alpha}") }
        )
    }

    fn cause(&self, step: &Step, by: Option<usize>) -> String {
        let comparison = self.comparison(step, true);
        let Some(by) = by else {
            return format!(
                "{comparison}, and nothing is better for {}.",
                self.kinds[step.node].name()
            );
        };
        if self.kinds[by] == Kind::Chance {
            return format!(
                "{comparison}, which {} set. With such a value here, its average would be cut off.",
                self.title(by)
            );
        }
        let player = self.kinds[by].name();
        format!(
            "{comparison}, which {} set. {player} can do as well there without coming here.",
            self.title(by)
        )
    }

    fn conclusion(&self, index: usize) -> String {
        let step @ &Step { node, value, .. } = &self.steps[index];
        let (name, number) = (self.title(node), self.value_at(node, value, Ascii));
        let number = self.whole_sum(index).unwrap_or_default() + &number;
        let pass = self.pass_of(index);
        if node == 0
            && let Some((place, best)) = self.best_of(&pass)
        {
            let reach = match self.is_shallow(index) {
                true => format!("at depth {}", pass.number),
                false if self.tree.has_horizon => format!("at depth {}", self.tree.depth()),
                false => "of the tree".into(),
            };
            return format!(
                "{name} returns {number}, the value {reach}. The best move is {place}, to {}.",
                self.title(best)
            );
        }
        let clamped =
            if self.steps[index - 1].value == value { "" } else { ", clamped to its window" };
        match step.bound {
            Bound::Exact => format!("{name} returns {number}{clamped}."),
            _ => format!(
                "{name} returns {number}{clamped}: its value is {}.",
                self.returned(step, node)
            ),
        }
    }
}

#[cfg(feature = "front")]
impl Trace {
    /// The same list, from ascending leaf numbers.
    pub(crate) fn list_of(&self, leaves: &[usize]) -> String {
        self.leaf_list(leaves.iter().map(|&leaf| leaf..leaf + 1))
    }

    /// The same search, with the names that programs and stored files know, such as `leaf 4`.
    pub(crate) fn for_programs(self) -> Self {
        Self { leaf_sign: "", ..self }
    }

    /// What a textbook calls this search, for a title.
    pub(crate) fn algorithm_name(&self) -> &'static str {
        let has_min = || {
            self.tree
                .nodes
                .iter()
                .zip(&self.kinds)
                .any(|(node, &kind)| node.leaf.is_none() && kind == Kind::Min)
        };
        match (self.conventions.prunes(), self.has_chance) {
            (true, _) => "Alpha-beta",
            (false, false) => "Minimax",
            (false, true) if has_min() => "Expectiminimax",
            (false, true) => "Expectimax",
        }
    }

    /// Why the node of step `index` goes on to its next child.
    pub(super) fn reason_to_go_on(&self, index: usize) -> String {
        let step = &self.steps[index];
        match self.kinds[step.node] {
            _ if !self.conventions.prunes() => "minimax examines every leaf".into(),
            Kind::Chance => self.reason_to_go_on_at_chance(index),
            Kind::Max | Kind::Min => self.comparison(step, false),
        }
    }

    /// The counters after a step.
    pub(crate) fn counts(&self, index: usize) -> String {
        let totals = self.steps[index].totals;
        let mut counts = match self.conventions.deepening {
            true => {
                format!("Pass {}. Evaluations: {}.", self.pass_of(index).number, totals.examined)
            }
            false => format!("Leaves examined: {} of {}.", totals.examined, self.tree.leaf_count()),
        };
        if self.conventions.prunes() {
            counts +=
                &format!(" Pruned: {}. Cutoffs: {}.", totals.pruned, totals.cutoffs_in_words());
        }
        counts
    }

    /// What a whole search costs, beside the size of the tree and the least that is possible.
    pub(crate) fn whole_cost(&self) -> String {
        let leaves = self.tree.leaf_count();
        let bounds = match self.minimal_leaves() {
            Some(minimal) => format!("b^d = {leaves}; minimal tree {}", thousands(minimal)),
            None => format!("the tree has {leaves}"),
        };
        self.cost_of_deepening().unwrap_or_else(|| {
            format!(
                "Whole search: {} ({bounds}).",
                counted(self.last().totals.examined as u64, "leaf", "leaves")
            )
        })
    }

    /// The size of Knuth and Moore's minimal tree, where their formula holds.
    pub(crate) fn minimal_leaves(&self) -> Option<u128> {
        let (branching, depth) =
            self.tree.uniform_shape().filter(|_| self.alternates && self.conventions.prunes())?;
        theory::minimal_leaves(branching, depth)
    }

    /// What the search found, and what it pruned.
    pub(crate) fn findings(&self) -> Vec<String> {
        if self.is_open() {
            return [self.cases(), self.conditions()].concat();
        }
        let (last, whose) = (self.last(), if self.conventions.negamax { " for MAX" } else { "" });
        let best = self
            .best_move()
            .map(|place| format!(", best move {}", self.move_title(place)))
            .unwrap_or_default();
        let (value, leaves) = (self.exact(last.value).text, self.tree.leaf_count());
        let pruned = self.list_of(&self.pruned_leaves());
        let pruning = match self.conventions.prunes() {
            true => format!("Cutoffs: {}. Pruned: {pruned}.", last.totals.cutoffs_in_words()),
            false => "Minimax prunes nothing.".into(),
        };
        let when = if self.conventions.deepening { " in the last pass" } else { "" };
        let found = format!(
            "Value {value}{whose}{best}. Leaves examined{when}: {} of {leaves}.",
            last.totals.examined
        );
        [found, pruning].into_iter().chain(self.cost_of_deepening()).chain(self.cases()).collect()
    }

    pub(crate) fn result(&self) -> String {
        self.findings().join(" ")
    }
}
