//! The table of results as plain text, filled in as cells finish.

use super::lab::Lab;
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
    /// Each line's text, and the entry that it belongs to.
    pub lines: Vec<(String, Option<usize>)>,
}

/// The first column names the rows.
pub(crate) fn columns(lab: &Lab) -> Vec<Column> {
    if lab.plan().is_grid() { grid(lab) } else { list(lab) }
}

fn figure_column(
    lab: &Lab,
    figure: Figure,
    leading: Figure,
    entries: impl Iterator<Item = Option<usize>>,
) -> Column {
    let text = |entry: usize| {
        lab.results.row(entry).map_or(PENDING.into(), |row| figure_text(&row, figure, leading))
    };
    let lines = entries.map(|entry| (entry.map(text).unwrap_or_default(), entry)).collect();
    Column {
        heading: words::column_heading(figure, leading),
        series: None,
        is_attached: false,
        lines,
    }
}

fn list(lab: &Lab) -> Vec<Column> {
    let plan = lab.plan();
    let name = |(index, entry)| (plan.full_name(entry), Some(index));
    let lines = plan.entries.iter().enumerate().map(name).collect();
    let mut columns =
        vec![Column { heading: "Search".into(), series: None, is_attached: false, lines }];
    let measure = lab.results.measure();
    for figure in columns::listed(&lab.results, false) {
        let column = figure_column(lab, figure, measure, (0..plan.entries.len()).map(Some));
        let is_filled = column.lines.iter().any(|(text, _)| !text.is_empty() && text != PENDING);
        if is_filled || figure == measure {
            columns.push(column);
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
    let mut columns = vec![Column { heading, series: None, is_attached: false, lines }];
    for (series, name) in plan.series.iter().enumerate() {
        let column = |figure| Column {
            series: Some(series),
            ..figure_column(lab, figure, measure, grid.iter().map(|(_, row)| row[series]))
        };
        columns.push(Column { heading: name.clone(), ..column(measure) });
        for figure in columns::attached(plan, measure, series) {
            columns.push(Column { is_attached: true, ..column(figure) });
        }
    }
    columns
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
        if figure == row.plan.measure
            && let Some(interval) = words::interval_text(row, figure)
        {
            text += &format!(" {interval}");
        }
        details.push((label, text));
    }
    details
}
