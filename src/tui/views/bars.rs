//! A chart of cells with nothing swept: bars from zero, or dots on a log scale where they differ widely.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::plot::ruler;
use crate::experiment::Figure;
use crate::output::number;
use crate::report::axis::Axis;
use crate::report::chart::Chart;
use crate::report::words;
use crate::tui::look::{self, FAINT, PLAIN};
use crate::tui::widgets::{Screen, bar, bottom, clipped, top, window};

/// A bar shorter than this share of the longest could not be seen.
const SHORTEST_BAR: f64 = 0.01;

/// `selected` is an entry of the plan, and the view looks so many lines `further` down.
pub(super) fn draw(
    screen: &mut Screen,
    area: Rect,
    chart: &Chart,
    measure: Figure,
    selected: usize,
    further: usize,
) {
    let mut values = vec![None; chart.categories.len()];
    for point in chart.lines.iter().filter(|line| !line.theory).flat_map(|line| &line.points) {
        values[point.x as usize] = Some(point.y);
    }
    let known = || values.iter().flatten().copied();
    let (lowest, highest) = (known().fold(f64::MAX, f64::min), known().fold(0.0, f64::max));
    // The length of a bar on a log scale means nothing, so that scale gets dots.
    let has_dots = chart.y.logarithmic && lowest < highest * SHORTEST_BAR;
    let (axis, heading) = if has_dots {
        (chart.y.clone(), chart.y_label.clone())
    } else {
        (Axis::linear(lowest.min(0.0), highest, measure.style()), words::full_heading(measure))
    };
    let inner = screen.section(area, &heading);
    let inner = draw_formulas(screen, inner, chart);

    let figure = |place: usize| chart.categories[place].text.as_deref().unwrap_or("…");
    let widest_name = chart.categories.iter().map(|category| category.name.width()).max();
    let names = (widest_name.unwrap_or(0) + 2).min(usize::from(inner.width) / 2);
    let start = names + 2 + (0..values.len()).map(|place| figure(place).width()).max().unwrap_or(0);
    let room = usize::from(inner.width).saturating_sub(start + 1);
    let height = usize::from(inner.height.saturating_sub(2));
    // Spare lines make the bars thicker.
    let pitch = (height / values.len()).clamp(1, 4);
    let chosen = chart.categories.iter().position(|category| category.entry == Some(selected));
    let shown = window(chosen.unwrap_or(0) + further, values.len(), height);
    let (lines, scale) = top(inner, (shown.len() * pitch) as u16);
    screen.more_marks(lines, shown.start > 0, shown.end < values.len());
    for (y, place) in (0..).step_by(pitch).zip(shown) {
        let category = &chart.categories[place];
        let name = format!("{} {}", if Some(place) == chosen { '▶' } else { ' ' }, category.name);
        screen.put(lines, (0, y), &clipped(&name, names), PLAIN);
        screen.put(lines, (start - 1 - figure(place).width(), y), figure(place), PLAIN);
        let Some(share) = values[place].map(|value| axis.fraction(value)) else { continue };
        let style = look::series(usize::from(category.entry.is_some()));
        if has_dots {
            let column = (share * room.saturating_sub(1) as f64).round() as usize;
            screen.put(lines, (start, y), &"·".repeat(room), FAINT);
            screen.put(lines, (start + column, y), "●", style);
        } else {
            for line in y..y + (pitch - 1).max(1) {
                screen.put(lines, (start, line), &bar(share, room), style);
            }
        }
    }
    if known().next().is_some() {
        ruler(screen, scale, start, room, &axis);
    }
}

/// Writes the closed forms out, since they can be far larger than anything measured. Returns the space above them.
fn draw_formulas(screen: &mut Screen, area: Rect, chart: &Chart) -> Rect {
    let forms = chart.lines.iter().filter(|line| line.theory);
    let said: Vec<String> =
        forms.map(|line| format!("{}: {}.", line.name, number::count(line.points[0].y))).collect();
    if said.is_empty() {
        return area;
    }
    let text = format!("By formula. {}", said.join(" "));
    let (rest, strip) =
        bottom(area, textwrap::wrap(&text, usize::from(area.width).max(1)).len() as u16);
    screen.text(strip, [Line::styled(text, FAINT)]);
    rest
}
