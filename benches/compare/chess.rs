//! The search on chess beside a bare cozy-chess loop that makes every move and evaluates nothing.

use std::hint::black_box;

use cozy_chess::Board;
use plylab::experiment::Extensions;

use crate::measure::{ROUNDS, millions, plan, rates, ratio, total};

const POSITIONS: usize = 20;

fn walk(board: &Board, depth: u32) -> u64 {
    let mut nodes = 1;
    if depth > 0 {
        board.generate_moves(|moves| {
            for chosen in moves {
                let mut child = board.clone();
                child.play_unchecked(chosen);
                nodes += walk(black_box(&child), depth - 1);
            }
            false
        });
    }
    nodes
}

pub fn run() {
    let lines =
        include_str!("../../scenarios/positions/self-play.epd").lines().skip(1).take(POSITIONS);
    let boards: Vec<Board> = lines.map(|line| format!("{line} 0 1").parse().unwrap()).collect();
    let searches = [
        "algorithm=minimax depth=4",
        "order=natural depth=5",
        "order=mvv-lva depth=5",
        "order=hash+mvv-lva+killer+history depth=5",
        "order=hash+mvv-lva+killer+history depth=6",
    ];
    for search in searches {
        let plan = plan(
            &format!("game=chess limit={POSITIONS} quiescence=off threads=1 {search}"),
            &Extensions::default(),
        );
        let [own, bare] = rates(
            ROUNDS,
            [&mut || total(&plan, "nodes_mean"), &mut || {
                boards.iter().map(|board| walk(board, 4)).sum::<u64>() as f64
            }],
        );
        println!(
            "{search}: {} M nodes a second; to the bare loop {}",
            millions(&own),
            ratio(&own, &bare)
        );
    }
}
