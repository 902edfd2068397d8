//! What the lab asks of a game.

use std::fmt::Debug;
use std::sync::Arc;

use super::figure::{Figure, Unit};
use super::forecast::Forecast;
use super::heuristics::Heuristics;
use super::positions::{PositionCache, PositionSet};
use super::setting::{Choice, Key};
use super::setup::Setup;
use super::trials::PreparedCell;
#[cfg(feature = "front")]
use crate::game::Diagram;
use crate::game::Offers;
use crate::game::synthetic::Shape;
use crate::input::{InputError, refuse};
use crate::order::Term;
use crate::score::Score;

pub(crate) type Opened = Result<Arc<dyn LabGame>, InputError>;
/// Makes test positions from a seed, each as a line of a file.
pub(crate) type Generator = fn(u64) -> Box<dyn Iterator<Item = String>>;

/// A built-in game, before any setting is known.
pub(crate) struct GameRow {
    /// The value of `--game`.
    pub name: &'static str,
    /// The settings that only this game has.
    pub keys: &'static [&'static Key],
    /// Reads those settings, the depth and the positions.
    pub open: fn(&mut Choice, &mut PositionCache) -> Opened,
    /// The built-in scenario that flags start from.
    pub scenario: &'static str,
    /// The same for Monte Carlo search, if the game has the true values to judge it by.
    pub mcts_scenario: Option<&'static str>,
    /// The classes of `plylab positions`.
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub generators: &'static [(&'static str, Generator)],
}

/// A game with its settings.
pub(crate) trait LabGame: Debug + Send + Sync {
    fn profile(&self) -> Profile;

    /// Refuses a search that is too large.
    fn forecast(&self, setup: &Setup) -> Result<Forecast, InputError>;

    /// Settings that it has read, but that this search gives no effect.
    fn idle_settings(&self, _setup: &Setup) -> Vec<&'static Key> {
        Vec::new()
    }

    /// A warning that this search's counts may mislead.
    fn doubt(&self, _setup: &Setup) -> Option<String> {
        None
    }

    /// A registered game, with the positions that the setting's `text` asks for in place of its own.
    fn with_positions(&self, _text: &str) -> Opened {
        refuse!("`{}` brings its own positions; leave out `positions`", self.profile().name)
    }

    /// Whether the heuristic `name` was written for this game.
    fn is_served_by(&self, name: &str, heuristics: &Heuristics) -> bool;

    fn prepare(&self, setup: &Setup, heuristics: &Heuristics) -> Box<dyn PreparedCell>;

    #[cfg(feature = "front")]
    fn diagram(&self, _trial: u64) -> Option<Diagram> {
        None
    }

    #[cfg(feature = "front")]
    fn value_in_words(&self, value: Score) -> String {
        value.to_string()
    }
}

/// The plain facts about a game with its settings.
#[derive(Debug, Clone)]
pub(crate) struct Profile {
    pub name: String,
    /// Its name in a sentence.
    pub title: String,
    pub offers: Offers,
    pub usual_order: Term,
    /// How far aspiration's first window reaches, unless the settings say.
    pub reach: Score,
    pub unit: Unit,
    /// What a table of its cells shows.
    pub figures: &'static [Figure],
    /// It is searched to its end, its scores are whole numbers, and it has a solver.
    pub is_solvable: bool,
    /// It says how many plies are left, so deepening can stop without a depth.
    pub knows_its_length: bool,
    pub quiescence: bool,
    /// A move that cut off once tends to do so again, so killers and history have something to learn.
    pub good_moves_recur: bool,
    /// Only a synthetic tree has one.
    pub shape: Option<Shape>,
    pub positions: Option<Arc<PositionSet>>,
}

impl Profile {
    /// A real game that promises nothing beyond its `offers`.
    pub(super) fn plain(name: &str, offers: Offers) -> Self {
        use Figure::*;
        Self {
            name: name.into(),
            title: name.into(),
            offers,
            usual_order: Term::Natural,
            reach: 1.0,
            unit: Unit::Leaves,
            figures: &[LeavesMean, NodesMean, Published, Ratio, FirstCutoffRate],
            is_solvable: false,
            knows_its_length: false,
            quiescence: false,
            good_moves_recur: true,
            shape: None,
            positions: None,
        }
    }
}
