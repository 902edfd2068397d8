//! Upper bounds without search, from a strategy that the waiting side could follow.
//!
//! The waiting side pairs the empty cells of each column from the top, and answers every move by
//! taking the cell above it. Columns with a cell left over at the bottom are paired with each
//! other. (These are Allis's claimeven and baseinverse rules.) If the cells that this leaves the
//! mover hold no four in a row, the mover cannot win.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use crate::game::connect4::Board;
use crate::game::connect4::board::{ALL_CELLS, BOTTOM, CELLS, STRIDE, column_cells, win_score};

/// Rows 1, 3 and 5, counted from the bottom.
pub(super) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;

/// The cells strictly above the lowest of `cells` in each column.
#[inline(always)]
pub(super) fn above(cells: u64) -> u64 {
    let guarded = cells | BOTTOM << (STRIDE - 1);
    ALL_CELLS & !(guarded ^ (guarded - BOTTOM))
}

#[inline(always)]
fn lowest(cells: u64) -> u64 {
    cells & cells.wrapping_neg()
}

/// One bit for each lane that holds four in a row.
#[inline(always)]
fn fours<S: Simd>(stones: u64x4<S>) -> u64 {
    let mut found = u64x4::splat(stones.token(), 0);
    for step in [1, STRIDE - 1, STRIDE, STRIDE + 1] {
        let pairs = stones & (stones >> step);
        found |= pairs & (pairs >> (2 * step));
    }
    found.simd_eq(0).to_bitmask() ^ 0b1111
}

/// The most that the mover can score against pairing, given the waiting side's `threats`.
#[inline(always)]
pub(super) fn upper_bound<S: Simd>(simd: S, board: &Board, threats: u64) -> Option<i32> {
    let mut lower_halves = ODD_ROWS;
    if board.stones % 2 == 1 {
        // An odd number of cells pair up only if one column ends early, on a threat in an odd row.
        let threat = lowest(threats & ODD_ROWS & !board.playable());
        if threat == 0 {
            return None;
        }
        lower_halves ^= column_cells(threat.trailing_zeros() / STRIDE);
    }
    let spare = board.playable() & !lower_halves;
    let answers = board.empty() & !lower_halves & !spare;
    // Play never passes an answer that wins.
    let unreached = above(threats & answers);
    let sure = board.mover | board.empty() & lower_halves & !unreached;

    // The mover gets one cell of each pair of spares; a lane tries each choice from two pairs.
    let (first, rest) = (lowest(spare), spare & spare.wrapping_sub(1));
    let (second, rest) = (lowest(rest), rest & rest.wrapping_sub(1));
    let (third, rest) = (lowest(rest), rest & rest.wrapping_sub(1));
    let (fourth, rest) = (lowest(rest), rest & rest.wrapping_sub(1));
    let taken =
        u64x4::load_array(simd, [first | third, first | fourth, second | third, second | fourth]);
    if fours(taken | (sure | rest)) != 0 {
        return None;
    }
    if threats & answers != 0 {
        return Some(-win_score(CELLS - unreached.count_ones()));
    }
    let left = taken ^ (spare ^ rest);
    Some(-i32::from(fours(left | ((board.mover ^ board.filled) | answers)) == 0b1111))
}
