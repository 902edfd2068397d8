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
    /// `None` if the search passed its budget.
    pub outcome: Option<Outcome>,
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

impl Trial {
    pub(crate) fn widening(&self) -> Option<Widening> {
        self.outcome.as_ref()?.widening
    }

    /// Whether the value agrees with the file's, where there are both.
    pub(crate) fn agrees(&self) -> Option<bool> {
        Some(self.expected? == self.outcome.as_ref()?.value?)
    }
}
