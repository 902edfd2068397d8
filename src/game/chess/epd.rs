//! FEN and EPD as they are found in the wild. The first four fields give the position, and any
//! `moves` after them are played.

use std::fmt;
use std::str::FromStr;

use cozy_chess::{Board, BoardBuilder, Color, File, Piece, Rank, Square, get_king_moves};

use super::{ChessPosition, moves};
use crate::input::{InputError, quote, refuse};

type Fields<'a> = std::iter::Peekable<std::vec::IntoIter<&'a str>>;

fn fields(line: &str) -> Fields<'_> {
    // A `#` straight after a square is a mate, not a comment.
    let is_comment = |&(at, c): &(usize, char)| {
        c == '%' || c == '#' && !line[..at].ends_with(|c: char| c.is_ascii_alphanumeric())
    };
    let line = &line[..line.char_indices().find(is_comment).map_or(line.len(), |(at, _)| at)];
    let separator = |c: char| c.is_whitespace() || c.is_control() || ",;|\"'[]".contains(c);
    let fields = line.split(separator).filter(|field| !field.is_empty());
    let is_lead_in = |field: &&str| ["position", "fen"].contains(&field.to_lowercase().as_str());
    fields.skip_while(is_lead_in).collect::<Vec<_>>().into_iter().peekable()
}

fn is_like_a_board(field: &str) -> bool {
    field.matches('/').count() > 2 || field == "startpos"
}

/// Whether a line holds nothing but separators or a comment.
pub(super) fn is_blank(line: &str) -> bool {
    fields(line).next().is_none_or(|first| first.starts_with("//") || first.starts_with("```"))
}

/// Whether a line at the top of a file is meant as a position, and is not a title.
pub(super) fn holds_position(line: &str) -> bool {
    !is_blank(line)
        && (fields(line).next().is_some_and(|first| first.contains('/'))
            || fields(line).any(is_like_a_board))
}

/// Reads one line. Harmless defects are mended, and described in `mended`.
pub(super) fn read(line: &str, mended: &mut Vec<String>) -> Result<ChessPosition, InputError> {
    let mut fields = fields(line);
    let mut board = match fields.next().unwrap_or_default() {
        "startpos" => Board::startpos(),
        other if !other.contains('/') && fields.clone().any(is_like_a_board) => {
            refuse!(
                "{} stands before the position; put the position first, or head its column `FEN`",
                quote(other)
            )
        }
        placement => read_board(placement, &mut fields, mended)?,
    };
    while fields
        .next_if(|field| field.trim_start_matches('-').chars().all(|c| c.is_ascii_digit()))
        .is_some()
    {}
    if fields.next_if(|field| field.trim_end_matches(':').eq_ignore_ascii_case("moves")).is_some() {
        for played in fields.filter_map(moves::without_numbering) {
            moves::play(&mut board, played)?;
        }
        return Ok(ChessPosition::new(board));
    }
    match fields.next() {
        Some(next) if is_like_a_board(next) => {
            refuse!("a second position starts on this line; give each a line of its own")
        }
        Some(next) if moves::is_coordinates(next) || is_move_number(next) => {
            mended.push(format!(
                "{} and what follows it were not played; put `moves` before them to play them",
                quote(next)
            ));
        }
        _ => {}
    }
    Ok(ChessPosition::new(board))
}

fn read_board(
    placement: &str,
    fields: &mut Fields,
    mended: &mut Vec<String>,
) -> Result<Board, InputError> {
    let mut builder = place_pieces(placement)?;
    builder.side_to_move = match fields.next().map(str::to_lowercase).as_deref() {
        Some("w") => Color::White,
        Some("b") => Color::Black,
        Some(other) => refuse!("the side to move is {}; it must be w or b", quote(other)),
        None => refuse!("the side to move (w or b) is missing; add it after the board"),
    };
    check_pieces(&builder)?;
    let Ok(quiet) = builder.build() else {
        refuse!("the side that is not to move is in check; check who is to move")
    };
    if quiet.checkers().len() > 2 {
        refuse!(
            "the king is in check from {} pieces, which no move can bring about; check the board",
            quiet.checkers().len()
        );
    }
    for flag in castling_flags(fields)?.chars() {
        if !grant_castling(&mut builder, flag) {
            mended.push(format!("castling flag {flag} dropped: its king or rook has left home"));
        }
    }
    if let Some(field) = fields
        .next_if(|field| is_dash(field) || is_like_a_square(field))
        .filter(|field| !is_dash(field))
    {
        builder.en_passant = field.to_lowercase().parse::<Square>().ok();
        if builder.en_passant.is_none() || builder.build().is_err() {
            builder.en_passant = None;
            mended.push(format!("en-passant square {field} dropped: no pawn has just passed it"));
        }
    }
    builder.build().map_err(|error| InputError::new(error.to_string()))
}

