//! Numbers as students write them.

use unicode_normalization::UnicodeNormalization;

use super::words::{self, Word};
use crate::input::{InputError, refuse};
use crate::lesson::Trace;
use crate::lesson::check::tolerance::are_near;
use crate::tree::{Exact, Number, whole};

/// Words that may stand around a value.
const LABELS: [&str; 13] = [
    "v", "value", "the", "root", "of", "is", "minimax", "node", "at", "for", "max", "about",
    "approx",
];

/// `69⅓` as `69 1/3`.
fn with_plain_fractions(text: &str) -> String {
    let plain = |c: char| match c {
        '¼'..='¾' | '⅐'..='⅞' => format!(" {}", [c].into_iter().nfkd().collect::<String>()),
        _ => c.into(),
    };
    text.chars().map(plain).collect::<String>().replace('⁄', "/").replace(" / ", "/")
}

/// `69 1/3`. Its second part must be less than 1.
fn mixed(units: &str, part: &str) -> Option<Number> {
    let is_spelt_so = units.bytes().all(|byte| byte.is_ascii_digit())
        && part.contains('/')
        && part.starts_with(|c: char| c.is_ascii_digit());
    let (units, part) = (Number::parse(units).ok()?, Number::parse(part).ok()?);
    let (units, part) = (units.value.finite()?, part.value.finite()?);
    (is_spelt_so && *part < whole(1)).then(|| Number::computed(Exact::Finite(units + part), false))
}

/// One number and nothing else: `3`, `- 3`, `3,5`, `7/2`, `69 1/3` or `∞`.
pub(super) fn bare(text: &str) -> Result<Number, InputError> {
    let plain = with_plain_fractions(text);
    let signed = plain.trim_start_matches([' ', '≈', '~']).trim_end();
    let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let parts: Vec<&str> = unsigned.split_whitespace().collect();
    let could_be_thousands = |number: &str| {
        number.split_once(',').is_some_and(|(before, after)| before != "0" && after.len() == 3)
    };
    let size = match parts[..] {
        ["oo"] => Some(Number::infinity(true)),
        [number] if could_be_thousands(number) => {
            refuse!("its comma could mark thousands or decimals")
        }
        [number] if number.starts_with(['+', '-', ',']) => None,
        [number] => Number::parse(&number.replacen(',', ".", 1)).ok(),
        [units, part] => mixed(units, part),
        _ => None,
    };
    let Some(size) = size else { refuse!("it is not a number such as 3, 0.5 or 7/2") };
    Ok(if signed.starts_with('-') { size.negated() } else { size })
}

/// A number among labels. It may be given twice, as in `175/3 = 58.33`.
pub(super) fn labelled(trace: &Trace, text: &str) -> Result<Number, InputError> {
    let mut numbers = Vec::new();
    for piece in text.split(['=', ':', '≈', '(', ')']) {
        let unlabelled = without_labels(trace, piece)?;
        if !unlabelled.is_empty() {
            numbers.push(bare(&unlabelled)?);
        }
    }
    // Of two spellings, a fraction is the exact one.
    numbers.sort_by_key(|number| !number.text.contains('/'));
    match numbers.split_first() {
        Some((first, others)) if others.iter().all(|other| are_near(first, other)) => {
            Ok(first.clone())
        }
        Some(_) => refuse!("it is not one number"),
        None => refuse!("it is not a number such as 3, 0.5 or 7/2"),
    }
}

fn without_labels(trace: &Trace, piece: &str) -> Result<String, InputError> {
    // The value is also that of the best move, whose letter may stand beside it.
    let top = || trace.tree.nodes[0].children.iter().chain(&[0]).map(|&node| &trace.names[node]);
    let is_label = |word: &Word| {
        let is_a_name = top().any(|name| name.eq_ignore_ascii_case(word.text));
        word.is_one_of(&LABELS) || is_a_name && bare(word.text).is_err()
    };
    let has_negative_values = trace.truth.iter().any(|&value| trace.exact(value).is_negative());
    let words = words::split(piece, "", &trace.names);
    for pair in words.windows(2) {
        let follows_a_label = is_label(&pair[0]) && !pair[0].is_one_of(&["is"]);
        let is_doubtful = pair[1].text == "-" || !has_negative_values;
        if follows_a_label && pair[1].text.starts_with('-') && is_doubtful {
            refuse!("its dash may or may not be a minus sign");
        }
    }
    let rest: Vec<&str> =
        words.iter().filter(|word| !is_label(word)).map(|word| word.text).collect();
    Ok(rest.join(" ").trim_end_matches(',').into())
}
