//! Draws a chart as SVG. Series differ in marker as well as colour.

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::chart::{Chart, Line, Point};
use crate::input::printable;

type Pixel = (i32, i32);
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// Okabe and Ito's palette for colour-blind readers, without its yellow.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 0, 0),
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
];
const THEORY: RGBColor = RGBColor(130, 130, 130);
const GRID: RGBColor = RGBColor(228, 228, 228);
/// Outlines of the markers, around their centres.
const MARKERS: [&[Pixel]; 6] = [
    &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
    &[(-2, -5), (2, -5), (5, -2), (5, 2), (2, 5), (-2, 5), (-5, 2), (-5, -2)],
    &[(0, -6), (6, 4), (-6, 4)],
    &[(0, -6), (6, 0), (0, 6), (-6, 0)],
    &[(0, 6), (6, -4), (-6, -4)],
    &[
        (-2, -6),
        (2, -6),
        (2, -2),
        (6, -2),
        (6, 2),
        (2, 2),
        (2, 6),
        (-2, 6),
        (-2, 2),
        (-6, 2),
        (-6, -2),
        (-2, -2),
    ],
];
/// The lengths of dash and gap for the closed forms.
const DASHES: [(i32, i32); 3] = [(10, 5), (2, 4), (5, 4)];
const PLOT_SIZE: Pixel = (560, 400);
const TOP: i32 = 74;
const LINE_HEIGHT: i32 = 24;
/// A generous width for one character of a label.
const LETTER: i32 = 8;
const LONGEST_LABEL: usize = 60;

struct Canvas<'a> {
    area: DrawingArea<SVGBackend<'a>, Shift>,
    chart: &'a Chart,
    left: i32,
    height: i32,
}

fn clipped(label: &str, most: usize) -> String {
    let label = printable(label);
    if label.chars().count() > most {
        label.chars().take(most - 3).chain("...".chars()).collect()
    } else {
        label
    }
}

fn widest(labels: impl Iterator<Item = String>) -> i32 {
    labels.map(|label| label.chars().count().min(LONGEST_LABEL) as i32 * LETTER).max().unwrap_or(0)
}

pub(crate) fn svg(chart: &Chart) -> String {
    let rows = chart.categories.len() as i32;
    let (left, height) = if rows == 0 {
        (104, PLOT_SIZE.1)
    } else {
        (
            widest(chart.categories.iter().map(|category| category.name.clone())) + 32,
            (rows * 32).max(120),
        )
    };
    let legend = (
        widest(chart.lines.iter().map(|line| chart.caption(line))).max(16 * LETTER) + 84,
        (chart.lines.len() as i32 + 3) * LINE_HEIGHT,
    );
    let size = ((left + PLOT_SIZE.0 + legend.0) as u32, (TOP + (height + 64).max(legend.1)) as u32);
    let mut svg = String::new();
    let canvas = Canvas {
        area: SVGBackend::with_string(&mut svg, size).into_drawing_area(),
        chart,
        left,
        height,
    };
    canvas.draw(size.0 as usize).expect("drawing into memory cannot fail");
    drop(canvas);
    svg
}

