//! The 7 by 6 board as two bitboards.
//!
//! Bit `7 * column + row` is a cell. Each column's seventh bit stays empty, so that shifts
//! along a line never wrap into the next column.

use std::ops::{BitAnd, BitOr, Shl, Shr};

/// The number of columns.
pub const COLUMNS: u32 = 7;
/// The number of rows.
pub const ROWS: u32 = 6;
pub(crate) const CELLS: u32 = COLUMNS * ROWS;
pub(crate) const STRIDE: u32 = ROWS + 1;
pub(crate) const BOTTOM: u64 = ((1 << (COLUMNS * STRIDE)) - 1) / ((1 << STRIDE) - 1);
pub(crate) const ALL_CELLS: u64 = BOTTOM * column_cells(0);
/// Columns from the middle outwards, counted from 0.
pub(crate) const CENTRE_FIRST: [u32; 7] = [3, 2, 4, 1, 5, 0, 6];

pub(crate) const fn column_cells(column: u32) -> u64 {
    ((1 << ROWS) - 1) << (STRIDE * column)
}

/// The cells that would complete four in a row for `stones`, off-board bits included.
/// It serves single bitboards and vectors of them alike.
#[inline(always)]
pub(crate) fn completions<B>(stones: B) -> B
where
    B: Copy + Shl<u32, Output = B> + Shr<u32, Output = B> + BitAnd<Output = B> + BitOr<Output = B>,
{
    let mut cells = (stones << 1) & (stones << 2) & (stones << 3);
    for step in [STRIDE - 1, STRIDE, STRIDE + 1] {
        let (before, after) = (stones << step, stones >> step);
        cells = cells
            | before & (stones << (2 * step)) & ((stones << (3 * step)) | after)
            | after & (stones >> (2 * step)) & ((stones >> (3 * step)) | before);
    }
    cells
}

/// The `playable` cells that leave the opponent, who has `threats`, no win on the next move.
#[inline(always)]
pub(crate) fn safe_cells(playable: u64, threats: u64) -> u64 {
    let forced = playable & threats;
    let choices = if forced == 0 { playable } else { forced };
    if forced & forced.wrapping_sub(1) == 0 { choices & !(threats >> 1) } else { 0 }
}

/// A bitboard seen in a mirror.
pub(crate) fn mirrored(cells: u64) -> u64 {
    (0..COLUMNS).fold(0, |seen, column| seen << STRIDE | cells >> (STRIDE * column) & 0x7f)
}

/// The score of winning with the stone that makes `stones` on the board.
#[inline(always)]
pub(crate) fn win_score(stones: u32) -> i32 {
    (CELLS as i32 + 2 - stones as i32) / 2
}

/// A Connect 4 position in which nobody has four in a row yet.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) mover: u64,
    pub(crate) filled: u64,
    pub(crate) stones: u32,
}

impl Board {
    /// The number of stones played.
    pub fn stones(&self) -> u32 {
        self.stones
    }

    /// Who has a cell, counted from the bottom left: 0 for the first player, 1 for the second.
    pub fn owner(&self, column: u32, row: u32) -> Option<u32> {
        let cell = 1 << (STRIDE * column + row);
        (self.filled & cell != 0).then(|| (self.stones + u32::from(self.mover & cell == 0)) % 2)
    }

    /// The lowest empty cell of each column that has one.
    #[inline(always)]
    pub(crate) fn playable(&self) -> u64 {
        (self.filled + BOTTOM) & ALL_CELLS
    }

    #[inline(always)]
    pub(crate) fn empty(&self) -> u64 {
        ALL_CELLS ^ self.filled
    }

    /// The empty cells that would win for the side to move.
    #[inline(always)]
    pub(crate) fn own_threats(&self) -> u64 {
        completions(self.mover) & self.empty()
    }

    #[inline(always)]
    pub(crate) fn opposing_threats(&self) -> u64 {
        completions(self.mover ^ self.filled) & self.empty()
    }

    #[inline(always)]
    pub(crate) fn winning_cells(&self) -> u64 {
        self.own_threats() & self.playable()
    }

    pub(crate) fn safe_cells(&self) -> u64 {
        safe_cells(self.playable(), self.opposing_threats())
    }

    #[inline(always)]
    pub(crate) fn with(&self, cell: u64) -> Self {
        Self {
            mover: self.mover ^ self.filled,
            filled: self.filled | cell,
            stones: self.stones + 1,
        }
    }

    /// 49 bits that identify the position: the carry marks each column's height.
    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        self.mover + self.filled
    }
}
