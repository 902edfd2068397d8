//! Seeded sets of test positions, made by imperfect self-play.

use std::collections::HashSet;

use crate::game::Game;
use crate::game::chess::{Chess, ChessPosition};
use crate::game::connect4::board::{CELLS, column_cells};
use crate::game::connect4::{Board, COLUMNS};
use crate::meter::{Meter, Signal};
use crate::order::{Ordering, Picker, Probe};
use crate::search::{Rules, SearchProbe};
use crate::seed::{self, Stream};
use crate::solver::Solver;

/// One of Pons's classes: a range of stones played, and of moves left under best play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Class {
    stones: (u32, u32),
    moves_left: (u32, u32),
}

const fn class(stones: (u32, u32), moves_left: (u32, u32)) -> Class {
    Class { stones, moves_left }
}

/// Openings of under eight stones take minutes to solve, so the begin classes start there.
pub(crate) const CLASSES: [(&str, Class); 6] = [
    ("end-easy", class((29, 38), (2, 13))),
    ("middle-easy", class((15, 28), (2, 13))),
    ("middle-medium", class((15, 28), (14, 27))),
    ("begin-easy", class((8, 14), (2, 13))),
    ("begin-medium", class((8, 14), (14, 27))),
    ("begin-hard", class((8, 14), (28, 42))),
];

/// How many moves best play lasts from a position with this score.
fn moves_left(stones: u32, score: i32) -> u32 {
    if score == 0 {
        return CELLS - stones;
    }
    let first_player_wins = (score > 0) == stones.is_multiple_of(2);
    CELLS + 2 - 2 * score.unsigned_abs() - u32::from(first_player_wins) - stones
}

/// Random moves that do not lose at once, so that games last. `None` if there is no such move.
fn quiet_game(stones: u32, draws: &mut Stream) -> Option<(String, Board)> {
    (0..stones).try_fold((String::new(), Board::default()), |(columns, board), _| {
        let safe = board.safe_cells();
        let open: Vec<u32> =
            (0..COLUMNS).filter(|&column| safe & column_cells(column) != 0).collect();
        let column = *open.get(draws.below(open.len()))?;
        Some((format!("{columns}{}", column + 1), board.with(safe & column_cells(column))))
    })
}

/// Distinct Connect 4 positions of a class, each as a line with its score.
pub(crate) fn connect4(class: Class, seed: u64) -> impl Iterator<Item = String> {
    let (mut solver, mut seen) = (Solver::new(Solver::DEFAULT_TABLE_MB), HashSet::new());
    (0..).filter_map(move |attempt| {
        let mut draws = Stream::new(seed::trial_key(seed, attempt));
        let (fewest, most) = class.stones;
        let stones = fewest + draws.below((most - fewest + 1) as usize) as u32;
        let (columns, board) = quiet_game(stones, &mut draws)?;
        let score = solver.solve(&board).score;
        let fits = (class.moves_left.0..=class.moves_left.1).contains(&moves_left(stones, score));
        (fits && seen.insert(board)).then(|| format!("{columns} {score}"))
    })
}

/// A self-play game stops somewhere in this range of plies.
const GAME_PLIES: std::ops::Range<usize> = 10..110;
/// Each move's value is blurred by up to this many hundredths of a pawn, for variety.
const BLUR: f64 = 40.0;
/// Lopsided positions are left out.
const WIDEST_LEAD: f64 = 350.0;

/// Chess positions from openings to endgames, one from each game, as EPD lines.
pub(crate) fn chess(seed: u64) -> impl Iterator<Item = String> {
    (0..).filter_map(move |game| {
        let signal = Signal::default();
        let meter = Meter::new(&signal, None);
        let ordering: Ordering = "mvv-lva".parse().ok()?;
        let rules = Rules { quiescence: true, ..Rules::default() };
        let mut probe =
            SearchProbe::new(&Chess, rules, Picker::unaided(&ordering, &Chess, 0), &meter);
        let mut draws = Stream::new(seed::trial_key(seed, game));
        let mut position: ChessPosition = "startpos".parse().ok()?;
        for _ in 0..GAME_PLIES.start + draws.below(GAME_PLIES.len()) {
            let mut moves = Vec::new();
            Chess.moves(&position, &mut moves);
            let rated = moves.into_iter().filter_map(|play| {
                let next = Chess.play(&position, play).as_root();
                Some((BLUR * seed::unit(draws.next_bits()) - probe.value(&next, 1).ok()?, next))
            });
            position = rated.max_by(|a, b| a.0.total_cmp(&b.0))?.1;
        }
        let level = probe.value(&position, 2).ok()?.abs() <= WIDEST_LEAD;
        (level && Chess.outcome(&position).is_none()).then(|| position.to_string())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_left_counts_to_the_winning_stone() {
        // After three stones each, the first player wins with its fourth, or the second with its.
        assert_eq!((moves_left(6, 18), moves_left(6, -18), moves_left(7, 18)), (1, 2, 1));
        assert_eq!(moves_left(30, 0), 12);
    }
}
