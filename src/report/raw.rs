//! A row for each trial, written as the trials finish. A shard is this with its identity added.

use std::io::{self, Write};

use super::data::{leading_fields, trailing_fields};
use super::format::Format;
use super::format::exporter::Layout;
use super::shard::{SHARD_COLUMNS, ShardPlan, check, plan_id};
use super::trial_columns::{TrialColumn, TrialRow, later_columns, trial_columns};
use crate::experiment::{Event, Field, Plan, Shard, Sweep};
use crate::output::table::{Column, Table};
use crate::output::{Datum, json};

pub(crate) struct RawWriter<'a> {
    plan: &'a Plan,
    format: Format,
    leading: Vec<Field>,
    own: Vec<TrialColumn>,
    trailing: Vec<Field>,
    later: Vec<TrialColumn>,
    /// The entry being written, and its leading and trailing values.
    settings: Option<(usize, [Vec<Datum>; 2])>,
    shard: Option<(Shard, String)>,
    /// Rows held back until the columns' widths are known.
    held: Table,
    layout: Option<Layout>,
    rows: u64,
}

impl<'a> RawWriter<'a> {
    pub(crate) fn new(plan: &'a Plan, format: Format, timing: bool) -> Self {
        let for_programs = format.label().is_for_programs;
        let own = trial_columns(plan, for_programs, timing);
        let mut leading = leading_fields(plan);
        let mut trailing = trailing_fields(plan);
        if !for_programs {
            let is_used = |field: Field| {
                plan.entries.iter().any(|entry| !field.value(plan, entry).is_empty())
            };
            let is_swept = |field| matches!(field, Field::Setting(key) if plan.sweep == Some(Sweep::Setting(key)));
            leading.retain(|&field| is_used(field) && field != Field::Scenario);
            trailing.retain(|&field| is_used(field) && (field == Field::Label || is_swept(field)));
        }
        let mut columns: Vec<Column> =
            leading.iter().map(|field| Column::named(&field.name())).collect();
        columns.extend(own.iter().map(|(name, _)| Column::named(name)));
        columns.extend(trailing.iter().map(|field| Column::named(&field.name())));
        let later = later_columns(plan, for_programs);
        columns.extend(later.iter().map(|(name, _)| Column::named(name)));
        if plan.shard.is_some() {
            columns.extend(SHARD_COLUMNS.map(Column::named));
        }
        Self {
            plan,
            format,
            leading,
            own,
            trailing,
            later,
            settings: None,
            shard: plan.shard.map(|shard| (shard, plan_id(plan))),
            held: Table { columns, rows: Vec::new() },
            layout: None,
            rows: 0,
        }
    }

    pub(crate) fn follow(&mut self, out: &mut dyn Write, event: &Event) -> io::Result<()> {
        let &Event::Trial { entry: number, index, trial, seconds } = event else { return Ok(()) };
        let entry = &self.plan.entries[number];
        self.settings.take_if(|(known, _)| *known != number);
        let (_, [before, after]) = self.settings.get_or_insert_with(|| {
            let values = |fields: &[Field]| {
                fields.iter().map(|field| field.value(self.plan, entry)).collect()
            };
            (number, [values(&self.leading), values(&self.trailing)])
        });
        let trial_row = TrialRow { cell: &entry.cell, index, trial, seconds };
        let own = self.own.iter().map(|(_, value)| value(&trial_row));
        let mut row: Vec<Datum> =
            before.iter().cloned().chain(own).chain(after.iter().cloned()).collect();
        row.extend(self.later.iter().map(|(_, value)| value(&trial_row)));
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
        let Some((shard, id)) = &self.shard else { return Ok(Vec::new()) };
        let described = (self.rows == 0).then(|| json::compact(&ShardPlan::of(self.plan)));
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
        if let Some(layout) = &self.layout {
            return exporter.row(out, layout, &row, false);
        }
        self.held.rows.push(row);
        if self.held.rows.len() == exporter.rows_to_measure() {
            self.release(out)?;
        }
        Ok(())
    }

    /// Fixes the columns' widths, and writes the heading and the rows that were held back.
    fn release(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let (exporter, layout) = (self.format.exporter(), Layout::of(&self.held));
        exporter.begin_table(out, &layout, &self.held.headings())?;
        for (index, row) in self.held.rows.drain(..).enumerate() {
            exporter.row(out, &layout, &row, index == 0)?;
        }
        self.layout = Some(layout);
        Ok(())
    }

    pub(crate) fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        if self.rows == 0 && self.shard.is_some() {
            // A shard with no trials still has to say which it is.
            let mut row = vec![Datum::Empty; self.held.columns.len() - SHARD_COLUMNS.len()];
            row.extend(self.shard_columns(None, check(0, 0, ""), String::new())?);
            self.push(out, row)?;
        }
        if self.layout.is_none() {
            self.release(out)?;
        }
        self.format.exporter().end_table(out)
    }
}
