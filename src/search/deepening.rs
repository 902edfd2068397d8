//! A whole search: one iteration, or one for each depth in turn. The algorithm drives each.

use super::algorithms::Root;
use super::{Found, Observer, Search};
use crate::game::Game;
use crate::meter::Stopped;
use crate::order::Orderer;
use crate::score::{Score, Window};

impl<G: Game, O: Orderer<G>, W: Observer<G>> Search<'_, G, O, W> {
    /// Searches `root` to `depth` with the algorithm that the rules name.
    pub(crate) fn run(
        &mut self,
        root: &G::Position,
        depth: u32,
    ) -> Result<Found<G::Move>, Stopped> {
        let limits = self.game.root_window();
        let depth = depth.min(self.game.plies_left(root).unwrap_or(depth));
        let mut found = if self.game.outcome(root).is_some() || depth == 0 {
            Found { value: self.pass(root, 0, limits)?, best_move: self.game.deciding_move(root) }
        } else {
            let first = if self.rules.deepening { 1 } else { depth };
            let mut found = self.iteration(root, first, self.rules.first_guess)?;
            for horizon in first..depth {
                found = self.iteration(root, horizon + 1, Some(found.value))?;
            }
            found
        };
        self.meter.check()?;
        // Adding zero turns -0 into 0.
        found.value = limits.clamp(found.value) + 0.0;
        Ok(found)
    }

    fn iteration(
        &mut self,
        position: &G::Position,
        depth: u32,
        last: Option<Score>,
    ) -> Result<Found<G::Move>, Stopped> {
        self.observer.iteration();
        let drive = self.rules.algorithm.drive;
        let mut root = Iteration { search: self, position, depth, best_move: None };
        let value = drive(&mut root, last)?;
        Ok(Found { value, best_move: root.best_move })
    }

    fn pass(&mut self, root: &G::Position, depth: u32, window: Window) -> Result<Score, Stopped> {
        self.observer.pass();
        self.root_move = None;
        self.negamax(root, depth, 0, window)
    }
}

struct Iteration<'s, 'a, G: Game, O, W> {
    search: &'s mut Search<'a, G, O, W>,
    position: &'s G::Position,
    depth: u32,
    best_move: Option<G::Move>,
}

impl<G: Game, O: Orderer<G>, W: Observer<G>> Root for Iteration<'_, '_, G, O, W> {
    fn pass(&mut self, window: Window) -> Result<Score, Stopped> {
        self.search.pass(self.position, self.depth, window)
    }

    fn keep_move(&mut self) {
        self.best_move = self.search.root_move;
    }

    fn has_move(&self) -> bool {
        self.best_move.is_some()
    }

    fn limits(&self) -> Window {
        self.search.game.root_window()
    }

    fn range(&self) -> Window {
        self.search.game.value_range(self.position)
    }

    fn reach(&self) -> Score {
        self.search.rules.aspiration
    }
}
