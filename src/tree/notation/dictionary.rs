//! Notations that list each node's children by name: a dictionary, a dictionary of children with
//! one of values, and `name: [children]` lines.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::found::{Found, Notation};
use super::syntax::{self, Form, Item};
use super::{separators, tuples};
use crate::input::{InputError, quote, refuse};
use crate::tree::chances::is_part_of_one;
use crate::tree::draft::{Draft, Tally};
use crate::tree::number::{Number, is_placeholder};

/// A name, and its value or its list of children.
type Entry<'t, 'a> = (&'t Item<'a>, &'t Item<'a>);

pub(super) struct Entries<'t, 'a> {
    notation: Notation,
    entries: Vec<Entry<'t, 'a>>,
}

pub(super) fn recognise<'t, 'a>(items: &'t [Item<'a>]) -> Option<Entries<'t, 'a>> {
    let dictionaries = dictionaries(items).unwrap_or_default();
    let has_lists = |entries: &[Entry]| entries.iter().any(|(_, value)| value.list().is_some());
    let notation = match &dictionaries[..] {
        [] => return lines(items),
        [_] => Notation::Dictionary,
        [one, other] if has_lists(one) != has_lists(other) => Notation::TwoDictionaries,
        _ => return None,
    };
    Some(Entries { notation, entries: dictionaries.concat() })
}

/// The dictionaries of a text that holds nothing else but the variables that they are put in.
fn dictionaries<'t, 'a>(items: &'t [Item<'a>]) -> Option<Vec<Vec<Entry<'t, 'a>>>> {
    // JSON keeps the two in one object.
    if let [whole] = items
        && let Some([(_, one), (_, other)]) = whole.entries().as_deref()
        && let (Some(one), Some(other)) = (one.entries(), other.entries())
    {
        return Some(vec![one, other]);
    }
    let statements = items.split_inclusive(|item| item.list().is_some());
    let dictionary = |statement: &'t [Item<'a>]| {
        let (last, variable) = statement.split_last()?;
        last.entries().filter(|_| {
            variable.iter().all(|item| {
                item.is_colon() || matches!(item.form, Form::Word(_)) && !item.is_number()
            })
        })
    };
    statements.map(dictionary).collect()
}

/// Entries with no braces around them. Some list must name a child, or they are several trees.
fn lines<'t, 'a>(items: &'t [Item<'a>]) -> Option<Entries<'t, 'a>> {
    let entries = syntax::pairs(items).filter(|entries| entries.len() > 1)?;
    let names: HashSet<Cow<str>> = entries.iter().filter_map(|(name, _)| name.text()).collect();
    let children = entries.iter().filter_map(|(_, value)| value.list()).flatten();
    let names_a_child = children.filter_map(Item::text).any(|child| names.contains(&child));
    names_a_child.then_some(Entries { notation: Notation::Lines, entries })
}

fn text<'a>(item: &Item<'a>) -> Result<Cow<'a, str>, InputError> {
    match item.text() {
        Some(text) => Ok(text),
        None => refuse!("{}: a name or a number must stand here", item.spot),
    }
}

fn split_probability<'t, 'a>(child: &'t Item<'a>) -> (Option<String>, &'t Item<'a>) {
    match tuples::weighted(child) {
        Some((probability, [mention])) if is_part_of_one(&probability) => {
            (Some(probability.into()), mention)
        }
        _ => (None, child),
    }
}

pub(super) fn read(recognised: Entries, found: &mut Found) -> Result<Draft, InputError> {
    found.notation = recognised.notation;
    let mut builder = Builder {
        found,
        values: HashMap::new(),
        children: HashMap::new(),
        used: HashSet::new(),
        path: Vec::new(),
        tally: Tally::default(),
    };
    let mut with_parent = HashSet::new();
    for &(name, definition) in &recognised.entries {
        builder.define(name, definition)?;
        let children = definition.list().unwrap_or_default().iter();
        with_parent.extend(children.filter_map(|child| split_probability(child).1.text()));
    }
    // If every name has a parent there is a cycle, and starting anywhere on it finds it.
    let names = || recognised.entries.iter().map(|&(name, _)| name);
    let is_orphan = |name: &&Item| name.text().is_some_and(|name| !with_parent.contains(&name));
    let inner = || {
        recognised.entries.iter().filter(|(_, value)| value.list().is_some()).map(|&(name, _)| name)
    };
    let Some(root) = inner().find(is_orphan).or(inner().next()).or(names().next()) else {
        refuse!("the tree is empty; write one such as [[3,5],[2,9]]")
    };
    let tree = builder.node(root)?;
    for name in names() {
        if !builder.used.contains(&text(name)?) {
            refuse!(
                "{}: {} is not connected to the root {}: it is a second root or on a cycle; give it a parent, or remove it",
                name.spot,
                quote(&text(name)?),
                quote(&tree.name)
            );
        }
    }
    Ok(tree)
}

