//! A sentence and a line of pseudocode for each step.

use super::trace::Step;
use super::view::Notation::Ascii;
use super::{Action, Bound, Trace};
use crate::score::Score;

/// "leaf 4", "leaves 4, 5" or "leaves 0-8, 11", from ascending runs of leaf numbers.
pub(crate) fn leaf_list(runs: impl IntoIterator<Item = std::ops::Range<usize>>) -> String {
    let mut joined: Vec<std::ops::Range<usize>> = Vec::new();
    for run in runs {
        match joined.last_mut() {
            Some(last) if last.end == run.start => last.end = run.end,
            _ => joined.push(run),
        }
    }
    let said = joined.iter().map(|run| match run.len() {
        1 => run.start.to_string(),
        2 => format!("{}, {}", run.start, run.start + 1),
        _ => format!("{}-{}", run.start, run.end - 1),
    });
    let said = said.collect::<Vec<_>>().join(", ");
    match joined.iter().map(ExactSizeIterator::len).sum() {
        0 => "no leaves".into(),
        1 => format!("leaf {said}"),
        _ => format!("leaves {said}"),
    }
}

impl Trace {
    /// "B", "leaf 4", or "leaf 4 (D)".
    pub(crate) fn title(&self, node: usize) -> String {
        let (vertex, name) = (&self.tree.nodes[node], &self.names[node]);
        match (&vertex.leaf, name.is_empty()) {
            (None, _) => name.clone(),
            (Some(_), true) => format!("leaf {}", vertex.leaves.start),
            (Some(_), false) => format!("leaf {} ({name})", vertex.leaves.start),
        }
    }

    /// What `node` returned, as it reads at `viewer`: "3" or "at most 2".
    fn returned(&self, node: usize, value: Score, viewer: usize) -> String {
        let qualifier = match self.bound_at(node, viewer) {
            Bound::Exact => "",
            Bound::AtMost => "at most ",
            Bound::AtLeast => "at least ",
        };
        format!("{qualifier}{}", self.value_at(viewer, value, Ascii))
    }

