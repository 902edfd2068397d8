//! The classical model, whose leaves are independent draws.

use super::definition::Model;
use super::trees::ModelRow;
use crate::experiment::setting::Choice;
use crate::experiment::trials::GameTrials;
use crate::game::synthetic::unpicked::Ids;
use crate::game::synthetic::{IndependentNode, IndependentTree, Shape};
use crate::input::{InputError, refuse};
use crate::theory;

pub(crate) static ROW: ModelRow =
    ModelRow::of::<Independent>("independent", "Leaves are independent (the default)", &[]);

#[derive(Debug)]
struct Independent;

impl Model for Independent {
    type Tree = IndependentTree;
    const COST: f64 = 1.0;
    const TAKES_VALUES: bool = true;

    fn read(_: &mut Choice) -> Result<Self, InputError> {
        Ok(Self)
    }

    fn tree(&self, shape: Shape) -> IndependentTree {
        IndependentTree::new(shape)
    }

    fn speed_up(trials: &mut GameTrials<IndependentTree>, shape: Shape) {
        trials.order_as_a_tree::<Ids>(shape.branching);
    }

    fn root(tree: &IndependentTree, seed: u64, trial: u64) -> IndependentNode {
        tree.root(seed, trial)
    }

    fn has_ties(&self, shape: Shape) -> bool {
        shape.values.is_some()
    }

    fn good_moves_recur(&self) -> bool {
        false
    }

    fn mean_in_random_order(&self, shape: Shape, ply: u32) -> Option<f64> {
        shape.values.is_none().then(|| theory::random_leaves(shape.branching, ply))
    }

    fn check_size(&self, Shape { branching, depth, .. }: Shape) -> Result<(), InputError> {
        let deepest = theory::deepest_distinct(branching);
        if depth > deepest {
            refuse!(
                "64-bit floats cannot tell moves apart past depth {deepest} in an independent tree of branching {branching}; lower `--depth`"
            );
        }
        Ok(())
    }
}
