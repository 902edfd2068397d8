//! The settings that a reader could not tell from the names of the cells.

use std::collections::HashMap;

use crate::experiment::keys::KEYS;
use crate::experiment::methods::{ALGORITHM, ASPIRATION_WINDOW, TABLE_MB};
use crate::experiment::setting::{BUDGET, FULL, Key, ORDER, Scope, TRIALS, Value};
use crate::experiment::{Entry, Plan, Results, Source, Sweep};
use crate::input;
use crate::output::number;

/// A longer list of cells is cut short.
const MOST_NAMES: usize = 4;

/// Whether `entry` could have had another value of the setting. Minimax and the solver have no
/// choices, and a count that cannot vary needs only one trial.
fn has_a_choice(entry: &Entry, key: &Key) -> bool {
    let cell = &entry.cell;
    if key.is(&TRIALS) {
        return !cell.forecast.is_constant && !cell.forecast.is_formula;
    }
    let is_fixed = cell.is_minimax() || cell.setup.is_solver();
    if key.is(&ORDER) || key.is(&ALGORITHM) && entry.label.is_empty() {
        return !is_fixed;
    }
    !is_fixed || cell.settings.value(key).is_some()
}

/// A setting that has no effect on a cell is as good as at its default.
fn value(entry: &Entry, key: &Key) -> Option<Value> {
    entry.cell.settings.value(key).cloned().or_else(key.default)
}

/// Each value that the `entries` have, with those that have it.
fn by_value<'a>(entries: &[&'a Entry], key: &Key) -> Vec<(Option<Value>, Vec<&'a Entry>)> {
    let mut groups: Vec<(Option<Value>, Vec<&Entry>)> = Vec::new();
    for entry in entries {
        let own = entry.cell.settings.value(key).cloned();
        match groups.iter_mut().find(|(known, _)| *known == own) {
            Some((_, group)) => group.push(entry),
            None => groups.push((own, vec![entry])),
        }
    }
    groups
}

/// Whether two cells with the same swept settings differ in this one.
fn differs(plan: &Plan, key: &Key) -> bool {
    let mut first_of_case = HashMap::new();
    let mut entries =
        plan.entries.iter().zip(plan.cases()).filter(|(entry, _)| has_a_choice(entry, key));
    entries.any(|(entry, case)| {
        let own = value(entry, key);
        *first_of_case.entry(case).or_insert(own.clone()) != own
    })
}

/// Names a whole search where all of its cells are meant.
fn names(plan: &Plan, group: &[&Entry]) -> String {
    let mut missing: HashMap<&str, isize> = HashMap::new();
    plan.entries.iter().for_each(|entry| *missing.entry(&entry.search).or_default() += 1);
    group.iter().for_each(|entry| *missing.entry(&entry.search).or_default() -= 1);
    let name = |entry: &&Entry| match missing[entry.search.as_str()] {
        0 => entry.search.clone(),
        _ => plan.full_name(entry),
    };
    let mut seen = std::collections::HashSet::new();
    let mut names: Vec<String> =
        group.iter().map(name).filter(|name| seen.insert(name.clone())).collect();
    if names.len() > MOST_NAMES + 1 {
        let others = names.split_off(MOST_NAMES).len();
        return format!("{} and {others} more", quoted(&names).join(", "));
    }
    input::all_of(quoted(&names).iter().map(String::as_str))
}

fn quoted(names: &[String]) -> Vec<String> {
    names.iter().map(|name| format!("\"{name}\"")).collect()
}

/// Such a setting says how a feature works. Something else says which cells have that feature.
fn tunes_a_feature(key: &Key) -> bool {
    let is_of_a_model = matches!(key.scope, Scope::Model(_));
    is_of_a_model
        || key.is_among(&[&TABLE_MB, &ASPIRATION_WINDOW])
        || key.is_numeric() && (key.default)().is_some()
}

/// Whether a difference in the setting has no part in any difference of the counts.
fn changes_nothing(results: &Results, entries: &[&Entry], key: &Key) -> bool {
    if key.is_among(&[&BUDGET, &FULL]) {
        return results.rows().all(|row| row.source() == Source::Searched);
    }
    let mut values = entries.iter().filter_map(|entry| entry.cell.settings.value(key));
    let first = values.next();
    tunes_a_feature(key) && values.all(|value| Some(value) == first)
}

fn sentence(results: &Results, key: &'static Key) -> Option<String> {
    let plan = &*results.plan;
    let entries: Vec<&Entry> =
        plan.entries.iter().filter(|entry| has_a_choice(entry, key)).collect();
    let is_told =
        |entry: &&Entry| key.is_among(&entry.told) || entry.cell.settings.value(key).is_none();
    if plan.sweep == Some(Sweep::Setting(key))
        || entries.iter().all(is_told)
        || changes_nothing(results, &entries, key)
        || !differs(plan, key)
    {
        return None;
    }
    let mut groups = by_value(&entries, key);
    if tunes_a_feature(key) {
        groups.retain(|(value, _)| value.is_some());
    }
    // The cells that lack the setting, or else the most, need not be named.
    let unnamed = groups
        .iter()
        .enumerate()
        .max_by_key(|(_, (value, group))| (value.is_none(), group.len()))
        .filter(|(_, (value, group))| value.is_none() || group.len() > 1 && !tunes_a_feature(key))
        .map(|(place, _)| place);
    let value_of_the_rest = unnamed.map(|place| groups.remove(place).0);
    let said = |value: &Option<Value>| value.as_ref().map_or("unused".into(), Value::to_string);
    let mut clauses: Vec<String> = groups
        .iter()
        .map(|(value, group)| format!("{} for {}", said(value), names(plan, group)))
        .collect();
    clauses.extend(value_of_the_rest.map(|value| format!("otherwise {}", said(&value))));
    Some(format!("--{} is {}.", key.name, clauses.join("; ")))
}

/// A sentence for each setting in which cells differ without their names saying so.
pub(super) fn sentences(results: &Results) -> Vec<String> {
    let mut sentences: Vec<String> = KEYS.iter().filter_map(|key| sentence(results, key)).collect();
    if !sentences.is_empty() {
        sentences.insert(0, "The cells differ in more than their names say.".into());
    }
    sentences
}

/// The settings, other than the `main` ones, that are off their default wherever they apply.
pub(super) fn shared_changes(plan: &Plan, main: &[&Key]) -> Vec<String> {
    let mut changes = Vec::new();
    for key in KEYS.iter().filter(|key| !key.is_among(main) && !key.is_among(&[&BUDGET, &FULL])) {
        // Other defaults depend on the algorithm or the game, and would be named in every report.
        let is_plain = key.needs.is_some() || matches!(key.scope, Scope::Model(_));
        let has_a_default = (key.default)().is_some() && key.scope != Scope::Any;
        let entries: Vec<&Entry> =
            plan.entries.iter().filter(|entry| has_a_choice(entry, key)).collect();
        let mut groups = by_value(&entries, key);
        groups.retain(|(value, _)| value.is_some() || !tunes_a_feature(key));
        if let [(Some(value), _)] = &groups[..]
            && (is_plain || has_a_default)
            && Some(value) != (key.default)().as_ref()
        {
            changes.push(match *value {
                Value::Decimal(decimal) => {
                    format!("{} {}", key.name, number::setting((decimal * 1e6).round() / 1e6))
                }
                _ => format!("{} {value}", key.name),
            });
        }
    }
    changes
}
