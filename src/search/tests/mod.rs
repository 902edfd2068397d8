//! The shortcuts against the plain search, and the picker against the game's own list.

mod fast_orders;

use proptest::prelude::*;

use super::algorithms::{alpha_beta, aspiration, minimax};
use super::*;
use crate::counts::Counts;
use crate::game::chess::{Chess, ChessPosition};
use crate::game::synthetic::lanes::Lanes;
use crate::game::synthetic::{IndependentTree, Shape};
use crate::meter::Signal;
use crate::order::{Listed, Node, Orderer, Ordering, OrderingSupport, Picker, Probe, ProbeKind};
use crate::score::Window;
use crate::testing::seeded;

fn searched(tree: &IndependentTree, rules: Rules, seed: u64) -> (Score, Option<u32>, Counts, u64) {
    let signal = Signal::default();
    let meter = Meter::new(&signal, None);
    let mut search = Search::new(tree, rules, Listed::new(), Counts::default(), &meter);
    let found = search.run(&tree.root(seed, 0), u32::MAX).unwrap();
    (found.value, found.best_move, search.observer, meter.spent())
}

fn with_lanes(shape: Shape, lanes: Lanes) -> IndependentTree {
    let mut tree = IndependentTree::new(shape);
    tree.lanes = lanes;
    tree
}

fn small_shape() -> impl Strategy<Value = Shape> {
    let deepest = |branching: u32| 300_000u32.ilog(branching.max(3));
    let values = prop::option::of(prop::sample::select(vec![1, 2, 3, 10, 101, 1_000_000_000]));
    (prop_oneof![1..=4u32, 1..=40u32], values).prop_flat_map(move |(branching, values)| {
        (1..=deepest(branching))
            .prop_map(move |depth| Shape { values, ..Shape::new(branching, depth) })
    })
}

/// Checks, at every node that it opens, that the picker hands out each legal move exactly once.
struct Audited<'a>(Picker<'a, Chess>);

impl Orderer<Chess> for Audited<'_> {
    fn open(&mut self, node: &Node<Chess>) -> usize {
        let (mut legal, mut plain) = (Vec::new(), Listed::new());
        legal.extend((0..plain.open(node)).map(|index| plain.pick(node, index).unwrap()));
        for index in 0..self.0.open(node) {
            let picked = self.0.pick(node, index).unwrap();
            legal.swap_remove(
                legal.iter().position(|&listed| listed == picked).expect("illegal or repeated"),
            );
        }
        assert!(legal.is_empty(), "never picked: {legal:?}");
        self.0.open(node)
    }

    fn pick(
        &mut self,
        node: &Node<Chess>,
        index: usize,
    ) -> Result<<Chess as Game>::Move, crate::meter::Stopped> {
        self.0.pick(node, index)
    }

    fn learn(&mut self, node: &Node<Chess>, index: usize) {
        self.0.learn(node, index);
    }
}

impl<'a> OrderingSupport<'a, Chess> for &'a Meter<'a> {
    fn probe(&self, _: ProbeKind) -> Box<dyn Probe<Chess> + 'a> {
        Box::new(SearchProbe::new(&Chess, Rules::default(), Listed::new(), self))
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_fast_path_gives_the_plain_paths_counts_and_values(
        shape in small_shape(),
        seed: u64,
        algorithm in prop::sample::select(vec![minimax::ALGORITHM, alpha_beta::ALGORITHM, alpha_beta::ALGORITHM, aspiration::ALGORITHM]),
        deep_cutoffs: bool,
    ) {
        let guesses = algorithm.needs_a_guess;
        let rules = Rules { deep_cutoffs: deep_cutoffs || guesses, deepening: guesses, aspiration: 0.01, ..Rules::plain(algorithm) };
        let [plain, portable, widest] = [Lanes::Off, Lanes::Portable, Lanes::Widest].map(|lanes| searched(&with_lanes(shape, lanes), rules, seed));
        prop_assert_eq!(&plain, &portable);
        prop_assert_eq!(&plain, &widest);
    }

    /// A bound one float above a leaf passes the lanes' cautious test, and must still not cut there.
    #[test]
    fn the_fast_path_is_exact_at_a_leafs_own_value(seed: u64, leaf in 0..10u32, just_above: bool) {
        let tree = IndependentTree::new(Shape::new(10, 2));
        let node = tree.root(seed, 0);
        let alpha = tree.true_value(&tree.play(&tree.play(&node, 0), leaf));
        let window = Window::new(if just_above { alpha.next_down() } else { alpha }, Score::INFINITY);
        let [plain, widest] = [Lanes::Off, Lanes::Widest].map(|lanes| {
            let (signal, rules, tree) = (Signal::default(), Rules::default(), with_lanes(Shape::new(10, 2), lanes));
            let meter = Meter::new(&signal, None);
            let mut search = Search::new(&tree, rules, Listed::new(), Counts::default(), &meter);
            (search.negamax(&node, 2, 1, window), search.observer)
        });
        prop_assert_eq!(plain, widest);
    }

    #[test]
    fn split_minimax_gives_the_unsplit_counts(shape in small_shape(), seed: u64) {
        let (tree, rules, signal) = (IndependentTree::new(shape), Rules::plain(minimax::ALGORITHM), Signal::default());
        let (value, best_move, counts, nodes) = searched(&tree, rules, seed);
        let split = |budget| split_minimax(&tree, rules, &Meter::new(&signal, Some(budget)), &tree.root(seed, 0), shape.depth);
        let (found, split_counts) = split(nodes).unwrap();
        prop_assert_eq!((found.value, found.best_move, split_counts), (value, best_move, counts));
        prop_assert!(split(nodes - 1).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_ordering_is_a_permutation_of_the_legal_moves(
        terms in prop::sample::subsequence(
            vec!["hash", "see", "mvv-lva", "captures", "checks", "promotions", "capture-history", "killer", "countermove",
                 "sum:history:continuation", "eval", "shallow:2", "perfect", "worst"], 0..5).prop_shuffle(),
        last in prop::sample::select(vec!["natural", "random", "accuracy:0.5"]),
        line in 1..60usize,
    ) {
        let ordering: Ordering = [terms, vec![last]].concat().join("+").parse().unwrap();
        let root: ChessPosition = include_str!("../../../scenarios/positions/self-play.epd").lines().nth(line).unwrap().parse().unwrap();
        let (signal, mut table) = (Signal::default(), Table::new(1).unwrap());
        let (meter, unlimited) = (Meter::new(&signal, Some(3_000)), Meter::new(&signal, None));
        let audited = Audited(Picker::new(&ordering, &Chess, 7, &&unlimited));
        let rules = Rules { deepening: true, ..Rules::default() };
        let mut search = Search::new(&Chess, rules, audited, Counts::default(), &meter).with_table(Some(&mut table));
        search.run(&root, 3).ok();
        prop_assert!(search.observer.nodes > 1);
    }
}
