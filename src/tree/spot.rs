//! Places in a tree's text.

use std::fmt;

/// A line and a column, both counted from 1. A column of 0 stands for the whole line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    pub line: u32,
    pub column: u32,
}

impl Spot {
    pub(super) fn whole_line(line: u32) -> Self {
        Self { line, column: 0 }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.column {
            0 => write!(out, "line {}", self.line),
            column => write!(out, "line {}, column {column}", self.line),
        }
    }
}

/// Walks through a text, and knows where it is.
#[derive(Debug, Clone)]
pub(super) struct Cursor<'a> {
    /// The text that is still ahead.
    pub rest: &'a str,
    pub spot: Spot,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, spot: Spot { line: 1, column: 1 } }
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Moves on by so many bytes, and returns them.
    pub(super) fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        for c in taken.chars() {
            self.spot = match c {
                '\n' => Spot { line: self.spot.line + 1, column: 1 },
                _ => Spot { column: self.spot.column + 1, ..self.spot },
            };
        }
        self.rest = rest;
        taken
    }

    pub(super) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }
}
