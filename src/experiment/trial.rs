//! What one trial gives.

use serde::{Deserialize, Serialize};

use crate::counts::Counts;

/// One search of one tree or position. A shard stores it whole, as JSON.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Trial {
    /// The starting position of a real game.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub position: String,
    /// The value that the file of positions gives, where the search can be checked against it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<f64>,
    /// `None` if the search was stopped.
    pub outcome: Option<Outcome>,
    /// It was stopped for lack of table memory, and not by its budget.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub filled_its_table: bool,
    /// The accuracy that stood in for `first-cut:P`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<f64>,
    /// It was not searched, since no accuracy could.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub miss: Option<Miss>,
}

/// Why no accuracy gives the rate that `first-cut:P` asks for.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Miss {
    /// These are the rates with the best move never first, and always.
    OutOfRange { lowest: f64, highest: f64 },
    /// The trials are so few that the rate moves in steps, and this one came nearest.
    TooFewTrials { nearest: f64 },
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Outcome {
    /// `None` if it is infinite.
    pub value: Option<f64>,
    pub best_move: String,
    pub counts: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub widening: Option<Widening>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
}

/// How the move of a search with reductions compares with the truth.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub is_best: bool,
    /// The reward of the best move less that of the chosen one.
    pub regret: f64,
    pub judge_nodes: u64,
    /// How long judging took. The runner takes this out of the trial and out of the search's time.
    #[serde(skip)]
    pub seconds: f64,
}

/// How a Monte Carlo search compares with the truth.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Widening {
    pub root_moves: u64,
    pub root_children: u64,
    pub best_open: bool,
    /// The reward of the best move less that of the chosen one.
    pub regret: f64,
    pub depth_reached: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Limit {
    Budget,
    Table,
    /// The rate of `first-cut:P` cannot be reached.
    Rate,
}

impl Limit {
    pub(crate) fn setting(self) -> &'static str {
        match self {
            Self::Budget => "budget",
            Self::Table => "table-mb",
            Self::Rate => "order",
        }
    }
}

impl Trial {
    pub(crate) fn widening(&self) -> Option<Widening> {
        self.outcome.as_ref()?.widening
    }

    /// The verdict on its move, from reductions or Monte Carlo search.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let of_mcts = |seen: Widening| Verdict {
            is_best: seen.regret == 0.0,
            regret: seen.regret,
            ..Verdict::default()
        };
        self.outcome.as_ref()?.verdict.or(self.widening().map(of_mcts))
    }

    pub(super) fn take_judging_seconds(&mut self) -> f64 {
        let verdict = self.outcome.as_mut().and_then(|outcome| outcome.verdict.as_mut());
        verdict.map_or(0.0, |verdict| std::mem::take(&mut verdict.seconds))
    }

    /// The setting whose limit stopped it.
    pub(crate) fn stopped_by(&self) -> Option<Limit> {
        let limit = match self.miss {
            Some(_) => Limit::Rate,
            None if self.filled_its_table => Limit::Table,
            None => Limit::Budget,
        };
        self.outcome.is_none().then_some(limit)
    }

    /// Whether the value agrees with the file's, where there are both.
    pub(crate) fn agrees(&self) -> Option<bool> {
        Some(self.expected? == self.outcome.as_ref()?.value?)
    }
}
