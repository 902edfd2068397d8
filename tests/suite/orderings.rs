//! Orderings that users compose: places, weights, the learners' settings, and subsets.

use crate::support::{Record, numbers, refusals, rows, run};
use crate::textbook::Explicit;

const TREES: &str = "--model correlated -b 6 -d 5 --algorithm alpha-beta --trials 25";

fn leaves(flags: &str) -> Vec<f64> {
    numbers(&rows(&format!("{TREES} {flags} --raw")), "leaves")
}

#[test]
fn the_best_move_stands_in_each_place_with_its_chance() {
    const SEEDS: u32 = 3000;
    let tree = Explicit::new(9, 1, vec![3.0, 4.0, 5.0, 0.0, 6.0, 7.0, 8.0, 1.0, 2.0]);
    let sixth = 0.1 / 6.0;
    for (order, chances) in [
        ("places:0.4/0/0.3", [0.4, 0.0, 0.3, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05]),
        ("strong", [0.7, 0.1, 0.1, sixth, sixth, sixth, sixth, sixth, sixth]),
    ] {
        let mut times = [0.0; 9];
        for seed in 0..SEEDS {
            let (_, tried) = tree.searched(&[("order", order), ("seed", &seed.to_string())]);
            times[tried.iter().position(|&leaf| leaf == (1, 3)).unwrap()] += 1.0;
        }
        for (times, chance) in times.into_iter().zip(chances) {
            let error = f64::sqrt(chance * (1.0 - chance) / f64::from(SEEDS));
            assert!((times / f64::from(SEEDS) - chance).abs() <= 4.0 * error, "{order}: {times}");
        }
    }
}

#[test]
fn weights_scale_the_terms_of_a_sum() {
    let even = leaves("--order sum:history:continuation");
    assert_eq!(leaves("--order sum:4*history:4*continuation"), even);
    assert_eq!(leaves("--order sum:0*history:continuation"), leaves("--order continuation"));
    assert_eq!(
        leaves("--order sum:100000*killer:history"),
        leaves("--order sum:killer:0.00001*history")
    );
    assert_ne!(leaves("--order sum:4*history:continuation"), even);
    let swept = rows(&format!("{TREES} --order sum:1..3*history:continuation"));
    let names: Vec<&str> = swept.iter().map(|row| &row["ordering"]).collect();
    assert_eq!(
        names,
        ["sum:history:continuation", "sum:2*history:continuation", "sum:3*history:continuation"]
    );
}

#[test]
fn the_learners_settings_default_to_the_released_behaviour_and_change_it() {
    for (order, key, usual, others) in [
        ("killer", "killer-slots", "2", &["1", "3"][..]),
        ("history", "history-bonus", "square", &["flat", "depth", "power"]),
    ] {
        let released = leaves(&format!("--order {order}"));
        assert_eq!(leaves(&format!("--order {order} --{key} {usual}")), released);
        for other in others {
            assert_ne!(leaves(&format!("--order {order} --{key} {other}")), released, "{other}");
        }
    }
    let swept = rows(&format!("{TREES} --order killer --killer-slots 1..3"));
    assert_eq!(&swept[2]["baseline"], "killer, killer-slots 1");
}

pub fn by_term(row: &Record, column: &str) -> Vec<f64> {
    row[column].split(' ').map(|pair| pair.split_once('=').unwrap().1.parse().unwrap()).collect()
}

#[test]
fn shapley_shares_average_every_order_of_adding_and_sum_to_the_whole() {
    let terms = ["hash", "killer", "history"];
    for seed in 1..=4 {
        let found = rows(&format!("{TREES} --seed {seed} --order subsets:hash+killer+history"));
        assert_eq!((found.len(), &found[0]["ordering"]), (8, "natural"));
        let saving = |chosen: &[usize]| {
            let name: Vec<_> =
                (0..3).filter(|term| chosen.contains(term)).map(|term| terms[term]).collect();
            let row = found.iter().find(|row| row["ordering"] == name.join("+"));
            row.map_or(0.0, |row| -row.number("ratio").ln())
        };
        let mut expected = [0.0; 3];
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            for step in 0..3 {
                let gain = saving(&order[..=step]) - saving(&order[..step]);
                expected[order[step]] += gain / 6.0 / saving(&order);
            }
        }
        let whole = &found[7];
        let [shares, lows, highs] = ["shapley_shares", "shapley_ci_low", "shapley_ci_high"]
            .map(|column| by_term(whole, column));
        for term in 0..3 {
            assert!((shares[term] - expected[term]).abs() < 1e-9);
            assert!(lows[term] < shares[term] && shares[term] < highs[term]);
        }
        assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-9);
        let product: f64 = by_term(whole, "shapley_ratios").iter().product();
        assert!((product / whole.number("ratio") - 1.0).abs() < 1e-9);
    }
}

#[test]
fn each_value_of_a_sweep_has_shares_of_its_own() {
    let found =
        rows(&format!("{TREES} --order subsets:killer+history --killer-slots 1,4 --seed 1,2"));
    let shares: std::collections::BTreeSet<&str> =
        found.iter().map(|row| &row["shapley_shares"]).collect();
    assert_eq!(shares.len(), 1 + 4);
}

#[test]
fn terms_that_save_nothing_get_no_shares() {
    let report = run("run -d 4 --trials 100 --order subsets:killer+history");
    let of_killers = report.lines().find(|line| line.starts_with("killer ")).unwrap();
    assert!(of_killers.contains("no clear saving") && !of_killers.contains('%'), "{report}");
    assert!(report.contains("Factor") && !report.contains("largest share"), "{report}");
}

#[test]
fn orderings_that_cannot_work_are_refused() {
    let eleven =
        "hash+see+mvv-lva+captures+checks+promotions+killer+history+countermove+continuation+eval";
    refusals(&[
        ("run --order places:0.6/0.5", "sum to 1.1, which passes 1"),
        ("run --order places", "as in `places:0.6/0.2/0.1`"),
        ("run --order places:0.5/0.2 -b 2", "at least 3"),
        ("run --order strong -b 4", "at least 5"),
        ("run --order sum:strong:history", "no score to add"),
        ("run --order 2*history", "only in a sum"),
        ("run --order sum:history*2:killer", "comes before its term"),
        ("run --killer-slots 3", "needs `killer`"),
        ("run --order killer --history-bonus flat", "needs `history`"),
        ("run --order hash+subsets:killer+history", "`subsets` comes first"),
        (&format!("run --game chess --order subsets:{eleven}"), "2048 subsets"),
    ]);
}
