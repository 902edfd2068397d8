//! A course system compares typed text, so every usual spelling of a right answer must be listed.

use num_traits::Signed;

use crate::lesson::Trace;
use crate::score::{Score, Window};
use crate::tree::{Fraction, Number, whole};

fn without_repeats(mut spellings: Vec<String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    spellings.retain(|spelling| seen.insert(spelling.clone()));
    spellings
}

/// `units` hundredths, thousandths or the like, with that many `decimals`.
fn decimal(units: &Fraction, decimals: usize) -> String {
    let mut digits = format!("{:0>1$}", units.abs().to_string(), decimals + 1);
    if decimals > 0 {
        digits.insert(digits.len() - decimals, '.');
    }
    if units.is_negative() { format!("-{digits}") } else { digits }
}

/// The exact spelling first. Then the number rounded down and up to each length, as far as
/// `most_decimals`, wherever `accepts` allows that.
fn rounded(right: &Number, most_decimals: usize, accepts: impl Fn(&Number) -> bool) -> Vec<String> {
    let Some(value) = right.value.finite() else {
        let infinities =
            if right.is_negative() { "-inf -∞ -infinity" } else { "inf +inf ∞ +∞ infinity" };
        return infinities.split(' ').map(String::from).collect();
    };
    let mut spellings = vec![right.text.clone(), value.to_string()];
    for decimals in 0..=most_decimals {
        let units = value * whole(10).pow(decimals as i32);
        spellings.extend([units.floor(), units.ceil()].map(|near| decimal(&near, decimals)));
    }
    spellings.retain(|spelling| Number::parse(spelling).is_ok_and(|said| accepts(&said)));
    without_repeats(spellings)
}

/// A number that stands alone, and so may also be a mixed fraction or have a decimal comma.
pub(super) fn number(right: &Number, accepts: impl Fn(&Number) -> bool) -> Vec<String> {
    let mut spellings = rounded(right, 4, accepts);
    let has_two_decimals =
        |spelling: &&String| spelling.split('.').nth(1).is_some_and(|after| after.len() <= 2);
    let with_commas =
        spellings.iter().filter(has_two_decimals).map(|spelling| spelling.replace('.', ","));
    spellings.extend(with_commas.collect::<Vec<_>>());
    if let Some(value) =
        right.value.finite().filter(|value| !value.is_integer() && value.abs() > whole(1))
    {
        spellings.push(format!("{} {}", value.trunc(), value.fract().abs()));
    }
    spellings
}

/// What a node returns, which is `value` for MAX.
pub(super) fn returned(trace: &Trace, node: usize, value: Score) -> Vec<String> {
    number(&trace.number_at(node, value), |said| trace.accepts_at(node, said, value))
}

/// Each of a node's right `windows`, with or without a space and brackets.
pub(super) fn windows(trace: &Trace, node: usize, windows: &[Window]) -> Vec<String> {
    let end = |value: Score| {
        let right = trace.number_at(node, value);
        let is_whole = right.value.finite().is_some_and(Fraction::is_integer);
        rounded(&right, if is_whole { 0 } else { 2 }, |said| trace.accepts_at(node, said, value))
    };
    let mut spellings = Vec::new();
    for &window in windows {
        let [alphas, betas] = trace.ends_at(node, window).map(end);
        for alpha in &alphas {
            for beta in &betas {
                for bare in [format!("{alpha},{beta}"), format!("{alpha}, {beta}")] {
                    spellings.extend([bare.clone(), format!("[{bare}]")]);
                }
            }
        }
    }
    spellings
}

/// Ascending `leaves`, singly or in ranges.
pub(super) fn list(leaves: &[usize]) -> Vec<String> {
    if leaves.is_empty() {
        return vec!["none".into()];
    }
    let singly: Vec<String> = leaves.iter().map(usize::to_string).collect();
    let with_signs = singly.iter().map(|leaf| format!("#{leaf}")).collect();
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let in_ranges = leaves.chunk_by(|leaf, next| leaf + 1 == *next).map(range).collect();
    let joined = |items: Vec<String>| [",", ", ", " "].map(|between| items.join(between));
    without_repeats([singly, in_ranges, with_signs].into_iter().flat_map(joined).collect())
}
