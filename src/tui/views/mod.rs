//! One file for each view. A view only draws; the session holds all the state.

mod bars;
mod board;
mod chart;
mod export;
mod game;
mod grid;
mod heat;
mod lesson;
mod map;
mod plot;
mod scenarios;
mod settings;
mod spread;
mod table;
mod why;
mod widening;
mod words;

use ratatui::layout::Rect;

use super::keymap;
use super::look::{ACCENT, FAINT, STRONG};
use super::widgets::{Screen, bottom, clipped, top};
use crate::state::overview::Overview;
use crate::state::sight::Seen;
use crate::state::{Action, Mode, Session, View};

use crate::output::number;
use crate::report::{beside, verdict};

pub(super) use words::draw_words;

/// The lines that the notes may take from a view other than the table.
const LINES_OF_NOTES: usize = 2;

pub(super) fn draw(view: View, session: &Session, screen: &mut Screen, area: Rect) {
    let body = if matches!(view, View::Lesson | View::Game | View::Playouts) {
        area
    } else {
        heading(session, screen, area)
    };
    match view {
        View::Table => {
            let overview = session.lab.overview();
            let body = draw_controls(session, &overview, screen, body);
            table::draw(session, &overview, screen, body);
        }
        View::Chart => {
            let overview = session.lab.overview();
            let body = draw_controls(session, &overview, screen, body);
            let body = draw_notes(&overview, screen, body);
            chart::draw(session, &overview, screen, body);
        }
        View::Watch => {
            let overview = session.lab.overview();
            let body = draw_notes(&overview, screen, body);
            draw_watched(session, &overview, screen, body);
        }
        View::Why => {
            let body = draw_notes(&session.lab.overview(), screen, body);
            why::draw(session, screen, body);
        }
        View::Settings => settings::draw(session, screen, body),
        View::Scenarios => scenarios::draw(session, screen, body),
        View::Export => export::draw(session, screen, body),
        View::Lesson => lesson::draw(session, screen, body),
        View::Game | View::Playouts => {
            session.game.iter().for_each(|lesson| game::draw(lesson, screen, body))
        }
    }
}

fn draw_watched(session: &Session, overview: &Overview, screen: &mut Screen, area: Rect) {
    match &session.watch.seen {
        Some(Seen::Race(shape, lanes)) => map::draw(session, overview, screen, area, *shape, lanes),
        Some(Seen::Growth(snapshots)) => widening::draw(session, screen, area, snapshots),
        Some(Seen::Root(inspection)) => board::draw(session, screen, area, Ok(inspection)),
        Some(Seen::Nothing(reason)) => board::draw(session, screen, area, Err(reason)),
        None => board::draw(session, screen, area, Err("Searching…")),
    }
}

/// Writes the notes along the bottom, and returns the space above them.
fn draw_notes(overview: &Overview, screen: &mut Screen, area: Rect) -> Rect {
    let strip = words::Strip::new(overview, None, area.width, LINES_OF_NOTES);
    let (rest, lines) = bottom(area, strip.height());
    strip.draw(screen, lines);
    rest
}

/// Names the keys that choose what is shown along the bottom, and returns the space above them.
fn draw_controls(session: &Session, overview: &Overview, screen: &mut Screen, area: Rect) -> Rect {
    if !matches!(session.mode, Mode::Browsing) {
        return area;
    }
    let (page, pages) = overview.page_of(session.lab.spot());
    let page = format!("page {page} of {pages}");
    let (mut hints, mut width) = (Vec::new(), 0);
    for binding in keymap::shown(session).filter(|binding| binding.arranges()) {
        let hint = match binding.action() {
            Some(Action::TurnPage(_)) if pages == 1 => continue,
            Some(Action::TurnPage(_)) => &page,
            _ => binding.hint,
        };
        if width + binding.label.len() + 1 + hint.len() <= area.width.into() {
            width += binding.label.len() + hint.len() + 3;
            hints.push((binding.label, hint));
        }
    }
    let (rest, line) = bottom(area, 1);
    screen.hints(line, hints);
    rest
}

/// The experiment's title and how far it has got.
fn heading(session: &Session, screen: &mut Screen, area: Rect) -> Rect {
    let (line, body) = top(area, 1);
    let (cells, missing) = (session.lab.plan().entries.len(), session.lab.results.unfinished());
    let (status, style) = match (&session.lab.search, missing) {
        _ if session.exporting.is_some() => ("Exporting…".into(), ACCENT),
        _ if session.opening.is_some() => ("Reading…".into(), ACCENT),
        _ if let Some(saved) = &session.lab.opened => {
            (format!("From {}", clipped(&saved.name, 30)), ACCENT)
        }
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
        &clipped(
            &verdict::title(session.lab.plan()),
            (line.width - taken.width).saturating_sub(1).into(),
        ),
        STRONG,
    );
    let is_compared = [View::Table, View::Chart, View::Export].contains(&session.view);
    let Some(comparison) = session.lab.comparison.as_ref().filter(|_| is_compared) else {
        return body;
    };
    let (line, body) = top(body, 1);
    let said = beside::pinned_line(&session.lab.results, comparison);
    screen.put(line, (0, 0), &clipped(&said, line.width.into()), ACCENT);
    body
}
