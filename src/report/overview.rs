//! The summary for people: which tables to show, and what goes in them.

use super::format::exporter::Block;
use super::verdict;
use super::words::{figure_text, full_name, interval_text, sweep_heading};
use crate::experiment::setting::TRIALS;
use crate::experiment::{Figure, Plan, Results, Row, Source, Sweep};
use crate::output::number::{self, Style};
use crate::output::table::{Column, Table};

/// The figures that stand beside the leading one in a series of a grid.
pub(crate) fn attached_figures(plan: &Plan, series: usize) -> Vec<Figure> {
    let first = plan.entries.iter().find(|entry| entry.series == series);
    let prunes_a_tree =
        first.is_some_and(|entry| entry.cell.shape().is_some() && !entry.cell.is_minimax());
    if plan.measure == Figure::LeavesMean && prunes_a_tree {
        vec![Figure::Savings]
    } else {
        Vec::new()
    }
}

/// A row for each swept value and a column for each series, as the published table has them.
fn grid(results: &Results) -> Table {
    let plan = &*results.plan;
    let grid = plan.grid();
    let xs = grid.iter().map(|(x, _)| vec![number::setting(*x).into()]);
    let mut table =
        Table { columns: vec![Column::right(&sweep_heading(plan))], rows: xs.collect() };
    for (series, name) in plan.series.iter().enumerate() {
        let entries = || grid.iter().map(|(_, entries)| entries[series]);
        let text = |entry: usize, figure| results.row(entry).map(|row| figure_text(&row, figure));
        let leading = |entry| text(entry, plan.measure).unwrap_or("unfinished".into());
        table.add_column(Column::right(name), entries().map(|entry| entry.map(leading).into()));
        for figure in attached_figures(plan, series) {
            let texts = entries().map(|entry| entry.and_then(|entry| text(entry, figure)).into());
            table.add_column(Column::attached(figure.heading()), texts);
        }
    }
    table.without_empty_columns()
}

/// The figures that a table of cells shows.
pub(crate) fn listed_figures(plan: &Plan, timing: bool) -> Vec<Figure> {
    use Figure::*;
    let cell = &plan.entries[0].cell;
    let mut figures = if !plan.show.is_empty() {
        plan.show.clone()
    } else if plan.is_mcts() {
        vec![
            RootChildrenMean,
            Published,
            BestOpenRate,
            BestChosenRate,
            RegretMean,
            DepthReachedMean,
        ]
    } else if cell.shape().is_some() && plan.is_grid() {
        // The grid above these tables has the savings already.
        vec![Trials, LeavesMean, LeavesSd, ExpectedLeaves, Published, Ratio]
    } else {
        cell.profile.figures.to_vec()
    };
    if timing {
        let times = [Seconds, SecondsMean, KposPerSecond];
        figures.extend(times.into_iter().filter(|figure| !plan.show.contains(figure)));
    }
    if plan.is_grid() && plan.sweep == Some(Sweep::Setting(&TRIALS)) {
        figures.retain(|&figure| figure != Trials);
    }
    figures
}

/// A line for each of `rows`, which `first` names, and a column for each figure.
fn listing(
    rows: &[Row],
    first: Column,
    label: impl Fn(&Row) -> String,
    figures: &[Figure],
) -> Table {
    let labels = rows.iter().map(|row| vec![label(row).into()]);
    let mut table = Table { columns: vec![first], rows: labels.collect() };
    let mut add = |column: Column, text: &dyn Fn(&Row) -> Option<String>| {
        table.add_column(column, rows.iter().map(|row| text(row).into()));
    };
    for &figure in figures {
        let column = if figure.style() == Style::Text { Column::left } else { Column::right };
        add(column(figure.heading()), &|row| Some(figure_text(row, figure)));
        let wants_interval = |row: &Row| figure == row.plan.measure || figure == Figure::Ratio;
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
    let table = listing(&rows, Column::right(&sweep_heading(plan)), x, figures);
    (rows.iter().any(has_more) && table.columns.len() > 1).then_some(table)
}

pub(super) fn blocks(results: &Results, timing: bool) -> Vec<Block> {
    let plan = &*results.plan;
    let still_holds = |text: &str| plan.as_written && !text.is_empty();
    let figures = listed_figures(plan, timing);
    let mut blocks = vec![Block::Title(verdict::title(plan))];
    if still_holds(&plan.about.question) {
        blocks.push(Block::Paragraph(plan.about.question.clone()));
    }
    blocks.push(Block::Paragraph(verdict::setting_line(plan)));
    let rows: Vec<Row> = results.rows().collect();
    if plan.is_grid() {
        blocks.push(Block::Table(grid(results)));
    } else if !rows.is_empty() {
        let name = |row: &Row| full_name(plan, row.entry);
        blocks.push(Block::Table(listing(&rows, Column::left("Search"), name, &figures)));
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
    blocks.extend(verdict::pairing_note(results, &figures).map(Block::Paragraph));
    if still_holds(&plan.about.look_for) {
        blocks.push(Block::Paragraph(format!("What to look for: {}", plan.about.look_for)));
    }
    blocks.push(Block::Command(plan.command.clone()));
    blocks
}
