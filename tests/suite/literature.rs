//! NegaScout, SSS*, DUAL*, reductions and win-loss trees, against their papers.

use std::collections::BTreeSet;

use plylab::game::Game;
use proptest::prelude::*;

use crate::search::assert_near;
use crate::support::{
    Folder, assert_one_value_a_trial, numbers, refusals, rows, run, seeded, text,
};
use crate::textbook::any_tree;

const EXACT: [&str; 7] = ["alpha-beta", "pvs", "negascout", "aspiration", "mtdf", "sss", "dual"];
const FIXED_ORDERS: [&str; 6] =
    ["natural", "random", "perfect", "worst", "accuracy:0.7", "places:0.2/0.5"];
const OTHER_ORDERS: [&str; 8] = [
    "strong",
    "eval",
    "shallow:2",
    "hash",
    "killer",
    "countermove",
    "sum:3*history:continuation",
    "hash+killer+history",
];
const ALL: (f64, f64) = (f64::NEG_INFINITY, f64::INFINITY);

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_exact_algorithm_finds_the_minimax_value_under_every_ordering(tree in any_tree()) {
        let truth = tree.true_value(&(0, 0));
        for algorithm in EXACT {
            for order in FIXED_ORDERS.into_iter().chain(OTHER_ORDERS) {
                let (value, _) = tree.searched(&[("algorithm", algorithm), ("order", order)]);
                prop_assert_eq!(value, truth, "{} {}", algorithm, order);
            }
        }
        for deepening in ["on", "off"] {
            let guessed = [("algorithm", "mtdf"), ("first-guess", "2"), ("deepening", deepening)];
            prop_assert_eq!(tree.searched(&guessed).0, truth);
            let internal = [("order", "hash"), ("iid", "on"), ("table-cutoffs", "on"), ("deepening", deepening)];
            prop_assert_eq!(tree.searched(&internal).0, truth);
        }
    }

    #[test]
    fn negascout_evaluates_reinefelds_leaves(tree in any_tree()) {
        let expected = tree.logged(|tree| tree.negascout((0, 0), ALL.0, ALL.1));
        prop_assert_eq!(tree.searched(&[("algorithm", "negascout")]), expected);
    }

    #[test]
    fn sss_and_dual_evaluate_stockmans_leaves_in_his_order(tree in any_tree()) {
        prop_assert_eq!(tree.searched(&[("algorithm", "sss")]), tree.logged(|tree| tree.stockman(1.0)));
        prop_assert_eq!(tree.searched(&[("algorithm", "dual")]), tree.logged(|tree| tree.stockman(-1.0)));
    }

    #[test]
    fn sss_and_dual_examine_a_subset_of_alpha_betas_leaves_once_each(tree in any_tree()) {
        for order in FIXED_ORDERS {
            let all = BTreeSet::from_iter(tree.searched(&[("order", order)]).1);
            for algorithm in ["sss", "dual"] {
                let (_, leaves) = tree.searched(&[("algorithm", algorithm), ("order", order)]);
                let distinct = BTreeSet::from_iter(leaves.clone());
                prop_assert!(distinct.len() == leaves.len() && distinct.is_subset(&all), "{algorithm} {order}");
            }
        }
    }

    #[test]
    fn reductions_follow_their_definition(tree in any_tree(), full in 1..=3usize, plies in 1..=2u32) {
        let (late, reduction) = (full.to_string(), plies.to_string());
        let expected = tree.logged(|tree| tree.reduced((0, 0), tree.depth, ALL, (full, plies)));
        prop_assert_eq!(tree.searched(&[("late-moves", &late), ("reduction", &reduction)]), expected);
    }

    #[test]
    fn reductions_of_zero_change_nothing(tree in any_tree(), order in prop::sample::select(OTHER_ORDERS.to_vec())) {
        for algorithm in &EXACT[..5] {
            let plain = [("algorithm", *algorithm), ("order", order)];
            let reduced = [plain[0], plain[1], ("late-moves", "1"), ("reduction", "0")];
            prop_assert_eq!(tree.searched(&reduced), tree.searched(&plain));
        }
    }
}

