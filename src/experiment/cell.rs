//! A cell: every setting that decides one row of a summary.

use std::sync::Arc;

use super::PositionSet;
use super::extensions::CustomGame;
use crate::game::connect4::Connect4;
use crate::game::synthetic::{Shape, Weights};
use crate::mcts::{self, Policy};
use crate::order::{Ordering, Term};
use crate::output::Datum;
use crate::search::{Rules, TableCutoffs};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Model {
    Independent,
    Correlated(Weights),
}

#[derive(Debug, Clone)]
pub(crate) enum GameSpec {
    Tree(Model, Shape),
    Connect4(Connect4, Arc<PositionSet>),
    Chess(Arc<PositionSet>),
    Custom(Arc<CustomGame>),
}

#[derive(Debug, Clone)]
pub(crate) enum Method {
    Search(Rules),
    /// The dedicated Connect 4 solver.
    Solver,
    Mcts(mcts::Config),
}

#[derive(Debug, Clone)]
pub(crate) struct Cell {
    pub game: GameSpec,
    /// `None` searches to the game's end.
    pub depth: Option<u32>,
    pub method: Method,
    pub ordering: Ordering,
    /// `None` where the search keeps no table.
    pub table_mb: Option<u32>,
    pub seed: u64,
    pub trials: u64,
    pub budget: Option<u64>,
}

impl GameSpec {
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Tree(..) => "tree",
            Self::Connect4(..) => "connect4",
            Self::Chess(_) => "chess",
            Self::Custom(game) => &game.name,
        }
    }

    pub(crate) fn positions(&self) -> Option<&PositionSet> {
        match self {
            Self::Connect4(_, positions) | Self::Chess(positions) => Some(positions),
            Self::Tree(..) | Self::Custom(_) => None,
        }
    }
}

impl Cell {
    pub(crate) fn shape(&self) -> Option<Shape> {
        if let GameSpec::Tree(_, shape) = self.game { Some(shape) } else { None }
    }

    pub(crate) fn rules(&self) -> Option<Rules> {
        if let Method::Search(rules) = self.method { Some(rules) } else { None }
    }

    pub(crate) fn mcts(&self) -> Option<&mcts::Config> {
        if let Method::Mcts(config) = &self.method { Some(config) } else { None }
    }

    pub(crate) fn is_minimax(&self) -> bool {
        self.rules().is_some_and(|rules| !rules.algorithm.prunes)
    }

    /// Connect 4 is compared on nodes, since a search there can end without a leaf.
    pub(crate) fn counts_nodes(&self) -> bool {
        matches!(self.game, GameSpec::Connect4(..))
    }

    /// The summary column of what this game is compared on.
    pub(crate) fn count_column(&self) -> &'static str {
        if self.counts_nodes() { "nodes_mean" } else { "leaves_mean" }
    }

    pub(crate) fn algorithm(&self) -> &'static str {
        match &self.method {
            Method::Search(rules) => rules.algorithm.name,
            Method::Solver => "solver",
            Method::Mcts(_) => "mcts",
        }
    }

    /// Whether anything calls the static evaluation above the leaves.
    fn evaluates(&self) -> bool {
        let guessing =
            |term: &Term| matches!(term, Term::Eval | Term::Shallow(_) | Term::Custom(_));
        self.ordering.terms().any(guessing)
            || self.rules().is_some_and(|rules| rules.deepening)
            || self.mcts().is_some_and(|config| !config.rollouts)
    }

    /// The value of the setting with this flag name. It is empty where the setting has no effect.
    pub(crate) fn setting(&self, key: &str) -> Datum {
        let pruning = self.rules().filter(|_| !self.is_minimax());
        let (shape, config) = (self.shape(), self.mcts());
        match (key, &self.game, config.map(|config| config.policy)) {
            ("game", game, _) => game.name().into(),
            ("model", GameSpec::Tree(Model::Independent, _), _) => "independent".into(),
            ("model", GameSpec::Tree(..), _) => "correlated".into(),
            ("branching", ..) => shape.map(|shape| shape.branching).into(),
            ("depth", ..) => self.depth.into(),
            ("algorithm", ..) => self.algorithm().into(),
            ("order", ..) => self.ordering.to_string().into(),
            ("seed", ..) => self.seed.into(),
            ("trials", GameSpec::Tree(..), _) => self.trials.into(),
            ("budget", ..) => self.budget.into(),
            ("full", ..) => Datum::switch(self.budget.is_none()),
            ("values", ..) => shape.and_then(|shape| shape.values).into(),
            ("eval-noise", ..) if self.evaluates() => shape.map(|shape| shape.eval_noise).into(),
            ("side-weight", GameSpec::Tree(Model::Correlated(weights), _), _) => {
                weights.side.into()
            }
            ("sibling-weight", GameSpec::Tree(Model::Correlated(weights), _), _) => {
                weights.sibling.into()
            }
            ("reply-weight", GameSpec::Tree(Model::Correlated(weights), _), _) => {
                weights.reply.into()
            }
            ("chance-weight", GameSpec::Tree(Model::Correlated(weights), _), _) => {
                weights.chance.into()
            }
            ("deepening", ..) => pruning.map(|rules| Datum::switch(rules.deepening)).into(),
            ("deep-cutoffs", ..) => pruning.map(|rules| Datum::switch(rules.deep_cutoffs)).into(),
            ("table-cutoffs", ..) => pruning
                .map(|rules| match rules.table_cutoffs {
                    TableCutoffs::Deeper => "deeper".into(),
                    cutoffs => Datum::switch(cutoffs == TableCutoffs::On),
                })
                .into(),
            ("table-mb", ..) => self.table_mb.into(),
            ("aspiration-window", ..) => pruning
                .filter(|rules| rules.algorithm.has_a_reach)
                .map(|rules| rules.aspiration)
                .into(),
            ("positions", game, _) => game.positions().map(|set| set.name.as_str()).into(),
            ("limit", GameSpec::Connect4(..) | GameSpec::Chess(_) | GameSpec::Custom(_), _) => {
                self.trials.into()
            }
            ("weak", GameSpec::Connect4(game, _), None) => Datum::switch(game.weak),
            ("non-losing", GameSpec::Connect4(game, _), _) if self.rules().is_some() => {
                Datum::switch(game.non_losing)
            }
            ("symmetry", GameSpec::Connect4(game, _), _)
                if self.table_mb.and(pruning).is_some() =>
            {
                Datum::switch(game.symmetry)
            }
            ("quiescence", GameSpec::Chess(_), _) => {
                self.rules().map(|rules| Datum::switch(rules.quiescence)).into()
            }
            ("widening", ..) => config.map(|config| config.schedule.to_string()).into(),
            ("visits", ..) => config.map(|config| config.visits).into(),
            ("policy", _, Some(Policy::Uct)) => "uct".into(),
            ("policy", _, Some(Policy::Puct { .. })) => "puct".into(),
            ("exploration", ..) => config.map(|config| config.exploration).into(),
            ("leaf-value", ..) => {
                config.map(|config| if config.rollouts { "rollout" } else { "eval" }).into()
            }
            ("prior-noise", _, Some(Policy::Puct { noise, .. })) => noise.into(),
            ("prior-temperature", _, Some(Policy::Puct { temperature, .. })) => temperature.into(),
            _ => Datum::Empty,
        }
    }
}