struct Builder<'f, 't, 'a> {
    found: &'f mut Found,
    values: HashMap<Cow<'a, str>, &'t Item<'a>>,
    children: HashMap<Cow<'a, str>, &'t [Item<'a>]>,
    used: HashSet<Cow<'a, str>>,
    /// The names from the root down to the node being built.
    path: Vec<Cow<'a, str>>,
    tally: Tally,
}

impl<'t, 'a> Builder<'_, 't, 'a> {
    fn define(&mut self, name: &Item<'a>, definition: &'t Item<'a>) -> Result<(), InputError> {
        let key = text(name)?;
        if definition.entries().is_some() {
            refuse!(
                "{}: {} holds a dictionary; list its children by name, and give each an entry of its own",
                name.spot,
                quote(&key)
            );
        }
        let has_both = self.found.notation == Notation::Dictionary
            && (self.children.contains_key(&key) || self.values.contains_key(&key));
        let repeated = match definition.list() {
            Some(children) => self.children.insert(key.clone(), children).is_some(),
            None => self.values.insert(key.clone(), definition).is_some(),
        };
        if repeated || has_both {
            refuse!("{}: {} is defined twice; keep one", name.spot, quote(&key));
        }
        Ok(())
    }

    fn node(&mut self, mention: &Item<'a>) -> Result<Draft, InputError> {
        let (name, spot) = (text(mention)?, mention.spot);
        self.tally.add_node(spot, self.path.len())?;
        let value = self.values.get(&name).copied();
        let children = self.children.get(&name).copied();
        if value.is_none() && children.is_none() {
            return self.unlisted_leaf(&name, mention);
        }
        if !self.used.insert(name.clone()) {
            match self.path.iter().position(|above| *above == name) {
                Some(start) => refuse!(
                    "{spot}: there is a cycle: {}; remove one of its edges",
                    quote(&format!("{} -> {name}", self.path[start..].join(" -> ")))
                ),
                None => refuse!(
                    "{spot}: {} has two parents, so this is not a tree; give each parent a copy",
                    quote(&name)
                ),
            }
        }
        let node = match (children.unwrap_or_default(), value) {
            ([], Some(value)) => Draft::parse_leaf(&text(value)?, value.spot)?,
            ([], None) => refuse!(
                "{spot}: the node {} is empty: it has no children; give it a child, or make it a leaf",
                quote(&name)
            ),
            (children, _) => {
                let static_value =
                    value.and_then(|value| self.found.static_value(&value.text()?, value.spot));
                separators::check(children, self.found)?;
                self.path.push(name.clone());
                let nodes =
                    children.iter().map(|child| self.child(child)).collect::<Result<_, _>>()?;
                self.path.pop();
                Draft { spot, static_value, ..Draft::over(nodes) }
            }
        };
        node.named(&name)
    }

    /// A name or a number, which may stand in a pair after its probability.
    fn child(&mut self, item: &Item<'a>) -> Result<Draft, InputError> {
        let (edge_label, mention) = split_probability(item);
        Ok(Draft { edge_label, ..self.node(mention)? })
    }

    /// A child with no entry of its own must be a leaf's value.
    fn unlisted_leaf(&mut self, name: &str, mention: &Item) -> Result<Draft, InputError> {
        let spot = mention.spot;
        let among_numbered_nodes = self.path.last().is_some_and(|parent| Number::is_meant(parent));
        let lacks_its_value =
            among_numbered_nodes && self.found.notation == Notation::TwoDictionaries;
        if !Number::is_meant(name) && !is_placeholder(name) || lacks_its_value {
            refuse!(
                "{spot}: {} has no entry of its own; list its children, or give its value, which is `?` if it is unknown",
                quote(name)
            );
        }
        if among_numbered_nodes {
            self.found.note("numbered", || {
                format!("{spot}: {} has no entry of its own, so it was read as a leaf's value, not as a node's number", quote(name))
            });
        }
        Draft::parse_leaf(name, spot)
    }
}
