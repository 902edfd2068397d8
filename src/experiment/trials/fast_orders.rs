//! Lets a game choose the orderers that are faster than the `Picker`. Each choice compiles the
//! search once more, so only the games that gain from it make one.

use super::game_trials::GameTrials;
use crate::game::Game;
use crate::game::synthetic::unpicked::MOST_MOVES;
use crate::game::unpicked::Unpicked;
use crate::order::{Scored, Staged};

impl<G: Game + 'static> GameTrials<G> {
    /// Keeps the moves in a `U`, if the ordering is an engine's.
    pub(crate) fn order_in_stages<U: Unpicked<G>>(&mut self) {
        if Staged::<G, U>::serves(&self.setup.ordering) {
            self.fast_search = Some(|trials, rules, start| {
                let setup = &trials.setup;
                trials.count(
                    rules,
                    Staged::<G, U>::new(&setup.ordering, &trials.game, setup.learning),
                    start,
                )
            });
        }
    }

    /// Declares that the game is a uniform tree, whose moves a `U` keeps if they are few enough.
    pub(crate) fn order_as_a_tree<U: Unpicked<G>>(&mut self, branching: u32) {
        if Scored::serves(&self.setup.ordering, &*self.game, branching) {
            self.fast_search = Some(|trials, rules, start| {
                trials.count(
                    rules,
                    Scored::new(&trials.setup.ordering, start.key, start.aids.meter),
                    start,
                )
            });
        } else if branching as usize <= MOST_MOVES {
            self.order_in_stages::<U>();
        }
    }
}
