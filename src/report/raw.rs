//! A row for each trial, written as the trials finish. A shard is this with its identity added.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::data::{leading_columns, trailing_columns};
use super::format::Format;
use super::format::exporter::Shape;
use crate::experiment::{Entry, Event, Method, Plan, Shard, Source, Trial, figures};
use crate::output::table::{Column, Table};
use crate::output::{Datum, json};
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

/// Marks the shards that belong together. The letter keeps it text in a spreadsheet.
pub(super) fn plan_id(plan: &Plan) -> String {
    let cells = plan.entries.iter().map(|entry| format!("{}|{}", entry.identity, entry.label));
    format!(
        "p{:016x}",
        cells.fold(seed::text_key(0, &plan.about.name), |key, cell| seed::text_key(key, &cell))
    )
}

/// Seals a row's place and record against a cut or an edit.
pub(super) fn check(entry: usize, trial: u64, record: &str) -> String {
    format!("c{:08x}", seed::text_key(seed::derive(entry as u64, trial), record) as u32)
}

const SEARCH_COLUMNS: &[&str] = &[
    "trial",
    "position",
    "source",
    "leaves",
    "nodes",
    "cutoffs",
    "first_cutoffs",
    "ordering_evals",
    "value",
    "best_move",
    "expected_value",
    "last_leaves",
    "last_nodes",
    "passes",
    "ordering_nodes",
    "quiescence_nodes",
    "table_hits",
];
const MCTS_COLUMNS: &[&str] = &[
    "trial",
    "position",
    "source",
    "root_children",
    "best_open",
    "best_chosen",
    "regret",
    "depth_reached",
    "value",
    "best_move",
    "nodes",
];
/// People see only this many of those columns.
const READABLE_COLUMNS: usize = 10;

fn trial_column(entry: &Entry, index: u64, trial: &Trial, name: &str) -> Datum {
    let outcome = trial.outcome.as_ref();
    let counts = outcome.map(|outcome| &outcome.counts);
    let searched = counts.filter(|_| matches!(entry.cell.method, Method::Search(_)));
    let widening = outcome.and_then(|outcome| outcome.widening);
    match name {
        "source" if entry.formula => Source::Formula.name().into(),
        "leaves" if entry.formula => entry.cell.expected_leaves().into(),
        "nodes" if entry.formula => entry.cell.expected_nodes().into(),
        _ if entry.formula => Datum::Empty,
        "trial" => index.into(),
        "position" => trial.position.as_str().into(),
        "source" => {
            if outcome.is_some() { Source::Searched } else { Source::Stopped }.name().into()
        }
        "leaves" => searched.map(|counts| counts.leaves).into(),
        "nodes" => counts.map(|counts| counts.nodes).into(),
        "cutoffs" => searched.map(|counts| counts.cutoffs()).into(),
        "first_cutoffs" => searched.map(|counts| counts.first_cutoffs()).into(),
        "ordering_evals" => searched.map(|counts| counts.ordering_evals).into(),
        "value" => outcome.and_then(|outcome| outcome.value).into(),
        "best_move" => outcome.map(|outcome| outcome.best_move.as_str()).into(),
        "expected_value" => trial.expected.into(),
        "last_leaves" => searched.map(|counts| counts.leaves - counts.earlier_leaves).into(),
        "last_nodes" => searched.map(|counts| counts.nodes - counts.earlier_nodes).into(),
        "passes" => searched.map(|counts| counts.passes).into(),
        "ordering_nodes" => searched.map(|counts| counts.ordering_nodes).into(),
        "quiescence_nodes" => searched.map(|counts| counts.quiescence_nodes).into(),
        "table_hits" => searched.map(|counts| counts.table_hits).into(),
        "root_children" => widening.map(|seen| seen.root_children).into(),
        "best_open" => widening.map(|seen| u32::from(seen.best_open)).into(),
        "best_chosen" => widening.map(|seen| u32::from(seen.regret == 0.0)).into(),
        "regret" => widening.map(|seen| seen.regret).into(),
        "depth_reached" => widening.map(|seen| seen.depth_reached).into(),
        "seconds" => trial.seconds.into(),
        _ => Datum::Empty,
    }
}

pub(crate) struct RawWriter<'a> {
    plan: &'a Plan,
    format: Format,
    /// The columns of settings before the trial's own, its own, and the settings after.
    names: [Vec<String>; 3],
    /// The settings of the entry being written, before and after.
    settings: Option<(usize, [Vec<Datum>; 2])>,
    shard: Option<(Shard, String)>,
    /// Rows held back until the columns' widths are known.
    held: Table,
    shape: Option<Shape>,
    rows: u64,
}

