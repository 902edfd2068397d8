//! Nested objects with children and values: JSON, and the same written in Python or JavaScript.
//!
//! The text is first rewritten as strict JSON, line for line, with each number as a string so that
//! it keeps its digits. serde then holds it to the keys of [`Object`].

use serde::Deserialize;

use super::found::{Found, Notation};
use super::syntax::{Form, Item};
use super::{separators, wrapper};
use crate::input::{InputError, quote, refuse};
use crate::tree::draft::{Draft, Tally};
use crate::tree::number::Number;
use crate::tree::player::Kind;
use crate::tree::spot::Spot;

/// The usual spellings of each key, in lower case and with no `_` or `-`.
const KEYS: [(&str, &[&str]); 10] = [
    (
        "children",
        &[
            "children",
            "child",
            "childs",
            "kids",
            "childnodes",
            "subtrees",
            "branches",
            "successors",
            "nodes",
        ],
    ),
    ("left", &["left", "leftchild"]),
    ("right", &["right", "rightchild"]),
    ("value", &["value", "val", "score", "utility", "eval", "evaluation", "payoff"]),
    ("name", &["name", "label"]),
    ("id", &["id", "key", "move", "action"]),
    ("kind", &["type", "kind", "player", "turn", "nodetype"]),
    (
        "maximising",
        &[
            "ismax",
            "max",
            "maximizing",
            "ismaximizing",
            "maximizer",
            "ismaximizer",
            "maximizingplayer",
            "ismaxnode",
        ],
    ),
    ("terminal", &["terminal", "isterminal", "leaf", "isleaf"]),
    ("probability", &["probability", "prob", "p"]),
];

/// One node. Every single value is a string, since the rewriting makes it one.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Object {
    /// The line and column of the object in the user's text.
    spot: (u32, u32),
    children: Option<Vec<Object>>,
    left: Option<Box<Object>>,
    right: Option<Box<Object>>,
    value: Option<String>,
    name: Option<String>,
    id: Option<String>,
    kind: Option<String>,
    maximising: Option<String>,
    terminal: Option<String>,
    probability: Option<String>,
}

/// The field of [`Object`] that a key stands for.
fn field(key: &Item) -> Option<&'static str> {
    let spelling = key.text()?.to_lowercase().replace(['_', '-', ' '], "");
    KEYS.iter()
        .find(|(_, spellings)| spellings.contains(&spelling.as_str()))
        .map(|(field, _)| *field)
}

/// Whether an item is an object with children or a value, or a list that holds one.
fn holds_object(item: &Item) -> bool {
    match item.entries() {
        Some(entries) => {
            let has = |wanted| entries.iter().any(|(key, _)| field(key) == Some(wanted));
            has("children") || has("value") || has("left") && has("right")
        }
        None => item.list().is_some_and(|inside| inside.iter().any(holds_object)),
    }
}

/// The outermost object or list, if the text is made of objects.
pub(super) fn recognise<'t, 'a>(items: &'t [Item<'a>]) -> Option<&'t Item<'a>> {
    let [top] = wrapper::unwrap(items).ok()?.items else { return None };
    let Some(entries) = top.entries() else { return holds_object(top).then_some(top) };
    // A file may keep its tree under one key, such as "root".
    if let [(key, inner)] = entries[..]
        && field(key).is_none()
        && holds_object(inner)
    {
        return Some(inner);
    }
    // In a dictionary of names, the lists hold names and never objects.
    let is_child_key = |(key, value): &(&Item, &Item)| match (field(key), value.list()) {
        (Some("children"), Some(inside)) if key.text().as_deref() == Some("children") => {
            inside.iter().all(|child| child.name().is_none())
                && entries.iter().all(|(key, _)| field(key).is_some())
                || holds_object(value)
        }
        _ => holds_object(value),
    };
    entries.iter().any(is_child_key).then_some(top)
}

pub(super) fn read(top: &Item, found: &mut Found) -> Result<Draft, InputError> {
    found.notation = Notation::Objects;
    let has_children = |item: &Item| {
        item.entries().is_some_and(|entries| {
            entries.iter().any(|(key, _)| matches!(field(key), Some("children" | "left")))
        })
    };
    let top = match top.list_in('[') {
        Some([only]) if has_children(only) => only,
        Some(trees @ [_, second, ..]) if trees.iter().any(has_children) => refuse!(
            "{}: a second tree starts here; give one tree, or make the list the `children` of a root",
            second.spot
        ),
        _ => top,
    };
    let mut writer = Rewriter { json: String::new(), line: 1, found };
    writer.node(top)?;
    let mut deserializer = serde_json::Deserializer::from_str(&writer.json);
    // The brackets have been counted already, against a limit that is higher than serde's.
    deserializer.disable_recursion_limit();
    let root = Object::deserialize(&mut deserializer).map_err(|error| {
        let cause = error.to_string();
        let cause = cause.split(" at line ").next().unwrap_or_default();
        InputError::new(cause).at(Spot::whole_line(error.line() as u32))
    })?;
    root.into_draft(0, &mut Tally::default(), found)
}

struct Rewriter<'f> {
    json: String,
    /// The line of the user's text that the JSON has reached.
    line: u32,
    found: &'f mut Found,
}

