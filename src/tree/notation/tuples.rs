//! Tuples that start with a name: `(name, value)`, `(name, [children])` and `(name, None, ...)`.

use std::borrow::Cow;

use super::found::{Found, Notation};
use super::syntax::Item;
use crate::input::{InputError, refuse};
use crate::tree::chances::{are_probabilities, is_part_of_one};
use crate::tree::spot::Spot;

/// What follows the name in a list.
pub(super) enum Contents<'t, 'a> {
    /// One number, which makes the list a leaf.
    Value(&'t Item<'a>),
    /// The children, taken out of one list of their own.
    ChildList(&'t [Item<'a>]),
    Children(&'t [Item<'a>]),
}

fn is_none(item: &Item) -> bool {
    item.text().is_some_and(|text| ["none", "null", "nil"].contains(&text.to_lowercase().as_str()))
}

/// What stands in a list that does not start with a name of its own.
fn nameless<'t, 'a>(item: &'t Item<'a>) -> Option<&'t [Item<'a>]> {
    item.list().filter(|inside| inside.first().and_then(Item::name).is_none())
}

/// The kind of tuples that a whole text is written in, if it is.
pub(super) fn recognise(items: &[Item]) -> Option<Notation> {
    let [root] = items else { return None };
    match root.list()? {
        // In square brackets and with only leaves after it, `None` is a missing leaf.
        [name, none, rest @ ..] if name.name().is_some() && is_none(none) => {
            let is_clear =
                root.list_in('(').is_some() || rest.iter().all(|item| item.list().is_some());
            is_clear.then_some(Notation::NoneTuples)
        }
        // One pair alone, such as `[A [3 5]]`, is also a named node with one child.
        _ => {
            let pairs =
                nameless(root).unwrap_or(items).iter().map(child_pairs).sum::<Option<usize>>()?;
            (pairs > 1).then_some(Notation::ChildTuples)
        }
    }
}

/// How many `(name, [children])` pairs a node has, if it is made of those and leaves alone.
fn child_pairs(node: &Item) -> Option<usize> {
    match node.list() {
        None => node.is_number().then_some(0),
        Some([name, value]) if name.name().is_some() && value.is_number() => Some(0),
        Some([probability, outcome])
            if probability.text().is_some_and(|text| is_part_of_one(&text)) =>
        {
            child_pairs(outcome)
        }
        Some([name, children]) if name.name().is_some() && !children.gap.is_empty() => {
            Some(1 + nameless(children)?.iter().map(child_pairs).sum::<Option<usize>>()?)
        }
        Some(_) => None,
    }
}

/// Reads the `body` that follows a name in a list that opens with `bracket` at `spot`.
pub(super) fn contents<'t, 'a>(
    bracket: char,
    body: &'t [Item<'a>],
    tuples: Option<Notation>,
    spot: Spot,
) -> Result<Contents<'t, 'a>, InputError> {
    let has_no_children = |item: &Item| is_none(item) || item.list().is_some_and(<[_]>::is_empty);
    let is_tuple = bracket == '(' || tuples.is_some();
    let child_list = |only: &'t Item<'a>| {
        nameless(only).filter(|_| tuples.is_some() || bracket == '(' && only.list_in('[').is_some())
    };
    let children = match (body, tuples) {
        ([value], _) if is_tuple && value.is_number() => return Ok(Contents::Value(value)),
        ([value, rest], Some(Notation::NoneTuples))
            if value.is_number() && has_no_children(rest) =>
        {
            return Ok(Contents::Value(value));
        }
        ([none, children @ ..], Some(Notation::NoneTuples)) if is_none(none) => children,
        (_, Some(Notation::NoneTuples)) => {
            refuse!(
                "{spot}: the root has `None` after its name, so every inner node needs it there"
            )
        }
        (children, _) => children,
    };
    Ok(match children {
        [only] => child_list(only).map_or(Contents::Children(children), Contents::ChildList),
        _ => Contents::Children(children),
    })
}

/// The probability and the outcome in a pair such as `(0.25, 8)`.
pub(super) fn weighted<'t, 'a>(child: &'t Item<'a>) -> Option<(Cow<'a, str>, &'t [Item<'a>])> {
    let (weight, outcome) = child.list_in('(')?.split_first()?;
    let is_one_node = matches!(outcome, [_]) || matches!(outcome, [_, call] if call.gap.is_empty());
    let is_pair = weight.is_number() && is_one_node && outcome[0].gap.comma;
    is_pair.then_some((weight.text()?, outcome))
}

/// Whether the children are such pairs. Unless their parent `is_chance`, they could as well be
/// nodes with two leaves, so the probabilities must show themselves by their sum.
pub(super) fn are_weighted(children: &[Item], is_chance: bool, found: &mut Found) -> bool {
    let Some(pairs) = children.iter().map(weighted).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let weights = || pairs.iter().map(|(weight, _)| weight.as_ref());
    let are_weighted = is_chance || are_probabilities(weights());
    if !are_weighted && pairs.len() > 1 && weights().all(is_part_of_one) {
        found.note("pairs", || {
            format!("{}: each pair was read as two children, since the first numbers do not sum to 1 as probabilities would", children[0].spot)
        });
    }
    are_weighted
}

/// In `(0, [3, 5])` the number is read as a leaf, but it may be meant as the node's own value.
pub(super) fn note_value_first(bracket: char, items: &[Item], found: &mut Found) {
    let is_square = |item: &Item| item.list_in('[').is_some();
    let heads_lists = matches!(items, [_, below @ ..] if below.len() > 1 && below.iter().all(|item| item.list().is_some()));
    if let Some(number) = items.iter().find(|item| item.is_number())
        && bracket == '('
        && (heads_lists || items.iter().any(is_square))
    {
        found.note("value first", || {
            format!(
                "{}: this number was read as a leaf beside the list; if it is a node's own value or a depth, leave it out",
                number.spot
            )
        });
    }
}
