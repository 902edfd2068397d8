//! A table, deepening and countermoves, beside the `minimax` crate with its own, on one game.

use std::cell::Cell;
use std::sync::LazyLock;

use minimax::{IterativeOptions, IterativeSearch, Strategy};
use plylab::experiment::Extensions;
use plylab::game::Game;
use plylab::game::synthetic::{CorrelatedMove, CorrelatedNode, CorrelatedTree, Shape, Weights};

use crate::measure::{ROUNDS, plan, rates, ratio, total};

const BRANCHING: u32 = 10;
const DEPTH: u32 = 8;
const TREES: u64 = 20;

static TREE: LazyLock<CorrelatedTree> =
    LazyLock::new(|| CorrelatedTree::new(Shape::new(BRANCHING, DEPTH), Weights::default()));

/// The crate knows a move again by equality.
#[derive(Clone, Copy)]
struct ById(CorrelatedMove);

impl PartialEq for ById {
    fn eq(&self, other: &Self) -> bool {
        self.0.id() == other.0.id()
    }
}

impl Eq for ById {}

struct Correlated;

thread_local! {
    /// Lent out for each list, so that the crate is not charged for an allocation.
    static LISTED: Cell<Vec<CorrelatedMove>> = const { Cell::new(Vec::new()) };
}

impl minimax::Game for Correlated {
    type S = CorrelatedNode;
    type M = ById;

    fn generate_moves(node: &CorrelatedNode, moves: &mut Vec<ById>) -> Option<minimax::Winner> {
        let mut listed = LISTED.take();
        TREE.moves(node, &mut listed);
        moves.extend(listed.drain(..).map(ById));
        LISTED.set(listed);
        None
    }

    fn apply(node: &mut CorrelatedNode, chosen: ById) -> Option<CorrelatedNode> {
        Some(TREE.play(node, chosen.0))
    }

    fn get_winner(_: &CorrelatedNode) -> Option<minimax::Winner> {
        None
    }

    fn zobrist_hash(node: &CorrelatedNode) -> u64 {
        TREE.key(node)
    }

    fn table_index(chosen: ById) -> u16 {
        chosen.0.id() as u16
    }

    fn max_table_index() -> u16 {
        BRANCHING as u16
    }
}

struct Counting<'a>(&'a Cell<u64>);

impl minimax::Evaluator for Counting<'_> {
    type G = Correlated;

    /// The crate's scores have 16 bits.
    fn evaluate(&self, node: &CorrelatedNode) -> minimax::Evaluation {
        self.0.set(self.0.get() + 1);
        (TREE.outcome(node).unwrap_or_else(|| TREE.evaluate(node)) * 3_000.0) as i16
    }
}

/// The leaves of all the trees. The crate has no way to empty its table, and keeps one for them all.
fn of_the_crate() -> f64 {
    let leaves = Cell::new(0);
    let options = IterativeOptions::new()
        .with_table_byte_size(16 << 20)
        .with_null_window_search(false)
        .with_countermoves();
    let mut search = IterativeSearch::new(Counting(&leaves), options);
    search.set_max_depth(DEPTH as u8);
    for trial in 0..TREES {
        std::hint::black_box(search.choose_move(&TREE.root(1, trial)));
    }
    leaves.get() as f64
}

pub fn run() {
    let settings = format!(
        "model=correlated algorithm=alpha-beta order=hash+countermove branching={BRANCHING} depth={DEPTH} trials={TREES} threads=1"
    );
    let plan = plan(&settings, &Extensions::default());
    let mut ours = || total(&plan, "leaves_mean");
    let leaves = ours() / of_the_crate();
    let [own, peer] = rates(ROUNDS, [&mut ours, &mut of_the_crate]);
    println!(
        "Leaves a second, to the crate: {}; leaves needed, to the crate: {leaves:.2}",
        ratio(&own, &peer)
    );
}