impl Rewriter<'_> {
    fn go_to(&mut self, spot: Spot) {
        self.json += &"\n".repeat(spot.line.saturating_sub(self.line) as usize);
        self.line = self.line.max(spot.line);
    }

    /// Writes a node as an object. A bare number is a leaf, and a bare list an inner node.
    fn node(&mut self, item: &Item) -> Result<(), InputError> {
        self.go_to(item.spot);
        self.json += &format!(r#"{{"spot":[{},{}]"#, item.spot.line, item.spot.column);
        match (item.entries(), &item.form) {
            (Some(entries), _) => {
                for (key, value) in entries {
                    self.go_to(key.spot);
                    self.entry(known_field(key)?, value)?;
                }
            }
            (None, Form::List('[' | '(', _)) => self.entry("children", item)?,
            (None, Form::List(..) | Form::Colon) => {
                refuse!("{}: an object must hold `key: value` pairs", item.spot)
            }
            (None, _) => {
                Draft::parse_leaf(&item.text().unwrap_or_default(), item.spot)?;
                self.entry("value", item)?;
            }
        }
        self.json.push('}');
        Ok(())
    }

    fn entry(&mut self, field: &str, value: &Item) -> Result<(), InputError> {
        self.json += &format!(r#","{field}":"#);
        match (field, &value.form) {
            (_, Form::Word("null" | "None" | "undefined")) => self.json += "null",
            ("left" | "right", _) => self.node(value)?,
            ("children", Form::List('[' | '(', children)) => {
                separators::check(children, self.found)?;
                self.json.push('[');
                for (index, child) in children.iter().enumerate() {
                    self.json += if index > 0 { "," } else { "" };
                    self.node(child)?;
                }
                self.json.push(']');
            }
            ("children", _) => refuse!("{}: the children must be a list", value.spot),
            (_, Form::Quoted(string)) if string.starts_with('"') => self.json += string,
            _ => match value.text() {
                Some(text) => self.json += &serde_json::Value::from(text).to_string(),
                None => refuse!("{}: a node's {field} must be one word or number", value.spot),
            },
        }
        Ok(())
    }
}

fn known_field(key: &Item) -> Result<&'static str, InputError> {
    match field(key) {
        Some(field) => Ok(field),
        None => refuse!(
            "{}: the key {} is unknown; a node may have `children`, `value`, `name`, `id` and `type`",
            key.spot,
            quote(&key.text().unwrap_or_default())
        ),
    }
}

impl Object {
    fn spot(&self) -> Spot {
        Spot { line: self.spot.0, column: self.spot.1 }
    }

    /// The kind that its keys give an inner node.
    fn kind(&self) -> Result<Option<Kind>, InputError> {
        let unknown = |said: &str| {
            InputError::new(format!(
                "{} is not a kind of inner node; write max, min or chance",
                quote(said)
            ))
            .at(self.spot())
        };
        let by_switch = match self.maximising.as_deref().map(str::to_lowercase).as_deref() {
            None => None,
            Some("true" | "1") => Some(Kind::Max),
            Some("false" | "0") => Some(Kind::Min),
            Some(other) => return Err(unknown(other)),
        };
        let by_name = match self.kind.as_deref().map(str::to_lowercase).as_deref() {
            None | Some("root" | "node" | "inner" | "internal") => None,
            Some(said) => {
                Some(Kind::in_name(&said.replace('_', " ")).ok_or_else(|| unknown(said))?)
            }
        };
        if by_switch.zip(by_name).is_some_and(|(one, other)| one != other) {
            refuse!("{}: this node has two labels, which disagree; keep one", self.spot());
        }
        Ok(by_name.or(by_switch))
    }

    fn into_draft(
        mut self,
        ply: usize,
        tally: &mut Tally,
        found: &mut Found,
    ) -> Result<Draft, InputError> {
        let spot = self.spot();
        tally.add_node(spot, ply)?;
        let mut children = self.children.take().unwrap_or_default();
        children
            .extend([self.left.take(), self.right.take()].into_iter().flatten().map(|side| *side));
        let name = self.name.take().or(self.id.take()).unwrap_or_default();
        if children.is_empty() {
            let Some(value) = &self.value else {
                refuse!(
                    "{spot}: this node has no children, and its value is missing or a placeholder such as `null`"
                )
            };
            return Draft::parse_leaf(value, spot)?.named(&name);
        }
        if self.terminal.as_deref().is_some_and(|said| said.eq_ignore_ascii_case("true")) {
            refuse!(
                "{spot}: this node is marked as a leaf, but it has children; remove the mark or the children"
            );
        }
        // Some programs keep an inner node's name or label under `value`.
        let label = self.value.take_if(|value| name.is_empty() && !Number::is_meant(value));
        let static_value = self.value.as_ref().and_then(|value| found.static_value(value, spot));
        // A probability of 1 on every move says only that the move is certain.
        let weighted = children.iter().any(|child| {
            child.probability.as_ref().is_some_and(|chance| chance.parse() != Ok(1.0))
        });
        let kind = self.kind()?.or(weighted.then_some(Kind::Chance));
        let children = children.into_iter().map(|mut child| {
            let edge_label = child.probability.take().filter(|_| weighted);
            Ok::<_, InputError>(Draft { edge_label, ..child.into_draft(ply + 1, tally, found)? })
        });
        let node =
            Draft { kind, spot, static_value, ..Draft::over(children.collect::<Result<_, _>>()?) };
        node.named(&label.unwrap_or(name))
    }
}
