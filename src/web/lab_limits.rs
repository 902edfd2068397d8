//! The scenario that an address asks for. A link comes from anywhere, so the limits are low.

use super::address::Address;
use crate::experiment::Plan;
use crate::experiment::keys;
use crate::experiment::models::BRANCHING;
use crate::experiment::setting::{DEPTH, FULL, Key, SHARD, THREADS};
use crate::input::{self, InputError, refuse};
use crate::scenario::{Scenario, Settings, find_built_in};

const LONGEST_SETTING: usize = 200;
const MOST_CELLS: usize = 400;
/// The settings of a link that change what is in view, and not the scenario.
pub(super) const OF_THE_VIEW: [&str; 3] = ["cell", "was-branching", "was-depth"];

pub(super) fn is_for_the_command(key: &Key) -> bool {
    key.is_among(&[&FULL, &THREADS, &SHARD])
}

/// The setting with this name, if the page can take it with this value.
pub(super) fn setting(name: &str, value: &str) -> Result<&'static Key, InputError> {
    let key = keys::find(name)?;
    if is_for_the_command(key) {
        refuse!(
            "`{}` is for the plylab command, and not for the page; take it out of the link",
            key.name
        );
    } else if value.len() > LONGEST_SETTING {
        refuse!(
            "`{}` is longer than the page's limit of {LONGEST_SETTING} characters; shorten it",
            key.name
        );
    }
    // Closed forms for huge trees take long to work out, so this is looked at before planning.
    let mut numbers = value
        .split("..")
        .flat_map(|part| part.split(','))
        .filter_map(|part| input::decimal(part, 0.0..=f64::MAX).ok());
    if key.is_among(&[&BRANCHING, &DEPTH]) && numbers.any(|number| number > 1000.0) {
        refuse!("`{}` is past the page's limit of 1,000; lower it", key.name);
    }
    Ok(key)
}

pub(super) fn scenario(address: &Address) -> Result<Scenario, InputError> {
    let mut flags = Settings::default();
    for (name, value) in address.clone().without(&OF_THE_VIEW).without(&["scenario"]).settings {
        flags.flag(setting(&name, &value)?, &value);
    }
    match address.get("scenario") {
        None => Scenario::for_flags(flags),
        Some(name) => {
            let mut scenario = Scenario::open(find_built_in(name)?.0)?;
            scenario.overrides = flags;
            Ok(scenario)
        }
    }
}

pub(super) fn check(plan: &Plan) -> Result<(), InputError> {
    let mut sizes = vec![("cells", plan.entries.len() as u64, MOST_CELLS as u64)];
    for cell in plan.entries.iter().map(|entry| &entry.cell) {
        let shape = cell.shape();
        sizes.extend([
            ("trials in a cell", cell.trials, 20_000),
            ("nodes in a budget", cell.setup.budget.unwrap_or(u64::MAX), 200_000_000),
            ("MB of table", cell.setup.table_mb.unwrap_or(0).into(), 64),
            ("visits", cell.mcts().map_or(0, |config| config.visits), 200_000),
            ("moves in a position", shape.map_or(0, |shape| shape.branching.into()), 1000),
            ("plies", cell.setup.depth.unwrap_or(0).into(), 64),
        ]);
    }
    match sizes.into_iter().find(|(_, size, most)| size > most) {
        Some((what, _, most)) => {
            refuse!("the page runs at most {most} {what}; for more, use `{}`", plan.command)
        }
        None => Ok(()),
    }
}
