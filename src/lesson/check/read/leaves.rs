//! The leaves that a student says are pruned.

use std::collections::BTreeSet;
use std::ops::Range;

use super::words::{self, Word, node_called, whole_number};
use crate::input::{InputError, quote, refuse};
use crate::lesson::Trace;

const NOTHING: &str = "|-|none|nothing|no leaves|nothing is pruned|nothing pruned|none pruned|no pruning|no leaves are pruned|[]|{}|∅";
const FILLERS: [&str; 8] = ["leaf", "leaves", "node", "nodes", "pruned", "are", "is", "#"];
const REMARK: &str = "one of its numbers may be a count or a remark, and no leaf";

/// Some leaves, by their numbers or by the name of the node over them.
struct Item {
    leaves: Range<usize>,
    name: Option<String>,
    /// The marks between it and the item before.
    gap: String,
}

impl Item {
    /// Whether a comma or the like parts it from the item before.
    fn stands_apart(&self) -> bool {
        self.gap.contains([',', ';', '&', '+', '/'])
    }

    fn covers(&self, other: &Self) -> bool {
        self.leaves.start <= other.leaves.start && other.leaves.end <= self.leaves.end
    }
}

pub(super) fn read(trace: &Trace, first: usize, text: &str) -> Result<BTreeSet<usize>, InputError> {
    if NOTHING.split('|').any(|nothing| nothing == text.to_lowercase()) {
        return Ok(BTreeSet::new());
    }
    let ranged = text.replace(" to ", "-").replace(" - ", "-").replace(" .. ", "-");
    // A sign starts a new number, unless that ends a range.
    let ranged = ranged.replace("-#", "-").replace("..#", "..").replace('#', " #");
    let items = items(trace, first, &ranged)?;
    let Some(last) = items.last() else { refuse!("it names no leaves") };
    let mut listed: BTreeSet<usize> = last.leaves.clone().collect();
    for pair in items.windows(2) {
        if !is_a_label(&pair[0], &pair[1])? {
            listed.extend(pair[0].leaves.clone());
        }
    }
    Ok(listed)
}

/// Whether an item only says where the `next` is, as `E` does in `E: 6, 7`.
fn is_a_label(item: &Item, next: &Item) -> Result<bool, InputError> {
    let introduces_it = next.gap.contains([':', '=', '>', '(']);
    let Some(name) = &item.name else {
        // As in `3: 6, 7, 11`, `4 (6)`, `1) 6 2) 7` and `6 7 E`.
        let numbers_an_item = next.gap.contains(')') && next.name.is_none();
        let is_under_it = next.name.is_some() && next.covers(item);
        if introduces_it || (numbers_an_item || is_under_it) && !next.stands_apart() {
            refuse!("{REMARK}");
        }
        return Ok(false);
    };
    if next.stands_apart() && !introduces_it {
        Ok(false)
    } else if item.covers(next) {
        Ok(true)
    } else if introduces_it {
        refuse!("what follows {} is not under it", quote(name))
    } else if name == "L" && next.name.is_none() {
        refuse!("its `L` could be that node, or stand for `leaf`")
    } else {
        Ok(false)
    }
}

fn items(trace: &Trace, first: usize, text: &str) -> Result<Vec<Item>, InputError> {
    let words = words::split(text, ",;:&+/()[]{}=>", &trace.names);
    let (mut items, mut gap) = (Vec::new(), String::new());
    for (place, word) in words.iter().enumerate() {
        gap += word.gap;
        let is_a_number = whole_number(word.text).is_some();
        let node = if is_a_number { None } else { node_called(trace, word.text)? };
        let (leaves, name) = match node {
            Some(node) => (trace.tree.nodes[node].leaves.clone(), Some(trace.names[node].clone())),
            None if is_a_unit(&words, place) => refuse!("{REMARK}"),
            None if word.is_one_of(&FILLERS) => continue,
            None if word.is_one_of(&["and"]) => {
                gap += "&";
                continue;
            }
            None => (range(trace, first, word.text)?, None),
        };
        items.push(Item { leaves, name, gap: std::mem::take(&mut gap) });
    }
    Ok(items)
}

/// Whether the word at this place makes a count of the number before it, as in `2 leaves`.
fn is_a_unit(words: &[Word], place: usize) -> bool {
    let word = &words[place];
    let follows_a_number =
        place > 0 && word.gap == " " && whole_number(words[place - 1].text).is_some();
    let is_last = place + 1 == words.len();
    follows_a_number
        && (word.is_one_of(&["leaves", "nodes"]) || is_last && word.is_one_of(&["leaf", "node"]))
}

/// One leaf, or a range such as `4-5` or `4..5`.
fn range(trace: &Trace, first: usize, word: &str) -> Result<Range<usize>, InputError> {
    let count = trace.tree.leaf_count();
    let leaf = |typed: &str| {
        let lower = typed.to_lowercase();
        let digits = lower.strip_prefix("leaf").or(lower.strip_prefix('l')).unwrap_or(&lower);
        let number = whole_number(digits.trim_start_matches('#'));
        match number.and_then(|number| number.checked_sub(first)) {
            Some(leaf) if leaf < count => Ok::<_, InputError>(leaf),
            _ => refuse!(
                "{} is not a leaf; they are numbered from 0 to {}, left to right",
                quote(if typed.is_empty() || typed.contains('-') { word } else { typed }),
                count - 1
            ),
        }
    };
    let (low, high) = word.split_once("..").or(word.split_once('-')).unwrap_or((word, word));
    let (low, high) = (leaf(low)?, leaf(high)?);
    if low > high {
        refuse!("the range {} runs backwards; put the smaller end first", quote(word));
    }
    Ok(low..high + 1)
}
