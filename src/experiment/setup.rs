//! How a cell is searched, whatever its game.

use crate::counts::Counts;
use crate::mcts;
use crate::order::{Learning, Ordering, Term};
use crate::search::Rules;

#[derive(Debug, Clone)]
pub(crate) enum Method {
    Search(Rules),
    /// The game's own solver.
    Solver,
    Mcts(mcts::Config),
}

#[derive(Debug, Clone)]
pub(crate) struct Setup {
    /// `None` searches to the game's end.
    pub depth: Option<u32>,
    pub method: Method,
    pub ordering: Ordering,
    pub learning: Learning,
    /// The method has an order of its own, and takes none from the settings.
    pub fixes_its_order: bool,
    /// `None` where the search keeps no table.
    pub table_mb: Option<u32>,
    pub seed: u64,
    pub budget: Option<u64>,
    /// The faster ways to the same counts may be used.
    pub fast_paths: bool,
}

impl Setup {
    pub(crate) fn rules(&self) -> Option<Rules> {
        if let Method::Search(rules) = self.method { Some(rules) } else { None }
    }

    pub(crate) fn mcts(&self) -> Option<&mcts::Config> {
        if let Method::Mcts(config) = &self.method { Some(config) } else { None }
    }

    pub(crate) fn is_solver(&self) -> bool {
        matches!(self.method, Method::Solver)
    }

    pub(crate) fn is_minimax(&self) -> bool {
        self.rules().is_some_and(|rules| !rules.algorithm.prunes)
    }

    /// Whether it keeps every leaf's value, and so counts a leaf once however often it comes back.
    pub(crate) fn counts_a_leaf_once(&self) -> bool {
        self.rules().is_some_and(|rules| rules.algorithm.keeps_everything)
    }

    /// The leaf visits of one of its searches. Older shards do not hold the returns to a leaf.
    pub(crate) fn leaf_visits(&self, counts: &Counts) -> Option<u64> {
        let is_known = counts.recalled_leaves.is_some() || !self.counts_a_leaf_once();
        self.rules().filter(|_| is_known).map(|_| counts.leaf_visits())
    }

    /// Whether its move is compared with the best one.
    pub(crate) fn is_judged(&self) -> bool {
        self.mcts().is_some() || self.rules().is_some_and(|rules| rules.reductions.is_some())
    }

    pub(crate) fn algorithm(&self) -> &'static str {
        match &self.method {
            Method::Search(rules) => rules.algorithm.name,
            Method::Solver => "solver",
            Method::Mcts(_) => "mcts",
        }
    }

    /// Whether anything calls the static evaluation above the leaves.
    pub(super) fn evaluates(&self) -> bool {
        let guesses = |term: &Term| matches!(term, Term::Eval | Term::Shallow(_) | Term::Custom(_));
        self.ordering.terms().any(guesses)
            || self.rules().is_some_and(|rules| rules.deepening || rules.iid || !rules.is_exact())
            || self.mcts().is_some_and(|config| !config.rollouts)
    }
}
