//! Bars from zero, or dots on a log scale where the figures differ widely.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::plot::ruler;
use crate::output::number;
use crate::report::chart::{Bar, Bars};
use crate::tui::look::{self, FAINT, PLAIN};
use crate::tui::widgets::{Screen, bar, bottom, clipped, top, window};

/// The view looks so many lines `further` down than the chosen bar.
pub(super) fn draw(screen: &mut Screen, area: Rect, chart: &Bars, further: usize) {
    let Bars { scale, bars, .. } = chart;
    let widest =
        |part: fn(&Bar) -> &String| bars.iter().map(|bar| part(bar).width()).max().unwrap_or(0);
    let names = (widest(|bar| &bar.name) + 2).min(usize::from(area.width) / 2);
    let start = names + 2 + widest(|bar| &bar.mark.text);
    let room = usize::from(area.width).saturating_sub(start + 1);
    let height = usize::from(area.height.saturating_sub(2));
    // Spare lines make the bars thicker.
    let pitch = (height / bars.len()).clamp(1, 4);
    let chosen = bars.iter().position(|bar| bar.mark.is_chosen);
    let shown = window(chosen.unwrap_or(0) + further, bars.len(), height);
    let (lines, axis) = top(area, (shown.len() * pitch) as u16);
    screen.more_marks(lines, shown.start > 0, shown.end < bars.len());
    for (y, Bar { name, colour, mark }) in (0..).step_by(pitch).zip(&bars[shown]) {
        let name = format!("{} {name}", if mark.is_chosen { '▶' } else { ' ' });
        screen.put(lines, (0, y), &clipped(&name, names), PLAIN);
        screen.put(lines, (start - 1 - mark.text.width(), y), &mark.text, PLAIN);
        let Some(share) = mark.measured.map(|measured| scale.fraction(measured.value)) else {
            continue;
        };
        if scale.logarithmic {
            let column = (share * room.saturating_sub(1) as f64).round() as usize;
            screen.put(lines, (start, y), &"·".repeat(room), FAINT);
            screen.put(lines, (start + column, y), "●", look::series(*colour));
            continue;
        }
        // A figure below zero has its bar to the left of zero.
        let zero = scale.fraction(0.0);
        let first = start + (share.min(zero) * room as f64) as usize;
        for line in y..y + (pitch - 1).max(1) {
            screen.put(
                lines,
                (first, line),
                &bar((share - zero).abs(), room),
                look::series(*colour),
            );
        }
    }
    if bars.iter().any(|bar| bar.mark.measured.is_some()) {
        ruler(screen, axis, start, room, scale);
    }
}

/// Writes the closed forms out, since they can be far larger than anything measured. Returns the space above them.
pub(super) fn draw_formulas(screen: &mut Screen, area: Rect, chart: &Bars) -> Rect {
    let said: Vec<String> = chart
        .theory
        .iter()
        .map(|(name, value)| format!("{name}: {}.", number::count(*value)))
        .collect();
    if said.is_empty() {
        return area;
    }
    let text = format!("By formula. {}", said.join(" "));
    let (rest, strip) =
        bottom(area, textwrap::wrap(&text, usize::from(area.width).max(1)).len() as u16);
    screen.text(strip, [Line::styled(text, FAINT)]);
    rest
}
