//! What depends on an unknown leaf, in the sentences that an exam asks for.

use super::Trace;
use super::cases::{Case, Unknown};
use super::interval::Condition;
use crate::input::capitalised;

impl Trace {
    /// "Leaf #4 is" or "Leaves #4, #5 are".
    pub(super) fn leaves_are(&self, leaves: &[usize]) -> String {
        let verb = if leaves.len() == 1 { "is" } else { "are" };
        format!("{} {verb}", capitalised(&self.list_of(leaves)))
    }

    /// "1 (to C)".
    pub(crate) fn move_title(&self, place: usize) -> String {
        format!("{place} (to {})", self.title(self.tree.nodes[0].children[place]))
    }

    fn case_in_words(&self, unknown: &Unknown, case: &Case) -> String {
        let value = case.value.as_ref().map_or(&unknown.formula, |number| &number.text);
        let best = case.best_move.map(|place| format!(", best move {}", self.move_title(place)));
        let pruned = self.list_of(&case.pruned_leaves);
        format!(
            "For {}: value {value}{}, {pruned} pruned.",
            case.interval,
            best.unwrap_or_default()
        )
    }

    /// A sentence for each range of the unknown.
    pub(crate) fn cases(&self) -> Vec<String> {
        let Some(unknown) = &self.unknown else { return Vec::new() };
        unknown.cases.iter().map(|case| self.case_in_words(unknown, case)).collect()
    }

    /// When each leaf is pruned, and when each move is best.
    pub(crate) fn conditions(&self) -> Vec<String> {
        let Some(unknown) = &self.unknown else { return Vec::new() };
        let mut alike: Vec<(Condition, Vec<usize>)> = Vec::new();
        for leaf in 0..self.tree.leaf_count() {
            let pruned = unknown.when(|case| case.pruned_leaves.contains(&leaf));
            match alike.iter_mut().find(|(condition, _)| *condition == pruned) {
                Some((_, leaves)) => leaves.push(leaf),
                None if pruned.0.is_empty() => {}
                None => alike.push((pruned, vec![leaf])),
            }
        }
        let pruned = alike
            .iter()
            .map(|(when, leaves)| format!("{} pruned for {when}.", self.leaves_are(leaves)));
        let moves = unknown.optimal.iter().enumerate().filter(|(_, when)| !when.0.is_empty());
        let moves = moves.map(|(place, when)| {
            format!("Move {} is a best move for {when}.", self.move_title(place))
        });
        pruned.chain(moves).collect()
    }
}
