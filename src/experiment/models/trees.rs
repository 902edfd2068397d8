//! Makes a game for the lab out of any model.

use std::sync::Arc;

use super::closed_forms::ClosedForms;
use super::definition::Model;
use crate::experiment::figure::Figure;
use crate::experiment::forecast::Forecast;
use crate::experiment::heuristics::Heuristics;
use crate::experiment::lab_game::{LabGame, Opened, Profile};
use crate::experiment::setting::{Choice, Key, settings};
use crate::experiment::setup::Setup;
use crate::experiment::trials::{GameTrials, PreparedCell};
use crate::game::synthetic::Shape;
use crate::input::{InputError, refuse};
use crate::order::Term;
use crate::theory;

settings! {
    BRANCHING("branching", Trees, Whole(1, 100_000) = 10):
        "Moves in every position", short: Some('b');
    VALUES("values", Trees, Whole(1, 1_000_000_000)):
        "Distinct leaf values, to study ties. The default is continuous";
    EVAL_NOISE("eval-noise", Trees, Decimal(0.0, 100.0) = Shape::DEFAULT_NOISE):
        "The size of the static evaluation's error", only_the_search: true;
}

/// A model, before any setting is known.
#[derive(Debug)]
pub(crate) struct ModelRow {
    /// The value of `--model`.
    pub name: &'static str,
    /// Its clause in the help of `--model`.
    pub help: &'static str,
    /// The settings that only this model has.
    pub keys: &'static [&'static Key],
    /// Reads the settings of trees of this depth.
    pub open: fn(&mut Choice, u32) -> Opened,
}

impl ModelRow {
    pub(super) const fn of<M: Model>(
        name: &'static str,
        help: &'static str,
        keys: &'static [&'static Key],
    ) -> Self {
        Self { name, help, keys, open: Trees::<M>::open }
    }
}

#[derive(Debug)]
struct Trees<M> {
    model: M,
    shape: Shape,
}

impl<M: Model> Trees<M> {
    fn open(choice: &mut Choice, depth: u32) -> Opened {
        let shape = Shape {
            branching: choice.read(&BRANCHING) as u32,
            depth,
            values: choice.read(&VALUES).map(|levels| levels as u32),
            eval_noise: choice.read(&EVAL_NOISE),
        };
        if shape.values.is_some() && !M::TAKES_VALUES {
            refuse!("this model's leaves have values of their own, so it takes no `--values`");
        }
        Ok(Arc::new(Self { model: M::read(choice)?, shape }))
    }
}

impl<M: Model> LabGame for Trees<M> {
    fn profile(&self) -> Profile {
        use Figure::*;
        Profile {
            title: "synthetic trees".into(),
            usual_order: Term::Random,
            reach: self.model.aspiration_window(self.shape),
            figures: &[
                LeavesMean,
                LeavesSd,
                Savings,
                ExpectedLeaves,
                Published,
                Ratio,
                FirstCutoffRate,
                LeavesMedian,
                LeavesP05,
                LeavesP95,
            ],
            shape: Some(self.shape),
            good_moves_recur: self.model.good_moves_recur(),
            ..Profile::plain("tree", self.shape.offers())
        }
    }

    fn forecast(&self, setup: &Setup) -> Result<Forecast, InputError> {
        let Shape { branching, depth, .. } = self.shape;
        if setup.mcts().is_none() && theory::minimax_leaves(branching, depth).is_none() {
            refuse!(
                "a tree of {branching}^{depth} leaves is too large to count; the limit is 2^128, so lower `--depth` or `--branching`"
            );
        }
        let forecast = ClosedForms { model: &self.model, shape: self.shape, setup }.forecast();
        if !forecast.is_formula {
            self.model.check_size(self.shape)?;
        }
        Ok(forecast)
    }

    fn idle_settings(&self, setup: &Setup) -> Vec<&'static Key> {
        if setup.evaluates() { Vec::new() } else { vec![&EVAL_NOISE] }
    }

    fn is_served_by(&self, name: &str, heuristics: &Heuristics) -> bool {
        heuristics.has::<M::Tree>(name)
    }

    fn prepare(&self, setup: &Setup, heuristics: &Heuristics) -> Box<dyn PreparedCell> {
        // A picture asks for a shallower tree than the cell's own.
        let shape = Shape { depth: setup.depth.unwrap_or(self.shape.depth), ..self.shape };
        let seed = setup.seed;
        let root = move |tree: &M::Tree, trial| M::root(tree, seed, trial);
        let mut trials = GameTrials::new(Arc::new(self.model.tree(shape)), root, setup, heuristics);
        trials.branching = Some(shape.branching);
        M::speed_up(&mut trials, shape);
        Box::new(trials)
    }
}
