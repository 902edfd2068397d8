//! The tables of `--detail`: a row for each item of a column that the summary packs into a string.

use super::data::{leading_fields, trailing_fields};
use crate::experiment::presentation::Detail;
use crate::experiment::setting::TRIALS;
use crate::experiment::{Field, Results, Row};
use crate::output::Datum;
use crate::output::number::{self, Style};
use crate::output::table::{Column, Table};

/// The columns that follow the cell's settings: each one's name, its heading for people, and its style.
fn columns(detail: Detail) -> &'static [(&'static str, &'static str, Style)] {
    match detail {
        Detail::Shares => &[
            ("term", "Term", Style::Text),
            ("share", "Share", Style::Rate),
            ("share_ci_low", "Low", Style::Rate),
            ("share_ci_high", "High", Style::Rate),
            ("factor", "Factor", Style::Ratio),
        ],
        Detail::Cutoffs => &[
            ("by", "By", Style::Text),
            ("key", "Key", Style::Text),
            ("cutoffs", "Cutoffs", Style::Count),
        ],
    }
}

fn shares(row: &Row) -> Vec<Vec<Datum>> {
    let mut items = Vec::new();
    for share in row.shares {
        let (low, high) = share.share_interval.unzip();
        let term = share.term.as_str().into();
        items.push(vec![term, share.share.into(), low.into(), high.into(), share.factor.into()]);
    }
    items
}

fn cutoffs(row: &Row) -> Vec<Vec<Datum>> {
    let Some(counts) = row.counters() else { return Vec::new() };
    let mut items = Vec::new();
    let numbered = [("index", counts.cutoffs_by_index.to_vec()), ("ply", counts.cutoffs_by_ply())];
    for (by, totals) in numbered {
        for (key, total) in (0u64..).zip(totals) {
            items.push(vec![by.into(), key.into(), total.into()]);
        }
    }
    for (term, total) in row.cutoffs_by_term() {
        items.push(vec!["term".into(), term.into(), total.into()]);
    }
    items
}

/// Each item, with the row that it comes from.
fn items(results: &Results, detail: Detail) -> Vec<(Row<'_>, Vec<Datum>)> {
    let mut all = Vec::new();
    for row in results.rows() {
        let own = match detail {
            Detail::Shares => shares(&row),
            Detail::Cutoffs => cutoffs(&row),
        };
        all.extend(own.into_iter().map(|item| (row, item)));
    }
    all
}

/// The table for programs. It starts with every setting of the cell, as the summary names them.
pub(crate) fn for_programs(results: &Results, detail: Detail) -> Table {
    let plan = &*results.plan;
    let fields: Vec<Field> =
        [leading_fields(plan), vec![Field::Setting(&TRIALS)], trailing_fields(plan)].concat();
    let mut table = Table::default();
    table.columns.extend(fields.iter().map(|field| Column::named(&field.name())));
    table.columns.extend(columns(detail).iter().map(|(name, ..)| Column::named(name)));
    for (row, item) in items(results, detail) {
        let settings = fields.iter().map(|field| field.value(plan, row.entry));
        table.rows.push(settings.chain(item).collect());
    }
    table
}

/// The table for people. It starts with the cell's name, and rounds the numbers.
pub(crate) fn for_people(results: &Results, detail: Detail) -> Table {
    let mut table = Table { columns: vec![Column::left("Cell")], rows: Vec::new() };
    for &(_, heading, style) in columns(detail) {
        table.columns.push(Column { left_aligned: style == Style::Text, ..Column::right(heading) });
    }
    for (row, item) in items(results, detail) {
        let mut line = vec![results.plan.full_name(row.entry).into()];
        for (datum, &(.., style)) in item.iter().zip(columns(detail)) {
            line.push(number::styled(datum, style).into());
        }
        table.rows.push(line);
    }
    table
}
