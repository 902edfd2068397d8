//! The trials of one cell, summed in trial order so that threads cannot change a digit.

use std::sync::Arc;

use super::cell::Cell;
use super::figure::Unit;
use super::trial::Trial;
use crate::counts::Counts;
use crate::stats::{Histogram, Moments, Series};

/// Where a cell's figures come from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// Real searches.
    #[default]
    Searched,
    /// A closed form, since the cell is over its budget.
    Formula,
    /// A trial passed its budget. There are no counts, since the other trials alone would be biased.
    Stopped,
}

impl Source {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Searched => "searched",
            Self::Formula => "formula",
            Self::Stopped => "stopped",
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Sample {
    pub moments: Moments,
    pub histogram: Histogram,
}

impl Sample {
    fn push(&mut self, count: u64) {
        self.moments.push(count as f64);
        self.histogram.push(count);
    }
}

/// The figures of Monte Carlo trials.
#[derive(Debug, Clone, Default)]
pub(crate) struct WideningSummary {
    pub root_children: Moments,
    pub root_share: Moments,
    pub best_open: Moments,
    pub best_chosen: Moments,
    pub regret: Moments,
    pub depth_reached: Moments,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Summary {
    pub source: Source,
    pub trials: u64,
    pub leaves: Sample,
    pub nodes: Sample,
    pub totals: Counts,
    pub widening: WideningSummary,
    pub scores_checked: u64,
    pub score_mismatches: u64,
    /// The trial, value and file's score of the first mismatch.
    pub first_mismatch: Option<(u64, f64, f64)>,
    pub seconds: f64,
    /// Each trial's count, for pairing.
    pub series: Arc<Series>,
}

impl Summary {
    pub(crate) fn new(cell: &Cell) -> Self {
        Self {
            source: if cell.forecast.is_formula { Source::Formula } else { Source::Searched },
            ..Self::default()
        }
    }

    pub(crate) fn push(&mut self, cell: &Cell, trial: &Trial, seconds: f64) {
        let (Source::Searched, Some(outcome)) = (self.source, &trial.outcome) else {
            if self.source == Source::Searched {
                *self = Self { source: Source::Stopped, trials: cell.trials, ..Self::default() };
            }
            return;
        };
        let counts = &outcome.counts;
        self.leaves.push(counts.leaves);
        self.nodes.push(counts.nodes);
        self.totals.absorb(counts);
        self.seconds += seconds;
        Arc::make_mut(&mut self.series).push(match cell.profile.unit {
            Unit::Leaves => counts.leaves,
            Unit::Nodes => counts.nodes,
        });
        self.scores_checked += u64::from(trial.agrees().is_some());
        if let (Some(false), Some(value), Some(expected)) =
            (trial.agrees(), outcome.value, trial.expected)
        {
            self.score_mismatches += 1;
            self.first_mismatch.get_or_insert((self.trials, value, expected));
        }
        if let Some(seen) = outcome.widening {
            let sums = &mut self.widening;
            sums.root_children.push(seen.root_children as f64);
            sums.root_share.push(seen.root_children.max(1) as f64 / seen.root_moves.max(1) as f64);
            sums.best_open.push(u8::from(seen.best_open).into());
            sums.best_chosen.push(u8::from(seen.regret == 0.0).into());
            sums.regret.push(seen.regret);
            sums.depth_reached.push(seen.depth_reached.into());
        }
        self.trials += 1;
    }
}

/// A cell against its baseline, tree by tree.
#[derive(Debug, Clone, Default)]
pub(crate) struct Pairing {
    logs: Moments,
    /// The trials with the highest ratios, highest first.
    pub worst: Vec<(u64, f64)>,
}

impl Pairing {
    const WORST_KEPT: usize = 3;

    pub(super) fn new(pairs: impl Iterator<Item = (u64, u64)>) -> Self {
        let mut pairing = Self::default();
        for (trial, (own, baseline)) in (0..).zip(pairs) {
            let ratio = own as f64 / baseline as f64;
            pairing.logs.push(libm::log(ratio));
            let rank = pairing.worst.partition_point(|&(_, worse)| worse >= ratio);
            if rank < Self::WORST_KEPT {
                pairing.worst.insert(rank, (trial, ratio));
                pairing.worst.truncate(Self::WORST_KEPT);
            }
        }
        pairing
    }

    /// The geometric mean of the ratios.
    pub(crate) fn ratio(&self) -> Option<f64> {
        self.logs.mean().map(libm::exp)
    }

    pub(crate) fn interval(&self) -> Option<(f64, f64)> {
        self.logs.interval().map(|(low, high)| (libm::exp(low), libm::exp(high)))
    }
}
