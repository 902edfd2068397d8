//! Synthetic trees and the alpha-beta family, against plain recursion and closed forms.

use plylab::game::Game;
use plylab::game::synthetic::{CorrelatedTree, IndependentTree, Shape, Weights};
use plylab::scenario::Scenario;
use plylab::theory;
use proptest::prelude::*;

use crate::support::{Folder, Record, assert_one_value_a_trial, numbers, rows, seeded, text};

fn children<G: Game>(game: &G, position: &G::Position) -> Vec<G::Position> {
    let mut moves = Vec::new();
    game.moves(position, &mut moves);
    moves.into_iter().map(|chosen| game.play(position, chosen)).collect()
}

/// Minimax over the leaves alone. It checks the value handed down to each node on the way.
fn minimax<G: Game>(game: &G, position: &G::Position) -> f64 {
    let over_children = || {
        children(game, position).iter().map(|child| -minimax(game, child)).fold(f64::MIN, f64::max)
    };
    let value = game.outcome(position).unwrap_or_else(over_children);
    assert_eq!(value, game.true_value(position));
    value
}

/// Knuth and Moore's F2, counting leaves, nodes, cutoffs and first cutoffs.
pub fn textbook<G: Game>(
    game: &G,
    position: &G::Position,
    depth: u32,
    mut alpha: f64,
    beta: f64,
    counts: &mut [f64; 4],
) -> f64 {
    counts[1] += 1.0;
    if let Some(value) =
        game.outcome(position).or_else(|| (depth == 0).then(|| game.evaluate(position)))
    {
        counts[0] += 1.0;
        return value;
    }
    for (index, child) in children(game, position).iter().enumerate() {
        alpha = alpha.max(-textbook(game, child, depth - 1, -beta, -alpha, counts));
        if alpha >= beta {
            counts[2] += 1.0;
            counts[3] += f64::from(u8::from(index == 0));
            break;
        }
    }
    alpha
}

pub fn counters(row: &Record) -> [f64; 4] {
    ["leaves", "nodes", "cutoffs", "first_cutoffs"].map(|column| row.number(column))
}

/// The root's value, each root move's value by name, and the textbook's counts.
fn reference<G: Game>(game: &G, root: &G::Position) -> (f64, Vec<(String, f64)>, [f64; 4]) {
    let (mut moves, mut counts) = (Vec::new(), [0.0; 4]);
    game.moves(root, &mut moves);
    textbook(game, root, u32::MAX, -f64::INFINITY, f64::INFINITY, &mut counts);
    let valued = moves
        .iter()
        .map(|&chosen| (game.notation(root, chosen), -minimax(game, &game.play(root, chosen))));
    (minimax(game, root), valued.collect(), counts)
}

const ORDERINGS: &str = "natural,random,perfect,worst,accuracy:0.5,eval,shallow:2,hash,killer,history,countermove,continuation,\
    hash+killer+sum:history:continuation+random";

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_algorithm_and_ordering_finds_the_minimax_value_and_move(
        branching in 1..=5u32, depth in 1..=5u32, values in prop::option::of(1..12u32), correlated: bool, seed: u64,
    ) {
        let mut shape = Shape::new(branching, depth);
        shape.values = values;
        let (value, moves, counts) = if correlated {
            let game = CorrelatedTree::new(shape, Weights::default());
            reference(&game, &game.root(seed, 0))
        } else {
            let game = IndependentTree::new(shape);
            reference(&game, &game.root(seed, 0))
        };
        let model = if correlated { "correlated" } else { "independent" };
        let values = values.map(|values| format!("--values {values}")).unwrap_or_default();
        let tree = format!("--model {model} -b {branching} -d {depth} {values} --seed {seed} --trials 1 --raw --order {ORDERINGS}");
        let plain = rows(&format!("{tree} --table-mb 1 --algorithm minimax,alpha-beta,pvs,aspiration,mtdf"));
        let varied = rows(&format!("{tree} --table-mb 1 --algorithm alpha-beta --deep-cutoffs on,off --table-cutoffs off,on,deeper --deepening on"));
        for row in plain.iter().chain(&varied) {
            prop_assert_eq!(row.number("value"), value, "{:?}", row);
            prop_assert!(moves.contains(&(row["best_move"].to_owned(), value)), "{:?}", row);
        }
        prop_assert_eq!(plain[0].number("leaves"), f64::from(branching.pow(depth)));
        prop_assert_eq!(counters(&plain[1]), counts);
        prop_assert_eq!(plain[3].number("leaves"), theory::minimal_leaves(branching, depth).unwrap() as f64);
    }
}

/// Checks that a mean lies within four standard errors, its own and the reference's, of `expected`.
#[track_caller]
pub fn assert_near(row: &Record, expected: f64, reference_error: f64) {
    let error = (row.number("leaves_sd") / row.number("trials").sqrt()).hypot(reference_error);
    assert!(
        (row.number("leaves_mean") - expected).abs() <= 4.0 * error,
        "wanted {expected}: {row:?}"
    );
}

#[test]
fn random_means_agree_with_the_exact_ones() {
    let known = [
        (2, 2, 11.0 / 3.0),
        (2, 12, 888.98),
        (3, 2, 7.4429),
        (3, 4, 45.2025),
        (10, 2, 55.9596),
        (10, 4, 1983.295),
    ];
    for (branching, depth, mean) in known {
        assert_near(
            &rows(&format!(
                "-b {branching} -d {depth} --algorithm alpha-beta --order random --trials 40000"
            ))[0],
            mean,
            0.0,
        );
    }
    for row in rows("-b 17,35,100 -d 3 --algorithm alpha-beta --order random --trials 1000") {
        assert_near(&row, row.number("expected_leaves"), 0.0);
    }
}

