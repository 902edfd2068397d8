//! A tree as a reader leaves it, and the shaping of a flat list of leaves.

use super::Number;
use crate::input::{InputError, refuse};

#[derive(Debug, Default)]
pub(super) struct Draft {
    pub name: String,
    pub leaf: Option<Number>,
    pub children: Vec<Draft>,
}

impl Draft {
    pub(super) fn leaf(number: Number) -> Self {
        Self { leaf: Some(number), ..Self::default() }
    }

    pub(super) fn over(children: Vec<Self>) -> Self {
        Self { children, ..Self::default() }
    }

    fn has_branching(&self, branching: usize) -> bool {
        self.leaf.is_some()
            || self.children.len() == branching
                && self.children.iter().all(|child| child.has_branching(branching))
    }
}

/// The level above these nodes.
pub(super) fn grouped(level: Vec<Draft>, branching: usize) -> Vec<Draft> {
    let (parents, mut nodes) = (level.len() / branching, level.into_iter());
    (0..parents).map(|_| Draft::over(nodes.by_ref().take(branching).collect())).collect()
}

pub(super) fn shaped(mut draft: Draft, branching: Option<usize>) -> Result<Draft, InputError> {
    let Some(branching) =
        branching.filter(|&branching| draft.leaf.is_some() || !draft.has_branching(branching))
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
        refuse!("{leaves} leaves do not fill a tree of branching 1");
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
