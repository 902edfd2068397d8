//! Moves as people and engines write them: `Nf3`, `g1f3` or `Ng1-f3`.

use cozy_chess::Board;
use cozy_chess::util::{parse_san_move, parse_uci_move};

use crate::input::{InputError, quote, refuse};

/// The move in a token such as `12.Nf3`. `None` if it is only a number or an annotation.
pub(super) fn without_numbering(token: &str) -> Option<&str> {
    if token == "0000" {
        return Some(token);
    }
    let unnumbered = token.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if unnumbered.is_empty() || unnumbered.starts_with(['.', '…']) {
        unnumbered
    } else {
        token
    };
    let rest = rest.trim_start_matches(['.', '…']);
    let is_annotation =
        rest.starts_with('$') || rest == "e.p." || rest.chars().all(|c| "!?+=±∓/-".contains(c));
    // Two dashes are a pass, which must be refused and not dropped.
    (!is_annotation || rest == "--").then_some(rest)
}

/// Whether a word has the shape of a move in an engine's notation, such as `e2e4`.
pub(super) fn is_coordinates(word: &str) -> bool {
    word.parse::<cozy_chess::Move>().is_ok()
}

pub(super) fn play(board: &mut Board, typed: &str) -> Result<(), InputError> {
    if ["--", "Z0", "0000", "@@@@"].contains(&typed) {
        refuse!(
            "{} is a null move, and chess allows no pass; end the game before it",
            quote(typed)
        );
    }
    let bare =
        typed.trim_end_matches("e.p.").trim_end_matches(['!', '?', '+', '#']).replace('0', "O");
    let bare = if bare.starts_with('O') { bare } else { bare.replace('-', "") };
    let parsed = parse_uci_move(board, &bare).or_else(|_| parse_san_move(board, &bare));
    match parsed {
        Ok(chosen) if board.try_play(chosen).is_ok() => Ok(()),
        _ => {
            refuse!(
                "the move {} is illegal, ambiguous or no move at all in {board}; correct it",
                quote(typed)
            )
        }
    }
}
