//! The table of results as plain text, filled in as cells finish.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::figures::{self, Beside};
use super::pivot::{Line, Pivot, Spot};
use super::reading::{self, PENDING};
use crate::experiment::presentation::Dimension;
use crate::experiment::{Figure, Results};
use crate::input::capitalised;
use crate::output::number::Style;
use crate::output::table::GAP;
use crate::report::words;

/// The heading of a column of intervals.
pub(crate) const INTERVAL: &str = "95%";

/// How soon a column is left out where the table is too wide. The last goes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    Always,
    Spare,
    Interval,
}

#[derive(Debug, Clone)]
pub(crate) struct Column {
    pub heading: String,
    /// In a grid, the number of the column that it is or stands beside. That gives its colour.
    #[cfg_attr(not(feature = "front"), expect(dead_code))]
    pub group: Option<usize>,
    /// The figure that it holds, unless it holds names or intervals.
    #[cfg_attr(not(any(all(test, feature = "tui"), feature = "web")), expect(dead_code))]
    pub figure: Option<Figure>,
    /// It says more about the column before it, and the two stay together.
    pub is_attached: bool,
    /// It holds words, which are aligned on the left.
    pub is_text: bool,
    pub need: Need,
    /// Each line's text, and the spot that it belongs to.
    pub lines: Vec<(String, Option<Spot>)>,
}

impl Column {
    pub(crate) fn new(heading: impl Into<String>, lines: Vec<(String, Option<Spot>)>) -> Self {
        Self {
            heading: heading.into(),
            group: None,
            figure: None,
            is_attached: false,
            is_text: false,
            need: Need::Always,
            lines,
        }
    }

    /// A line for each spot, with the `text` of those that are there.
    pub(super) fn of(
        heading: impl Into<String>,
        spots: &[Option<Spot>],
        text: impl Fn(Spot) -> String,
    ) -> Self {
        Self::new(
            heading,
            spots.iter().map(|&spot| (spot.map(&text).unwrap_or_default(), spot)).collect(),
        )
    }

    pub(super) fn attached(self, need: Need) -> Self {
        Self { is_attached: true, need, ..self }
    }

    pub(super) fn is_filled(&self) -> bool {
        self.lines.iter().any(|(text, _)| !text.is_empty() && text != PENDING)
    }

    pub(crate) fn width(&self) -> usize {
        self.lines.iter().map(|(text, _)| text.width()).fold(self.heading.width(), usize::max)
    }

