//! Chess through the adapter: its rules, its values under every ordering, and its files.

use plylab::game::Game;
use plylab::game::chess::{Chess, ChessMove, ChessPosition, MATE};

use crate::search::{counters, textbook};
use crate::support::{Folder, assert_one_value_a_trial, rows, text};

pub fn legal(position: &ChessPosition) -> Vec<ChessMove> {
    let mut moves = Vec::new();
    Chess.moves(position, &mut moves);
    moves
}

pub fn perft(position: &ChessPosition, depth: u32) -> usize {
    let moves = legal(position);
    if depth == 1 {
        moves.len()
    } else {
        moves.iter().map(|&chosen| perft(&Chess.play(position, chosen), depth - 1)).sum()
    }
}

fn after(fen: &str, line: &str) -> ChessPosition {
    line.split_whitespace().fold(fen.parse().unwrap(), |position, name| {
        Chess.play(
            &position,
            legal(&position)
                .into_iter()
                .find(|&chosen| Chess.notation(&position, chosen) == name)
                .expect(name),
        )
    })
}

/// Castling, en passant and promotions are all near.
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";
const MATES: &str =
    "6k1/5ppp/8/8/8/8/8/R3K3 w - -\n7k/8/5K2/8/8/8/8/6R1 w - -\n7k/5K2/8/8/8/8/8/6R1 b - -\n";

#[test]
fn perft_gives_the_published_counts() {
    assert_eq!(
        [1, 2, 3, 4, 5].map(|depth| perft(&after("startpos", ""), depth)),
        [20, 400, 8902, 197_281, 4_865_609]
    );
    assert_eq!(perft(&after(KIWIPETE, ""), 3), 97_862);
}

#[test]
fn the_running_evaluation_equals_a_fresh_one() {
    fn check(position: &ChessPosition, depth: u32) {
        assert_eq!(
            Chess.evaluate(position),
            Chess.evaluate(&position.to_string().parse().unwrap()),
            "{position}"
        );
        legal(position)
            .into_iter()
            .filter(|_| depth > 0)
            .for_each(|chosen| check(&Chess.play(position, chosen), depth - 1));
    }
    check(&after(KIWIPETE, ""), 2);
    check(&after("r3k3/1P6/8/8/8/8/6p1/4K2R w Kq -", ""), 3);
}

#[test]
fn a_key_holds_the_en_passant_file_only_if_a_pawn_can_take() {
    let key = |line| Chess.key(&after("startpos", line));
    assert_eq!(key("e4 e6 d4"), key("d4 e6 e4"));
    assert_ne!(key("e4 a6 e5 d5"), key("e4 d5 e5 a6"));
}

#[test]
fn castling_takes_nothing_and_en_passant_takes_a_pawn() {
    let position = after(KIWIPETE, "a4");
    let named = |name| {
        legal(&position)
            .into_iter()
            .find(|&chosen| Chess.notation(&position, chosen) == name)
            .unwrap()
    };
    assert!(
        Chess.capture_id(&position, named("O-O")).is_none()
            && Chess.capture_id(&position, named("bxa3")).is_some()
    );
    assert_eq!(
        ["O-O", "bxa3", "Nxe4", "hxg2"].map(|name| position.exchange_value(named(name))),
        [0, 0, -200, 0]
    );
}

#[test]
fn the_counts_are_a_textbook_searchs() {
    for row in rows("--game chess -d 3 --quiescence off --order natural --limit 20 --raw") {
        let mut counts = [0.0; 4];
        let value = textbook(
            &Chess,
            &row["position"].parse().unwrap(),
            3,
            -f64::INFINITY,
            f64::INFINITY,
            &mut counts,
        );
        assert_eq!((row.number("value"), counters(&row)), (value, counts));
    }
}

