//! The model in which good moves recur, so that an ordering has something to learn.

use super::definition::Model;
use super::trees::ModelRow;
use crate::experiment::setting::{Choice, settings};
use crate::experiment::trials::GameTrials;
use crate::game::synthetic::unpicked::Qualities;
use crate::game::synthetic::{CorrelatedNode, CorrelatedTree, Shape, Weights};
use crate::input::{InputError, refuse};

const NAME: &str = "correlated";

pub(crate) static ROW: ModelRow =
    ModelRow::of::<Correlated>(NAME, "good moves recur: correlated", KEYS);

settings! {
    SIDE_WEIGHT("side-weight", Model(NAME), Decimal(0.0, 1000.0) = 1.0):
        "Weight of the (side, move) term, which history learns";
    SIBLING_WEIGHT("sibling-weight", Model(NAME), Decimal(0.0, 1000.0) = 1.0):
        "Weight of the (parent, move) term, which killers learn";
    REPLY_WEIGHT("reply-weight", Model(NAME), Decimal(0.0, 1000.0) = 1.0):
        "Weight of the (previous move, move) term, which countermoves learn";
    CHANCE_WEIGHT("chance-weight", Model(NAME), Decimal(0.0, 1000.0) = 1.0):
        "Weight of the term that nothing can learn";
}

#[derive(Debug)]
struct Correlated(Weights);

impl Model for Correlated {
    type Tree = CorrelatedTree;
    const COST: f64 = 5.0;
    const TAKES_VALUES: bool = true;

    fn read(choice: &mut Choice) -> Result<Self, InputError> {
        let weights = Weights {
            side: choice.read(&SIDE_WEIGHT),
            sibling: choice.read(&SIBLING_WEIGHT),
            reply: choice.read(&REPLY_WEIGHT),
            chance: choice.read(&CHANCE_WEIGHT),
        };
        if weights.side + weights.sibling + weights.reply + weights.chance < 1e-9 {
            refuse!("the four weights are all zero, so every move would be the same; raise one");
        }
        Ok(Self(weights))
    }

    fn tree(&self, shape: Shape) -> CorrelatedTree {
        CorrelatedTree::new(shape, self.0)
    }

    fn speed_up(trials: &mut GameTrials<CorrelatedTree>, shape: Shape) {
        trials.order_as_a_tree::<Qualities>(shape.branching);
    }

    fn root(tree: &CorrelatedTree, seed: u64, trial: u64) -> CorrelatedNode {
        tree.root(seed, trial)
    }

    fn has_ties(&self, shape: Shape) -> bool {
        shape.values.is_some()
    }

    fn good_moves_recur(&self) -> bool {
        let Weights { side, sibling, reply, .. } = self.0;
        side + sibling + reply > 0.0
    }

    fn mean_in_random_order(&self, _: Shape, _: u32) -> Option<f64> {
        None
    }
}
