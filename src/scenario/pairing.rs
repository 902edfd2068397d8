//! Decides which cell each is compared with, trial by trial.

use std::collections::HashMap;

use super::layout::Layout;
use super::settings::Settings;
use crate::experiment::setting::{BASELINE, Key, ORDER, Value, WITHIN};
use crate::experiment::{Entry, Extensions, Sweep, keys, swept_settings};
use crate::input::{self, InputError, quote, refuse};
use crate::order::Ordering;

/// Gives each entry a baseline that searched the same trees, as `baseline` and `within` ask.
/// Returns the settings that `within` names. After an error, no entry has changed.
pub(super) fn pair(
    layout: &mut Layout,
    settings: &Settings,
    extensions: &Extensions,
) -> Result<Vec<&'static Key>, InputError> {
    let at_within = |error| settings.blame(&WITHIN, error);
    let within = settings_named(settings.text(&WITHIN), &layout.entries).map_err(at_within)?;
    let asked = settings.text(&BASELINE);
    let ordering =
        asked.and_then(|text| Ordering::parse(text, &extensions.heuristics.names()).ok());
    let eligible = match asked {
        None => layout.entries.iter().map(|entry| !entry.cell.is_minimax()).collect(),
        Some(asked) => answering_to(asked, ordering.as_ref(), layout, &within)
            .map_err(|error| settings.blame(&BASELINE, error))?,
    };
    let baselines = baselines(layout, &eligible, &within, ordering.is_some()).map_err(at_within)?;
    for (entry, baseline) in layout.entries.iter_mut().zip(baselines) {
        entry.baseline = baseline;
    }
    Ok(within)
}

fn settings_named(text: Option<&str>, entries: &[Entry]) -> Result<Vec<&'static Key>, InputError> {
    let mut named = Vec::new();
    for name in text.into_iter().flat_map(|text| text.split(',')) {
        let key = keys::find(name)?;
        if entries.iter().all(|entry| entry.cell.settings.value(key).is_none()) {
            refuse!("no cell of this run has `{}`; name a setting that it varies", key.name);
        }
        named.push(key);
    }
    Ok(named)
}

/// For each entry, whether `asked`, which may also read as an `ordering`, names it.
fn answering_to(
    asked: &str,
    ordering: Option<&Ordering>,
    layout: &Layout,
    within: &[&'static Key],
) -> Result<Vec<bool>, InputError> {
    let (entries, sweep) = (&layout.entries, layout.sweep.as_ref());
    let mut shared = swept_settings(entries, sweep);
    shared.extend(within.iter().map(|key| Sweep::Setting(key)));
    let answers = |entry: &Entry| {
        let setup = &entry.cell.setup;
        let names = [&entry.label, &entry.name, &entry.search, setup.algorithm()];
        names.iter().any(|name| input::keyword(name) == input::keyword(asked))
            || ordering == Some(&setup.ordering) && !setup.is_minimax()
            || entry.full_name(sweep) == asked
            || entry.name_without(sweep, &shared) == asked
    };
    let answering: Vec<bool> = entries.iter().map(answers).collect();
    if !answering.contains(&true) {
        refuse!(
            "{} is not among this run's orderings or labels; the nearest is {}",
            quote(asked),
            quote(&nearest(asked, entries))
        );
    }
    Ok(answering)
}

/// For each entry, the first `eligible` one with its trees and its values of `within`.
fn baselines(
    layout: &Layout,
    eligible: &[bool],
    within: &[&Key],
    is_an_ordering: bool,
) -> Result<Vec<Option<usize>>, InputError> {
    let entries = &layout.entries;
    let pairs_within_rows =
        matches!(layout.sweep, Some(Sweep::Setting(key)) if !key.tunes_one_feature());
    let trees = |entry: &Entry| {
        let x = entry.x.filter(|_| pairs_within_rows);
        (entry.cell.searched_trees(), x.map(f64::to_bits))
    };
    let mut candidates: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, entry) in entries.iter().enumerate() {
        if eligible[index] && entry.cell.mcts().is_none() {
            candidates.entry(trees(entry)).or_default().push(index);
        }
    }
    let names = within.iter().map(|key| key.name).collect::<Vec<_>>().join(" and ");
    let mut baselines = vec![None; entries.len()];
    for (index, entry) in entries.iter().enumerate() {
        let Some(group) = candidates.get(&trees(entry)).filter(|_| !entry.cell.is_minimax()) else {
            continue;
        };
        let mut fitting =
            group.iter().copied().filter(|&other| serves(&entries[other], entry, within));
        // An ordering is compared under each algorithm apart.
        let is_alike = |other: &usize| {
            !is_an_ordering
                || entries[*other].cell.setup.algorithm() == entry.cell.setup.algorithm()
        };
        let Some(baseline) = fitting.clone().find(is_alike).or(fitting.next()) else {
            refuse!(
                "{} has no baseline with the same {names}; name another baseline or setting",
                quote(&entry.name)
            );
        };
        baselines[index] = Some(baseline).filter(|&baseline| baseline != index);
    }
    if !within.is_empty() && baselines.iter().all(Option::is_none) {
        refuse!(
            "no two searches of the same trees have the same {names}, so none can be paired; name another setting"
        );
    }
    Ok(baselines)
}

/// A baseline that has no use for a setting serves every value of it.
fn serves(baseline: &Entry, entry: &Entry, within: &[&Key]) -> bool {
    within.iter().all(|key| value(baseline, key).is_none_or(|own| Some(own) == value(entry, key)))
}

fn value<'a>(entry: &'a Entry, key: &Key) -> Option<&'a Value> {
    let has_no_order = key.is(&ORDER) && entry.cell.setup.fixes_its_order;
    entry.cell.settings.value(key).filter(|_| !has_no_order)
}

fn nearest(asked: &str, entries: &[Entry]) -> String {
    let name = |entry: &Entry| {
        if entry.label.is_empty() {
            entry.cell.setup.ordering.to_string()
        } else {
            entry.label.clone()
        }
    };
    let names: Vec<String> = entries.iter().map(name).collect();
    input::nearest(asked, names.iter().map(String::as_str)).unwrap_or_default().into()
}
