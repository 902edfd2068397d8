//! MTD(f): passes with null windows that close in on the value, starting from the last iteration's.

use super::{Algorithm, Root, alpha_beta};
use crate::meter::Stopped;
use crate::score::{Score, Window};

pub(crate) const ALGORITHM: Algorithm = Algorithm {
    name: "mtdf",
    aliases: &["mtd(f)"],
    relatives: &["mt", "mtd", "bns", "best-node-search"],
    drive: |root, last| close_in(root, last.unwrap_or(0.0), beside_the_latest),
    narrows_windows: true,
    needs_a_guess: true,
    takes_a_first_guess: true,
    needs_a_table: true,
    ..alpha_beta::ALGORITHM
};

pub(super) fn beside_the_latest(bounds: Window, latest: Score) -> Score {
    if latest <= bounds.alpha { bounds.alpha } else { bounds.clamp(latest).next_down() }
}

/// Asks "is the value above this?" until the bounds meet. `next_test` chooses each question from
/// the bounds and the latest answer.
pub(super) fn close_in(
    root: &mut dyn Root,
    mut latest: Score,
    next_test: fn(Window, Score) -> Score,
) -> Result<Score, Stopped> {
    let (limits, range) = (root.limits(), root.range());
    let mut bounds = Window::new(limits.clamp(range.alpha), limits.clamp(range.beta));
    while bounds.alpha < bounds.beta {
        let test = next_test(bounds, latest);
        let value = root.pass(Window::above(test))?;
        latest = bounds.clamp(value);
        if value > test {
            bounds.alpha = latest;
        } else {
            bounds.beta = latest;
        }
        if value > test || !root.has_move() {
            root.keep_move();
        }
    }
    if !root.has_move() {
        // The rules alone fixed the value, so every move that they list earns it.
        root.pass(Window::above(bounds.alpha.next_down()))?;
        root.keep_move();
    }
    Ok(bounds.alpha)
}
