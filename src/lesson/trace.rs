//! One recorded search. Stepping through it, in either direction, is moving a cursor.

use std::collections::HashSet;

use super::Conventions;
use crate::counts::NodeType;
use crate::score::{Score, Window};
use crate::tree::{Number, Player, TypedTree};

/// What the search has proved about the value that a node returns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Exact,
    AtMost,
    AtLeast,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Action {
    Enter,
    Leaf,
    /// A child's value arrives. It may `improve` the node's own, and `narrow` its window.
    Update {
        child: usize,
        value: Score,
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

/// Values here are MAX's, and are ranks: the tree's leaves say what each rank stands for.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Step {
    pub node: usize,
    pub action: Action,
    /// The node's window after the step.
    pub window: Window,
    /// The node's value so far, or what it returns.
    pub value: Score,
    /// The totals after the step.
    pub examined: usize,
    pub pruned: usize,
    pub cutoffs: usize,
    /// The cutoffs that came at a node's last child, and so left nothing to prune.
    pub empty_cutoffs: usize,
}

impl Step {
    /// The count of cutoffs. It can exceed the cuts that are drawn, and then says why.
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
    /// The step that pruned it or an ancestor.
    pub pruned_at: Option<usize>,
    pub bound: Option<Bound>,
    pub node_type: Option<NodeType>,
}

#[derive(Debug, Clone)]
pub(crate) struct Trace {
    pub tree: TypedTree,
    pub conventions: Conventions,
    pub steps: Vec<Step>,
    pub fates: Vec<Fate>,
    /// Every node's minimax value.
    pub truth: Vec<Score>,
    /// Each node's children as they are drawn. Empty if that is as they were typed.
    pub(super) rearranged: Vec<Vec<usize>>,
    /// For each finite rank, a leaf that has it.
    pub(super) ranked: Vec<usize>,
    /// A name for every inner node: the typed one, or a letter.
    pub names: Vec<String>,
    /// The root's child that was first found to have its value.
    pub best_child: Option<usize>,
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
    pub(crate) fn player(&self, node: usize) -> Player {
        self.conventions.root.after(self.tree.nodes[node].ply)
    }

    pub(crate) fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// The number that a finite rank stands for.
    pub(crate) fn number(&self, rank: Score) -> Option<&Number> {
        self.tree.nodes[*self.ranked.get(rank as usize).filter(|_| rank.is_finite())?].leaf.as_ref()
    }

    /// A value as a number, infinite or not.
    pub(crate) fn exact(&self, rank: Score) -> Number {
        self.number(rank).cloned().unwrap_or_else(|| Number::infinity(rank > 0.0))
    }

    /// The place of the best move among the root's children, as typed.
    pub(crate) fn best_move(&self) -> Option<usize> {
        self.tree.nodes[0].children.iter().position(|&child| Some(child) == self.best_child)
    }

    /// The numbers of the leaves that were never examined, ascending.
    pub(crate) fn pruned_leaves(&self) -> Vec<usize> {
        let pruned = self
            .tree
            .nodes
            .iter()
            .zip(&self.fates)
            .filter(|(node, fate)| node.leaf.is_some() && fate.steps.is_empty());
        pruned.map(|(node, _)| node.leaves.start).collect()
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

    /// The same tree under other conventions.
    pub(crate) fn under(&self, conventions: Conventions) -> Self {
        Self::new(self.tree.clone(), conventions)
    }
}
