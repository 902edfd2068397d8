//! The fast orderers against the `Picker`: every counter, the value and the move must agree.

use proptest::prelude::*;

use super::small_shape;
use crate::counts::Counts;
use crate::game::Game;
use crate::game::chess::unpicked::TargetSquares;
use crate::game::chess::{Chess, ChessPosition};
use crate::game::synthetic::unpicked::{Ids, Qualities};
use crate::game::synthetic::{CorrelatedTree, IndependentTree, Shape, Weights};
use crate::game::unpicked::Unpicked;
use crate::meter::{Meter, Signal};
use crate::order::{
    Bonus, Learning, Listed, Orderer, Ordering, OrderingSupport, Picker, Probe, ProbeKind, Scored,
    Staged,
};
use crate::score::Score;
use crate::search::algorithms::{alpha_beta, mtdf, pvs};
use crate::search::{Reductions, Rules, Search, SearchProbe, Table, TableCutoffs};
use crate::testing::seeded;

const KEY: u64 = 7;

/// Promotions with and without captures, en passant, castling, and a king that must take.
const AWKWARD: [&str; 4] = [
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -",
    "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - -",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
];

struct Task<'a, G: Game> {
    game: &'a G,
    root: G::Position,
    depth: u32,
    rules: Rules,
    learning: Learning,
    ordering: Ordering,
}

struct Aids<'a, G>(&'a G, &'a Meter<'a>, Learning);

impl<'a, G: Game> OrderingSupport<'a, G> for Aids<'a, G> {
    fn probe(&self, _: ProbeKind) -> Box<dyn Probe<G> + 'a> {
        Box::new(SearchProbe::new(self.0, Rules::default(), Listed::new(), self.1))
    }

    fn learning(&self) -> Learning {
        self.2
    }
}

/// The value, the move's id, the counters, the cost of ordering, and the nodes spent.
type Record = (Score, Option<u32>, Counts, crate::order::Cost, u64);

impl<G: Game> Task<'_, G> {
    fn run(&self, orderer: impl Orderer<G>, meter: &Meter) -> Record {
        let mut table = Table::new(1).unwrap();
        let search = Search::new(self.game, self.rules, orderer, Counts::default(), meter);
        let mut search = search.with_table(Some(&mut table));
        let found = search.run(&self.root, self.depth).unwrap();
        let id = found.best_move.map(|best| self.game.move_id(&self.root, best));
        (found.value, id, search.observer, search.orderer.cost(), meter.spent())
    }

    /// The records of the `Picker` and of the orderer that stands in for it.
    fn both<U: Unpicked<G>>(&self) -> [Record; 2] {
        let signal = Signal::default();
        let [plain_meter, meter] = [None; 2].map(|budget| Meter::new(&signal, budget));
        let aids = Aids(self.game, &plain_meter, self.learning);
        let plain = self.run(Picker::new(&self.ordering, self.game, KEY, &aids), &plain_meter);
        if Staged::<G, U>::serves(&self.ordering) {
            [plain, self.run(Staged::<G, U>::new(&self.ordering, self.game, self.learning), &meter)]
        } else {
            [plain, self.run(Scored::new(&self.ordering, KEY, &meter), &meter)]
        }
    }
}

prop_compose! {
    fn any_rules()(
        algorithm in prop::sample::select(vec![alpha_beta::ALGORITHM, pvs::ALGORITHM, mtdf::ALGORITHM]),
        [deepening, quiescence, iid, reduces]: [bool; 4],
    ) -> Rules {
        let reductions = reduces.then_some(Reductions { full_moves: 3, plies: 1 });
        let reductions = reductions.filter(|_| !algorithm.needs_a_guess);
        Rules { deepening, quiescence, iid, reductions, table_cutoffs: TableCutoffs::On, ..Rules::plain(algorithm) }
    }
}

fn any_learning() -> impl Strategy<Value = Learning> {
    let bonuses = prop::sample::select(vec![Bonus::Flat, Bonus::Square, Bonus::Power]);
    (1..5usize, bonuses).prop_map(|(killer_slots, bonus)| Learning { killer_slots, bonus })
}

fn some_of(terms: &'static [&'static str]) -> impl Strategy<Value = String> {
    prop::sample::subsequence(terms, 1..=terms.len()).prop_map(|terms| terms.join("+"))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn trees_are_searched_alike(
        shape in small_shape().prop_filter("a choice of moves", |shape| shape.branching > 1),
        ordering in prop_oneof![some_of(&["hash", "killer", "countermove", "history"]), "eval|accuracy:0\\.[0-9]"],
        (rules, learning) in (any_rules(), any_learning()),
        seed: u64,
    ) {
        let shape = Shape { depth: shape.depth.min(5_000u32.ilog(shape.branching)), ..shape };
        let (depth, ordering): (u32, Ordering) = (shape.depth, ordering.parse().unwrap());
        let game = &CorrelatedTree::new(shape, Weights::default());
        let [plain, fast] = Task { game, root: game.root(seed, 0), depth, rules, learning, ordering: ordering.clone() }.both::<Qualities>();
        prop_assert_eq!(plain, fast);
        let game = &IndependentTree::new(shape);
        let [plain, fast] = Task { game, root: game.root(seed, 0), depth, rules, learning, ordering }.both::<Ids>();
        prop_assert_eq!(plain, fast);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn chess_is_searched_alike(
        ordering in some_of(&["hash", "mvv-lva", "killer", "countermove", "history"]),
        (rules, learning) in (any_rules(), any_learning()),
        start in 0..12usize,
    ) {
        let played = include_str!("../../../scenarios/positions/self-play.epd").lines().skip(1);
        let root: ChessPosition = AWKWARD.into_iter().chain(played).nth(start).unwrap().parse().unwrap();
        // Unordered captures make quiescence far too large.
        let rules = Rules { quiescence: rules.quiescence && ordering.contains("mvv-lva"), ..rules };
        let task = Task { game: &Chess, root, depth: 4, rules, learning, ordering: ordering.parse().unwrap() };
        let [plain, fast] = task.both::<TargetSquares>();
        prop_assert_eq!(plain, fast);
    }
}