impl Canvas<'_> {
    /// With categories the chart lies on its side, so that their names can be read.
    fn pixel(&self, x: f64, y: f64) -> Pixel {
        let (chart, rows) = (self.chart, self.chart.categories.len() as f64);
        let (across, down) = match rows {
            0.0 => return self.on_a_line((chart.x.fraction(x), chart.y.fraction(y))),
            _ => (chart.y.fraction(y), (x + 0.5) / rows),
        };
        self.within(across, down)
    }

    /// From fractions of the two axes. A margin keeps the first and last markers off the frame.
    fn on_a_line(&self, (x, y): (f64, f64)) -> Pixel {
        self.within(0.03 + 0.94 * x, 1.0 - y)
    }

    fn within(&self, across: f64, down: f64) -> Pixel {
        (
            self.left + (across * f64::from(PLOT_SIZE.0)).round() as i32,
            TOP + (down * f64::from(self.height)).round() as i32,
        )
    }

    fn text(&self, text: &str, at: Pixel, size: u32, anchor: HPos) -> Drawn {
        let style =
            ("sans-serif", size).into_font().color(&BLACK).pos(Pos::new(anchor, VPos::Center));
        self.area.draw(&Text::new(text, at, style))
    }

    fn stroke(&self, points: Vec<Pixel>, colour: RGBColor, width: u32) -> Drawn {
        self.area.draw(&PathElement::new(points, colour.stroke_width(width)))
    }

    fn draw(&self, width: usize) -> Drawn {
        self.area.fill(&WHITE)?;
        self.text(&clipped(&self.chart.title, width / 10), (16, 22), 23, HPos::Left)?;
        let heights: &[i32] = if self.chart.subtitle.contains('\n') { &[42, 57] } else { &[48] };
        for (line, &y) in self.chart.subtitle.lines().zip(heights) {
            self.text(&clipped(line, width / 7), (16, y), 16, HPos::Left)?;
        }
        self.axes()?;
        let (theory, measured): (Vec<&Line>, Vec<&Line>) =
            self.chart.lines.iter().partition(|line| line.theory);
        let (key_x, mut key_y) = (self.left + PLOT_SIZE.0 + 24, TOP + 8);
        let mut key = |name: &str| {
            key_y += LINE_HEIGHT;
            let y = key_y - LINE_HEIGHT;
            self.text(&clipped(name, LONGEST_LABEL), (key_x + 42, y), 17, HPos::Left)
                .map(|()| [(key_x, y), (key_x + 17, y), (key_x + 34, y)])
        };
        for (line, (dash, gap)) in theory.into_iter().zip(DASHES) {
            let path: Vec<Pixel> = match &self.chart.path(line)[..] {
                &[(_, level), ..] if !self.chart.categories.is_empty() => {
                    vec![self.within(level, 0.0), self.within(level, 1.0)]
                }
                points => points.iter().map(|&point| self.on_a_line(point)).collect(),
            };
            let sample = key(&self.chart.caption(line))?.to_vec();
            if path.is_empty() {
                continue;
            }
            for path in [path, sample] {
                self.area.draw(&DashedPathElement::new(path, dash, gap, THEORY.stroke_width(2)))?;
            }
        }
        for (index, line) in measured.iter().enumerate().filter(|(_, line)| !line.points.is_empty())
        {
            let sample = key(&line.name)?;
            if self.chart.categories.is_empty() {
                let colour = COLOURS[index % COLOURS.len()];
                self.stroke(
                    line.points.iter().map(|point| self.pixel(point.x, point.y)).collect(),
                    colour,
                    1,
                )?;
                self.stroke(sample.to_vec(), colour, 1)?;
            }
            line.points.iter().try_for_each(|point| self.point(point, index))?;
            self.marker(sample[1], index, false)?;
        }
        let points = || measured.iter().flat_map(|line| &line.points);
        if points().any(|point| point.formula) {
            self.marker(key("Open: by formula")?[1], 0, true)?;
        }
        if points().any(|point| point.interval.is_some()) {
            let (x, y) = key("95% interval")?[1];
            self.whisker((x, y - 8), (x, y + 8), COLOURS[0])?;
        }
        self.area.present()
    }

    fn axes(&self) -> Drawn {
        let (chart, left) = (self.chart, self.left);
        let (right, bottom) = (left + PLOT_SIZE.0, TOP + self.height);
        let under = |label: &str, x| {
            self.stroke(vec![(x, TOP), (x, bottom + 4)], GRID, 1)?;
            self.text(label, (x, bottom + 16), 16, HPos::Center)
        };
        let beside = |label: &str, y| {
            self.stroke(vec![(left - 4, y), (right, y)], GRID, 1)?;
            self.text(&clipped(label, LONGEST_LABEL), (left - 8, y), 16, HPos::Right)
        };
        if chart.categories.is_empty() {
            chart.x.ticks.iter().try_for_each(|(x, label)| under(label, self.pixel(*x, 1.0).0))?;
            chart.y.ticks.iter().try_for_each(|(y, label)| beside(label, self.pixel(1.0, *y).1))?;
            let turned =
                ("sans-serif", 18).into_font().transform(FontTransform::Rotate270).color(&BLACK);
            let turned = turned.pos(Pos::new(HPos::Center, VPos::Center));
            self.area.draw(&Text::new(chart.y_label.as_str(), (20, (TOP + bottom) / 2), turned))?;
        } else {
            chart.y.ticks.iter().try_for_each(|(y, label)| under(label, self.pixel(0.0, *y).0))?;
            (0..).zip(&chart.categories).try_for_each(|(row, category)| {
                beside(&category.name, self.pixel(f64::from(row), 1.0).1)
            })?;
        }
        let caption = if chart.categories.is_empty() { &chart.x_label } else { &chart.y_label };
        self.text(caption, ((left + right) / 2, bottom + 42), 18, HPos::Center)?;
        self.stroke(vec![(left, TOP), (left, bottom), (right, bottom)], COLOURS[0], 1)
    }

    fn point(&self, point: &Point, series: usize) -> Drawn {
        if let Some((low, high)) = point.interval {
            self.whisker(
                self.pixel(point.x, low),
                self.pixel(point.x, high),
                COLOURS[series % COLOURS.len()],
            )?;
        }
        self.marker(self.pixel(point.x, point.y), series, point.formula)
    }

    fn whisker(&self, from: Pixel, to: Pixel, colour: RGBColor) -> Drawn {
        let (dx, dy) = if from.0 == to.0 && (from.1 != to.1 || self.chart.categories.is_empty()) {
            (7, 0)
        } else {
            (0, 7)
        };
        let cap = |(x, y): Pixel| [(x - dx, y - dy), (x + dx, y + dy), (x, y)];
        self.stroke([cap(from).as_slice(), &[to], &cap(to)].concat(), colour, 1)
    }

    fn marker(&self, (x, y): Pixel, series: usize, open: bool) -> Drawn {
        let colour = COLOURS[series % COLOURS.len()];
        let mut outline: Vec<Pixel> =
            MARKERS[series % MARKERS.len()].iter().map(|(dx, dy)| (x + dx, y + dy)).collect();
        self.area.draw(&Polygon::new(outline.clone(), if open { WHITE } else { colour }))?;
        outline.push(outline[0]);
        self.stroke(outline, colour, 1)
    }
}
