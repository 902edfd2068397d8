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
    /// Every move that is as good as the best. A chance node has none, and so any passes.
    pub best_moves: Vec<usize>,
    needs_move: bool,
}

impl Case {
    pub(super) fn new(tree: Node, assignment: &Assignment) -> Self {
        let trace = traced(&tree, &assignment.conventions);
        let value = trace.exact(trace.last().value).value.json().parse().expect("it is finite");
        Self {
            tree,
            right: Reply { value, visited: trace.visit_order(), chosen: trace.best_move() },
            best_moves: trace.best_moves(),
            needs_move: assignment.asks_move,
        }
    }

    pub(super) fn accepts(&self, reply: &Reply) -> bool {
        reply.agrees_with(&self.right) && self.accepts_move(reply)
    }

    pub(super) fn accepts_move(&self, reply: &Reply) -> bool {
        match reply.chosen {
            Some(chosen) => self.best_moves.is_empty() || self.best_moves.contains(&chosen),
            None => !self.needs_move,
        }
    }
}

/// plylab's own search of a tree.
pub(super) fn traced(tree: &Node, conventions: &Conventions) -> Trace {
    TypedTree::from_draft(tree.draft(), "nested lists")
        .and_then(|typed| Trace::new(typed, conventions.clone()))
        .expect("the assignment was checked, and these trees are small")
}
