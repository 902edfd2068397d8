//! The table as a picture, with a panel for each page, or one cell's spread.

use ratatui::layout::Rect;

use super::{bars, heat, plot, spread};
use crate::report::chart::{Chart, Picture};
use crate::state::Session;
use crate::state::overview::Overview;
use crate::tui::look::{ACCENT, STRONG};
use crate::tui::widgets::{Screen, clipped, top};

const GAP: u16 = 1;

pub(super) fn draw(session: &Session, overview: &Overview, screen: &mut Screen, area: Rect) {
    if session.shows_spread && !session.lab.plan().is_mcts() {
        return spread::draw(session, overview, screen, area);
    }
    draw_picture(session, overview, screen, area);
}

fn heading(picture: &Picture) -> String {
    let (rows, columns) = (picture.rows.to_lowercase(), picture.columns.to_lowercase());
    match picture.panels[0].chart {
        Chart::Bars(_) => picture.scale_label(),
        Chart::Heat(_) if !columns.is_empty() => {
            format!("{} by {rows} and {columns}", picture.scale_label())
        }
        Chart::Lines(_) | Chart::Heat(_) => format!("{} by {rows}", picture.scale_label()),
    }
}

/// The least width and height in which a chart can be read.
fn least_room(chart: &Chart) -> (usize, usize) {
    match chart {
        Chart::Lines(_) => (25, 9),
        Chart::Bars(chart) => (70, chart.bars.len() + 2),
        Chart::Heat(chart) => heat::room(chart),
    }
}

pub(super) fn draw_picture(
    session: &Session,
    overview: &Overview,
    screen: &mut Screen,
    area: Rect,
) {
    let picture = overview.picture(Some(session.lab.spot()));
    let inner = screen.section(area, &heading(&picture));
    let inner = match &picture.panels[0].chart {
        Chart::Lines(_) => plot::draw_legend(screen, inner, picture.line_charts()),
        Chart::Bars(chart) => bars::draw_formulas(screen, inner, chart),
        Chart::Heat(chart) => {
            heat::draw_key(screen, inner, chart, picture.unsure_tiles().unwrap_or_default())
        }
    };

    // As many panels as have room, and among them the one that holds the selection.
    let panels = &picture.panels;
    let has_titles = panels.iter().any(|panel| !panel.title.is_empty());
    let rooms = || panels.iter().map(|panel| least_room(&panel.chart));
    let width = rooms().map(|(width, _)| width).max().unwrap_or(1) + usize::from(GAP);
    let height = rooms().map(|(_, height)| height).max().unwrap_or(1) + usize::from(has_titles);
    let across = (usize::from(inner.width + GAP) / width).clamp(1, panels.len());
    let down = (usize::from(inner.height) / height).clamp(1, panels.len().div_ceil(across));
    let chosen = panels.iter().position(|panel| panel.is_chosen).unwrap_or(0);
    let shown = panels.iter().skip(chosen - chosen % (across * down)).take(across * down);
    let (width, height) = ((inner.width + GAP) / across as u16, inner.height / down as u16);
    let tile_in_view = match &panels[chosen].chart {
        Chart::Heat(chart) => heat::chosen(chart).unwrap_or_default(),
        Chart::Lines(_) | Chart::Bars(_) => (0, 0),
    };
    for (place, panel) in shown.enumerate() {
        let (x, y) =
            (inner.x + (place % across) as u16 * width, inner.y + (place / across) as u16 * height);
        let own = Rect::new(x, y, width.saturating_sub(GAP), height).intersection(inner);
        let (title, own) = top(own, has_titles.into());
        let style = if panel.is_chosen && panels.len() > 1 { ACCENT } else { STRONG };
        screen.put(title, (0, 0), &clipped(&panel.title, title.width.into()), style);
        match &panel.chart {
            Chart::Lines(chart) => plot::draw(screen, own, chart),
            Chart::Bars(chart) => bars::draw(screen, own, chart, session.lab.further.rows),
            Chart::Heat(chart) => heat::draw(screen, own, chart, tile_in_view),
        }
    }
}
