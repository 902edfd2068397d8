//! Positions as text: the columns played, from 1 to 7, and optionally a score.

use std::str::FromStr;

use super::board::{Board, CELLS, column_cells};
use crate::input::{self, InputError, quote, refuse};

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
                refuse!("move {number}: column {typed} is full");
            }
            if cell & board.own_threats() != 0 {
                match played.peek() {
                    Some((late, _)) => {
                        refuse!("move {late}: the game has ended, won at move {number}")
                    }
                    None => refuse!(
                        "move {number}: the game has ended with this win, so nothing is left to solve"
                    ),
                }
            }
            board = board.with(cell);
        }
        Ok(board)
    }
}

/// One line of a file of positions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Line<'a> {
    pub columns: &'a str,
    score: Option<&'a str>,
}

impl<'a> Line<'a> {
    /// Splits a line. Blanks and comments give nothing, as do titles and headers `at_top`.
    pub(crate) fn split(text: &'a str, at_top: bool) -> Option<Self> {
        // A cell where a spreadsheet shows an error is a bad position, not a comment.
        let spoilt = ["#N/A", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#DIV/0!"]
            .iter()
            .any(|error| text.starts_with(error));
        let text = if spoilt { text } else { text.split('#').next()?.split("//").next()? };
        let separator = |c: char| c.is_whitespace() || c.is_control() || ",;|\"'=".contains(c);
        let mut fields = text.split(separator).filter(|field| !field.is_empty());
        let first = fields.next()?;
        let columns = first.strip_prefix(PREFIX).unwrap_or(first);
        // One word is a mistyped position unless it is the name of a column of them.
        let worded = !columns.starts_with(|c: char| c.is_ascii_digit()) && !columns.is_empty();
        let named = ["pos", "move", "seq", "col", "game", "board", "sep"];
        let heading = fields.clone().any(|field| field.contains(char::is_alphabetic))
            || named.iter().any(|name| first.to_lowercase().starts_with(name));
        (!(at_top && worded && heading)).then(|| Self { columns, score: fields.next() })
    }

    pub(crate) fn board(&self) -> Result<Board, InputError> {
        if self.columns.contains(['E', 'e']) && self.columns.parse::<f64>().is_ok() {
            refuse!(
                "{} is a position that a spreadsheet rounded; save that column as text",
                quote(self.columns)
            );
        }
        self.columns.parse()
    }

    pub(crate) fn score(&self) -> Result<Option<f64>, InputError> {
        let Some(typed) = self.score else { return Ok(None) };
        let limit = f64::from(CELLS / 2);
        match input::decimal(&input::plain_signs(typed), -limit..=limit) {
            Ok(score) if score.fract() == 0.0 => Ok(Some(score)),
            _ => refuse!("the score {} is not a whole number from -21 to 21", quote(typed)),
        }
    }
}

/// The numbered lines of a file that hold positions, up to the `most` that are wanted.
pub(crate) fn lines(text: &str, most: usize) -> Result<Vec<(usize, Line<'_>)>, InputError> {
    let mut found = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if found.is_empty() && !line.contains(|c: char| c.is_ascii_digit()) {
            let words = input::keyword(line);
            if words.trim_start_matches('"').starts_with("score")
                && words.contains([',', ';', '\t'])
            {
                refuse!(
                    "line {number}: the column of positions must come before the column of scores"
                );
            }
            continue;
        }
        found.extend(Line::split(line, found.is_empty()).map(|line| (number, line)));
        if found.len() == most {
            break;
        }
    }
    let using = |digit| {
        found.iter().find(|(_, line)| line.columns.contains(digit) && !line.columns.contains('.'))
    };
    if let (Some((number, line)), None) = (using('0'), using('7')) {
        let at = line.columns.chars().take_while(|&c| c != '0').count() + 1;
        refuse!(
            "line {number}: move {at}: column 0 is out of range; this file counts columns from 0, so add 1 to each"
        );
    }
    Ok(found)
}
