//! Synthetic trees: plylab, the `minimax` crate, and a bare loop that counts only leaves.

use std::cell::Cell;
use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use minimax::Strategy;
use plylab::experiment::Extensions;

use crate::measure::{ROUNDS, child_key, millions, plan, rates, ratio, total};
use crate::product;

fn bare_alpha_beta(
    key: u64,
    branching: u64,
    depth: u32,
    mut alpha: i32,
    beta: i32,
    leaves: &mut u64,
) -> i32 {
    if depth == 0 {
        *leaves += 1;
        return (key >> 33) as i32 - (1 << 30);
    }
    for index in 0..branching {
        alpha = alpha.max(-bare_alpha_beta(
            child_key(key, index),
            branching,
            depth - 1,
            -beta,
            -alpha,
            leaves,
        ));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

fn bare_minimax(key: u64, branching: u64, depth: u32, leaves: &mut u64) -> i32 {
    if depth == 0 {
        *leaves += 1;
        return (key >> 33) as i32 - (1 << 30);
    }
    (0..branching)
        .map(|index| -bare_minimax(child_key(key, index), branching, depth - 1, leaves))
        .max()
        .unwrap_or(0)
}

struct Hashed;

impl minimax::Game for Hashed {
    /// The key and the branching factor.
    type S = (u64, u8);
    type M = u8;

    fn generate_moves(state: &(u64, u8), moves: &mut Vec<u8>) -> Option<minimax::Winner> {
        moves.extend(0..state.1);
        None
    }

    fn apply(state: &mut (u64, u8), index: u8) -> Option<(u64, u8)> {
        Some((child_key(state.0, index.into()), state.1))
    }

    fn get_winner(_: &(u64, u8)) -> Option<minimax::Winner> {
        None
    }
}

struct Counting<'a>(&'a Cell<u64>);

impl minimax::Evaluator for Counting<'_> {
    type G = Hashed;

    fn evaluate(&self, state: &(u64, u8)) -> minimax::Evaluation {
        self.0.set(self.0.get() + 1);
        (state.0 >> 49) as i16 - (1 << 14)
    }
}

/// Shares `trees` out among `threads`, and returns the leaves of them all.
fn on_threads(threads: usize, trees: u64, search: impl Fn(u64) -> u64 + Sync) -> f64 {
    let (next, leaves) = (AtomicU64::new(0), AtomicU64::new(0));
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some(tree) = Some(next.fetch_add(1, Relaxed)).filter(|&tree| tree < trees)
                {
                    leaves.fetch_add(search(child_key(7, tree)), Relaxed);
                }
            });
        }
    });
    leaves.into_inner() as f64
}

fn bare(prunes: bool, branching: u64, depth: u32) -> impl Fn(u64) -> u64 + Sync {
    move |key| {
        let (mut leaves, branching) = (0, black_box(branching));
        black_box(match prunes {
            true => bare_alpha_beta(key, branching, depth, -i32::MAX, i32::MAX, &mut leaves),
            false => bare_minimax(key, branching, depth, &mut leaves),
        });
        leaves
    }
}

/// `algorithm` may be followed by more settings.
fn ours(
    algorithm: &str,
    branching: u64,
    depth: u32,
    trees: u64,
    threads: usize,
) -> impl FnMut() -> f64 {
    let settings = format!(
        "algorithm={algorithm} branching={branching} depth={depth} trials={trees} threads={threads} full=on"
    );
    let plan = plan(&settings, &Extensions::default());
    move || total(&plan, "leaves_mean")
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub fn against_peers() {
    for threads in [1, cores()] {
        println!("Leaves a second on {threads} of {} cores:", cores());
        for (branching, depth, trees) in
            [(2, 24, 20), (3, 15, 30), (4, 12, 30), (10, 8, 16), (35, 5, 20)]
        {
            let of_the_crate = |key| {
                let leaves = Cell::new(0);
                black_box(
                    minimax::Negamax::new(Counting(&leaves), depth as u8)
                        .choose_move(&(key, branching as u8)),
                );
                leaves.get()
            };
            let [own, general, peer, plain] = rates(
                ROUNDS,
                [
                    &mut ours("alpha-beta", branching, depth, trees, threads),
                    &mut ours("alpha-beta fast-paths=off", branching, depth, trees, threads),
                    &mut || on_threads(threads, trees, of_the_crate),
                    &mut || on_threads(threads, trees, bare(true, branching, depth)),
                ],
            );
            for (lanes, own) in [("with", own), ("without", general)] {
                println!(
                    "  alpha-beta b={branching}, {lanes} lanes: {} M; to the crate {}; to the bare loop {}",
                    millions(&own),
                    ratio(&own, &peer),
                    ratio(&own, &plain)
                );
            }
        }
        // The crate always prunes, so minimax has only the bare loop beside it.
        for (branching, depth, trees) in [(2, 23, 2), (10, 7, 6), (35, 5, 2)] {
            let [own, general, plain] = rates(
                ROUNDS,
                [
                    &mut ours("minimax", branching, depth, trees, threads),
                    &mut ours("minimax fast-paths=off", branching, depth, trees, threads),
                    &mut || on_threads(threads, trees, bare(false, branching, depth)),
                ],
            );
            for (lanes, own) in [("with", own), ("without", general)] {
                println!(
                    "  minimax b={branching}, {lanes} lanes: {} M; to the bare loop {}",
                    millions(&own),
                    ratio(&own, &plain)
                );
            }
        }
    }
}

pub fn scaling() {
    for (algorithm, depth, trees, bare_trees) in [("alpha-beta", 9, 8, 8), ("minimax", 8, 1, 2)] {
        let plain = bare(algorithm != "minimax", 10, depth);
        let [one, two, bare_one, bare_two] = rates(
            ROUNDS,
            [
                &mut ours(algorithm, 10, depth, trees, 1),
                &mut ours(algorithm, 10, depth, trees, 2),
                &mut || on_threads(1, bare_trees, &plain),
                &mut || on_threads(2, bare_trees, &plain),
            ],
        );
        println!(
            "Two cores to one, {algorithm}: {}; the bare loop gets {}",
            ratio(&two, &one),
            ratio(&bare_two, &bare_one)
        );
    }
    let [shallow, deep] =
        rates(3, [&mut ours("alpha-beta", 10, 8, 130, 1), &mut ours("alpha-beta", 10, 11, 1, 1)]);
    println!("Time for a leaf, depth 11 to depth 8: {}", ratio(&shallow, &deep));
    let memory = |depth: &str| {
        product::watch(&format!("run -d {depth} --algorithm alpha-beta --order random --full"))
            .megabytes
    };
    let (shallow, deep) = (memory("8 --trials 260"), memory("11 --trials 2"));
    println!("Peak memory, depth 11 to depth 8: {:.2} ({deep:.1} MB)", deep / shallow);
}
