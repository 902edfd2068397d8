//! Pearl's model, whose leaves are only won or lost.

use super::definition::Model;
use super::trees::{BRANCHING, ModelRow};
use crate::experiment::setting::{Choice, settings};
use crate::game::synthetic::{Shape, WinLossNode, WinLossTree};
use crate::input::InputError;
use crate::theory;

const NAME: &str = "win-loss";

pub(crate) static ROW: ModelRow =
    ModelRow::of::<WinLoss>(NAME, "leaves are only won or lost: win-loss", KEYS);

settings! {
    WIN_CHANCE("win-chance", Model(NAME), Decimal(0.0, 1.0)):
        "The chance that the side to move at a leaf wins. The default is the critical one";
}

#[derive(Debug)]
struct WinLoss {
    leaf_chance: f64,
}

impl Model for WinLoss {
    type Tree = WinLossTree;
    const COST: f64 = 5.0;
    const TAKES_VALUES: bool = false;
    const STOPS_AT_A_WIN: bool = true;

    fn read(choice: &mut Choice) -> Result<Self, InputError> {
        let critical = theory::critical_chance(choice.peek(&BRANCHING) as u32);
        Ok(Self { leaf_chance: choice.read_or(&WIN_CHANCE, critical) })
    }

    fn tree(&self, shape: Shape) -> WinLossTree {
        WinLossTree::new(shape, self.leaf_chance)
    }

    fn root(tree: &WinLossTree, seed: u64, trial: u64) -> WinLossNode {
        tree.root(seed, trial)
    }

    fn has_ties(&self, _: Shape) -> bool {
        true
    }

    fn good_moves_recur(&self) -> bool {
        false
    }

    fn mean_in_random_order(&self, shape: Shape, ply: u32) -> Option<f64> {
        Some(self.tree(shape).mean_entered(ply))
    }
}
