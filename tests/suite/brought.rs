//! Trees, rosters and positions in the forms that people bring, through the commands.

use rust_xlsxwriter::Workbook;
use serde_json::json;

use crate::chess::legal;
use crate::support::{Folder, run, text, trace};
use crate::teaching::answers;

const BERKELEY: &str = "class: \"GraphGameTreeTest\"\nalg: \"AlphaBetaAgent\"\ndepth: \"1\"\nnum_agents: \"2\"\n\
    diagram: \"\"\"\n  a # drawn\n\"\"\"\nstart_state: \"a\"\nwin_states: \"d f g\"\nlose_states: \"h\"\n\
    successors: \"\"\"\na L b\na R c\nb D d\nc L e\nc R f\ne L g\ne R h\n\"\"\"\n\
    evaluation: \"\"\"\nd 4.0\ne 4.0\nf 1.0\ng 9.0\nh 8.0\n\"\"\"\n";

#[test]
fn a_berkeley_test_keeps_its_depth_and_its_rule_for_ties() {
    let facts = |flags| {
        ["depth", "leaves_total", "pruned_leaves"].map(|key| trace(BERKELEY, flags)[key].clone())
    };
    assert_eq!(facts(""), [json!(2), json!(3), json!([])]);
    assert_eq!(facts("--ties cut"), [json!(2), json!(3), json!([2])]);
}

#[test]
fn a_berkeley_test_keeps_its_algorithm_and_its_agents() {
    let facts =
        |file: String| ["value_exact", "leaves_examined"].map(|key| trace(&file, "")[key].clone());
    // With three agents, one turn reaches below `e`, where the second ghost moves.
    let ghosts = BERKELEY.replace("num_agents: \"2\"", "num_agents: \"3\"");
    assert_eq!(facts(ghosts.replace("AlphaBeta", "Minimax")), [json!("4"), json!(4)]);
    assert_eq!(facts(ghosts.replace("g 9.0", "g 3.0")), [json!("4"), json!(2)]);
    assert_eq!(facts(ghosts.replace("AlphaBeta", "Expectimax")), [json!("19/4"), json!(4)]);
}

#[test]
fn every_output_says_what_the_tree_was_read_as() {
    let said = "Read as rows of leaves: depth 2, 4 leaves.";
    for format in ["text", "svg", "html", "dot", "latex"] {
        assert!(run(&format!("trace '3 5; 2 9' --format {format}")).contains(said), "{format}");
    }
    assert!(run("check '3 5; 2 9' --value 3 --pruned 3").contains(said));
    assert_eq!(trace("3 5; 2 9", "")["read_as"], "rows of leaves");
    assert_eq!(trace("3 5 2\n9", "-b 2")["tree"], "[[3,5],[2,9]]");
    let flat = Folder::new().feed("trace '3 5 2 9'", "");
    assert!(flat.status.success() && text(&flat.stderr).starts_with("note: the 4 leaves"));
}

#[test]
fn the_forest_that_trace_writes_reads_back() {
    let facts = |traced: serde_json::Value| {
        ["value", "pruned_leaves", "depth"].map(|key| traced[key].clone())
    };
    let tree = "[[-3,[12.5,inf]],[2,4,6]]";
    let latex = run(&format!("trace {tree} --root min --format latex"));
    assert_eq!(facts(trace(&latex, "")), facts(trace(tree, "--root min")));
}

fn workbook(sheets: &[&str]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for name in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        sheet.write(0, 1, "Class list").unwrap();
        sheet.write_row(2, 1, ["Name", "ID"]).unwrap();
        sheet.write(3, 1, "Ode, Zoë \"Z\"").unwrap().write(3, 2, 1001).unwrap();
        sheet.write(5, 1, format!("Bo {name}")).unwrap().write(5, 2, "0042").unwrap();
    }
    workbook.add_worksheet().set_name("Unused").unwrap();
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_workbook_gives_the_sheets_that_its_csv_gives() {
    let folder = Folder::new();
    folder.write("class.csv", "Name,ID\n\"Ode, Zoë \"\"Z\"\"\",1001\nBo Li,0042\n");
    folder.write("one.xlsx", workbook(&["Li"])).write("two.xlsx", workbook(&["Ng", "Li"]));
    let wanted = answers(&folder, "--students class.csv");
    assert_eq!(answers(&folder, "--students one.xlsx"), wanted);
    assert_eq!(answers(&folder, "--students two.xlsx --sheet li"), wanted);
    folder.refuses("worksheet --students two.xlsx -o exam", "several sheets (Ng, Li)");

    let output = folder.feed("worksheet --students one.xlsx --seed 1 -o exam", "");
    assert!(
        text(&output.stdout)
            .starts_with("Read 2 students from one.xlsx: names from `Name`, IDs from `ID`\n")
    );
    assert_eq!(text(&output.stderr), "note: one.xlsx: line 1: skipped a title: `Class list`\n");
}

#[test]
fn a_binary_file_is_named_as_one_by_every_reader() {
    let unmarked: Vec<u8> = "[12, 34]".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [
        workbook(&["Li"]),
        b"%PDF-1.4\n1 0 obj".to_vec(),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(),
        unmarked,
    ];
    for (index, bytes) in files.into_iter().enumerate() {
        let folder = Folder::new();
        folder.write("input", &bytes);
        let readers = [
            "trace input",
            "run input",
            "merge input",
            "run --game chess --positions input",
            "run --game connect4 --positions input",
            "worksheet --students input -o exam",
        ];
        for command in &readers[..readers.len() - usize::from(index == 0)] {
            folder.refuses(command, "input: is a binary file");
        }
        let solved = folder.feed("solve", bytes);
        assert!(
            solved.status.code() == Some(2) && text(&solved.stderr).contains("is a binary file")
        );
    }
    assert_eq!(
        answers(Folder::new().write("class", "BMX Rider\nMZ Other\n"), "--students class").len(),
        2
    );
}

