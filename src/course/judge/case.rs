//! One tree with its right answer.

use super::assignment::Assignment;
use super::node::Node;
use super::reply::Reply;
use crate::lesson::{Conventions, Trace};
use crate::tree::TypedTree;

#[derive(Debug, Clone)]
pub(super) struct Case {
    pub tree: Node,
    pub right: Reply,
}

impl Case {
    pub(super) fn new(tree: Node, assignment: &Assignment) -> Self {
        let trace = traced(&tree, &assignment.conventions);
        let value = trace.exact(trace.last().value).text.parse().expect("it is a leaf's value");
        Self { tree, right: Reply { value, visited: trace.visit_order() } }
    }

    pub(super) fn accepts(&self, reply: &Reply) -> bool {
        reply.agrees_with(&self.right)
    }
}

/// plylab's own search of a tree.
pub(super) fn traced(tree: &Node, conventions: &Conventions) -> Trace {
    TypedTree::from_draft(tree.draft(), "nested lists")
        .and_then(|typed| Trace::new(typed, conventions.clone()))
        .expect("these trees are small, and have two players")
}
