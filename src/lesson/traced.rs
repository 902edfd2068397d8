//! Tracing a typed tree, for a library user.

use super::{Chosen, Request, Shape, Step, Trace};
use crate::input::{self, InputError, refuse};
use crate::tree::MOST_LEAVES;

/// The search of one typed tree.
#[derive(Debug, Clone)]
pub struct Traced {
    trace: Trace,
    notes: Vec<String>,
}

/// Searches a tree in any notation that `plylab trace` reads. Each of the `conventions` is the
/// name of one of that command's flags, and its value.
///
/// ```
/// let tree = "[[3,12,8],[2,4,6],[14,5,2]]";
/// let traced = plylab::lesson::trace(tree, &[])?;
/// assert_eq!(traced.value(), "3");
/// assert_eq!(traced.best_move(), Some(0));
/// assert_eq!(traced.pruned_leaves(), [4, 5]);
/// for sentence in traced.sentences() {
///     println!("{sentence}");
/// }
///
/// let mirrored = plylab::lesson::trace(tree, &[("direction", "right-to-left")])?;
/// assert!(mirrored.pruned_leaves().is_empty());
/// # Ok::<(), plylab::InputError>(())
/// ```
pub fn trace(tree: &str, conventions: &[(&str, &str)]) -> Result<Traced, InputError> {
    let (mut shape, mut chosen) = (Shape::default(), Chosen::default());
    for (flag, value) in conventions {
        let number =
            || input::whole(value, 1..=MOST_LEAVES as u64).map(|whole| Some(whole as usize));
        let outcome = match input::keyword(flag).as_str() {
            "branching" => number().map(|number| shape.branching = number),
            "depth" => number().map(|number| shape.depth = number),
            _ => chosen.set(flag, Some(value)),
        };
        outcome.map_err(|error| error.at(flag))?;
    }
    let trace = Request::new(Some(tree), shape, chosen)?.trace()?;
    if trace.is_open() {
        refuse!(
            "the tree has an unknown leaf, so one search needs a value for it; give the convention `unknown`"
        );
    }
    Ok(Traced { notes: trace.notes(), trace })
}

impl Traced {
    /// The root's value for MAX. It is text, so that it keeps every digit that was typed.
    pub fn value(&self) -> String {
        self.trace.exact(self.trace.last().value).text
    }

    /// The place of the best move among the root's children, from 0. A lone leaf has none.
    pub fn best_move(&self) -> Option<usize> {
        self.trace.best_move()
    }

    /// The leaves that were never examined, numbered from 0 as they were typed.
    pub fn pruned_leaves(&self) -> Vec<usize> {
        self.trace.pruned_leaves()
    }

    /// Each step of the search.
    ///
    /// ```
    /// use plylab::lesson::{StepKind, trace};
    ///
    /// let traced = trace("[[3,12,8],[2,4,6],[14,5,2]]", &[])?;
    /// let cutoff = traced.steps().find(|step| matches!(step.kind, StepKind::Cutoff { .. })).unwrap();
    /// assert_eq!((cutoff.value, cutoff.window.unwrap().alpha), (2.0, 3.0));
    /// assert_eq!(traced.name(cutoff.node), "C");
    /// # Ok::<(), plylab::InputError>(())
    /// ```
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        (0..self.trace.steps.len()).map(|step| self.trace.public_step(step))
    }

    /// What the sentences call a node, such as `B` or `leaf #4`. It panics if there is no such node.
    pub fn name(&self, node: usize) -> String {
        self.trace.title(node)
    }

    /// A sentence for each step of the search.
    pub fn sentences(&self) -> impl Iterator<Item = String> {
        (0..self.trace.steps.len()).map(|step| self.trace.sentence(step))
    }

    /// What was doubtful about the tree's text.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
