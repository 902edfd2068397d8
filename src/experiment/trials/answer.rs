//! One search of one position, for a library user.

use std::sync::Arc;

use super::game_trials::GameTrials;
use super::prepared::PreparedCell;
use super::tables::WorkerTables;
use crate::counts::Counts;
use crate::experiment::heuristics::Heuristics;
use crate::experiment::setup::Setup;
use crate::game::Game;
use crate::input::InputError;
use crate::meter::{Meter, Signal, Stopped};
use crate::platform::memory::NoMemory;
use crate::score::Score;

/// What the search of one position found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Answer<Move> {
    /// The position's value for the side to move.
    pub value: Score,
    /// A move that earns the value. A finished game has none.
    pub best_move: Option<Move>,
    /// What the search cost.
    pub counts: Counts,
}

/// Why one position was not searched.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The settings do not describe one search of this game.
    #[error(transparent)]
    Settings(#[from] InputError),
    /// The search needed more nodes than its budget.
    #[error("the search passed its node budget; raise `budget`, or set a lower `depth`")]
    OverBudget,
    /// `sss` or `dual` had more to remember than its table holds.
    #[error("the search filled its table; raise `table-mb`, or set a lower `depth`")]
    TableFull,
    /// The system has no memory for the table.
    #[error("{0}")]
    Memory(String),
}

/// Searches `position` as the first trial of a cell would.
pub(crate) fn answer<G: Game + Send + 'static>(
    game: Arc<G>,
    position: G::Position,
    setup: &Setup,
    heuristics: &Heuristics,
) -> Result<Answer<G::Move>, SearchError> {
    let Some(rules) = setup.rules() else {
        let cause = "`mcts` finds no value; use an algorithm of the alpha-beta family";
        return Err(InputError::new(cause).into());
    };
    if setup.ordering.first_cut_rate().is_some() {
        let cause = "`first-cut` is a rate over a run's trials; for one search use `accuracy`";
        return Err(InputError::new(cause).into());
    }
    let root = move |_: &G, _| position.clone();
    let trials = GameTrials::new(game, root, setup, heuristics);
    let mut tables = WorkerTables::default();
    trials
        .reserve(&mut tables)
        .map_err(|error: NoMemory| SearchError::Memory(error.to_string()))?;
    let signal = Signal::default();
    let meter = Meter::new(&signal, setup.budget);
    let start = trials.begin(0, &mut tables, &meter);
    let (found, counts) = match trials.find(rules, start) {
        Ok(result) => result,
        Err(Stopped) if tables.is_full() => return Err(SearchError::TableFull),
        Err(Stopped) => return Err(SearchError::OverBudget),
    };
    Ok(Answer { value: found.value, best_move: found.best_move, counts })
}
