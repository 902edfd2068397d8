//! Answers as students type them, put in the forms that `check` reads.

use std::collections::BTreeSet;

use num_traits::Signed;

use crate::course::answers::spaced;
use crate::input::{self, InputError, quote, refuse};
use crate::lesson::Trace;
use crate::lesson::check::parse_leaves;
use crate::tree::{Number, whole};

/// In lower case, without a closing full stop or the apostrophe that keeps a cell as text.
fn tidy(typed: &str) -> String {
    let plain = input::plain_signs(typed).to_lowercase();
    let bare = plain.trim().trim_start_matches('\'').trim_end_matches(['.', ';']);
    bare.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn words<'a>(text: &'a str, marks: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(|c| c == ' ' || marks.contains(c)).filter(|word| !word.is_empty())
}

/// Reads `3`, `3.0`, `3,5`, `7/2` or `v = 3`. A fraction may be rounded to two decimals or more.
pub(super) fn value(typed: &str, trace: &Trace) -> Result<String, InputError> {
    let tidied = tidy(typed);
    let labels =
        ["v", "value", "the", "root", "of", "is", "minimax", &trace.names[0].to_lowercase()];
    let unlabelled: Vec<&str> =
        words(&tidied, "=:").filter(|word| !labels.contains(word)).collect();
    let number = match unlabelled[..] {
        [number] => number.to_owned(),
        ["-", number] => format!("-{number}"),
        _ => refuse!("it is not one number"),
    };
    if number.split_once(',').is_some_and(|(_, after)| after.len() == 3) {
        refuse!("its comma could mark thousands or decimals");
    }
    let Ok(said) = Number::parse(&number.replacen(',', ".", 1)) else {
        refuse!("it is not a number")
    };
    let right = trace.exact(trace.last().value);
    Ok(if is_rounding_of(&said, &right) { right.text } else { said.text })
}

fn is_rounding_of(said: &Number, right: &Number) -> bool {
    let decimals = said.text.split_once('.').map_or(0, |(_, after)| after.len());
    let (Some(said), Some(right)) = (said.value.finite(), right.value.finite()) else {
        return false;
    };
    decimals >= 2 && (said - right).abs() * whole(10).pow(decimals as i32) * whole(2) <= whole(1)
}

/// Reads `B`, `A -> B`, `left` or a number from 0, and gives that number. Where several moves are
/// named, a wrong one stands for them all, so that naming every move does not pay.
pub(super) fn best_move(typed: &str, trace: &Trace) -> Result<String, InputError> {
    let (tidied, children) = (tidy(typed), &trace.tree.nodes[0].children);
    let last = children.len().saturating_sub(1);
    let filler = ["move", "node", "child", "leaf", "branch", "the", "to", "go", "or", "and"];
    let [mut by_name, mut by_side, mut by_number] = [const { BTreeSet::new() }; 3];
    for word in words(&tidied, ",;/()[]->→").filter(|word| !filler.contains(word)) {
        let is_called = |node: usize| trace.names[node].eq_ignore_ascii_case(word);
        match (children.iter().position(|&child| is_called(child)), word) {
            (Some(place), _) => by_name.insert(place),
            (_, "left" | "leftmost") => by_side.insert(0),
            (_, "right" | "rightmost") => by_side.insert(last),
            (_, "middle") if last == 2 => by_side.insert(1),
            _ if is_called(0) => continue,
            _ => match input::whole(word, 0..=last as u64) {
                Ok(place) if !tidied.contains('-') => by_number.insert(place as usize),
                _ => refuse!("{} is none of the root's moves", quote(word)),
            },
        };
    }
    let mut ways = [by_name, by_side, by_number].into_iter().filter(|places| !places.is_empty());
    let Some(places) = ways.next() else { refuse!("it names no move") };
    if ways.any(|other| other != places) {
        refuse!("its parts name different moves");
    }
    let best = trace.best_moves();
    let worst_named = places.iter().min_by_key(|place| best.contains(place));
    Ok(worst_named.map(usize::to_string).unwrap_or_default())
}

/// Reads `4, 5`, `4-5`, `4 and 5`, `Leaf 4;Leaf 5;`, the letter of a whole subtree, or `none`.
pub(super) fn pruned(typed: &str, trace: &Trace) -> Result<String, InputError> {
    let tidied = tidy(typed);
    let nothing = ["nothing", "no leaves", "nothing is pruned", "nothing pruned", "[]", "{}", "∅"];
    if nothing.contains(&tidied.as_str()) {
        return Ok("none".into());
    }
    if has_a_remark(&tidied) {
        refuse!("one of its numbers may be a count or a remark, and no leaf");
    }
    let ranged = tidied.replace(" to ", "-").replace(" - ", "-").replace(" .. ", "-");
    let filler = ["leaf", "leaves", "and", "pruned", "are", "is"];
    let items: Vec<&str> =
        words(&ranged, ",;:&#()[]{}").filter(|word| !filler.contains(word)).collect();
    if items.is_empty() {
        refuse!("it names no leaves");
    } else if items.len() > 1 && items.contains(&"-") {
        refuse!("a range needs two ends");
    }
    let leaves = parse_leaves(trace, &items.join(" ").to_uppercase())?;
    Ok(spaced(&Vec::from_iter(leaves)))
}

/// As in `4, 5 (2 leaves)`, `2 leaves: 4, 5` or `4 (6), 5 (4)`.
fn has_a_remark(list: &str) -> bool {
    let has_a_number = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let follows_a_number =
        |mark: &str| list.rsplit_once(mark).is_some_and(|(before, _)| has_a_number(before));
    follows_a_number("(") || follows_a_number("leaves") || list.ends_with("leaf")
}

/// Reads `A=3,inf; B=-inf,3; C=pruned` or `A [3, ∞] B [-∞, 3]`, and gives each window.
/// A node that is called pruned is left out.
pub(super) fn bounds(typed: &str, trace: &Trace) -> Result<Vec<String>, InputError> {
    let (tidied, inner) = (tidy(typed), trace.inner_nodes());
    let mut entries: Vec<(usize, Vec<&str>)> = Vec::new();
    for word in words(&tidied, ",;:=()[]") {
        let node = inner.iter().find(|&&node| trace.names[node].eq_ignore_ascii_case(word));
        match (node, entries.last_mut()) {
            (Some(&node), _) => entries.push((node, Vec::new())),
            (None, Some((_, ends))) => ends.push(word),
            (None, None) => {
                refuse!("it must start with a node's letter, as `A=3,inf; B=-inf,3` does")
            }
        }
    }
    let mut windows = Vec::new();
    for (place, (node, ends)) in entries.iter().enumerate() {
        let name = &trace.names[*node];
        match ends[..] {
            _ if entries[..place].iter().any(|(earlier, _)| earlier == node) => {
                refuse!("it gives {name} twice")
            }
            ["pruned" | "-"] => {}
            [alpha, beta] if ends.iter().all(|end| Number::parse(end).is_ok()) => {
                windows.push(format!("{name}={alpha},{beta}"));
            }
            _ => refuse!("{name} needs its alpha and beta, or the word `pruned`"),
        }
    }
    Ok(windows)
}
