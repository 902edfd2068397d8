//! MAX, MIN and chance labels. They count in every notation, so they are settled here, once.

use super::chances;
use super::draft::Draft;
use super::player::{Kind, Player};
use super::typed::TypedTree;
use crate::input::InputError;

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
            "chance" | "chancenode" | "●" | "○" | "exp" | "expect" | "expectation" | "avg"
            | "average" => Some(Self::Chance),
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

/// Gives each inner node the kind that its label or its children's probabilities say.
/// A name that is only a label is taken off its node, which then gets a letter.
pub(super) fn give_kinds(node: &mut Draft) -> Result<(), InputError> {
    if node.leaf.is_some() {
        return Ok(());
    }
    if node.kind.is_none() {
        node.kind = Kind::in_name(&node.name);
        if Kind::of_word(&node.name).is_some() {
            node.name.clear();
        }
    }
    chances::give_probabilities(node)?;
    node.children.iter_mut().try_for_each(give_kinds)
}

impl TypedTree {
    /// The root's player that each label implies if the players alternate. Chance implies none.
    fn implied_roots(&self) -> impl Iterator<Item = Option<Player>> {
        let labelled = self.nodes.iter().filter_map(|node| Some((node.kind?, node.ply)));
        labelled.map(|(kind, ply)| kind.player().map(|player| player.after(ply)))
    }

    /// Whether the labels, if there are any, fit two players who take turns.
    pub(crate) fn alternates(&self) -> bool {
        let first = self.implied_roots().next().flatten();
        self.implied_roots().all(|root| root.is_some() && root == first)
    }

    /// The root's player, where the labels say.
    pub(crate) fn root(&self) -> Option<Player> {
        if self.alternates() { self.implied_roots().next()? } else { self.nodes[0].kind?.player() }
    }

    /// Every node's kind. One with no label takes it from `layers`, or else is the opponent of the
    /// last player above it; the first player is `root`. A leaf's kind says whose turn it would be.
    pub(crate) fn kinds(&self, root: Player, layers: &[Kind]) -> Vec<Kind> {
        // The labels of an alternating tree have chosen `root` already, and a lesson may change it.
        let obeys_labels = !layers.is_empty() || !self.alternates();
        let mut kinds = Vec::new();
        let mut next_players: Vec<Player> = Vec::new();
        for node in &self.nodes {
            let due = node.parent.map_or(root, |parent| next_players[parent]);
            let by_layer = layers.iter().cycle().nth(node.ply).filter(|_| node.leaf.is_none());
            let kind =
                node.kind.filter(|_| obeys_labels).or(by_layer.copied()).unwrap_or(due.into());
            next_players.push(kind.player().map_or(due, |player| player.after(1)));
            kinds.push(kind);
        }
        kinds
    }
}
