//! Draws one panel: lines, bars or a heat map.

use plotters::prelude::{BLACK, Color, RGBColor, WHITE};
use plotters::style::text_anchor::HPos;

use super::canvas::{Canvas, Drawn, Frame, Pixel, colour, widest};
use crate::report::chart::{Bars, Chart, Heat, Lines, Picture};

const LINES_MARGIN: i32 = 104;
const BAR_PITCH: i32 = 28;
const TILE_HEIGHT: i32 = 36;

/// The size within the axes of a chart that stands alone, and of one among several.
pub(super) const LARGE: Pixel = (560, 400);
pub(super) const SMALL: Pixel = (300, 240);

/// The room that a chart of about this size needs. Its `left` is the margin for its labels.
pub(super) fn room(chart: &Chart, (width, height): Pixel) -> Frame {
    let (left, width, height) = match chart {
        Chart::Lines(_) => (LINES_MARGIN, width, height),
        Chart::Bars(Bars { bars, .. }) => {
            let names = widest(bars.iter().map(|bar| &bar.name));
            (names + 32, width.max(400), (bars.len() as i32 * BAR_PITCH).max(120))
        }
        Chart::Heat(heat) => {
            let marks = heat.rows.iter().flat_map(|(_, marks)| marks).flatten();
            let tile = widest(marks.map(|mark| &mark.text).chain(&heat.columns)).max(56) + 16;
            (
                heat_margin(heat),
                tile * heat.columns.len() as i32,
                (heat.rows.len() as i32 * TILE_HEIGHT).max(72),
            )
        }
    };
    Frame { left, top: 0, width, height }
}

fn heat_margin(heat: &Heat) -> i32 {
    widest(heat.rows.iter().map(|(name, _)| name)) + 52
}

pub(super) fn draw(canvas: &Canvas, frame: Frame, chart: &Chart, picture: &Picture) -> Drawn {
    match chart {
        Chart::Lines(lines) => {
            draw_lines(canvas, frame, lines)?;
            canvas.side_caption(&picture.scale_label(), frame, LINES_MARGIN)?;
            canvas.caption_below(&picture.rows, frame)
        }
        Chart::Bars(bars) => {
            draw_bars(canvas, frame, bars)?;
            canvas.caption_below(&picture.scale_label(), frame)
        }
        Chart::Heat(heat) => {
            draw_heat(canvas, frame, heat)?;
            canvas.side_caption(&picture.rows, frame, heat_margin(heat))?;
            canvas.caption_below(&picture.columns, frame)
        }
    }
}

fn draw_lines(canvas: &Canvas, frame: Frame, chart: &Lines) -> Drawn {
    // A margin keeps the first and last markers off the axes.
    let within = |(x, y): (f64, f64)| frame.at(0.03 + 0.94 * x, 1.0 - y);
    let pixel = |x: f64, y: f64| within((chart.x.fraction(x), chart.y.fraction(y)));
    canvas.ticks_below(chart.x.ticks.iter().map(|(x, label)| (pixel(*x, 1.0).0, label)), frame)?;
    for (y, label) in &chart.y.ticks {
        canvas.tick_beside(label, frame, pixel(1.0, *y).1)?;
    }
    canvas.axes(frame)?;
    for (number, line) in chart.theory.iter().enumerate() {
        canvas.dashes(chart.path(line).into_iter().map(within).collect(), number)?;
    }
    for (number, line) in chart.lines.iter().enumerate() {
        canvas.stroke(chart.path(line).into_iter().map(within).collect(), colour(number))?;
        for &(x, measured) in &line.points {
            if let Some((low, high)) = measured.interval {
                canvas.whisker([pixel(x, low), pixel(x, high)], (7, 0), colour(number))?;
            }
            canvas.marker(pixel(x, measured.value), number, measured.formula)?;
        }
    }
    Ok(())
}

/// The bars lie on their side, so that their names can be read.
fn draw_bars(canvas: &Canvas, frame: Frame, Bars { scale, bars, theory }: &Bars) -> Drawn {
    let across = |value: f64| frame.at(scale.fraction(value), 0.0).0;
    canvas.ticks_below(scale.ticks.iter().map(|(value, label)| (across(*value), label)), frame)?;
    for (place, bar) in (0..).zip(bars) {
        let y = frame.at(0.0, (f64::from(place) + 0.5) / bars.len() as f64).1;
        canvas.tick_beside(&bar.name, frame, y)?;
        let Some(measured) = bar.mark.measured else { continue };
        if !scale.logarithmic {
            let corners = [(across(0.0), y - 9), (across(measured.value), y + 9)];
            canvas.block(corners, colour(bar.colour).mix(0.35))?;
        }
        if let Some((low, high)) = measured.interval {
            canvas.whisker([(across(low), y), (across(high), y)], (0, 7), BLACK)?;
        }
        canvas.marker((across(measured.value), y), bar.colour, measured.formula)?;
    }
    for (number, &(_, value)) in
        theory.iter().enumerate().filter(|(_, (_, value))| scale.holds(*value))
    {
        let x = across(value);
        canvas.dashes(vec![(x, frame.top), (x, frame.top + frame.height)], number)?;
    }
    canvas.axes(frame)
}

/// From pale to dark blue, so that it reads in greyscale too.
pub(super) fn shade(share: f64) -> RGBColor {
    let blend = |pale: f64, dark: f64| (pale + (dark - pale) * share).round() as u8;
    RGBColor(blend(236.0, 8.0), blend(244.0, 62.0), blend(252.0, 128.0))
}

fn draw_heat(canvas: &Canvas, frame: Frame, Heat { scale, columns, rows }: &Heat) -> Drawn {
    let at =
        |column: f64, row: f64| frame.at(column / columns.len() as f64, row / rows.len() as f64);
    for (column, name) in (0..).map(f64::from).zip(columns) {
        let (x, bottom) = at(column + 0.5, rows.len() as f64);
        canvas.label(name, (x, bottom + 16), HPos::Center)?;
    }
    for (row, (name, marks)) in (0..).map(f64::from).zip(rows) {
        canvas.label(name, (frame.left - 8, at(0.0, row + 0.5).1), HPos::Right)?;
        for (column, mark) in (0..).map(f64::from).zip(marks) {
            let Some(mark) = mark else { continue };
            let share = mark.measured.map(|measured| scale.fraction(measured.value));
            let (right, bottom) = at(column + 1.0, row + 1.0);
            canvas.block([at(column, row), (right - 2, bottom - 2)], share.map_or(WHITE, shade))?;
            let ink = if share > Some(0.55) { WHITE } else { BLACK };
            canvas.coloured_text(&mark.text, at(column + 0.5, row + 0.5), 16, HPos::Center, ink)?;
        }
    }
    Ok(())
}
