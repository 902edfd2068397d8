//! What closed forms say of one search of a uniform tree.

use super::definition::Model;
use crate::experiment::forecast::{Amount, Forecast, Most};
use crate::experiment::setup::Setup;
use crate::game::synthetic::Shape;
use crate::order::Term;
use crate::theory;

/// Default trials aim at this many leaves in a cell, between the fewest and the most trials.
const LEAVES_PER_CELL: f64 = 2e7;
const FEWEST_TRIALS: f64 = 8.0;
const MOST_TRIALS: f64 = 1000.0;

pub(super) struct ClosedForms<'a, M> {
    pub model: &'a M,
    pub shape: Shape,
    pub setup: &'a Setup,
}

impl<M: Model> ClosedForms<'_, M> {
    pub(super) fn forecast(&self) -> Forecast {
        let Shape { branching, depth, .. } = self.shape;
        let leaves = self.entered_at(depth);
        let nodes = self.nodes();
        let is_constant = matches!(leaves, Some(Amount::Exact(_)))
            || self.is_one_pass() && self.gives_the_minimal_tree();
        let effort = self.effort(leaves);
        Forecast {
            leaves,
            nodes,
            minimax_leaves: theory::minimax_leaves(branching, depth),
            minimal_leaves: theory::minimal_leaves(branching, depth).filter(|_| !M::STOPS_AT_A_WIN),
            fewest_leaves: self.fewest_at(depth) as f64,
            fewest_nodes: self.fewest_nodes() as f64,
            most: self.most(),
            is_formula: self.passes_budget(nodes),
            is_constant,
            effort,
            trials: if is_constant { 1 } else { self.trials(effort) },
        }
    }

    /// Whether the search is one pass of plain alpha-beta.
    fn is_one_pass(&self) -> bool {
        self.setup.rules().is_some_and(|rules| {
            rules.algorithm.prunes
                && !rules.algorithm.narrows_windows
                && !rules.deepening
                && !rules.iid
                && rules.is_exact()
        })
    }

    fn gives_the_minimal_tree(&self) -> bool {
        let first_stage = &self.setup.ordering.stages[0][..];
        matches!(first_stage, [Term::Perfect | Term::Accuracy(1.0)]) && !M::STOPS_AT_A_WIN
    }

    /// The fewest nodes at `ply` that any ordering could get away with.
    fn fewest_at(&self, ply: u32) -> u128 {
        let branching = self.shape.branching;
        let fewest = match self.setup.rules() {
            Some(rules) if rules.is_exact() && M::STOPS_AT_A_WIN => {
                theory::minimax_leaves(branching, ply / 2)
            }
            Some(rules) if rules.is_exact() => theory::minimal_leaves(branching, ply),
            _ => Some(1),
        };
        fewest.unwrap_or(u128::MAX)
    }

    fn fewest_nodes(&self) -> u128 {
        (0..=self.shape.depth).map(|ply| self.fewest_at(ply)).fold(0, u128::saturating_add)
    }

    /// A search that enters no node twice cannot pass the whole tree.
    fn most(&self) -> Option<Most> {
        let Shape { branching, depth, .. } = self.shape;
        let at = |ply: u32| libm::pow(branching.into(), ply.into());
        let rules = self.setup.rules()?;
        let nodes = if self.is_one_pass() { (0..=depth).map(at).sum() } else { f64::INFINITY };
        let evaluates_once =
            self.is_one_pass() || rules.algorithm.keeps_everything && !rules.deepening;
        evaluates_once.then(|| Most { leaves: at(depth), nodes })
    }

    /// The nodes that the search enters at `ply`, where a closed form gives them.
    fn entered_at(&self, ply: u32) -> Option<Amount> {
        let Shape { branching, depth, .. } = self.shape;
        let (rules, ordering) = (self.setup.rules()?, &self.setup.ordering);
        let whole_tree = theory::minimax_leaves(branching, ply).map(Amount::Exact);
        let nothing_to_cut = depth == 1 && !M::STOPS_AT_A_WIN || branching == 1;
        let is_worst = ordering.is(&Term::Worst) && !self.model.has_ties(self.shape);
        let is_shuffled = ordering.is(&Term::Random) || ordering.is(&Term::Natural);
        if self.setup.is_minimax() {
            whole_tree
        } else if !self.is_one_pass() {
            None
        } else if nothing_to_cut || is_worst && (!rules.deep_cutoffs || depth <= 3) {
            whole_tree
        } else if !rules.deep_cutoffs {
            None
        } else if self.gives_the_minimal_tree() {
            theory::minimal_leaves(branching, ply).map(Amount::Exact)
        } else if is_shuffled {
            self.model.mean_in_random_order(self.shape, ply).map(Amount::Mean)
        } else {
            None
        }
    }

    fn nodes(&self) -> Option<Amount> {
        let mut sum = Amount::Exact(1);
        for ply in 1..=self.shape.depth {
            sum = match (sum, self.entered_at(ply)?) {
                (Amount::Exact(sum), Amount::Exact(more)) => Amount::Exact(sum.checked_add(more)?),
                (sum, more) => Amount::Mean(sum.as_f64() + more.as_f64()),
            };
        }
        Some(sum)
    }

    fn passes_budget(&self, nodes: Option<Amount>) -> bool {
        let (Some(budget), Some(_)) = (self.setup.budget, self.setup.rules()) else { return false };
        self.fewest_nodes() > budget.into()
            || nodes.is_some_and(|nodes| nodes.as_f64() > budget as f64)
    }

    fn effort(&self, leaves: Option<Amount>) -> f64 {
        let Shape { branching, depth, .. } = self.shape;
        match (self.setup.mcts(), leaves) {
            (Some(config), _) => config.visits as f64 * f64::from(branching).max(10.0) / 4.0,
            (None, Some(leaves)) => leaves.as_f64(),
            (None, None) => self
                .model
                .mean_in_random_order(self.shape, depth)
                .unwrap_or_else(|| theory::random_leaves(branching, depth)),
        }
    }

    /// Cells of one tree size get the same number, so that they pair up.
    fn trials(&self, effort: f64) -> u64 {
        let cost = if self.setup.mcts().is_some() { effort } else { effort * M::COST };
        (LEAVES_PER_CELL / cost).clamp(FEWEST_TRIALS, MOST_TRIALS) as u64
    }
}
