//! Alpha-beta: one pass with the widest window. The other algorithms say how they differ from it.

use super::{Algorithm, Root};
use crate::meter::Stopped;
use crate::score::Score;

pub(crate) const ALGORITHM: Algorithm = Algorithm {
    name: "alpha-beta",
    aliases: &[],
    relatives: &[],
    drive,
    prunes: true,
    scouts: false,
    trusts_its_scout: false,
    keeps_everything: false,
    narrows_windows: false,
    needs_a_guess: false,
    takes_a_first_guess: false,
    needs_a_table: false,
    needs_whole_scores: false,
    has_a_reach: false,
};

pub(super) fn drive(root: &mut dyn Root, _last: Option<Score>) -> Result<Score, Stopped> {
    let value = root.pass(root.limits())?;
    root.keep_move();
    Ok(value)
}
