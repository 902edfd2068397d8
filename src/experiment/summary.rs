//! The trials of one cell, summed in trial order so that threads cannot change a digit.

use std::sync::Arc;

use super::cell::Cell;
use super::figure::Unit;
use super::stored::Stored;
use super::trial::{Limit, Miss, Trial};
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
    /// A trial passed its budget, or filled its table. There are no counts, since the other trials alone would be biased.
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
    pub depth_reached: Moments,
}

/// How the chosen moves compare with the best ones.
#[derive(Debug, Clone, Default)]
pub(crate) struct Verdicts {
    pub best_chosen: Moments,
    pub regret: Moments,
    pub judge_nodes: Moments,
}

/// Each trial's counts, for pairing.
#[derive(Debug, Clone, Default)]
pub(crate) struct ByTrial {
    /// In the game's own unit.
    usual: Series,
    work: Series,
}

impl ByTrial {
    pub(super) fn of(&self, unit: Unit) -> &Series {
        if unit == Unit::Work { &self.work } else { &self.usual }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Summary {
    pub source: Source,
    pub stopped_by: Option<Limit>,
    pub miss: Option<Miss>,
    /// The accuracy that stood in for `first-cut:P`.
    pub accuracy: Option<f64>,
    pub trials: u64,
    pub leaves: Sample,
    pub nodes: Sample,
    pub work: Sample,
    pub verdicts: Verdicts,
    pub totals: Counts,
    /// Some trial came from a shard that does not hold them.
    pub lacks_leaf_visits: bool,
    pub widening: WideningSummary,
    pub scores_checked: u64,
    pub score_mismatches: u64,
    /// The trial, value and file's score of the first mismatch.
    pub first_mismatch: Option<(u64, f64, f64)>,
    pub seconds: f64,
    pub by_trial: Arc<ByTrial>,
    /// A summary that was read from a file has these, and no samples.
    pub stored: Option<Arc<Stored>>,
}

impl Summary {
    pub(crate) fn new(cell: &Cell) -> Self {
        Self {
            source: if cell.forecast.is_formula { Source::Formula } else { Source::Searched },
            ..Self::default()
        }
    }

    #[cfg(feature = "front")]
    pub(crate) fn of_stored(source: Source, trials: u64, stored: Stored) -> Self {
        Self {
            source,
            stopped_by: (source == Source::Stopped).then(|| stored.stopped_by()),
            trials,
            totals: stored.totals(trials),
            stored: Some(Arc::new(stored)),
            ..Self::default()
        }
    }

    pub(crate) fn push(&mut self, cell: &Cell, trial: &Trial, seconds: f64) {
        let (Source::Searched, Some(outcome)) = (self.source, &trial.outcome) else {
            if self.source == Source::Searched {
                *self = Self {
                    source: Source::Stopped,
                    stopped_by: trial.stopped_by(),
                    miss: trial.miss,
                    trials: cell.trials,
                    ..Self::default()
                };
            }
            return;
        };
        let counts = &outcome.counts;
        self.leaves.push(counts.leaves);
        self.nodes.push(counts.nodes);
        self.work.push(counts.work());
        self.totals.absorb(counts);
        self.lacks_leaf_visits |= cell.setup.leaf_visits(counts).is_none();
        self.seconds += seconds;
        self.accuracy = trial.accuracy;
        let by_trial = Arc::make_mut(&mut self.by_trial);
        by_trial.usual.push(cell.profile.unit.of(counts));
        by_trial.work.push(counts.work());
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
            sums.depth_reached.push(seen.depth_reached.into());
        }
        if let Some(verdict) = trial.verdict() {
            self.verdicts.best_chosen.push(u8::from(verdict.is_best).into());
            self.verdicts.regret.push(verdict.regret);
            self.verdicts.judge_nodes.push(verdict.judge_nodes as f64);
        }
        self.trials += 1;
    }
}
