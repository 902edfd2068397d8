//! The value at the horizon: a static evaluation, after the captures have been played out.

use super::{Observer, Search};
use crate::game::Game;
use crate::meter::Stopped;
use crate::order::{Node, Orderer};
use crate::score::{Score, Window};

impl<G: Game, O: Orderer<G>, W: Observer<G>> Search<'_, G, O, W> {
    /// The side to move may always stand pat, and no move is skipped by a guess, so the value
    /// does not depend on the order.
    #[inline(always)]
    pub(super) fn horizon(
        &mut self,
        position: &G::Position,
        ply: usize,
        window: Window,
    ) -> Result<Score, Stopped> {
        let standing = self.game.evaluate(position);
        if !self.rules.quiescence || self.rules.cuts(standing, window.beta) {
            return Ok(standing);
        }
        self.try_noisy_moves(position, ply, window, standing)
    }

    fn try_noisy_moves(
        &mut self,
        position: &G::Position,
        ply: usize,
        mut window: Window,
        mut best: Score,
    ) -> Result<Score, Stopped> {
        let node = Node { game: self.game, position, ply, depth: 0, table_move: None };
        let moves = self.orderer.open(&node);
        self.meter.pace(moves)?;
        for index in 0..moves {
            window.alpha = window.alpha.max(best);
            let child = self.game.play(position, self.orderer.pick(&node, index)?);
            self.meter.spend(1);
            self.observer.quiescence_node();
            best = best.max(-match self.game.outcome(&child) {
                Some(result) => result,
                None => self.horizon(&child, ply + 1, self.rules.hand_down(window))?,
            });
            if self.rules.cuts(best, window.beta) {
                break;
            }
        }
        Ok(best)
    }
}