/// `1.` or `1.e4`, but not an evaluation such as `1.25`.
fn is_move_number(field: &str) -> bool {
    let (number, after) = field.split_once('.').unwrap_or_default();
    number.parse::<u32>().is_ok() && !after.starts_with(|c: char| c.is_ascii_digit())
}

fn is_dash(field: &str) -> bool {
    field.starts_with(['-', '–', '—', '−'])
}

fn is_like_a_square(field: &str) -> bool {
    matches!(field.as_bytes(), [file, rank] if file.is_ascii_alphabetic() && rank.is_ascii_digit())
}

/// Takes the castling field, which may be a dash or be left out.
fn castling_flags<'a>(fields: &mut Fields<'a>) -> Result<&'a str, InputError> {
    let mut ahead = fields.clone();
    let (field, after) = (ahead.next().unwrap_or_default(), ahead.next());
    let only = |letters: &str| field.chars().all(|flag| letters.contains(flag));
    // An operation such as `ce 12` is spelt with the letters of files too.
    let is_in_place = after.is_none_or(|after| {
        is_dash(after) || is_like_a_square(after) || after.eq_ignore_ascii_case("moves")
    });
    if is_dash(field)
        || only("KQkqAHah")
        || only("KQkqABCDEFGHabcdefgh") && (is_in_place || field.contains(char::is_uppercase))
    {
        fields.next();
        return Ok(if is_dash(field) { "" } else { field });
    }
    if field.contains(['K', 'Q']) || after.is_some_and(|after| after == "-") {
        refuse!(
            "the castling field {} may hold only K, Q, k, q, the files of rooks, or -",
            quote(field)
        );
    }
    Ok("")
}

fn place_pieces(placement: &str) -> Result<BoardBuilder, InputError> {
    let ranks: Vec<&str> = placement.trim_end_matches('/').split('/').collect();
    if ranks.len() != Rank::NUM {
        refuse!(
            "the board {} has {} ranks, not 8; separate 8 ranks with `/`",
            quote(placement),
            ranks.len()
        );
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
                refuse!(
                    "rank {rank}: {} is not a piece; use KQRBNP, kqrbnp or a digit",
                    quote(&letter.to_string())
                )
            };
            let colour = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
            if let Some(file) = File::try_index(width) {
                *builder.square_mut(Square::new(file, rank)) = Some((piece, colour));
            }
            width += 1;
        }
        if width != File::NUM {
            refuse!("rank {rank} has {width} squares, not 8; count its pieces and digits");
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
        refuse!("a pawn cannot stand on {square}; check the board");
    }
    match squares(&|piece, _| piece == Piece::King)[..] {
        [one, other] if get_king_moves(one).has(other) => {
            refuse!("the kings on {one} and {other} are adjacent; check the board")
        }
        _ => Ok(()),
    }
}

/// Sets a castling right if its king and rook are at home. In Shredder's notation, which Chess960
/// needs, the flag is the rook's file and the king may stand anywhere on its first rank.
fn grant_castling(builder: &mut BoardBuilder, flag: char) -> bool {
    let side = if flag.is_ascii_uppercase() { Color::White } else { Color::Black };
    let stands = |piece, file| {
        builder.square(Square::new(file, Rank::First.relative_to(side))) == Some((piece, side))
    };
    let (king, rook) = match flag.to_ascii_lowercase() {
        'k' => (Some(File::E), Some(File::H)),
        'q' => (Some(File::E), Some(File::A)),
        file => (
            File::ALL.into_iter().find(|&file| stands(Piece::King, file)),
            File::try_from(file).ok(),
        ),
    };
    let (Some(king), Some(rook)) = (king, rook) else { return false };
    if !stands(Piece::King, king) || !stands(Piece::Rook, rook) {
        return false;
    }
    let rights = builder.castle_rights_mut(side);
    *(if rook > king { &mut rights.short } else { &mut rights.long }) = Some(rook);
    true
}

/// Whether `KQkq` can say all of a board's castling rights.
fn castles_as_usual(board: &Board) -> bool {
    Color::ALL.into_iter().all(|side| {
        let rights = board.castle_rights(side);
        let at_home = |rook: Option<File>, corner| {
            rook.is_none_or(|file| file == corner && board.king(side).file() == File::E)
        };
        at_home(rights.short, File::H) && at_home(rights.long, File::A)
    })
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
        let board = &self.board;
        let fen = if castles_as_usual(board) { format!("{board}") } else { format!("{board:#}") };
        out.write_str(&fen.split(' ').take(4).collect::<Vec<_>>().join(" "))
    }
}
