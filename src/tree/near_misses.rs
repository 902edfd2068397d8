//! Trees that are legal as they stand, but were probably meant to have a chance node.

use super::chances::are_probabilities;
use super::draft::Draft;
use super::player::Kind;
use crate::input::quote;

/// Names that suggest chance, and that a player's node could have as well.
const HINTS_OF_CHANCE: [&str; 7] = ["random", "mean", "dice", "die", "roll", "coin", "nature"];

fn text(node: &Draft) -> &str {
    node.leaf.as_ref().map_or("", |leaf| &leaf.text)
}

/// Whether the children are pairs that each have a probability on the same side.
fn has_pairs(node: &Draft) -> bool {
    let is_weight = |side: usize| {
        are_probabilities(node.children.iter().map(|pair| text(&pair.children[side])))
    };
    node.children.iter().all(|pair| pair.kind.is_none() && pair.children.len() == 2)
        && (is_weight(0) || is_weight(1))
}

/// Whether every other child is a probability, as when the colons are left out.
fn has_loose_weights(node: &Draft) -> bool {
    let is_weight =
        |side: usize| are_probabilities(node.children.iter().skip(side).step_by(2).map(text));
    node.children.len().is_multiple_of(2) && (is_weight(0) || is_weight(1))
}

/// Whether it is `[(1, X)]`, and its sibling has probabilities.
fn is_sure_outcome(node: &Draft, sibling_has_chance: bool) -> bool {
    let is_pair =
        |only: &Draft| only.children.len() == 2 && ["1", "1.0"].contains(&text(&only.children[0]));
    sibling_has_chance && matches!(&node.children[..], [only] if is_pair(only))
}

/// A note on the first node that may not have been read as it was meant.
pub(super) fn find(node: &Draft, sibling_has_chance: bool) -> Option<String> {
    const ADVICE: &str = "write each probability before a colon, as in `chance(1/4: 2, 3/4: 9)`";
    let is_unweighted = node.children.first()?.probability.is_none();
    let (spot, is_chance) = (node.spot, node.kind == Some(Kind::Chance));
    if is_chance && is_unweighted && (has_pairs(node) || has_loose_weights(node)) {
        Some(format!(
            "{spot}: every number under this chance node was read as a leaf; if some are probabilities, {ADVICE}"
        ))
    } else if node.kind.is_none() && (has_pairs(node) || is_sure_outcome(node, sibling_has_chance))
    {
        Some(format!(
            "{spot}: each pair here was read as two children; for a chance node, {ADVICE}"
        ))
    } else if node.kind.is_none() && HINTS_OF_CHANCE.contains(&node.name.to_lowercase().as_str()) {
        Some(format!(
            "{spot}: {} was read as the name of a player's node; call it `chance` for a chance node",
            quote(&node.name)
        ))
    } else {
        let has_chance = node.children.iter().any(|child| child.kind == Some(Kind::Chance));
        node.children.iter().find_map(|child| find(child, has_chance))
    }
}
