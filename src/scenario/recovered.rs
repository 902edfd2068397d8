//! Plans for results that were saved: rebuilt from their rows, and rearranged without a search.

use std::collections::{HashMap, HashSet};

use super::definition::Scenario;
use super::layout::{self, Draft, Layout};
use super::lists::Lists;
use super::planner::leading_figure;
use super::settings::Settings;
use super::values::MOST_CELLS;
use super::{pairing, without};
use crate::experiment::keys::{FIRST_RELEASED, KEYS};
use crate::experiment::setting::{BASELINE, Key, LIMIT, POSITIONS, TRIALS, WITHOUT};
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
    let Layout { entries, series, sweep, subsets } = layout::arrange(&drafts, Vec::new());
    Ok(Plan {
        about: About { name: name.into(), ..About::default() },
        measure: leading_figure(&entries, &[])?,
        entries,
        series,
        sweep,
        subsets,
        show: Vec::new(),
        threads: None,
        shard: None,
        extensions: Extensions::default(),
        warnings: Vec::new(),
        notes: Vec::new(),
        as_written: false,
        command,
        recipe: String::new(),
    })
}

impl Scenario {
    /// A finished plan under this scenario's `without` and `baseline`, and the place in it of each entry.
    pub(crate) fn rearrange(&self, plan: &Plan) -> Result<(Plan, Vec<usize>), InputError> {
        let Plan { entries, series, sweep, subsets, .. } = plan.clone();
        let mut layout = Layout { entries, series, sweep, subsets };
        let kept = without::leave_out(&mut layout, self.setting(&WITHOUT).unwrap_or_default())?;
        if let Some(baseline) = self.setting(&BASELINE) {
            layout.entries.iter_mut().for_each(|entry| entry.baseline = None);
            pairing::pair(&mut layout, Some(baseline), &plan.extensions)?;
        }
        let Layout { entries, series, sweep, subsets } = layout;
        Ok((Plan { entries, series, sweep, subsets, ..plan.clone() }, kept))
    }
}
