//! Hands the last plies to a game that can search them faster itself.

use super::{Observer, Search};
use crate::game::{Game, LastPlies};
use crate::meter::Stopped;
use crate::order::Orderer;
use crate::score::{Score, Window};

impl<G: Game, O: Orderer<G>, W: Observer<G>> Search<'_, G, O, W> {
    /// The node's value, if this search is a plain one and the game took the task.
    #[inline(always)]
    pub(super) fn shortcut(
        &mut self,
        position: &G::Position,
        depth: u32,
        ply: usize,
        window: Window,
    ) -> Result<Option<Score>, Stopped> {
        // The root must also find its move.
        if !O::AS_LISTED || ply == 0 || self.table.is_some() || !self.rules.is_plain() {
            return Ok(None);
        }
        if !self.rules.hands_over_last_plies {
            return Ok(None);
        }
        let Some(counts) = self.observer.bulk() else { return Ok(None) };
        let nodes_before = counts.nodes;
        let task = LastPlies { depth, ply, window, bounds: self.rules.bounds() };
        let Some(value) = self.game.search_last_plies(position, task, counts) else {
            return Ok(None);
        };
        let nodes = counts.nodes - nodes_before;
        self.meter.spend(nodes);
        self.meter.pace(nodes as usize)?;
        Ok(Some(value))
    }
}
