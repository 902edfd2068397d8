//! A cell: one value of every setting, which makes one row of a summary.

use std::sync::{Arc, OnceLock};

use super::extensions::Extensions;
use super::first_cut::FirstCut;
use super::forecast::Forecast;
use super::keys::KEYS;
use super::lab_game::{LabGame, Profile};
use super::positions::{PositionCache, PositionSet};
use super::setting::{Choice, InForce, Key, LIMIT, POSITIONS, TRIALS};
use super::setup::Setup;
use super::trials::PreparedCell;
use super::{games, methods};
use crate::game::synthetic::Shape;
use crate::input::{InputError, refuse};
use crate::mcts;
use crate::order::Term;
use crate::output::Datum;

/// The most memory that one Monte Carlo search may need.
const MCTS_MEMORY_MB: u64 = 4096;
const TREES_FOR_A_PICTURE: u64 = 100;

#[derive(Debug, Clone)]
pub(crate) struct Cell {
    pub game: Arc<dyn LabGame>,
    pub profile: Profile,
    pub setup: Setup,
    pub forecast: Forecast,
    pub trials: u64,
    pub settings: InForce,
}

/// Equal for cells that give equal results.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Identity {
    settings: InForce,
    /// Positions count by their content, whatever their file is called.
    positions: Option<u64>,
}

impl Identity {
    /// Equal for cells that differ at most in the `ignored` settings.
    pub(crate) fn ignoring(mut self, ignored: &[&Key]) -> Self {
        for key in ignored {
            self.settings.remove(key);
        }
        self
    }
}

impl Cell {
    /// Fills in the defaults, and refuses settings that do not fit together.
    pub(crate) fn new(
        mut choice: Choice,
        extensions: &Extensions,
        positions: &mut PositionCache,
    ) -> Result<Self, InputError> {
        let game = games::open(&mut choice, &extensions.games, positions)?;
        let profile = game.profile();
        let is_served = |name: &str| game.is_served_by(name, &extensions.heuristics);
        let setup = methods::read_setup(&mut choice, &profile, &is_served)?;
        let forecast = game.forecast(&setup)?;
        check_mcts_memory(&setup, &forecast)?;
        let trials = if profile.shape.is_some() {
            choice.read_or(&TRIALS, forecast.trials)
        } else {
            let limit = choice.peek(&LIMIT).unwrap_or(u64::MAX);
            choice.put_in_force(&LIMIT, forecast.trials.min(limit))
        };
        let mut settings = choice.in_force;
        for key in game.idle_settings(&setup) {
            settings.remove(key);
        }
        Ok(Self { game, profile, setup, forecast, trials, settings })
    }

    /// It is empty where the setting has no effect.
    pub(crate) fn setting(&self, key: &Key) -> Datum {
        self.settings.value(key).into()
    }

    pub(crate) fn identity(&self) -> Identity {
        let positions = self.positions().map(|set| set.fingerprint);
        Identity { settings: self.settings.clone(), positions }.ignoring(&[&POSITIONS])
    }

    /// Equal for cells that search the same trees or positions, in whatever way.
    pub(crate) fn searched_trees(&self) -> Identity {
        let of_the_search: Vec<&Key> =
            KEYS.iter().copied().filter(|key| key.only_the_search).collect();
        self.identity().ignoring(&of_the_search)
    }

    pub(crate) fn shape(&self) -> Option<Shape> {
        self.profile.shape
    }

    pub(crate) fn positions(&self) -> Option<&PositionSet> {
        self.profile.positions.as_deref()
    }

    pub(crate) fn mcts(&self) -> Option<&mcts::Config> {
        self.setup.mcts()
    }

    /// Whether ordering or quiescence spends nodes beside those of the search itself.
    pub(crate) fn works_aside(&self) -> bool {
        self.setup.ordering.takes_work(&self.profile.offers)
            || self.setup.rules().is_some_and(|rules| rules.quiescence || rules.etc)
    }

    /// The terms of its ordering that learn, on trees where there is nothing to learn.
    pub(crate) fn idle_learners(&self) -> impl Iterator<Item = &Term> {
        let terms = self.setup.ordering.terms();
        terms.filter(|term| term.learns_across_positions() && !self.profile.good_moves_recur)
    }

    pub(crate) fn is_minimax(&self) -> bool {
        self.setup.is_minimax()
    }

    /// `setup` is the cell's own, or one like it that a picture has room for.
    pub(crate) fn prepare(&self, setup: &Setup, extensions: &Extensions) -> Box<dyn PreparedCell> {
        let Some(wanted) = setup.ordering.first_cut_rate() else {
            return self.game.prepare(setup, &extensions.heuristics);
        };
        // A deep cell has few trials, and cut down for a picture they would be too few.
        let is_cut_down = setup.depth != self.setup.depth;
        Box::new(FirstCut {
            game: Arc::clone(&self.game),
            setup: setup.clone(),
            heuristics: extensions.heuristics.clone(),
            trials: if is_cut_down { TREES_FOR_A_PICTURE } else { self.trials },
            wanted,
            found: OnceLock::new(),
        })
    }
}

fn check_mcts_memory(setup: &Setup, forecast: &Forecast) -> Result<(), InputError> {
    let Some(&mcts::Config { visits, .. }) = setup.mcts() else { return Ok(()) };
    let whole_tree = forecast.minimax_leaves.map_or(u128::MAX, |leaves| leaves.saturating_mul(2));
    let nodes = whole_tree.max(1000).min(visits.into()) as u64;
    let megabytes = (nodes * mcts::BYTES_PER_VISIT) >> 20;
    if megabytes > MCTS_MEMORY_MB {
        let most = (MCTS_MEMORY_MB << 20) / mcts::BYTES_PER_VISIT;
        refuse!(
            "{visits} visits may need {megabytes} MB, past the memory limit of {MCTS_MEMORY_MB} MB a search; use at most {most}"
        );
    }
    Ok(())
}