pub fn positions(folder: &Folder, game: &str) -> Vec<String> {
    let rows = folder.rows(&format!("--game {game} --positions input -d 1 --order natural --raw"));
    rows.iter().map(|row| row["position"].to_owned()).collect()
}

#[test]
fn chess_moves_are_played_in_every_form() {
    let castled = "r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq -";
    let forms = [
        "position startpos moves e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 e1g1".into(),
        "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2 moves Nf3 Nc6 Bc4 Nf6 O-O".into(),
        "1.e4 e5 2.Ng1-f3 Nc6 3.Bc4 Nf6 4.0-0".into(),
        "[Event \"a [b] c\"]\n\n1. e4 {best (by\n[Test \"x\"]} e5 2. Nf3!? (2. f4 exf4 (2... d5 {no)})) 2... Nc6 $1\n3. Bc4 ; 3. Bb5\nNf6 4. O-O 1/2-1/2\n".into(),
        "[SetUp \"1\"]\n[FEN \"r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4\"]\n4. O-O *".into(),
        format!("[FEN \"{castled} 5 4\"]"),
        format!("Openings\nid;rating;FEN;moves\nx1;1500;{castled} 5 4;f6e4"),
    ];
    for form in forms {
        assert_eq!(positions(Folder::new().write("input", &form), "chess"), [castled], "{form}");
    }
    let games = "[Round \"1\"]\n1. f3 e5 2. g4 Qh4# 0-1\n[Round \"2\"]\n1. d4\n[Round \"3\"]\n1. c4\n1. e4 *\n";
    assert_eq!(positions(Folder::new().write("input", games), "chess").len(), 4);
    let refused = [
        ("startpos moves e2e4 e2e4", "line 1: the move `e2e4` is illegal"),
        ("1. e4 e5\n2. Ke3", "line 2: the move `Ke3` is illegal"),
        ("1. e4 -- 2. d4", "`--` is a null move"),
        ("1. e4 { e5\n1. d4", "line 1: a comment"),
        ("[Variant \"Atomic\"]\n1. e4", "variant `Atomic`"),
        ("e2e4 e7e5\nstartpos", "startpos moves"),
        ("e4 e5\nstartpos", "startpos moves"),
        ("startpos\n1. e4 e5", "line 2: these are moves"),
        ("[Event \"a\"]\n1. e4 {open\n[Event \"b\"]\n1. d4 {shut} *", "line 2: a comment"),
        ("id,FEN\nx1,\n", "line 2: the position's cell is empty"),
        ("startpos startpos", "a second position"),
    ];
    for (content, cause) in refused {
        Folder::new().write("input", content).refuses("run --game chess --positions input", cause);
    }
}

#[test]
fn shredder_flags_keep_their_rooks_and_the_en_passant_square() {
    let shuffled = "1r3kr1/8/8/8/4pP2/8/8/1R3KR1 b GBgb f3";
    assert_eq!(positions(Folder::new().write("input", shuffled), "chess"), [shuffled]);
    let without = legal(&shuffled.replace("GBgb f3", "- -").parse().unwrap()).len();
    // The capture en passant and long castling. The short one would end on an attacked square.
    assert_eq!(legal(&shuffled.parse().unwrap()).len(), without + 2);
    let usual =
        positions(Folder::new().write("input", "r3k2r/8/8/8/8/8/8/R3K2R w HAha -"), "chess");
    assert_eq!(usual, ["r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"]);
}

#[test]
fn run_and_solve_read_connect4_lines_by_the_same_rules() {
    let answered =
        |folder: &Folder| folder.feed("solve", std::fs::read(folder.path().join("input")).unwrap());
    for content in [
        "id,position,score\n7,121212,18\n",
        "| moves | note |\n|--|--|\n| 121212 | easy |\n",
        "121212 18 1 5\n",
        ",position\n1,121212\n",
        "121212 18 -3 2 2 2 2 2\n",
    ] {
        let folder = Folder::new();
        folder.write("input", content);
        assert_eq!(positions(&folder, "connect4"), ["c4:121212"]);
        assert!(text(&answered(&folder).stdout).starts_with("121212 18 "), "{content}");
    }
    let cells = "1,2,0,0,0,0,0,".repeat(6);
    let refused = [
        ("4 4 5 3", "join them"),
        ("4,4", "join them"),
        ("44 53 21", "join them"),
        ("moves,score\n4 4 5 3,1", "join its moves"),
        ("121212 18\n,11", "line 2: the position's cell is empty"),
        ("121212\t18\n\t11", "line 2: the position's cell is empty"),
        (&cells, "cells of a board"),
        ("x,o,b,b,b,b,b,b,win", "cells of a board"),
        ("..XO...\n121212", "cells of a board"),
        ("{\"moves\": 4453}", "cells of a board"),
        ("game1 4453\n121212", "line 1: move 1"),
        ("position,score\nn/a,18\n121212,18", "line 2: move 1"),
        ("ddec\n121212", "line 1: move 1"),
        ("121212 win", "the score `win`"),
        ("Some words", "holds no positions"),
    ];
    for (content, cause) in refused {
        let folder = Folder::new();
        folder.write("input", content).refuses("run --game connect4 --positions input", cause);
        let solved = answered(&folder);
        assert!(
            solved.status.code() == Some(2) && text(&solved.stderr).contains(cause),
            "{content}"
        );
    }
    let titled = Folder::new().feed("solve", "Week 4 set\n121212\n");
    assert_eq!(text(&titled.stderr), "note: line 1: skipped a title: `Week 4 set`\n");
}