    pub(crate) fn line_of(&self, spot: Spot) -> Option<usize> {
        self.lines.iter().position(|(_, own)| *own == Some(spot))
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Page {
    /// It is empty where there is nothing to tell one page from another.
    pub title: String,
    pub lines: Range<usize>,
}

#[derive(Debug, Clone)]
pub(crate) struct Table {
    /// The first names the rows. Every page has the same columns.
    pub columns: Vec<Column>,
    pub pages: Vec<Page>,
    pub is_grid: bool,
}

impl Table {
    /// Leaves out the columns that are least needed until it fits, but none of the `chosen` spot's own.
    pub(crate) fn fitted(mut self, width: usize, chosen: Option<Spot>) -> Self {
        for need in [Need::Interval, Need::Spare] {
            if self.columns.iter().map(|column| column.width() + GAP).sum::<usize>() > width {
                let is_chosen = |column: &Column| {
                    !column.is_attached && chosen.and_then(|spot| column.line_of(spot)).is_some()
                };
                self.columns.retain(|column| column.need < need || is_chosen(column));
            }
        }
        self
    }
}

/// The table of one experiment, which leads with the figure `leading`.
pub(super) fn alone(results: &Results, pivot: &Pivot, leading: Figure, listed: &[Figure]) -> Table {
    let lines = pivot.lines();
    let mut table = framework(pivot, &lines, leading);
    if !table.is_grid {
        let spots = spots_in(&lines, 0);
        table.columns.extend(figure_columns(results, &spots, listed, leading));
        return table;
    }
    let beside = Beside::usual(&results.plan, leading);
    for column in 0..pivot.columns.all.len() {
        table.columns.extend(group(
            results,
            pivot,
            &spots_in(&lines, column),
            column,
            leading,
            &beside,
        ));
    }
    table
}

pub(super) fn spots_in(lines: &[Line], column: usize) -> Vec<Option<Spot>> {
    lines.iter().map(|line| line.spots[column]).collect()
}

/// The pages, and the column that names the rows.
pub(super) fn framework(pivot: &Pivot, lines: &[Line], leading: Figure) -> Table {
    let (is_grid, rows) = (pivot.arrangement.is_grid(), &pivot.arrangement.rows);
    let name =
        |line: &Line| (pivot.rows.text(line.row).to_owned(), line.spots[0].filter(|_| !is_grid));
    let names = Column::new(heading_of(rows, leading), lines.iter().map(name).collect());
    let mut pages: Vec<Page> = Vec::new();
    for own in lines.chunk_by(|a, b| a.page == b.page) {
        let start = pages.last().map_or(0, |page| page.lines.end);
        pages.push(Page { title: pivot.page_title(own[0].page), lines: start..start + own.len() });
    }
    Table { columns: vec![Column { is_text: !rows.is_numeric(), ..names }], pages, is_grid }
}

pub(super) fn heading_of(dimension: &Dimension, leading: Figure) -> String {
    if *dimension == Dimension::Search && leading.is_of_shares() {
        return "Term".into();
    }
    capitalised(&dimension.name().replace('-', " "))
}

fn figure_column(
    results: &Results,
    spots: &[Option<Spot>],
    figure: Figure,
    leading: Figure,
) -> Column {
    let text = |spot| reading::text(results, spot, figure, leading);
    let is_text = figure.style() == Style::Text && !figure.is_of_shares();
    let column = Column::of(words::column_heading(figure, leading), spots, text);
    Column { is_text, figure: Some(figure), ..column }
}

fn interval_column(
    results: &Results,
    spots: &[Option<Spot>],
    figure: Figure,
    need: Need,
) -> Option<Column> {
    let text = |spot| reading::interval_text(results, spot, figure).unwrap_or_default();
    Some(Column::of(INTERVAL, spots, text).attached(need)).filter(Column::is_filled)
}

/// A column for each of the `figures` that any of the spots has, with the intervals that matter.
pub(super) fn figure_columns(
    results: &Results,
    spots: &[Option<Spot>],
    figures: &[Figure],
    leading: Figure,
) -> Vec<Column> {
    let plan = &*results.plan;
    let mut columns = Vec::new();
    for &figure in figures {
        let column = figure_column(results, spots, figure, leading);
        if !column.is_filled() && figure != leading {
            continue;
        }
        columns.push(column);
        // Where the median leads, the mean's interval is the very thing in doubt.
        let is_replaced = figure.is_a_mean() && figure.unit().is_some() && leading.is_a_median();
        if figure.is_of_shares() || figures::has_an_interval(plan, figure) && !is_replaced {
            let is_the_main_ratio = figure == plan.unit().ratio() || figure.is_of_shares();
            let need = if is_the_main_ratio { Need::Always } else { Need::Interval };
            columns.extend(interval_column(results, spots, figure, need));
        }
        if figure == Figure::Published {
            let savings = |spot: Spot| {
                let published = plan.entries[spot.entry].published.as_ref();
                published.map(|published| published.savings.clone()).unwrap_or_default()
            };
            let saved = Column::of("Saved", spots, savings).attached(Need::Always);
            columns.extend(Some(saved).filter(Column::is_filled));
        }
    }
    columns
}

/// One column of a grid, and the figures `beside` it.
pub(super) fn group(
    results: &Results,
    pivot: &Pivot,
    spots: &[Option<Spot>],
    column: usize,
    leading: Figure,
    beside: &Beside,
) -> Vec<Column> {
    let entries = || spots.iter().flatten().map(|spot| &results.plan.entries[spot.entry]);
    let own = figure_column(results, spots, leading, leading);
    // Minimax is there to be compared with, and gives way where something else is.
    let is_crowded_out = entries().all(|entry| entry.cell.is_minimax())
        && (leading.unit().is_none() || beside.needed.contains(&Figure::Published));
    let least = if is_crowded_out { Need::Spare } else { Need::Always };
    let mut columns = vec![Column { heading: pivot.column_name(column), need: least, ..own }];
    let has_an_interval = |figure: Figure| figure.is_a_paired_ratio() || figure.is_of_shares();
    if has_an_interval(leading) {
        columns.extend(interval_column(results, spots, leading, Need::Interval));
    }
    for (figures, need) in [(&beside.needed, least), (&beside.spare, Need::Spare)] {
        for &figure in
            figures.iter().filter(|&&figure| entries().any(|entry| Beside::suits(figure, entry)))
        {
            let more = figure_column(results, spots, figure, leading).attached(need);
            if more.lines.iter().any(|(text, _)| !text.is_empty()) {
                columns.push(more);
            }
            if has_an_interval(figure) {
                columns.extend(interval_column(results, spots, figure, Need::Interval));
            }
        }
    }
    columns.into_iter().map(|own| Column { group: Some(column), ..own }).collect()
}
