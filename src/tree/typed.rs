//! A tree that has been read, with its nodes and leaves numbered.

use std::fmt;
use std::ops::Range;

use super::draft::{DEEPEST, Draft, MOST_LEAVES, MOST_NODES};
use super::exact::{Exact, whole};
use super::number::Number;
use super::player::Kind;
use super::shape;
use super::spot::Spot;
use crate::input::{InputError, refuse};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Vertex {
    /// Empty if it was given none.
    pub name: String,
    /// What its label says. [`TypedTree::kinds`] fills in the rest.
    pub kind: Option<Kind>,
    pub leaf: Option<Number>,
    /// What an inner node is taken to be worth by a search that stops there.
    pub static_value: Option<Number>,
    /// That of the edge above it, if one was typed.
    pub probability: Option<Number>,
    pub spot: Spot,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub ply: usize,
    /// The numbers of the leaves below it, or its own.
    pub leaves: Range<usize>,
}

/// A tree with its nodes in the order typed: the root is 0, and a parent comes before its children.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct TypedTree {
    pub nodes: Vec<Vertex>,
    /// Whether a tie cuts, where the notation says.
    pub cut_ties: Option<bool>,
    /// The notation asks for a search that prunes nothing.
    pub unpruned: bool,
    /// Its leaves include static values, since it was cut off at a horizon.
    pub has_horizon: bool,
    /// The notation that it was recognised as, such as "nested lists".
    pub read_as: String,
}

impl TypedTree {
    /// The uniform tree over these leaves.
    pub(crate) fn uniform(
        leaves: impl Iterator<Item = i64>,
        branching: usize,
        depth: usize,
    ) -> Result<Self, InputError> {
        let mut level: Vec<Draft> = leaves.map(|value| Draft::leaf(value.into())).collect();
        for _ in 0..depth {
            level = shape::grouped(level, branching);
        }
        Self::from_draft(level.pop().unwrap_or_default(), "a seeded tree")
    }

    pub(crate) fn from_draft(draft: Draft, read_as: &str) -> Result<Self, InputError> {
        let mut tree = Self {
            nodes: Vec::new(),
            cut_ties: None,
            unpruned: false,
            has_horizon: false,
            read_as: read_as.into(),
        };
        tree.add(draft, None, 0);
        match (tree.leaf_count(), tree.nodes.len()) {
            (leaves, _) if leaves > MOST_LEAVES => {
                refuse!("the tree has {leaves} leaves; the limit is {MOST_LEAVES}")
            }
            (_, nodes) if nodes > MOST_NODES => {
                refuse!("the tree has {nodes} nodes; the limit is {MOST_NODES}")
            }
            _ if tree.depth() > DEEPEST => {
                refuse!(
                    "the tree is nested deeper than the limit of {DEEPEST}; use a shallower tree"
                )
            }
            _ => Ok(tree),
        }
    }

    /// Adds a subtree whose first leaf has the number `first`, and returns the number after its last.
    fn add(&mut self, draft: Draft, parent: Option<usize>, first: usize) -> usize {
        let (index, ply) =
            (self.nodes.len(), parent.map_or(0, |parent| self.nodes[parent].ply + 1));
        let mut next = first + usize::from(draft.leaf.is_some());
        self.nodes.push(Vertex {
            name: draft.name,
            kind: draft.kind,
            leaf: draft.leaf,
            static_value: draft.static_value,
            probability: draft.probability,
            spot: draft.spot,
            parent,
            children: Vec::new(),
            ply,
            leaves: 0..0,
        });
        if let Some(parent) = parent {
            self.nodes[parent].children.push(index);
        }
        for child in draft.children {
            next = self.add(child, Some(index), next);
        }
        self.nodes[index].leaves = first..next;
        next
    }

    fn draft(&self, index: usize, children_of: &dyn Fn(usize) -> Vec<usize>) -> Draft {
        let node = &self.nodes[index];
        let children = children_of(index).into_iter().map(|child| self.draft(child, children_of));
        Draft {
            name: node.name.clone(),
            kind: node.kind,
            leaf: node.leaf.clone(),
            static_value: node.static_value.clone(),
            probability: node.probability.clone(),
            spot: node.spot,
            ..Draft::over(children.collect())
        }
    }

