//! The table, filled in as cells finish, with the selected cell in detail.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::chart;
use crate::experiment::{Figure, Row, Source};
use crate::input::printable;
use crate::output::number;
use crate::report::{verdict, words};
use crate::state::Action;
use crate::state::Session;
use crate::state::View;
use crate::state::table::{Column, details};
use crate::tui::look::{self, FAINT, PLAIN, SELECTED, STRONG};
use crate::tui::widgets::{Screen, clipped, left, top, window};

const GAP: usize = 2;
const DETAIL_HEIGHT: u16 = 8;

fn width(column: &Column) -> usize {
    const WIDEST_HEADING: usize = 30;
    const WIDEST: usize = 44;
    let widths = column.lines.iter().map(|(text, _)| text.width());
    widths.fold(column.heading.width().min(WIDEST_HEADING), usize::max).min(WIDEST)
}

pub(super) fn draw(session: &Session, screen: &mut Screen, area: Rect) {
    let mut columns = session.lab.columns();
    if columns.iter().map(|column| width(column) + GAP).sum::<usize>() > area.width.into() {
        columns.retain(|column| !column.is_optional);
    }
    let (settings, area) = top(area, 1);
    screen.put(
        settings,
        (0, 0),
        &clipped(
            &verdict::setting_line_of(session.lab.plan(), session.lab.measure()),
            settings.width.into(),
        ),
        FAINT,
    );
    let height = (columns[0].lines.len() as u16)
        .saturating_add(2)
        .min(area.height.saturating_sub(DETAIL_HEIGHT));
    let (table, rest) = top(area, height);
    draw_columns(session, screen, table, &columns);
    let (detail, rest) = top(rest, DETAIL_HEIGHT);
    draw_detail(session, screen, detail);
    let (words, picture) = if rest.height >= 14 && rest.width >= 130 {
        left(rest, rest.width / 3)
    } else {
        (rest, Rect::ZERO)
    };
    if words.height >= 3 {
        let look_for = Some(session.lab.plan().about.look_for.replace('\n', " "))
            .filter(|text| session.lab.plan().as_written && !text.is_empty());
        let findings = verdict::findings(&session.lab.results)
            .into_iter()
            .filter(|_| session.lab.results.unfinished() == 0);
        let paragraphs: Vec<String> = look_for
            .into_iter()
            .chain(findings)
            .flat_map(|text| [printable(&text), String::new()])
            .collect();
        if !paragraphs.is_empty() {
            let inner = screen.section(words, "What to look for");
            screen.text(inner, paragraphs);
        }
    }
    if !picture.is_empty() {
        chart::draw_measure(session, screen, picture, session.lab.measure());
    }
}

fn draw_columns(session: &Session, screen: &mut Screen, area: Rect, columns: &[Column]) {
    let holds_selection = |column: &Column| {
        column.lines.iter().position(|(_, entry)| *entry == Some(session.lab.selected))
    };
    let (is_grid, further) = (session.lab.is_grid(), session.lab.further);
    let chosen_line = columns.iter().find_map(holds_selection).unwrap_or(0) + further.rows;
    let chosen_column = columns
        .iter()
        .rposition(|column| column.series == Some(session.lab.entry().series))
        .map_or(0, |own| (own + further.columns).min(columns.len() - 1));
    let widths: Vec<usize> = columns.iter().map(|column| width(column) + GAP).collect();
    let room = usize::from(area.width).saturating_sub(widths[0]);
    let starts_group = |&first: &usize| !columns[first].is_attached;
    let first = (1..=chosen_column)
        .filter(starts_group)
        .find(|&first| widths[first..=chosen_column].iter().sum::<usize>() < room)
        .or((1..=chosen_column).rfind(starts_group))
        .unwrap_or(1);
    let scrolled = session.cursors[View::Table as usize].min(columns.len().saturating_sub(2));
    let fits = widths.iter().sum::<usize>() <= area.width.into();
    let first = if is_grid || fits { first } else { 1 + scrolled };
    // Spare room goes between the columns, up to a point.
    let air = (usize::from(area.width).saturating_sub(widths.iter().sum::<usize>() + 1)
        / columns.len())
    .min(6);
    let total = columns[0].lines.len();
    let lines = window(chosen_line, total, usize::from(area.height).saturating_sub(1));
    let (mut x, mut cut_off) = (0, false);
    for index in [0].into_iter().chain(first..columns.len()) {
        let (column, width) = (&columns[index], widths[index] - GAP);
        cut_off = x + width + GAP > usize::from(area.width);
        if cut_off {
            break;
        }
        let named = index == 0 && !is_grid;
        let padded = |text: &str| {
            let text = clipped(text, width);
            let padding = " ".repeat(width.saturating_sub(text.width()));
            if named { text + &padding } else { padding + &text }
        };
        screen.put(
            area,
            (x + 1, 0),
            &padded(&column.heading),
            column.series.map_or(STRONG, |series| look::series(series).bold()),
        );
        for (y, (text, entry)) in (1..).zip(&column.lines[lines.clone()]) {
            let unsearched = entry.is_some_and(|entry| {
                session.lab.results.row(entry).is_none_or(|row| row.source() != Source::Searched)
            });
            let chosen = *entry == Some(session.lab.selected);
            let mark =
                if chosen && (named || is_grid && starts_group(&index)) { '▶' } else { ' ' };
            let style = if chosen {
                SELECTED
            } else if unsearched {
                FAINT
            } else {
                PLAIN
            };
            let taken =
                screen.put(area, (x, y), &format!("{mark}{} {:air$}", padded(text), ""), style);
            screen.targets.extend(entry.map(|entry| (taken, Action::Select(entry))));
        }
        x += widths[index] + air;
    }
    screen.put(area, (0, 0), if first > 1 { "◀" } else { "" }, STRONG);
    screen.put_right(area, 0, if cut_off { "▶" } else { "" }, STRONG);
    screen.more_marks(top(area, 1).1, lines.start > 0, lines.end < total);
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
    let remark = match (session.lab.searched_row(), row.as_ref().and_then(verdict::deviations)) {
        (Err(reason), _) => reason.into(),
        (_, Some(distance)) => format!(
            "The published sample lies {distance:+.1} single-tree deviations from this mean."
        ),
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
