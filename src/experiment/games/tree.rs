//! Synthetic trees. The chosen model does the rest.

use crate::experiment::lab_game::{GameRow, Opened};
use crate::experiment::methods::is_mcts;
use crate::experiment::models::{self, ModelRow};
use crate::experiment::positions::PositionCache;
use crate::experiment::setting::{Choice, DEPTH, Named, settings};

pub(crate) static ROW: GameRow = GameRow {
    name: "tree",
    keys: KEYS,
    open,
    scenario: "branching-10",
    mcts_scenario: Some("widening-500"),
    generators: &[],
};

settings! {
    MODEL("model", Trees, Choice(&'static ModelRow)): help(), names_itself: true;
}

impl Named for &'static ModelRow {
    fn all() -> Vec<Self> {
        models::ALL.to_vec()
    }

    fn name(&self) -> &'static str {
        self.name
    }
}

fn help() -> String {
    let clauses: Vec<&str> = models::ALL.iter().map(|model| model.help).collect();
    clauses.join(", or ")
}

/// Monte Carlo search needs a tree in which a good position has good leaves below it.
pub(super) fn model(choice: &Choice) -> &'static ModelRow {
    let usual = if is_mcts(choice) { &models::correlated::ROW } else { &models::independent::ROW };
    choice.peek(&MODEL).unwrap_or(usual)
}

fn open(choice: &mut Choice, _: &mut PositionCache) -> Opened {
    let depth = choice.read_or(&DEPTH, if is_mcts(choice) { 4 } else { 6 });
    let model = choice.put_in_force(&MODEL, model(choice));
    (model.open)(choice, depth as u32)
}
