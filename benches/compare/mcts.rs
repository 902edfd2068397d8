//! Monte Carlo search beside the `treant` crate on one game: 500 moves, hashed values, `sqrt`.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use plylab::experiment::Extensions;
use plylab::game::Game;
use treant::tree_policy::UCTPolicy;
use treant::{Evaluator, GameState, MCTS, MCTSManager, SearchHandle};

use crate::measure::{ROUNDS, child_key, millions, peak_memory, plan, rates, ratio};

/// Starts the benchmark as a process that runs one search and prints its own peak memory.
pub const CHILD: &str = "mcts-memory";
const MOVES: u16 = 500;
const PLAYOUTS: u64 = 10_000;
/// treant's values are whole numbers.
const SCALE: f64 = 1000.0;

/// From -1 to 1, for the side to move.
fn value(key: u64) -> f64 {
    (key >> 11) as f64 / (1u64 << 52) as f64 - 1.0
}

struct Hashed;

impl Game for Hashed {
    type Position = u64;
    type Move = u16;

    fn moves(&self, _: &u64, moves: &mut Vec<u16>) {
        moves.extend(0..MOVES);
    }

    fn play(&self, &key: &u64, index: u16) -> u64 {
        child_key(key, index.into())
    }

    fn outcome(&self, _: &u64) -> Option<f64> {
        None
    }

    fn evaluate(&self, &key: &u64) -> f64 {
        value(key)
    }

    fn notation(&self, _: &u64, index: u16) -> String {
        index.to_string()
    }

    /// Claiming true values spares the judge a search, which is no part of the comparison.
    fn offers(&self) -> plylab::game::Offers {
        let mut offers = plylab::game::Offers::default();
        offers.true_values = true;
        offers
    }
}

#[derive(Clone)]
struct State {
    key: u64,
    ply: u32,
    /// treant never counts the root's visits, so its root would not widen without this.
    root_visits: Arc<AtomicU64>,
}

impl GameState for State {
    type Move = u16;
    type Player = u32;
    type MoveList = Vec<u16>;

    fn current_player(&self) -> u32 {
        self.ply % 2
    }

    fn available_moves(&self) -> Vec<u16> {
        (0..MOVES).collect()
    }

    fn make_move(&mut self, &index: &u16) {
        (self.key, self.ply) = (child_key(self.key, index.into()), self.ply + 1);
    }

    fn max_children(&self, visits: u64) -> usize {
        (if self.ply == 0 { self.root_visits.load(Relaxed) } else { visits }).isqrt().max(1)
            as usize
    }
}

struct Peer;

impl Evaluator<Peer> for Peer {
    type StateEvaluation = i64;

    fn evaluate_new_state(
        &self,
        state: &State,
        moves: &Vec<u16>,
        _: Option<SearchHandle<Peer>>,
    ) -> (Vec<()>, i64) {
        let own = (value(state.key) * SCALE) as i64;
        (vec![(); moves.len()], self.interpret_evaluation_for_player(&own, &state.current_player()))
    }

    fn interpret_evaluation_for_player(&self, &first_players: &i64, &player: &u32) -> i64 {
        if player == 0 { first_players } else { -first_players }
    }

    fn evaluate_existing_state(&self, _: &State, &known: &i64, _: SearchHandle<Peer>) -> i64 {
        known
    }
}

impl MCTS for Peer {
    type State = State;
    type Eval = Peer;
    type NodeData = ();
    type ExtraThreadData = ();
    type TreePolicy = UCTPolicy;
    type TranspositionTable = ();
}

fn treant(playouts: u64) -> MCTSManager<Peer> {
    let root_visits = Arc::new(AtomicU64::new(0));
    let root = State { key: 1, ply: 0, root_visits: Arc::clone(&root_visits) };
    // Its formula has a factor of 2 that ours lacks, and its values span twice the scale.
    let mut search = MCTSManager::new(root, Peer, Peer, UCTPolicy::new(0.5 * SCALE), ());
    for visit in 1..=playouts {
        root_visits.store(visit, Relaxed);
        search.playout();
    }
    search
}

fn ours(playouts: u64) -> f64 {
    let extensions = Extensions::default().game("hashed", Hashed, vec![1]);
    let plan = plan(
        &format!("game=hashed algorithm=mcts widening=sqrt visits={playouts} threads=1"),
        &extensions,
    );
    let results = plan.run().unwrap();
    assert_eq!(
        results.rows().next().unwrap().number("root_children_mean"),
        Some(playouts.isqrt().min(MOVES.into()) as f64)
    );
    playouts as f64
}

pub fn report_own_memory(engine: &str, playouts: u64) {
    if engine == "treant" {
        std::hint::black_box(treant(playouts));
    } else {
        ours(playouts);
    }
    print!("{}", peak_memory(std::process::id()).unwrap_or(f64::NAN));
}

fn memory(engine: &str, playouts: u64) -> f64 {
    let output = Command::new(std::env::current_exe().unwrap())
        .args([CHILD, engine, &playouts.to_string()])
        .output()
        .unwrap();
    String::from_utf8_lossy(&output.stdout).parse().unwrap()
}

pub fn run() {
    let (mut own, mut peer) = (Vec::new(), Vec::new());
    for _ in 0..3 * ROUNDS {
        // treant takes long to free its tree, so that waits until the clock has stopped.
        let mut kept = None;
        let mut playing = || {
            kept = Some(treant(PLAYOUTS));
            PLAYOUTS as f64
        };
        let [ours_once, peer_once] = rates(1, [&mut || ours(PLAYOUTS), &mut playing]);
        own.extend(ours_once);
        peer.extend(peer_once);
    }
    println!(
        "{PLAYOUTS} playouts: {} M a second; to treant {}",
        millions(&own),
        ratio(&own, &peer)
    );
    let (own, peer) = (memory("plylab", PLAYOUTS), memory("treant", PLAYOUTS));
    println!(
        "Peak memory of the whole process, to treant: {:.3} ({own:.1} MB and {peer:.1} MB)",
        own / peer
    );
    println!("Peak memory for 10^6 playouts: {:.0} MB", memory("plylab", 1_000_000));
}
