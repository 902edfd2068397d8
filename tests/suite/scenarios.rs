//! What each built-in scenario's text claims is what it measures.

use crate::orderings::by_term;
use crate::support::{Folder, Record, in_project, numbers, rows, run};

/// One column of the rows in which the column `key` is `value`.
fn of(table: &[Record], key: &str, value: &str, column: &str) -> Vec<f64> {
    let found: Vec<f64> =
        table.iter().filter(|row| row[key] == *value).map(|row| row.number(column)).collect();
    assert!(!found.is_empty(), "no row has {key} {value}");
    found
}

fn steps(values: &[f64]) -> Vec<f64> {
    values.windows(2).map(|pair| pair[1] / pair[0]).collect()
}

fn falls(values: &[f64]) -> bool {
    steps(values).iter().all(|&step| step < 1.0)
}

fn rises(values: &[f64]) -> bool {
    steps(values).iter().all(|&step| step > 1.0)
}

fn over(above: &[f64], below: &[f64]) -> Vec<f64> {
    above.iter().zip(below).map(|(above, below)| above / below).collect()
}

#[test]
fn the_built_in_scenarios_are_the_files_and_each_has_a_test_here() {
    let listing = run("scenarios");
    let mut names: Vec<&str> =
        listing.lines().map(|line| line.split(' ').next().unwrap()).collect();
    let files = std::fs::read_dir(in_project("scenarios"))
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut files: Vec<String> =
        files.filter_map(|file| Some(file.strip_suffix(".toml")?.into())).collect();
    names.sort_unstable();
    files.sort();
    assert_eq!(names, files);
    for name in names {
        assert!(
            include_str!("scenarios.rs").contains(&format!("rows(\"{name}")),
            "{name} has no test"
        );
        assert_eq!(
            run(&format!("scenarios {name}")),
            std::fs::read_to_string(in_project(&format!("scenarios/{name}.toml"))).unwrap()
        );
    }
}

#[test]
fn the_built_in_positions_are_what_their_commands_make() {
    for file in [
        "end-easy.txt",
        "middle-easy.txt",
        "middle-medium.txt",
        "begin-easy.txt",
        "begin-medium.txt",
        "begin-hard.txt",
        "self-play.epd",
    ] {
        let stored = std::fs::read_to_string(in_project("scenarios/positions").join(file)).unwrap();
        let class = stored.split(' ').nth(3).unwrap();
        let made = run(&format!(
            "positions {class} --count {}",
            if class.starts_with("begin") { 1 } else { 10 }
        ));
        assert!(
            made.lines().skip(1).zip(stored.lines().skip(1)).all(|(made, stored)| made == stored)
                && made.lines().count() > 1,
            "{file}"
        );
    }
}

#[test]
fn branching_10() {
    let table = rows("branching-10 -d 3,6");
    assert!(of(&table, "ordering", "random", "savings")[1] > 0.9);
    assert!(
        of(&table, "ordering", "perfect", "leaves_mean")[1]
            < 2.0 * of(&table, "algorithm", "minimax", "leaves_mean")[0]
    );
}

#[test]
fn best_and_worst() {
    for row in rows("best-and-worst").iter().filter(|row| row["ordering"] == *"worst") {
        let whole_tree = row["deep_cutoffs"] == *"off" || row.number("depth") <= 3.0;
        assert_eq!(
            row.number("leaves_mean") == row.number("minimax_leaves"),
            whole_tree,
            "{row:?}"
        );
    }
}

#[test]
fn accuracy() {
    let leaves = numbers(&rows("accuracy"), "leaves_mean");
    assert!(
        (leaves[0] / 58_718.77 - 1.0).abs() < 0.05 && leaves[9] == 1999.0 && falls(&leaves),
        "{leaves:?}"
    );
    assert!(falls(&steps(&leaves)) && (0.45..0.55).contains(&steps(&leaves)[8]), "{leaves:?}");
}

#[test]
fn branching_factor() {
    let table = rows("branching-factor");
    let squares: Vec<f64> =
        of(&table, "ordering", "perfect", "branching").iter().map(|b| 2.0 * b * b - 1.0).collect();
    assert_eq!(of(&table, "ordering", "perfect", "leaves_mean"), squares);
    let to_theory = over(
        &of(&table, "ordering", "random", "leaves_mean"),
        &of(&table, "ordering", "random", "expected_leaves"),
    );
    assert!(to_theory.iter().all(|ratio| (ratio - 1.0).abs() < 0.03));
    assert!(
        rises(&of(&table, "ordering", "random", "savings"))
            && rises(&of(&table, "ordering", "perfect", "savings"))
    );
}

