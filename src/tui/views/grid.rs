//! Draws the columns of the table, scrolled so that the selection is in view.

use std::ops::Range;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::experiment::Source;
use crate::state::overview::{Column, Page, Table};
use crate::state::{Action, Session, View};
use crate::tui::look::{self, ACCENT, FAINT, PLAIN, SELECTED, STRONG};
use crate::tui::widgets::{Screen, clipped, top, window};

const GAP: usize = 2;

fn width(column: &Column) -> usize {
    const WIDEST_HEADING: usize = 30;
    const WIDEST: usize = 44;
    let widths = column.lines.iter().map(|(text, _)| text.width());
    widths.fold(column.heading.width().min(WIDEST_HEADING), usize::max).min(WIDEST)
}

fn page_height(page: &Page) -> usize {
    page.lines.len() + usize::from(!page.title.is_empty())
}

/// The lines that the whole table takes, with its headings.
pub(super) fn height(table: &Table) -> usize {
    1 + table.pages.iter().map(page_height).sum::<usize>()
}

/// The pages to show in so many lines of `room`, each with its lines. They are whole if they fit.
fn shown_pages(pages: &[Page], chosen_line: usize, room: usize) -> Vec<(&Page, Range<usize>)> {
    let (mut shown, mut used) = (Vec::new(), 0);
    for page in pages {
        if used + page_height(page) > room {
            if page.lines.start > chosen_line {
                break;
            }
            (shown, used) = (Vec::new(), 0);
        }
        let (start, length) = (page.lines.start, page.lines.len());
        let own_room = room.saturating_sub(page_height(page) - length);
        let lines = window(chosen_line.saturating_sub(start), length, own_room);
        shown.push((page, start + lines.start..start + lines.end));
        used += page_height(page);
    }
    shown
}

/// The first column to show after the one that names the rows.
fn first_column(session: &Session, table: &Table, widths: &[usize], room: usize) -> usize {
    let Table { columns, is_grid, .. } = table;
    if widths.iter().sum::<usize>() <= room {
        return 1;
    }
    if !is_grid {
        return 1 + session.cursors[View::Table as usize].min(columns.len().saturating_sub(2));
    }
    let holding = columns.iter().find(|column| column.line_of(session.lab.spot()).is_some());
    let group = holding.and_then(|column| column.group);
    let last_of_group = columns.iter().rposition(|column| column.group == group).unwrap_or(0);
    let last = (last_of_group + session.lab.further.columns).min(columns.len() - 1);
    let mut starts = (1..=last).filter(|&first| !columns[first].is_attached);
    let fits = |first: &usize| widths[0] + widths[*first..=last].iter().sum::<usize>() <= room;
    starts.clone().find(fits).or(starts.next_back()).unwrap_or(1)
}

pub(super) fn draw(session: &Session, screen: &mut Screen, area: Rect, table: &Table) {
    let (columns, spot, room) = (&table.columns, session.lab.spot(), usize::from(area.width));
    let total = columns[0].lines.len();
    let own_line = columns.iter().find_map(|column| column.line_of(spot)).unwrap_or(0);
    let chosen_line = (own_line + session.lab.further.rows).min(total - 1);
    let pages = shown_pages(&table.pages, chosen_line, usize::from(area.height).saturating_sub(1));
    // Each line of the table that is in view, with its place on the screen.
    let mut placed = Vec::new();
    let mut y = 1;
    for (page, lines) in &pages {
        if !page.title.is_empty() {
            screen.put(area, (1, y), &clipped(&page.title, room.saturating_sub(3)), ACCENT);
            y += 1;
        }
        placed.extend(lines.clone().zip(y..));
        y += lines.len();
    }

    let widths: Vec<usize> = columns.iter().map(|column| width(column) + GAP).collect();
    let first = first_column(session, table, &widths, room);
    // Spare room goes between the columns, up to a point.
    let air = (room.saturating_sub(widths.iter().sum::<usize>() + 1) / columns.len()).min(6);
    let (mut x, mut is_cut_off) = (0, false);
    for index in [0].into_iter().chain(first..columns.len()) {
        is_cut_off = x + widths[index] > room;
        if is_cut_off {
            break;
        }
        let column = &columns[index];
        let has_the_mark = if table.is_grid { !column.is_attached } else { index == 0 };
        let own = Rect { x: area.x + x as u16, width: area.width - x as u16, ..area };
        draw_column(session, screen, own, column, &placed, Spacing { air, has_the_mark });
        x += widths[index] + air;
    }
    screen.put(area, (0, 0), if first > 1 { "◀" } else { "" }, STRONG);
    screen.put_right(area, 0, if is_cut_off { "▶" } else { "" }, STRONG);
    let (above, below) = (
        placed.first().is_some_and(|&(line, _)| line > 0),
        placed.last().is_some_and(|&(line, _)| line + 1 < total),
    );
    screen.more_marks(top(top(area, y as u16).0, 1).1, above, below);
}

/// What stands around the texts of a column.
#[derive(Clone, Copy)]
struct Spacing {
    /// Spaces after each.
    air: usize,
    /// The selected one has an arrow before it.
    has_the_mark: bool,
}

fn draw_column(
    session: &Session,
    screen: &mut Screen,
    area: Rect,
    column: &Column,
    placed: &[(usize, usize)],
    spacing: Spacing,
) {
    let (width, air) = (width(column), spacing.air);
    let padded = |text: &str| {
        let text = clipped(text, width);
        let padding = " ".repeat(width.saturating_sub(text.width()));
        if column.is_text { text + &padding } else { padding + &text }
    };
    let heading_style = column.group.map_or(STRONG, |group| look::series(group).bold());
    screen.put(area, (1, 0), &padded(&column.heading), heading_style);
    for &(line, y) in placed {
        let (text, spot) = &column.lines[line];
        let row = spot.map(|spot| session.lab.results.row(spot.entry));
        let is_chosen = *spot == Some(session.lab.spot());
        let style = match row {
            _ if is_chosen => SELECTED,
            Some(row) if row.is_none_or(|row| row.source() != Source::Searched) => FAINT,
            _ => PLAIN,
        };
        let mark = if is_chosen && spacing.has_the_mark { '▶' } else { ' ' };
        let taken = screen.put(area, (0, y), &format!("{mark}{} {:air$}", padded(text), ""), style);
        screen.targets.extend(spot.map(|spot| (taken, Action::Choose(spot))));
    }
}
