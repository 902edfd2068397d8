//! A library user's own games, heuristics and widening schedules, by name.

use std::sync::{Arc, OnceLock};

use super::games::custom::CustomGame;
#[cfg(feature = "python")]
use super::games::hosted::{Hosted, HostedGame};
use super::heuristics::Heuristics;
use super::lab_game::LabGame;
use crate::game::Game;
use crate::mcts::Schedule;
use crate::order::Heuristic;

/// Names that settings may use beside the built-in ones. A registered name wins, so that a name
/// which a later release adds changes no program.
#[derive(Debug, Clone, Default)]
pub struct Extensions {
    pub(crate) games: Vec<(String, Arc<dyn LabGame>)>,
    pub(crate) heuristics: Heuristics,
    pub(crate) schedules: Vec<Schedule>,
}

/// The command that pip installs puts here the game that its `--game` names.
pub(crate) static OF_THE_COMMAND: OnceLock<Extensions> = OnceLock::new();

impl Extensions {
    /// There are none in any other program.
    pub(crate) fn of_the_command() -> Self {
        OF_THE_COMMAND.get().cloned().unwrap_or_default()
    }

    #[cfg(feature = "python")]
    pub(crate) fn hosting<G: Hosted>(mut self, game: Arc<G>) -> Self {
        self.games.push((game.name().into(), Arc::new(HostedGame::new(game))));
        self
    }

    /// Makes `name` a value of the `game` setting, with one trial for each of `positions`.
    /// Without a depth, the game is searched to its end.
    #[must_use]
    pub fn game<G>(self, name: &str, game: G, positions: Vec<G::Position>) -> Self
    where
        G: Game + Send + 'static,
    {
        self.shared_game(name, Arc::new(game), positions)
    }

    pub(crate) fn shared_game<G>(
        mut self,
        name: &str,
        game: Arc<G>,
        positions: Vec<G::Position>,
    ) -> Self
    where
        G: Game + Send + 'static,
    {
        self.games.push((name.into(), Arc::new(CustomGame::new(name, game, positions))));
        self
    }

    /// Makes `name` a term of orderings for the game `G`. Each search calls `make` once.
    #[must_use]
    pub fn heuristic<G, H>(
        mut self,
        name: &str,
        make: impl Fn() -> H + Send + Sync + 'static,
    ) -> Self
    where
        G: Game + 'static,
        H: Heuristic<G> + 'static,
    {
        self.heuristics.add::<G>(name, Box::new(move || Box::new(make())));
        self
    }

    /// Makes a schedule's name a value of the `widening` setting.
    #[must_use]
    pub fn schedule(mut self, schedule: Schedule) -> Self {
        self.schedules.push(schedule);
        self
    }
}
