//! The oracles that put the best move in each place with a given chance.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::input::{self, InputError, refuse};
use crate::seed;

pub(super) const EXAMPLE: [f64; 3] = [0.6, 0.2, 0.1];
/// With fewer moves, a quarter of them is the first place alone.
pub(super) const FEWEST_FOR_STRONG: u32 = 5;
/// Allows for the rounding of chances that sum to exactly 1.
const SLACK: f64 = 1e-9;

pub(super) fn parse(typed: Option<&str>) -> Result<Vec<f64>, InputError> {
    let Some(typed) = typed else {
        refuse!("`places` needs the chance of each place, as in `places:0.6/0.2/0.1`")
    };
    let mut chances = Vec::new();
    for chance in typed.split('/') {
        let hint = "places takes a decimal for each place, as in `places:0.6/0.2/0.1`";
        chances.push(input::decimal(chance, 0.0..=1.0).map_err(|error| error.at(hint))? + 0.0);
    }
    let sum: f64 = chances.iter().sum();
    if sum > 1.0 + SLACK {
        refuse!(
            "the chances of `places` sum to {}, which passes 1; lower them",
            (sum / SLACK).round() / 1e9
        );
    }
    Ok(chances)
}

/// The fewest moves that have a place for every chance, and for what is left of it.
pub(super) fn fewest_moves(chances: &[f64]) -> u32 {
    let leaves_some = chances.iter().sum::<f64>() < 1.0 - SLACK;
    chances.len() as u32 + u32::from(leaves_some)
}

/// A random score from 0 to 1, for the move that the game has `listed` in this place.
#[inline(always)]
pub(super) fn shuffled_scores(key: u64) -> impl Fn(u32) -> f64 {
    let mixed = seed::mix(key);
    move |listed| seed::unit(seed::derive(mixed, listed.into()))
}

/// Which of two `moves` or more goes first: the `best` with this `chance`, or else any other.
#[inline(always)]
pub(super) fn first_by_accuracy(chance: f64, best: usize, moves: usize, key: u64) -> usize {
    let draw = |salt: u64| seed::mix(key ^ salt);
    let other = best + 1 + seed::below(draw(1), moves - 1);
    let other = select_unpredictable(other < moves, other, other.wrapping_sub(moves));
    select_unpredictable(seed::unit(draw(2)) < chance, best, other)
}

/// Draws the best move's place among so many `moves`.
pub(super) fn draw(chances: &[f64], moves: usize, key: u64) -> usize {
    let mut left = seed::unit(seed::derive(key, 0));
    for (place, chance) in chances.iter().enumerate() {
        if left < *chance {
            return place.min(moves - 1);
        }
        left -= chance;
    }
    evenly(chances.len()..moves, moves, key)
}

/// The same for Marsland and Campbell's strongly ordered tree.
pub(super) fn draw_strong(moves: usize, key: u64) -> usize {
    const FIRST: f64 = 0.7;
    const IN_THE_FIRST_QUARTER: f64 = 0.9;
    let quarter = moves.div_ceil(4).max(2);
    match seed::unit(seed::derive(key, 0)) {
        ..FIRST => 0,
        ..IN_THE_FIRST_QUARTER => evenly(1..quarter, moves, key),
        _ => evenly(quarter..moves, moves, key),
    }
}

/// A position of a real game may lack these places. Its last one then stands in for them.
fn evenly(places: Range<usize>, moves: usize, key: u64) -> usize {
    (places.start + seed::below(seed::derive(key, 1), places.len())).min(moves - 1)
}
