//! The one instrumented search. Start reading at `negamax.rs`.

pub(crate) mod algorithms;
mod deepening;
mod later_moves;
mod negamax;
mod observer;
mod probe;
mod quiescence;
mod recall;
mod rules;
mod shortcut;
mod split;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use algorithms::Algorithm;
#[cfg(feature = "front")]
pub(crate) use observer::Remembered;
pub(crate) use observer::{Ending, Observer};
pub(crate) use probe::SearchProbe;
pub(crate) use rules::{Reductions, Rules, TableCutoffs};
pub(crate) use split::split_minimax;
pub(crate) use table::Table;

use crate::game::Game;
use crate::meter::Meter;
use crate::score::Score;

/// One search of one position, with everything that it reads and updates.
pub(crate) struct Search<'a, G: Game, O, W> {
    game: &'a G,
    rules: Rules,
    pub orderer: O,
    pub observer: W,
    meter: &'a Meter<'a>,
    table: Option<&'a mut Table>,
    /// The best move of the latest pass.
    root_move: Option<G::Move>,
    /// Room to list moves that are only looked up.
    spare_moves: Vec<G::Move>,
}

/// What a search found.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Found<M> {
    pub value: Score,
    /// A finished game has none.
    pub best_move: Option<M>,
}

impl<'a, G: Game, O, W> Search<'a, G, O, W> {
    pub(crate) fn new(
        game: &'a G,
        rules: Rules,
        orderer: O,
        observer: W,
        meter: &'a Meter,
    ) -> Self {
        Self {
            game,
            rules,
            orderer,
            observer,
            meter,
            table: None,
            root_move: None,
            spare_moves: Vec::new(),
        }
    }

    pub(crate) fn with_table(self, table: Option<&'a mut Table>) -> Self {
        Self { table, ..self }
    }
}