#[test]
fn every_ordering_and_algorithm_gives_one_value() {
    let orders = "random,captures,checks,promotions,see,capture-history,killer,history,countermove,continuation,classic,eval,shallow:2,perfect";
    let family = "--algorithm alpha-beta,pvs,aspiration,mtdf --table-mb 1";
    assert_one_value_a_trial(&rows(&format!(
        "--game chess -d 3 --quiescence off --limit 6 {family} --algorithm minimax --order {orders} --raw"
    )));
    assert_one_value_a_trial(&rows(&format!(
        "--game chess -d 3 --limit 12 {family} --order mvv-lva+random,hash+see+killer+history --raw"
    )));
}

#[test]
fn mates_score_by_distance_with_and_without_the_table() {
    let searches = "--algorithm alpha-beta,pvs,aspiration,mtdf --order hash+killer,random --table-cutoffs on,deeper --table-mb 1";
    let folder = Folder::new();
    let table = [searches, "--order natural"].map(|search| {
        folder
            .write("mates.epd", MATES)
            .rows(&format!("--game chess --positions mates.epd -d 6 {search} --raw"))
    });
    for row in table.concat() {
        assert_eq!(
            row.number("value"),
            [MATE - 1.0, MATE - 3.0, 2.0 - MATE][row.number("trial") as usize],
            "{row:?}"
        );
    }
}

#[test]
fn a_finished_game_is_one_leaf() {
    let finished =
        "R5k1/5ppp/8/8/8/8/8/4K3 b - -\n7k/5Q2/6K1/8/8/8/8/8 b - -\n7k/8/8/8/8/8/8/KB6 w - -\n";
    let table = Folder::new()
        .write("over.epd", finished)
        .rows("--game chess --positions over.epd --order hash --raw");
    let found: Vec<_> = table
        .iter()
        .map(|row| [&row["leaves"], &row["nodes"], &row["value"], &row["best_move"]])
        .collect();
    assert_eq!(found, [["1", "1", "-100000", ""], ["1", "1", "0", ""], ["1", "1", "0", ""]]);
}

#[test]
fn an_ordering_that_explodes_in_quiescence_is_stopped_and_marked() {
    let table = Folder::new()
        .write("sharp.epd", KIWIPETE)
        .rows("--game chess --positions sharp.epd -d 2 --order see,random --budget 50000");
    assert_eq!([&table[0]["source"], &table[1]["source"]], ["searched", "stopped"]);
    assert!(table[0].number("quiescence_nodes_mean") > 0.0);
}

#[test]
fn harmless_defects_are_mended_with_a_warning() {
    let folder = Folder::new();
    let output = folder
        .write("odd.epd", "4k3/p7/8/8/8/8/8/4K2R w KQ e6 140 0;bm ?\0\n")
        .feed("run --game chess --positions odd.epd -d 1 --raw --format csv", "");
    assert!(text(&output.stdout).contains("4k3/p7/8/8/8/8/8/4K2R w K -"));
    assert!(
        ["line 1: castling flag Q dropped", "en-passant square e6 dropped"]
            .iter()
            .all(|said| text(&output.stderr).contains(said))
    );
}

#[test]
fn an_impossible_position_is_refused_with_its_line() {
    let positions = [
        ("8/8/8/3kK3/8/8/8/8 w - -", "adjacent"),
        ("4k3/8/8/4K3 w - -", "has 4 ranks"),
        ("4k3/4R3/8/8/8/8/8/4K3 w - -", "not to move is in check"),
        ("8/8/8/8/8/8/8/4K3 w - -", "Black has 0 kings"),
        ("4k2P/8/8/8/8/8/8/4K3 w - -", "a pawn cannot stand on h8"),
        ("4k4/8/8/8/8/8/8/4K3 w - -", "rank 8 has 9 squares"),
        ("4k3/8/8/8/8/8/8/4K3", "side to move"),
    ];
    for (fen, cause) in positions {
        let folder = Folder::new();
        folder.write("bad.epd", format!("{KIWIPETE}\n{fen}\n"));
        ["bad.epd: line 2: ", cause]
            .iter()
            .for_each(|said| folder.refuses("run --game chess --positions bad.epd", said));
    }
}
