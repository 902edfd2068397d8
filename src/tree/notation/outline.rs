//! The indented outline: a node on each line, with its children indented under it.

use super::shape::Draft;
use super::tokens::Spot;
use super::{DEEPEST, MOST_NODES, Number};
use crate::input::{InputError, printable, quote, refuse};

const TAB_WIDTH: usize = 4;

/// Each line that says something: its number, its indentation and its text.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    let said = (1..).zip(text.lines()).map(|(number, line)| {
        let line = line.split('#').next().unwrap_or_default().trim_start_matches('\u{feff}');
        let content = line.trim_start();
        (number, &line[..line.len() - content.len()], content.trim_end())
    });
    said.filter(|(.., content)| !content.is_empty())
}

fn unbulleted(content: &str) -> &str {
    ["- ", "* ", "• "]
        .iter()
        .find_map(|bullet| content.strip_prefix(bullet))
        .unwrap_or(content)
        .trim_start()
}

/// An outline starts with a bare name and goes on for more lines.
pub(super) fn is_outline(text: &str) -> bool {
    let mut contents = lines(text).map(|(.., content)| unbulleted(content));
    let bare = |line: &str| {
        !line.starts_with(['(', '[', '{', '\'', '"', '/', ';'])
            && !line.contains(['(', '[', '{', '='])
    };
    contents.next().is_some_and(|first| {
        bare(first) && !Number::is_meant(first.split([' ', '\t', ',']).next().unwrap_or_default())
    }) && contents.next().is_some_and(bare)
}

struct Open {
    indent: usize,
    spot: Spot,
    node: Draft,
}

/// Finishes the innermost open node.
fn close(open: &mut Vec<Open>) -> Result<Option<Draft>, InputError> {
    let Some(Open { spot, node, .. }) = open.pop() else { refuse!("the tree is empty") };
    if node.leaf.is_none() && node.children.is_empty() {
        refuse!("{spot}: the node {} has no children and no value", quote(&node.name));
    }
    let Some(parent) = open.last_mut() else { return Ok(Some(node)) };
    parent.node.children.push(node);
    Ok(None)
}

pub(super) fn read(text: &str) -> Result<Draft, InputError> {
    let mut open: Vec<Open> = Vec::new();
    for (count, (line, blanks, content)) in lines(text).enumerate() {
        let spot = Spot { line, column: blanks.chars().count() + 1 };
        let indent = blanks.chars().map(|c| if c == '\t' { TAB_WIDTH } else { 1 }).sum();
        let mut sibling = None;
        while let Some(last) = open.last().filter(|last| last.indent >= indent) {
            sibling = Some(last.indent);
            if close(&mut open)?.is_some() {
                refuse!("{spot}: a second root starts here; indent it under the first");
            }
        }
        match open.last() {
            _ if sibling.is_some_and(|sibling| sibling != indent) => {
                refuse!("{spot}: this indentation matches no line above it")
            }
            Some(parent) if parent.node.leaf.is_some() => {
                refuse!("{spot}: the line above has a value, so it cannot have children")
            }
            _ if open.len() > DEEPEST => {
                refuse!("{spot}: the tree is nested deeper than the limit of {DEEPEST}")
            }
            _ if count == MOST_NODES => {
                refuse!("{spot}: the tree passes the limit of {MOST_NODES} nodes")
            }
            _ => open.push(Open {
                indent,
                spot,
                node: node(unbulleted(content)).map_err(|error| error.at(spot))?,
            }),
        }
    }
    loop {
        if let Some(root) = close(&mut open)? {
            return Ok(root);
        }
    }
}

/// `Name`, `Name:`, `Name: 3` or `3`.
fn node(content: &str) -> Result<Draft, InputError> {
    let unnamed = if Number::is_meant(content) { ("", content) } else { (content, "") };
    let (name, value) = content.rsplit_once([':', '=']).unwrap_or(unnamed);
    let leaf = (!value.trim().is_empty()).then(|| Number::parse(value)).transpose()?;
    Ok(Draft { name: printable(name.trim()), leaf, children: Vec::new() })
}
