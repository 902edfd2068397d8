//! A library user's own games, heuristics and widening schedules, by name.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use super::arena::{Arena, Subject};
use super::{Cell, GameSpec, Model};
use crate::game::chess::Chess;
use crate::game::connect4::Connect4;
use crate::game::synthetic::{CorrelatedTree, IndependentTree};
use crate::game::{Game, Offers};
use crate::mcts::Schedule;
use crate::order::Heuristic;

type Factory<G> = Box<dyn Fn() -> Box<dyn Heuristic<G>> + Send + Sync>;
type Prepare = Box<dyn Fn(&Cell, &Extensions) -> Box<dyn Subject> + Send + Sync>;

/// Names that settings may use beside the built-in ones. A built-in name always wins.
#[derive(Debug, Clone, Default)]
pub struct Extensions {
    pub(crate) games: Vec<Arc<CustomGame>>,
    heuristics: Vec<(String, Arc<dyn Any + Send + Sync>)>,
    pub(crate) schedules: Vec<Schedule>,
}

pub(crate) struct CustomGame {
    pub name: String,
    pub offers: Offers,
    pub positions: u64,
    pub(super) prepare: Prepare,
    has_heuristic: fn(&Extensions, &str) -> bool,
}

impl fmt::Debug for CustomGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name)
    }
}

impl Extensions {
    /// Makes `name` a value of the `game` setting, with one trial for each of `positions`.
    /// Without a depth, the game is searched to its end.
    #[must_use]
    pub fn game<G>(mut self, name: &str, game: G, positions: Vec<G::Position>) -> Self
    where
        G: Game + Send + 'static,
    {
        let (offers, count) = (game.offers(), positions.len() as u64);
        let (game, positions) = (Arc::new(game), Arc::new(positions));
        let prepare: Prepare = Box::new(move |cell, extensions| {
            let positions = Arc::clone(&positions);
            let start = move |_: &G, trial| positions[trial as usize].clone();
            Box::new(Arena::new(Arc::clone(&game), start, cell, extensions))
        });
        let has_heuristic = Self::has::<G>;
        self.games.push(Arc::new(CustomGame {
            name: name.into(),
            offers,
            positions: count,
            prepare,
            has_heuristic,
        }));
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
        let factory: Factory<G> = Box::new(move || Box::new(make()));
        self.heuristics.push((name.into(), Arc::new(factory)));
        self
    }

    /// Makes a schedule's name a value of the `widening` setting.
    #[must_use]
    pub fn schedule(mut self, schedule: Schedule) -> Self {
        self.schedules.push(schedule);
        self
    }

    pub(crate) fn heuristic_names(&self) -> Vec<&str> {
        self.heuristics.iter().map(|(name, _)| name.as_str()).collect()
    }

    pub(super) fn factory<G: Game + 'static>(&self, name: &str) -> Option<&Factory<G>> {
        let named = self.heuristics.iter().filter(|(own, _)| own == name);
        named.filter_map(|(_, factory)| factory.downcast_ref()).next_back()
    }

    fn has<G: Game + 'static>(&self, name: &str) -> bool {
        self.factory::<G>(name).is_some()
    }

    /// Whether the heuristic `name` was written for this game.
    pub(crate) fn serves(&self, name: &str, game: &GameSpec) -> bool {
        match game {
            GameSpec::Tree(Model::Independent, _) => self.has::<IndependentTree>(name),
            GameSpec::Tree(Model::Correlated(_), _) => self.has::<CorrelatedTree>(name),
            GameSpec::Connect4(..) => self.has::<Connect4>(name),
            GameSpec::Chess(_) => self.has::<Chess>(name),
            GameSpec::Custom(game) => (game.has_heuristic)(self, name),
        }
    }
}
