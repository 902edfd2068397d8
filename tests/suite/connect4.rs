//! Connect 4 against a plain solver on an array, and the solver's protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::support::{Folder, PLYLAB, assert_one_value_a_trial, numbers, rows, run, text};

/// Pons's search from its description, on stacks of stones instead of bitboards.
#[derive(Default)]
struct Plain {
    columns: [Vec<usize>; 7],
    stones: usize,
    nodes: f64,
}

impl Plain {
    fn new(played: &str) -> Self {
        let mut plain = Self::default();
        played
            .trim_start_matches("c4:")
            .bytes()
            .for_each(|digit| plain.play(usize::from(digit - b'1')));
        plain
    }

    fn play(&mut self, column: usize) {
        self.columns[column].push(self.stones % 2);
        self.stones += 1;
    }

    fn wins(&self, column: usize) -> bool {
        let own = |x: isize, y: isize| {
            self.columns.get(x as usize).and_then(|stack| stack.get(y as usize))
                == Some(&(self.stones % 2))
        };
        let (x, y) = (column as isize, self.columns[column].len() as isize);
        let run = |dx: isize, dy: isize| {
            (1..4).take_while(|step| own(x + step * dx, y + step * dy)).count()
        };
        y < 6
            && [(1, 0), (0, 1), (1, 1), (1, -1)]
                .iter()
                .any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3)
    }

    fn negamax(&mut self, order: [usize; 7], mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1.0;
        if self.stones == 42 || (0..7).any(|column| self.wins(column)) {
            return (43 - self.stones as i32) / 2;
        }
        let beta = beta.min((41 - self.stones as i32) / 2);
        for column in order {
            if alpha < beta && self.columns[column].len() < 6 {
                self.play(column);
                alpha = alpha.max(-self.negamax(order, -beta, -alpha));
                self.columns[column].pop();
                self.stones -= 1;
            }
        }
        alpha.min(beta)
    }

    /// The score of playing in a column, counted from 0.
    fn score_of(mut self, column: usize) -> i32 {
        if self.columns[column].len() == 6 {
            return -1000;
        } else if self.wins(column) {
            return (43 - self.stones as i32) / 2;
        }
        self.play(column);
        -self.negamax([3, 2, 4, 1, 5, 0, 6], -21, 21)
    }
}

#[test]
fn nodes_and_scores_are_those_of_the_described_search() {
    for (name, order) in [("natural", [0, 1, 2, 3, 4, 5, 6]), ("centre", [3, 2, 4, 1, 5, 0, 6])] {
        for (weak, reach) in [("off", 21), ("on", 1)] {
            for row in rows(&format!("--game connect4 --order {name} --weak={weak} --raw")) {
                let mut plain = Plain::new(&row["position"]);
                let score = plain.negamax(order, -reach, reach).clamp(-reach, reach);
                assert_eq!(
                    [row.number("value"), row.number("nodes")],
                    [score.into(), plain.nodes],
                    "{row:?}"
                );
            }
        }
    }
}

#[test]
fn every_setting_finds_the_score_and_a_move_that_earns_it() {
    let searches = [
        "--algorithm minimax,solver",
        "--algorithm alpha-beta,pvs,aspiration,mtdf,bisection --order centre,hash+threats+killer --non-losing off,on --table-mb 1",
        "--order random,history,countermove,continuation,eval,shallow:2,perfect,worst,accuracy:0.5",
        "--algorithm bisection --order hash+centre --deepening off --table-cutoffs on,deeper --symmetry on --table-mb 1",
    ];
    for (search, weak) in searches.iter().flat_map(|search| [(search, false), (search, true)]) {
        for row in rows(&format!("--game connect4 --limit 40 {search} --weak={weak} --raw")) {
            let earned =
                Plain::new(&row["position"]).score_of(row.number("best_move") as usize - 1);
            let earned = f64::from(if weak { earned.signum() } else { earned });
            assert_eq!([row.number("value"), earned], [row.number("expected_value"); 2], "{row:?}");
        }
    }
}

