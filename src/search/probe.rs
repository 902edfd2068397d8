//! The separate search that `shallow:K`, `eval` and the oracles of real games call.

use super::{Rules, Search};
use crate::counts::Counts;
use crate::game::Game;
use crate::meter::{Meter, Stopped};
use crate::order::{Cost, Orderer, Probe};
use crate::score::{Score, Window};

pub(crate) struct SearchProbe<'a, G: Game, O>(Search<'a, G, O, Counts>);

impl<'a, G: Game, O> SearchProbe<'a, G, O> {
    /// Its nodes are spent from the main search's `meter`.
    pub(crate) fn new(game: &'a G, rules: Rules, orderer: O, meter: &'a Meter) -> Self {
        Self(Search::new(game, rules, orderer, Counts::default(), meter))
    }
}

impl<G: Game, O: Orderer<G>> Probe<G> for SearchProbe<'_, G, O> {
    #[inline]
    fn value(&mut self, position: &G::Position, depth: u32) -> Result<Score, Stopped> {
        self.0.negamax(position, depth, 0, Window::FULL)
    }

    fn cost(&self) -> Cost {
        let counts = &self.0.observer;
        let beyond = counts.quiescence_nodes;
        Cost { evaluations: counts.leaves + beyond, nodes: counts.nodes + beyond }
    }
}
