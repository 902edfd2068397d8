//! What a model of synthetic trees says of itself.

use std::fmt::Debug;

use crate::experiment::setting::Choice;
use crate::experiment::trials::GameTrials;
use crate::game::Game;
use crate::game::synthetic::Shape;
use crate::input::InputError;

/// A model with its own settings. Branching, depth, values and noise come in a [`Shape`].
pub(super) trait Model: Debug + Send + Sync + Sized + 'static {
    /// The rules. Every line of play must last the shape's depth, with its branching at each step.
    /// Draw every number from the node's key, with the functions of `seed`.
    ///
    /// Its `offers` must be [`Shape::offers`], so besides the required methods it needs `move_id`,
    /// `key`, `true_value`, `plies_left` and `reward`, and the best move must be equally likely in
    /// each place. Its `evaluate` must be as noisy as the shape says.
    type Tree: Game + Send + 'static;

    /// Its time for one leaf against the independent model's, as `--timing` shows them. It only
    /// decides the default number of trials.
    const COST: f64;

    /// Whether its leaves obey `--values`. If not, that setting is refused.
    const TAKES_VALUES: bool;

    /// Whether its tree has a `root_window` that the leaves reach. The search then stops at the
    /// first win, and Knuth and Moore's minimal tree is no longer the least that it can examine.
    const STOPS_AT_A_WIN: bool = false;

    /// Reads the model's own settings, and refuses any that make no sense.
    fn read(choice: &mut Choice) -> Result<Self, InputError>;

    fn tree(&self, shape: Shape) -> Self::Tree;

    /// The root of one trial's tree. It must depend on nothing but its arguments.
    fn root(tree: &Self::Tree, seed: u64, trial: u64) -> <Self::Tree as Game>::Position;

    /// Whether two leaves can be equal, which the worst order's closed form does not allow for.
    fn has_ties(&self, shape: Shape) -> bool;

    /// Whether a move that was good in one position tends to be good in others.
    fn good_moves_recur(&self) -> bool;

    /// How many nodes at `ply` alpha-beta enters on average in a random order, if a closed form says.
    fn mean_in_random_order(&self, shape: Shape, ply: u32) -> Option<f64>;

    /// How far aspiration's first window reaches by default. This suits values that span about 1.
    fn aspiration_window(&self, shape: Shape) -> f64 {
        const SHARE_OF_VALUES: f64 = 0.05;
        let in_levels = |levels: u32| (SHARE_OF_VALUES * f64::from(levels)).ceil();
        shape.values.map_or(SHARE_OF_VALUES, in_levels)
    }

    /// Refuses a tree that the model cannot generate faithfully.
    fn check_size(&self, _shape: Shape) -> Result<(), InputError> {
        Ok(())
    }

    /// Chooses faster orderers for these trials, if the model has any.
    fn speed_up(_trials: &mut GameTrials<Self::Tree>, _shape: Shape) {}
}
