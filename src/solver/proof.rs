//! The solver's null-window search: is the score above a given number?

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::pairing::{self, ODD_ROWS};
use super::table::{Known, Slot, Table};
use crate::game::connect4::Board;
use crate::game::connect4::board::{
    CELLS, COLUMNS, STRIDE, column_cells, completions, mirrored, safe_cells, win_score,
};
use crate::meter::{Meter, Stopped};

/// A position in which the mover cannot win at once, with what each node would recompute.
#[derive(Debug, Clone, Copy)]
pub(super) struct State {
    board: Board,
    mirror: Board,
    /// The cells that would win for the waiting side.
    threats: u64,
}

impl State {
    pub(super) fn new(board: &Board) -> Self {
        let mirror =
            Board { mover: mirrored(board.mover), filled: mirrored(board.filled), ..*board };
        Self { board: *board, mirror, threats: board.opposing_threats() }
    }

    /// The state after playing in `column`, which leaves the player with `threats`.
    #[inline(always)]
    fn after(&self, column: u32, threats: u64) -> Self {
        let board = self.board.with(self.board.playable() & column_cells(column));
        let mirror = self.mirror.with(self.mirror.playable() & column_cells(COLUMNS - 1 - column));
        Self { board, mirror, threats }
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.board.key().min(self.mirror.key())
    }

    /// Turns a column into the table's orientation, or back.
    #[inline(always)]
    fn oriented(&self, column: u32) -> u32 {
        let flip = self.mirror.key() < self.board.key() && column != Known::NO_COLUMN;
        if flip { COLUMNS - 1 - column } else { column }
    }
}

pub(super) struct Prover<'a> {
    pub table: &'a mut Table,
    pub meter: &'a Meter<'a>,
}

impl Prover<'_> {
    /// A lower bound above `test`, or an upper bound at or below it.
    pub(super) fn prove<S: Simd>(
        &mut self,
        simd: S,
        state: State,
        test: i32,
    ) -> Result<i32, Stopped> {
        simd.vectorize(
            #[inline(always)]
            || self.follow_forced_moves(simd, state, test),
        )
    }

    #[inline(always)]
    fn follow_forced_moves<S: Simd>(
        &mut self,
        simd: S,
        mut state: State,
        mut test: i32,
    ) -> Result<i32, Stopped> {
        self.meter.spend(1);
        let mut sign = 1;
        loop {
            let stones = state.board.stones;
            let safe = safe_cells(state.board.playable(), state.threats);
            let (least, most) = (-win_score(stones + 4), win_score(stones + 3));
            let settled = match () {
                () if safe == 0 => -win_score(stones + 2),
                () if stones >= CELLS - 2 => 0,
                () if least > test => least,
                () if most <= test => most,
                () if safe & (safe - 1) != 0 => self.choose(simd, &state, safe, test)?,
                () => {
                    let threats = completions(state.board.mover | safe) & state.board.empty();
                    state = state.after(safe.trailing_zeros() / STRIDE, threats & !safe);
                    (test, sign) = (-test - 1, -sign);
                    continue;
                }
            };
            return Ok(sign * settled);
        }
    }

    /// A node with several `safe` moves. It looks at every child before it searches any.
    #[inline(always)]
    fn choose<S: Simd>(
        &mut self,
        simd: S,
        state: &State,
        safe: u64,
        test: i32,
    ) -> Result<i32, Stopped> {
        let board = &state.board;
        let slot = self.table.slot(state.key());
        let known = self.table.get(slot);
        if known.lower > test {
            return Ok(known.lower);
        }
        if known.upper <= test {
            return Ok(known.upper);
        }
        if test >= -PAIRING_REACH
            && let Some(most) = pairing::upper_bound(simd, board, state.threats)
            && most <= test
        {
            return Ok(most);
        }
        self.meter.pace(COLUMNS as usize)?;

        let cells = u64x8::from_fn(simd, |lane| column_cells(lane as u32)) & safe;
        let made = (completions(cells | board.mover) & (cells ^ board.empty())).to_array();
        let mut queue = Queue::default();
        let mut best = i32::MIN;
        let mut rest = safe;
        let mut slots = [Slot::default(); 8];
        let remembered = state.oriented(known.column);
        while rest != 0 {
            let column = rest.trailing_zeros() / STRIDE % 8;
            rest &= rest - 1;
            let child = state.after(column, made[column as usize]);
            let replies = safe_cells(child.board.playable(), child.threats);
            if replies == 0 {
                return Ok(win_score(board.stones + 3));
            }
            slots[column as usize] = self.table.slot(child.key());
            queue.push(
                column,
                promise(state, &child, column) + REMEMBERED * u32::from(column == remembered),
            );
        }
        // No move wins next turn, so the soonest win is a turn later.
        let most = win_score(board.stones + 5).max(0);
        if most <= test {
            return Ok(most);
        }
        let (mut proven, mut rest) = (i32::MIN, safe);
        while rest != 0 {
            let column = rest.trailing_zeros() / STRIDE % 8;
            rest &= rest - 1;
            let child = self.table.get(slots[column as usize]);
            proven = proven.max(-child.upper);
            let refuted = -child.lower <= test;
            best = best.max(if refuted { -child.lower } else { i32::MIN });
            queue.drop_if(column, refuted);
        }
        if proven > test {
            return Ok(proven);
        }

        let before = self.meter.spent();
        while let Some(column) = queue.pop() {
            let score = -self.prove(simd, state.after(column, made[column as usize]), -test - 1)?;
            if score > test {
                let found = Known { lower: score, column: state.oriented(column), ..known };
                self.table.put(slot, found, self.meter.spent() - before);
                return Ok(score);
            }
            best = best.max(score);
        }
        self.table.put(slot, Known { upper: best, ..known }, self.meter.spent() - before);
        Ok(best)
    }
}

