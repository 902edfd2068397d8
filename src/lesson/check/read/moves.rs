//! The move that a student chose at the root.

use std::collections::BTreeSet;

use super::numbers;
use super::words::{self, Word, node_called, whole_number};
use crate::input::{InputError, quote, refuse};
use crate::lesson::Trace;

const FILLERS: [&str; 16] = [
    "move", "node", "child", "branch", "action", "the", "to", "go", "best", "is", "with", "value",
    "or", "and", "-", "#",
];

/// What one word of the answer is.
enum Meaning {
    Node(usize),
    /// A move, by its side or by its label in Russell and Norvig's figure.
    Side(usize),
    /// A move, by its number.
    Place(usize),
    /// What a move is worth, or a number that no move has.
    Number,
    /// A letter that no node has.
    Stranger,
}

struct Moves<'a> {
    trace: &'a Trace,
    children: &'a [usize],
    first: usize,
}

pub(super) fn read(trace: &Trace, first: usize, text: &str) -> Result<BTreeSet<usize>, InputError> {
    if trace.best_child.is_none() {
        refuse!("nobody chooses a move at the root of this tree; leave it out");
    }
    let moves = Moves { trace, children: &trace.tree.nodes[0].children, first };
    if let Some(place) = moves.start_of_a_line(text) {
        return Ok([place].into());
    }
    let meanings = moves.meanings(text)?;
    let gives_the_value = |number| trace.accepts(&number, trace.last().value);
    match meanings[..] {
        [] => refuse!("it names no move"),
        [Meaning::Number] if numbers::bare(text).is_ok_and(gives_the_value) => {
            let last = moves.children.len() - 1;
            refuse!("it is the value of the root; a move is a letter, or a number from 0 to {last}")
        }
        [Meaning::Number | Meaning::Stranger] => Ok(BTreeSet::new()),
        [Meaning::Node(node)] => Ok(moves.place_of(node).into_iter().collect()),
        _ => moves.agreed(&meanings, text),
    }
}

impl Moves<'_> {
    fn place_of(&self, node: usize) -> Option<usize> {
        self.children.iter().position(|&child| child == node)
    }

    fn meanings(&self, text: &str) -> Result<Vec<Meaning>, InputError> {
        // Between letters these part two words, and within a number they do not.
        let has_digits = text.contains(|c: char| c.is_ascii_digit());
        let marks = if has_digits { ",;()[]>=:" } else { ",;()[]>=:/-" };
        let mut meanings = Vec::new();
        let mut is_a_leaf = false;
        for word in words::split(text, marks, &self.trace.names) {
            let is_a_name = node_called(self.trace, word.text)?.is_some();
            if !is_a_name && (word.is_one_of(&FILLERS) || word.is_one_of(&["leaf"])) {
                is_a_leaf = word.is_one_of(&["leaf", "#"]);
                continue;
            }
            let follows_a_move =
                matches!(meanings.last(), Some(Meaning::Node(_) | Meaning::Side(_)));
            let is_its_worth = follows_a_move && word.gap.contains(['(', '=', ':']);
            meanings.push(match self.meaning(&word, is_a_leaf)? {
                Meaning::Place(_) if is_its_worth => Meaning::Number,
                meaning => meaning,
            });
            is_a_leaf = false;
        }
        Ok(meanings)
    }

    fn meaning(&self, word: &Word, is_a_leaf: bool) -> Result<Meaning, InputError> {
        let number = whole_number(word.text.trim_start_matches('#'));
        if let Some(place) = number.and_then(|number| number.checked_sub(self.first)) {
            if is_a_leaf || word.text.starts_with('#') {
                return Ok(self.leaf_numbered(place).map_or(Meaning::Number, Meaning::Node));
            } else if place < self.children.len() {
                return Ok(Meaning::Place(place));
            }
        }
        // The default tree has a node L, but that is no move, so as a move `L` is the left one.
        let node = node_called(self.trace, word.text)?.or(self.edge_called(word.text));
        let is_a_letter = word.text.len() == 1 && word.text.chars().all(char::is_alphabetic);
        Ok(match (node, self.side(word.text)) {
            (Some(node), _) if self.place_of(node).is_some() => Meaning::Node(node),
            (_, Some(place)) => Meaning::Side(place),
            (Some(node), None) => Meaning::Node(node),
            _ if numbers::bare(word.text).is_ok() => Meaning::Number,
            _ if is_a_letter => Meaning::Stranger,
            _ => refuse!("{} is none of the root's moves", quote(word.text)),
        })
    }

    /// The first move of a line of play, such as `A > C > F > L`.
    fn start_of_a_line(&self, text: &str) -> Option<usize> {
        let words = words::split(text, ",;>-", &self.trace.names);
        let named = words.iter().map(|word| node_called(self.trace, word.text).ok()?);
        let line: Vec<usize> = named.collect::<Option<_>>()?;
        let descends =
            line.windows(2).all(|pair| self.trace.tree.nodes[pair[1]].parent == Some(pair[0]));
        let start = *line.iter().find(|&&node| node != 0)?;
        self.place_of(start).filter(|_| descends && line.len() > 1)
    }

    /// The child at the end of an edge such as `AB`.
    fn edge_called(&self, word: &str) -> Option<usize> {
        let names = &self.trace.names;
        let child = word.strip_prefix(&names[0]).filter(|child| !child.is_empty())?;
        self.children.iter().copied().find(|&node| names[node] == child)
    }

    fn leaf_numbered(&self, number: usize) -> Option<usize> {
        let nodes = &self.trace.tree.nodes;
        nodes.iter().position(|node| node.leaf.is_some() && node.leaves.start == number)
    }

    fn side(&self, word: &str) -> Option<usize> {
        let count = self.children.len();
        match word.to_lowercase().as_str() {
            "l" | "left" | "leftmost" => Some(0),
            "r" | "right" | "rightmost" => Some(count - 1),
            "m" | "middle" | "centre" | "center" => (count == 3).then_some(1),
            label => {
                let number = whole_number(label.strip_prefix('a')?.trim_start_matches('_'))?;
                (1..=count).contains(&number).then(|| number - 1)
            }
        }
    }

    /// The move that every way of naming it agrees on. Several moves may be named.
    fn agreed(&self, meanings: &[Meaning], text: &str) -> Result<BTreeSet<usize>, InputError> {
        let [mut by_name, mut by_side, mut by_place] = [const { BTreeSet::new() }; 3];
        let mut gives_a_worth = false;
        for meaning in meanings {
            match *meaning {
                Meaning::Node(0) => {}
                Meaning::Node(node) => match self.place_of(node) {
                    Some(place) => _ = by_name.insert(place),
                    None => refuse!("{} is none of the root's moves", self.trace.title(node)),
                },
                Meaning::Side(place) => _ = by_side.insert(place),
                Meaning::Place(place) => _ = by_place.insert(place),
                Meaning::Number => gives_a_worth = true,
                Meaning::Stranger => refuse!("one of its letters is none of the root's moves"),
            }
        }
        let offers_a_choice =
            text.to_lowercase().split(' ').any(|word| ["or", "and"].contains(&word));
        if by_side.len() > 1 && !offers_a_choice {
            refuse!("it could be a line of play, or several moves");
        }
        let mut ways = [by_name, by_side, by_place].into_iter().filter(|places| !places.is_empty());
        let Some(places) = ways.next() else { refuse!("it names no move") };
        if ways.any(|other| other != places) {
            refuse!("its parts name different moves");
        } else if gives_a_worth && places.len() > 1 {
            refuse!("it says what several moves are worth, and not which it chooses");
        }
        Ok(places)
    }
}
