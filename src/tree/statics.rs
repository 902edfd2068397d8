//! Static values: what an evaluation would say of an inner node, if the search stopped there.

use super::draft::Draft;
use super::exact::{Exact, Fraction, whole};
use super::number::Number;
use super::typed::TypedTree;
use crate::input::{InputError, refuse};

/// A name without its static value, and that value. `B@5 (MIN)` gives `B (MIN)` and `5`.
pub(super) fn split(name: &str) -> (String, Option<&str>) {
    let Some((before, after)) = name.rsplit_once('@') else { return (name.into(), None) };
    let (value, rest) = after.trim().split_once(' ').unwrap_or((after.trim(), ""));
    match Number::is_meant(value) {
        true => (format!("{} {rest}", before.trim_end()).trim().into(), Some(value)),
        false => (name.into(), None),
    }
}

/// Takes the static values out of the inner nodes' names, so that every notation can give them.
pub(super) fn take_from_names(node: &mut Draft) -> Result<(), InputError> {
    if let (None, (name, Some(value))) = (&node.leaf, split(&node.name)) {
        let Ok(value) = Number::parse(value) else {
            refuse!(
                "{}: the static value after the `@` is not a number; write it as in `@5`",
                node.spot
            )
        };
        (node.name, node.static_value) = (name, Some(value));
    }
    node.children.iter_mut().try_for_each(take_from_names)
}

impl TypedTree {
    /// The first node that has a static value.
    pub(crate) fn first_static(&self) -> Option<usize> {
        self.nodes.iter().position(|node| node.static_value.is_some())
    }

    /// The value of a node at which a search stops.
    pub(crate) fn value_at_horizon(&self, node: usize) -> Result<&Number, InputError> {
        let vertex = &self.nodes[node];
        match vertex.leaf.as_ref().or(vertex.static_value.as_ref()) {
            Some(value) => Ok(value),
            None => refuse!(
                "{}: this tree has depth {}, and a search to depth {} stops at this node, which has no static value; give it one after its name, as in `B@5=[4,6]`",
                self.place(node),
                self.depth(),
                vertex.ply
            ),
        }
    }

    /// The tree down to `depth`, where the static values become leaves.
    pub(crate) fn within(mut self, depth: usize) -> Result<Self, InputError> {
        if depth > self.depth() {
            refuse!("--depth: this tree has depth {}; use -b to shape a flat list", self.depth());
        } else if depth == self.depth() {
            return Ok(self);
        }
        for node in 0..self.nodes.len() {
            if self.nodes[node].ply == depth {
                let value = self.value_at_horizon(node)?.clone();
                let vertex = &mut self.nodes[node];
                (vertex.leaf, vertex.static_value, vertex.kind) = (Some(value), None, None);
                vertex.children.clear();
            }
        }
        self.has_horizon = true;
        Ok(self.rearranged(&|node| self.nodes[node].children.clone()))
    }

    #[cfg(feature = "front")]
    pub(crate) fn without_statics(mut self) -> Self {
        self.nodes.iter_mut().for_each(|node| node.static_value = None);
        self
    }

    /// Gives each node under the root the mean of its leaves, rounded. It is for seeded trees.
    pub(crate) fn with_mean_statics(mut self) -> Self {
        let mut sums: Vec<Fraction> = vec![whole(0); self.nodes.len()];
        for (index, node) in self.nodes.iter_mut().enumerate().skip(1).rev() {
            if let Some(leaf) = node.leaf.as_ref().and_then(|leaf| leaf.value.finite()) {
                sums[index] = leaf.clone();
            } else {
                sums[index] = node.children.iter().map(|&child| &sums[child]).sum();
                let mean = &sums[index] / whole(node.leaves.len() as i64);
                node.static_value = Some(Number::computed(Exact::Finite(mean.round()), false));
            }
        }
        self
    }
}
