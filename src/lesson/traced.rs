//! Tracing a typed tree, for a library user.

use super::asked::Asked;
use super::trace::Trace;
use crate::input::{self, InputError, refuse};
use crate::tree;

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
    let mut asked = Asked::default();
    let mut reading = tree::read(&input::with_plain_line_ends(tree), None)?;
    for (flag, value) in conventions {
        if input::keyword(flag) == "depth" {
            let depth =
                input::whole(value, 1..=tree::DEEPEST as u64).map_err(|error| error.at(flag))?;
            reading.tree = reading.tree.within(depth as usize)?;
        } else {
            asked.set(flag, value).map_err(|error| error.at(flag))?;
        }
    }
    let conventions = asked.settle(Some(&reading.tree))?;
    let trace = Trace::new(reading.tree, conventions)?;
    if trace.is_open() {
        refuse!(
            "the tree has an unknown leaf, so one search needs a value for it; give the convention `unknown`"
        );
    }
    Ok(Traced { notes: [reading.notes, trace.notes()].concat(), trace })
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

    /// A sentence for each step of the search.
    pub fn sentences(&self) -> impl Iterator<Item = String> {
        (0..self.trace.steps.len()).map(|step| self.trace.sentence(step))
    }

    /// What was doubtful about the tree's text.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
