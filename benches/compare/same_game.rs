//! The general search beside the `minimax` crate, on one Connect 4 that is written here.
//!
//! plylab sees the game through the public `Game` trait, as it sees any user's game, so no fast
//! path applies. Both call the same functions of `Board`. The crate shuffles the moves of its root,
//! so each root has only one, and the two then try every move in the same order.

use std::cell::Cell;

use minimax::{Strategy, Winner};
use plylab::experiment::Extensions;
use plylab::game::Game;
use plylab::scenario::Scenario;

use crate::measure::{ROUNDS, millions, plan, rates, ratio, total};

const DEPTH: u8 = 11;
const MIDDLE_FIRST: [u32; 7] = [3, 2, 4, 1, 5, 0, 6];
/// A column takes seven bits: six squares from the bottom up, and a gap.
const COLUMN: u64 = 0b11_1111;
const MIDDLE_THREE: u64 = COLUMN << 14 | COLUMN << 21 | COLUMN << 28;
const MIDDLE: u64 = COLUMN << 21;
const SECOND_AND_THIRD_ROWS: u64 = 0b110 * 0x408_1020_4081;

/// The discs of the side to move, and those of the other side.
#[derive(Clone, Copy, Default)]
struct Board {
    own: u64,
    other: u64,
    /// Squares that may not be played on this turn.
    barred: u64,
}

impl Board {
    fn open_columns(self) -> impl Iterator<Item = u32> {
        let taken = self.own | self.other | self.barred;
        MIDDLE_FIRST.into_iter().filter(move |column| taken >> (7 * column + 5) & 1 == 0)
    }

    fn drop_disc(self, column: u32) -> Self {
        let square = ((self.own | self.other) + (1 << (7 * column))) & COLUMN << (7 * column);
        Self { own: self.other, other: self.own | square, barred: 0 }
    }

    /// No search here is deep enough to fill the board, so there are no draws.
    fn is_lost(self) -> bool {
        [1, 6, 7, 8].into_iter().any(|step| {
            let pairs = self.other & self.other >> step;
            pairs & pairs >> (2 * step) != 0
        })
    }

    /// A cheap evaluation leaves most of the time to the search, which is what is compared.
    fn worth(self) -> i16 {
        let good_squares = |discs: u64| {
            let areas = [MIDDLE, MIDDLE_THREE, SECOND_AND_THIRD_ROWS];
            areas.iter().map(|area| (discs & area).count_ones() as i16).sum::<i16>()
        };
        good_squares(self.own) - good_squares(self.other)
    }
}

struct FourInARow;

const WIN: f64 = 1000.0;

impl Game for FourInARow {
    type Position = Board;
    type Move = u32;

    fn moves(&self, board: &Board, moves: &mut Vec<u32>) {
        moves.extend(board.open_columns());
    }

    fn play(&self, board: &Board, column: u32) -> Board {
        board.drop_disc(column)
    }

    /// A quicker win is worth more, as it is in the crate.
    fn outcome(&self, board: &Board) -> Option<f64> {
        board.is_lost().then(|| -WIN - f64::from(board.other.count_zeros()))
    }

    fn evaluate(&self, board: &Board) -> f64 {
        board.worth().into()
    }

    fn notation(&self, _: &Board, column: u32) -> String {
        (column + 1).to_string()
    }
}

thread_local! {
    /// The crate counts nothing itself.
    static MOVES_MADE: Cell<u64> = const { Cell::new(0) };
}

impl minimax::Game for FourInARow {
    type S = Board;
    type M = u32;

    fn generate_moves(board: &Board, moves: &mut Vec<u32>) -> Option<Winner> {
        let winner = Self::get_winner(board);
        if winner.is_none() {
            moves.extend(board.open_columns());
        }
        winner
    }

    fn apply(board: &mut Board, column: u32) -> Option<Board> {
        MOVES_MADE.set(MOVES_MADE.get() + 1);
        Some(board.drop_disc(column))
    }

    fn get_winner(board: &Board) -> Option<Winner> {
        board.is_lost().then_some(Winner::PlayerJustMoved)
    }
}

impl minimax::Evaluator for FourInARow {
    type G = Self;

    fn evaluate(&self, board: &Board) -> minimax::Evaluation {
        board.worth()
    }
}

/// The 49 openings of one move each. The second move is forced, and is the search's first ply.
fn openings() -> Vec<Board> {
    let mut openings = Vec::new();
    for first in MIDDLE_FIRST {
        for second in MIDDLE_FIRST {
            let barred = !(COLUMN << (7 * second));
            openings.push(Board { barred, ..Board::default().drop_disc(first) });
        }
    }
    openings
}

fn value_by_the_crate(board: &Board) -> f64 {
    let mut search = minimax::Negamax::new(FourInARow, DEPTH);
    search.choose_move(board);
    f64::from(search.root_value()).clamp(-WIN, WIN)
}

fn nodes_of_the_crate() -> f64 {
    let openings = openings();
    MOVES_MADE.set(0);
    for board in &openings {
        std::hint::black_box(value_by_the_crate(board));
    }
    MOVES_MADE.get() as f64 + openings.len() as f64
}

pub fn run() {
    let one_search = Scenario::new("same-game").with("depth", &DEPTH.to_string()).unwrap();
    for board in openings() {
        let value = one_search.search(FourInARow, board).unwrap().value;
        assert_eq!(
            value.clamp(-WIN, WIN),
            value_by_the_crate(&board),
            "the two play different games"
        );
    }

    let extensions = Extensions::default().game("four-in-a-row", FourInARow, openings());
    let settings =
        format!("game=four-in-a-row algorithm=alpha-beta order=natural depth={DEPTH} threads=1");
    let plan = plan(&settings, &extensions);
    let mut ours = || total(&plan, "nodes_mean");
    let needed = ours() / nodes_of_the_crate();
    let [own, peer] = rates(3 * ROUNDS, [&mut ours, &mut nodes_of_the_crate]);
    println!("Nodes a second: {} M; to the crate {}", millions(&own), ratio(&own, &peer));
    // The crate's way of preferring a quicker win changes which moves cut.
    println!("Nodes needed, to the crate: {needed:.2}");
    let searches: Vec<f64> = own.iter().map(|rate| rate / needed).collect();
    println!("Searches a second, to the crate: {}", ratio(&searches, &peer));
}
