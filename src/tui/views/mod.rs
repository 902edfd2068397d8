//! One file for each view. A view only draws; [`App`] holds all the state.

mod board;
mod chart;
mod export;
mod lesson;
mod map;
mod plot;
pub(super) mod scenarios;
pub(super) mod settings;
mod spread;
pub(super) mod table;
mod why;
mod widening;

use ratatui::layout::Rect;

use super::app::App;
use super::look::{ACCENT, FAINT, STRONG};
use super::watch::Seen;
use super::widgets::{Screen, clipped, top};
use crate::experiment::Row;
use crate::output::number;
use crate::report::{verdict, words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum View {
    Table,
    Chart,
    /// The pruning map, the board or the widening root, whichever suits the plan.
    Watch,
    Why,
    Settings,
    Scenarios,
    Export,
    Lesson,
}

impl View {
    pub(super) const ALL: [Self; 8] = [
        Self::Table,
        Self::Chart,
        Self::Watch,
        Self::Why,
        Self::Settings,
        Self::Scenarios,
        Self::Export,
        Self::Lesson,
    ];

    fn words(self, app: &App) -> (&'static str, &'static str) {
        match self {
            Self::Table => (
                "Table",
                "Means over many trials. Savings are the share of minimax's leaves never looked at. A formula cell was too large to search.",
            ),
            Self::Chart => (
                "Chart",
                "The table as a picture. On a log scale, a straight line is growth by the same factor at every step.",
            ),
            Self::Watch if app.plan().is_mcts() => (
                "Root",
                "One Monte Carlo search, growing. Moves open from the left, and one that never opens is never tried.",
            ),
            Self::Watch if app.entry().cell.shape().is_none() => (
                "Board",
                "One position: its moves in the order tried, the term that placed each, and the nodes that each cost.",
            ),
            Self::Watch => (
                "Map",
                "One tree under each ordering, a band for each ply. All evaluate leaves at the same pace, so the least work finishes first.",
            ),
            Self::Why => (
                "Why",
                "Where the chosen cell's cutoffs came from. A good ordering cuts on the first move.",
            ),
            Self::Settings => (
                "Settings",
                "Every flag of plylab run. Most take a list, such as 2,4,6 or 1..10. Finished cells are kept.",
            ),
            Self::Scenarios => {
                ("Scenarios", "The built-in experiments, and the TOML files in the current folder.")
            }
            Self::Export => ("Export", "The same files that plylab run writes."),
            Self::Lesson => (
                "Lesson",
                "Alpha-beta, a step at a time. ▲ is MAX and ▼ is MIN, with [alpha,beta] under each. An x marks what is pruned.",
            ),
        }
    }

    pub(super) fn name(self, app: &App) -> &'static str {
        self.words(app).0
    }

    pub(super) fn about(self, app: &App) -> &'static str {
        self.words(app).1
    }

    pub(super) fn draw(self, app: &App, screen: &mut Screen, area: Rect) {
        let body = if self == Self::Lesson { area } else { heading(app, screen, area) };
        match self {
            Self::Table => table::draw(app, screen, body),
            Self::Chart => chart::draw(app, screen, body),
            Self::Watch => match &app.watch.seen {
                Some(Seen::Race(shape, lanes)) => map::draw(app, screen, body, *shape, lanes),
                Some(Seen::Growth(snapshots)) => widening::draw(app, screen, body, snapshots),
                Some(Seen::Root(inspection)) => board::draw(app, screen, body, Ok(inspection)),
                Some(Seen::Nothing(reason)) => board::draw(app, screen, body, Err(reason)),
                None => board::draw(app, screen, body, Err("Searching…")),
            },
            Self::Why => why::draw(app, screen, body),
            Self::Settings => settings::draw(app, screen, body),
            Self::Scenarios => scenarios::draw(app, screen, body),
            Self::Export => export::draw(app, screen, body),
            Self::Lesson => lesson::draw(app, screen, body),
        }
    }
}

/// The experiment's title and how far it has got.
fn heading(app: &App, screen: &mut Screen, area: Rect) -> Rect {
    let (line, body) = top(area, 1);
    let (cells, missing) = (app.plan().entries.len(), app.results.unfinished());
    let (status, style) = match (&app.search, missing) {
        _ if app.exporting.is_some() => ("Exporting…".into(), ACCENT),
        (_, 0) => (format!("Done: {}", number::counted(cells as u64, "cell", "cells")), FAINT),
        (Some(task), _) => (
            format!(
                "Searching: {}/{cells}, {} M nodes",
                cells - missing,
                number::thousands(task.signal.nodes() / 1_000_000)
            ),
            ACCENT,
        ),
        (None, _) => (format!("Cancelled at {}/{cells}", cells - missing), ACCENT),
    };
    let taken = screen.put_right(line, 0, &status, style);
    screen.put(
        line,
        (0, 0),
        &clipped(&verdict::title(app.plan()), (line.width - taken.width).saturating_sub(1).into()),
        STRONG,
    );
    body
}

fn selected_name(app: &App) -> String {
    words::full_name(app.plan(), app.entry())
}

/// The selected cell if it was searched, or else what to say in its place.
fn searched_row(app: &App) -> Result<Row<'_>, &'static str> {
    match app.results.row(app.selected) {
        None => Err("This cell has not been searched yet."),
        Some(row) if row.totals().is_some() => Ok(row),
        Some(row) if row.entry.cell.forecast.is_formula => Err(
            "This cell is over the node budget, so it was not searched. Press f to search it for real.",
        ),
        Some(_) => Err(
            "A trial passed the node budget, so this cell has no counts. Press f to lift the budget.",
        ),
    }
}
