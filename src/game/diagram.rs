//! A position as people see it.

/// What stands on a game's board.
#[doc(hidden)]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pieces {
    /// X and O, written into any square.
    Marks,
    /// X and O, dropped into a column.
    Discs,
    /// The letters of FEN, with White in capitals.
    Chessmen,
}

/// A position as a grid of letters.
#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(not(feature = "front"), allow(dead_code))]
pub struct Diagram {
    pub(crate) pieces: Pieces,
    pub(crate) columns: usize,
    /// Row by row from the top left.
    pub(crate) cells: Vec<Option<char>>,
    /// The player who is to move, and then the other.
    pub(crate) players: [&'static str; 2],
}

impl Diagram {
    /// `cell` takes a column and a row, counted from the bottom left. The first of the `players`
    /// began the game.
    pub(super) fn new(
        pieces: Pieces,
        (columns, rows): (usize, usize),
        cell: impl Fn(usize, usize) -> Option<char>,
        mut players: [&'static str; 2],
        is_the_first_to_move: bool,
    ) -> Self {
        let mut cells = Vec::new();
        for row in (0..rows).rev() {
            cells.extend((0..columns).map(|column| cell(column, row)));
        }
        if !is_the_first_to_move {
            players.reverse();
        }
        Self { pieces, columns, cells, players }
    }
}

#[cfg(feature = "front")]
impl Diagram {
    pub(crate) fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// 0 for a piece of the player who began the game, and 1 for one of the other's.
    pub(crate) fn side_of(&self, letter: char) -> usize {
        match self.pieces {
            Pieces::Marks | Pieces::Discs => usize::from(letter == 'O'),
            Pieces::Chessmen => usize::from(letter.is_lowercase()),
        }
    }

    /// The cells in which it differs from an `earlier` position.
    pub(crate) fn changes_from(&self, earlier: &Self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] != earlier.cells[cell]).collect()
    }
}