    pub(crate) fn sentence(&self, index: usize) -> String {
        let step = &self.steps[index];
        let (node, name) = (step.node, self.title(step.node));
        let [alpha, beta] = self.bounds_at(node, step.window, Ascii);
        match &step.action {
            Action::Enter => format!(
                "Enter {name} ({}) with alpha = {alpha}, beta = {beta}.",
                self.player(node).name()
            ),
            Action::Leaf => {
                let typed = self.tree.nodes[node].leaf.as_ref().map_or("", |number| &number.text);
                let own = self.value_at(node, step.value, Ascii);
                let negated = self.conventions.negamax && self.player(node).sign() < 0.0;
                format!(
                    "Examine {name}: {typed}{}.",
                    if negated {
                        format!(", which is {own} for MIN, who is to move")
                    } else {
                        String::new()
                    }
                )
            }
            &Action::Update { child, value, improves, narrows } => {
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
                    self.returned(child, value, node),
                    self.title(child)
                )
            }
            Action::Cut { by, deep, skipped } => {
                let leaves =
                    leaf_list(skipped.iter().map(|&child| self.tree.nodes[child].leaves.clone()));
                let effect = if skipped.is_empty() {
                    "That was its last child, so nothing is pruned.".into()
                } else {
                    format!("Prune {leaves}.")
                };
                format!(
                    "{} at {name}: {} {effect}",
                    if *deep { "Deep cutoff" } else { "Cutoff" },
                    self.cause(step, *by)
                )
            }
            Action::Return => self.conclusion(index),
        }
    }

    /// A step's value against the bound that would cut it: "v = 2 <= alpha = 3".
    pub(super) fn comparison(&self, step: &Step, cuts: bool) -> String {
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
                self.player(step.node).name()
            );
        };
        let player = self.player(by).name();
        format!(
            "{comparison}, which {} set. {player} can do as well there without coming here.",
            self.title(by)
        )
    }

    fn conclusion(&self, index: usize) -> String {
        let Step { node, value, .. } = self.steps[index];
        let (name, number) = (self.title(node), self.value_at(node, value, Ascii));
        if let (0, Some(best), Some(place)) = (node, self.best_child, self.best_move()) {
            return format!(
                "{name} returns {number}, the value of the tree. The best move is {place}, to {}.",
                self.title(best)
            );
        }
        let clamped =
            if self.steps[index - 1].value == value { "" } else { ", clamped to its window" };
        match self.bound_at(node, node) {
            Bound::Exact => format!("{name} returns {number}{clamped}."),
            _ => format!(
                "{name} returns {number}{clamped}: its value is {}.",
                self.returned(node, value, node)
            ),
        }
    }

    /// The algorithm under these conventions.
    pub(crate) fn pseudocode(&self) -> Vec<String> {
        let rules = &self.conventions;
        let equal = if rules.cut_ties { "=" } else { "" };
        let result = if rules.fail_hard { "v clamped to the given window" } else { "v" };
        let (max_call, min_call, negamax_call) = match rules.deep_cutoffs {
            true => ("alpha, beta", "alpha, beta", "-beta, -alpha"),
            false => ("alpha, inf", "-inf, beta", "-inf, -alpha"),
        };
        let function =
            |name: &str, leaf: &str, start: &str, update: String, cut: String, narrow: &str| {
                [
                    format!("{name}(node, alpha, beta):"),
                    format!("  if node is a leaf: return {leaf}"),
                    format!("  v = {start}"),
                    "  for each child:".into(),
                    format!("    v = {update}"),
                    format!("    if {cut}: break"),
                    format!("    {narrow}"),
                    format!("  return {result}"),
                ]
            };
        let (high, low) = (format!("v >{equal} beta"), format!("v <{equal} alpha"));
        if rules.negamax {
            let update = format!("max(v, -negamax(child, {negamax_call}))");
            return function(
                "negamax",
                "its value for the mover",
                "-inf",
                update,
                high,
                "alpha = max(alpha, v)",
            )
            .into();
        }
        let max = function(
            "max_value",
            "its value",
            "-inf",
            format!("max(v, min_value(child, {max_call}))"),
            high,
            "alpha = max(alpha, v)",
        );
        let min = function(
            "min_value",
            "its value",
            "inf",
            format!("min(v, max_value(child, {min_call}))"),
            low,
            "beta = min(beta, v)",
        );
        [max, min].concat()
    }

    /// The lines in each function of the pseudocode.
    pub(crate) const FUNCTION_LINES: usize = 8;

    /// The line of the pseudocode that a step carries out.
    pub(crate) fn code_line(&self, index: usize) -> usize {
        let step = &self.steps[index];
        let line = match step.action {
            Action::Enter => 0,
            Action::Leaf => 1,
            Action::Update { narrows: false, .. } => 4,
            Action::Cut { .. } => 5,
            Action::Update { narrows: true, .. } => 6,
            Action::Return => 7,
        };
        line + if self.maximises(step.node) { 0 } else { Self::FUNCTION_LINES }
    }

    /// What the search found, and what it pruned.
    pub(crate) fn findings(&self) -> [String; 2] {
        let (last, whose) = (self.last(), if self.conventions.negamax { " for MAX" } else { "" });
        let best = self.best_move().zip(self.best_child);
        let best = best
            .map(|(place, child)| format!(", best move {place} (to {})", self.title(child)))
            .unwrap_or_default();
        let (value, leaves) = (self.exact(last.value).text, self.tree.leaf_count());
        let pruned = leaf_list(self.pruned_leaves().into_iter().map(|leaf| leaf..leaf + 1));
        [
            format!("Value {value}{whose}{best}. Leaves examined: {} of {leaves}.", last.examined),
            format!("Cutoffs: {}. Pruned: {pruned}.", last.cutoffs_in_words()),
        ]
    }

    pub(crate) fn result(&self) -> String {
        self.findings().join(" ")
    }
}
