//! The moves of a node that have not been picked yet, kept so that one can be taken out by name.

use super::Game;

/// Moves always come out in the order that the game lists them in.
pub(crate) trait Unpicked<G: Game>: Default {
    /// Starts again with the moves of `position`, or only its `noisy` ones, and counts them.
    fn fill(&mut self, game: &G, position: &G::Position, noisy: bool) -> usize;

    /// Takes out the move with this [`Game::move_id`], if it is there.
    fn take(&mut self, position: &G::Position, id: u32) -> Option<G::Move>;

    /// Appends all the captures to `taken`.
    fn take_captures(&mut self, _position: &G::Position, _taken: &mut Vec<G::Move>) {}

    /// Appends all that is left to `taken`.
    fn take_rest(&mut self, position: &G::Position, taken: &mut Vec<G::Move>);
}
