//! MAX, MIN and chance labels. They count in every notation, so they are settled here, once.

use super::draft::{Draft, Kind};
use super::player::Player;
use crate::input::{InputError, refuse};

impl Kind {
    /// The kind that this one word stands for.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        match word.trim().trim_start_matches(':').to_lowercase().as_str() {
            "max" | "maximizer" | "maximiser" | "maximize" | "maxnode" | "▲" | "△" => {
                Some(Self::Max)
            }
            "min" | "minimizer" | "minimiser" | "minimize" | "minnode" | "▼" | "▽" => {
                Some(Self::Min)
            }
            "chance" | "chancenode" | "exp" | "expect" | "expectation" | "avg" | "average" => {
                Some(Self::Chance)
            }
            _ => None,
        }
    }

    /// The same for a word that may have a number or a letter after it: `min2` or `minA`.
    pub(super) fn of_numbered_word(word: &str) -> Option<Self> {
        let unnumbered = word.trim_end_matches(|c: char| c.is_ascii_digit() || "_-".contains(c));
        let unlettered = word
            .strip_suffix(|c: char| c.is_ascii_uppercase())
            .filter(|rest| rest.ends_with(char::is_lowercase));
        Self::of_word(unlettered.unwrap_or(unnumbered))
    }

    /// The kind that a name such as `MIN`, `min_2` or `B (MIN)` gives its node.
    pub(super) fn in_name(name: &str) -> Option<Self> {
        let words = name.split(|c: char| c.is_whitespace() || "()[]:,/_-".contains(c));
        let mut kinds = words.filter_map(Self::of_numbered_word);
        let first = kinds.next()?;
        kinds.all(|other| other == first).then_some(first)
    }
}

/// `0.25`, `1/4` or `25%`, if it lies strictly between 0 and 1.
fn probability(text: &str) -> Option<f64> {
    let text = text.trim().trim_start_matches("p=");
    let (part, whole) = match text.strip_suffix('%') {
        Some(percent) => (percent, "100"),
        None => text.split_once('/').unwrap_or((text, "1")),
    };
    let share = part.parse::<f64>().ok()? / whole.parse::<f64>().ok()?;
    (share > 0.0 && share < 1.0).then_some(share)
}

/// Whether these are all probabilities, and make a whole. People round thirds to 0.33.
pub(super) fn are_probabilities<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    const ROUNDING: f64 = 0.025;
    texts.map(probability).sum::<Option<f64>>().is_some_and(|sum| (sum - 1.0).abs() < ROUNDING)
}

/// The root's player, if any label implies one. The labels must agree that the players alternate.
/// A name that is only a label is taken off its node, which then gets a letter.
pub(super) fn settle(root: &mut Draft) -> Result<Option<Player>, InputError> {
    let mut first_player = None;
    settle_node(root, 0, &mut first_player)?;
    Ok(first_player)
}

fn settle_node(
    node: &mut Draft,
    ply: usize,
    first_player: &mut Option<Player>,
) -> Result<(), InputError> {
    if node.leaf.is_some() {
        return Ok(());
    }
    let spot = node.spot;
    let weighted = are_probabilities(node.children.iter().map(|child| child.name.as_str()));
    let kind = if weighted { Some(Kind::Chance) } else { node.kind.or(Kind::in_name(&node.name)) };
    let labelled = match kind {
        Some(Kind::Chance) => refuse!(
            "{spot}: this is a chance node, and plylab searches only MAX and MIN nodes; put its expected value here as a leaf"
        ),
        Some(Kind::Max) => Some(Player::Max),
        Some(Kind::Min) => Some(Player::Min),
        None => None,
    };
    if let Some(labelled) = labelled {
        let due = first_player.get_or_insert(labelled.after(ply)).after(ply);
        if due != labelled {
            refuse!(
                "{spot}: this {} node makes a repeated layer, which plylab does not search; this level should be {}, since the players alternate",
                labelled.name(),
                due.name().to_lowercase()
            );
        }
    }
    if node.kind.is_none() && Kind::of_word(&node.name).is_some() {
        node.name.clear();
    }
    node.children.iter_mut().try_for_each(|child| settle_node(child, ply + 1, first_player))
}
