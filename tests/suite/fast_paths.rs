//! `--fast-paths off` takes the general search, and changes no count.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use plylab::experiment::Counts;
use plylab::game::{Game, LastPlies};
use plylab::scenario::Scenario;

use crate::support::run;

/// A tree of two moves at each node, which counts the offers that it turns down.
struct Declining(&'static AtomicU32);

impl Game for Declining {
    type Position = u32;
    type Move = u32;

    fn moves(&self, _: &u32, moves: &mut Vec<u32>) {
        moves.extend([0, 1]);
    }

    fn play(&self, node: &u32, chosen: u32) -> u32 {
        2 * node + chosen
    }

    fn outcome(&self, _: &u32) -> Option<f64> {
        None
    }

    fn evaluate(&self, node: &u32) -> f64 {
        f64::from(node % 7)
    }

    fn notation(&self, _: &u32, chosen: u32) -> String {
        chosen.to_string()
    }

    fn search_last_plies(&self, _: &u32, _: LastPlies, _: &mut Counts) -> Option<f64> {
        self.0.fetch_add(1, Relaxed);
        None
    }
}

#[test]
fn off_leaves_every_node_to_the_general_search() {
    static OFFERS: AtomicU32 = AtomicU32::new(0);
    for algorithm in ["minimax", "alpha-beta"] {
        for (switch, is_asked) in [("on", true), ("off", false)] {
            let settings = [("depth", "5"), ("algorithm", algorithm), ("fast-paths", switch)];
            let scenario =
                settings.into_iter().try_fold(Scenario::new("paths"), |scenario, (key, value)| {
                    scenario.with(key, value)
                });
            scenario.unwrap().search(Declining(&OFFERS), 1).unwrap();
            assert_eq!(OFFERS.swap(0, Relaxed) > 0, is_asked, "{algorithm} {switch}");
        }
    }
}

#[test]
fn without_the_fast_paths_every_byte_is_the_same() {
    for settings in [
        "-d 1..6 --trials 20",
        "-b 2 -d 12 --values 5 --trials 20",
        "-d 5 --model independent,correlated --order eval,accuracy:0.7,hash+killer+history --trials 9",
        "chess-orders -d 3 --limit 5",
        "connect4-columns --limit 20",
        "connect4-columns --limit 5 -d 6 --late-moves 2 --algorithm alpha-beta,pvs",
        "connect4-ladder --limit 9",
        "connect4-mcts --limit 3 --visits 50",
    ] {
        for output in ["--format csv", "--raw --format csv"] {
            let [on, off] = ["on", "off"]
                .map(|switch| run(&format!("run {settings} {output} --fast-paths {switch}")));
            assert_eq!(on, off, "{settings}");
        }
    }
}
