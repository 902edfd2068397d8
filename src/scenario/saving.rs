//! What a scenario keeps when it is saved with its changes.

use super::built_in;
use super::definition::Scenario;
use crate::experiment::{About, Plan};

/// Whether a plan began as a built-in scenario, and has been changed into another experiment.
pub(crate) fn has_left_a_built_in(plan: &Plan) -> bool {
    !plan.as_written && built_in::all().any(|(name, _)| name == plan.about.name)
}

impl Scenario {
    /// The scenario without what its overrides have made false of its `plan`. A built-in one also
    /// loses its name, and the published figures that stand beside none of its cells.
    pub(crate) fn still_true_of(&self, plan: &Plan) -> Self {
        let mut saved = self.with_none_of(&plan.lapsed);
        if !plan.as_written {
            saved.about = About { name: saved.about.name, ..About::default() };
        }
        if has_left_a_built_in(plan) {
            saved.about.name.clear();
            saved.references.retain(|reference| reference.stands_beside_any(&plan.entries));
        }
        saved
    }
}
