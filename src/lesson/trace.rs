//! One recorded search. Stepping through it, in either direction, is moving a cursor.

use std::collections::HashSet;

use super::Conventions;
use super::cases::Unknown;
use crate::counts::NodeType;
use crate::score::{Score, Window};
use crate::tree::{Kind, Number, TypedTree};

/// What the search has proved about the value that a node returns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    /// It is the node's true value.
    Exact,
    /// The true value is no higher.
    AtMost,
    /// The true value is no lower.
    AtLeast,
}

impl Bound {
    /// From whether the true value is known to be no lower, and no higher, than what was returned.
    pub(super) fn of(is_no_lower: bool, is_no_higher: bool) -> Self {
        match (is_no_lower, is_no_higher) {
            (true, true) => Self::Exact,
            (true, false) => Self::AtLeast,
            (false, _) => Self::AtMost,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Action {
    Enter,
    Leaf,
    /// A child's value arrives from the step before. It may `improve` the node's own, and `narrow` its window.
    Update {
        child: usize,
        improves: bool,
        narrows: bool,
    },
    /// `by` is the ancestor whose bound caused it. An infinite value cuts with none.
    Cut {
        by: Option<usize>,
        deep: bool,
        skipped: Vec<usize>,
    },
    Return,
}

/// Values here are MAX's, and are ranks: [`Trace::exact`] says what each stands for.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Step {
    pub node: usize,
    pub action: Action,
    /// The node's window after the step.
    pub window: Window,
    /// The node's value so far, or what it returns. At a chance node it is the sum so far.
    pub value: Score,
    /// What a returned value proves. It is exact for every other step.
    pub bound: Bound,
    pub totals: Totals,
}

/// The counts after a step, from the start of its pass.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub examined: usize,
    pub pruned: usize,
    pub cutoffs: usize,
    /// The cutoffs that came at a node's last child, and so left nothing to prune.
    pub empty_cutoffs: usize,
}

impl Totals {
    /// The count of cutoffs. It can exceed the cuts that are drawn, and then says why.
    #[cfg(feature = "front")]
    pub(crate) fn cutoffs_in_words(&self) -> String {
        match self.empty_cutoffs {
            0 => self.cutoffs.to_string(),
            empty => format!("{} ({empty} pruned nothing)", self.cutoffs),
        }
    }
}

/// What became of one node.
#[derive(Debug, Clone, Default)]
pub(crate) struct Fate {
    /// The steps that happen at it.
    pub steps: Vec<usize>,
    /// The steps that pruned it or an ancestor. There is at most one in each pass.
    pub pruned_at: Vec<usize>,
    pub node_type: Option<NodeType>,
}

#[derive(Debug, Clone)]
pub(crate) struct Trace {
    pub tree: TypedTree,
    pub kinds: Vec<Kind>,
    pub has_chance: bool,
    /// Whether MAX and MIN take turns on every path.
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub alternates: bool,
    pub conventions: Conventions,
    pub steps: Vec<Step>,
    pub fates: Vec<Fate>,
    /// The first step of each pass. Without deepening there is one pass.
    pub(super) pass_starts: Vec<usize>,
    /// With deepening, the leaves that one search to the full depth examines.
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub examined_without_deepening: Option<usize>,
    /// What depends on the unknown leaf, if there is one. The steps then suppose a value for it.
    pub unknown: Option<Unknown>,
    /// Every node's true value.
    pub truth: Vec<Score>,
    /// Each node's children as they are drawn. Empty if that is as they were typed.
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub(super) rearranged: Vec<Vec<usize>>,
    /// The number that each finite rank stands for.
    pub(super) numbers: Vec<Number>,
    /// A name for every inner node: the typed one, or a letter.
    pub names: Vec<String>,
    /// The root's child that was first found to have its value.
    pub best_child: Option<usize>,
    pub(super) notes_on_the_text: Vec<String>,
    /// It stands before a leaf's number, so that nobody takes that for the leaf's value.
    pub(super) leaf_sign: &'static str,
}

/// A, B, ..., Z, AA, AB, ...
fn letters(mut index: usize) -> String {
    let mut name = Vec::new();
    loop {
        name.push(char::from(b'A' + (index % 26) as u8));
        let Some(next) = (index / 26).checked_sub(1) else {
            return name.into_iter().rev().collect();
        };
        index = next;
    }
}

/// Letters go to the unnamed inner nodes level by level, as textbooks give them.
pub(super) fn names(tree: &TypedTree) -> Vec<String> {
    let mut names: Vec<String> = tree.nodes.iter().map(|node| node.name.clone()).collect();
    let taken: HashSet<&String> = tree.nodes.iter().map(|node| &node.name).collect();
    let mut unnamed: Vec<usize> = (0..names.len())
        .filter(|&node| names[node].is_empty() && tree.nodes[node].leaf.is_none())
        .collect();
    unnamed.sort_by_key(|&node| tree.nodes[node].ply);
    for (node, name) in
        unnamed.into_iter().zip((0..).map(letters).filter(|name| !taken.contains(name)))
    {
        names[node] = name;
    }
    names
}

impl Trace {
    pub(crate) fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// A value as a number, infinite or not.
    pub(crate) fn exact(&self, rank: Score) -> Number {
        let finite = self.numbers.get(rank as usize).filter(|_| rank.is_finite());
        finite.cloned().unwrap_or_else(|| Number::infinity(rank > 0.0))
    }

