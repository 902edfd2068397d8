//! Decides which number is swept, and what each cell and series is called.

use std::collections::{HashMap, HashSet};

use crate::experiment::keys::KEYS;
use crate::experiment::methods::ALGORITHM;
use crate::experiment::setting::{DEPTH, Key, ORDER, TRIALS};
use crate::experiment::{Cell, Entry, Subsets, Sweep};
use crate::input::capitalised;
use crate::order::{Ordering, Term};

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
    pub series: Vec<String>,
    pub sweep: Option<Sweep>,
    pub subsets: Vec<Subsets>,
}

pub(super) fn arrange(drafts: &[Draft], subsets: Vec<Subsets>) -> Layout {
    let sweep = swept_setting(drafts).or_else(|| swept_term(drafts));
    let unlabelled: Vec<&Draft> = drafts.iter().filter(|draft| draft.label.is_empty()).collect();
    let mixes_variants = unlabelled.iter().any(|draft| draft.variant != unlabelled[0].variant);
    let varied: Vec<&Key> = KEYS.iter().copied().filter(|key| varies(&unlabelled, key)).collect();
    let mut entries = Vec::new();
    let mut series = Vec::new();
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
        let name = describe(draft, &told);
        let (x, line) = place(&draft.cell, &name, sweep.as_ref());
        let known = series.iter().position(|known| *known == line);
        entries.push(Entry {
            cell: draft.cell.clone(),
            label: draft.label.clone(),
            name,
            told,
            series: known.unwrap_or(series.len()),
            x,
            baseline: None,
            published: None,
        });
        if known.is_none() {
            series.push(line);
        }
    }
    Layout { entries, series, sweep, subsets }
}

/// A cell's value of the swept number, and the name of its series.
fn place(cell: &Cell, name: &str, sweep: Option<&Sweep>) -> (Option<f64>, String) {
    match sweep {
        Some(Sweep::Setting(key)) => (cell.setting(key).number(), name.into()),
        Some(Sweep::Parameter(swept)) => {
            match cell.setup.ordering.terms().find(|term| term.name() == swept) {
                Some(term) => (term.parameter(), name.replace(&term.to_string(), swept)),
                None => (None, name.into()),
            }
        }
        Some(Sweep::Weight(swept)) => {
            let ordering = &cell.setup.ordering;
            let Some(term) = summed(ordering).find(|term| term.name() == swept) else {
                return (None, name.into());
            };
            let weight = ordering.weight(term);
            let bare = name.replace(&format!(":{weight}*{swept}"), &format!(":{swept}"));
            (Some(weight), bare.replace(&format!(":{swept}"), &format!(":W*{swept}")))
        }
        None => (None, name.into()),
    }
}

fn summed(ordering: &Ordering) -> impl Iterator<Item = &Term> {
    ordering.stages.iter().filter(|stage| stage.len() > 1).flatten()
}

fn swept_term(drafts: &[Draft]) -> Option<Sweep> {
    swept_parameter(drafts).or_else(|| swept_weight(drafts))
}

fn swept_weight(drafts: &[Draft]) -> Option<Sweep> {
    let mut first_weights = HashMap::new();
    for ordering in drafts.iter().map(|draft| &draft.cell.setup.ordering) {
        for term in summed(ordering) {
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

/// A cell's name, from its label and the `telling` settings.
fn describe(draft: &Draft, telling: &[&Key]) -> String {
    let Cell { setup, settings, .. } = &draft.cell;
    let is_named_by_algorithm = setup.is_minimax() || setup.is_solver();
    let mut parts = Vec::new();
    if !draft.label.is_empty() {
        parts.push(draft.label.clone());
    } else if is_named_by_algorithm {
        parts.push(capitalised(setup.algorithm()));
    }
    for key in telling {
        let Some(value) = settings.value(key) else { continue };
        if !key.names_itself {
            parts.push(format!("{} {value}", key.name));
        } else if !(is_named_by_algorithm && key.is_among(&[&ALGORITHM, &ORDER])) {
            parts.push(value.to_string());
        }
    }
    if parts.is_empty() {
        parts.push(setup.ordering.to_string());
    }
    match &parts[..] {
        [order] if ["natural", "random", "perfect", "worst"].contains(&order.as_str()) => {
            format!("{} order", capitalised(order))
        }
        _ => parts.join(", "),
    }
}
