//! Sets the cells of an experiment beside those of an earlier one, which has been pinned.

#[cfg(feature = "front")]
use std::collections::HashMap;
#[cfg(feature = "front")]
use std::hash::Hash;
use std::sync::Arc;

#[cfg(feature = "front")]
use super::entry::Entry;
use super::figure::{Figure, Unit};
use super::pairing::{Ratio, Ratios};
use super::plan::Plan;
use super::results::Results;
#[cfg(feature = "front")]
use super::results::paired;
#[cfg(feature = "front")]
use super::summary::Summary;

pub(crate) struct Comparison {
    pub pinned: Arc<Results>,
    /// For each current entry, the pinned one that it is set beside.
    counterparts: Vec<Option<usize>>,
    /// For each pinned entry, whether the current plan has the very same cell.
    repeated: Vec<bool>,
    ratios: Vec<Ratios>,
}

/// For each current entry, the first pinned one with the same key.
#[cfg(feature = "front")]
fn matches<K: Hash + Eq>(
    current: &Plan,
    pinned: &Plan,
    key: impl Fn(&Entry) -> K,
) -> Vec<Option<usize>> {
    let mut places = HashMap::new();
    for (place, entry) in pinned.entries.iter().enumerate() {
        places.entry(key(entry)).or_insert(place);
    }
    current.entries.iter().map(|entry| places.get(&key(entry)).copied()).collect()
}

/// A cell goes beside itself; or else beside its namesake in the same row; or else beside a search of
/// the same trees. Of those, one in the same row comes first, and then one with the same algorithm
/// and ordering.
#[cfg(feature = "front")]
fn counterparts(current: &Plan, pinned: &Plan) -> Vec<Option<usize>> {
    let trees = |entry: &Entry| entry.cell.searched_trees();
    let method =
        |entry: &Entry| (entry.cell.setup.algorithm(), entry.cell.setup.ordering.to_string());
    let kind = |entry: &Entry| entry.cell.is_minimax();
    let row = |entry: &Entry| entry.x.map(f64::to_bits);
    let name = |entry: &Entry| (entry.cell.profile.name.clone(), entry.name.clone());
    let mut choices = vec![matches(current, pinned, |entry| entry.cell.identity())];
    if current.sweep == pinned.sweep {
        choices.push(matches(current, pinned, |entry| (row(entry), name(entry))));
        choices.push(matches(current, pinned, |entry| (row(entry), trees(entry), method(entry))));
        choices.push(matches(current, pinned, |entry| (row(entry), trees(entry), kind(entry))));
    }
    choices.push(matches(current, pinned, |entry| (trees(entry), method(entry))));
    choices.push(matches(current, pinned, |entry| (trees(entry), kind(entry))));
    (0..current.entries.len())
        .map(|index| choices.iter().find_map(|choice| choice[index]))
        .collect()
}

impl Comparison {
    /// An entry's counterpart, unless that is the very same cell.
    pub(crate) fn other(&self, current: &Plan, index: usize) -> Option<usize> {
        let own = &current.entries[index].cell;
        self.counterparts[index]
            .filter(|&place| self.pinned.plan.entries[place].cell.identity() != own.identity())
    }

    /// Whether the two experiments have the same cells, so that there is nothing to compare.
    pub(crate) fn is_idle(&self) -> bool {
        self.repeated.len() == self.counterparts.len() && !self.has_other_cells()
    }

    pub(crate) fn is_repeated(&self, pinned_index: usize) -> bool {
        self.repeated[pinned_index]
    }

    /// Whether the pinned results have a cell that the current ones lack.
    pub(crate) fn has_other_cells(&self) -> bool {
        self.repeated.contains(&false)
    }

    /// One of the two paired ratios of a cell to its counterpart.
    pub(crate) fn ratio(&self, index: usize, figure: Figure) -> Option<Ratio> {
        let Ratios { usual, work } = self.ratios[index];
        if figure == Figure::WorkRatio { work } else { usual }
    }

    /// What the two experiments are compared on. Work is the one count that all searches have.
    pub(crate) fn unit(&self, current: &Results) -> Unit {
        let (own, other) = (&current.plan, &self.pinned.plan);
        let are_alike = own.unit() == other.unit() && own.is_mcts() == other.is_mcts();
        if are_alike { own.unit() } else { Unit::Work }
    }
}

#[cfg(feature = "front")]
impl Comparison {
    pub(crate) fn new(current: &Results, pinned: Arc<Results>) -> Self {
        let same_cells = matches(&pinned.plan, &current.plan, |entry| entry.cell.identity());
        let mut comparison = Self {
            counterparts: counterparts(&current.plan, &pinned.plan),
            repeated: same_cells.iter().map(Option::is_some).collect(),
            ratios: vec![Ratios::default(); current.plan.entries.len()],
            pinned,
        };
        for index in 0..current.plan.entries.len() {
            comparison.pair(current, index);
        }
        comparison
    }

    /// Pairs a finished cell with its counterpart, if they are two searches of the same trees.
    pub(crate) fn pair(&mut self, current: &Results, index: usize) {
        let own = current.searched(index);
        let other = self.other(&current.plan, index).and_then(|place| self.pinned.searched(place));
        if let (Some(own), Some(other)) = (own, other)
            && own.cell.mcts().or(other.cell.mcts()).is_none()
            && own.cell.searched_trees() == other.cell.searched_trees()
        {
            let saved = own.summary.stored.as_ref().and_then(|stored| stored.ratios_to(other.cell));
            self.ratios[index] = saved.unwrap_or_else(|| paired(own, other).ratios());
        }
    }

    /// Takes a pinned cell that was finished only after it was pinned.
    pub(crate) fn fill(&mut self, current: &Results, place: usize, summary: Summary) {
        Arc::make_mut(&mut self.pinned).record(place, summary);
        for index in 0..self.counterparts.len() {
            if self.counterparts[index] == Some(place) {
                self.pair(current, index);
            }
        }
    }

    pub(crate) fn counterpart(&self, index: usize) -> Option<usize> {
        self.counterparts[index]
    }

    /// A figure that means the same on both sides, and hides no cost or doubt of either.
    pub(crate) fn measure(&self, current: &Results) -> Figure {
        let (own, other) = (current.measure(), self.pinned.measure());
        let unit = self.unit(current);
        if own == other && own.unit().is_none()
            || current.plan.is_mcts() && self.pinned.plan.is_mcts()
        {
            own
        } else if own.is_a_median() || other.is_a_median() {
            unit.median()
        } else {
            unit.mean()
        }
    }
}
