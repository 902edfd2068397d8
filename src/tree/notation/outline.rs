//! The indented outline: a node on each line, with its children indented under it.

use super::found::{Found, Notation};
use crate::input::{self, InputError, quote, refuse};
use crate::tree::chances::is_part_of_one;
use crate::tree::draft::{Draft, Tally};
use crate::tree::number::{Number, UNKNOWN};
use crate::tree::player::Kind;
use crate::tree::spot::Spot;

const TAB_WIDTH: usize = 4;

/// Each line that says something: its number, its indentation and its text.
fn lines(text: &str) -> impl Iterator<Item = (u32, &str, &str)> {
    let said = (1..).zip(text.lines()).map(|(number, line)| {
        let line = uncommented(line).trim_start_matches('\u{feff}');
        let content = line.trim_start();
        (number, &line[..line.len() - content.len()], content.trim_end())
    });
    said.filter(|(.., content)| !content.is_empty() && !content.starts_with("```"))
}

fn uncommented(line: &str) -> &str {
    match line.find('#') {
        Some(start) if !input::starts_with_cell_error(&line[start..]) => &line[..start],
        _ => line,
    }
}

fn indentation(blanks: &str) -> usize {
    blanks.chars().map(|c| if c == '\t' { TAB_WIDTH } else { 1 }).sum()
}

fn unbulleted(content: &str) -> &str {
    ["- ", "* ", "• "]
        .iter()
        .find_map(|bullet| content.strip_prefix(bullet))
        .unwrap_or(content)
        .trim_start()
}

/// A line with no brackets, except around a label at its end, as in `A (MAX)`.
fn is_bare(line: &str) -> bool {
    let unlabelled = match line
        .trim_end_matches(':')
        .strip_suffix([')', ']'])
        .and_then(|line| line.rsplit_once(['(', '[']))
    {
        Some((name, label)) if Kind::of_word(label).is_some() && !name.is_empty() => name,
        _ => line,
    };
    !unlabelled.starts_with(['\'', '"', '/', ';']) && !unlabelled.contains(['(', '[', '{'])
}

/// An outline starts with a bare name, and its second line is indented under that.
pub(super) fn recognises(text: &str) -> bool {
    let mut lines =
        lines(text).map(|(_, blanks, content)| (indentation(blanks), unbulleted(content)));
    let (Some((root_indent, root)), Some((child_indent, child))) = (lines.next(), lines.next())
    else {
        return false;
    };
    let first_word = root.split([' ', '\t', ',']).next().unwrap_or_default();
    let is_name = is_bare(root) && !root.contains('=') && !Number::is_meant(first_word);
    is_name && is_bare(child) && child_indent > root_indent
}

struct Open {
    indent: usize,
    node: Draft,
}

/// Finishes the innermost open node.
fn close(open: &mut Vec<Open>) -> Result<Option<Draft>, InputError> {
    let Some(Open { mut node, .. }) = open.pop() else {
        refuse!("the tree is empty; write one such as [[3,5],[2,9]]")
    };
    if node.name == UNKNOWN && node.leaf.is_none() && node.children.is_empty() {
        (node.name, node.leaf) = (String::new(), Some(Number::unknown()));
    }
    if node.leaf.is_none() && node.children.is_empty() {
        refuse!(
            "{}: the node {} has no children and no value; give it one or the other",
            node.spot,
            quote(&node.name)
        );
    }
    let Some(parent) = open.last_mut() else { return Ok(Some(node)) };
    parent.node.children.push(node);
    Ok(None)
}

pub(super) fn read(text: &str, found: &mut Found) -> Result<Draft, InputError> {
    found.notation = Notation::Outline;
    let mut open: Vec<Open> = Vec::new();
    let mut tally = Tally::default();
    for (line, blanks, content) in lines(text) {
        let spot = Spot { line, column: blanks.chars().count() as u32 + 1 };
        let indent = indentation(blanks);
        let mut sibling = None;
        while let Some(last) = open.last().filter(|last| last.indent >= indent) {
            sibling = Some(last.indent);
            if close(&mut open)?.is_some() {
                refuse!("{spot}: a second root starts here; indent it under the first");
            }
        }
        if sibling.is_some_and(|sibling| sibling != indent) {
            refuse!(
                "{spot}: this indentation matches no line above it; line it up with its siblings"
            );
        }
        if open.last().is_some_and(|parent| parent.node.leaf.is_some()) {
            refuse!(
                "{spot}: the line above has a value, so it cannot have children; a static value is written as in `B@5`"
            );
        }
        tally.add_node(spot, open.len())?;
        open.push(Open { indent, node: node(unbulleted(content), spot)? });
    }
    loop {
        if let Some(root) = close(&mut open)? {
            return Ok(root);
        }
    }
}

/// `Name`, `Name:`, `Name: MIN`, `Name: 3` or `3`, with perhaps a probability and a colon before it.
fn node(content: &str, spot: Spot) -> Result<Draft, InputError> {
    if let Some((label, rest)) = content.split_once(':')
        && is_part_of_one(label)
        && (rest.contains([':', '='])
            || rest.contains(char::is_alphabetic) && !Number::is_meant(rest.trim()))
    {
        return Ok(Draft { edge_label: Some(label.into()), ..plain_node(rest.trim(), spot)? });
    }
    plain_node(content, spot)
}

fn plain_node(content: &str, spot: Spot) -> Result<Draft, InputError> {
    let unnamed = if Number::is_meant(content) { ("", content) } else { (content, "") };
    let (name, value) = content.rsplit_once([':', '=']).unwrap_or(unnamed);
    let kind = Kind::of_word(value);
    if kind.is_some() || value.trim().is_empty() {
        Draft { kind, spot, ..Draft::default() }.named(name.trim())
    } else {
        Draft::parse_leaf(value, spot)?.named(name.trim())
    }
}
