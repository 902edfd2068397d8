//! FEN and EPD as they are found in the wild. Only the first four fields matter.

use std::fmt;
use std::str::FromStr;

use cozy_chess::{Board, BoardBuilder, Color, File, Piece, Rank, Square, get_king_moves};

use super::ChessPosition;
use crate::input::{InputError, quote, refuse};

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let line = line.split(['#', '%']).next().unwrap_or_default();
    let separator = |c: char| c.is_whitespace() || c.is_control() || ",;|\"'[]".contains(c);
    let fields = line.split(separator).filter(|field| !field.is_empty());
    fields.skip_while(|field| field.eq_ignore_ascii_case("fen"))
}

/// Whether a line is meant as a position. Blanks and comments are not, nor are titles `at_top`.
pub(crate) fn holds_position(line: &str, at_top: bool) -> bool {
    let like_a_board = |field: &str| field.matches('/').count() > 2 || field == "startpos";
    match fields(line).next() {
        None => false,
        Some(first) if first.starts_with("//") => false,
        Some(first) => !at_top || first.contains('/') || fields(line).any(like_a_board),
    }
}

/// Reads one line. Harmless defects are mended, and described in `mended`.
pub(crate) fn read(line: &str, mended: &mut Vec<String>) -> Result<ChessPosition, InputError> {
    let mut fields = fields(line).peekable();
    let placement = fields.next().unwrap_or_default();
    if placement == "startpos" {
        return Ok(ChessPosition::new(Board::startpos()));
    }
    let mut builder = place_pieces(placement)?;
    builder.side_to_move = match fields.next().map(str::to_lowercase).as_deref() {
        Some("w") => Color::White,
        Some("b") => Color::Black,
        Some(other) => refuse!("the side to move is {}; it must be w or b", quote(other)),
        None => refuse!("the side to move (w or b) is missing"),
    };
    check_pieces(&builder)?;
    let Ok(quiet) = builder.build() else { refuse!("the side that is not to move is in check") };
    if quiet.checkers().len() > 2 {
        refuse!(
            "the king is in check from {} pieces, which no move can bring about",
            quiet.checkers().len()
        );
    }
    let is_dash = |field: &str| field.starts_with(['-', '–', '—', '−']);
    let is_flags = |field: &str| field.chars().all(|flag| "KQkqAHah".contains(flag));
    let flags = fields.next_if(|field| is_dash(field) || is_flags(field));
    if let (None, Some(other)) = (flags, fields.peek().filter(|field| field.contains(['K', 'Q']))) {
        refuse!("the castling field {} may hold only K, Q, k, q or -", quote(other));
    }
    for flag in flags.filter(|flags| !is_dash(flags)).unwrap_or_default().chars() {
        if !grant_castling(&mut builder, flag) {
            mended.push(format!("castling flag {flag} dropped: its king or rook has left home"));
        }
    }
    if let Some(target) =
        fields.next().and_then(|field| field.to_lowercase().parse::<Square>().ok())
    {
        builder.en_passant = Some(target);
        if builder.build().is_err() {
            builder.en_passant = None;
            mended.push(format!("en-passant square {target} dropped: no pawn has just passed it"));
        }
    }
    builder.build().map(ChessPosition::new).map_err(|error| InputError::new(error.to_string()))
}

fn place_pieces(placement: &str) -> Result<BoardBuilder, InputError> {
    let ranks: Vec<&str> = placement.trim_end_matches('/').split('/').collect();
    if ranks.len() != Rank::NUM {
        refuse!("the board {} has {} ranks, not 8", quote(placement), ranks.len());
    }
    let mut builder = BoardBuilder::empty();
    for (text, rank) in ranks.into_iter().rev().zip(Rank::ALL) {
        let mut width = 0;
        for letter in text.chars() {
            if let Some(gap) = letter.to_digit(10) {
                width += gap as usize;
                continue;
            }
            let Ok(piece) = Piece::try_from(letter.to_ascii_lowercase()) else {
                refuse!("rank {rank}: {} is not a piece", quote(&letter.to_string()))
            };
            let colour = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
            if let Some(file) = File::try_index(width) {
                *builder.square_mut(Square::new(file, rank)) = Some((piece, colour));
            }
            width += 1;
        }
        if width != File::NUM {
            refuse!("rank {rank} has {width} squares, not 8");
        }
    }
    Ok(builder)
}

fn check_pieces(builder: &BoardBuilder) -> Result<(), InputError> {
    let squares = |wanted: &dyn Fn(Piece, Color) -> bool| -> Vec<Square> {
        let holds = |square: &Square| {
            builder.square(*square).is_some_and(|(piece, colour)| wanted(piece, colour))
        };
        Square::ALL.into_iter().filter(holds).collect()
    };
    for (side, name) in [(Color::White, "White"), (Color::Black, "Black")] {
        let count = |kind| squares(&|piece, colour| (piece, colour) == (kind, side)).len();
        let men = squares(&|_, colour| colour == side).len();
        match (count(Piece::King), count(Piece::Pawn), men) {
            (1, ..=8, ..=16) => {}
            (1, ..=8, _) => refuse!("{name} has {men} pieces; the most is 16"),
            (1, pawns, _) => refuse!("{name} has {pawns} pawns; the most is 8"),
            (kings, ..) => refuse!("{name} has {kings} kings; it needs exactly one king"),
        }
    }
    let pawns = squares(&|piece, _| piece == Piece::Pawn);
    if let Some(square) =
        pawns.iter().find(|pawn| matches!(pawn.rank(), Rank::First | Rank::Eighth))
    {
        refuse!("a pawn cannot stand on {square}");
    }
    match squares(&|piece, _| piece == Piece::King)[..] {
        [one, other] if get_king_moves(one).has(other) => {
            refuse!("the kings on {one} and {other} are adjacent")
        }
        _ => Ok(()),
    }
}

/// Sets a castling right if its king and rook are at home.
fn grant_castling(builder: &mut BoardBuilder, flag: char) -> bool {
    let side = if flag.is_ascii_uppercase() { Color::White } else { Color::Black };
    let short = "KkHh".contains(flag);
    let corner = if short { File::H } else { File::A };
    let home = |file, piece| {
        builder.square(Square::new(file, Rank::First.relative_to(side))) == Some((piece, side))
    };
    let possible = home(File::E, Piece::King) && home(corner, Piece::Rook);
    let rights = builder.castle_rights_mut(side);
    *(if short { &mut rights.short } else { &mut rights.long }) = possible.then_some(corner);
    possible
}

impl FromStr for ChessPosition {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        read(line, &mut Vec::new())
    }
}

impl fmt::Display for ChessPosition {
    /// The four fields of FEN that decide the search.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.board.to_string().split(' ').take(4).collect::<Vec<_>>().join(" "))
    }
}
