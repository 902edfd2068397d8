//! Makes a tree on which a program fails as small as it can be.

use std::time::Duration;

use super::assignment::Assignment;
use super::case::Case;
use super::node::Node;
use super::program::{Program, Run, Trouble};
use crate::input::InputError;

/// A tree, and what the program does when it is given that tree alone.
pub(super) struct Example {
    pub case: Case,
    pub run: Run,
}

/// The kinds of failure that are quick enough to try again and again.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Failure {
    WrongAnswer,
    Crash,
}

pub(super) enum Shrunk {
    To(Box<Example>),
    /// Given the tree alone, the program is right.
    RightAlone,
    /// It fails in some other way, or there was no time to tell.
    Unclear,
}

pub(super) struct Shrinker<'a> {
    pub program: &'a Program,
    pub assignment: &'a Assignment,
    pub failure: Failure,
    /// All the runs share this.
    pub time_left: Duration,
}

impl Shrinker<'_> {
    /// The place of the first case that shows the failure.
    fn first_failing(&self, cases: &[Case], run: &Run) -> Option<usize> {
        match (self.failure, &run.trouble) {
            (Failure::WrongAnswer, _) => run.first_wrong(cases),
            (Failure::Crash, Some(Trouble::Crash(_))) => {
                Some(run.replies.len()).filter(|&place| place < cases.len())
            }
            (Failure::Crash, _) => None,
        }
    }

    fn alone(&mut self, case: &Case) -> Result<Shrunk, InputError> {
        let cases = std::slice::from_ref(case);
        let run = self.program.run(cases, &mut self.time_left)?;
        Ok(if self.first_failing(cases, &run).is_some() {
            Shrunk::To(Box::new(Example { case: case.clone(), run }))
        } else if run.trouble.is_none() && run.first_wrong(cases).is_none() {
            Shrunk::RightAlone
        } else {
            Shrunk::Unclear
        })
    }

    /// Takes the smallest simpler tree that still fails, again and again.
    pub(super) fn shrink(&mut self, failing: &Case) -> Result<Shrunk, InputError> {
        let mut smallest = match self.alone(failing)? {
            Shrunk::To(example) => example,
            other => return Ok(other),
        };
        while !self.time_left.is_zero() {
            // One run tries them all, since starting a program takes longer than searching.
            let trees = simpler(&smallest.case.tree).into_iter();
            let trees = trees.filter(|tree| self.assignment.has_exact_averages(tree, 0));
            let cases: Vec<Case> = trees.map(|tree| Case::new(tree, self.assignment)).collect();
            let run = self.program.run(&cases, &mut self.time_left)?;
            let Some(place) = self.first_failing(&cases, &run) else { break };
            let Shrunk::To(example) = self.alone(&cases[place])? else { break };
            smallest = example;
        }
        Ok(Shrunk::To(smallest))
    }
}

/// Trees that are one change simpler, the smallest first.
fn simpler(tree: &Node) -> Vec<Node> {
    let mut trees = smaller(tree);
    // The root is always a list.
    trees.retain(|tree| !tree.children().is_empty());
    trees.sort_by_key(Node::size);
    let ranked = with_ranks(tree);
    trees.extend((ranked != *tree).then_some(ranked));
    trees
}

/// Each way to drop one child or half of four, or to put a descendant in a node's place.
fn smaller(node: &Node) -> Vec<Node> {
    let children = node.children();
    let mut nodes = children.to_vec();
    // A grandchild has the same player to move.
    nodes.extend(children.iter().flat_map(Node::children).cloned());
    if children.len() == 4 {
        nodes.extend(children.windows(2).map(|pair| Node::Inner(pair.to_vec())));
    }
    for (place, child) in children.iter().enumerate() {
        let (before, after) = (&children[..place], &children[place + 1..]);
        if children.len() > 1 {
            nodes.push(Node::Inner([before, after].concat()));
        }
        for changed in smaller(child) {
            nodes.push(Node::Inner([before, &[changed], after].concat()));
        }
    }
    nodes
}

/// The same tree with the values 1, 2, 3 and so on, in the same order of size.
fn with_ranks(tree: &Node) -> Node {
    let mut values = tree.values();
    values.sort_by(f64::total_cmp);
    values.dedup();
    tree.with_values(&|value| values.partition_point(|&other| other <= value) as f64)
}
