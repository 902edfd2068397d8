//! Aspiration: each iteration tries a narrow window around the last value, and opens each side that fails.

use super::{Algorithm, Root, alpha_beta};
use crate::meter::Stopped;
use crate::score::{Score, Window};

pub(crate) const ALGORITHM: Algorithm = Algorithm {
    name: "aspiration",
    drive,
    narrows_windows: true,
    needs_a_guess: true,
    has_a_reach: true,
    ..alpha_beta::ALGORITHM
};

fn drive(root: &mut dyn Root, last: Option<Score>) -> Result<Score, Stopped> {
    let Some(last) = last else { return alpha_beta::drive(root, None) };
    let limits = root.limits();
    let guess = limits.clamp(last);
    // A tiny reach could vanish in rounding.
    let low = (guess - root.reach()).min(guess.next_down());
    let high = (guess + root.reach()).max(guess.next_up());
    let mut window = Window::new(limits.clamp(low), limits.clamp(high));
    loop {
        let value = root.pass(window)?;
        if value <= window.alpha && window.alpha > limits.alpha {
            window.alpha = limits.alpha;
        } else if value >= window.beta && window.beta < limits.beta {
            window.beta = limits.beta;
        } else {
            root.keep_move();
            return Ok(value);
        }
    }
}
