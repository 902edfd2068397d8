//! A game of your own, through the same runner and report.
//!
//! Run it with `cargo run --release --example tic_tac_toe`.

use std::error::Error;

use plylab::experiment::{Extensions, Results};
use plylab::game::{Game, Offers};
use plylab::report::{self, Format};
use plylab::scenario::Scenario;

struct TicTacToe;

/// The squares of the side to move and of the other side, a bit each.
type Board = (u16, u16);

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421];

impl Game for TicTacToe {
    type Position = Board;
    type Move = u32;

    fn moves(&self, (own, other): &Board, moves: &mut Vec<u32>) {
        moves.extend((0..9).filter(|square| (own | other) >> square & 1 == 0));
    }

    fn play(&self, &(own, other): &Board, square: u32) -> Board {
        (other, own | 1 << square)
    }

    fn outcome(&self, &(own, other): &Board) -> Option<f64> {
        let lost = LINES.iter().any(|line| line & !other == 0);
        if lost { Some(-1.0) } else { (own | other == 0o777).then_some(0.0) }
    }

    fn evaluate(&self, _: &Board) -> f64 {
        0.0
    }

    fn notation(&self, _: &Board, square: u32) -> String {
        (square + 1).to_string()
    }

    /// Moves have identities, so killers and history can learn.
    fn offers(&self) -> Offers {
        let mut offers = Offers::default();
        offers.move_ids = 9;
        offers
    }

    fn move_id(&self, _: &Board, square: u32) -> u32 {
        square
    }
}

fn measure() -> Result<Results, Box<dyn Error>> {
    let extensions = Extensions::default().game("tic-tac-toe", TicTacToe, vec![(0, 0)]);
    let scenario = Scenario::new("tic-tac-toe")
        .with("game", "tic-tac-toe")?
        .with("algorithm", "minimax,alpha-beta")?
        .with("order", "natural,killer+history,perfect")?;
    Ok(scenario.plan_with(&extensions)?.run()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    print!("{}", report::summary(&measure()?, Format::Text));
    Ok(())
}

#[test]
fn the_counts_are_the_well_known_ones() {
    let results = measure().unwrap();
    let counts: Vec<_> =
        results.rows().map(|row| row.totals().map(|sum| (sum.leaves, sum.nodes))).collect();
    assert_eq!(counts[..2], [Some((255_168, 549_946)), Some((7_330, 18_297))]);
}

#[test]
fn one_position_gives_its_value_its_move_and_its_counts() {
    use plylab::experiment::SearchError;
    let with = |key, value| Scenario::new("one").with(key, value).unwrap();

    let draw = Scenario::new("one").search(TicTacToe, (0, 0)).unwrap();
    assert_eq!((draw.value, draw.counts.nodes), (0.0, 18_297));
    let win = with("order", "killer").search(TicTacToe, (0o300, 0o030)).unwrap();
    assert_eq!((win.value, win.best_move), (1.0, Some(8)));
    let over = Scenario::new("one").search(TicTacToe, (0o300, 0o007)).unwrap();
    assert_eq!((over.value, over.best_move), (-1.0, None));

    let failure = |key, value| with(key, value).search(TicTacToe, (0, 0)).unwrap_err();
    assert!(matches!(failure("budget", "100"), SearchError::OverBudget));
    assert!(failure("depth", "1..3").to_string().contains("make 3 searches"));
    assert!(matches!(failure("order", "hash"), SearchError::Settings(_)));
    assert!(matches!(failure("algorithm", "mcts"), SearchError::Settings(_)));
}
