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

/// The fewest and the most. Pons's classes are a range of stones played, and one of moves left
/// under best play.
type Range = (u32, u32);
type Lines = Box<dyn Iterator<Item = String>>;

/// Openings of under eight stones take minutes to solve, so the begin classes start there.
pub(super) const BEGIN: Range = (8, 14);
pub(super) const MIDDLE: Range = (15, 28);
pub(super) const END: Range = (29, 38);
pub(super) const EASY: Range = (2, 13);
pub(super) const MEDIUM: Range = (14, 27);
pub(super) const HARD: Range = (28, 42);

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
    let (mut columns, mut board) = (String::new(), Board::default());
    for _ in 0..stones {
        let safe = board.safe_cells();
        let open: Vec<u32> =
            (0..COLUMNS).filter(|&column| safe & column_cells(column) != 0).collect();
        let column = *open.get(draws.below(open.len()))?;
        columns += &(column + 1).to_string();
        board = board.with(safe & column_cells(column));
    }
    Some((columns, board))
}

/// Distinct Connect 4 positions of a class, each as a line with its score.
pub(super) fn connect4((fewest, most): Range, (soonest, latest): Range, seed: u64) -> Lines {
    let (mut solver, mut seen) = (Solver::new(Solver::DEFAULT_TABLE_MB), HashSet::new());
    Box::new((0..).filter_map(move |attempt| {
        let mut draws = Stream::new(seed::trial_key(seed, attempt));

        let stones = fewest + draws.below((most - fewest + 1) as usize) as u32;
        let (columns, board) = quiet_game(stones, &mut draws)?;
        let score = solver.solve(&board).score;
        let fits = (soonest..=latest).contains(&moves_left(stones, score));
        (fits && seen.insert(board)).then(|| format!("{columns} {score}"))
    }))
}

/// A self-play game stops somewhere in this range of plies.
const GAME_PLIES: std::ops::Range<usize> = 10..110;
/// Each move's value is blurred by up to this many hundredths of a pawn, for variety.
const BLUR: f64 = 40.0;
/// Lopsided positions are left out.
const WIDEST_LEAD: f64 = 350.0;

/// Chess positions from openings to endgames, one from each game, as EPD lines.
pub(super) fn chess(seed: u64) -> Lines {
    Box::new((0..).filter_map(move |game| {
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
    }))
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