/// Pairing rarely proves a loss quicker than this score.
const PAIRING_REACH: i32 = 3;
/// Puts the table's column before any other.
const REMEMBERED: u32 = 1 << 16;

/// Points for each winning cell that a move leaves its player, and for its qualities. They were
/// fitted to node counts by coordinate descent.
const THREAT: u32 = 32;
/// Zugzwang gives the first player the odd rows and the second the even ones.
const IN_OWN_ROW: u32 = 16;
const SOON_PLAYABLE: u32 = 20;
const ON_ANOTHER: u32 = 32;
/// Points for each column, with a left-right difference that breaks ties. The eighth is padding.
const CENTRALITY: [u32; 8] = [1, 10, 19, 28, 18, 9, 0, 0];
const PER_ROW: u32 = 2;

/// How likely the move in `column` that led from `parent` to `child` is to cut off.
#[inline(always)]
fn promise(parent: &State, child: &State, column: u32) -> u32 {
    let (threats, playable) = (child.threats, child.board.playable());
    let own_rows = ODD_ROWS << (parent.board.stones % 2);
    let row = (parent.board.filled & column_cells(column)).count_ones();
    // A threat above another in its column is seldom reached.
    let reachable = threats & !pairing::above(threats | parent.threats);
    THREAT * reachable.count_ones()
        + IN_OWN_ROW * (threats & own_rows & !playable).count_ones()
        + SOON_PLAYABLE * (threats & (playable | playable << 1)).count_ones()
        + ON_ANOTHER * (threats & threats >> 1).count_ones()
        + PER_ROW * row
        + CENTRALITY[column as usize]
        + 1
}

/// The columns still to search, each with its promise above its number. Zero is none.
#[derive(Default)]
struct Queue([u32; 8]);

impl Queue {
    #[inline(always)]
    fn push(&mut self, column: u32, promise: u32) {
        self.0[column as usize] = promise << 3 | column;
    }

    #[inline(always)]
    fn drop_if(&mut self, column: u32, dropped: bool) {
        self.0[column as usize] *= u32::from(!dropped);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        let best = self.0.into_iter().fold(0, u32::max);
        self.0[best as usize % 8] = 0;
        (best != 0).then_some(best % 8)
    }
}
