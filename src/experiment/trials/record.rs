//! One trial, written down step by step for a lesson.

use std::mem::take;
use std::sync::Arc;

use super::game_trials::{GameTrials, TrialStart};
use super::tables::WorkerTables;
use crate::experiment::setup::Method;
use crate::game::Game;
use crate::input::{InputError, refuse};
use crate::mcts::Config;
use crate::meter::{Meter, Signal, Stopped};
use crate::order::Orderer;
use crate::recording::{
    MOST_SCORES, PlayoutRecorder, Playouts, Recorder, Recording, Replay, path_to, places_of,
};
use crate::search::{Rules, Search, algorithms};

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
        let signal = Signal::default();
        let meter = Meter::new(&signal, Some(MOST_WORK));
        let mut start = self.begin(trial, tables, &meter);
        let mut replay = Replay::new(Arc::clone(&self.game), start.root);
        replay.play_all(moves).map_err(|error| error.at("--moves"))?;
        start.root = replay.root.clone();

        let recording = match &self.setup.method {
            Method::Search(rules) => self.recorded_search(*rules, start, replay),
            Method::Mcts(_) if self.game.outcome(&start.root).is_some() => refuse!(
                "the game is decided in this position, so `mcts` has no move to choose; start earlier"
            ),
            Method::Mcts(config) => self.recorded_playouts(config, &start, replay),
            Method::Solver => refuse!(
                "`solver` has a search of its own, which has no steps to show; use an algorithm of the alpha-beta family"
            ),
        };
        Ok(recording.ok())
    }

    /// A recording under these `rules` that has no steps yet.
    fn blank_recording(&self, rules: Rules, replay: Replay<G>) -> Recording {
        Recording {
            offers: self.game.offers(),
            rules,
            playouts: None,
            ordering: self.setup.ordering.clone(),
            is_listed: self.is_listed,
            has_table: self.setup.table_mb.is_some(),
            value: 0.0,
            best_move: None,
            ordering_nodes: 0,
            quiescence_nodes: 0,
            visits: Vec::new(),
            steps: Vec::new(),
            positions: Box::new(replay),
        }
    }

    fn recorded_search(
        &self,
        rules: Rules,
        start: TrialStart<G>,
        replay: Replay<G>,
    ) -> Result<Recording, Stopped> {
        let meter = start.aids.meter;
        let recorder = Recorder::new(&*self.game, rules, meter.signal);
        let search = Search::new(&*self.game, rules, self.picker(&start), recorder, meter);
        let mut search = search.with_table(start.table);
        let found = search.run(&start.root, self.depth())?;
        Ok(Recording {
            value: found.value,
            best_move: found.best_move.map(|best| self.game.notation(&start.root, best)),
            ordering_nodes: search.orderer.cost().nodes,
            quiescence_nodes: search.observer.quiescence_nodes,
            visits: search.observer.visits,
            steps: search.observer.steps,
            ..self.blank_recording(rules, replay)
        })
    }

    fn recorded_playouts(
        &self,
        config: &Config,
        start: &TrialStart<G>,
        replay: Replay<G>,
    ) -> Result<Recording, Stopped> {
        let (game, meter) = (&*self.game, start.aids.meter);
        let recorder = PlayoutRecorder::new(game, self.reach(&start.root), meter.signal);
        let mut tree = self.plant(config, start, recorder);
        let root_moves = tree.all_moves(&[])?;
        tree.grow_to(config.visits)?;
        let (chosen, nodes) = (&tree.open_moves()[tree.choice()], meter.spent());
        let (value, best_move) = (chosen.mean, Some(game.notation(&start.root, chosen.play)));
        let PlayoutRecorder { visits, steps, ends, .. } = tree.observer();
        let (visits, steps, ends) = (take(visits), take(steps), take(ends));

        // The search keeps only the moves that it has opened, and a picture needs the closed ones too.
        let (mut lineups, mut lined_up) = (vec![Vec::new(); visits.len()], 0);
        for node in (0..visits.len()).filter(|&node| !visits[node].children.is_empty()) {
            let path = &path_to(&visits, node)[1..];
            let turns: Vec<usize> = path.iter().map(|&own| visits[own].turn).collect();
            let places: Vec<usize> = path.iter().map(|&own| visits[own].place).collect();
            lineups[node] = places_of(game, &replay.position(&places), &tree.all_moves(&turns)?);
            lined_up += lineups[node].len();
            if lined_up > MOST_SCORES {
                return Err(Stopped);
            }
        }
        let true_rewards = self.true_rewards(start, &root_moves).unwrap_or_default();
        let playouts = Playouts { config: config.clone(), ends, lineups, true_rewards, nodes };
        let blank = self.blank_recording(Rules::plain(algorithms::minimax::ALGORITHM), replay);
        Ok(Recording { playouts: Some(playouts), value, best_move, visits, steps, ..blank })
    }
}
