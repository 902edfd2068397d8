//! One file for each view. A view only draws; the session holds all the state.

mod bars;
mod board;
mod chart;
mod export;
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

use ratatui::layout::Rect;

use super::look::{ACCENT, FAINT, STRONG};
use super::widgets::{Screen, clipped, top};
use crate::state::Session;
use crate::state::View;
use crate::state::sight::Seen;

use crate::output::number;
use crate::report::{beside, verdict};

pub(super) fn draw(view: View, session: &Session, screen: &mut Screen, area: Rect) {
    let body = if view == View::Lesson { area } else { heading(session, screen, area) };
    let overview = || session.lab.overview();
    match view {
        View::Table => table::draw(session, &overview(), screen, body),
        View::Chart => chart::draw(session, &overview(), screen, body),
        View::Watch => match &session.watch.seen {
            Some(Seen::Race(shape, lanes)) => {
                map::draw(session, &overview(), screen, body, *shape, lanes)
            }
            Some(Seen::Growth(snapshots)) => widening::draw(session, screen, body, snapshots),
            Some(Seen::Root(inspection)) => board::draw(session, screen, body, Ok(inspection)),
            Some(Seen::Nothing(reason)) => board::draw(session, screen, body, Err(reason)),
            None => board::draw(session, screen, body, Err("Searching…")),
        },
        View::Why => why::draw(session, screen, body),
        View::Settings => settings::draw(session, screen, body),
        View::Scenarios => scenarios::draw(session, screen, body),
        View::Export => export::draw(session, screen, body),
        View::Lesson => lesson::draw(session, screen, body),
    }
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
