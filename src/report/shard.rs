//! What makes raw rows a shard: the identity of their plan, and a seal on each.

use serde::{Deserialize, Serialize};

use crate::experiment::keys::{FIRST_RELEASED, KEYS};
use crate::experiment::setting::POSITIONS;
use crate::experiment::{Cell, Plan};
use crate::seed;

/// The shard format that this release writes, and the newest that it reads.
pub(super) const SHARD_VERSION: u32 = 1;
pub(super) const SHARD_COLUMNS: [&str; 7] =
    ["shard", "shards", "plan_id", "cell", "record", "plan", "check"];

/// Everything that merging needs, kept in a shard's first row.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct ShardPlan {
    pub version: u32,
    pub scenario: String,
    pub command: String,
    pub as_written: bool,
    /// The name, count and fingerprint of each set of positions.
    pub positions: Vec<(String, u64, u64)>,
}

impl ShardPlan {
    pub(super) fn of(plan: &Plan) -> Self {
        let sets = plan.entries.iter().filter_map(|entry| entry.cell.positions());
        let mut positions: Vec<_> =
            sets.map(|set| (set.name.clone(), set.count, set.fingerprint)).collect();
        positions.dedup();
        Self {
            version: SHARD_VERSION,
            scenario: plan.recipe.clone(),
            command: plan.command.clone(),
            as_written: plan.as_written,
            positions,
        }
    }
}

/// Marks the shards that belong together. The letter keeps it text in a spreadsheet.
pub(super) fn plan_id(plan: &Plan) -> String {
    let mut key = seed::text_key(0, &plan.about.name);
    for entry in &plan.entries {
        key = seed::text_key(key, &format!("{}|{}", stored_identity(&entry.cell), entry.label));
    }
    format!("p{key:016x}")
}

/// A cell as stored shards name it. A setting newer than version 0.1.0 counts only where it leaves
/// its default, so that the shards of every release still merge.
fn stored_identity(cell: &Cell) -> String {
    let mut parts = Vec::new();
    for key in KEYS.iter().filter(|key| !key.is(&POSITIONS)) {
        if FIRST_RELEASED.contains(&key.name) {
            parts.push(cell.setting(key).to_string());
        } else if let Some(value) = cell.settings.value(key)
            && Some(value) != (key.default)().as_ref()
        {
            parts.push(format!("{}={value}", key.name));
        }
    }
    parts.extend(cell.positions().map(|set| set.fingerprint.to_string()));
    parts.join("|")
}

/// Seals a row's place and record against a cut or an edit.
pub(super) fn check(entry: usize, trial: u64, record: &str) -> String {
    format!("c{:08x}", seed::text_key(seed::derive(entry as u64, trial), record) as u32)
}
