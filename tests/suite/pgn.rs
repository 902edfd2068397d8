//! PGN is read by its standard's import format, in which line ends and most spaces mean nothing.

use crate::support::{Folder, text};

const SEARCH: &str = "--game chess --positions games.pgn -d 1 --order natural --raw";

fn positions(pgn: &str) -> Vec<String> {
    let rows = Folder::new().write("games.pgn", pgn).rows(SEARCH);
    rows.iter().map(|row| row["position"].into()).collect()
}

#[test]
fn one_game_reads_alike_however_it_is_laid_out() {
    let fen = "\"4k3/8/8/8/8/8/3P4/4K3 w - - 0 1\"";
    for pgn in [
        format!("[Event \"a\"]\n[FEN {fen}]\n\n1. d3 Ke7 *\n"),
        format!("[Event \"a\"] [SetUp \"1\"] [FEN {fen}]\n\n1. d3 Ke7 *\n"),
        format!("[Event\"a\"][FEN{fen}]1.d3$1Ke7*"),
        format!("[Event \"a\"]\n[\nFEN\n{fen}\n]\n1 d3 1... Ke7 $14 1/2-1/2"),
        format!(
            "[Event \"a \\\"]\\\" {{;\"] ; remark\n[White \"Jo \"K\" Li\"]\n[FEN {fen}] d3{{x}}(d4)Ke7"
        ),
    ] {
        assert_eq!(positions(&pgn), ["8/4k3/8/8/8/3P4/8/4K3 w - -"], "{pgn}");
    }
}

#[test]
fn several_games_may_share_a_line() {
    let found = positions("[Event \"a\"] 1. Nf3* [Event \"b\"] 1. Nc3 [Event \"c\"] 1. a3 1-0");
    assert_eq!(found, positions("1. Nf3\n1. Nc3\n1. a3\n"));
    assert_eq!(found.len(), 3);
}

#[test]
fn chess960_castles_with_the_outermost_rook() {
    let tags = "[Variant \"Chess960\"]\n[FEN \"1r1k4/8/8/8/8/8/8/R1R2KR1 w KQq - 0 1\"]";
    assert_eq!(positions(&format!("{tags}\n1. O-O *")), ["1r1k4/8/8/8/8/8/8/R1R2RK1 b b -"]);
}

#[test]
fn what_cannot_be_searched_is_named() {
    let folder = Folder::new();
    let command = format!("run {SEARCH}");
    for (pgn, cause) in [
        ("[Event \"a\"]\n1. d4 Z0 2. c4 *", "line 2: `Z0` is a null move"),
        ("[Event \"a\"]\n1. d4 -- 2. c4 *", "is a null move"),
        ("[Event \"a\"]\n[FEN 8/8]\n1. d4 *", "line 2: a tag must be"),
        ("[Event \"a\"]\n[Site \"b\"", "line 2: a tag must be"),
    ] {
        folder.write("games.pgn", pgn).refuses(&command, cause);
    }
    let mate = folder.write("games.pgn", "1. g4 e6 2. f4 Qh4# 0-1").feed(&command, "");
    assert!(text(&mate.stderr).contains("ends in checkmate"));
}
