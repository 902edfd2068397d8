//! A step in characters, for text and for the terminal UI: a line of moves for each ply, and under
//! those the boards of the row that the search is in. Nothing in it relies on colour.

use unicode_width::UnicodeWidthStr;

use super::cards::{Card, Cards, Room};
use super::memory::Shelf;
use super::trace::GameTrace;
use crate::lesson::Status;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Faint,
    Strong,
    /// The current node, or an entry that was just read or written.
    Marked,
    /// The cell that a move has changed.
    Changed,
}

pub(crate) struct Piece {
    pub x: usize,
    pub y: usize,
    pub text: String,
    pub tone: Tone,
}

/// A terminal has a line for a row, which is cut to its width later.
pub(crate) fn room(hides_the_order: bool) -> Room {
    Room { across: 13, whole: 0, hides_the_order }
}

fn tone(card: &Card, is_in_focus: bool) -> Tone {
    match card.status {
        _ if is_in_focus => Tone::Marked,
        Status::Open => Tone::Strong,
        Status::Done => Tone::Plain,
        Status::Unseen | Status::Pruned => Tone::Faint,
    }
}

/// "5=0", "▶1[0,∞]", "5:3×0.67", or "(9)" if it is pruned. An `x` would read as a player, or as a capture.
fn chip(card: &Card) -> String {
    let name = if card.parent.is_none() { "root" } else { &card.name };
    let joint = if card.note.starts_with(char::is_alphanumeric) { ":" } else { "" };
    match card.status {
        Status::Pruned if card.note.is_empty() => format!("({name})"),
        Status::Pruned => format!("({name} {})", card.note),
        _ if card.is_here => format!("▶{name}{joint}{}", card.note),
        Status::Unseen | Status::Open | Status::Done => format!("{name}{joint}{}", card.note),
    }
}

/// The most items around the one at `middle` whose `widths` fit in `room`.
fn around(middle: usize, widths: &[usize], room: usize) -> std::ops::Range<usize> {
    let mut shown = middle..middle + 1;
    let fits = |range: std::ops::Range<usize>| {
        widths.get(range).is_some_and(|own| own.iter().sum::<usize>() <= room)
    };
    loop {
        let before = shown.clone();
        shown.start -= usize::from(shown.start > 0 && fits(shown.start - 1..shown.end));
        shown.end += usize::from(fits(shown.start..shown.end + 1));
        if shown == before {
            return shown;
        }
    }
}

struct Sheet<'a> {
    cards: &'a [Card],
    focus: usize,
    width: usize,
    pieces: Vec<Piece>,
}

impl Sheet<'_> {
    fn put(&mut self, x: usize, y: usize, text: impl Into<String>, tone: Tone) {
        self.pieces.push(Piece { x, y, text: text.into(), tone });
    }

    /// The cards at a ply, and the place among them of the one that matters most.
    fn row(&self, ply: usize) -> (Vec<usize>, usize) {
        let row: Vec<usize> =
            (0..self.cards.len()).filter(|&own| self.cards[own].line.len() == ply).collect();
        let is_central = |&own: &usize| self.cards[own].is_central;
        let middle =
            row.iter().position(|&own| own == self.focus).or(row.iter().rposition(is_central));
        (row, middle.unwrap_or(0))
    }

    fn moves(&mut self, ply: usize, y: usize, label: &str) {
        const MARK_OF_MORE: usize = 4;
        let (cards, (row, middle)) = (self.cards, self.row(ply));
        let widths: Vec<usize> = row.iter().map(|&own| chip(&cards[own]).width() + 1).collect();
        let room = (self.width + 1).saturating_sub(label.len());
        let is_whole = row.iter().all(|&own| cards[own].left_out == [0; 2])
            && widths.iter().sum::<usize>() <= room;
        let marks = if is_whole { 0 } else { 2 * MARK_OF_MORE + 1 };
        let shown = around(middle, &widths, room.saturating_sub(marks));
        let more = |count: usize| if count > 0 { format!("+{count} ") } else { String::new() };
        let before = more(cards[row[0]].left_out[0] + shown.start);
        let after = more(cards[row[row.len() - 1]].left_out[1] + row.len() - shown.end);
        let mut x = label.len() + before.len();
        self.put(0, y, format!("{label}{before}"), Tone::Faint);
        for slot in shown {
            let card = &cards[row[slot]];
            self.put(x, y, chip(card), tone(card, row[slot] == self.focus));
            x += widths[slot];
        }
        self.put(x, y, after, Tone::Faint);
    }

    fn boards(&mut self, top: usize) {
        let cards = self.cards;
        let (row, middle) = self.row(cards[self.focus].line.len());
        let width = |&own: &usize| {
            let columns = cards[own].board.as_ref().map_or(0, |board| 2 * board.columns - 1);
            columns.max(chip(&cards[own]).width()).max(cards[own].aside.width()) + 2
        };
        let widths: Vec<usize> = row.iter().map(width).collect();
        let mut x = 0;
        for slot in around(middle, &widths, self.width + 2) {
            let card = &cards[row[slot]];
            self.put(x, top, chip(card), tone(card, row[slot] == self.focus));
            let (cells, columns) =
                card.board.as_ref().map_or((&[][..], 1), |own| (&own.cells, own.columns));
            for (cell, piece) in cells.iter().enumerate() {
                let tone = match piece {
                    _ if card.changed.contains(&cell) => Tone::Changed,
                    Some(_) => tone(card, false),
                    None => Tone::Faint,
                };
                self.put(
                    x + 2 * (cell % columns),
                    top + 1 + cell / columns,
                    piece.unwrap_or('·'),
                    tone,
                );
            }
            self.put(x, top + 1 + cells.len() / columns, card.aside.clone(), Tone::Faint);
            x += widths[slot];
        }
    }
}

