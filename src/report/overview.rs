//! The summary for people: which tables to show, and what goes in them.

use super::columns;
use super::format::exporter::Block;
use super::words::{column_heading, figure_text, interval_text, sweep_heading};
use super::{cautions, shares, verdict};
use crate::experiment::{Figure, Results, Row, Source};
use crate::output::number::{self, Style};
use crate::output::table::{Column, Table};

/// A row for each swept value and a column for each series, as the published table has them.
fn grid(results: &Results) -> Table {
    let plan = &*results.plan;
    let measure = results.measure();
    let grid = plan.grid();
    let xs = grid.iter().map(|(x, _)| vec![number::setting(*x).into()]);
    let mut table =
        Table { columns: vec![Column::right(&sweep_heading(plan))], rows: xs.collect() };
    for (series, name) in plan.series.iter().enumerate() {
        let entries = || grid.iter().map(|(_, entries)| entries[series]);
        let text =
            |entry: usize, figure| results.row(entry).map(|row| figure_text(&row, figure, measure));
        let leading = |entry| text(entry, measure).unwrap_or("unfinished".into());
        table.add_column(Column::right(name), entries().map(|entry| entry.map(leading).into()));
        for figure in columns::attached(plan, measure, series) {
            let texts = entries().map(|entry| entry.and_then(|entry| text(entry, figure)).into());
            table.add_column(Column::attached(figure.heading()), texts);
        }
    }
    table.without_empty_columns()
}

/// A line for each of `rows`, which `first` names, and a column for each figure.
fn listing(
    rows: &[Row],
    first: Column,
    label: impl Fn(&Row) -> String,
    figures: &[Figure],
    leading: Figure,
) -> Table {
    let labels = rows.iter().map(|row| vec![label(row).into()]);
    let mut table = Table { columns: vec![first], rows: labels.collect() };
    let mut add = |column: Column, text: &dyn Fn(&Row) -> Option<String>| {
        table.add_column(column, rows.iter().map(|row| text(row).into()));
    };
    for &figure in figures {
        let column = if figure.style() == Style::Text { Column::left } else { Column::right };
        add(column(&column_heading(figure, leading)), &|row| {
            Some(figure_text(row, figure, leading))
        });
        // Where the median leads, the mean's interval is the very thing in doubt.
        let is_replaced = figure.is_a_mean() && leading.is_a_median() && figure.unit().is_some();
        let wants_interval = |row: &Row| columns::has_an_interval(row.plan, figure) && !is_replaced;
        add(Column::attached("95%"), &|row| {
            interval_text(row, figure).filter(|_| wants_interval(row))
        });
        if figure == Figure::Published {
            add(Column::attached("Saved"), &|row| {
                Some(row.entry.published.as_ref()?.savings.clone())
            });
        }
    }
    table.without_empty_columns()
}

/// One series of a grid with more figures, unless that would add nothing to the grid.
fn detail(results: &Results, series: usize, figures: &[Figure], timing: bool) -> Option<Table> {
    let plan = &*results.plan;
    let rows: Vec<Row> = results.rows().filter(|row| row.entry.series == series).collect();
    let has_more = |row: &Row| {
        let was_asked_for = timing || plan.show.len() > 1 && !row.cell.is_minimax();
        row.source() == Source::Searched && (was_asked_for || !row.cell.forecast.is_constant)
    };
    let x = |row: &Row| row.entry.x.map(number::setting).unwrap_or_default();
    let table = listing(&rows, Column::right(&sweep_heading(plan)), x, figures, results.measure());
    (rows.iter().any(has_more) && table.columns.len() > 1).then_some(table)
}

pub(super) fn blocks(results: &Results, timing: bool) -> Vec<Block> {
    let plan = &*results.plan;
    let still_holds = |text: &str| plan.as_written && !text.is_empty();
    let figures = columns::listed(results, timing);
    let mut blocks = vec![Block::Title(verdict::title(plan))];
    if still_holds(&plan.about.question) {
        blocks.push(Block::Paragraph(plan.about.question.clone()));
    }
    blocks.push(Block::Paragraph(verdict::setting_line(results)));
    let rows: Vec<Row> = results.rows().collect();
    if plan.is_grid() {
        blocks.push(Block::Table(grid(results)));
    } else if !rows.is_empty() {
        let name = |row: &Row| plan.full_name(row.entry);
        blocks.push(Block::Table(listing(
            &rows,
            Column::left("Search"),
            name,
            &figures,
            results.measure(),
        )));
    }
    blocks.extend(verdict::findings(results).into_iter().map(Block::Paragraph));
    if plan.is_grid() {
        for (series, name) in plan.series.iter().enumerate() {
            if let Some(table) = detail(results, series, &figures, timing) {
                blocks.push(Block::Paragraph(format!("In detail: {name}")));
                blocks.push(Block::Table(table));
            }
        }
    }
    blocks.extend(cautions::pairing_note(results, &figures).map(Block::Paragraph));
    blocks.extend(shares::blocks(results));
    if still_holds(&plan.about.look_for) {
        blocks.push(Block::Paragraph(format!("What to look for: {}", plan.about.look_for)));
    }
    blocks.push(Block::Command(plan.command.clone()));
    blocks
}