#[test]
fn fixed_budget() {
    let searched: Vec<Record> =
        rows("fixed-budget").into_iter().filter(|row| row["source"] == *"searched").collect();
    assert_eq!(
        ["natural", "random", "perfect"]
            .map(|order| of(&searched, "ordering", order, "depth").pop().unwrap()),
        [5.0, 7.0, 10.0]
    );
}

#[test]
fn odd_even() {
    let table = rows("odd-even");
    let perfect = steps(&of(&table, "ordering", "perfect", "leaves_mean"));
    assert!(perfect.chunks(2).all(|pair| pair[0] > 5.0 && pair[1] < 2.0), "{perfect:?}");
    assert!(
        steps(&of(&table, "ordering", "random", "leaves_mean"))
            .iter()
            .all(|step| (4.8..7.2).contains(step))
    );
}

#[test]
fn ties() {
    let table = rows("ties");
    let random = of(&table, "ordering", "random", "leaves_mean");
    assert!(rises(&random) && (random[5] / 58_718.77 - 1.0).abs() < 0.05, "{random:?}");
    assert_eq!(of(&table, "ordering", "perfect", "leaves_mean"), [1999.0; 6]);
}

#[test]
fn deep_cutoffs() {
    let ratios = of(&rows("deep-cutoffs"), "deep_cutoffs", "off", "ratio");
    assert!(ratios[..2] == [1.0; 2] && rises(&ratios[1..]), "{ratios:?}");
}

#[test]
fn strong_order() {
    let table = rows("strong-order");
    let gaps = of(&table, "ordering", "strong", "minimal_ratio");
    assert!(rises(&gaps) && gaps.iter().all(|gap| (1.9..3.3).contains(gap)), "{gaps:?}");
    assert!(of(&table, "ordering", "strong", "ratio").iter().all(|&ratio| ratio < 0.3));
}

#[test]
fn side_by_side() {
    let table = rows("side-by-side");
    let heuristics = |column| of(&table, "ordering", "hash+killer+history", column);
    assert!(falls(&heuristics("ratio")), "{:?}", heuristics("ratio"));
    assert!(heuristics("ratio")[7..].iter().all(|&ratio| ratio < 0.11));
    assert!(heuristics("minimal_ratio")[7..].iter().all(|&times| times < 2.2));
}

#[test]
fn first_cut() {
    let mut table = rows("first-cut");
    table.retain(|row| &row["depth"] == "6" && &row["ordering"] == "first-cut:0.92");
    let saved = |model| 1.0 - of(&table, "model", model, "ratio")[0];
    let plies = |model| of(&table, "model", model, "plies_gained")[0];
    for model in ["independent", "correlated"] {
        assert!((0.17..0.25).contains(&saved(model)) && (0.17..0.25).contains(&plies(model)));
        assert!((0.35..0.65).contains(&(saved("win-loss") / saved(model))));
        assert!((0.35..0.65).contains(&(plies("win-loss") / plies(model))));
    }
}

#[test]
fn places() {
    let table = rows("places");
    let leaves = |order| of(&table, "ordering", order, "leaves_mean")[0];
    assert!(leaves("places:0/1") < leaves("places:0.5"));
    assert!((leaves("places:0.5/0.5") / leaves("places:0.8") - 1.0).abs() < 0.15);
}

#[test]
fn win_loss() {
    let leaves = numbers(&rows("win-loss"), "leaves_mean");
    assert!(rises(&leaves[..4]) && falls(&leaves[3..]), "{leaves:?}");
    let proof_tree = 2f64.powi(7);
    assert!(leaves[0].max(leaves[6]) < 1.6 * proof_tree);
}

#[test]
fn ordering_cost() {
    let table = rows("ordering-cost");
    let work = numbers(&table[1..], "work_ratio");
    assert!(falls(&numbers(&table, "leaves_mean")) && rises(&work), "{work:?}");
    assert!(work[1] < 1.0 && work[2] > 1.0);
}

#[test]
fn shapley() {
    let table = rows("shapley");
    let shares = by_term(&table[7], "shapley_shares");
    assert!((0.45..0.6).contains(&shares[0]) && (0.2..0.3).contains(&shares[2]), "{shares:?}");
    // The single terms come in the opposite order to the pairs that lack them.
    let ratios = numbers(&table[1..], "ratio");
    assert!((0..3).all(|term| ratios[term] < 0.5 * ratios[6] / ratios[5 - term]), "{ratios:?}");
}

