//! Each ordering beside version 0.1.0, which does the very same searches.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{ROUNDS, millions, rates, ratio};
use crate::product::PLYLAB;

const COMMIT: &str = "9e6b045";

const SEARCHES: [&str; 11] = [
    "-b 10 -d 8 --order accuracy:0.7 --trials 30",
    "-b 10 -d 8 --order eval --trials 60",
    "-b 10 -d 8 --order random --values 100 --trials 20",
    "-b 10 -d 8 --model correlated --order killer --trials 30",
    "-b 10 -d 8 --model correlated --order hash+killer+history --trials 80",
    "--game chess -d 6 --order hash+mvv-lva+killer+history --limit 20",
    "--game chess -d 6 --order hash+mvv-lva+killer+history --limit 40 --quiescence off",
    "-b 2 -d 24 --order random --trials 30",
    "-b 3 -d 15 --order random --trials 40",
    "-b 4 -d 12 --order random --trials 50",
    "-b 10 -d 8 --order random --trials 60",
];

/// The program that `PLYLAB_RELEASED` names, or else one that is built from the history, once.
fn released_program() -> Option<PathBuf> {
    if let Some(given) = std::env::var_os("PLYLAB_RELEASED") {
        return Some(given.into());
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(COMMIT);
    let succeeds = |command: &mut Command| command.status().is_ok_and(|status| status.success());
    if !folder.exists() {
        succeeds(Command::new("git").args(["clone", "--quiet", "."]).arg(&folder));
    }
    let build = ["build", "--release", "--locked", "--target-dir", "target"];
    let is_built =
        succeeds(Command::new("git").args(["checkout", "--quiet", COMMIT]).current_dir(&folder))
            && succeeds(Command::new(env!("CARGO")).args(build).current_dir(&folder));
    is_built.then(|| folder.join("target/release/plylab"))
}

/// Runs a search on one core, and returns the nodes of all its trials.
fn nodes(program: &Path, search: &str) -> f64 {
    let arguments = format!("run {search} --algorithm alpha-beta --threads 1 --format json");
    let output = Command::new(program).args(arguments.split(' ')).output().unwrap();
    let results: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let figure = |name: &str| results[0][name].as_f64().unwrap();
    figure("nodes_mean") * figure("trials")
}

pub fn run() {
    let Some(released) = released_program() else {
        return println!(
            "This needs the git history, or the path of version 0.1.0 in PLYLAB_RELEASED."
        );
    };
    for search in SEARCHES {
        let mut now = || nodes(Path::new(PLYLAB), search);
        let mut before = || nodes(&released, search);
        assert_eq!(now(), before(), "{search}");
        let [now, before] = rates(ROUNDS, [&mut now, &mut before]);
        println!(
            "{search}: {} M nodes a second; to 0.1.0 {}",
            millions(&now),
            ratio(&now, &before)
        );
    }
}
