//! Uses of the table beyond a node's own entry.

use super::{Observer, Search};
use crate::game::Game;
use crate::meter::Stopped;
use crate::order::{Node, Orderer};
use crate::score::{Score, Window};

/// Internal iterative deepening searches this much shallower. An even number keeps the same side
/// to move at the horizon.
const IID_REDUCTION: u32 = 2;

impl<G: Game, O: Orderer<G>, W: Observer<G>> Search<'_, G, O, W> {
    /// Evaluates a leaf on its first visit, and recalls it on later ones.
    pub(super) fn leaf_once(
        &mut self,
        position: &G::Position,
        depth: u32,
        ply: usize,
    ) -> Result<Score, Stopped> {
        let node = Node { game: self.game, position, ply, depth, table_move: None };
        if let Some(value) = self.table.as_ref().and_then(|table| table.recall_leaf(&node)) {
            self.observer.table_cutoff();
            self.observer.leaf_recalled();
            return Ok(self.settled(value));
        }
        let value = match self.game.outcome(position) {
            Some(result) => result,
            // A bound from a narrower window might not answer a later visit.
            None => self.horizon(position, ply, Window::FULL)?,
        };
        self.observer.leaf(value);
        if let Some(table) = &mut self.table {
            table.remember_leaf(&node, value)?;
        }
        Ok(value)
    }

    /// A value that cuts `node` off, if the table already holds one for any of its children.
    pub(super) fn cutoff_among_children(
        &mut self,
        node: &Node<G>,
        window: Window,
    ) -> Option<Score> {
        // The root must be searched for its move, and leaves are not in the table.
        if node.ply == 0 || node.depth == 1 {
            return None;
        }
        let table = self.table.as_ref()?;
        self.spare_moves.clear();
        self.game.moves(node.position, &mut self.spare_moves);
        for &play in &self.spare_moves {
            self.meter.spend(1);
            self.observer.look_up_child();
            let position = &self.game.play(node.position, play);
            let (ply, depth) = (node.ply + 1, node.depth_below());
            let mut child = Node { game: self.game, position, ply, depth, table_move: None };
            if let Some(value) =
                table.recall(&mut child, window.flipped(), self.rules.table_cutoffs)
                && -value >= window.beta
            {
                self.observer.table_cutoff();
                return Some(-value);
            }
        }
        None
    }

    /// The best move of a shallower search of `node`. One that fails low finds none.
    pub(super) fn shallower_best_move(
        &mut self,
        node: &Node<G>,
        window: Window,
    ) -> Result<Option<u32>, Stopped> {
        if node.depth <= IID_REDUCTION {
            return Ok(None);
        }
        self.negamax(node.position, node.depth - IID_REDUCTION, node.ply, window)?;
        Ok(self.table.as_ref().and_then(|table| table.recall_move(node, node.depth)))
    }
}