#[test]
fn weights() {
    let table = rows("weights");
    assert!(rises(&numbers(&table, "leaves_mean")) && table[4].number("ratio") < 1.13);
}

#[test]
fn killer_slots() {
    let leaves = numbers(&rows("killer-slots"), "leaves_mean");
    let gains = [leaves[0] - leaves[1], leaves[1] - leaves[2], leaves[2] - leaves[5]];
    assert!(falls(&leaves) && falls(&gains), "{leaves:?}");
}

#[test]
fn history_bonus() {
    let leaves = numbers(&rows("history-bonus"), "leaves_mean");
    let flat = leaves[1];
    assert!(leaves.iter().all(|&one| one <= flat && flat < 1.05 * one), "{leaves:?}");
}

#[test]
fn iid() {
    let [deepening, internal, both] = numbers(&rows("iid")[1..], "ratio")[..] else { panic!() };
    assert!(0.2 < deepening && deepening < internal && internal < 0.3 && both >= deepening);
}

#[test]
fn best_first() {
    let table = rows("best-first");
    let against_alpha_beta = |algorithm, column| {
        over(
            &of(&table, "algorithm", algorithm, column),
            &of(&table, "algorithm", "alpha-beta", column),
        )
    };
    for algorithm in ["sss", "dual"] {
        assert!(against_alpha_beta(algorithm, "leaves_mean").iter().all(|&ratio| ratio < 1.0));
        assert!(against_alpha_beta(algorithm, "passes_mean").iter().all(|&ratio| ratio > 2.0));
    }
    assert!(against_alpha_beta("sss", "nodes_mean").iter().all(|ratio| (1.8..2.5).contains(ratio)));
    let [random, strong] = against_alpha_beta("negascout", "leaves_mean")[..] else { panic!() };
    assert!(strong < 1.0 && 1.0 < random);
    // The question is about the same order, and so is each ratio.
    for algorithm in ["negascout", "sss", "dual"] {
        let of_the_means = against_alpha_beta(algorithm, "leaves_mean");
        let gaps = over(&of(&table, "algorithm", algorithm, "ratio"), &of_the_means);
        assert!(gaps.iter().all(|gap| (gap - 1.0).abs() < 0.03), "{algorithm}: {gaps:?}");
    }
}

#[test]
fn first_guess() {
    let table = rows("first-guess");
    let values = of(&rows("first-guess --first-guess 0 --raw"), "source", "searched", "value");
    let near = values.iter().filter(|value| (**value + 29.0).abs() <= 4.0).count();
    assert!(2 * near > values.len());
    let (leaves, passes) = (numbers(&table, "leaves_mean"), numbers(&table, "passes_mean"));
    assert!(falls(&leaves[..5]) && rises(&leaves[4..]) && leaves[9] < 1.5 * leaves[4]);
    assert!(passes[4] < 3.5 && passes[9] > 24.0, "{passes:?}");
}

#[test]
fn reductions() {
    let table = rows("reductions");
    let reduced = |column| of(&table, "reduction", "2", column);
    let savings = over(&of(&table, "reduction", "0", "work_mean"), &reduced("work_mean"));
    assert!(savings.iter().all(|&saving| saving > 6.0), "{savings:?}");
    assert!(reduced("work_ratio").iter().all(|ratio| (0.1..1.0 / 6.0).contains(ratio)));
    assert!(rises(&reduced("best_chosen_rate")) && falls(&reduced("regret_mean")));
    assert_eq!(reduced("best_chosen_rate")[2], 1.0);
}

#[test]
fn connect4_etc() {
    let with = &rows("connect4-etc")[1];
    assert!(with.number("ratio_ci_high") < 1.0 && with.number("work_ratio_ci_low") > 1.5);
}

#[test]
fn chess_shapley() {
    let table = rows("chess-shapley");
    let [lows, highs] = ["shapley_ci_low", "shapley_ci_high"].map(|end| by_term(&table[15], end));
    assert!((lows[0]..highs[0]).contains(&0.2) && highs[0] < lows[1].min(lows[3]), "{highs:?}");
    // Under another priority the shares draw level, and the hash move still does not lead.
    let retyped = rows("chess-shapley --order subsets:hash+killer+history+mvv-lva");
    let shares = by_term(&retyped[15], "shapley_shares");
    assert!(shares.iter().all(|share| (0.2..0.3).contains(share)), "{shares:?}");
}

