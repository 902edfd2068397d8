//! `subsets:a+b+c` in a list of orderings: a cell for every subset of the terms.

use std::collections::HashMap;

use crate::experiment::Subsets;
use crate::experiment::setting::{Choice, InForce, ORDER};
use crate::input::{self, InputError, refuse};
use crate::order::Ordering;

const MOST_TERMS: usize = 10;

/// The ordering whose subsets `item` asks for, if it asks for any.
pub(super) fn parse(item: &str, custom: &[&str]) -> Result<Option<Ordering>, InputError> {
    let is_the_word = |word: &str| {
        ["subsets", "subset"].contains(&input::keyword(word).as_str()) && !custom.contains(&word)
    };
    if !item.split([':', '+']).any(is_the_word) {
        return Ok(None);
    }
    let Some((_, terms)) = item.split_once(':').filter(|(first, _)| is_the_word(first)) else {
        refuse!("`subsets` comes first and names its terms, as in `subsets:hash+killer+history`")
    };
    let whole = Ordering::parse(terms, custom)?;
    let count = whole.stages.len();
    if count > MOST_TERMS {
        refuse!("{count} terms have {} subsets; the limit is {MOST_TERMS} terms", 1u64 << count);
    }
    Ok(Some(whole))
}

/// Bit `i` of a subset says whether it has stage `i`.
fn ordering_of(whole: &Ordering, subset: usize) -> Ordering {
    whole.with_stages((0..whole.stages.len()).filter(|stage| subset & (1 << stage) != 0))
}

/// The smaller subsets come first, so the empty one is the baseline.
pub(super) fn orderings(whole: &Ordering) -> Vec<Ordering> {
    let mut subsets: Vec<usize> = (0..1 << whole.stages.len()).collect();
    subsets.sort_by_key(|subset| subset.count_ones());
    subsets.into_iter().map(|subset| ordering_of(whole, subset)).collect()
}

/// Gathers the subsets of `whole` that agree in every other setting. Each choice comes with the
/// entry that it made.
pub(super) fn groups(whole: &Ordering, made: &[(Choice, usize)]) -> Vec<Subsets> {
    let ordering = |choice: &Choice| choice.peek(&ORDER).map(|ordering| ordering.to_string());
    let mut entries: HashMap<(InForce, Option<String>), usize> = HashMap::new();
    for (choice, entry) in made {
        entries.insert((choice.given_apart_from(&ORDER), ordering(choice)), *entry);
    }
    let mut terms = whole.stage_names();
    terms.truncate(whole.stages.len());
    let mut groups: Vec<Subsets> = Vec::new();
    for (choice, entry) in made {
        let is_new = groups.iter().all(|group| group.whole() != *entry);
        if choice.peek(&ORDER).as_ref() == Some(whole) && is_new {
            let entry_of = |subset| {
                let name = ordering_of(whole, subset).to_string();
                entries[&(choice.given_apart_from(&ORDER), Some(name))]
            };
            let entries = (0..1 << terms.len()).map(entry_of).collect();
            groups.push(Subsets { terms: terms.clone(), entries });
        }
    }
    groups
}
