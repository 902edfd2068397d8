//! A step as lines, boards and words at fixed places, which SVG and TikZ both draw.

use unicode_width::UnicodeWidthStr;

use super::cards::{Card, Cards};
use super::grid::{self, Tone};
use super::memory::{self, Shelf};
use super::trace::GameTrace;
use crate::game::{Diagram, Pieces};
use crate::lesson::Status;
use crate::lesson::figure::geometry::{MARGIN, Point};

/// The height of a line of words, and a generous width for one of its letters.
pub(super) const LINE: usize = 19;
const LETTER: usize = 9;
/// Between the words under one row and the moves above the next.
const EDGE: usize = 22;
/// Around a board, within its frame.
const RIM: usize = 3;
/// The letters that a line of the memory has room for, at least.
const MEMORY_LETTERS: usize = 30;

/// What a word is, which decides how it is set.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Move,
    Window,
    Small,
    Chessman,
    /// These two start at their point, and the others are centred on it.
    Heading,
    Entry,
}

#[derive(Debug, Clone)]
pub(super) enum Part {
    Edge(Point, Point),
    /// The frame of a card: its top left, and its size.
    Frame(Point, Point),
    /// A square of a board, or the mark behind an entry.
    Patch {
        corner: Point,
        size: Point,
        is_marked: bool,
    },
    Rule(Point, Point),
    Cross(Point, usize),
    Ring(Point, usize),
    Disc {
        middle: Point,
        radius: usize,
        side: usize,
    },
    Words(Role, Point, String),
}

/// The parts of one card, or of something that is no card.
pub(super) struct Group {
    pub status: Option<Status>,
    pub is_here: bool,
    pub parts: Vec<Part>,
}

#[derive(Default)]
pub(super) struct Picture {
    pub groups: Vec<Group>,
    pub width: usize,
    pub height: usize,
}

fn cell_size(pieces: Pieces) -> usize {
    match pieces {
        Pieces::Marks => 15,
        Pieces::Discs => 12,
        Pieces::Chessmen => 17,
    }
}

fn board(board: &Diagram, changed: &[usize], (left, top): Point) -> Vec<Part> {
    let (size, mut parts) = (cell_size(board.pieces), Vec::new());
    for (cell, piece) in board.cells.iter().enumerate() {
        let (column, row) = (cell % board.columns, cell / board.columns);
        let corner = (left + column * size, top + row * size);
        let (middle, is_marked) =
            ((corner.0 + size / 2, corner.1 + size / 2), changed.contains(&cell));
        if is_marked || board.pieces == Pieces::Chessmen && (column + row) % 2 == 1 {
            parts.push(Part::Patch { corner, size: (size, size), is_marked });
        }
        parts.extend(piece.map(|letter| match (board.pieces, board.side_of(letter)) {
            (Pieces::Marks, 0) => Part::Cross(middle, size / 2 - 3),
            (Pieces::Marks, _) => Part::Ring(middle, size / 2 - 2),
            (Pieces::Discs, side) => Part::Disc { middle, radius: size / 2 - 2, side },
            (Pieces::Chessmen, _) => Part::Words(Role::Chessman, middle, letter.into()),
        }));
    }
    if board.pieces != Pieces::Chessmen {
        let (right, bottom) = (left + board.columns * size, top + board.rows() * size);
        let upright = (1..board.columns).map(|line| left + line * size);
        parts.extend(upright.map(|x| Part::Rule((x, top), (x, bottom))));
        let level = (1..board.rows()).map(|line| top + line * size);
        parts.extend(level.map(|y| Part::Rule((left, y), (right, y))));
    }
    parts
}

