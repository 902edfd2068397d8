//! One trial, written down step by step for a lesson.

use std::sync::Arc;

use super::game_trials::GameTrials;
use super::tables::WorkerTables;
use crate::game::Game;
use crate::input::{InputError, refuse};
use crate::meter::{Meter, Signal};
use crate::order::Orderer;
use crate::recording::{Recorder, Recording, Replay};
use crate::search::Search;

/// Ordering and quiescence may search this much beside what is recorded, so that a refusal is quick.
const MOST_WORK: u64 = 5_000_000;

impl<G: Game + 'static> GameTrials<G> {
    /// The search of a trial's position after some `moves`, unless it is too large.
    pub(super) fn recorded(
        &self,
        trial: u64,
        moves: &[&str],
        tables: &mut WorkerTables,
    ) -> Result<Option<Recording>, InputError> {
        let Some(rules) = self.setup.rules() else {
            refuse!(
                "`{}` has a search of its own, which has no steps to show; use an algorithm of the alpha-beta family",
                self.setup.algorithm()
            )
        };
        let signal = Signal::default();
        let meter = Meter::new(&signal, Some(MOST_WORK));
        let start = self.begin(trial, tables, &meter);
        let mut replay = Replay { game: Arc::clone(&self.game), root: start.root.clone() };
        moves
            .iter()
            .try_for_each(|typed| replay.play(typed))
            .map_err(|error| error.at("--moves"))?;

        let recorder = Recorder::new(&*self.game, rules, &signal);
        let search = Search::new(&*self.game, rules, self.picker(&start), recorder, &meter);
        let has_table = start.table.is_some();
        let mut search = search.with_table(start.table);
        let Ok(found) = search.run(&replay.root, self.depth()) else { return Ok(None) };
        Ok(Some(Recording {
            offers: self.game.offers(),
            rules,
            ordering: self.setup.ordering.clone(),
            is_listed: self.is_listed,
            has_table,
            value: found.value,
            best_move: found.best_move.map(|best| self.game.notation(&replay.root, best)),
            ordering_nodes: search.orderer.cost().nodes,
            quiescence_nodes: search.observer.quiescence_nodes,
            visits: search.observer.visits,
            steps: search.observer.steps,
            positions: Box::new(replay),
        }))
    }
}