#[test]
fn chess_reductions() {
    let table = rows("chess-reductions");
    let reduced = |column| of(&table, "reduction", "1", column);
    let work = over(&reduced("work_mean"), &of(&table, "reduction", "0", "work_mean"));
    assert!(work.iter().all(|&share| share < 0.5), "{work:?}");
    assert!(reduced("work_ratio").iter().all(|ratio| (0.25..0.5).contains(ratio)));
    assert!(reduced("best_chosen_rate").iter().all(|rate| (0.7..0.8).contains(rate)));
    assert!(reduced("regret_mean").iter().all(|&regret| regret < 0.01));
}

#[test]
fn heuristics() {
    let table = rows("heuristics");
    let shares: Vec<f64> = numbers(&table, "leaves_mean")
        .iter()
        .map(|leaves| leaves / table[0].number("leaves_mean"))
        .collect();
    assert!(
        shares[1..5].iter().all(|&share| share < 0.7)
            && shares[6..8].iter().all(|&share| share < 0.35),
        "{shares:?}"
    );
    assert!(numbers(&table[6..8], "first_cutoff_rate").iter().all(|&rate| rate > 0.9));
}

#[test]
fn correlation() {
    let table = rows("correlation");
    assert!(
        table[1..3]
            .iter()
            .all(|row| row.number("ratio_ci_low") < 1.0 && row.number("ratio_ci_high") > 1.0)
    );
    assert!(numbers(&table[4..], "ratio").iter().all(|&ratio| ratio < 0.55));
}

#[test]
fn deepening() {
    let table = rows("deepening");
    assert!(of(&table, "label", "Deepening alone", "ratio").iter().all(|&ratio| ratio > 1.0));
    let (deepest, once) =
        (table.last().unwrap(), of(&table, "label", "One search", "leaves_mean")[5]);
    let earlier = deepest.number("leaves_mean") - deepest.number("last_leaves_mean");
    assert!(once - deepest.number("last_leaves_mean") > 3.0 * earlier);
}

#[test]
fn algorithms() {
    let table = rows("algorithms");
    for group in table.chunks(4) {
        let (leaves, passes) = (numbers(group, "leaves_mean"), numbers(group, "passes_mean"));
        assert!(
            leaves.iter().all(|one| leaves.iter().all(|other| one / other > 0.8)),
            "{leaves:?}"
        );
        assert!(passes[..3].iter().all(|&other| other < passes[3]));
    }
    assert!(rises(&of(&table, "algorithm", "mtdf", "passes_mean")));
}

#[test]
fn connect4_columns() {
    assert!(falls(&numbers(&rows("connect4-columns"), "nodes_mean")));
}

#[test]
fn connect4_ladder() {
    let table = rows("connect4-ladder");
    let nodes = numbers(&table, "nodes_mean");
    let gains = steps(&nodes);
    assert!(
        gains[1..].iter().all(|&gain| gain > gains[0])
            && nodes[8] < nodes[0] / 100.0
            && gains[6] > 0.99,
        "{nodes:?}"
    );
    assert!(
        table
            .iter()
            .all(|row| row.number("scores_checked") == 100.0
                && row.number("score_mismatches") == 0.0)
    );
    let longer = rows(
        "--game connect4 --positions built-in:middle-easy --algorithm alpha-beta,bisection --order centre --table-cutoffs on",
    );
    assert!(gains[3] > 1.0 && falls(&numbers(&longer, "nodes_mean")));
}

#[test]
fn chess_orders() {
    let table = rows("chess-orders");
    let first = numbers(&table, "first_cutoff_rate");
    assert!(first[0] > 0.5 && first[2] > 0.9 && table[2].number("work_ratio") < 0.5);
}

#[test]
fn chess_ladder() {
    let leaves = numbers(&rows("chess-ladder"), "leaves_mean");
    let gains = steps(&leaves);
    assert!(
        gains[1..].iter().all(|&gain| gain > gains[0]) && leaves[6] < leaves[0] / 5.0,
        "{leaves:?}"
    );
}

#[test]
fn chess_ablation() {
    let table = rows("chess-ablation");
    let figure = |label, column| of(&table, "label", label, column)[0];
    assert!(
        ["No killers", "No history"]
            .iter()
            .all(|one| figure("Nothing learned", "work_ratio_ci_low")
                > figure(one, "work_ratio_ci_high"))
    );
    assert!(
        figure("No exchange", "ratio") < 1.03 && figure("No exchange", "work_ratio_ci_low") > 1.03
    );
    assert!(
        numbers(&table, "first_cutoff_rate")
            .iter()
            .all(|&rate| rate >= figure("No exchange", "first_cutoff_rate"))
    );
}

