//! A validated experiment: its cells, and how they stand to each other.

use std::collections::{HashMap, HashSet};

use super::entry::{Entry, swept_settings};
use super::extensions::Extensions;
use super::figure::{Figure, Unit};
use super::presentation::Presentation;
use super::setting::{DEPTH, Key, ORDER, TRIALS, Value};
use super::shapley::Subsets;
use super::sweep::Sweep;

/// A validated experiment, ready to [run](Plan::run).
#[derive(Debug, Clone)]
pub struct Plan {
    pub(crate) about: About,
    pub(crate) entries: Vec<Entry>,
    /// The number with the most values. A cell's name leaves it out.
    pub(crate) sweep: Option<Sweep>,
    pub(crate) subsets: Vec<Subsets>,
    /// The figure that tables and plots lead with, if its interval is sound.
    pub(crate) measure: Figure,
    /// Further figures for the tables that people read.
    pub(crate) show: Vec<Figure>,
    pub(crate) presentation: Presentation,
    /// The settings name a baseline, so its ratios are wanted.
    pub(crate) names_a_baseline: bool,
    /// The settings in which every cell agrees with its baseline, as `--within` asked.
    pub(crate) within: Vec<&'static Key>,
    /// The scenario's own settings that overrides have left without a meaning.
    pub(crate) lapsed: Vec<&'static Key>,
    pub(crate) threads: Option<usize>,
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub(crate) shard: Option<Shard>,
    pub(crate) extensions: Extensions,
    pub(crate) warnings: Vec<String>,
    /// Things worth knowing that are nobody's mistake.
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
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

/// Part `index` of `count`, counted from 1. Trials are dealt out to the parts in turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { index: 1, count: 1 };

    /// Which of `count` shards runs this trial of this entry.
    #[cfg(feature = "front")]
    pub(crate) fn owner(count: u64, entry: usize, trial: u64) -> u64 {
        (entry as u64 + trial) % count + 1
    }

    /// This shard's trials of an entry with so many `rows`.
    pub(crate) fn trials(self, entry: usize, rows: u64) -> std::iter::StepBy<std::ops::Range<u64>> {
        let first = (self.index - 1 + self.count - entry as u64 % self.count) % self.count;
        (first..rows).step_by(self.count as usize)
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

fn usual_measure(entries: &[Entry]) -> Figure {
    if entries[0].cell.mcts().is_some() { Figure::RegretMean } else { unit_of(entries).mean() }
}

impl Plan {
    /// The plan of these cells, with nothing else chosen.
    pub(crate) fn of(
        about: About,
        entries: Vec<Entry>,
        sweep: Option<Sweep>,
        subsets: Vec<Subsets>,
    ) -> Self {
        Self {
            about,
            measure: usual_measure(&entries),
            entries,
            sweep,
            subsets,
            show: Vec::new(),
            presentation: Presentation::default(),
            names_a_baseline: false,
            within: Vec::new(),
            lapsed: Vec::new(),
            threads: None,
            shard: None,
            extensions: Extensions::default(),
            warnings: Vec::new(),
            notes: Vec::new(),
            as_written: false,
            command: String::new(),
            recipe: String::new(),
        }
    }

    /// Harmless things that the user should know: mended positions, settings with no effect.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Whether its positions are only described, as in saved results, so that it cannot be searched.
    #[cfg(feature = "front")]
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

    /// The settings under which every search is run again.
    pub(crate) fn swept(&self) -> Vec<Sweep> {
        swept_settings(&self.entries, self.sweep.as_ref())
    }

    /// Each entry that has a baseline, with that baseline.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&Entry, &Entry)> {
        self.entries.iter().filter_map(|entry| Some((entry, &self.entries[entry.baseline?])))
    }

    /// The names of its searches, each once.
    pub(crate) fn searches(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        let names = self.entries.iter().map(|entry| entry.search.as_str());
        names.filter(|name| seen.insert(*name)).collect()
    }

    /// For each entry, a number that it shares with those that have the same swept settings.
    pub(crate) fn cases(&self) -> Vec<usize> {
        let (swept, mut numbers) = (self.swept(), HashMap::new());
        let number = |entry: &Entry| {
            let values: Vec<_> = swept.iter().map(|sweep| entry.value_of(sweep)).collect();
            let next = numbers.len();
            *numbers.entry(values).or_insert(next)
        };
        self.entries.iter().map(number).collect()
    }

    /// Whether some of its cells count a leaf once, and others each time that they reach it.
    pub(crate) fn counts_leaves_differently(&self) -> bool {
        let count_once = || self.entries.iter().map(|entry| entry.cell.setup.counts_a_leaf_once());
        count_once().any(|once| once) && !count_once().all(|once| once)
    }

    /// The figure that leads unless the settings choose one.
    pub(crate) fn usual_measure(&self) -> Figure {
        usual_measure(&self.entries)
    }
}
