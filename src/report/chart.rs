//! A neutral figure, drawn by both the SVG writer and the terminal UI.

use super::verdict;
use super::words::{full_heading, stand_in, sweep_heading};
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
pub(crate) struct Chart {
    pub title: String,
    pub subtitle: String,
    pub x_label: String,
    pub y_label: String,
    pub lines: Vec<Line>,
    /// With nothing swept, each cell is a category, and its x is its place here.
    pub categories: Vec<String>,
    pub x: Axis,
    pub y: Axis,
}

/// A scale from `low` to `high`, with labelled ticks.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Axis {
    low: f64,
    high: f64,
    pub logarithmic: bool,
    pub ticks: Vec<(f64, String)>,
}

const MOST_TICKS: usize = 11;

impl Axis {
    pub(crate) fn logarithmic(low: f64, high: f64) -> Self {
        let (first, last) = (libm::log10(low).floor() as i32, libm::log10(high).ceil() as i32);
        let steps: &[f64] = if high / low <= 200.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
        let marks: Vec<f64> = (first..=last + 1)
            .flat_map(|power| steps.iter().map(move |step| step * libm::exp10(power.into())))
            .collect();
        let start = marks.iter().rposition(|&mark| mark <= low).unwrap_or(0);
        let end = marks.iter().position(|&mark| mark >= high).unwrap_or(0).max(start + 1);
        let label = |mark: f64| {
            if (0.001..1e6).contains(&mark) {
                number::setting((mark * 1e6).round() / 1e6)
            } else {
                format!("{mark:.0e}")
            }
        };
        let ticks = marks[start..=end].iter().step_by((end - start + 1).div_ceil(MOST_TICKS));
        Self {
            low: marks[start],
            high: marks[end],
            logarithmic: true,
            ticks: ticks.map(|&mark| (mark, label(mark))).collect(),
        }
    }

    pub(crate) fn linear(low: f64, high: f64, style: Style) -> Self {
        let rough = if high > low { (high - low) / 6.0 } else { 0.2 };
        let unit = libm::exp10(libm::log10(rough).floor());
        let step = [1.0, 2.0, 5.0, 10.0]
            .into_iter()
            .map(|step| step * unit)
            .find(|&step| step >= rough)
            .unwrap_or(rough);
        let first = (low / step).floor() as i64;
        let last = ((high / step - 1e-9).ceil() as i64).max(first + 1);
        let tidy = |mark: f64| (mark * 1e12).round() / 1e12;
        let label = |mark: f64| {
            if style == Style::Rate {
                format!("{}%", tidy(mark * 100.0))
            } else {
                number::setting(tidy(mark))
            }
        };
        let ticks = (first..=last)
            .map(|index| index as f64 * step)
            .map(|mark| (mark, label(mark)))
            .collect();
        Self { low: first as f64 * step, high: last as f64 * step, logarithmic: false, ticks }
    }

    /// An axis with a tick at each swept value, or at as many as have room.
    fn swept(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        let (low, high) =
            (values.first().copied().unwrap_or(0.0), values.last().copied().unwrap_or(1.0));
        let crowded_low = values.len() > 2 && values[values.len() / 2] - low < (high - low) / 4.0;
        let mut axis = Self { low, high, logarithmic: low > 0.0 && crowded_low, ticks: Vec::new() };
        for value in values {
            let apart = |last: &(f64, String)| axis.fraction(value) - axis.fraction(last.0) > 0.06;
            if axis.ticks.last().is_none_or(apart) {
                axis.ticks.push((value, number::setting(value)));
            }
        }
        axis
    }

    /// Where a value lies, from 0 to 1.
    pub(crate) fn fraction(&self, value: f64) -> f64 {
        let scaled = |value: f64| {
            if self.logarithmic { libm::log(value.max(f64::MIN_POSITIVE)) } else { value }
        };
        if self.high <= self.low {
            return 0.5;
        }
        ((scaled(value) - scaled(self.low)) / (scaled(self.high) - scaled(self.low)))
            .clamp(0.0, 1.0)
    }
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

impl Chart {
    /// The figure `measure` against the swept number.
    pub(crate) fn new(results: &Results, measure: Figure) -> Self {
        let plan = &*results.plan;
        let swept = plan.sweep.is_some();
        let xs = if swept {
            plan.xs()
        } else {
            (0..plan.entries.len()).map(|index| index as f64).collect()
        };
        let names = if swept { plan.series.clone() } else { vec!["Measured".into()] };
        let mut lines: Vec<Line> = names
            .into_iter()
            .map(|name| Line { name, points: Vec::new(), theory: false })
            .collect();
        let mut placed = Vec::new();
        for (index, entry) in plan.entries.iter().enumerate() {
            // A cell that the sweep does not touch is a level line across it.
            let own =
                if swept { entry.x.map_or(xs.clone(), |x| vec![x]) } else { vec![index as f64] };
            let points = own.iter().filter_map(|&x| point(&results.row(index)?, x, measure));
            lines[if swept { entry.series } else { 0 }].points.extend(points);
            placed.push((own[0], entry));
        }
        for line in &mut lines {
            line.points.sort_by(|a, b| a.x.total_cmp(&b.x));
        }
        if measure.unit() == Some(Unit::Leaves) {
            lines.extend(theory_lines(&placed, &xs));
        }
        let style = measure.style();
        let points = || lines.iter().flat_map(|line| &line.points);
        let lowest = points().map(|point| point.y).reduce(f64::min).unwrap_or(1.0);
        let reach = |point: &Point| point.interval.map_or([point.y; 2], |(low, high)| [low, high]);
        let highest = points().map(|point| reach(point)[1]).fold(lowest, f64::max);
        let y = if style == Style::Count && lowest > 0.0 {
            Axis::logarithmic(
                points().map(|point| reach(point)[0].max(point.y / 2.0)).fold(lowest, f64::min),
                highest,
            )
        } else {
            Axis::linear(lowest.min(0.0), highest, style)
        };
        let is_in_doubt = results.rows().any(|row| row.doubt_of(measure).is_some());
        Self {
            title: verdict::title(plan),
            subtitle: format!(
                "{}{}{}",
                if results.unfinished() > 0 { "Unfinished. " } else { "" },
                if is_in_doubt { "Intervals in doubt are left out. " } else { "" },
                verdict::setting_line(results)
            ),
            x_label: sweep_heading(plan),
            y_label: format!(
                "{}{}",
                full_heading(measure),
                if y.logarithmic { " (log scale)" } else { "" }
            ),
            categories: plan
                .entries
                .iter()
                .filter(|_| !swept)
                .map(|entry| plan.full_name(entry))
                .collect(),
            x: Axis::swept(xs),
            y,
            lines,
        }
    }
}
