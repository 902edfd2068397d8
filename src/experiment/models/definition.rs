//! What a model of synthetic trees says of itself.

use std::fmt::Debug;

use crate::experiment::setting::Choice;
use crate::game::Game;
use crate::game::synthetic::Shape;
use crate::input::InputError;

/// A model with its own settings. Branching, depth, values and noise come in a [`Shape`].
pub(super) trait Model: Debug + Send + Sync + Sized + 'static {
    /// The rules. Every line of play must last the shape's depth, with its branching at each step.
    ///
    /// Its `offers` must be [`Shape::offers`], so besides the required methods it needs `move_id`,
    /// `key`, `true_value` and `plies_left`, and the best move must be equally likely in each place.
    type Tree: Game + Send + 'static;

    /// Its time for one leaf, against the independent model's. Slower models get fewer trials.
    const COST: f64;

    /// Reads the model's own settings, and refuses any that make no sense.
    fn read(choice: &mut Choice) -> Result<Self, InputError>;

    fn tree(&self, shape: Shape) -> Self::Tree;

    /// The root of one trial's tree. It must depend on nothing but its arguments.
    fn root(tree: &Self::Tree, seed: u64, trial: u64) -> <Self::Tree as Game>::Position;

    /// Whether two leaves can be equal, which the worst order's closed form does not allow for.
    fn has_ties(&self, shape: Shape) -> bool;

    /// How many nodes at `ply` alpha-beta enters on average in a random order, if a closed form says.
    fn random_mean(&self, shape: Shape, ply: u32) -> Option<f64>;

    /// Refuses a tree that the model cannot generate faithfully.
    fn check_size(&self, _shape: Shape) -> Result<(), InputError> {
        Ok(())
    }
}
