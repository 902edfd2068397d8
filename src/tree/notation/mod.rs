//! Reads a tree's text. Each notation is recognised as a whole, and the text is then held to it:
//! every token is used or refused, and the tree says what it was read as.

mod berkeley;
mod dictionary;
mod foreign;
mod forest;
mod found;
mod lists;
mod objects;
mod outline;
mod rows;
mod separators;
mod syntax;
#[cfg(test)]
mod tests;
mod tuples;
mod utilities;
mod wrapper;

use found::{Found, Notation};

use super::typed::TypedTree;
use super::{kinds, near_misses, shape, statics};
use crate::input::InputError;

/// A tree, and what was doubtful about its text.
#[derive(Debug, Clone)]
pub(crate) struct Reading {
    pub tree: TypedTree,
    pub notes: Vec<String>,
}

/// Reads any notation. `branching` shapes a flat list of leaves.
pub(crate) fn read(text: &str, branching: Option<usize>) -> Result<Reading, InputError> {
    let mut found = Found::default();
    match read_into(text, branching, &mut found) {
        Ok(tree) => Ok(Reading { tree, notes: found.into_notes() }),
        Err(error) => Err(InputError::new(format!("{error}. {}", advice(text, found.notation)))),
    }
}

fn read_into(
    text: &str,
    branching: Option<usize>,
    found: &mut Found,
) -> Result<TypedTree, InputError> {
    let mut tuples_of_numbers = None;
    let draft = if berkeley::recognises(text) {
        berkeley::read(text, found)?
    } else if forest::recognises(text) {
        forest::read(text, found)?
    } else if outline::recognises(text) {
        outline::read(text, found)?
    } else {
        let items = syntax::parse(text)?;
        if let Some(top) = objects::recognise(&items) {
            objects::read(top, found)?
        } else if let Some(entries) = dictionary::recognise(&items) {
            dictionary::read(entries, found)?
        } else {
            let draft = lists::read(&items, branching.is_some(), found)?;
            tuples_of_numbers = utilities::find(&items);
            draft
        }
    };
    let mut read_as = found.description();
    match branching {
        Some(branching) if draft.is_flat() => read_as += &format!(", shaped by -b {branching}"),
        None if found.notation == Notation::FlatList => note_shapes(draft.children.len(), found),
        _ => {}
    }
    let mut draft = shape::shaped(draft, branching)?;
    statics::take_from_names(&mut draft)?;
    kinds::give_kinds(&mut draft)?;
    let near_miss = near_misses::find(&draft, false);
    let tree = TypedTree::from_draft(draft, &read_as)?;
    // Pairs that were read as probabilities and outcomes are no utilities.
    let has_probabilities = tree.nodes.iter().any(|node| node.probability.is_some());
    if let Some(note) = near_miss.or(tuples_of_numbers.filter(|_| !has_probabilities)) {
        found.note("near miss", || note);
    }
    Ok(TypedTree { cut_ties: found.cut_ties, unpruned: found.unpruned, ..tree })
}

fn note_shapes(leaves: usize, found: &mut Found) {
    let flags: Vec<String> = shape::fitting_branchings(leaves)
        .iter()
        .map(|branching| format!("`-b {branching}`"))
        .collect();
    if !flags.is_empty() {
        found.note("flat", || {
            format!(
                "the {leaves} leaves were read as the children of one node; {} would shape them into a deeper tree",
                flags.join(" or ")
            )
        });
    }
}

/// What a refused text looks like, and the nearest notation that works.
fn advice(text: &str, recognised: Notation) -> String {
    match foreign::looks_like(text).filter(|_| recognised.is_a_guess()) {
        Some((what, nearest)) => format!(
            "This looks like {what}, which plylab does not read; write it as {}, such as {}",
            nearest.name(),
            nearest.example()
        ),
        None => format!(
            "This looks like {}; one that works is {}",
            recognised.name(),
            recognised.example()
        ),
    }
}
