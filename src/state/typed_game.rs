//! The part of a request that is about a typed tree, which the lab searches as a game of its own.

use super::game_request::GameRequest;
use crate::input::{self, InputError};
use crate::lesson::game::typed::TypedGame;
use crate::lesson::{Chosen, Request, Shape};

impl GameRequest {
    pub(crate) fn is_mcts(&self) -> bool {
        self.get("algorithm").is_some_and(|name| input::keyword(name) == "mcts")
    }

    /// Whether its tree is typed or seeded as in any lesson, and is no game and no trial of a model.
    pub(crate) fn is_of_a_typed_tree(&self) -> bool {
        let names_a_game =
            ["game", "model", "trial", "position"].iter().any(|name| self.get(name).is_some());
        self.get("tree").is_some() || self.is_mcts() && !names_a_game
    }

    pub(crate) fn shape(&self) -> Result<Shape, InputError> {
        let number = |name: &str| {
            let whole = |typed| input::whole(typed, 1..=1_000_000).map(|own| own as usize);
            self.get(name)
                .map(whole)
                .transpose()
                .map_err(|error| error.at(format_args!("--{name}")))
        };
        let (branching, depth, values) =
            (number("branching")?, number("depth")?, number("values")?);
        Ok(Shape { branching, depth, values })
    }

    /// The same tree, as a lesson on alpha-beta asks for it.
    pub(super) fn typed_request(&self) -> Result<Request, InputError> {
        let mut chosen = Chosen::default();
        for name in ["root", "leaf-range", "seed"] {
            chosen.set(name, self.get(name)).map_err(|error| error.at(format_args!("--{name}")))?;
        }
        Request::new(self.get("tree"), self.shape()?, chosen)
    }

    /// The tree as a game, and what was doubtful about its text.
    pub(super) fn typed_game(&self) -> Result<(TypedGame, Vec<String>), InputError> {
        let request = self.typed_request()?;
        let reading = request.reading()?;
        let conventions = request.chosen.conventions(Some(&reading.tree))?;
        Ok((TypedGame::new(reading.tree, &conventions)?, reading.notes))
    }
}
