//! Decides which number is swept, and what each cell and search is called.

use std::collections::{HashMap, HashSet};

use crate::experiment::keys::KEYS;
use crate::experiment::methods::ALGORITHM;
use crate::experiment::setting::{DEPTH, Key, ORDER, TRIALS};
use crate::experiment::{Cell, Entry, Subsets, Sweep, swept_settings};
use crate::order::Term;

/// A cell, and where it came from.
pub(super) struct Draft {
    pub cell: Cell,
    pub label: String,
    pub variant: usize,
    /// The settings that its variant gave as lists.
    pub listed: Vec<&'static Key>,
}

pub(super) struct Layout {
    pub entries: Vec<Entry>,
    pub sweep: Option<Sweep>,
    pub subsets: Vec<Subsets>,
}

pub(super) fn arrange(drafts: &[Draft], subsets: Vec<Subsets>) -> Layout {
    let sweep = swept_setting(drafts).or_else(|| swept_term(drafts));
    let unlabelled: Vec<&Draft> = drafts.iter().filter(|draft| draft.label.is_empty()).collect();
    let mixes_variants = unlabelled.iter().any(|draft| draft.variant != unlabelled[0].variant);
    let varied: Vec<&Key> = KEYS.iter().copied().filter(|key| varies(&unlabelled, key)).collect();
    let mut entries = Vec::new();
    for draft in drafts {
        let tells_it_apart = |key: &'static Key| {
            let is_listed = key.is_among(&draft.listed);
            if sweep == Some(Sweep::Setting(key)) {
                false
            } else if draft.label.is_empty() {
                key.is_among(&varied) && (is_listed || mixes_variants && !key.is(&TRIALS))
            } else {
                is_listed
            }
        };
        let told: Vec<&Key> = KEYS.iter().copied().filter(|key| tells_it_apart(key)).collect();
        entries.push(Entry {
            cell: draft.cell.clone(),
            label: draft.label.clone(),
            name: String::new(),
            told,
            search: String::new(),
            x: sweep.as_ref().and_then(|sweep| sweep.number(&draft.cell)),
            baseline: None,
            published: None,
        });
    }
    let mut swept = swept_settings(&entries, sweep.as_ref());
    swept.extend(sweep.clone());
    for entry in &mut entries {
        entry.name = entry.name_without(None, &[]);
        entry.search = entry.name_without(None, &swept);
    }
    Layout { entries, sweep, subsets }
}

fn swept_term(drafts: &[Draft]) -> Option<Sweep> {
    swept_parameter(drafts).or_else(|| swept_weight(drafts))
}

fn swept_weight(drafts: &[Draft]) -> Option<Sweep> {
    let mut first_weights = HashMap::new();
    for ordering in drafts.iter().map(|draft| &draft.cell.setup.ordering) {
        for term in ordering.summed_terms() {
            let weight = ordering.weight(term);
            if *first_weights.entry(term.name()).or_insert(weight) != weight {
                return Some(Sweep::Weight(term.name().into()));
            }
        }
    }
    None
}

/// Minimax is named as such, so it alone makes no difference of algorithm or order.
fn varies(drafts: &[&Draft], key: &Key) -> bool {
    let cells = drafts.iter().map(|draft| &draft.cell);
    distinct(cells.filter(|cell| !(cell.is_minimax() && key.is_among(&[&ALGORITHM, &ORDER]))), key)
        > 1
}

fn distinct<'a>(cells: impl Iterator<Item = &'a Cell>, key: &Key) -> usize {
    cells.filter_map(|cell| cell.settings.value(key)).collect::<HashSet<_>>().len()
}

/// The numeric list with the most values. Depth wins a tie, and after it the earlier setting.
fn swept_setting(drafts: &[Draft]) -> Option<Sweep> {
    let is_listed = |key: &Key| drafts.iter().any(|draft| key.is_among(&draft.listed));
    let size = |key: &Key| distinct(drafts.iter().map(|draft| &draft.cell), key);
    let candidates = KEYS.iter().filter(|key| key.is_numeric() && is_listed(key) && size(key) > 1);
    candidates.rev().max_by_key(|key| (size(key), key.is(&DEPTH))).map(|key| Sweep::Setting(key))
}

fn swept_parameter(drafts: &[Draft]) -> Option<Sweep> {
    let terms: Vec<&Term> =
        drafts.iter().flat_map(|draft| draft.cell.setup.ordering.terms()).collect();
    let varies = |name: &&str| {
        let mut named = terms.iter().filter(|term| term.name() == *name);
        named.next().is_some_and(|first| named.any(|other| other != first))
    };
    ["accuracy", "first-cut", "shallow"]
        .into_iter()
        .find(varies)
        .map(|name| Sweep::Parameter(name.into()))
}
