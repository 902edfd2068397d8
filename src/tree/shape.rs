//! Shapes a flat list of leaves into a uniform tree.

use super::draft::Draft;
use crate::input::{InputError, refuse};

fn has_branching(node: &Draft, branching: usize) -> bool {
    node.leaf.is_some()
        || node.children.len() == branching
            && node.children.iter().all(|child| has_branching(child, branching))
}

/// The branching factors at which so many leaves fill a tree of two plies or more.
pub(super) fn fitting_branchings(leaves: usize) -> Vec<usize> {
    let fits = |&branching: &usize| branching.pow(leaves.ilog(branching)) == leaves;
    (2..=leaves.isqrt()).filter(fits).collect()
}

/// The level above these nodes.
pub(super) fn grouped(level: Vec<Draft>, branching: usize) -> Vec<Draft> {
    let (parents, mut nodes) = (level.len() / branching, level.into_iter());
    (0..parents).map(|_| Draft::over(nodes.by_ref().take(branching).collect())).collect()
}

pub(super) fn shaped(mut draft: Draft, branching: Option<usize>) -> Result<Draft, InputError> {
    let Some(branching) =
        branching.filter(|&branching| draft.leaf.is_some() || !has_branching(&draft, branching))
    else {
        return Ok(draft);
    };
    if draft.children.iter().any(|child| child.leaf.is_none()) {
        refuse!(
            "`-b {branching}` shapes a flat list of leaves, but this tree has a shape of its own; drop `-b`"
        );
    }
    let leaves = draft.children.len().max(1);
    if branching == 1 {
        refuse!("{leaves} leaves do not fill a tree of branching 1; give another `-b`");
    }
    let below = branching.pow(leaves.ilog(branching).max(1));
    if below != leaves {
        refuse!(
            "{leaves} leaves do not fill a tree of branching {branching}; {below} or {} would fit",
            below * branching
        );
    }
    while draft.children.len() > branching {
        draft.children = grouped(draft.children, branching);
    }
    Ok(draft)
}
