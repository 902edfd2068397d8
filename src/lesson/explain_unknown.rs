//! What depends on an unknown leaf, in the sentences that an exam asks for.

use super::cases::{Case, Unknown};
use super::interval::Condition;
use super::{Trace, leaf_list};

/// "Leaf 4 is" or "Leaves 4, 5 are".
pub(super) fn leaves_are(leaves: &[usize]) -> String {
    let list = leaf_list(leaves.iter().map(|&leaf| leaf..leaf + 1)).replacen('l', "L", 1);
    format!("{list} {}", if leaves.len() == 1 { "is" } else { "are" })
}

impl Trace {
    /// "1 (to C)".
    pub(crate) fn move_title(&self, place: usize) -> String {
        format!("{place} (to {})", self.title(self.tree.nodes[0].children[place]))
    }

    fn case_in_words(&self, unknown: &Unknown, case: &Case) -> String {
        let value = case.value.as_ref().map_or(&unknown.formula, |number| &number.text);
        let best = case.best_move.map(|place| format!(", best move {}", self.move_title(place)));
        let pruned = leaf_list(case.pruned_leaves.iter().map(|&leaf| leaf..leaf + 1));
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
        let pruned =
            alike.iter().map(|(when, leaves)| format!("{} pruned for {when}.", leaves_are(leaves)));
        let moves = unknown.optimal.iter().enumerate().filter(|(_, when)| !when.0.is_empty());
        let moves = moves.map(|(place, when)| {
            format!("Move {} is a best move for {when}.", self.move_title(place))
        });
        pruned.chain(moves).collect()
    }
}
