//! What a student says of inner nodes: what each returns, or its alpha and beta.

use super::numbers;
use super::words::{self, Word, node_called};
use crate::input::{InputError, quote, refuse};
use crate::lesson::check::nodes::{Returned, Window};
use crate::lesson::{Bound, Trace};

const ALPHA: [&str; 4] = ["α", "alpha", "\\alpha", "a"];
const BETA: [&str; 5] = ["β", "beta", "\\beta", "b", "ß"];

/// Without the marks that stand between an answer and the names of nodes.
fn bare(text: &str) -> &str {
    text.trim_matches([' ', ',', ';', ':', '=', '(', ')', '[', ']', '{', '}'])
}

fn says_pruned(text: &str) -> bool {
    ["pruned", "not visited", "skipped", "-", "x"].contains(&bare(text).to_lowercase().as_str())
}

pub(super) fn returned(text: &str) -> Result<Returned, InputError> {
    if says_pruned(text) {
        return Ok(None);
    }
    let signed = bare(bare(text).trim_start_matches('v'));
    let (bound, number) = match (signed.strip_prefix("<="), signed.strip_prefix(">=")) {
        (Some(number), _) => (Bound::AtMost, number),
        (_, Some(number)) => (Bound::AtLeast, number),
        _ => (Bound::Exact, signed),
    };
    Ok(Some((bound, numbers::bare(number)?)))
}

pub(super) fn window(text: &str) -> Result<Window, InputError> {
    if says_pruned(text) {
        return Ok(None);
    }
    let words = words::split(bare(text), ",;:=()[]{}", &[]);
    let label_of = |word: &Word| [&ALPHA[..], &BETA].iter().position(|own| word.is_one_of(own));
    // Where anything else parts the two ends, a space may stand within one, as in `69 1/3`.
    let has_a_divider =
        words.iter().any(|word| word.gap.contains([',', ';']) || label_of(word).is_some());
    let mut ends: Vec<(Option<usize>, String)> = Vec::new();
    for word in &words {
        match (label_of(word), ends.last_mut()) {
            (None, Some((_, end))) if end.is_empty() || has_a_divider && word.gap == " " => {
                *end += &format!(" {}", word.text);
            }
            (None, _) => ends.push((None, word.text.into())),
            (label, _) => ends.push((label, String::new())),
        }
    }
    match &ends[..] {
        [(None, alpha), (None, beta)]
        | [(Some(0), alpha), (Some(1), beta)]
        | [(Some(1), beta), (Some(0), alpha)] => {
            Ok(Some([numbers::bare(alpha)?, numbers::bare(beta)?]))
        }
        _ => refuse!("give alpha and beta, as `3,inf` does"),
    }
}

/// Reads a list in which each node's name is followed by what `read` reads.
pub(super) fn each<T>(
    trace: &Trace,
    text: &str,
    read: fn(&str) -> Result<T, InputError>,
) -> Result<Vec<(usize, T)>, InputError> {
    let words = words::split(text, ",;:=<>()[]{}", &trace.names);
    let names = names(trace, &words)?;
    let mut entries: Vec<(usize, T)> = Vec::new();
    for (place, &(node, name)) in names.iter().enumerate() {
        let title = trace.title(node);
        if trace.tree.nodes[node].leaf.is_some() {
            refuse!("{title} is a leaf; only inner nodes have answers");
        } else if entries.iter().any(|(earlier, _)| *earlier == node) {
            refuse!("it gives {title} twice");
        }
        let end = names.get(place + 1).map_or(text.len(), |(_, next)| next.start);
        entries.push((node, read(&text[name.end()..end]).map_err(|why| why.at(title))?));
    }
    Ok(entries)
}

/// The words that start an entry, each with its node.
fn names<'a>(
    trace: &Trace,
    words: &'a [Word<'a>],
) -> Result<Vec<(usize, &'a Word<'a>)>, InputError> {
    let Some(first) = words.first() else { refuse!("it names no node") };
    let Some(node) = node_called(trace, first.text)? else {
        refuse!(
            "no node is called {}; start with a node's name, as `B=3` does. `plylab trace --blank` shows the names",
            quote(first.text)
        )
    };
    let mut names = vec![(node, first)];
    let mut awaits_beta = false;
    for pair in words.windows(2) {
        let (before, word) = (&pair[0], &pair[1]);
        // In `C: a=3, b=5` the small letters are alpha and beta, and not the nodes A and B.
        let follows_a_name = names.last().is_some_and(|(_, name)| name.start == before.start);
        if follows_a_name && word.is_one_of(&ALPHA) {
            awaits_beta = true;
        } else if awaits_beta && word.is_one_of(&BETA) {
            awaits_beta = false;
        } else if numbers::bare(word.text).is_err()
            && let Some(node) = node_called(trace, word.text)?
        {
            names.push((node, word));
        } else if word.gap.contains([',', ';']) && matches!(word.text.as_bytes(), [b'A'..=b'Z']) {
            refuse!("no node of this tree is called {}", quote(word.text));
        }
    }
    Ok(names)
}
