//! A picture of results, in a form that the SVG writer and the terminal UI both draw.

use super::axis::Axis;
use crate::output::number;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Picture {
    pub title: String,
    pub subtitles: Vec<String>,
    /// What a reader must know so as not to misread it.
    pub footnotes: Vec<String>,
    /// What is drawn, such as "Ratio to Random order".
    pub figure: String,
    /// What runs along the lines, or down a heat map.
    pub rows: String,
    /// What runs across a heat map.
    pub columns: String,
    /// Small multiples, one for each page. They are of one kind, and share their scales and colours.
    pub panels: Vec<Panel>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Panel {
    pub title: String,
    /// It holds the cell that the person has chosen.
    pub is_chosen: bool,
    pub chart: Chart,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Chart {
    Lines(Lines),
    Bars(Bars),
    Heat(Heat),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Measured {
    pub value: f64,
    pub interval: Option<(f64, f64)>,
    /// From a closed form, not a search.
    pub formula: bool,
}

impl Measured {
    pub(crate) fn exactly(value: f64) -> Self {
        Self { value, interval: None, formula: false }
    }
}

/// One cell in a picture.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Mark {
    /// Its figure in words.
    pub text: String,
    pub measured: Option<Measured>,
    pub is_chosen: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Line {
    pub name: String,
    /// In the order of their x.
    pub points: Vec<(f64, Measured)>,
    pub is_chosen: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Lines {
    pub x: Axis,
    pub y: Axis,
    /// Every panel has the same ones, so a line's place here gives its colour. Some may be empty.
    pub lines: Vec<Line>,
    /// Closed forms, drawn thin and without markers.
    pub theory: Vec<Line>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Bar {
    pub name: String,
    pub colour: usize,
    pub mark: Mark,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Bars {
    /// The length of a bar on a log scale means nothing, so that scale gets dots.
    pub scale: Axis,
    pub bars: Vec<Bar>,
    /// The closed forms that are the same for every bar.
    pub theory: Vec<(String, f64)>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Heat {
    /// Its two ticks are the lowest figure and the highest.
    pub scale: Axis,
    pub columns: Vec<String>,
    /// Each row's name, and its cell in each column.
    pub rows: Vec<(String, Vec<Option<Mark>>)>,
}

impl Picture {
    /// What the ? on a tile means, if any has one.
    pub(crate) fn unsure_tiles(&self) -> Option<&'static str> {
        let has_one = |panel: &Panel| match &panel.chart {
            Chart::Heat(heat) => {
                let mut tiles = heat.rows.iter().flat_map(|(_, tiles)| tiles).flatten();
                tiles.any(|tile| tile.is_unsure(&heat.scale))
            }
            Chart::Lines(_) | Chart::Bars(_) => false,
        };
        self.panels.iter().any(has_one).then_some("?: its 95% interval spans over half the scale.")
    }

    /// The figure, and the kind of scale that it is drawn on.
    pub(crate) fn scale_label(&self) -> String {
        let is_logarithmic = self.panels.iter().any(|panel| match &panel.chart {
            Chart::Lines(Lines { y: scale, .. })
            | Chart::Bars(Bars { scale, .. })
            | Chart::Heat(Heat { scale, .. }) => scale.logarithmic,
        });
        format!("{}{}", self.figure, if is_logarithmic { " (log scale)" } else { "" })
    }

    /// The panels that are charts of lines.
    pub(crate) fn line_charts(&self) -> impl Iterator<Item = &Lines> + Clone {
        self.panels.iter().filter_map(|panel| match &panel.chart {
            Chart::Lines(lines) => Some(lines),
            Chart::Bars(_) | Chart::Heat(_) => None,
        })
    }
}

/// The colour and the name of each line that any of the `charts` has a point of.
pub(crate) fn legend<'a>(charts: impl Iterator<Item = &'a Lines>) -> Vec<(usize, &'a str)> {
    let drawn = charts
        .flat_map(|chart| chart.lines.iter().enumerate())
        .filter(|(_, line)| !line.points.is_empty());
    let mut legend: Vec<_> = drawn.map(|(colour, line)| (colour, line.name.as_str())).collect();
    legend.sort_unstable();
    legend.dedup();
    legend
}

impl Lines {
    pub(crate) fn measured(&self) -> impl Iterator<Item = Measured> {
        self.lines.iter().flat_map(|line| &line.points).map(|&(_, measured)| measured)
    }

    /// The part of a line that lies within the axes, as fractions of them.
    pub(crate) fn path(&self, line: &Line) -> Vec<(f64, f64)> {
        let mut path = Vec::new();
        let mut last: Option<(f64, f64)> = None;
        for (x, measured) in &line.points {
            let (x, y) = (self.x.fraction(*x), self.y.place(measured.value));
            if let Some((from_x, from_y)) = last {
                let edges = if from_y < y { [0.0, 1.0] } else { [1.0, 0.0] };
                for edge in edges.into_iter().filter(|edge| (from_y - edge) * (y - edge) < 0.0) {
                    path.push((from_x + (x - from_x) * (edge - from_y) / (y - from_y), edge));
                }
            }
            // Rounding must not lose a point that lies on the edge.
            if (-1e-9..=1.0 + 1e-9).contains(&y) {
                path.push((x, y.clamp(0.0, 1.0)));
            }
            last = Some((x, y));
        }
        path
    }

    /// A closed form's name in a legend. One that is out of sight says where it is.
    pub(crate) fn caption(&self, line: &Line) -> String {
        let mut values = line.points.iter().map(|(_, measured)| measured.value);
        let Some(first) = values.next().filter(|_| self.path(line).is_empty()) else {
            return line.name.clone();
        };
        if values.all(|value| value == first) {
            return off_the_scale(&line.name, first);
        }
        let side = if self.y.place(first) > 1.0 { "above" } else { "below" };
        format!("{}: {side} the scale", line.name)
    }
}

pub(super) fn off_the_scale(name: &str, value: f64) -> String {
    format!("{name}: {}, off the scale", number::count(value))
}

impl Mark {
    /// Whether its interval spans more than half of the `scale`.
    pub(crate) fn is_unsure(&self, scale: &Axis) -> bool {
        let interval = self.measured.and_then(|measured| measured.interval);
        interval.is_some_and(|(low, high)| scale.place(high) - scale.place(low) > 0.5)
    }
}