#[test]
fn the_shared_search_and_the_solver_agree_on_longer_games() {
    let settings = "--algorithm bisection --order threats+centre --table-cutoffs on --non-losing on --symmetry on";
    let checked = rows(&format!("--game connect4 --positions built-in:middle-medium {settings}"));
    assert_eq!(
        ["scores_checked", "score_mismatches"].map(|column| checked[0].number(column)),
        [30.0, 0.0]
    );
}

#[test]
fn a_depth_limited_search_has_one_value_under_every_ordering() {
    let searches =
        "--algorithm minimax,alpha-beta,pvs,mtdf --order random,hash+threats,perfect --table-mb 1";
    for set in ["middle-medium", "end-easy"] {
        assert_one_value_a_trial(&rows(&format!(
            "--game connect4 --positions built-in:{set} --limit 30 -d 5 {searches} --raw"
        )));
    }
}

#[test]
fn mirror_images_share_an_entry() {
    let folder = Folder::new();
    folder.write("middle.txt", "444444\n");
    let nodes = numbers(&folder.rows("--game connect4 --positions middle.txt -d 8 --order centre --table-cutoffs on --symmetry off,on"), "nodes_mean");
    assert!(nodes[1] < 0.75 * nodes[0], "{nodes:?}");
}

#[test]
fn solve_answers_in_order_and_goes_on_after_a_bad_line() {
    let stored = run("positions end-easy --count 60 --seed 4");
    let lines: Vec<(&str, &str)> =
        stored.lines().skip(1).map(|line| line.split_once(' ').unwrap()).collect();
    let output = Folder::new().feed("solve --threads 4", format!("48\n{stored}"));
    assert_eq!(
        (output.status.code(), text(&output.stderr).as_str()),
        (Some(2), "error: line 1: move 2: column 8 is out of range (1 to 7)\n")
    );
    let [strong, weak, analysed] = [
        output,
        Folder::new().feed("solve -w", stored.clone()),
        Folder::new().feed("solve -a", stored.clone()),
    ]
    .map(|output| text(&output.stdout));
    assert!(strong.starts_with('\n') && strong.lines().count() == 61);
    for (index, (position, _)) in lines.into_iter().enumerate() {
        let scores: Vec<i32> = (0..7).map(|column| Plain::new(position).score_of(column)).collect();
        let best = scores.iter().max().unwrap();
        let fields: Vec<&str> = strong.lines().nth(index + 1).unwrap().split(' ').collect();
        assert!(fields.len() == 4 && fields[..2] == [position, &best.to_string()]);
        assert!(
            weak.lines().nth(index).unwrap().starts_with(&format!("{position} {} ", best.signum()))
        );
        assert_eq!(
            analysed.lines().nth(index).unwrap(),
            format!(
                "{position} {}",
                scores.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
            )
        );
    }
}

#[test]
fn solve_answers_a_line_before_the_next_is_typed() {
    let mut child = Command::new(PLYLAB)
        .arg("solve")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (position, score) in [("121212", 18), ("44335", -18), ("4433", 18)] {
        writeln!(input, "{position}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(&format!("{position} {} ", score)));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_wrong_score_in_the_file_is_reported() {
    let output = Folder::new()
        .write("wrong.txt", "121212 18\n121212 3\n")
        .feed("run --game connect4 --positions wrong.txt --order centre", "");
    assert!(
        output.status.code() == Some(1)
            && text(&output.stderr).contains("line 2 (121212), searched as 18 and given as 3")
    );
}

#[test]
fn a_bad_position_is_reported_with_its_line_and_move() {
    let files = [
        ("44\n\n4482\n", "line 3: move 3: column 8 is out of range"),
        ("1111111\n", "line 1: move 7: column 1 is full"),
        ("12121212\n", "line 1: move 8: the game has ended"),
        ("3344\n3302\n", "counts columns from 0"),
        ("4.45E+20,1\n", "a spreadsheet rounded"),
        ("44\n#N/A,1\n", "line 2: move 1: `#` is not a column"),
        ("score,moves\n1,44\n", "must come before"),
        ("44 win\n", "the score `win`"),
        ("# nothing\n", "holds no positions"),
    ];
    for (content, cause) in files {
        Folder::new()
            .write("bad.txt", content)
            .refuses("run --game connect4 --positions bad.txt", cause);
    }
}
