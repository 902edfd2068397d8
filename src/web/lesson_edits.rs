//! Edits to the lesson's tree. The tree as it is drawn becomes the tree in the address.

use minijinja::{Value, context};

use super::address::Address;
use super::controls;
use super::searched::OF_THE_TREE;
use crate::input::{self, InputError, refuse};
use crate::lesson::Trace;
use crate::output::template::{self, markup};
use crate::state::Lesson;
use crate::tree::{Kind, Number, Player, TypedTree};

pub(super) const NAMES: [&str; 7] = ["leaf", "kind", "add", "remove", "left", "right", "drag"];
const KINDS: [(&str, Kind); 3] = [("max", Kind::Max), ("min", Kind::Min), ("chance", Kind::Chance)];

/// The two nodes in `3-7`: the one that was dragged, and the one that it was dropped on.
pub(super) fn dragged(trace: &Trace, typed: &str) -> Result<(usize, usize), InputError> {
    let node = |typed| {
        input::whole(typed, 0..=trace.tree.nodes.len() as u64 - 1).map(|node| node as usize)
    };
    let (from, to) = typed.split_once('-').unwrap_or((typed, ""));
    Ok((node(from)?, node(to)?))
}

/// The sibling that stands next to a node in the drawing.
pub(super) fn neighbour(trace: &Trace, node: usize, rightwards: bool) -> Result<usize, InputError> {
    let siblings =
        trace.tree.nodes[node].parent.map_or(&[][..], |parent| trace.drawn_children(parent));
    let place = siblings.iter().position(|&sibling| sibling == node);
    match place.and_then(|place| {
        siblings.get(place.checked_add_signed(if rightwards { 1 } else { -1 })?)
    }) {
        Some(&sibling) => Ok(sibling),
        None => refuse!("{} has no sibling on that side; move it the other way", trace.title(node)),
    }
}

fn edited(lesson: &Lesson, name: &str, value: &str) -> Result<(TypedTree, usize), InputError> {
    let trace = &lesson.trace;
    let (mut tree, drawn) = (trace.drawn_tree(), trace.drawn_nodes());
    let as_drawn = |node: usize| drawn.iter().position(|&own| own == node).unwrap_or(0);
    if name == "drag" {
        let (from, to) = dragged(trace, value)?;
        return tree.with_moved(as_drawn(from), as_drawn(to));
    }
    let Some(picked) = lesson.picked else { refuse!("pick a node first") };
    let (node, is_leaf) = (as_drawn(picked), trace.tree.nodes[picked].leaf.is_some());
    match name {
        "leaf" if is_leaf => tree.nodes[node].leaf = Some(Number::parse_leaf(value)?),
        "kind" if !is_leaf => {
            let mut kinds: Vec<Kind> = drawn.iter().map(|&node| trace.kinds[node]).collect();
            kinds[node] = input::choose("kind", value, &KINDS)?;
            tree = tree.with_kinds(&kinds);
        }
        "add" => return Ok(tree.with_child(node)),
        "remove" => return tree.without(node),
        "left" | "right" => {
            return tree.with_moved(node, as_drawn(neighbour(trace, picked, name == "right")?));
        }
        _ => refuse!("only a leaf has a value, and only an inner node has a kind"),
    }
    Ok((tree, node))
}

/// The edited search is shown at its end, so that the count can be seen to move.
pub(super) fn apply(
    lesson: &Lesson,
    address: Address,
    name: &str,
    value: &str,
) -> Result<Address, InputError> {
    let (tree, picked) = edited(lesson, name, value)?;
    let mut address = address.without(&OF_THE_TREE).without(&["order", "root"]);
    if name == "kind" {
        address = address.without(&["layers", "negamax"]);
    }
    if tree.unknowns().next().is_none() {
        address = address.without(&["unknown"]);
    }
    // The text of a tree whose players take turns does not say who is first.
    let rules = &lesson.trace.conventions;
    if tree.root().unwrap_or(rules.root) == Player::Min && address.get("layers").is_none() {
        address = address.with("root", "min");
    }
    // A Berkeley file's rules are not in that text either.
    if tree.cut_ties.is_some() && !rules.cut_ties {
        address = address.with("ties", "search");
    }
    if tree.unpruned && !rules.prunes() {
        address = address.with("algorithm", "minimax");
    }
    Ok(address.with("tree", &tree).with("node", picked).with("step", "end"))
}

/// What can be done to the picked node.
pub(super) fn controls(lesson: &Lesson) -> Value {
    let Some(node) = lesson.picked else { return markup("") };
    let leaf = lesson.trace.tree.nodes[node].leaf.as_ref();
    let kinds = KINDS.map(|(word, kind)| (word, kind.name()));
    let values = context! {
        is_leaf => leaf.is_some(),
        value => leaf.map(|leaf| leaf.text.clone()),
        kinds => controls::menu("kind", "Kind", kinds, &lesson.trace.kinds[node].name().to_lowercase()),
    };
    markup(template::html(include_str!("html/editor.html"), values))
}