#[test]
fn the_means_are_those_of_an_independent_simulation() {
    let simulated = [
        ("-b 8 -d 4", [986.7, 1094.4, 679.1, 787.1], Some(256.5)),
        ("-b 5 -d 5", [807.6, 913.6, 612.3, 562.2], Some(276.5)),
        ("-b 20 -d 3", [2095.7, 1925.3, 1714.5, 1480.4], Some(679.6)),
        ("-b 2 -d 10", [315.8, 423.4, 222.4, 238.3], None),
    ];
    for (shape, means, strong) in simulated {
        let found = rows(&format!(
            "{shape} --trials 1500 --order random --algorithm alpha-beta,negascout,sss,dual"
        ));
        assert_eq!(found.len(), means.len());
        for (row, mean) in found.iter().zip(means) {
            assert_near(row, mean, 0.003 * mean);
        }
        if let Some(mean) = strong {
            let row =
                &rows(&format!("{shape} --trials 3000 --order strong --algorithm alpha-beta"))[0];
            assert_near(row, mean, 0.003 * mean);
        }
    }
}

#[test]
fn real_games_have_one_value_under_every_algorithm() {
    let algorithms =
        "--algorithm alpha-beta,negascout,sss,dual,mtdf --etc off,on --iid off,on --raw";
    for game in [
        "--game chess -d 3 --limit 8 --quiescence on --order see,hash+see+killer",
        "--game chess -d 4 --limit 4 --quiescence off --order hash+see+killer",
        "--game connect4 --limit 40 --symmetry on --order centre,hash+centre",
        "--game connect4 --limit 40 --weak --non-losing on --order hash+centre",
        "--game connect4 -d 5 --limit 15 --positions built-in:middle-medium --order hash+centre",
    ] {
        assert_one_value_a_trial(&rows(&format!("{game} {algorithms}")));
    }
}

#[test]
fn etc_saves_nodes_and_its_lookups_count_as_work() {
    let found = rows("connect4-etc");
    let [off, on] = [&found[0], &found[1]];
    assert!(on.number("nodes_mean") < off.number("nodes_mean"));
    assert!(on.number("ordering_nodes_mean") > 0.0 && off.number("ordering_nodes_mean") == 0.0);
}

#[test]
fn internal_deepening_finds_hash_moves_without_iterations() {
    let found = rows("iid --trials 20");
    assert!(found[2].number("ratio_ci_high") < 0.5 && found[2].number("passes_mean") == 1.0);
}

#[test]
fn a_right_first_guess_needs_two_passes() {
    let tree = "-b 5 -d 4 --values 101 --trials 1 --order random --raw";
    let value = rows(&format!("{tree} --algorithm alpha-beta"))[0].number("value");
    let passes =
        |guess| rows(&format!("{tree} --algorithm mtdf --first-guess {guess}"))[0].number("passes");
    assert_eq!(passes(value), 2.0);
    assert!(passes(-value) > 2.0);
}

#[test]
fn sss_stops_and_says_why_when_its_memory_is_full() {
    let tree = "-d 6 --trials 2 --order random --algorithm sss";
    let row = &rows(&format!("{tree} --table-mb 1"))[0];
    assert_eq!(
        [&row["source"], &row["stopped_by"], &row["leaves_mean"]],
        ["stopped", "table-mb", ""]
    );
    assert!(run(&format!("run {tree} --table-mb 1")).contains("table full"));
    let warned = Folder::new().feed(&format!("run {tree} --table-mb 1 --raw"), "");
    assert!(text(&warned.stderr).contains("raise --table-mb"));
    // With enough memory, its size makes no difference.
    let [small, large] =
        [8, 64].map(|size| numbers(&rows(&format!("{tree} --table-mb {size} --raw")), "leaves"));
    assert_eq!(small, large);
}