/// The drawing within a `width` and a `height`. `picked` takes the focus from the current node.
pub(crate) fn tree(
    trace: &GameTrace,
    cards: &Cards,
    picked: Option<usize>,
    (width, height): (usize, usize),
) -> Vec<Piece> {
    let all = &cards.all;
    let focus = picked.or(all.iter().position(|card| card.is_here)).unwrap_or(0);
    let mut sheet = Sheet { cards: all, focus, width, pieces: Vec::new() };
    let rows = all.iter().map(|card| card.line.len() + 1).max().unwrap_or(0);
    // A board has its move above it, and its leaves below.
    let board_height = all[0].board.as_ref().map_or(0, |board| board.rows()) + 2;
    let room = height.saturating_sub(board_height).max(2).min(rows);
    let first = (rows - room).min(all[focus].line.len());
    for ply in first..first + room {
        let player =
            if ply == 0 { String::new() } else { format!("{ply} {}", trace.player(ply - 1)) };
        sheet.moves(ply, ply - first, &format!("{player:<0$} ", trace.player(0).len() + 2));
    }
    // The boards keep their place while there is room, and do not rise and fall with the line.
    let deepest = trace.visits.iter().map(|visit| visit.ply + 1).max().unwrap_or(1);
    sheet.boards((deepest + 1).min(height.saturating_sub(board_height)).max(room));
    sheet.pieces
}

/// The shelves, with each line's entries wrapped to a `width`. A marked entry is in brackets.
pub(crate) fn memory(shelves: &[Shelf], width: usize) -> Vec<Piece> {
    let (mut pieces, mut y) = (Vec::new(), 0);
    for Shelf { title, lines } in shelves {
        pieces.push(Piece { x: 0, y, text: title.clone(), tone: Tone::Strong });
        y += 1;
        if lines.is_empty() {
            pieces.push(Piece { x: 0, y, text: "nothing yet".into(), tone: Tone::Faint });
            y += 1;
        }
        for line in lines {
            let indent = line.label.width() + 1;
            let mut x = indent;
            pieces.push(Piece { x: 0, y, text: line.label.clone(), tone: Tone::Faint });
            for (entry, is_marked) in &line.entries {
                let (text, tone) = match is_marked {
                    true => (format!("[{entry}]"), Tone::Marked),
                    false => (format!(" {entry} "), Tone::Plain),
                };
                if x > indent && x + text.width() > width {
                    (x, y) = (indent, y + 1);
                }
                let next = x + text.width();
                pieces.push(Piece { x, y, text, tone });
                x = next;
            }
            y += 1;
        }
    }
    pieces
}

/// The pieces as lines of text.
pub(super) fn lines(mut pieces: Vec<Piece>) -> Vec<String> {
    let mut lines = vec![String::new(); pieces.iter().map(|piece| piece.y + 1).max().unwrap_or(0)];
    pieces.sort_by_key(|piece| piece.x);
    for Piece { x, y, text, .. } in pieces {
        let padding = " ".repeat(x.saturating_sub(lines[y].width()));
        lines[y] += &(padding + &text);
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}
