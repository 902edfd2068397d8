//! A heat map. Each tile has its figure, and a shade that is denser the higher the figure is.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::report::chart::{Heat, Mark};
use crate::tui::look::{self, FAINT, PLAIN, SELECTED, STRONG};
use crate::tui::widgets::{Screen, bottom, clipped, top, window};

const SHADES: [&str; 5] = ["·", "░", "▒", "▓", "█"];
const WIDEST_NAME: usize = 24;

/// The width of the rows' names, and the least width of a tile.
fn widths(chart: &Heat) -> (usize, usize) {
    let names = chart.rows.iter().map(|(name, _)| name.width()).max().unwrap_or(0);
    let marks = chart.rows.iter().flat_map(|(_, marks)| marks).flatten();
    let texts = marks.map(|mark| &mark.text).chain(&chart.columns);
    (
        names.min(WIDEST_NAME) + 1,
        texts.map(|text| text.width()).max().unwrap_or(0).min(WIDEST_NAME) + 1,
    )
}

/// A row takes a line for its figures, and one for its shades.
pub(super) fn room(chart: &Heat) -> (usize, usize) {
    let (names, tile) = widths(chart);
    (names + tile * chart.columns.len() - 1, 1 + 2 * chart.rows.len())
}

/// Writes the scale along the bottom, and returns the space above it.
pub(super) fn draw_key(screen: &mut Screen, area: Rect, chart: &Heat, note: &str) -> Rect {
    let (rest, strip) = bottom(area, 1);
    if let [(_, lowest), (_, highest)] = &chart.scale.ticks[..] {
        screen.put(
            strip,
            (0, 0),
            &format!("{lowest} {} {highest}  {note}", SHADES.map(|shade| shade.repeat(3)).concat()),
            PLAIN,
        );
    }
    rest
}

/// The row and the column of the chosen tile, if this map has it.
pub(super) fn chosen(chart: &Heat) -> Option<(usize, usize)> {
    let is_chosen = |mark: &Option<Mark>| mark.as_ref().is_some_and(|mark| mark.is_chosen);
    let mut rows = chart.rows.iter().enumerate();
    rows.find_map(|(row, (_, marks))| Some((row, marks.iter().position(is_chosen)?)))
}

/// Scrolls to the row and the column of `in_view`, so that maps side by side show the same ones.
pub(super) fn draw(screen: &mut Screen, area: Rect, chart: &Heat, in_view: (usize, usize)) {
    let (names, least_tile) = widths(chart);
    let (headings, body) = top(area, 1);
    let pitch = (usize::from(body.height) / chart.rows.len()).clamp(1, 4);
    // With one line for a row, the shade stands beside the figure and needs room of its own.
    let least_tile = least_tile + if pitch == 1 { 3 } else { 0 };
    let room = (usize::from(area.width) + 1).saturating_sub(names);
    let tile = (room / chart.columns.len()).clamp(least_tile, least_tile + 8);

    let chosen_row = in_view.0.min(chart.rows.len() - 1);
    let chosen_column = in_view.1.min(chart.columns.len() - 1);
    let rows = window(chosen_row, chart.rows.len(), body.height.into());
    let columns = window(chosen_column, chart.columns.len(), (room / tile).max(1));
    let lefts = || (names..).step_by(tile).zip(columns.clone());
    for (x, column) in lefts() {
        screen.put(headings, (x, 0), &clipped(&chart.columns[column], tile - 1), STRONG);
    }
    for (y, (name, marks)) in (0..).step_by(pitch).zip(&chart.rows[rows.clone()]) {
        screen.put(body, (0, y), &clipped(name, names - 1), STRONG);
        for (x, mark) in lefts().filter_map(|(x, column)| Some((x, marks[column].as_ref()?))) {
            if let Some(measured) = mark.measured {
                let level = (chart.scale.fraction(measured.value) * SHADES.len() as f64) as usize;
                let shade = SHADES[level.min(SHADES.len() - 1)].repeat(tile - 1);
                for line in y..y + pitch {
                    screen.put(body, (x, line), &shade, look::series(1));
                }
            }
            let style = match mark.measured {
                _ if mark.is_chosen => SELECTED,
                Some(_) => PLAIN,
                None => FAINT,
            };
            screen.put(body, (x, y), &clipped(&mark.text, tile - 1), style);
        }
    }
    screen.put(headings, (0, 0), if columns.start > 0 { "◀" } else { "" }, STRONG);
    screen.put_right(headings, 0, if columns.end < chart.columns.len() { "▶" } else { "" }, STRONG);
    screen.more_marks(body, rows.start > 0, rows.end < chart.rows.len());
}
