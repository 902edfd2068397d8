//! A validated experiment: its cells, and how they stand to each other.

use std::collections::{HashMap, HashSet};

use super::cell::Cell;
use super::extensions::Extensions;
use super::figure::{Figure, Unit};
use super::setting::{DEPTH, Key, ORDER, TRIALS, Value};
use super::shapley::Subsets;
use crate::output::number;

/// A validated experiment, ready to [run](Plan::run).
#[derive(Debug, Clone)]
pub struct Plan {
    pub(crate) about: About,
    pub(crate) entries: Vec<Entry>,
    /// The names of the lines of a plot, or the columns of a table.
    pub(crate) series: Vec<String>,
    pub(crate) sweep: Option<Sweep>,
    pub(crate) subsets: Vec<Subsets>,
    /// The figure that tables and plots lead with, if its interval is sound.
    pub(crate) measure: Figure,
    /// Further figures for the tables that people read.
    pub(crate) show: Vec<Figure>,
    pub(crate) threads: Option<usize>,
    pub(crate) shard: Option<Shard>,
    pub(crate) extensions: Extensions,
    pub(crate) warnings: Vec<String>,
    /// Things worth knowing that are nobody's mistake.
    pub(crate) notes: Vec<String>,
    /// Whether the settings still are those that the scenario's text speaks of.
    pub(crate) as_written: bool,
    /// The command that runs it again.
    pub(crate) command: String,
    /// The scenario as TOML, from which shards are merged.
    pub(crate) recipe: String,
}

/// A scenario's words.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct About {
    pub name: String,
    pub title: String,
    pub question: String,
    pub look_for: String,
}

/// A cell, and its place in the experiment.
#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub cell: Cell,
    /// The label of the variant that it came from.
    pub label: String,
    /// What tells it from the other cells at its `x`.
    pub name: String,
    /// The settings that its name tells.
    pub told: Vec<&'static Key>,
    pub series: usize,
    /// Its value of the swept number.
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

/// The number that varies along a table's rows and a plot's x axis.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Sweep {
    Setting(&'static Key),
    /// The parameter of this term of the orderings.
    Parameter(String),
    /// The weight of this term in a sum.
    Weight(String),
}

impl Sweep {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Setting(key) => key.name.into(),
            Self::Parameter(name) => name.clone(),
            Self::Weight(name) => format!("weight of {name}"),
        }
    }
}

/// Part `index` of `count`, counted from 1. Trials are dealt out to the parts in turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { index: 1, count: 1 };

    /// Which of `count` shards runs this trial of this entry.
    pub(crate) fn owner(count: u64, entry: usize, trial: u64) -> u64 {
        (entry as u64 + trial) % count + 1
    }

    /// This shard's trials of an entry with so many `rows`.
    pub(crate) fn trials(self, entry: usize, rows: u64) -> std::iter::StepBy<std::ops::Range<u64>> {
        let first = (self.index - 1 + self.count - entry as u64 % self.count) % self.count;
        (first..rows).step_by(self.count as usize)
    }
}

impl Entry {
    /// Its name, with its swept value where the name lacks it.
    pub(crate) fn full_name(&self, sweep: Option<&Sweep>) -> String {
        match (sweep, self.x) {
            (Some(Sweep::Setting(key)), Some(x)) => {
                format!("{}, {} {}", self.name, key.name, number::setting(x))
            }
            _ => self.name.clone(),
        }
    }

    /// Its rows in raw output. A formula cell has one, with no trial.
    pub(crate) fn rows(&self) -> u64 {
        if self.cell.forecast.is_formula { 1 } else { self.cell.trials }
    }
}

/// Leaves or nodes would hide a cost wherever ordering or quiescence does work.
pub(crate) fn unit_of(entries: &[Entry]) -> Unit {
    if entries.iter().any(|entry| entry.cell.works_aside()) {
        Unit::Work
    } else {
        entries[0].cell.profile.unit
    }
}