#[test]
fn hash_move() {
    for row in rows("hash-move")
        .iter()
        .filter(|row| row["ordering"].starts_with("hash") && row.number("depth") >= 3.0)
    {
        assert!(
            row.number("hash_kept_rate") > 0.9 && row.number("hash_kept_pv_rate") < 0.8,
            "{row:?}"
        );
        assert!(
            (row.number("hash_kept_cut_rate") - row.number("hash_kept_rate")).abs() < 0.05,
            "{row:?}"
        );
    }
}

#[test]
fn widening_500() {
    let table = rows("widening-500 --widening sqrt");
    assert_eq!(numbers(&table, "root_children_mean"), [31.0; 2]);
    assert!(
        (table[0].number("best_open_ci_low")..table[0].number("best_open_ci_high"))
            .contains(&(31.0 / 500.0))
    );
    assert!(
        table[1].number("best_open_rate") == 1.0
            && table[0].number("best_chosen_rate") <= table[0].number("best_open_rate")
    );
}

#[test]
fn widening_schedules() {
    let table = rows("widening-schedules");
    let kept = |schedule| {
        of(&table, "widening", schedule, "regret_mean").pop().unwrap()
            / of(&table, "widening", schedule, "regret_mean")[0]
    };
    assert!(
        kept("log") > 0.8 && ["sqrt", "linear", "none"].map(kept).iter().all(|&share| share < 0.5)
    );
}

#[test]
fn widening_order() {
    let table = rows("widening-order");
    assert!(rises(&numbers(&table, "best_open_rate")) && falls(&numbers(&table, "regret_mean")));
}

#[test]
fn uct_puct() {
    let table = rows("uct-puct");
    let [uct, all_first, all_first_noisy, zero, _, zero_noisy] = numbers(&table, "regret_mean")[..]
    else {
        panic!("{table:?}")
    };
    assert!(all_first.max(zero) < uct && uct < all_first_noisy && all_first_noisy < zero_noisy);
    let opened = |label| of(&table, "label", label, "root_children_mean")[0];
    assert!(opened("PUCT, all first") == 100.0 && (4.0..6.0).contains(&opened("AlphaZero")));
    let depths = numbers(&table, "depth_reached_mean");
    assert!(depths[3] > depths[1]);
}

#[test]
fn connect4_mcts() {
    let table = rows("connect4-mcts");
    assert_eq!(numbers(&table, "root_share"), [1.0; 2]);
    assert!(table[0].number("regret_ci_low") < table[1].number("regret_ci_high"));
}

#[test]
fn tic_tac_toe_mcts() {
    let table = rows("tic-tac-toe-mcts");
    assert_eq!(numbers(&table, "regret_mean"), [0.0; 2]);
    // The centre is the fourth move in the natural order, and ten visits open three.
    let replies =
        rows("tic-tac-toe-mcts --positions given:x........ --order natural --visits 10,5000");
    assert_eq!(numbers(&replies, "regret_mean"), [0.5, 0.0]);
}

#[test]
fn reports_fit_80_columns_and_plots_have_their_parts() {
    let folder = Folder::new();
    for settings in [
        "-d 1..6",
        "fixed-budget",
        "heuristics --trials 8",
        "connect4-ladder",
        "chess-orders -d 2",
        "uct-puct --trials 100",
    ] {
        let report = folder.run(&format!("run {settings} --plot figure.svg"));
        assert!(report.lines().all(|line| line.chars().count() <= 80), "{report}");
        assert!(folder.read("figure.svg").contains("95% interval"), "{settings}");
    }
    folder.run("run uct-puct --trials 8 --plot figure.svg");
    let few = folder.read("figure.svg");
    assert!(few.contains("Intervals in doubt are left out") && !few.contains("95% interval"));
}

#[test]
fn tic_tac_toe_has_the_counts_of_a_textbook_negamax() {
    let rows = Folder::new().rows("tic-tac-toe");
    let counts: Vec<_> =
        rows.iter().map(|row| (row.number("nodes_mean"), row.number("leaves_mean"))).collect();
    assert_eq!(counts[..3], [(549_946.0, 255_168.0), (18_297.0, 7_330.0), (7_275.0, 2_893.0)]);
    assert!(counts[3..].iter().all(|(nodes, _)| *nodes < 18_297.0), "{counts:?}");
}