    /// The tree with each node's children in the order that `children_of` gives, numbered afresh.
    pub(crate) fn rearranged(&self, children_of: &dyn Fn(usize) -> Vec<usize>) -> Self {
        let read_as = self.read_as.clone();
        let mut tree = Self { nodes: Vec::new(), read_as, ..*self };
        tree.add(self.draft(0, children_of), None, 0);
        tree
    }

    pub(crate) fn leaf_count(&self) -> usize {
        self.nodes[0].leaves.end
    }

    pub(crate) fn depth(&self) -> usize {
        self.nodes.iter().map(|node| node.ply).max().unwrap_or(0)
    }

    /// The leaves that are `?`.
    pub(crate) fn unknowns(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len())
            .filter(|&node| self.nodes[node].leaf.as_ref().is_some_and(Number::is_unknown))
    }

    /// Whether it was typed with decimal points, so that sums are best written with them too.
    pub(crate) fn has_decimals(&self) -> bool {
        let mut typed =
            self.nodes.iter().flat_map(|node| [&node.leaf, &node.probability]).flatten();
        typed.any(|number| number.text.contains('.'))
    }

    /// A node's ancestors, nearest first.
    pub(crate) fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.nodes[node].parent, |&above| self.nodes[above].parent)
    }

    /// The probability of the edge above a chance node's child: as typed, or else an equal share.
    pub(crate) fn probability(&self, child: usize) -> Number {
        let node = &self.nodes[child];
        let outcomes = node.parent.map_or(1, |parent| self.nodes[parent].children.len());
        let equal = || Number::computed(Exact::Finite(whole(outcomes as i64).recip()), false);
        node.probability.clone().unwrap_or_else(equal)
    }

    /// Where a node was typed, for an error. A seeded tree has no text, so its nodes are counted.
    pub(crate) fn place(&self, node: usize) -> String {
        match &self.nodes[node] {
            Vertex { spot, .. } if *spot != Spot::default() => spot.to_string(),
            Vertex { leaf: Some(_), leaves, .. } => format!("leaf {}", leaves.start),
            Vertex { ply, leaves, .. } => {
                format!("the node at ply {ply} over leaf {}", leaves.start)
            }
        }
    }

    fn write(&self, out: &mut fmt::Formatter, index: usize, with_kinds: bool) -> fmt::Result {
        let node = &self.nodes[index];
        if let Some(probability) = &node.probability {
            write!(out, "{}:", probability.text)?;
        }
        let name = node.name.replace('\\', "\\\\").replace('"', "\\\"");
        match &node.static_value {
            Some(value) => write!(out, "\"{name}@{}\"=", value.text)?,
            None if !name.is_empty() => write!(out, "\"{name}\"=")?,
            None => {}
        }
        if let Some(number) = &node.leaf {
            return out.write_str(&number.text);
        }
        let kind = node.kind.filter(|_| with_kinds);
        write!(out, "{}[", kind.map_or("", Kind::name).to_lowercase())?;
        for (place, &child) in node.children.iter().enumerate() {
            out.write_str(if place > 0 { "," } else { "" })?;
            self.write(out, child, with_kinds)?;
        }
        out.write_str("]")
    }
}

#[cfg(feature = "front")]
impl TypedTree {
    /// What the tree was read as, so that a misreading shows at once.
    pub(crate) fn reading(&self) -> String {
        let leaves = match self.leaf_count() {
            1 => "1 leaf".into(),
            count => format!("{count} leaves"),
        };
        let cut = if self.has_horizon { ", cut off at the horizon" } else { "" };
        format!("Read as {}{cut}: depth {}, {leaves}.", self.read_as, self.depth())
    }

    /// The branching factor and depth, if the tree is uniform.
    pub(crate) fn uniform_shape(&self) -> Option<(u32, u32)> {
        let (branching, depth) = (self.nodes[0].children.len(), self.depth());
        let regular =
            |node: &Vertex| node.children.len() == if node.ply < depth { branching } else { 0 };
        (depth > 0 && self.nodes.iter().all(regular)).then_some((branching as u32, depth as u32))
    }
}

impl fmt::Display for TypedTree {
    /// Nested lists, which read back as the same tree. The labels of players who take turns are
    /// left out, unless the format is `{:#}`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write(out, 0, out.alternate() || !self.alternates())
    }
}