#[test]
fn win_loss_trees_have_pearls_mean_and_chance() {
    let golden = (1.0 + 5f64.sqrt()) / 2.0;
    let by_hand = (1.0 + 0.5 + 0.25) * (1.0 + 0.875 + 0.875 * 0.875);
    for (trees, mean, chance) in [
        ("-b 2 -d 9", golden.powi(9), golden - 1.0),
        ("-b 10 -d 3", 5.06354f64.powi(3), 5.06354 / 6.06354),
        ("-b 3 -d 2 --win-chance 0.5", by_hand, 1.0 - 0.875f64.powi(3)),
    ] {
        let flags =
            format!("--model win-loss {trees} --algorithm alpha-beta --order random --trials 4000");
        let row = &rows(&flags)[0];
        assert!((row.number("expected_leaves") / mean - 1.0).abs() < 1e-4, "{row:?}");
        assert_near(row, mean, 0.0);
        let wins = numbers(&rows(&format!("{flags} --raw")), "value")
            .into_iter()
            .filter(|&value| value == 1.0);
        assert!((wins.count() as f64 / 4000.0 - chance).abs() < 0.025, "{trees}");
    }
}

#[test]
fn a_perfect_order_examines_one_proof_tree_of_a_win_or_a_loss() {
    for row in
        rows("--model win-loss -b 3 -d 5 --algorithm alpha-beta --order perfect --trials 50 --raw")
    {
        assert_eq!(row.number("leaves"), if row.number("value") == 1.0 { 9.0 } else { 27.0 });
    }
    let certain =
        rows("--model win-loss -b 3 -d 2 --algorithm alpha-beta --order random --win-chance 0,1");
    assert_eq!(numbers(&certain, "leaves_mean"), [3.0, 3.0]);
    assert_eq!(numbers(&certain, "expected_leaves"), [3.0, 3.0]);
}

#[test]
fn reductions_are_judged_against_the_truth() {
    for game in [
        "--model correlated -b 6 -d 4 --trials 60 --algorithm alpha-beta --order random",
        "--game chess -d 3 --limit 25 --order see",
    ] {
        let exact = rows(&format!("{game} --raw"));
        let reduced = rows(&format!("{game} --late-moves 1 --reduction 2 --raw"));
        for (exact, reduced) in exact.iter().zip(&reduced) {
            let is_best = reduced.number("best_chosen") == 1.0;
            assert!(is_best || reduced["best_move"] != exact["best_move"]);
            assert_eq!(is_best, reduced.number("regret") == 0.0, "{reduced:?}");
            assert_eq!(reduced.number("judge_nodes") > 0.0, game.contains("chess"));
            assert_eq!(&exact["regret"], "");
        }
        let rates =
            numbers(&rows(&format!("{game} --late-moves 1 --reduction 0,2")), "best_chosen_rate");
        let chosen: f64 = numbers(&reduced, "best_chosen").iter().sum();
        assert_eq!(rates, [1.0, chosen / reduced.len() as f64]);
        assert!(rates[1] < 1.0);
    }
}

#[test]
fn an_option_that_no_cell_can_use_is_refused() {
    refusals(&[
        ("run --algorithm scout", "nearest relative is `negascout`"),
        ("run --first-guess 1", "needs `--algorithm mtdf`"),
        ("run --algorithm mtdf --deepening off", "no `--first-guess`"),
        ("run --iid on", "needs `hash`"),
        ("run --etc on", "needs a game with transpositions"),
        ("run --game chess --etc on --table-cutoffs off", "from the table"),
        ("run --algorithm sss --late-moves 2", "other than `sss`"),
        ("run --algorithm minimax --reduction 1", "an algorithm that prunes"),
        ("run --algorithm sss --table-cutoffs deeper", "each depth apart"),
        ("run --algorithm mcts --late-moves 2", "alpha-beta family"),
        ("run --game connect4 --late-moves 2", "need a `--depth`"),
        ("run --show regret_mean", "without `--late-moves`"),
        ("run --win-chance 0.5", "needs `--model win-loss`"),
        ("run --model win-loss --values 3", "takes no `--values`"),
        ("run --first-play 0", "needs `--algorithm mcts`"),
        ("run --algorithm mcts --first-play 2", "first-play"),
    ]);
}
