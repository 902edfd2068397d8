//! An answer as words, and the nodes that they name.

use unicode_normalization::UnicodeNormalization;

use crate::input::{self, InputError, quote, refuse};
use crate::lesson::Trace;

/// With plain signs and single spaces, and without quotation marks, a closing full stop or the apostrophe that
/// keeps a spreadsheet's cell as text.
pub(super) fn tidy(typed: &str) -> String {
    // East Asian keyboards type wide digits, letters and commas.
    let narrow = |c: char| {
        if ('！'..='～').contains(&c) { [c].into_iter().nfkc().collect() } else { c.to_string() }
    };
    let typed: String = typed.chars().map(narrow).collect();
    // Canvas puts a backslash before each comma of an answer.
    let mut plain = input::plain_signs(&typed).replace("\\,", ",");
    for (sign, spelt) in [("→", ">"), ("->", ">"), ("≤", "<="), ("≥", ">="), ("、", ",")] {
        plain = plain.replace(sign, spelt);
    }
    let bare = plain.trim().trim_start_matches('\'').trim_end_matches(['.', ';', '…']);
    let bare = bare.trim_matches(['"', '“', '”']);
    bare.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) struct Word<'a> {
    /// The spaces and marks between it and the word before.
    pub gap: &'a str,
    pub text: &'a str,
    /// Where it starts in the whole text.
    pub start: usize,
}

impl Word<'_> {
    pub(super) fn is_one_of(&self, spellings: &[&str]) -> bool {
        spellings.contains(&self.text.to_lowercase().as_str())
    }

    pub(super) fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Splits at spaces and `marks`. Each of the `names` stays whole, whatever it holds.
pub(super) fn split<'a>(text: &'a str, marks: &str, names: &[String]) -> Vec<Word<'a>> {
    let is_mark = |c: char| c == ' ' || marks.contains(c);
    let odd_names: Vec<&String> = names.iter().filter(|name| name.contains(is_mark)).collect();
    let mut words = Vec::new();
    let mut done = 0;
    while let Some(gap) = text[done..].find(|c| !is_mark(c)) {
        let (start, rest) = (done + gap, &text[done + gap..]);
        let name = odd_names.iter().filter(|name| rest.starts_with(name.as_str()));
        let length = name.map(|name| name.len()).max().or(rest.find(is_mark)).unwrap_or(rest.len());
        words.push(Word { gap: &text[done..start], text: &rest[..length], start });
        done = start + length;
    }
    words
}

/// The node with this name, if any. Letter case counts only where it tells two nodes apart.
pub(super) fn node_called(trace: &Trace, name: &str) -> Result<Option<usize>, InputError> {
    let named = |fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..trace.names.len())
            .filter(|&node| !name.is_empty() && fits(&trace.names[node]))
            .collect()
    };
    let mut nodes = named(&|own| own == name);
    if nodes.is_empty() {
        nodes = named(&|own| own.eq_ignore_ascii_case(name));
    }
    if nodes.len() > 1 {
        refuse!("several nodes are called {}; give them different names", quote(name));
    }
    Ok(nodes.pop())
}

/// A number such as `4`, or `4.0` as a spreadsheet may save it. `4.` starts an item of a list.
pub(super) fn whole_number(word: &str) -> Option<usize> {
    let number = input::whole(word, 0..=u32::MAX.into()).ok()?;
    (!word.ends_with('.')).then_some(number as usize)
}