impl Plan {
    /// Harmless things that the user should know: mended positions, settings with no effect.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Whether its positions are only described, as in saved results, so that it cannot be searched.
    pub(crate) fn lacks_its_positions(&self) -> bool {
        let mut sets = self.entries.iter().filter_map(|entry| entry.cell.positions());
        sets.any(|set| set.starts.is_empty())
    }

    pub(crate) fn is_mcts(&self) -> bool {
        self.entries[0].cell.mcts().is_some()
    }

    pub(crate) fn full_name(&self, entry: &Entry) -> String {
        entry.full_name(self.sweep.as_ref())
    }

    /// What its cells are compared on.
    pub(crate) fn unit(&self) -> Unit {
        unit_of(&self.entries)
    }

    pub(crate) fn has_reductions(&self) -> bool {
        !self.is_mcts() && self.entries.iter().any(|entry| entry.cell.setup.is_judged())
    }

    /// The distinct values that the cells have for a setting.
    pub(crate) fn values(&self, key: &Key) -> Vec<&Value> {
        let cells = self.entries.iter().map(|entry| &entry.cell);
        let choosing = cells.filter(|cell| !(key.is(&ORDER) && cell.is_minimax()));
        let mut seen = HashSet::new();
        choosing
            .filter_map(|cell| cell.settings.value(key))
            .filter(|value| seen.insert(*value))
            .collect()
    }

    /// For each entry, the one that is the same search two plies less deep.
    pub(crate) fn two_plies_less_deep(&self) -> Vec<Option<usize>> {
        if self.values(&DEPTH).len() < 2 {
            return vec![None; self.entries.len()];
        }
        // The usual number of trials follows from the depth, so it counts only where it is swept.
        let is_swept = |entry: &Entry| {
            TRIALS.is_among(&entry.told) || self.sweep == Some(Sweep::Setting(&TRIALS))
        };
        let search = |entry: &Entry| {
            let identity = entry.cell.identity().ignoring(&[&DEPTH, &TRIALS]);
            (identity, is_swept(entry).then_some(entry.cell.trials))
        };
        let searches: Vec<_> = self.entries.iter().map(search).collect();
        let with_depths = || {
            searches
                .iter()
                .zip(&self.entries)
                .map(|(search, entry)| (search, entry.cell.setup.depth))
        };
        let places: HashMap<_, usize> = with_depths().zip(0..).collect();
        with_depths()
            .map(|(search, depth)| places.get(&(search, Some(depth?.checked_sub(2)?))).copied())
            .collect()
    }

    /// The distinct values of the swept number, in the order given.
    pub(crate) fn xs(&self) -> Vec<f64> {
        let mut seen = HashSet::new();
        self.entries
            .iter()
            .filter_map(|entry| entry.x)
            .filter(|x| seen.insert(x.to_bits()))
            .collect()
    }

    /// Whether the cells form a grid, with a row for each x and a column for each series.
    pub(crate) fn is_grid(&self) -> bool {
        matches!(self.sweep, Some(Sweep::Setting(_)))
            && self.entries.iter().all(|entry| entry.x.is_some())
    }

    /// For each x, the entry of each series.
    pub(crate) fn grid(&self) -> Vec<(f64, Vec<Option<usize>>)> {
        self.grid_over(&self.xs())
    }

    /// The grid with the rows `xs`, which must include all of the plan's own.
    pub(crate) fn grid_over(&self, xs: &[f64]) -> Vec<(f64, Vec<Option<usize>>)> {
        let mut rows: Vec<_> = xs.iter().map(|&x| (x, vec![None; self.series.len()])).collect();
        let places: HashMap<u64, usize> = rows.iter().map(|(x, _)| x.to_bits()).zip(0..).collect();
        for (index, entry) in self.entries.iter().enumerate() {
            if let Some(x) = entry.x {
                rows[places[&x.to_bits()]].1[entry.series] = Some(index);
            }
        }
        rows
    }
}
