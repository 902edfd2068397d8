//! The rules of games: the [`Game`] contract and the built-in games.

pub mod chess;
pub mod connect4;
mod diagram;
mod instructions;
pub mod synthetic;
pub(crate) mod tic_tac_toe;
pub(crate) mod unpicked;

#[doc(hidden)]
pub use diagram::{Diagram, Pieces};

use crate::counts::Counts;
use crate::score::{Bounds, Score, Window};

/// A two-player, zero-sum game in which the sides alternate.
///
/// Five methods are required. The others serve orderings and algorithms that need more, and are
/// called only if [`Game::offers`] declares them.
pub trait Game: Sync {
    /// A state of the game. Playing a move makes a new one.
    type Position: Clone + Send + Sync;
    /// A move. It needs a meaning only in the position that listed it.
    type Move: Copy + Send + Sync;

    /// Appends the legal moves, in their natural order. An unfinished game has at least one.
    fn moves(&self, position: &Self::Position, moves: &mut Vec<Self::Move>);

    /// The position after a move.
    fn play(&self, position: &Self::Position, chosen: Self::Move) -> Self::Position;

    /// The result for the side to move, if the game is decided.
    fn outcome(&self, position: &Self::Position) -> Option<Score>;

    /// A guess at an unfinished position's value for the side to move.
    fn evaluate(&self, position: &Self::Position) -> Score;

    /// A move as people write it.
    fn notation(&self, position: &Self::Position, chosen: Self::Move) -> String;

    /// Which of the optional methods the game implements.
    fn offers(&self) -> Offers {
        Offers::default()
    }

    /// A number below [`Offers::move_ids`], equal for "the same move" in different positions.
    fn move_id(&self, _position: &Self::Position, _chosen: Self::Move) -> u32 {
        0
    }

    /// A hash that is equal for positions with the same future. See [`Offers::keys`].
    fn key(&self, _position: &Self::Position) -> u64 {
        0
    }

    /// How the table names a move. Override it if mirror images share a key.
    fn table_id(&self, position: &Self::Position, chosen: Self::Move) -> u32 {
        self.move_id(position, chosen)
    }

    /// A value as it reads when the game is `plies` older. Only scores that count plies change.
    fn aged(&self, value: Score, _plies: i32) -> Score {
        value
    }

    /// The value for the side to move, under best play. See [`Offers::true_values`].
    fn true_value(&self, _position: &Self::Position) -> Score {
        0.0
    }

    /// A number that sorts the moves of one position as their true values do, best highest.
    fn true_rank(&self, position: &Self::Position, chosen: Self::Move) -> f64 {
        -self.true_value(&self.play(position, chosen))
    }

    /// How much a hint in [`Offers::hints`] likes a move. Zero is no opinion.
    fn hint(&self, _hint: Hint, _position: &Self::Position, _chosen: Self::Move) -> f64 {
        0.0
    }

    /// For a capture, a number below [`Offers::capture_ids`] that names its kind.
    fn capture_id(&self, _position: &Self::Position, _chosen: Self::Move) -> Option<u32> {
        None
    }

    /// Appends the moves that quiescence search follows past the horizon.
    fn noisy_moves(&self, _position: &Self::Position, _moves: &mut Vec<Self::Move>) {}

    /// Bounds on an undecided position's value that the rules alone guarantee.
    fn value_range(&self, _position: &Self::Position) -> Window {
        Window::FULL
    }

    /// The window that a search starts with. Values beyond it are reported as its ends.
    fn root_window(&self) -> Window {
        Window::FULL
    }

    /// The most plies that the game can still last, if that is known.
    fn plies_left(&self, _position: &Self::Position) -> Option<u32> {
        None
    }

    /// The move to play where [`Game::outcome`] calls the game before its last move.
    fn deciding_move(&self, _position: &Self::Position) -> Option<Self::Move> {
        None
    }

