//! Monte Carlo search: widths from the real tree, convergence, and refusals.

use plylab::experiment::Extensions;
use plylab::mcts::Schedule;
use plylab::scenario::Scenario;

use crate::support::{numbers, refusals, rows};

#[test]
fn the_root_opens_as_many_moves_as_each_schedule_allows() {
    let schedules = "sqrt,log,linear,5+sqrt,2*visits^0.4,none";
    for policy in ["uct --order random", "puct"] {
        let table =
            rows(&format!("--algorithm mcts --policy {policy} --widening {schedules} --trials 2"));
        assert_eq!(numbers(&table, "root_children_mean"), [31.0, 7.0, 100.0, 36.0, 31.0, 500.0]);
    }
    let by_visits =
        rows("--algorithm mcts --order random --widening sqrt --visits 1,3,4,1023,1024 --trials 1");
    assert_eq!(numbers(&by_visits, "root_children_mean"), [1.0, 1.0, 2.0, 31.0, 32.0]);
}

#[test]
fn widening_applies_below_the_root_too() {
    let depths = numbers(
        &rows(
            "--algorithm mcts -d 50 --order random --widening linear,none --visits 19 --trials 3",
        ),
        "depth_reached_mean",
    );
    assert_eq!(depths, [19.0, 1.0]);
}

#[test]
fn a_random_order_opens_the_best_move_at_the_rate_of_its_share() {
    let row = &rows("--algorithm mcts -d 1 --order random --widening sqrt --trials 4000")[0];
    assert!(
        (row.number("best_open_rate") - 31.0 / 500.0).abs()
            < 3.0 * (0.062 * 0.938 / 4000f64).sqrt(),
        "{row:?}"
    );
}

#[test]
fn without_widening_it_converges_to_the_minimax_move() {
    for search in [
        "--policy uct --order random",
        "--policy uct --order random --leaf-value rollout",
        "--policy puct --prior-temperature 1",
    ] {
        let table = rows(&format!(
            "--algorithm mcts --model independent -b 3 -d 3 --values 5 --widening none --visits 10,30000 --trials 40 {search}"
        ));
        assert!(
            table[0].number("regret_mean") > 0.0 && table[1].number("best_chosen_rate") == 1.0,
            "{table:?}"
        );
    }
}

#[test]
fn a_library_user_can_supply_a_schedule() {
    let extensions =
        Extensions::default().schedule(Schedule::new("digits", |visits| visits.to_string().len()));
    let scenario =
        Scenario::from_toml("own", "algorithm = 'mcts'\nwidening = 'digits'\ntrials = 2").unwrap();
    let results = scenario.plan_with(&extensions).unwrap().run().unwrap();
    assert_eq!(results.rows().next().unwrap().number("root_children_mean"), Some(4.0));
}

#[test]
fn what_cannot_work_is_refused_with_the_reason() {
    refusals(&[
        ("run --algorithm mcts --widening sqr", "the nearest is `sqrt`"),
        ("run --algorithm mcts --visits 0", "--visits: `0` is outside"),
        ("run --algorithm mcts --order killer", "learns from cutoffs"),
        ("run --algorithm mcts --visits 1e9", "memory limit"),
        ("run --algorithm mcts,pvs", "run it apart"),
        ("run --algorithm mcts --game chess", "true values"),
        ("run --visits 10", "needs `--algorithm mcts`"),
    ]);
}
