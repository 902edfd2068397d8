//! What a library user can do with typed steps, chess moves and names of their own.

use plylab::experiment::Extensions;
use plylab::game::Game;
use plylab::game::chess::{Chess, ChessMove, ChessPosition};
use plylab::lesson::{self, Bound, StepKind};
use plylab::order::{Heuristic, Node};
use plylab::scenario::Scenario;

#[test]
fn typed_steps_give_the_counts_and_the_bounds() {
    let traced = lesson::trace("[[3,12,8],[2,4,6],[14,5,2.5]]", &[]).unwrap();
    let examined = traced.steps().filter_map(|step| match step.kind {
        StepKind::Leaf { number } => Some((number, step.value)),
        _ => None,
    });
    let leaves = [(0, 3.0), (1, 12.0), (2, 8.0), (3, 2.0), (6, 14.0), (7, 5.0), (8, 2.5)];
    assert_eq!(examined.collect::<Vec<_>>(), leaves);
    let of_c = traced.steps().filter(|step| traced.name(step.node) == "C").last().unwrap();
    assert_eq!(of_c.kind, StepKind::Return { bound: Bound::AtMost });
    let minimax = lesson::trace("aima", &[("algorithm", "minimax")]).unwrap();
    assert!(minimax.steps().all(|step| step.window.is_none()));
}

#[test]
fn a_chess_move_says_what_goes_where() {
    let position: ChessPosition = "r3k3/1P6/8/8/8/8/8/4K3 w - -".parse().unwrap();
    let mut moves = Vec::new();
    Chess.moves(&position, &mut moves);
    let taking = moves.iter().find(|&&own| Chess.notation(&position, own).starts_with("bxa8=Q"));
    let own = taking.unwrap();
    assert_eq!((own.from(), own.to(), own.piece()), (49, 56, 'p'));
    assert_eq!((own.captured(), own.promotion()), (Some('r'), Some('q')));
}

struct CapturesLast;

impl Heuristic<Chess> for CapturesLast {
    fn score(&mut self, _: &Node<Chess>, candidate: ChessMove) -> f64 {
        if candidate.captured().is_some() { -1.0 } else { 0.0 }
    }
}

#[test]
fn one_position_is_searched_with_a_heuristic_whose_name_wins_over_a_built_in_one() {
    let position: ChessPosition =
        "r1bqkb1r/pppp1ppp/2n2n2/4p3/3PP3/5N2/PPP2PPP/RNBQKB1R w KQkq -".parse().unwrap();
    let search = |order: &str, extensions: &Extensions| {
        let scenario = Scenario::new("own").with("depth", "3").unwrap().with("order", order);
        scenario.unwrap().search_with(Chess, position.clone(), extensions).unwrap()
    };
    let registered = |name| Extensions::default().heuristic::<Chess, _>(name, || CapturesLast);
    let built_in = search("captures", &Extensions::default());
    let own = search("mine", &registered("mine"));
    assert_eq!(own.value, built_in.value);
    assert!(own.counts.leaves > built_in.counts.leaves);
    assert_eq!(search("captures", &registered("captures")).counts, own.counts);
}

#[test]
fn a_registered_game_wins_over_a_built_in_one() {
    let start: ChessPosition = "startpos".parse().unwrap();
    let extensions = Extensions::default().game("connect4", Chess, vec![start]);
    let scenario = Scenario::new("own").with("game", "connect4").unwrap().with("depth", "1");
    let results = scenario.unwrap().plan_with(&extensions).unwrap().run().unwrap();
    assert_eq!(results.rows().next().unwrap().number("leaves_mean"), Some(20.0));
}
