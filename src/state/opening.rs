//! Results that come from a file: which changes they allow, and how they look under those.

use std::sync::Arc;

use crate::experiment::Results;
use crate::experiment::setting::{BASELINE, WITHIN, WITHOUT};
use crate::input::{InputError, refuse};
use crate::report::saved::Saved;
use crate::scenario::Scenario;

pub(super) fn rearranged(saved: &Saved, scenario: &Scenario) -> Result<Results, InputError> {
    let name = &saved.name;
    if scenario.overrides.iter().any(|(key, _)| !key.is_among(&Scenario::rearranging())) {
        refuse!(
            "these results come from {name}, so their settings cannot change; pin them with p and open a scenario to compare"
        );
    }
    if scenario.setting(&BASELINE).or(scenario.setting(&WITHIN)).is_some()
        && saved.results.is_stored()
    {
        refuse!(
            "{name} holds no trials to pair, so its baseline cannot change; shards do hold them"
        );
    }
    let (mut plan, places) =
        scenario.rearrange(&saved.results.plan, !saved.results.sharing().is_empty())?;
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

/// The scenario of a sharded run, with the changes that were made to its results afterwards.
fn revised_recipe(recipe: &str, changes: &Scenario) -> Result<String, InputError> {
    let mut scenario = Scenario::from_toml("plan", recipe)?;
    if changes.setting(&BASELINE).or(changes.setting(&WITHIN)).is_some() {
        scenario = scenario.with_none_of(&[&BASELINE, &WITHIN]);
    }
    scenario.overrides = changes.overrides.clone();
    scenario.overrides.remove(&WITHOUT);
    let removed = [scenario.setting(&WITHOUT), changes.setting(&WITHOUT)];
    let removed = removed.into_iter().flatten().collect::<Vec<_>>().join("; ");
    scenario.leave_out(&removed);
    Ok(scenario.to_toml())
}
