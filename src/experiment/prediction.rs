//! What closed forms say about a cell before it runs: its size, and whether to start it at all.

use super::{Cell, GameSpec, Model};
use crate::order::Term;
use crate::output::Datum;
use crate::theory;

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

/// Default trials aim at this many leaves in a cell, between the fewest and the most trials.
const LEAVES_PER_CELL: f64 = 2e7;
/// Correlated trees are about this much slower to generate.
const CORRELATED_COST: f64 = 5.0;
const FEWEST_TRIALS: f64 = 8.0;
const MOST_TRIALS: f64 = 1000.0;

impl Cell {
    /// Whether the search is one pass of plain alpha-beta.
    fn is_one_pass(&self) -> bool {
        self.rules().is_some_and(|rules| {
            rules.algorithm.prunes && !rules.algorithm.narrows_windows && !rules.deepening
        })
    }

    fn starts_with_best(&self) -> bool {
        matches!(self.ordering.stages[0][..], [Term::Perfect | Term::Accuracy(1.0)])
    }

    /// The nodes that the search enters at `ply`, where a closed form gives them.
    fn predicted_at(&self, ply: u32) -> Option<Amount> {
        let (GameSpec::Tree(model, shape), Some(rules)) = (&self.game, self.rules()) else {
            return None;
        };
        let (branching, continuous) = (shape.branching, shape.values.is_none());
        let whole_tree = theory::minimax_leaves(branching, ply).map(Amount::Exact);
        let unpruned = shape.depth == 1 || branching == 1;
        let worst = self.ordering.is(&Term::Worst) && continuous;
        let shuffled = self.ordering.is(&Term::Random) || self.ordering.is(&Term::Natural);
        if self.is_minimax() {
            whole_tree
        } else if !self.is_one_pass() {
            None
        } else if unpruned || worst && (!rules.deep_cutoffs || shape.depth <= 3) {
            whole_tree
        } else if !rules.deep_cutoffs {
            None
        } else if self.starts_with_best() {
            theory::minimal_leaves(branching, ply).map(Amount::Exact)
        } else {
            let classical = shuffled && continuous && *model == Model::Independent;
            classical.then(|| Amount::Mean(theory::random_leaves(branching, ply)))
        }
    }

    pub(crate) fn expected_leaves(&self) -> Option<Amount> {
        self.predicted_at(self.depth?)
    }

    pub(crate) fn expected_nodes(&self) -> Option<Amount> {
        (1..=self.depth?).try_fold(Amount::Exact(1), |sum, ply| {
            match (sum, self.predicted_at(ply)?) {
                (Amount::Exact(sum), Amount::Exact(more)) => {
                    sum.checked_add(more).map(Amount::Exact)
                }
                (sum, more) => Some(Amount::Mean(sum.as_f64() + more.as_f64())),
            }
        })
    }

    pub(crate) fn minimax_leaves(&self) -> Option<u128> {
        self.shape().and_then(|shape| theory::minimax_leaves(shape.branching, shape.depth))
    }

    pub(crate) fn minimal_leaves(&self) -> Option<u128> {
        self.shape().and_then(|shape| theory::minimal_leaves(shape.branching, shape.depth))
    }

    /// Whether a closed form shows that the search would pass its budget, so it is not started.
    pub(crate) fn is_formula(&self) -> bool {
        let (Some(budget), Some(shape), Some(_)) = (self.budget, self.shape(), self.rules()) else {
            return false;
        };
        // No ordering can beat the minimal tree.
        let minimal = |ply| theory::minimal_leaves(shape.branching, ply).unwrap_or(u128::MAX);
        (0..=shape.depth).map(minimal).fold(0, u128::saturating_add) > budget.into()
            || self.expected_nodes().is_some_and(|nodes| nodes.as_f64() > budget as f64)
    }

    /// Whether every trial must give the same counts.
    pub(crate) fn is_constant(&self) -> bool {
        matches!(self.expected_leaves(), Some(Amount::Exact(_)))
            || self.shape().is_some() && self.is_one_pass() && self.starts_with_best()
    }

    /// A rough size of one trial, to share out work and to run cheap cells first.
    pub(crate) fn effort(&self) -> f64 {
        const A_REAL_POSITION: f64 = 1e6;
        match (self.shape(), self.mcts()) {
            (Some(shape), Some(config)) => {
                config.visits as f64 * f64::from(shape.branching).max(10.0) / 4.0
            }
            (Some(shape), None) => self.expected_leaves().map_or_else(
                || theory::random_leaves(shape.branching, shape.depth),
                Amount::as_f64,
            ),
            (None, _) => A_REAL_POSITION + f64::from(self.depth.unwrap_or(0)),
        }
    }

    /// The trials of a synthetic cell that names none. Cells of one tree size get the same
    /// number, so that they pair up.
    pub(crate) fn default_trials(&self) -> u64 {
        if self.is_constant() {
            return 1;
        }
        let correlated =
            matches!(self.game, GameSpec::Tree(Model::Correlated(_), _)) && self.mcts().is_none();
        let cost = self.effort() * if correlated { CORRELATED_COST } else { 1.0 };
        (LEAVES_PER_CELL / cost).clamp(FEWEST_TRIALS, MOST_TRIALS) as u64
    }
}
