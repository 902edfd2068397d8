//! Results that come from a file: which changes they allow, and how they look under those.

use std::sync::Arc;

use crate::experiment::Results;
use crate::experiment::setting::{BASELINE, WITHOUT};
use crate::input::{InputError, refuse};
use crate::report::saved::Saved;
use crate::scenario::Scenario;

pub(super) fn rearranged(saved: &Saved, scenario: &Scenario) -> Result<Results, InputError> {
    let name = &saved.name;
    if scenario.overrides.iter().any(|(key, _)| !key.is_among(&[&BASELINE, &WITHOUT])) {
        refuse!(
            "these results come from {name}, so their settings cannot change; pin them with p and open a scenario to compare"
        );
    }
    if scenario.setting(&BASELINE).is_some() && saved.results.is_stored() {
        refuse!(
            "{name} holds no trials to pair, so its baseline cannot change; shards do hold them"
        );
    }
    let (mut plan, places) = scenario.rearrange(&saved.results.plan)?;
    if scenario.overrides.iter().next().is_some() {
        plan.command = scenario.command_after(&saved.command);
        if !saved.results.is_stored() {
            plan.recipe = revised_recipe(&plan.recipe, scenario)?;
        }
    }
    let mut results = Results::keeping_trials(Arc::new(plan));
    for (index, row) in places.into_iter().filter_map(|place| saved.results.row(place)).enumerate()
    {
        results.record(index, row.summary.clone());
    }
    Ok(results)
}

/// The scenario of a sharded run, with the removals and the baseline that were chosen afterwards.
fn revised_recipe(recipe: &str, changes: &Scenario) -> Result<String, InputError> {
    let mut scenario = Scenario::from_toml("plan", recipe)?;
    if let Some(baseline) = changes.setting(&BASELINE) {
        scenario.overrides.flag(&BASELINE, baseline);
    }
    let removed = [scenario.setting(&WITHOUT), changes.setting(&WITHOUT)];
    let removed = removed.into_iter().flatten().collect::<Vec<_>>().join("; ");
    scenario.leave_out(&removed);
    Ok(scenario.to_toml())
}
