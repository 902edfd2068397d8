//! A neutral figure, drawn by both the SVG writer and the terminal UI.

use super::axis::Axis;
use super::verdict;
use super::words::{full_heading, leading_text, stand_in, sweep_heading};
use crate::experiment::{Amount, Cell, Entry, Figure, Results, Row, Source, Unit};
use crate::output::number::{self, Style};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
    pub interval: Option<(f64, f64)>,
    /// From a closed form, not a search.
    pub formula: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Line {
    pub name: String,
    pub points: Vec<Point>,
    /// A closed form, drawn thin and without markers.
    pub theory: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Category {
    pub name: String,
    /// Its figure in words, once it has been searched.
    pub text: Option<String>,
    /// Its place in the plan, unless it is pinned.
    pub entry: Option<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Chart {
    pub title: String,
    /// One line, or two.
    pub subtitle: String,
    pub x_label: String,
    pub y_label: String,
    pub lines: Vec<Line>,
    /// With nothing swept, each cell is a category, and its x is its place here.
    pub categories: Vec<Category>,
    pub x: Axis,
    pub y: Axis,
}

fn point(row: &Row, x: f64, measure: Figure) -> Option<Point> {
    let measure = stand_in(row, measure);
    let is_sound = row.doubt_of(measure).is_none();
    let interval = row.interval(measure).filter(|(low, high)| low < high && is_sound);
    Some(Point { x, y: row.value(measure)?, interval, formula: row.source() == Source::Formula })
}

/// The closed forms that hold for these entries, where each gives one value at every x.
fn theory_lines(entries: &[(f64, &Entry)], xs: &[f64]) -> Vec<Line> {
    type Form = fn(&Cell) -> Option<f64>;
    let forms: [(&str, Form); 3] = [
        ("Whole tree, b^d", |cell| cell.forecast.minimax_leaves.map(|leaves| leaves as f64)),
        ("Exact random mean", |cell| {
            cell.forecast.leaves.filter(|form| matches!(form, Amount::Mean(_))).map(Amount::as_f64)
        }),
        ("Minimal tree", |cell| cell.forecast.minimal_leaves.map(|leaves| leaves as f64)),
    ];
    let line = |(name, form): (&str, Form)| {
        let known: Vec<(f64, f64)> =
            entries.iter().filter_map(|(x, entry)| Some((*x, form(&entry.cell)?))).collect();
        let level = known.iter().all(|(_, y)| *y == known[0].1).then_some(known.first()?.1);
        let mut known = level.map_or(known, |y| xs.iter().map(|&x| (x, y)).collect());
        known.sort_by(|a, b| a.0.total_cmp(&b.0));
        known.dedup();
        let points =
            known.iter().map(|&(x, y)| Point { x, y, interval: None, formula: true }).collect();
        known.windows(2).all(|pair| pair[0].0 < pair[1].0).then(|| Line {
            name: name.into(),
            points,
            theory: true,
        })
    };
    forms.into_iter().filter_map(line).collect()
}

/// A line for each series. A cell that the sweep does not touch is a level line across it.
pub(super) fn series_lines(results: &Results, measure: Figure) -> Vec<Line> {
    let plan = &*results.plan;
    let xs = plan.xs();
    let empty = |name: &String| Line { name: name.clone(), points: Vec::new(), theory: false };
    let mut lines: Vec<Line> = plan.series.iter().map(empty).collect();
    for row in results.rows() {
        let own = row.entry.x.map_or(xs.clone(), |x| vec![x]);
        lines[row.entry.series].points.extend(own.iter().filter_map(|&x| point(&row, x, measure)));
    }
    for line in &mut lines {
        line.points.sort_by(|a, b| a.x.total_cmp(&b.x));
    }
    lines
}

/// A scale that fits what was measured. A closed form may widen it a little, and no more.
fn y_axis(lines: &[Line], style: Style) -> Axis {
    let points = |theory| {
        lines.iter().filter(move |line| line.theory == theory).flat_map(|line| &line.points)
    };
    let has_none = points(false).next().is_none();
    let measured = || points(has_none);
    let reach = |point: &Point| point.interval.unwrap_or((point.y, point.y));
    let lowest = measured().map(|point| point.y).reduce(f64::min).unwrap_or(1.0);
    let high = measured().map(|point| reach(point).1).fold(lowest, f64::max);
    if style != Style::Count || lowest <= 0.0 {
        return Axis::linear(lowest.min(0.0), high, style);
    }
    let low = measured().map(|point| reach(point).0.max(point.y / 2.0)).fold(lowest, f64::min);
    let margin = libm::cbrt(high / low).max(2.0);
    let near =
        || points(true).map(|point| point.y).filter(|y| (low / margin..=high * margin).contains(y));
    Axis::logarithmic(near().fold(low, f64::min), near().fold(high, f64::max))
}

impl Chart {
    /// The figure `measure` against the swept number, or for each cell if none is swept.
    pub(crate) fn new(results: &Results, measure: Figure) -> Self {
        let plan = &*results.plan;
        if plan.sweep.is_some() {
            return Self::of_lines(results, measure, series_lines(results, measure), plan.xs());
        }
        let cell = |(index, entry)| (plan.full_name(entry), Some(index), results.row(index));
        Self::of_cells(results, measure, plan.entries.iter().enumerate().map(cell).collect())
    }

    pub(super) fn of_lines(
        results: &Results,
        measure: Figure,
        mut lines: Vec<Line>,
        xs: Vec<f64>,
    ) -> Self {
        let plan = &*results.plan;
        if measure.unit() == Some(Unit::Leaves) {
            let placed: Vec<_> =
                plan.entries.iter().map(|entry| (entry.x.unwrap_or(xs[0]), entry)).collect();
            lines.extend(theory_lines(&placed, &plan.xs()));
        }
        Self::framed(results, measure, lines, xs)
    }

    /// Each cell comes with its name, and its place in the plan of `results` if it has one.
    pub(super) fn of_cells(
        results: &Results,
        measure: Figure,
        cells: Vec<(String, Option<usize>, Option<Row>)>,
    ) -> Self {
        let xs: Vec<f64> = (0..cells.len()).map(|place| place as f64).collect();
        let has_pinned = cells.iter().any(|(_, entry, _)| entry.is_none());
        let mut lines = [if has_pinned { "Current" } else { "Measured" }, "Pinned"]
            .map(|name| Line { name: name.into(), points: Vec::new(), theory: false })
            .to_vec();
        let mut categories = Vec::new();
        for (&x, (name, entry, row)) in xs.iter().zip(cells) {
            lines[usize::from(entry.is_none())]
                .points
                .extend(row.and_then(|row| point(&row, x, measure)));
            categories.push(Category {
                name,
                entry,
                text: row.map(|row| leading_text(&row, measure)),
            });
        }
        lines.pop_if(|pinned| pinned.points.is_empty());
        if measure.unit() == Some(Unit::Leaves) && lines.len() == 1 {
            let placed: Vec<_> = xs.iter().copied().zip(&results.plan.entries).collect();
            // Across categories, only a form that is the same for all makes a line.
            let is_level =
                |line: &Line| line.points.iter().all(|point| point.y == line.points[0].y);
            lines.extend(theory_lines(&placed, &xs).into_iter().filter(is_level));
        }
        Self { categories, ..Self::framed(results, measure, lines, xs) }
    }

    fn framed(results: &Results, measure: Figure, lines: Vec<Line>, xs: Vec<f64>) -> Self {
        let y = y_axis(&lines, measure.style());
        let mut subtitle = String::new();
        if results.unfinished() > 0 {
            subtitle += "Unfinished. ";
        }
        if results.rows().any(|row| row.doubt_of(measure).is_some()) {
            subtitle += "Intervals in doubt are left out. ";
        }
        Self {
            title: verdict::title(&results.plan),
            subtitle: subtitle
                + &verdict::setting_line_of(
                    &results.plan,
                    if measure.unit().is_some() { measure } else { results.measure() },
                ),
            x_label: sweep_heading(&results.plan),
            y_label: full_heading(measure) + if y.logarithmic { " (log scale)" } else { "" },
            categories: Vec::new(),
            x: Axis::swept(xs),
            y,
            lines,
        }
    }

    /// The part of a line that lies within the axes, as fractions of them.
    pub(crate) fn path(&self, line: &Line) -> Vec<(f64, f64)> {
        let mut path = Vec::new();
        let mut last: Option<(f64, f64)> = None;
        for point in &line.points {
            let (x, y) = (self.x.fraction(point.x), self.y.place(point.y));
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

    /// A line's name in a legend. A closed form that is out of sight says where it is.
    pub(crate) fn caption(&self, line: &Line) -> String {
        match line.points.first() {
            Some(first) if line.theory && self.path(line).is_empty() => {
                let side = if self.y.place(first.y) > 1.0 { "above" } else { "below" };
                if line.points.iter().all(|point| point.y == first.y) {
                    format!("{}: {}, off the scale", line.name, number::count(first.y))
                } else {
                    format!("{}: {side} the scale", line.name)
                }
            }
            _ => line.name.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Scenario;

    fn chart(depths: &str) -> Chart {
        let settings = [("depth", depths), ("order", "random,perfect"), ("trials", "20")];
        let scenario = settings
            .into_iter()
            .try_fold(Scenario::new("mine"), |scenario, (key, value)| scenario.with(key, value));
        Chart::new(&scenario.unwrap().plan().unwrap().run().unwrap(), Figure::LeavesMean)
    }

    #[test]
    fn the_whole_tree_leaves_the_chart_instead_of_squeezing_it() {
        let rising = chart("4..7");
        let (random, whole) = (&rising.lines[0], &rising.lines[2]);
        assert!(rising.y.fraction(random.points[3].y) > 0.75);
        // The axis ends at 10^6, which the line reaches at depth 6, two thirds of the way along.
        let &(x, y) = rising.path(whole).last().unwrap();
        assert!((x - 2.0 / 3.0).abs() < 1e-9 && (y - 1.0).abs() < 1e-9, "{x} {y}");
        let level = chart("7");
        assert_eq!(level.caption(&level.lines[1]), "Whole tree, b^d: 10,000,000, off the scale");
    }
}