#[test]
fn accuracy_and_worst_means_agree_with_another_simulation() {
    let measured = rows("-d 6 --algorithm alpha-beta --order accuracy:0.1,0.5,0.9,1 --trials 200");
    for (row, (mean, error)) in
        measured.iter().zip([(58_619.0, 160.0), (19_600.0, 51.0), (4026.0, 8.0), (1999.0, 0.0)])
    {
        assert_near(row, mean, error);
    }
    let worst = rows("-d 3,4,6 --algorithm alpha-beta --order worst --trials 20");
    for (row, (mean, error)) in worst.iter().zip([(1000.0, 0.0), (9506.0, 2.0), (833_600.0, 700.0)])
    {
        assert_near(row, mean, error);
    }
}

#[test]
fn the_interval_covers_the_exact_mean_about_95_times_in_100() {
    let settings = [("branching", "4"), ("depth", "4"), ("trials", "20"), ("seed", "1..2000")];
    let scenario =
        settings.into_iter().fold(Scenario::new("coverage"), |scenario, (key, value)| {
            scenario.with(key, value).unwrap()
        });
    let (results, exact) = (scenario.plan().unwrap().run().unwrap(), theory::random_leaves(4, 4));
    let covered = results
        .rows()
        .filter(|row| {
            (row.number("leaves_ci_low")..=row.number("leaves_ci_high")).contains(&Some(exact))
        })
        .count();
    assert!((1865..=1935).contains(&covered), "{covered} of 2000");
}

#[test]
fn learning_gains_nothing_on_independent_trees() {
    for row in &rows(
        "-b 6 -d 5 --algorithm alpha-beta --order random,killer,history,countermove,continuation --trials 2000",
    )[1..]
    {
        assert_near(row, theory::random_leaves(6, 5), 0.0);
        assert!((row.number("ratio") - 1.0).abs() < 0.02, "{row:?}");
    }
}

#[test]
fn each_learner_gains_from_its_own_weight_and_none_from_chance() {
    let ratios = |[side, sibling, reply, chance]: [u8; 4]| {
        let weights = format!(
            "--side-weight {side} --sibling-weight {sibling} --reply-weight {reply} --chance-weight {chance}"
        );
        let order = "--order random,history,killer,countermove";
        numbers(
            &rows(&format!(
                "--model correlated {weights} -d 5 --trials 60 --algorithm alpha-beta {order}"
            ))[1..],
            "ratio",
        )
    };
    assert!(
        ratios([3, 0, 0, 1])[0] < 0.5
            && ratios([0, 3, 0, 1])[1] < 0.7
            && ratios([0, 0, 3, 1])[2] < 0.5
    );
    assert!(ratios([0, 0, 0, 1]).iter().all(|ratio| (ratio - 1.0).abs() < 0.1));
}

#[test]
fn the_explaining_figures_add_up() {
    let row = &rows(
        "--model correlated -d 5 --algorithm alpha-beta --order hash+killer+eval --trials 10",
    )[0];
    let sum = |column: &str| -> f64 {
        row[column]
            .split(' ')
            .map(|part| part.rsplit('=').next().unwrap().parse::<f64>().unwrap())
            .sum()
    };
    let total = |column: &str| (10.0 * row.number(column)).round();
    assert_eq!(
        ["cutoffs_by_index", "cutoffs_by_ply", "cutoffs_by_term"].map(sum),
        [total("cutoffs_mean"); 3]
    );
    assert_eq!(
        ["pv_nodes_mean", "cut_nodes_mean", "all_nodes_mean", "leaves_mean"]
            .map(total)
            .iter()
            .sum::<f64>(),
        total("nodes_mean")
    );
    assert!(
        row.number("last_leaves_mean") < row.number("leaves_mean")
            && row.number("ordering_evals_mean") > 0.0
    );
    assert!((0.7..1.0).contains(&row.number("hash_kept_rate")) && row.number("passes_mean") == 5.0);
}

#[test]
fn a_perfect_order_has_knuth_and_moores_node_types() {
    let row = &rows("-b 3 -d 4 --algorithm alpha-beta --order perfect")[0];
    assert_eq!(
        ["pv_nodes_mean", "cut_nodes_mean", "all_nodes_mean", "first_cutoff_rate"]
            .map(|column| row.number(column)),
        [4.0, 12.0, 4.0, 1.0]
    );
}

#[test]
fn every_model_keeps_what_it_offers() {
    let refusal = text(&Folder::new().feed("run --model ?", "").stderr);
    let (_, listed) = refusal.trim_end().trim_end_matches(')').split_once("(of ").unwrap();
    for model in listed.split(", ") {
        let trees = format!("--model {model} -b 4 -d 4 --trials 30");
        let leaves = |flags: &str| numbers(&rows(&format!("{trees} {flags} --raw")), "leaves");
        let minimal = 4.0 * 4.0 + 4.0 * 4.0 - 1.0;
        let perfect = leaves("--algorithm alpha-beta --order perfect");
        assert!(perfect.iter().all(|&count| count <= minimal), "{model}: `true_value` is wrong");
        assert_ne!(
            leaves("--algorithm alpha-beta --order killer"),
            leaves("--algorithm alpha-beta --order natural"),
            "{model}: `move_id` tells no moves apart"
        );
        // A wrong `key` makes the table answer for another node.
        assert_one_value_a_trial(&rows(&format!("{trees} --algorithm minimax,mtdf --raw")));
        let regrets = rows(&format!("{trees} --algorithm mcts --visits 1 --widening none --raw"));
        assert!(numbers(&regrets, "regret").iter().any(|&lost| lost > 0.0), "{model}: `reward`");
    }
}
