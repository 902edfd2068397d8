//! Cheap tests of a move that is not the first. A good order makes most of them succeed.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Observer, Reductions, Search};
use crate::game::Game;
use crate::meter::Stopped;
use crate::order::{Node, Orderer};
use crate::score::{Score, Window};

impl<G: Game, O: Orderer<G>, W: Observer<G>> Search<'_, G, O, W> {
    /// The move's value if the tests settle it, or else the window to search it with in full.
    pub(super) fn test_later_move(
        &mut self,
        node: &Node<G>,
        child: &G::Position,
        index: usize,
        window: Window,
    ) -> Result<ControlFlow<Score, Window>, Stopped> {
        let full_depth = node.depth - 1;
        if let Some(Reductions { full_moves, plies }) = self.rules.reductions {
            let reduced_depth = full_depth.saturating_sub(plies);
            if index >= full_moves && reduced_depth < full_depth {
                let value = self.scout(node, child, reduced_depth, window.alpha)?;
                if value <= window.alpha {
                    return Ok(Break(value));
                }
            }
        }
        // A leaf's value is exact under any window, so scouting would gain nothing there.
        let is_exact_anyway = full_depth == 0 && !self.rules.quiescence;
        if !self.rules.algorithm.scouts || is_exact_anyway {
            return Ok(Continue(window));
        }
        let value = self.scout(node, child, full_depth, window.alpha)?;
        Ok(if value <= window.alpha || value >= window.beta {
            Break(value)
        } else if !self.rules.algorithm.trusts_its_scout {
            Continue(window)
        } else if full_depth == 1 && self.sees_every_leaf_below(child) {
            Break(value)
        } else {
            Continue(Window::new(value, window.beta))
        })
    }

    /// Asks only whether the move to `child` is better than `alpha`.
    #[inline(always)]
    fn scout(
        &mut self,
        node: &Node<G>,
        child: &G::Position,
        depth: u32,
        alpha: Score,
    ) -> Result<Score, Stopped> {
        let inherited = self.rules.hand_down(Window::above(alpha));
        Ok(-self.negamax(child, depth, node.ply + 1, inherited)?)
    }

    /// A node that is one ply from the horizon and fails low has compared the exact values of all
    /// its moves, unless quiescence or the rules of the game gave it a mere bound. Below a pass
    /// lie two more plies.
    fn sees_every_leaf_below(&self, position: &G::Position) -> bool {
        !self.rules.quiescence
            && !self.game.must_pass(position)
            && self.game.value_range(position) == Window::FULL
    }
}
