//! The summary for people: which tables to show, and what goes in them.

use super::format::exporter::Block;
use super::verdict;
use super::words::{figure_text, full_name, interval_text, measure_text, sweep_heading, text_of};
use crate::experiment::{GameSpec, Plan, Results, Row, Source, figures};
use crate::output::number::{self, Style};
use crate::output::table::{Column, Table};

/// Whether a series of a grid gets a column of savings.
pub(crate) fn has_savings(plan: &Plan, series: usize) -> bool {
    let first = plan.entries.iter().find(|entry| entry.series == series);
    plan.measure == "leaves_mean"
        && first.is_some_and(|entry| entry.cell.shape().is_some() && !entry.cell.is_minimax())
}

/// A row for each swept value and a column for each series, as the published table has them.
fn grid(results: &Results) -> Table {
    let plan = &*results.plan;
    let mut columns = vec![Column::right(&sweep_heading(plan))];
    for (series, name) in plan.series.iter().enumerate() {
        columns.push(Column::right(name));
        columns.extend(has_savings(plan, series).then(|| Column::attached("Savings")));
    }
    let line = |(x, entries): (f64, Vec<Option<usize>>)| {
        let mut line = vec![number::setting(x).into()];
        for (series, entry) in entries.into_iter().enumerate() {
            let row = entry.and_then(|entry| results.row(entry));
            line.push(
                row.map(|row| measure_text(&row)).or(entry.map(|_| "unfinished".into())).into(),
            );
            line.extend(
                has_savings(plan, series).then(|| row.map(|row| text_of(&row, "savings")).into()),
            );
        }
        line
    };
    Table { columns, rows: plan.grid().into_iter().map(line).collect() }.without_empty_columns()
}

/// The figures that a table of cells shows.
pub(crate) fn listed_figures(plan: &Plan, timing: bool) -> Vec<&'static str> {
    let cell = &plan.entries[0].cell;
    let usual: &[&str] = match &cell.game {
        _ if plan.is_mcts() => &[
            "root_children_mean",
            "published",
            "best_open_rate",
            "best_chosen_rate",
            "regret_mean",
            "depth_reached_mean",
        ],
        GameSpec::Tree(..) if plan.is_grid() => {
            &["trials", "leaves_mean", "leaves_sd", "expected_leaves", "published", "ratio"]
        }
        GameSpec::Tree(..) => &[
            "leaves_mean",
            "leaves_sd",
            "savings",
            "expected_leaves",
            "published",
            "ratio",
            "first_cutoff_rate",
            "leaves_median",
            "leaves_p05",
            "leaves_p95",
        ],
        GameSpec::Connect4(..) => {
            &["nodes_mean", "nodes_median", "published", "ratio", "first_cutoff_rate"]
        }
        GameSpec::Chess(_) | GameSpec::Custom(_) => {
            &["leaves_mean", "nodes_mean", "published", "ratio", "first_cutoff_rate"]
        }
    };
    let mut names = if plan.show.is_empty() { usual.to_vec() } else { plan.show.clone() };
    if timing {
        names.extend(
            ["seconds", "seconds_mean", "kpos_per_second"]
                .iter()
                .filter(|name| !plan.show.contains(name)),
        );
    }
    names
}

/// A line for each of `rows`, which `first` names, and a column for each figure.
fn listing(
    rows: &[Row],
    first: Column,
    label: impl Fn(&Row) -> String,
    names: &[&'static str],
) -> Table {
    let mut table = Table {
        columns: vec![first],
        rows: rows.iter().map(|row| vec![label(row).into()]).collect(),
    };
    let mut add = |column: Column, text: &dyn Fn(&Row) -> Option<String>| {
        table.columns.push(column);
        table.rows.iter_mut().zip(rows).for_each(|(line, row)| line.push(text(row).into()));
    };
    for figure in names.iter().filter_map(|name| figures::find(name)) {
        let column = if figure.style == Style::Text { Column::left } else { Column::right };
        let leads = |row: &Row| figure.name == row.plan.measure;
        add(column(figure.heading), &|row| {
            Some(if leads(row) { measure_text(row) } else { figure_text(row, figure) })
        });
        add(Column::attached("95%"), &|row| {
            interval_text(row, figure.name).filter(|_| leads(row) || figure.name == "ratio")
        });
        if figure.name == "published" {
            add(Column::attached("Saved"), &|row| {
                Some(row.entry.published.as_ref()?.savings.clone())
            });
        }
    }
    table.without_empty_columns()
}

pub(super) fn blocks(results: &Results, timing: bool) -> Vec<Block> {
    let plan = &*results.plan;
    let words =
        |text: &String| Some(text.clone()).filter(|text| !text.is_empty() && plan.as_written);
    let mut blocks = vec![Block::Title(verdict::title(plan))];
    blocks.extend(words(&plan.about.question).map(Block::Paragraph));
    blocks.push(Block::Paragraph(verdict::setting_line(plan)));
    let names = listed_figures(plan, timing);
    if plan.is_grid() {
        blocks.push(Block::Table(grid(results)));
        blocks.extend(verdict::findings(results).into_iter().map(Block::Paragraph));
        for (series, name) in plan.series.iter().enumerate() {
            let rows: Vec<Row> = results.rows().filter(|row| row.entry.series == series).collect();
            let has_more = |row: &Row| {
                timing || !row.cell.is_constant() || plan.show.len() > 1 && !row.cell.is_minimax()
            };
            if rows.iter().any(|row| row.source() == Source::Searched && has_more(row)) {
                let x = |row: &Row| row.entry.x.map(number::setting).unwrap_or_default();
                blocks.push(Block::Paragraph(format!("In detail: {name}")));
                blocks.push(Block::Table(listing(
                    &rows,
                    Column::right(&sweep_heading(plan)),
                    x,
                    &names,
                )));
            }
        }
    } else {
        let rows: Vec<Row> = results.rows().collect();
        if !rows.is_empty() {
            blocks.push(Block::Table(listing(
                &rows,
                Column::left("Search"),
                |row| full_name(plan, row.entry),
                &names,
            )));
        }
        blocks.extend(verdict::findings(results).into_iter().map(Block::Paragraph));
    }
    blocks.extend(verdict::pairing_note(results, &names).map(Block::Paragraph));
    blocks.extend(
        words(&plan.about.look_for)
            .map(|text| Block::Paragraph(format!("What to look for: {text}"))),
    );
    blocks.push(Block::Command(plan.command.clone()));
    blocks
}
