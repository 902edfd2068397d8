//! The key beside the panels, which says what their marks stand for.

use plotters::prelude::BLACK;
use plotters::style::text_anchor::HPos;

use super::canvas::{Canvas, Drawn, Pixel, colour};
use super::charts::shade;
use crate::report::chart::{Chart, Measured, Picture, legend, off_the_scale};

/// What is drawn before a line of the key.
#[derive(Clone, Copy)]
pub(super) enum Sample {
    Line(usize),
    Theory(usize),
    OpenMarker,
    Whisker,
    Shade(f64),
    Nothing,
}

pub(super) fn of(picture: &Picture) -> Vec<(Sample, String)> {
    let mut key = Vec::new();
    let mut measured: Vec<Measured> = Vec::new();
    for (place, panel) in picture.panels.iter().enumerate() {
        match &panel.chart {
            Chart::Lines(chart) => {
                measured.extend(chart.measured());
                for (number, line) in chart.theory.iter().enumerate() {
                    let is_seen = !chart.path(line).is_empty();
                    key.push((
                        if is_seen { Sample::Theory(number) } else { Sample::Nothing },
                        chart.caption(line),
                    ));
                }
            }
            Chart::Bars(chart) => {
                measured.extend(chart.bars.iter().filter_map(|bar| bar.mark.measured));
                for (number, (name, value)) in chart.theory.iter().enumerate() {
                    key.push(match chart.scale.holds(*value) {
                        true => (Sample::Theory(number), name.clone()),
                        false => (Sample::Nothing, off_the_scale(name, *value)),
                    });
                }
            }
            Chart::Heat(chart) if place == 0 => {
                let ends = chart.scale.ticks.iter();
                key.extend(ends.map(|(value, label)| {
                    (Sample::Shade(chart.scale.fraction(*value)), label.clone())
                }));
                key.extend(
                    chart.scale.logarithmic.then(|| (Sample::Nothing, "on a log scale".into())),
                );
            }
            Chart::Heat(_) => {}
        }
    }
    let lines = legend(picture.line_charts());
    let named = lines.into_iter().filter(|(_, name)| !name.is_empty());
    key.extend(named.map(|(number, name)| (Sample::Line(number), name.into())));
    if measured.iter().any(|measured| measured.formula) {
        key.push((Sample::OpenMarker, "Open: by formula".into()));
    }
    if measured.iter().any(|measured| measured.interval.is_some()) {
        key.push((Sample::Whisker, "95% interval".into()));
    }
    key
}

pub(super) fn draw_line(canvas: &Canvas, (x, y): Pixel, sample: Sample, name: &str) -> Drawn {
    let (ends, middle) = (vec![(x, y), (x + 34, y)], (x + 17, y));
    match sample {
        Sample::Line(number) => {
            canvas.stroke(ends, colour(number))?;
            canvas.marker(middle, number, false)?;
        }
        Sample::Theory(number) => canvas.dashes(ends, number)?,
        Sample::OpenMarker => canvas.marker(middle, 0, true)?,
        Sample::Whisker => canvas.whisker([(x + 17, y - 8), (x + 17, y + 8)], (7, 0), BLACK)?,
        Sample::Shade(share) => canvas.block([(x, y - 9), (x + 34, y + 9)], shade(share))?,
        Sample::Nothing => {}
    }
    canvas.label(name, (x + 42, y), HPos::Left)
}
