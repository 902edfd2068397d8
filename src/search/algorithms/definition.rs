//! What an algorithm says of itself, and what it may ask of the search.

use crate::meter::Stopped;
use crate::score::{Score, Window};

/// All that plylab knows of one algorithm.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Algorithm {
    /// The value of `--algorithm`.
    pub name: &'static str,
    /// Other spellings of the name.
    pub aliases: &'static [&'static str],
    /// Algorithms that are not built in, and whose nearest relative this is.
    pub relatives: &'static [&'static str],
    /// Finds the root's value at one depth, given a guess at it if there is one.
    pub drive: fn(&mut dyn Root, Option<Score>) -> Result<Score, Stopped>,
    pub prunes: bool,
    /// Later moves get a null window first.
    pub scouts: bool,
    /// It takes the result of a failed null window as a bound, and near the leaves as exact.
    pub trusts_its_scout: bool,
    /// Its table loses nothing and holds the leaves too, so that none is evaluated twice.
    pub keeps_everything: bool,
    /// It uses windows other than the textbook's, which need deep cutoffs.
    pub narrows_windows: bool,
    /// It starts from the last iteration's value, so it needs deepening.
    pub needs_a_guess: bool,
    /// `--first-guess` may stand in for that value.
    pub takes_a_first_guess: bool,
    /// It repeats its search unless the table remembers it.
    pub needs_a_table: bool,
    pub needs_whole_scores: bool,
    /// It uses [`Root::reach`].
    pub has_a_reach: bool,
}

/// The root of one iteration, whatever its game.
pub(crate) trait Root {
    /// Searches the root once.
    fn pass(&mut self, window: Window) -> Result<Score, Stopped>;

    /// Makes the best move of the latest pass the answer.
    fn keep_move(&mut self);

    fn has_move(&self) -> bool;

    /// The widest window that the game allows.
    fn limits(&self) -> Window;

    /// What the rules alone guarantee of the root's value.
    fn range(&self) -> Window;

    /// How far a first window should reach on each side of a guess.
    fn reach(&self) -> Score;
}
