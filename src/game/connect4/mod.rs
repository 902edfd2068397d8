//! Connect 4, scored and counted by the rules of Pascal Pons's benchmark.
//!
//! A draw is 0. A win is 22 minus the stones that the winner has played, and a loss its negative.

pub(crate) mod board;
pub(crate) mod lines;
pub(crate) mod notation;

pub use board::{Board, COLUMNS, ROWS};
use board::{CELLS, CENTRE_FIRST, STRIDE, column_cells, mirrored, win_score};

use super::{Diagram, Game, Hint, Offers, Pieces};
use crate::score::{Score, Window};

/// The rules, with the optional refinements that lead from plain search to a solver.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Connect4 {
    /// Ask only for win, draw or loss.
    pub weak: bool,
    /// List only moves that do not lose at once.
    pub non_losing: bool,
    /// Give mirror images one key.
    pub symmetry: bool,
    /// List the middle columns first, which spares `centre` a sort at every node.
    pub(crate) centre_first: bool,
}

/// A move: the cell where the stone lands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stone(u64);

impl Stone {
    /// The column, counted from 0.
    pub fn column(self) -> u32 {
        self.0.trailing_zeros() / STRIDE
    }
}

/// Beyond any real score.
const WORST: i32 = CELLS as i32 / 2;
/// From here on the rules' own bounds reach zero, and a guess must not contradict them.
const TOO_LATE_TO_GUESS: u32 = 38;
/// The evaluation's points: a winning cell, and a stone in the middle column, add up over this.
const THREAT_POINTS: i32 = 4;
const POINTS_PER_WIN: f64 = 128.0;

impl Connect4 {
    fn is_mirrored(&self, board: &Board) -> bool {
        self.symmetry && mirrored(board.key()) < board.key()
    }
}

impl Game for Connect4 {
    type Position = Board;
    type Move = Stone;

    #[inline(always)]
    fn moves(&self, board: &Board, moves: &mut Vec<Stone>) {
        let cells = if self.non_losing { board.safe_cells() } else { board.playable() };
        let columns = if self.centre_first { CENTRE_FIRST } else { [0, 1, 2, 3, 4, 5, 6] };
        let (mut listed, mut count) = ([Stone(0); 8], 0);
        for column in columns {
            listed[count % 8] = Stone(cells & column_cells(column));
            count += usize::from(cells & column_cells(column) != 0);
        }
        // Copying all eight and cutting back has no branch to mispredict.
        let end = moves.len() + count;
        moves.extend_from_slice(&listed);
        moves.truncate(end);
    }

    #[inline(always)]
    fn play(&self, board: &Board, chosen: Stone) -> Board {
        board.with(chosen.0)
    }

    #[inline(always)]
    fn outcome(&self, board: &Board) -> Option<Score> {
        if board.winning_cells() != 0 {
            Some(win_score(board.stones + 1).into())
        } else if board.stones == CELLS {
            Some(0.0)
        } else if self.non_losing && board.safe_cells() == 0 {
            Some((-win_score(board.stones + 2)).into())
        } else {
            None
        }
    }

    /// Winning cells and middle stones, strictly between a loss and a win.
    fn evaluate(&self, board: &Board) -> Score {
        if board.stones >= TOO_LATE_TO_GUESS {
            return 0.0;
        }
        let points = |stones: u64, threats: u64| {
            THREAT_POINTS * threats.count_ones() as i32
                + (stones & column_cells(3)).count_ones() as i32
        };
        let own = points(board.mover, board.own_threats());
        let opposing = points(board.mover ^ board.filled, board.opposing_threats());
        (f64::from(own - opposing) / POINTS_PER_WIN).clamp(-0.99, 0.99)
    }

    fn notation(&self, _: &Board, chosen: Stone) -> String {
        (chosen.column() + 1).to_string()
    }

    fn diagram(&self, board: &Board) -> Option<Diagram> {
        let disc = |column: usize, row: usize| {
            board.owner(column as u32, row as u32).map(|side| ['X', 'O'][side as usize])
        };
        let size = (COLUMNS as usize, ROWS as usize);
        Some(Diagram::new(Pieces::Discs, size, disc, ["X", "O"], board.stones.is_multiple_of(2)))
    }

    fn offers(&self) -> Offers {
        let hints = &[Hint::Centre, Hint::Threats];
        let move_ids = COLUMNS * STRIDE;
        Offers { move_ids, keys: true, transpositions: true, hints, ..Offers::default() }
    }

    #[inline]
    fn move_id(&self, _: &Board, chosen: Stone) -> u32 {
        chosen.0.trailing_zeros()
    }

    fn key(&self, board: &Board) -> u64 {
        if self.is_mirrored(board) { mirrored(board.key()) } else { board.key() }
    }

    fn table_id(&self, board: &Board, chosen: Stone) -> u32 {
        if self.is_mirrored(board) { COLUMNS - 1 - chosen.column() } else { chosen.column() }
    }

    #[inline]
    fn hint(&self, hint: Hint, board: &Board, chosen: Stone) -> f64 {
        match hint {
            Hint::Threats => board.with(chosen.0).opposing_threats().count_ones().into(),
            _ => [2.0, 4.0, 6.0, 7.0, 5.0, 3.0, 1.0][chosen.column() as usize],
        }
    }

    /// The mover cannot win with this stone; with safe moves only, nor can the opponent with the next.
    #[inline(always)]
    fn value_range(&self, board: &Board) -> Window {
        // The benchmark's search knows no lower bound, so the plain rules give none that can cut.
        let least = if self.non_losing { -win_score(board.stones + 4).max(0) } else { -WORST };
        Window::new(least.into(), win_score(board.stones + 3).into())
    }

    fn root_window(&self) -> Window {
        let reach = if self.weak { 1.0 } else { f64::from(WORST) };
        Window::new(-reach, reach)
    }

    fn plies_left(&self, board: &Board) -> Option<u32> {
        Some(CELLS - board.stones)
    }

    fn deciding_move(&self, board: &Board) -> Option<Stone> {
        let cells =
            [board.winning_cells(), board.playable()].into_iter().find(|&cells| cells != 0)?;
        Some(Stone(cells & cells.wrapping_neg()))
    }
}
