//! What is known of a cell before it runs: its size, and whether to start it at all.

use crate::output::Datum;

/// A count from a closed form.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Amount {
    /// Every tree gives this.
    Exact(u128),
    /// Trees give this on average.
    Mean(f64),
}

impl Amount {
    pub(crate) fn as_f64(self) -> f64 {
        match self {
            Self::Exact(count) => count as f64,
            Self::Mean(mean) => mean,
        }
    }
}

impl From<Amount> for Datum {
    fn from(amount: Amount) -> Self {
        match amount {
            Amount::Exact(count) => count.into(),
            Amount::Mean(mean) => mean.into(),
        }
    }
}

/// The most that one search can count.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Most {
    pub leaves: f64,
    pub nodes: f64,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Forecast {
    /// The leaves of one search, where a closed form gives them.
    pub leaves: Option<Amount>,
    pub nodes: Option<Amount>,
    pub minimax_leaves: Option<u128>,
    pub minimal_leaves: Option<u128>,
    /// No search can count fewer, so no interval reaches below it.
    pub fewest_leaves: f64,
    pub fewest_nodes: f64,
    pub most: Option<Most>,
    /// A closed form shows that the search would pass its budget, so it is not started.
    pub is_formula: bool,
    /// Every trial must give the same counts.
    pub is_constant: bool,
    /// A rough size of one trial, to share out work and to run cheap cells first.
    pub effort: f64,
    /// How many trials to run, unless the settings say.
    pub trials: u64,
}

impl Forecast {
    /// For a real game, which has no closed forms.
    pub(super) fn for_positions(count: u64, depth: Option<u32>) -> Self {
        const A_REAL_POSITION: f64 = 1e6;
        let effort = A_REAL_POSITION + f64::from(depth.unwrap_or(0));
        Self { effort, trials: count, ..Self::default() }
    }
}