    /// The place of the best move among the root's children, as typed.
    pub(crate) fn best_move(&self) -> Option<usize> {
        self.tree.nodes[0].children.iter().position(|&child| Some(child) == self.best_child)
    }

    /// The places of all the moves that are as good as the best. A chance node has no moves.
    pub(crate) fn best_moves(&self) -> Vec<usize> {
        let moves = self.tree.nodes[0].children.iter().enumerate();
        let best = moves
            .filter(|&(_, &child)| self.best_child.is_some() && self.truth[child] == self.truth[0]);
        best.map(|(place, _)| place).collect()
    }

    /// The numbers of the leaves that the last pass did not examine, ascending.
    pub(crate) fn pruned_leaves(&self) -> Vec<usize> {
        let is_pruned = |&node: &usize| {
            self.tree.nodes[node].leaf.is_some() && self.is_pruned(node, self.steps.len() - 1)
        };
        (0..self.fates.len())
            .filter(is_pruned)
            .map(|node| self.tree.nodes[node].leaves.start)
            .collect()
    }
}

#[cfg(feature = "front")]
impl Trace {
    /// The probability on the edge above a node, if its parent is a chance node.
    pub(crate) fn probability(&self, node: usize) -> Option<Number> {
        let parent = self.tree.nodes[node].parent?;
        (self.kinds[parent] == Kind::Chance).then(|| self.tree.probability(node))
    }

    /// The numbers of the leaves that were examined, in the order of the last pass.
    pub(crate) fn visit_order(&self) -> Vec<usize> {
        let examined =
            self.steps[self.last_pass().steps].iter().filter(|step| step.action == Action::Leaf);
        examined.map(|step| self.tree.nodes[step.node].leaves.start).collect()
    }

    /// The nodes that are no leaves, level by level, which is the order of their letters.
    pub(crate) fn inner_nodes(&self) -> Vec<usize> {
        let nodes = &self.tree.nodes;
        let mut inner: Vec<usize> =
            (0..nodes.len()).filter(|&node| nodes[node].leaf.is_none()).collect();
        inner.sort_by_key(|&node| nodes[node].ply);
        inner
    }

    /// Whether the order of the search has moved any node from where it was typed.
    pub(crate) fn is_reordered(&self) -> bool {
        !self.rearranged.is_empty()
    }

    /// A node's children from left to right, placed so that the search meets them in its direction.
    pub(crate) fn drawn_children(&self, node: usize) -> &[usize] {
        self.rearranged.get(node).unwrap_or(&self.tree.nodes[node].children)
    }

    /// Every node, each before its children, and those from left to right as they are drawn.
    pub(crate) fn drawn_nodes(&self) -> Vec<usize> {
        let mut nodes = Vec::new();
        let mut waiting = vec![0];
        while let Some(node) = waiting.pop() {
            nodes.push(node);
            waiting.extend(self.drawn_children(node).iter().rev());
        }
        nodes
    }

    /// The tree as it is drawn. A search of it in natural order is this search.
    pub(crate) fn drawn_tree(&self) -> TypedTree {
        self.tree.rearranged(&|node| self.drawn_children(node).to_vec())
    }
}
