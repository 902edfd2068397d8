//! The table of results as plain text, filled in as cells finish.

use super::lab::Lab;
use crate::experiment::setting::BASELINE;
use crate::experiment::{Figure, Row, Unit};
use crate::output::number;
use crate::report::columns;
use crate::report::words::{self, bare_text, figure_text};

const PENDING: &str = "…";

pub(crate) struct Column {
    pub heading: String,
    pub series: Option<usize>,
    /// It says more about the column before it, and the two scroll together.
    pub is_attached: bool,
    /// It is shown only where the whole table has room for it.
    pub is_optional: bool,
    /// Each line's text, and the entry that it belongs to.
    pub lines: Vec<(String, Option<usize>)>,
}

impl Column {
    pub(super) fn new(heading: impl Into<String>, lines: Vec<(String, Option<usize>)>) -> Self {
        Self {
            heading: heading.into(),
            series: None,
            is_attached: false,
            is_optional: false,
            lines,
        }
    }

    pub(super) fn is_filled(&self) -> bool {
        self.lines.iter().any(|(text, _)| !text.is_empty() && text != PENDING)
    }
}

/// The table with nothing pinned beside it.
pub(super) fn alone(lab: &Lab) -> Vec<Column> {
    if lab.plan().is_grid() { grid(lab) } else { list(lab) }
}

pub(super) fn figure_column(
    lab: &Lab,
    figure: Figure,
    leading: Figure,
    entries: impl Iterator<Item = Option<usize>>,
) -> Column {
    let text = |entry: usize| {
        lab.results.row(entry).map_or(PENDING.into(), |row| figure_text(&row, figure, leading))
    };
    let lines = entries.map(|entry| (entry.map(text).unwrap_or_default(), entry)).collect();
    Column::new(words::column_heading(figure, leading), lines)
}

/// The 95% intervals of a column of paired ratios, if it is one and has any.
fn interval_column(lab: &Lab, figure: Figure, ratios: &Column) -> Option<Column> {
    let text = |entry: usize| words::interval_text(&lab.results.row(entry)?, figure);
    let lines =
        ratios.lines.iter().map(|&(_, entry)| (entry.and_then(text).unwrap_or_default(), entry));
    let column =
        Column { series: ratios.series, is_attached: true, ..Column::new("95%", lines.collect()) };
    (figure.is_a_paired_ratio() && column.is_filled()).then_some(column)
}

fn list(lab: &Lab) -> Vec<Column> {
    let plan = lab.plan();
    let name = |(index, entry)| (plan.full_name(entry), Some(index));
    let lines = plan.entries.iter().enumerate().map(name).collect();
    let mut columns = vec![Column::new("Search", lines)];
    let measure = lab.results.measure();
    for figure in columns::listed(&lab.results, false) {
        let column = figure_column(lab, figure, measure, (0..plan.entries.len()).map(Some));
        if column.is_filled() || figure == measure {
            // The ratio that leads always has its interval, since a list scrolls sideways.
            let is_optional = figure != plan.unit().ratio();
            let interval = interval_column(lab, figure, &column);
            columns.push(column);
            columns.extend(interval.map(|interval| Column { is_optional, ..interval }));
        }
    }
    columns
}

fn grid(lab: &Lab) -> Vec<Column> {
    let plan = lab.plan();
    let measure = lab.results.measure();
    let grid = plan.grid();
    let lines = grid.iter().map(|(x, _)| (number::setting(*x), None)).collect();
    let heading = words::sweep_heading(plan);
    let mut columns = vec![Column::new(heading, lines)];
    for series in 0..plan.series.len() {
        let entries: Vec<Option<usize>> = grid.iter().map(|(_, row)| row[series]).collect();
        let figures =
            chosen_ratio(lab, series).unwrap_or_else(|| columns::attached(plan, measure, series));
        columns.extend(series_columns(lab, series, &entries, measure, &figures));
    }
    columns
}

/// One series of a grid under its name, with more `figures` beside it.
pub(super) fn series_columns(
    lab: &Lab,
    series: usize,
    entries: &[Option<usize>],
    measure: Figure,
    figures: &[Figure],
) -> Vec<Column> {
    let column = |figure| Column {
        series: Some(series),
        ..figure_column(lab, figure, measure, entries.iter().copied())
    };
    let mut columns =
        vec![Column { heading: lab.plan().series[series].clone(), ..column(measure) }];
    for &figure in figures {
        let beside = Column { is_attached: true, ..column(figure) };
        let interval = interval_column(lab, figure, &beside);
        columns.push(beside);
        columns.extend(interval.map(|interval| Column { is_optional: true, ..interval }));
    }
    columns
}

/// Whoever has chosen a baseline wants to see the ratios to it, in place of the usual figures.
pub(super) fn chosen_ratio(lab: &Lab, series: usize) -> Option<Vec<Figure>> {
    lab.scenario.overrides.text(&BASELINE)?;
    let plan = lab.plan();
    let is_paired =
        plan.entries.iter().any(|entry| entry.series == series && entry.baseline.is_some());
    Some(if is_paired { vec![plan.unit().ratio()] } else { Vec::new() })
}

/// The figures of one cell in detail, most telling first.
const DETAILS: &[(Figure, &str)] = &[
    (Figure::WorkMean, "Mean work"),
    (Figure::WorkRatio, "Work to baseline"),
    (Figure::LeavesMean, "Mean leaves"),
    (Figure::NodesMean, "Mean nodes"),
    (Figure::LeavesSd, "SD of leaves"),
    (Figure::LeavesMedian, "Median leaves"),
    (Figure::ExpectedLeaves, "Exact mean"),
    (Figure::RegretMean, "Mean regret"),
    (Figure::RootChildrenMean, "Root moves open"),
    (Figure::Published, "Published"),
    (Figure::FirstCutoffRate, "Cut on 1st move"),
    (Figure::CutoffsMean, "Mean cutoffs"),
    (Figure::Ratio, "Ratio to baseline"),
    (Figure::MinimalRatio, "Times the minimum"),
    (Figure::BestOpenRate, "Best move open"),
    (Figure::BestChosenRate, "Best move chosen"),
    (Figure::DepthReachedMean, "Depth reached"),
    (Figure::OrderingEvalsMean, "Ordering evals"),
    (Figure::QuiescenceNodesMean, "Quiescence nodes"),
    (Figure::HashKeptRate, "Hash move kept"),
    (Figure::ScoreMismatches, "Wrong scores"),
];

/// Each label and its text.
pub(crate) fn details(row: &Row) -> Vec<(&'static str, String)> {
    let mut details = Vec::new();
    for &(figure, label) in DETAILS {
        let Some(value) = row.value(figure) else { continue };
        if matches!(figure, Figure::WorkMean | Figure::WorkRatio) && row.plan.unit() != Unit::Work {
            continue;
        }
        // A count of something that never happens would only take up room.
        if value == 0.0 && figure.is_a_mean() && figure.style() == number::Style::Count {
            continue;
        }
        let mut text = bare_text(row, figure);
        if (figure == row.plan.measure || figure.is_a_paired_ratio())
            && let Some(interval) = words::interval_text(row, figure)
        {
            text += &if interval.starts_with('±') {
                format!(" {interval}")
            } else {
                format!(" ({interval})")
            };
        }
        details.push((label, text));
    }
    details
}
