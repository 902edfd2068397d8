//! `first-cut:P` has the rate that it names, or is refused.

use crate::support::{Folder, numbers, records, refusals, rows, text};

const ALPHA_BETA: &str = "--algorithm alpha-beta";

#[test]
fn the_measured_rate_is_within_half_a_point_on_every_model() {
    for settings in [
        "-b 10 -d 2..5 --model independent,correlated --trials 60",
        "-b 3 -d 3 --trials 60000",
        "-b 30 -d 4 --trials 2 --model correlated",
        "-b 5 -d 6 --values 7 --deepening on --trials 30",
        "-b 4 -d 6 --model win-loss --trials 200",
        "--game connect4 --limit 30",
    ] {
        for row in rows(&format!("{settings} {ALPHA_BETA} --order first-cut:0.8..0.96by0.08")) {
            let wanted: f64 = row["ordering"].strip_prefix("first-cut:").unwrap().parse().unwrap();
            assert!((row.number("first_cutoff_rate") - wanted).abs() <= 0.005, "{row:?}");
        }
    }
}

#[test]
fn it_is_the_search_of_the_accuracy_that_it_reports() {
    let trees = format!("--model correlated -d 5 --trials 30 {ALPHA_BETA}");
    let found = &rows(&format!("{trees} --order first-cut:0.88"))[0];
    let accuracy = found.number("best_first_chance");
    let plain = rows(&format!("{trees} --order accuracy:{accuracy},0.88"));
    for column in ["leaves_mean", "cutoffs_by_index"] {
        assert_eq!(found[column], plain[0][column]);
    }
    assert!(accuracy < 0.7 && plain[1].number("first_cutoff_rate") > 0.95);
}

#[test]
fn a_rate_out_of_reach_is_refused_with_the_range_that_accuracy_spans() {
    let trees = format!("--model correlated -d 4 --trials 50 {ALPHA_BETA}");
    let ends = numbers(&rows(&format!("{trees} --order accuracy:0,1")), "first_cutoff_rate");
    let range = format!("from {:.1}% to {}%", 100.0 * ends[0], 100.0 * ends[1]);
    refusals(&[
        (&format!("run {trees} --order random,first-cut:0.3"), &range),
        (&format!("run {trees} --order first-cut:0.3 --format csv"), &range),
        ("run -b 3 -d 2 --trials 2 --order first-cut:0.88", "run more of them"),
        ("run --order first-cut:88", "first-cut"),
        ("run --algorithm mcts --order first-cut:0.9", "Monte Carlo search has none"),
    ]);
    let folder = Folder::new();
    folder.write("kept.csv", "old");
    let refused = folder.feed(&format!("run {trees} --order first-cut:0.3 --raw -o kept.csv"), "");
    assert!(text(&refused.stderr).contains(&range) && folder.read("kept.csv") == "old");
}

#[test]
fn a_depth_with_no_cutoffs_is_no_obstacle() {
    let table = rows(&format!("-d 1,2 {ALPHA_BETA} --order first-cut:0.9"));
    assert_eq!((&table[0]["leaves_mean"], &table[0]["first_cutoff_rate"]), ("10", ""));
}

#[test]
fn shards_and_threads_find_the_same_accuracy() {
    let (folder, settings) = (Folder::new(), "-d 4 --trials 25 --order first-cut:0.88,0.92");
    for shard in 1..=2 {
        folder.run(&format!("run {settings} --shard {shard}/2 -o {shard}.csv"));
    }
    let merged = records(&folder.run("merge 2.csv 1.csv --format csv"));
    assert_eq!(merged, rows(&format!("{settings} --threads 1")));
}
