//! Tic-tac-toe. X moves first, the squares are 1 to 9 row by row, and a win is 1 however long it takes.

use std::fmt;
use std::str::FromStr;

use super::{Diagram, Game, Hint, Offers, Pieces};
use crate::input::{InputError, quote, refuse};
use crate::score::Score;

#[derive(Debug, Clone, Copy)]
pub(crate) struct TicTacToe;

/// The squares of the side to move and of the other side, a bit each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Squares {
    mover: u16,
    other: u16,
}

const ROWS: [u16; 3] = [0b111, 0b111 << 3, 0b111 << 6];
const COLUMNS: [u16; 3] = [0b001_001_001, 0b010_010_010, 0b100_100_100];
const DIAGONALS: [u16; 2] = [0b100_010_001, 0b001_010_100];
/// The order of `centre`: the middle, the corners and then the edges.
const CENTRE_FIRST: [u32; 9] = [4, 0, 2, 6, 8, 1, 3, 5, 7];

fn lines() -> impl Iterator<Item = u16> {
    ROWS.into_iter().chain(COLUMNS).chain(DIAGONALS)
}

fn has_a_line(marks: u16) -> bool {
    lines().any(|line| marks & line == line)
}

impl Squares {
    fn filled(self) -> u16 {
        self.mover | self.other
    }

    fn is_x_to_move(self) -> bool {
        self.filled().count_ones().is_multiple_of(2)
    }

    fn letter(self, square: usize) -> Option<char> {
        let is_the_movers = self.mover >> square & 1 == 1;
        let letter = if is_the_movers == self.is_x_to_move() { 'X' } else { 'O' };
        (self.filled() >> square & 1 == 1).then_some(letter)
    }
}

impl Game for TicTacToe {
    type Position = Squares;
    /// A square, counted from 0.
    type Move = u32;

    fn moves(&self, squares: &Squares, moves: &mut Vec<u32>) {
        moves.extend((0..9).filter(|square| squares.filled() >> square & 1 == 0));
    }

    fn play(&self, squares: &Squares, square: u32) -> Squares {
        Squares { mover: squares.other, other: squares.mover | 1 << square }
    }

    fn outcome(&self, squares: &Squares) -> Option<Score> {
        if has_a_line(squares.other) {
            return Some(-1.0);
        }
        (squares.filled().count_ones() == 9).then_some(0.0)
    }

    /// A tenth for each line that the mover could still fill, less a tenth for each that the other could.
    fn evaluate(&self, squares: &Squares) -> Score {
        let free_of = |marks: u16| lines().filter(|line| line & marks == 0).count() as f64;
        (free_of(squares.other) - free_of(squares.mover)) / 10.0
    }

    fn notation(&self, _: &Squares, square: u32) -> String {
        (square + 1).to_string()
    }

    fn diagram(&self, squares: &Squares) -> Option<Diagram> {
        let mark = |column: usize, row: usize| squares.letter(3 * (2 - row) + column);
        Some(Diagram::new(Pieces::Marks, (3, 3), mark, ["X", "O"], squares.is_x_to_move()))
    }

    fn offers(&self) -> Offers {
        let hints = &[Hint::Centre];
        Offers { move_ids: 9, keys: true, transpositions: true, hints, ..Offers::default() }
    }

    fn move_id(&self, _: &Squares, square: u32) -> u32 {
        square
    }

    fn key(&self, squares: &Squares) -> u64 {
        u64::from(squares.mover) << 9 | u64::from(squares.other)
    }

    fn hint(&self, _: Hint, _: &Squares, square: u32) -> f64 {
        CENTRE_FIRST.iter().skip_while(|&&own| own != square).count() as f64
    }

    fn plies_left(&self, squares: &Squares) -> Option<u32> {
        Some(9 - squares.filled().count_ones())
    }
}

impl FromStr for Squares {
    type Err = InputError;

    /// Reads nine characters, such as `xo..x...o`. The rows may have slashes between them.
    fn from_str(typed: &str) -> Result<Self, InputError> {
        let mut marks = Vec::new();
        for mark in typed.trim().chars().filter(|&mark| mark != '/') {
            if !"xXoO.-_".contains(mark) {
                refuse!("{} is not x, o or a dot for an empty square", quote(&mark.to_string()));
            }
            marks.push(mark.to_ascii_lowercase());
        }
        if marks.len() != 9 {
            refuse!(
                "a position has nine squares, as `xo..x...o` has, and this has {}",
                marks.len()
            );
        }
        let of =
            |player: char| (0..9).filter(|&at| marks[at] == player).map(|at| 1 << at).sum::<u16>();
        let (x, o) = (of('x'), of('o'));
        let squares = match x.count_ones().checked_sub(o.count_ones()) {
            Some(0) => Self { mover: x, other: o },
            Some(1) => Self { mover: o, other: x },
            _ => refuse!(
                "X moves first, so it has as many marks as O or one more, and here they have {} and {}",
                x.count_ones(),
                o.count_ones()
            ),
        };
        if has_a_line(squares.mover) {
            refuse!("a move was made after three in a row had ended the game; take it back");
        }
        Ok(squares)
    }
}

impl fmt::Display for Squares {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mark = |square| self.letter(square).map_or('.', |letter| letter.to_ascii_lowercase());
        out.write_str(&(0..9).map(mark).collect::<String>())
    }
}
