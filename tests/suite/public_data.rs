//! Public test sets. `PLYLAB_TEST_DATA` names their folder; `docs/contributing.md` lays it out.

use std::path::PathBuf;

use plylab::game::Game;
use plylab::game::chess::{Chess, ChessPosition};
use serde_json::Value;

use crate::brought::positions;
use crate::chess::{legal, perft};
use crate::judge::{fault_names, judged};
use crate::support::{
    Folder, Record, assert_one_value_a_trial, numbers, records, rows, text, trace,
};

fn path(name: &str) -> PathBuf {
    let folder = std::env::var_os("PLYLAB_TEST_DATA")
        .expect("set PLYLAB_TEST_DATA to the folder of test data");
    std::fs::canonicalize(PathBuf::from(folder).join(name))
        .unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn read(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

fn on(game: &str, file: &str, settings: &str) -> Vec<Record> {
    rows(&format!(
        "--game {game} --positions '{}' {settings}",
        path(&format!("{game}/{file}")).display()
    ))
}

#[test]
#[ignore = "needs PLYLAB_TEST_DATA"]
fn connect4_node_totals_are_those_of_ponss_programs() {
    let totals = [
        ("end-easy.txt", "--algorithm minimax --order natural", &[11_024_541u32][..]),
        ("end-easy.txt", "--order natural", &[283_618, 222_856]),
        ("end-easy.txt", "--order centre", &[139_659, 107_145]),
        ("middle-easy.txt", "--order natural --limit 100", &[221_158_560, 120_046_624]),
        ("middle-easy.txt", "--order centre --limit 100", &[4_332_794, 2_274_998]),
    ];
    for (file, settings, totals) in totals {
        for (weak, &total) in ["", "--weak"].iter().zip(totals) {
            assert_eq!(
                numbers(&on("connect4", file, &format!("{settings} {weak} --full --raw")), "nodes")
                    .iter()
                    .sum::<f64>(),
                f64::from(total)
            );
        }
    }
}

#[test]
#[ignore = "needs PLYLAB_TEST_DATA"]
fn the_solver_is_right_and_needs_fewer_nodes_than_ponss_last_version() {
    let sets = [
        ("end-easy.txt", 1000, 51.28),
        ("middle-easy.txt", 1000, 449.6),
        ("middle-medium.txt", 1000, 39_900.0 / 2.0),
        ("begin-easy.txt", 1000, 3298.0),
        ("begin-medium.txt", 50, 1_404_000.0 / 2.0),
        ("begin-hard.txt", 5, 30_116_000.0 / 2.0),
    ];
    for (file, limit, most) in sets {
        for row in on(
            "connect4",
            file,
            &format!("--algorithm solver --order natural --limit {limit} --weak=off,on"),
        ) {
            assert_eq!(
                [row.number("scores_checked"), row.number("score_mismatches")],
                [f64::from(limit), 0.0]
            );
            assert!(row["weak"] == *"on" || row.number("nodes_mean") < most, "{row:?}");
        }
    }
}

#[test]
#[ignore = "needs PLYLAB_TEST_DATA"]
fn chess_move_generation_matches_perft() {
    let mut checked = 0;
    for line in read("chess/perft.epd").lines() {
        let position: ChessPosition = line.parse().unwrap();
        for (depth, count) in
            line.split(";D").skip(1).map(|field| field.trim().split_once(' ').unwrap())
        {
            if let Ok(count @ ..30_000_000) = count.parse::<usize>() {
                assert_eq!(perft(&position, depth.parse().unwrap()), count, "{line}");
                checked += 1;
            }
        }
    }
    assert!(checked > 700, "{checked}");
}

#[test]
#[ignore = "needs PLYLAB_TEST_DATA"]
fn chess_exchange_values_match() {
    // These depend on the convention, or name an ambiguous move.
    let unsettled = [19, 45, 71, 72];
    for (number, line) in
        (1..).zip(read("chess/see.epd").lines()).filter(|(number, _)| !unsettled.contains(number))
    {
        let (fields, position): (Vec<&str>, ChessPosition) =
            (line.split(';').map(str::trim).collect(), line.parse().unwrap());
        let bare = |name: &str| name.replace(['+', '#', '='], "");
        let chosen = legal(&position)
            .into_iter()
            .find(|&chosen| bare(&Chess.notation(&position, chosen)) == bare(fields[1]))
            .expect(line);
        assert_eq!(position.exchange_value(chosen).to_string(), fields[2], "line {number}");
    }
}

#[test]
#[ignore = "needs PLYLAB_TEST_DATA"]
fn chess_suites_load_in_full_and_have_one_value() {
    for (file, count) in [
        ("as-found/bratko-kopec.nul.epd", 24),
        ("as-found/kaufman.nul.epd", 25),
        ("as-found/lct2.nul.epd", 35),
        ("wac.epd", 300),
    ] {
        let table = on(
            "chess",
            file,
            "-d 3 --algorithm alpha-beta,pvs,aspiration --order mvv-lva,hash+see+killer+history --raw",
        );
        assert_eq!(table.len(), 6 * count);
        assert_one_value_a_trial(&table);
    }
}

#[test]
#[ignore = "needs PLYLAB_TEST_DATA"]
fn a_good_chess_ordering_cuts_first_and_needs_a_tenth_of_the_leaves() {
    let quiet = on(
        "chess",
        "bratko-kopec.epd",
        "-d 5 --quiescence off --order random,hash+mvv-lva+killer+history",
    );
    assert!(
        quiet[1].number("leaves_mean") <= 0.1 * quiet[0].number("leaves_mean")
            && quiet[1].number("first_cutoff_rate") >= 0.9
    );
    assert!(
        on("chess", "bratko-kopec.epd", "-d 5 --order hash+see+killer+history")[0]
            .number("first_cutoff_rate")
            > 0.9
    );
}

fn cases(name: &str) -> Vec<Value> {
    serde_json::from_str(&read(name)).unwrap()
}

#[test]
#[ignore = "needs PLYLAB_TEST_DATA"]
fn course_exercises_get_their_answers() {
    for case in cases("trees/exercises.json") {
        let traced = trace(
            &case["tree"].to_string(),
            &format!("--root {} --ties {}", case["root"], case["ties"]),
        );
        for key in ["value", "best_move", "leaves_examined", "pruned_leaves"] {
            assert_eq!(traced[key], case[key], "{key} of {}", case["name"]);
        }
    }
}

#[test]
#[ignore = "needs PLYLAB_TEST_DATA"]
fn every_notation_is_read_or_refused() {
    for case in cases("trees/notations.json") {
        let (typed, flags) = (
            case["text"].as_str().unwrap(),
            case["flags"]
                .as_array()
                .unwrap()
                .iter()
                .map(Value::to_string)
                .collect::<Vec<_>>()
                .join(" "),
        );
        if case["tree"].is_null() {
            let output = Folder::new().feed(&format!("trace - {flags}"), typed);
            let said = text(&output.stderr);
            assert!(
                output.status.code() == Some(2)
                    && (said.contains("column") || said.contains("4 or 8")),
                "{typed}: {said}"
            );
            continue;
        }
        let shape = |traced: Value| -> Vec<_> {
            traced["steps"]
                .as_array()
                .unwrap()
                .iter()
                .map(|step| ["action", "ply", "value"].map(|key| step[key].clone()))
                .collect()
        };
        let every_leaf = "--order worst --ties search --deep-cutoffs off";
        assert_eq!(
            shape(trace(typed, &format!("{flags} {every_leaf}"))),
            shape(trace(&case["tree"].to_string(), every_leaf)),
            "{typed}"
        );
    }
}

/// Runs a brought case on its text. Returns the output, or `None` for a refusal that it allows.
fn bring(case: &Value, folder: &Folder, command: &str) -> Option<std::process::Output> {
    let output = folder.write("input", case["text"].as_str().unwrap()).feed(command, "");
    let (expect, said) = (case["expect"].as_str().unwrap(), text(&output.stderr));
    if output.status.code() == Some(2) && ["either", "refuse"].contains(&expect) {
        assert!(said.starts_with("error: input: line "), "{}: {said}", case["form"]);
        return None;
    }
    assert!(output.status.success() && expect != "refuse", "{}: {said}", case["form"]);
    Some(output)
}

#[test]
#[ignore = "needs PLYLAB_TEST_DATA"]
fn brought_trees_are_read_rightly_or_refused() {
    for case in cases("brought/trees.json") {
        let flags: Vec<String> =
            case["flags"].as_array().unwrap().iter().map(Value::to_string).collect();
        let command = format!("trace input --format json {}", flags.join(" "));
        let Some(output) = bring(&case, &Folder::new(), &command) else { continue };
        let traced: Value = serde_json::from_slice(&output.stdout).unwrap();
        match case["says"].as_str() {
            Some(says) => assert!(
                text(&output.stderr).starts_with("note: ") && text(&output.stderr).contains(says)
            ),
            None => assert_eq!(
                (traced["value"].as_f64(), &traced["pruned_leaves"]),
                (case["value"].as_f64(), &case["pruned_leaves"]),
                "{}",
                case["form"]
            ),
        }
    }
}

#[test]
#[ignore = "needs PLYLAB_TEST_DATA"]
fn brought_rosters_are_read_rightly_or_refused() {
    for case in cases("brought/rosters.json") {
        let folder = Folder::new();
        if bring(&case, &folder, "worksheet --students input -o exam").is_some() {
            let (sheets, wanted) =
                (records(&folder.read("exam/answers.csv")), case["students"].as_array().unwrap());
            assert_eq!(sheets.len(), wanted.len(), "{}", case["form"]);
            for (sheet, name) in sheets.iter().zip(wanted) {
                assert!(sheet["student"].contains(name.as_str().unwrap()), "{}", case["form"]);
            }
        }
    }
}

#[test]
#[ignore = "needs PLYLAB_TEST_DATA"]
fn brought_answers_all_earn_full_marks() {
    let folder = Folder::new();
    let bring = |name: &str| folder.write(name, read(&format!("brought/answers/{name}")));
    bring("roster.csv").run("worksheet --students roster.csv --seed 7 -o named");
    folder.run("worksheet --count 3 --seed 7 -o numbered");
    for (exam, file) in [
        ("named", "canvas-escaped-commas.csv"),
        ("named", "google-forms-locale.csv"),
        ("named", "question-text-in-cells.csv"),
        ("named", "row-per-question.csv"),
        ("numbered", "forms-row-counter.csv"),
    ] {
        let marks = records(&bring(file).run(&format!("grade {exam} {file}")));
        assert!(marks.iter().all(|row| &row["score"] == "3"), "{file}: {marks:?}");
    }
    for (file, id) in
        [("roster-empty-name.csv", "1002"), ("roster-from-a-form.csv", "tom@example.edu")]
    {
        bring(file).run(&format!("worksheet --students {file} -o other"));
        let [_, second] = &records(&folder.read("other/answers.csv"))[..] else { panic!("{file}") };
        assert!(second["student"].starts_with("Tom") && second["student"].ends_with(" Brook"));
        assert_eq!(&second["id"], id);
    }
}

#[test]
#[ignore = "needs PLYLAB_TEST_DATA"]
fn brought_positions_are_read_rightly_or_refused() {
    for case in cases("brought/positions.json") {
        let (folder, game) = (Folder::new(), case["game"].as_str().unwrap());
        let read =
            bring(&case, &folder, &format!("run --game {game} --positions input -d 1")).is_some();
        if game == "connect4" {
            assert_eq!(
                folder.feed("solve", folder.read("input")).status.success(),
                read,
                "{}",
                case["form"]
            );
        }
        if read {
            let [position] = &positions(&folder, game)[..] else { panic!("{}", case["form"]) };
            match case["position"].as_str() {
                Some(wanted) => assert!(position.starts_with(wanted), "{position}"),
                None => assert_eq!(legal(&position.parse().unwrap()).len(), case["legal_moves"]),
            }
        }
    }
}

#[test]
#[ignore = "needs PLYLAB_TEST_DATA"]
fn the_fault_in_each_brought_program_is_named() {
    for (file, fault) in [
        ("bound-overwritten", "bound-overwritten"),
        ("cut-only-after-leaves", "cut-only-after-leaves"),
        ("negamax-window", "negamax-window"),
        ("round-to-nearest", "rounding"),
        ("small-first-window", "small-first-window"),
        ("wrong-move", "move-on-tie"),
        ("zero-is-false", "zero-is-false"),
    ] {
        let folder = Folder::new();
        folder.write("search.py", read(&format!("brought/programs/{file}.py")));
        assert_eq!(fault_names(&judged(&folder, "-- python3 search.py")), fault);
    }
}
