//! The controls that edit the lesson's tree.

use minijinja::{Value, context};

use super::controls;
use crate::input::{self, InputError};
use crate::lesson::{Edit, Trace};
use crate::output::template::{self, markup};
use crate::state::Lesson;
use crate::tree::{Kind, Number};

const KINDS: [(&str, Kind); 3] = [("max", Kind::Max), ("min", Kind::Min), ("chance", Kind::Chance)];

/// The two nodes in `3-7`: the one that was dragged, and the one that it was dropped on.
pub(super) fn dragged(trace: &Trace, typed: &str) -> Result<(usize, usize), InputError> {
    let node = |typed| {
        input::whole(typed, 0..=trace.tree.nodes.len() as u64 - 1).map(|node| node as usize)
    };
    let (from, to) = typed.split_once('-').unwrap_or((typed, ""));
    Ok((node(from)?, node(to)?))
}

/// The node and the edit that a control asks for, unless it is a control of another kind.
pub(super) fn asked_for(
    trace: &Trace,
    picked: Option<usize>,
    name: &str,
    value: &str,
) -> Result<Option<(usize, Edit)>, InputError> {
    let node = || picked.ok_or_else(|| InputError::new("pick a node first"));
    let number = |field: &str| Number::parse(value).map_err(|error| error.at(field));
    let edit = match name {
        "drag" => return dragged(trace, value).map(|(from, to)| Some((from, Edit::Move(to)))),
        "left" | "right" => Edit::Move(trace.neighbour(node()?, name == "right")?),
        "leaf" => Edit::Leaf(Number::parse_leaf(value).map_err(|error| error.at("Value"))?),
        "kind" => Edit::Kind(input::choose("kind", value, &KINDS)?),
        "probability" => Edit::Probability(number("Probability")?),
        "static" if value.trim().is_empty() => Edit::StaticValue(None),
        "static" => Edit::StaticValue(Some(number("Static value")?)),
        "add" => Edit::AddChild,
        "remove" => Edit::Remove,
        _ => return Ok(None),
    };
    Ok(Some((node()?, edit)))
}

/// What can be done to the picked node.
pub(super) fn controls(lesson: &Lesson) -> Value {
    let Some(node) = lesson.picked else { return markup("") };
    let leaf = lesson.trace.tree.nodes[node].leaf.as_ref();
    let kinds = KINDS.map(|(word, kind)| (word, kind.name()));
    let values = context! {
        is_leaf => leaf.is_some(),
        value => lesson.value_in_view(),
        probability => lesson.trace.probability(node).map(|chance| chance.text),
        kinds => controls::menu("kind", "Kind", kinds, &lesson.trace.kinds[node].name().to_lowercase()),
    };
    markup(template::html(include_str!("html/editor.html"), values))
}