    /// A value on Monte Carlo search's scale, from 0 (lost) to 1 (won).
    fn reward(&self, value: Score) -> f64 {
        (0.5 + value / 2.0).clamp(0.0, 1.0)
    }

    /// The position as a board, for a lesson.
    #[doc(hidden)]
    fn diagram(&self, _position: &Self::Position) -> Option<Diagram> {
        None
    }

    /// The position as the root of a search of its own. Only scores that count plies differ.
    #[doc(hidden)]
    fn rooted(&self, position: Self::Position) -> Self::Position {
        position
    }

    /// Whether the side to move can only pass, since the other moves twice running. That uses no depth.
    #[doc(hidden)]
    #[inline(always)]
    fn must_pass(&self, _position: &Self::Position) -> bool {
        false
    }

    /// A game may search the last plies itself, if it can do so faster. It must give the value
    /// that the plain search would, and add the same `counts`, apart from this node's own entry.
    #[doc(hidden)]
    #[inline(always)]
    fn search_last_plies(
        &self,
        _position: &Self::Position,
        _task: LastPlies,
        _counts: &mut Counts,
    ) -> Option<Score> {
        None
    }

    /// The position as a node of an independent tree. Orderings have fast paths for those.
    #[doc(hidden)]
    #[inline(always)]
    fn as_independent<'a>(
        &'a self,
        _position: &'a Self::Position,
    ) -> Option<(&'a synthetic::IndependentTree, &'a synthetic::IndependentNode)> {
        None
    }
}

/// What is left of `depth` after a move from `position`.
#[inline(always)]
pub(crate) fn depth_below<G: Game>(game: &G, position: &G::Position, depth: u32) -> u32 {
    depth - u32::from(!game.must_pass(position))
}

/// A fail-soft search below one node, in the listed order, that cuts on ties and has no table.
#[doc(hidden)]
#[derive(Debug, Clone, Copy)]
pub struct LastPlies {
    pub(crate) depth: u32,
    pub(crate) ply: usize,
    pub(crate) window: Window,
    pub(crate) bounds: Bounds,
}

/// What a game declares beyond its rules. Start from `Offers::default()`, which is nothing.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Offers {
    /// How many values [`Game::move_id`] takes. Zero if moves have no identity.
    pub move_ids: u32,
    /// How many values [`Game::capture_id`] takes. Zero if the game has no captures.
    pub capture_ids: u32,
    /// [`Game::key`] works.
    pub keys: bool,
    /// Different lines of play can reach the same position.
    pub transpositions: bool,
    /// [`Game::true_value`] works without searching.
    pub true_values: bool,
    /// Moves are listed in a uniformly random order already.
    pub shuffled: bool,
    /// The hints that [`Game::hint`] knows.
    pub hints: &'static [Hint],
    /// Another language runs its rules, so one thread at a time may call them.
    pub(crate) is_hosted: bool,
}

impl Offers {
    /// What to say of a game that needs [`Offers::move_ids`].
    pub(crate) fn want_of_move_ids(&self) -> &'static str {
        match self.is_hosted {
            true => "needs moves that can be hashed, so make them numbers, strings or tuples",
            false => "needs moves that keep their identity across positions",
        }
    }

    /// The same for [`Offers::keys`].
    pub(crate) fn want_of_keys(&self) -> &'static str {
        match self.is_hosted {
            true => {
                "needs states that can be hashed, so give the game a method `key(state)`, or `ttentry()` in easyAI, that returns a tuple"
            }
            false => "needs position keys",
        }
    }
}

/// Knowledge of one game that can order its moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Middle columns first, or the middle square and then the corners.
    Centre,
    /// The move that makes the most winning cells.
    Threats,
    /// Captures before other moves.
    Captures,
    /// Checks before other moves.
    Checks,
    /// Queen promotions first and underpromotions last.
    Promotions,
    /// The most valuable victim, then the least valuable attacker.
    MvvLva,
    /// Captures by static exchange, the losing ones after the quiet moves.
    See,
}
