//! A library user's own game in the lab.

use std::fmt;
use std::sync::Arc;

use crate::experiment::forecast::Forecast;
use crate::experiment::heuristics::Heuristics;
use crate::experiment::lab_game::{LabGame, Profile};
use crate::experiment::setup::Setup;
use crate::experiment::trials::{GameTrials, PreparedCell};
use crate::game::Game;
use crate::input::{InputError, refuse};

pub(crate) struct CustomGame<G: Game> {
    name: String,
    game: Arc<G>,
    positions: Arc<[G::Position]>,
}

impl<G: Game> CustomGame<G> {
    pub(crate) fn new(name: &str, game: Arc<G>, positions: Vec<G::Position>) -> Self {
        Self { name: name.into(), game, positions: positions.into() }
    }
}

impl<G: Game> fmt::Debug for CustomGame<G> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name)
    }
}

impl<G: Game + Send + 'static> LabGame for CustomGame<G> {
    fn profile(&self) -> Profile {
        Profile::plain(&self.name, self.game.offers())
    }

    fn forecast(&self, setup: &Setup) -> Result<Forecast, InputError> {
        if self.positions.is_empty() {
            refuse!("`{}` was registered with no positions; register at least one", self.name);
        }
        Ok(Forecast::for_positions(self.positions.len() as u64, setup.depth))
    }

    fn is_served_by(&self, name: &str, heuristics: &Heuristics) -> bool {
        heuristics.has::<G>(name)
    }

    fn prepare(&self, setup: &Setup, heuristics: &Heuristics) -> Box<dyn PreparedCell> {
        let positions = Arc::clone(&self.positions);
        let root = move |_: &G, trial| positions[trial as usize].clone();
        Box::new(GameTrials::new(Arc::clone(&self.game), root, setup, heuristics))
    }
}
