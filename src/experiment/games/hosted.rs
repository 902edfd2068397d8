//! A game whose rules another language runs. Its positions are given, or drawn by random play.

use std::fmt;
use std::sync::Arc;

use crate::experiment::forecast::Forecast;
use crate::experiment::heuristics::Heuristics;
use crate::experiment::lab_game::{LabGame, Opened, Profile};
use crate::experiment::positions::{GIVEN_PREFIX, MOST_POSITIONS};
use crate::experiment::setup::Setup;
use crate::experiment::trial::Trial;
use crate::experiment::trials::{GameTrials, Inspection, PreparedCell, Snapshot, WorkerTables};
use crate::game::Game;
use crate::input::{self, InputError, quote, refuse};
use crate::meter::Signal;
use crate::order::Term;
use crate::platform::memory::NoMemory;
use crate::recording::Recording;
use crate::seed::{self, Stream};

/// A random game is broken off here, since some never end.
const LONGEST_GAME: u64 = 200;

pub(crate) trait Hosted: Game + Send + 'static {
    fn name(&self) -> &str;

    /// How many positions were given. Random play starts from the first.
    fn starts(&self) -> u64;

    /// One of those, as the root of a new search.
    fn start(&self, index: u64) -> Self::Position;

    /// A later position as the root of a new search.
    fn afresh(&self, position: &Self::Position) -> Self::Position;

    fn has_an_evaluation(&self) -> bool;

    /// Does `work` while holding the language's lock, which is slow to take for each call.
    fn locked<R>(work: impl FnOnce() -> R) -> R;
}

/// So many positions, each after a number of random `plies`, or from anywhere in a game's first half.
#[derive(Clone, Copy)]
struct Drawn {
    count: u64,
    plies: Option<u64>,
}

impl Drawn {
    /// Reads `N`, `random:N` or `random:N:PLIES`.
    fn parse(text: &str) -> Result<Self, InputError> {
        let numbers = text.trim().trim_start_matches("random:");
        if !numbers.starts_with(|c: char| c.is_ascii_digit()) {
            refuse!(
                "{} is not a number of random positions; write 20, or random:20:8 for 8 plies each",
                quote(text)
            );
        }
        let (count, plies) =
            numbers.split_once(':').map_or((numbers, None), |(count, plies)| (count, Some(plies)));
        Ok(Self {
            count: input::whole(count, 1..=MOST_POSITIONS as u64)?,
            plies: plies.map(|plies| input::whole(plies, 1..=LONGEST_GAME)).transpose()?,
        })
    }

    /// If the game ends too soon, this is its last undecided position.
    fn position<G: Hosted>(self, game: &G, key: u64) -> G::Position {
        let (mut draws, mut moves) = (Stream::new(key), Vec::new());
        let mut at_random = |position: &G::Position| {
            moves.clear();
            game.moves(position, &mut moves);
            game.play(position, moves[draws.below(moves.len())])
        };
        let mut line = vec![game.start(0)];
        while line.len() as u64 <= self.plies.unwrap_or(LONGEST_GAME) {
            let last = &line[line.len() - 1];
            if game.outcome(last).is_some() {
                break;
            }
            let next = at_random(last);
            line.push(if game.must_pass(&next) { at_random(&next) } else { next });
        }
        if self.plies.is_none() {
            line.truncate(2 + draws.below((line.len() / 2).max(1)));
        }
        game.afresh(line.iter().rfind(|own| game.outcome(own).is_none()).unwrap_or(&line[0]))
    }
}

pub(crate) struct HostedGame<G> {
    game: Arc<G>,
    drawn: Option<Drawn>,
}

impl<G> HostedGame<G> {
    pub(crate) fn new(game: Arc<G>) -> Self {
        Self { game, drawn: None }
    }
}

impl<G: Hosted> fmt::Debug for HostedGame<G> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.game.name())
    }
}

impl<G: Hosted> LabGame for HostedGame<G> {
    fn profile(&self) -> Profile {
        Profile::plain(self.game.name(), self.game.offers())
    }

    fn forecast(&self, setup: &Setup) -> Result<Forecast, InputError> {
        let looks_ahead = |term: &Term| matches!(term, Term::Eval | Term::Shallow(_));
        let needs_one = setup.ordering.terms().any(looks_ahead)
            || setup.mcts().is_some_and(|own| !own.rollouts);
        if needs_one && !self.game.has_an_evaluation() {
            refuse!(
                "this search is guided by an evaluation, and `{}` has none; give a function `evaluate(state)`",
                self.game.name()
            );
        }
        let count = self.drawn.map_or(self.game.starts(), |drawn| drawn.count);
        Ok(Forecast::for_positions(count, setup.depth))
    }

    fn doubt(&self, setup: &Setup) -> Option<String> {
        let doubt = "with no `evaluate(state)`, an unfinished game is valued as if it were over; if that makes the leaves tie, every order looks good";
        (setup.depth.is_some() && !self.game.has_an_evaluation()).then(|| doubt.into())
    }

    fn with_positions(&self, text: &str) -> Opened {
        let drawn = match text.strip_prefix(GIVEN_PREFIX) {
            // A lesson with no position asks for the game's start in this way.
            Some("") => None,
            Some(_) => refuse!(
                "a state of `{}` cannot be typed; reach it with `--moves`",
                self.game.name()
            ),
            None => Some(Drawn::parse(text).map_err(|error| error.at("positions"))?),
        };
        Ok(Arc::new(Self { game: Arc::clone(&self.game), drawn }))
    }

    fn is_served_by(&self, name: &str, heuristics: &Heuristics) -> bool {
        heuristics.has::<G>(name)
    }

    fn prepare(&self, setup: &Setup, heuristics: &Heuristics) -> Box<dyn PreparedCell> {
        let (drawn, seed) = (self.drawn, setup.seed);
        let root = move |game: &G, trial| match drawn {
            Some(drawn) => drawn.position(game, seed::trial_key(seed, trial)),
            None => game.start(trial),
        };
        Box::new(Locked(GameTrials::new(Arc::clone(&self.game), root, setup, heuristics)))
    }
}

/// Trials that each take the lock once.
struct Locked<G: Hosted>(GameTrials<G>);

impl<G: Hosted> PreparedCell for Locked<G> {
    fn reserve(&self, tables: &mut WorkerTables) -> Result<(), NoMemory> {
        self.0.reserve(tables)
    }

    fn run(&self, trial: u64, tables: &mut WorkerTables, signal: &Signal) -> Trial {
        G::locked(|| self.0.run(trial, tables, signal))
    }

    fn inspect(
        &self,
        trial: u64,
        tables: &mut WorkerTables,
        signal: &Signal,
    ) -> Option<Inspection> {
        G::locked(|| self.0.inspect(trial, tables, signal))
    }

    fn record(
        &self,
        trial: u64,
        moves: &[&str],
        tables: &mut WorkerTables,
    ) -> Result<Option<Recording>, InputError> {
        G::locked(|| self.0.record(trial, moves, tables))
    }

    fn snapshots(
        &self,
        trial: u64,
        frames: u64,
        tables: &mut WorkerTables,
        signal: &Signal,
    ) -> Option<Vec<Snapshot>> {
        G::locked(|| self.0.snapshots(trial, frames, tables, signal))
    }
}
