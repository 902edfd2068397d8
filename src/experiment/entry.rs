//! A cell as a part of an experiment: what it is called, and what it is compared with.

use super::cell::Cell;
use super::methods::ALGORITHM;
use super::setting::{Key, ORDER, SEED, Scope};
use super::sweep::Sweep;
use crate::input::capitalised;
use crate::output::number;

#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub cell: Cell,
    /// The label of the variant that it came from.
    pub label: String,
    /// What tells it from the other cells at its `x`.
    pub name: String,
    /// The settings that its name tells.
    pub told: Vec<&'static Key>,
    /// Its name without any swept setting. The cells of one search share it.
    pub search: String,
    /// Its value of the main swept number.
    pub x: Option<f64>,
    /// The entry that it is paired with.
    pub baseline: Option<usize>,
    pub published: Option<Published>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Published {
    pub count: f64,
    /// As the source prints them.
    pub savings: String,
    pub credit: String,
}

impl Entry {
    /// Its name, with its value of the main `sweep` where the name lacks it.
    pub(crate) fn full_name(&self, sweep: Option<&Sweep>) -> String {
        self.with_its_x(self.name.clone(), sweep)
    }

    /// Its full name, without the things that are `said_elsewhere`. Nothing may be left of it.
    pub(crate) fn name_without(&self, sweep: Option<&Sweep>, said_elsewhere: &[Sweep]) -> String {
        let is_said = |key: &'static Key| said_elsewhere.contains(&Sweep::Setting(key));
        let Cell { setup, settings, .. } = &self.cell;
        let is_named_by_algorithm = setup.is_minimax() || setup.is_solver();
        let mut parts = Vec::new();
        if !self.label.is_empty() {
            parts.push(self.label.clone());
        } else if is_named_by_algorithm && !is_said(&ALGORITHM) && !is_said(&ORDER) {
            parts.push(capitalised(setup.algorithm()));
        }
        for key in self.told.iter().filter(|key| !is_said(key)) {
            let Some(value) = settings.value(key) else { continue };
            if !key.names_itself {
                parts.push(format!("{} {value}", key.name));
            } else if !(is_named_by_algorithm && key.is_among(&[&ALGORITHM, &ORDER])) {
                parts.push(value.to_string());
            }
        }
        if parts.is_empty() && !is_said(&ORDER) {
            parts.push(setup.ordering.to_string());
        }
        let mut name = with_the_word_order(parts.join(", "));
        for swept in said_elsewhere {
            name = swept.taken_out_of(name, &self.cell);
        }
        self.with_its_x(name, sweep.filter(|sweep| !said_elsewhere.contains(sweep)))
    }

    fn with_its_x(&self, name: String, sweep: Option<&Sweep>) -> String {
        let (Some(Sweep::Setting(key)), Some(x)) = (sweep, self.x) else { return name };
        let comma = if name.is_empty() { "" } else { ", " };
        format!("{name}{comma}{} {}", key.name, number::setting(x))
    }

    /// Its value of a swept setting, in words.
    pub(crate) fn value_of(&self, sweep: &Sweep) -> Option<String> {
        let setup = &self.cell.setup;
        match sweep {
            Sweep::Setting(key) if key.is(&ORDER) && (setup.is_minimax() || setup.is_solver()) => {
                Some(capitalised(setup.algorithm()))
            }
            Sweep::Setting(key) if key.is(&ORDER) => {
                Some(with_the_word_order(setup.ordering.to_string()))
            }
            // A seed may have more digits than a float holds.
            Sweep::Setting(key) if !key.is_numeric() || key.is(&SEED) => {
                self.cell.settings.value(key).map(ToString::to_string)
            }
            _ => sweep.number(&self.cell).map(number::setting),
        }
    }

    /// Its rows in raw output. A formula cell has one, with no trial.
    pub(crate) fn rows(&self) -> u64 {
        if self.cell.forecast.is_formula { 1 } else { self.cell.trials }
    }
}

/// `random` alone would not say what is random.
fn with_the_word_order(name: String) -> String {
    if ["natural", "random", "perfect", "worst"].contains(&name.as_str()) {
        format!("{} order", capitalised(&name))
    } else {
        name
    }
}

/// The settings under which every search is run again: those that vary, that every cell has, and
/// that are a number or change what is searched. The `main` one comes first. With no swept number
/// there are none, and the cells are a plain list.
pub(crate) fn swept_settings(entries: &[Entry], main: Option<&Sweep>) -> Vec<Sweep> {
    let Some(&Sweep::Setting(main)) = main else { return Vec::new() };
    let mut keys = vec![main];
    for key in entries.iter().flat_map(|entry| &entry.told) {
        if !keys.contains(key) {
            keys.push(key);
        }
    }
    keys.retain(|key| {
        let is_a_way_to_search = key.only_the_search || key.scope == Scope::Mcts;
        let all_have_it = entries.iter().all(|entry| entry.cell.settings.value(key).is_some());
        all_have_it && (key.is_numeric() || !is_a_way_to_search)
    });
    if !keys.iter().any(|key| key.is_numeric()) {
        return Vec::new();
    }
    keys.into_iter().map(Sweep::Setting).collect()
}
