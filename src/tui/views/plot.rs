//! Draws a chart's lines and axes. Each series has a letter, so colour is never needed.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::canvas::{self, Canvas};
use unicode_width::UnicodeWidthStr;

use crate::report::axis::Axis;
use crate::report::chart::{Lines, legend};
use crate::tui::look::{self, FAINT, PLAIN};
use crate::tui::widgets::{Screen, bottom, clipped};

fn letter(series: usize) -> String {
    char::from(b'A' + (series % 26) as u8).into()
}

pub(super) fn draw(screen: &mut Screen, area: Rect, chart: &Lines) {
    let margin = chart.y.ticks.iter().map(|(_, label)| label.width()).max().unwrap_or(0) as u16 + 2;
    let (upper, axis) = bottom(area, 2);
    let plot = Rect { x: upper.x + margin, width: upper.width.saturating_sub(margin + 2), ..upper };
    if plot.width < 2 || plot.height < 2 {
        return;
    }
    let column = |x: f64| (chart.x.fraction(x) * f64::from(plot.width - 1)).round() as usize;
    let row = |y: f64| ((1.0 - chart.y.fraction(y)) * f64::from(plot.height - 1)).round() as usize;
    // Half a cell of margin puts each line through the middle of its letters.
    let bounds = |cells: u16| [-0.5 / f64::from(cells - 1), 1.0 + 0.5 / f64::from(cells - 1)];
    let canvas = Canvas::default()
        .x_bounds(bounds(plot.width))
        .y_bounds(bounds(plot.height))
        .paint(|context| {
            let theory = chart.theory.iter().map(|line| (Color::DarkGray, line));
            let colours = (0..).map(|series| look::series(series).fg.unwrap_or_default());
            let measured: Vec<_> = colours.zip(&chart.lines).collect();
            for (colour, line) in theory.chain(measured.into_iter().rev()) {
                for pair in chart.path(line).windows(2) {
                    let [(x1, y1), (x2, y2)] = [pair[0], pair[1]];
                    context.draw(&canvas::Line::new(x1, y1, x2, y2, colour));
                }
            }
        });
    screen.render(plot, canvas);
    // The chosen line's letters are drawn again, over the others.
    let lines = chart.lines.iter().enumerate();
    for (series, line) in lines.clone().chain(lines.filter(|(_, line)| line.is_chosen)) {
        for &(x, measured) in &line.points {
            let mark =
                if measured.formula { letter(series).to_lowercase() } else { letter(series) };
            screen.put(plot, (column(x), row(measured.value)), &mark, look::series(series).bold());
        }
    }

    let edge = usize::from(margin) - 1;
    (0..upper.height.into()).for_each(|y| _ = screen.put(upper, (edge, y), "│", FAINT));
    for (y, label) in &chart.y.ticks {
        screen.put(upper, (0, row(*y)), &format!("{label:>0$} ┤", edge - 1), PLAIN);
    }
    screen.put(axis, (edge, 0), "└", FAINT);
    ruler(screen, axis, margin.into(), plot.width.into(), &chart.x);
}

/// A level axis that takes `length` columns from `start`, with the labels that have room.
pub(super) fn ruler(screen: &mut Screen, area: Rect, start: usize, length: usize, axis: &Axis) {
    screen.put(area, (start, 0), &"─".repeat(length), FAINT);
    let mut free = 0;
    for (value, label) in &axis.ticks {
        let middle =
            start + (axis.fraction(*value) * length.saturating_sub(1) as f64).round() as usize;
        let first = middle
            .saturating_sub(label.width() / 2)
            .min(usize::from(area.width).saturating_sub(label.width()));
        if first >= free {
            screen.put(area, (middle, 0), "┬", FAINT);
            screen.put(area, (first, 1), label, PLAIN);
            free = first + label.width() + 1;
        }
    }
}

/// Writes the legend that the `charts` share along the bottom, and returns the space above it.
pub(super) fn draw_legend<'a>(
    screen: &mut Screen,
    area: Rect,
    charts: impl Iterator<Item = &'a Lines> + Clone,
) -> Rect {
    let named = legend(charts.clone())
        .into_iter()
        .map(|(series, name)| (format!("{} {name}", letter(series)), look::series(series)));
    let formulas = charts.clone().flat_map(Lines::measured).any(|measured| measured.formula);
    let names: Vec<String> =
        charts.flat_map(|chart| chart.theory.iter().map(|line| chart.caption(line))).collect();
    let notes = [
        formulas.then(|| "small letter: by formula".into()),
        (!names.is_empty()).then(|| format!("··· {}", names.join("; "))),
    ];
    let (mut placed, mut x, mut y) = (Vec::new(), 0, 0);
    for (text, style) in named.chain(notes.into_iter().flatten().map(|note| (note, FAINT))) {
        let text = clipped(&text, area.width.into());
        if x > 0 && x + text.width() > area.width.into() {
            (x, y) = (0, y + 1);
        }
        let width = text.width();
        placed.push((x, y, text, style));
        x += width + 3;
    }
    let (rest, strip) = bottom(area, (y + 1).min(usize::from(area.height) / 3) as u16);
    placed.iter().for_each(|(x, y, text, style)| _ = screen.put(strip, (*x, *y), text, *style));
    rest
}