impl<'a> RawWriter<'a> {
    pub(crate) fn new(plan: &'a Plan, format: Format, timing: bool) -> Self {
        let mut own = if plan.is_mcts() { MCTS_COLUMNS } else { SEARCH_COLUMNS }.to_vec();
        let (mut before, mut after) = (leading_columns(plan), trailing_columns(plan));
        if !format.label().is_for_programs {
            own.truncate(READABLE_COLUMNS);
            let used = |name: &str| {
                plan.entries
                    .iter()
                    .any(|entry| !figures::setting_column(plan, entry, name).is_empty())
            };
            before.retain(|name| used(name) && *name != "scenario");
            after.retain(|name| {
                used(name)
                    && (name == "label"
                        || plan
                            .sweep
                            .as_ref()
                            .is_some_and(|sweep| sweep.name() == name.replace('_', "-")))
            });
        }
        own.extend(timing.then_some("seconds"));
        let owned = |names: Vec<&str>| names.into_iter().map(String::from).collect();
        let names: [Vec<String>; 3] = [owned(before), owned(own), after];
        let shard_columns = SHARD_COLUMNS.into_iter().filter(|_| plan.shard.is_some());
        let columns = names
            .iter()
            .flatten()
            .map(String::as_str)
            .chain(shard_columns)
            .map(Column::named)
            .collect();
        let shard = plan.shard.map(|shard| (shard, plan_id(plan)));
        Self {
            plan,
            format,
            names,
            settings: None,
            shard,
            held: Table { columns, rows: Vec::new() },
            shape: None,
            rows: 0,
        }
    }

    pub(crate) fn follow(&mut self, out: &mut dyn Write, event: &Event) -> io::Result<()> {
        let &Event::Trial { entry: number, index, trial } = event else { return Ok(()) };
        let (plan, entry) = (self.plan, &self.plan.entries[number]);
        self.settings.take_if(|(known, _)| *known != number);
        let (_, [before, after]) = self.settings.get_or_insert_with(|| {
            let values = |names: &Vec<String>| {
                names.iter().map(|name| figures::setting_column(plan, entry, name)).collect()
            };
            (number, [values(&self.names[0]), values(&self.names[2])])
        });
        let own = self.names[1].iter().map(|name| trial_column(entry, index, trial, name));
        let mut row: Vec<Datum> =
            before.iter().cloned().chain(own).chain(after.iter().cloned()).collect();
        if self.shard.is_some() {
            let record = serde_json::to_string(trial)?;
            row.extend(self.shard_columns(Some(number), check(number, index, &record), record)?);
        }
        self.push(out, row)
    }

    fn shard_columns(
        &self,
        entry: Option<usize>,
        check: String,
        record: String,
    ) -> io::Result<Vec<Datum>> {
        let (Some((shard, id)), plan) = (&self.shard, self.plan) else { return Ok(Vec::new()) };
        let described = (self.rows == 0).then(|| {
            let sets = plan.entries.iter().filter_map(|entry| entry.cell.game.positions());
            let mut positions: Vec<_> =
                sets.map(|set| (set.name.clone(), set.count, set.fingerprint)).collect();
            positions.dedup();
            let (scenario, command) = (plan.recipe.clone(), plan.command.clone());
            json::compact(&ShardPlan {
                version: SHARD_VERSION,
                scenario,
                command,
                as_written: plan.as_written,
                positions,
            })
        });
        let entry = entry.map(|entry| entry as u64);
        let described = described.transpose()?.map(|json| json.to_string());
        Ok(vec![
            shard.index.into(),
            shard.count.into(),
            id.as_str().into(),
            entry.into(),
            record.into(),
            described.into(),
            check.into(),
        ])
    }

    fn push(&mut self, out: &mut dyn Write, row: Vec<Datum>) -> io::Result<()> {
        self.rows += 1;
        let exporter = self.format.exporter();
        if let Some(shape) = &self.shape {
            return exporter.row(out, shape, &row, false);
        }
        self.held.rows.push(row);
        if self.held.rows.len() == exporter.rows_to_measure() {
            self.release(out)?;
        }
        Ok(())
    }

    /// Fixes the columns' widths, and writes the heading and the rows that were held back.
    fn release(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let (exporter, shape) = (self.format.exporter(), Shape::of(&self.held));
        exporter.begin_table(out, &shape, &self.held.headings())?;
        for (index, row) in self.held.rows.drain(..).enumerate() {
            exporter.row(out, &shape, &row, index == 0)?;
        }
        self.shape = Some(shape);
        Ok(())
    }

    pub(crate) fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        if self.rows == 0 && self.shard.is_some() {
            // A shard with no trials still has to say which it is.
            let mut row = vec![Datum::Empty; self.held.columns.len() - SHARD_COLUMNS.len()];
            row.extend(self.shard_columns(None, check(0, 0, ""), String::new())?);
            self.push(out, row)?;
        }
        if self.shape.is_none() {
            self.release(out)?;
        }
        self.format.exporter().end_table(out)
    }
}
