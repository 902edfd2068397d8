//! Minimax: one pass that prunes nothing.

use super::{Algorithm, Root, alpha_beta};
use crate::meter::Stopped;
use crate::score::{Score, Window};

pub(crate) const ALGORITHM: Algorithm = Algorithm {
    name: "minimax",
    relatives: &["negamax", "expectimax", "expectiminimax"],
    drive,
    prunes: false,
    ..alpha_beta::ALGORITHM
};

fn drive(root: &mut dyn Root, _last: Option<Score>) -> Result<Score, Stopped> {
    let value = root.pass(Window::FULL)?;
    root.keep_move();
    Ok(value)
}