impl Picture {
    /// Adds a tree on the right, under a `heading` if it has one.
    pub(super) fn add_tree(&mut self, trace: &GameTrace, cards: &Cards, heading: &str) {
        let inner = cards.all[0].board.as_ref().map_or((24, 14), |board| {
            (board.columns * cell_size(board.pieces), board.rows() * cell_size(board.pieces))
        });
        let frame = (inner.0 + 2 * RIM, inner.1 + 2 * RIM);
        // A window in decimals is the widest thing under a card.
        let has_decimals = trace.steps.iter().take(200).any(|step| step.value.fract().abs() > 0.0);
        let has_windows = trace.playouts.is_none() && trace.pieces != Some(Pieces::Marks);
        let letters = if has_decimals && has_windows { 13 } else { 9 };
        let pitch = ((frame.0 + 8).max(letters * LETTER), frame.1 + 3 * LINE + EDGE);
        // There is room at each side to say how many moves are left out.
        let (left, top) = (self.width + 2 * MARGIN, if heading.is_empty() { 4 } else { 2 * LINE });
        let place = |card: &Card| {
            (left + (card.column * pitch.0 as f64) as usize, top + card.line.len() * pitch.1)
        };
        for card in &cards.all {
            let (x, y) = place(card);
            let corner = (x - frame.0 / 2, y);
            let under = |line: usize| (x, y + frame.1 + line * LINE + LINE / 2 + 1);
            let mut parts = Vec::new();
            if let Some((above_x, above_y)) = card.parent.map(|parent| place(&cards.all[parent])) {
                // An edge starts below all the words of the row above, so that it crosses none.
                let mut above =
                    cards.all.iter().filter(|own| own.line.len() + 1 == card.line.len());
                let lines = if above.all(|own| own.aside.is_empty()) { 1 } else { 2 };
                parts.push(Part::Edge(
                    (above_x, above_y + frame.1 + lines * LINE + 2),
                    (x, y - LINE),
                ));
                parts.push(Part::Words(Role::Move, (x, y - LINE / 2 - 1), card.name.clone()));
            }
            parts.push(Part::Frame(corner, frame));
            let within = (corner.0 + RIM, corner.1 + RIM);
            parts.extend(card.board.iter().flat_map(|own| board(own, &card.changed, within)));
            parts.push(Part::Words(Role::Window, under(0), card.note.clone()));
            parts.push(Part::Words(Role::Small, under(1), card.aside.clone()));
            let beside = [x - pitch.0 / 2 - MARGIN + 2, x + pitch.0 / 2 + MARGIN - 2];
            for (x, count) in beside.into_iter().zip(card.left_out).filter(|(_, count)| *count > 0)
            {
                parts.push(Part::Words(Role::Small, (x, y + frame.1 / 2), format!("+{count}")));
            }
            parts.retain(|part| !matches!(part, Part::Words(_, _, text) if text.is_empty()));
            self.groups.push(Group { status: Some(card.status), is_here: card.is_here, parts });
            self.height = self.height.max(under(2).1);
        }
        // A reward is for the player who moved, so each row says who that is.
        let rows = cards.all.iter().map(|card| card.line.len()).max().unwrap_or(0);
        let mover = |ply: usize| {
            let place = (left - MARGIN / 2, top + ply * pitch.1 - LINE / 2 - 1);
            Part::Words(Role::Small, place, trace.player(ply - 1).into())
        };
        self.add_words((1..=rows).filter(|_| trace.playouts.is_some()).map(mover).collect());
        // The picture keeps its height over the first plies, so that it does not change its scale.
        let deepest = trace.visits.iter().map(|visit| visit.ply).max().unwrap_or(0);
        self.height =
            self.height.max(top + deepest.min(3) * pitch.1 + frame.1 + 2 * LINE + LINE / 2 + 1);
        if !heading.is_empty() {
            self.add_words(vec![Part::Words(Role::Heading, (left, LINE / 2 + 4), heading.into())]);
        }
        self.width =
            left + (cards.columns * pitch.0).max((heading.width() + 8) * LETTER) + 2 * MARGIN;
    }

    pub(super) fn add_words(&mut self, parts: Vec<Part>) {
        self.groups.push(Group { status: None, is_here: false, parts });
    }

    /// Adds what the ordering remembers, on the right.
    pub(super) fn add_memory(&mut self, shelves: &[Shelf]) {
        let (mut parts, letters) = (Vec::new(), memory::width(shelves, MEMORY_LETTERS));
        for piece in grid::memory(shelves, letters) {
            let (x, y) = (self.width + piece.x * LETTER, MARGIN + piece.y * (LINE + 5));
            let text = piece.text.trim_matches([' ', '[', ']']);
            if piece.tone == Tone::Marked {
                let size = ((text.width() + 1) * LETTER, LINE + 2);
                parts.push(Part::Patch {
                    corner: (x - 4, y - LINE / 2 - 1),
                    size,
                    is_marked: true,
                });
            }
            let role = if piece.tone == Tone::Strong { Role::Heading } else { Role::Entry };
            parts.push(Part::Words(role, (x, y), text.into()));
            self.height = self.height.max(y + LINE);
        }
        self.add_words(parts);
        self.width += if shelves.is_empty() { 0 } else { letters * LETTER };
    }
}
