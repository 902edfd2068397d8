//! The solver beside the `connect-four-ai` crate, without its book, each with a 64 MB table.

use std::path::PathBuf;

use plylab::solver::Solver;

use crate::measure::{rates, ratio};

/// The first lines of one of Pons's sets if `PLYLAB_TEST_DATA` names their folder, or else of ours.
fn positions(set: &str, most: usize) -> Vec<(String, i32)> {
    let folder =
        std::env::var_os("PLYLAB_TEST_DATA").map(|data| PathBuf::from(data).join("connect4"));
    let folder = folder
        .unwrap_or_else(|| PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("scenarios/positions"));
    let text = std::fs::read_to_string(folder.join(format!("{set}.txt"))).unwrap();
    let scored = text.lines().filter_map(|line| {
        line.split_once(' ')
            .and_then(|(columns, score)| Some((columns.into(), score.trim().parse().ok()?)))
    });
    scored.take(most).collect()
}

pub fn run() {
    let sets = [
        ("end-easy", 1000),
        ("middle-easy", 1000),
        ("middle-medium", 500),
        ("begin-easy", 1000),
        ("begin-medium", 40),
        ("begin-hard", 5),
    ];
    for (set, most) in sets {
        let positions = positions(set, most);
        let (mut own, mut peer) =
            (Solver::new(Solver::DEFAULT_TABLE_MB), connect_four_ai::Solver::empty());
        let (mut own_nodes, mut peer_nodes) = (0, 0);
        let [own_rates, peer_rates] = rates(
            3,
            [
                &mut || {
                    for (columns, score) in &positions {
                        let solution = own.solve(&columns.parse().unwrap());
                        assert_eq!(solution.score, *score);
                        own_nodes += solution.nodes;
                    }
                    1.0
                },
                &mut || {
                    for (columns, _) in &positions {
                        peer.reset();
                        peer.solve(&connect_four_ai::Position::from_moves(columns).unwrap());
                        peer_nodes += peer.explored_positions;
                    }
                    1.0
                },
            ],
        );
        let nodes = own_nodes as f64 / peer_nodes as f64;
        println!(
            "{set}, {} positions, to the crate: time {}; nodes {nodes:.2}",
            positions.len(),
            ratio(&peer_rates, &own_rates)
        );
    }
}
