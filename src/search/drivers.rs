//! The algorithms that call negamax more than once: deepening, aspiration, MTD(f), bisection.

use super::{Algorithm, Found, Observer, Search};
use crate::game::Game;
use crate::meter::Stopped;
use crate::order::Orderer;
use crate::score::{Score, Window};

type Outcome<G> = Result<Found<<G as Game>::Move>, Stopped>;

impl<G: Game, O: Orderer<G>, W: Observer<G>> Search<'_, G, O, W> {
    /// Searches `root` to `depth` with the algorithm that the rules name.
    pub(crate) fn run(&mut self, root: &G::Position, depth: u32) -> Outcome<G> {
        let limits = self.game.root_window();
        let depth = depth.min(self.game.plies_left(root).unwrap_or(depth));
        let mut found = if self.game.outcome(root).is_some() || depth == 0 {
            Found { best_move: self.game.deciding_move(root), ..self.pass(root, 0, limits)? }
        } else {
            let first = if self.rules.deepening { 1 } else { depth };
            let mut found = self.iteration(root, first, None)?;
            for horizon in first..depth {
                found = self.iteration(root, horizon + 1, Some(found.value))?;
            }
            found
        };
        self.meter.check()?;
        // Adding zero turns -0 into 0.
        found.value = limits.clamp(found.value) + 0.0;
        Ok(found)
    }

    fn iteration(&mut self, root: &G::Position, depth: u32, last: Option<Score>) -> Outcome<G> {
        self.observer.iteration();
        match (self.rules.algorithm, last) {
            (Algorithm::Aspiration, Some(guess)) => self.aspire(root, depth, guess),
            (Algorithm::Mtdf, _) => self.close_in(root, depth, last.unwrap_or(0.0), mtdf_test),
            (Algorithm::Bisection, _) => self.close_in(root, depth, 0.0, bisection_test),
            _ if self.rules.prunes() => self.pass(root, depth, self.game.root_window()),
            _ => self.pass(root, depth, Window::FULL),
        }
    }

    pub(super) fn pass(&mut self, root: &G::Position, depth: u32, window: Window) -> Outcome<G> {
        self.observer.pass();
        self.root_move = None;
        let value = self.negamax(root, depth, 0, window)?;
        Ok(Found { value, best_move: self.root_move })
    }

    /// Tries a narrow window around `guess`, and opens each side that fails.
    fn aspire(&mut self, root: &G::Position, depth: u32, guess: Score) -> Outcome<G> {
        let limits = self.game.root_window();
        let (guess, reach) = (limits.clamp(guess), self.rules.aspiration);
        let (low, high) =
            ((guess - reach).min(guess.next_down()), (guess + reach).max(guess.next_up()));
        let mut window = Window::new(limits.clamp(low), limits.clamp(high));
        loop {
            let found = self.pass(root, depth, window)?;
            if found.value <= window.alpha && window.alpha > limits.alpha {
                window.alpha = limits.alpha;
            } else if found.value >= window.beta && window.beta < limits.beta {
                window.beta = limits.beta;
            } else {
                return Ok(found);
            }
        }
    }

    /// Asks "is the value above this?" with null windows until the bounds meet.
    fn close_in(
        &mut self,
        root: &G::Position,
        depth: u32,
        mut latest: Score,
        next_test: fn(Window, Score) -> Score,
    ) -> Outcome<G> {
        let (limits, range) = (self.game.root_window(), self.game.value_range(root));
        let mut bounds = Window::new(limits.clamp(range.alpha), limits.clamp(range.beta));
        let mut best_move = None;
        while bounds.alpha < bounds.beta {
            let test = next_test(bounds, latest);
            let found = self.pass(root, depth, Window::above(test))?;
            latest = bounds.clamp(found.value);
            if found.value > test {
                (bounds.alpha, best_move) = (latest, found.best_move);
            } else {
                (bounds.beta, best_move) = (latest, best_move.or(found.best_move));
            }
        }
        if best_move.is_none() {
            // The rules alone fixed the value, so every move that they list earns it.
            best_move = self.pass(root, depth, Window::above(bounds.alpha.next_down()))?.best_move;
        }
        Ok(Found { value: bounds.alpha, best_move })
    }
}

/// MTD(f) tests right beside the latest result.
fn mtdf_test(bounds: Window, latest: Score) -> Score {
    if latest <= bounds.alpha { bounds.alpha } else { bounds.clamp(latest).next_down() }
}

/// Bisection tests the middle, but no nearer to zero than half a bound: quick wins are cheap to
/// prove and to refute.
fn bisection_test(bounds: Window, _latest: Score) -> Score {
    let middle = ((bounds.alpha + bounds.beta) / 2.0).floor();
    if middle <= 0.0 {
        middle.min((bounds.alpha / 2.0).trunc()).max(bounds.alpha)
    } else {
        middle.max((bounds.beta / 2.0).trunc())
    }
}
