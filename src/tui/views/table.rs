//! The table, filled in as cells finish, with the selected cell in detail.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::words::{Strip, draw_paragraphs};
use super::{chart, grid};
use crate::experiment::{Figure, Row};
use crate::input::printable;
use crate::output::number;
use crate::report::{verdict, words};
use crate::state::Session;
use crate::state::details::details;
use crate::state::overview::Overview;
use crate::tui::look::{FAINT, PLAIN};
use crate::tui::widgets::{Screen, clipped, left, top};

const DETAIL_HEIGHT: u16 = 8;
const LINES_OF_NOTES: usize = 6;
/// The table gets this many lines before the detail gets any: ten rows, or three pages of three.
const TABLE_COMES_FIRST: u16 = 13;

pub(super) fn draw(session: &Session, overview: &Overview, screen: &mut Screen, area: Rect) {
    let table = overview.table().fitted(area.width.into(), Some(session.lab.spot()));
    let (settings, area) = top(area, 1);
    screen.put(settings, (0, 0), &clipped(&overview.setting_line(), settings.width.into()), FAINT);
    let strip = Strip::new(overview, overview.headline(), area.width, LINES_OF_NOTES);
    let room = area.height.saturating_sub(strip.height());
    let most = room.saturating_sub(DETAIL_HEIGHT).max(TABLE_COMES_FIRST.min(room));
    let (lines, rest) = top(area, grid::height(&table).min(most.into()) as u16);
    grid::draw(session, screen, lines, &table);
    let (_gap, rest) = top(rest, (rest.height > strip.height() + DETAIL_HEIGHT).into());
    let (notes, rest) = top(rest, strip.height());
    strip.draw(screen, notes);
    let (detail, rest) = top(rest, DETAIL_HEIGHT);
    if detail.height > 1 {
        draw_detail(session, screen, detail);
    }
    let (words, picture) = if rest.height >= 14 && rest.width >= 130 {
        left(rest, rest.width / 3)
    } else {
        (rest, Rect::ZERO)
    };
    if words.height >= 3 {
        let paragraphs = overview.findings();
        if !paragraphs.is_empty() {
            let inner = screen.section(words, "What to look for");
            draw_paragraphs(screen, inner, &paragraphs);
        }
    }
    if !picture.is_empty() {
        chart::draw_picture(session, overview, screen, picture);
    }
}

fn trials_and_baseline(row: &Row) -> String {
    let trials = number::counted(row.summary.trials, "trial", "trials");
    match row.value(Figure::Ratio) {
        Some(_) => format!(": {trials}, against {}", words::bare_text(row, Figure::Baseline)),
        None => format!(": {trials}"),
    }
}

fn draw_detail(session: &Session, screen: &mut Screen, area: Rect) {
    const COLUMN: usize = 40;
    let row = session.lab.results.row(session.lab.selected);
    let trials = session.lab.searched_row().map(|row| trials_and_baseline(&row));
    let mut inner = screen.section(
        area,
        &format!("{}{}", session.lab.selected_name(), trials.as_deref().unwrap_or_default()),
    );
    let remark = match (session.lab.searched_row(), row.as_ref().and_then(verdict::nearness)) {
        (Err(reason), _) => reason.into(),
        (_, Some(nearness)) => format!("The published sample {nearness}."),
        _ => String::new(),
    };
    let remark = printable(&session.lab.against_pinned().unwrap_or(remark));
    if !remark.is_empty() {
        let (line, rest) = top(inner, remark.len().div_ceil(inner.width.max(1).into()) as u16);
        screen.text(line, [Line::raw(remark)]);
        inner = rest;
    }
    let Some(row) = row else { return };
    let shown = details(&row);
    let height = shown
        .len()
        .div_ceil((usize::from(inner.width) / COLUMN).clamp(1, 3))
        .clamp(1, inner.height.max(1).into());
    for (index, (label, text)) in shown.into_iter().enumerate() {
        let (x, y) = (index / height * COLUMN, index % height);
        screen.put(inner, (x, y), label, FAINT);
        screen.put(inner, (x + 18, y), &text, PLAIN);
    }
}
