//! The summary for people: which tables to show, and what goes in them.

use super::document::Block;
use super::table::{Column, Table};
use super::{number, verdict};
use crate::experiment::figures::{self, Figure, Style};
use crate::experiment::{Datum, GameSpec, Plan, Results, Row, Source};

/// A figure as people read it. Where it was not searched, it says so.
pub(crate) fn figure_text(row: &Row, figure: &Figure) -> String {
    match (figure.name, (figure.get)(row)) {
        ("savings", _) => row.share_searched().map(number::savings).unwrap_or_default(),
        ("seconds_mean", Datum::Real(seconds)) => duration(seconds),
        (_, datum) => number::styled(&datum, figure.style),
    }
}

fn duration(seconds: f64) -> String {
    let (scale, unit) = [(1.0, "s"), (1e3, "ms")]
        .into_iter()
        .find(|(scale, _)| seconds * scale >= 1.0)
        .unwrap_or((1e6, "us"));
    format!("{} {unit}", number::ratio(seconds * scale))
}

pub(crate) fn text_of(row: &Row, name: &str) -> String {
    figures::find(name).map(|figure| figure_text(row, figure)).unwrap_or_default()
}

/// The plan's leading figure for a cell, marked if it was not searched.
pub(crate) fn measure_text(row: &Row) -> String {
    match (row.source(), text_of(row, row.plan.measure)) {
        (Source::Searched, text) => text,
        (Source::Formula, text) if text.is_empty() => "over budget".into(),
        (Source::Formula, text) => format!("formula {text}"),
        (Source::Stopped, _) => "stopped".into(),
    }
}

pub(crate) fn heading(name: &str) -> &'static str {
    figures::find(name).map_or("", |figure| figure.heading)
}

pub(crate) fn sweep_heading(plan: &Plan) -> String {
    let name = plan.sweep.as_ref().map_or("", |sweep| sweep.name()).replace('-', " ");
    crate::input::capitalised(&name)
}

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

/// The 95% interval of a figure, as text. A mean's is symmetric, so half of it is enough.
pub(crate) fn interval_text(row: &Row, name: &str) -> Option<String> {
    let (low, high) = row.interval(name).filter(|(low, high)| low < high)?;
    let style = figures::find(name)?.style;
    let shown = |value: f64| number::styled(&value.into(), style);
    Some(match name {
        "ratio" | "best_open_rate" | "best_chosen_rate" => {
            format!("{}-{}", shown(low), shown(high))
        }
        _ => format!("±{}", shown((high - low) / 2.0)),
    })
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

/// A cell's name, with its swept value where the name lacks it.
pub(crate) fn full_name(plan: &Plan, entry: &crate::experiment::Entry) -> String {
    match (&plan.sweep, entry.x) {
        (Some(crate::experiment::Sweep::Setting(key)), Some(x)) => {
            format!("{}, {key} {}", entry.name, number::setting(x))
        }
        _ => entry.name.clone(),
    }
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
