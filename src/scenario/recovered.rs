//! Plans for results that were saved: rebuilt from their rows, and rearranged without a search.

use std::collections::{HashMap, HashSet};

use super::definition::Scenario;
use super::layout::{self, Draft, Layout};
use super::lists::Lists;
use super::settings::Settings;
use super::values::MOST_CELLS;
use super::{pairing, presenting, without};
use crate::experiment::keys::{FIRST_RELEASED, KEYS};
use crate::experiment::presentation::PRESENTING;
use crate::experiment::setting::{BASELINE, Key, LIMIT, POSITIONS, TRIALS, WITHIN, WITHOUT};
use crate::experiment::{About, Cell, Extensions, Plan, PositionCache, PositionSet};
use crate::input::{self, InputError, refuse};
use crate::seed;

/// One row of a summary.
pub(crate) struct SavedCell {
    pub line: u64,
    pub label: String,
    pub settings: Vec<(&'static Key, String)>,
}

impl SavedCell {
    fn text(&self, wanted: &Key) -> Option<&str> {
        self.settings.iter().find(|(key, _)| key.is(wanted)).map(|(_, text)| text.as_str())
    }

    fn cell(&self) -> Result<Cell, InputError> {
        let mut settings = Settings::default();
        for (key, text) in &self.settings {
            settings.set(key, text, format!("column `{}`", key.name));
        }
        let extensions = Extensions::default();
        let [choice] = &Lists::parse(&settings, &extensions)?.combinations()?[..] else {
            refuse!("a setting holds a list, but a row is one cell; give it one value")
        };
        let mut sets = Vec::new();
        if let (Some(name), Some(limit)) = (self.text(&POSITIONS), self.text(&LIMIT)) {
            let count = input::whole(limit, 1..=u64::MAX)?;
            let fingerprint = seed::text_key(count, name);
            sets.push(PositionSet {
                name: name.into(),
                count,
                fingerprint,
                ..PositionSet::default()
            });
        }
        let cell = Cell::new(
            choice.clone(),
            &extensions,
            &mut PositionCache::described(sets.into_iter()),
        )?;
        // A default would be a guess at what was run.
        for key in KEYS.iter().filter(|key| FIRST_RELEASED.contains(&key.name) && !key.is(&TRIALS))
        {
            if cell.settings.value(key).is_some() && self.text(key).is_none() {
                refuse!("the setting `{}` is missing; keep every column of the summary", key.name);
            }
        }
        Ok(cell)
    }
}

/// The fewest settings that tell these cells apart. The rest only follow from those.
fn telling_settings(cells: &[&Cell]) -> Vec<&'static Key> {
    let mut keys = KEYS.clone();
    // The trials differ with nearly everything, so they are the last resort.
    keys.sort_by_key(|key| key.is(&TRIALS));
    // A setting that some cells have and others lack was not listed.
    keys.retain(|key| {
        let values: HashSet<_> = cells.iter().filter_map(|cell| cell.settings.value(key)).collect();
        values.len() > 1
    });
    let mut telling = Vec::new();
    let mut kinds = 1;
    for key in keys {
        telling.push(key);
        let values =
            |cell: &&Cell| telling.iter().map(|key| cell.setting(key).to_string()).collect();
        let distinct: HashSet<Vec<String>> = cells.iter().map(values).collect();
        if distinct.len() == kinds {
            telling.pop();
        }
        kinds = distinct.len();
    }
    telling
}

/// The plan that has exactly these cells, in this order. It has no baselines yet.
pub(crate) fn plan_of(name: &str, rows: &[SavedCell], command: String) -> Result<Plan, InputError> {
    if rows.len() > MOST_CELLS {
        refuse!("has {} rows; the limit is {MOST_CELLS}", rows.len());
    }
    let mut drafts: Vec<Draft> = Vec::new();
    let mut lines = HashMap::new();
    for row in rows {
        let line = row.line;
        let cell = row.cell().map_err(|error| error.at(format_args!("line {line}")))?;
        if let Some(earlier) = lines.insert((cell.identity(), &row.label), line) {
            refuse!("line {line}: this cell is also on line {earlier}; delete one of the rows");
        }
        if drafts.first().is_some_and(|first| first.cell.mcts().is_some() != cell.mcts().is_some())
        {
            refuse!("line {line}: `mcts` has figures of its own, so keep it in a file of its own");
        }
        drafts.push(Draft { cell, label: row.label.clone(), variant: 0, listed: Vec::new() });
    }
    let mut by_label: HashMap<&str, Vec<&Cell>> = HashMap::new();
    for (row, draft) in rows.iter().zip(&drafts) {
        by_label.entry(&row.label).or_default().push(&draft.cell);
    }
    let telling: HashMap<&str, _> =
        by_label.iter().map(|(&label, cells)| (label, telling_settings(cells))).collect();
    for (row, draft) in rows.iter().zip(&mut drafts) {
        draft.listed = telling[row.label.as_str()].clone();
    }
    let Layout { entries, sweep, subsets } = layout::arrange(&drafts, Vec::new());
    let about = About { name: name.into(), ..About::default() };
    Ok(Plan { command, ..Plan::of(about, entries, sweep, subsets) })
}

impl Scenario {
    /// The settings that finished results can take, since they call for no search.
    pub(crate) fn rearranging() -> Vec<&'static Key> {
        [[&BASELINE.key, &WITHIN.key, &WITHOUT.key].as_slice(), &PRESENTING].concat()
    }

    /// A finished plan under those of this scenario's overrides, and the place in it of each entry.
    /// `has_shares` says whether its results have any.
    pub(crate) fn rearrange(
        &self,
        plan: &Plan,
        has_shares: bool,
    ) -> Result<(Plan, Vec<usize>), InputError> {
        let (mut plan, settings) = (plan.clone(), &self.overrides);
        let Plan { entries, sweep, subsets, .. } = plan;
        let mut layout = Layout { entries, sweep, subsets };
        let kept = without::leave_out(&mut layout, settings.text(&WITHOUT).unwrap_or_default())?;
        if settings.text(&BASELINE).or(settings.text(&WITHIN)).is_some() {
            plan.within = pairing::pair(&mut layout, settings, &plan.extensions)?;
            plan.names_a_baseline = true;
        }
        Layout { entries: plan.entries, sweep: plan.sweep, subsets: plan.subsets } = layout;
        presenting::present(&mut plan, settings, has_shares)?;
        Ok((plan, kept))
    }
}
