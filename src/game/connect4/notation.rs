//! Positions as text: the columns played, from 1 to 7.

use std::str::FromStr;

use super::board::{Board, column_cells};
use crate::input::{InputError, quote, refuse};

/// Keeps a spreadsheet from reading a position as a number. Input may carry it too.
pub(crate) const PREFIX: &str = "c4:";

impl FromStr for Board {
    type Err = InputError;

    /// Reads the columns played, such as `4453`.
    fn from_str(columns: &str) -> Result<Self, InputError> {
        let mut board = Board::default();
        let mut played = (1..).zip(columns.chars()).peekable();
        while let Some((number, typed)) = played.next() {
            let column = match typed.to_digit(10) {
                Some(column @ 1..=7) => column - 1,
                Some(0) => refuse!(
                    "move {number}: column 0 is out of range; columns count from 1 to 7, not from 0"
                ),
                Some(_) => refuse!("move {number}: column {typed} is out of range (1 to 7)"),
                None => {
                    refuse!("move {number}: {} is not a column (1 to 7)", quote(&typed.to_string()))
                }
            };
            let cell = board.playable() & column_cells(column);
            if cell == 0 {
                refuse!("move {number}: column {typed} is full; check the moves before it");
            }
            if cell & board.own_threats() != 0 {
                match played.peek() {
                    Some((late, _)) => {
                        refuse!(
                            "move {late}: the game has ended, won at move {number}; remove the moves from there on"
                        )
                    }
                    None => refuse!(
                        "move {number}: the game has ended with this win, so nothing is left to solve; remove the last move"
                    ),
                }
            }
            board = board.with(cell);
        }
        Ok(board)
    }
}
