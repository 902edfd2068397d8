//! A dedicated Connect 4 solver, for speed that the teaching search does not chase.
//!
//! ```
//! let board = "2252576253462244111563365343671351441".parse()?;
//! assert_eq!(plylab::solver::Solver::new(1).solve(&board).score, -1);
//! # Ok::<(), plylab::InputError>(())
//! ```

mod pairing;
mod proof;
mod table;

use fearless_simd::{Level, dispatch};

use crate::game::connect4::board::{CELLS, CENTRE_FIRST, column_cells, win_score};
use crate::game::connect4::{Board, COLUMNS};
use crate::meter::{Meter, Signal, Stopped};
use crate::platform::memory::NoMemory;
use proof::{Prover, State};
use table::Table;

/// Finds exact scores. It has no opening book, and empties its table for every position.
#[derive(Debug)]
pub struct Solver {
    table: Table,
    level: Level,
    weak: bool,
}

/// A position's score, and the work that it took.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The score for the side to move; from a weak solver, only its sign.
    pub score: i32,
    /// Entries into the search. A forced move is followed without one.
    pub nodes: u64,
}

impl Solver {
    /// The table size of `plylab solve`, in megabytes.
    pub const DEFAULT_TABLE_MB: u32 = 64;

    /// A strong solver whose table takes at most `table_mb` megabytes, and at least one.
    ///
    /// # Panics
    ///
    /// If the system has no memory for the table.
    pub fn new(table_mb: u32) -> Self {
        Self::try_new(table_mb).unwrap_or_else(|error| panic!("{error}"))
    }

    pub(crate) fn try_new(table_mb: u32) -> Result<Self, NoMemory> {
        Ok(Self { table: Table::new(table_mb)?, level: Level::new(), weak: false })
    }

    /// Chooses between exact scores and, if `weak`, only win, draw or loss.
    pub fn set_weak(&mut self, weak: bool) {
        self.weak = weak;
    }

    /// Solves one position.
    pub fn solve(&mut self, board: &Board) -> Solution {
        self.forget(board);
        unmetered(|meter| Ok(Solution { score: self.score(board, meter)?, nodes: meter.spent() }))
    }

    /// The score of playing in each column, or `None` where it is full.
    pub fn analyse(&mut self, board: &Board) -> [Option<i32>; COLUMNS as usize] {
        self.forget(board);
        std::array::from_fn(|column| {
            let cell = board.playable() & column_cells(column as u32);
            (cell != 0).then(|| unmetered(|meter| self.score_of_move(board, cell, meter)))
        })
    }

    /// Empties the table, ready for `board` and the positions below it.
    pub(crate) fn forget(&mut self, board: &Board) {
        self.table.clear(board.stones);
    }

    fn reported(&self, score: i32) -> i32 {
        if self.weak { score.signum() } else { score }
    }

    fn score_of_move(&mut self, board: &Board, cell: u64, meter: &Meter) -> Result<i32, Stopped> {
        if cell & board.winning_cells() != 0 {
            return Ok(self.reported(win_score(board.stones + 1)));
        }
        Ok(-self.score(&board.with(cell), meter)?)
    }

    /// A column, counted from 0, that earns `score`. A full board has none.
    pub(crate) fn best_column(
        &mut self,
        board: &Board,
        score: i32,
        meter: &Meter,
    ) -> Result<Option<u32>, Stopped> {
        let wins = board.winning_cells();
        let cells = if wins == 0 { board.playable() } else { wins };
        let mut columns =
            CENTRE_FIRST.into_iter().filter(|&column| cells & column_cells(column) != 0);
        let lost_anyway = self.weak && score < 0;
        if wins != 0 || lost_anyway {
            return Ok(columns.next());
        }
        for column in columns {
            if self.bound(&board.with(cells & column_cells(column)), -score, meter)? <= -score {
                return Ok(Some(column));
            }
        }
        Ok(None)
    }

    /// A bound on the score that says whether it is above `test`.
    fn bound(&mut self, board: &Board, test: i32, meter: &Meter) -> Result<i32, Stopped> {
        if board.winning_cells() != 0 || board.stones == CELLS {
            meter.spend(1);
            return Ok(if board.stones == CELLS { 0 } else { win_score(board.stones + 1) });
        }
        let mut prover = Prover { table: &mut self.table, meter };
        dispatch!(self.level, simd => prover.prove(simd, State::new(board), test))
    }

    /// The score, found by null-window tests, with whatever the table already holds.
    pub(crate) fn score(&mut self, board: &Board, meter: &Meter) -> Result<i32, Stopped> {
        let (mut low, mut high) =
            (-win_score(board.stones + 2).max(1), win_score(board.stones + 1).max(1));
        if self.weak {
            (low, high) = (-1, 1);
        }
        while low < high {
            let test = next_test(low, high);
            let bound = self.bound(board, test, meter)?.clamp(low, high);
            *(if bound > test { &mut low } else { &mut high }) = bound;
        }
        meter.check()?;
        Ok(low)
    }
}

/// Tests far from zero look only a few moves ahead and are cheap, so they come first.
fn next_test(low: i32, high: i32) -> i32 {
    let middle = low + (high - low) / 2;
    if middle <= 0 { middle.min(low / 2) } else { middle.max(high / 2) }
}

fn unmetered<T>(work: impl FnOnce(&Meter) -> Result<T, Stopped>) -> T {
    work(&Meter::new(&Signal::default(), None)).expect("there is no budget and nobody can cancel")
}
