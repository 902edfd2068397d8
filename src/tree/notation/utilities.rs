//! Tuples in a tree's last ply may be the utilities of several players, which plylab does not search.

use super::syntax::{Form, Item};

/// A note on the first list in square brackets that holds only tuples of numbers, all of one length.
pub(super) fn find(items: &[Item]) -> Option<String> {
    items.iter().find_map(|item| {
        let Form::List(bracket, inside) = &item.form else { return None };
        let length = inside.first().and_then(tuple_length);
        if *bracket != '[' || length.is_none() || inside.iter().any(|own| tuple_length(own) != length) {
            return find(inside);
        }
        Some(format!(
            "{}: each tuple was read as a node over its numbers; if they are the utilities of several players, this is another kind of game, since plylab takes one number at a leaf",
            inside[0].spot
        ))
    })
}

fn tuple_length(item: &Item) -> Option<usize> {
    let Form::List('(', inside) = &item.form else { return None };
    (inside.len() > 1 && inside.iter().all(Item::is_number)).then_some(inside.len())
}
