//! The scale that suits what was measured, and the closed forms that are drawn with it.

use crate::experiment::{Amount, Cell, Figure};
use crate::output::number::{self, Style};
use crate::report::axis::Axis;
use crate::report::chart::{Line, Measured};
use crate::report::shares;

/// A bar shorter than this share of the longest could not be seen.
const SHORTEST_BAR: f64 = 0.01;
/// Figures that are this many times apart get a log scale, unless they are shares of a whole.
const WIDE_RANGE: f64 = 10.0;

fn style_of(figure: Figure) -> Style {
    match figure {
        Figure::ShapleyShares => Style::Rate,
        Figure::ShapleyRatios => Style::Ratio,
        _ => figure.style(),
    }
}

/// The lowest figure and the highest, without their intervals.
fn range(measured: &[Measured]) -> (f64, f64) {
    let values = || measured.iter().map(|measured| measured.value);
    (values().reduce(f64::min).unwrap_or(1.0), values().reduce(f64::max).unwrap_or(1.0))
}

fn reach(measured: &Measured) -> (f64, f64) {
    measured.interval.unwrap_or((measured.value, measured.value))
}

fn from_zero(measured: &[Measured], figure: Figure) -> Axis {
    let (lowest, highest) = range(measured);
    let high = measured.iter().map(|measured| reach(measured).1).fold(highest, f64::max);
    Axis::linear(lowest.min(0.0), high.max(0.0), style_of(figure))
}

/// A log scale that fits what was measured. A closed form may widen it a little, and no more.
fn logarithmic(measured: &[Measured], theory: &[f64]) -> Axis {
    let (lowest, highest) = range(measured);
    let low = measured
        .iter()
        .map(|measured| reach(measured).0.max(measured.value / 2.0))
        .fold(lowest, f64::min);
    let high = measured.iter().map(|measured| reach(measured).1).fold(highest, f64::max);
    let margin = libm::cbrt(high / low).max(2.0);
    let near =
        || theory.iter().copied().filter(|value| (low / margin..=high * margin).contains(value));
    Axis::logarithmic(near().fold(low, f64::min), near().fold(high, f64::max))
}

fn is_wide(measured: &[Measured], figure: Figure) -> bool {
    let (lowest, highest) = range(measured);
    let multiplies = style_of(figure) == Style::Count || figure.is_a_paired_ratio();
    multiplies && lowest > 0.0 && highest > lowest * WIDE_RANGE
}

pub(super) fn for_lines(measured: &[Measured], theory: &[f64], figure: Figure) -> Axis {
    if measured.is_empty() && !theory.is_empty() {
        let known: Vec<Measured> = theory.iter().copied().map(Measured::exactly).collect();
        return logarithmic(&known, &[]);
    }
    if style_of(figure) == Style::Count && range(measured).0 > 0.0 || is_wide(measured, figure) {
        return logarithmic(measured, theory);
    }
    from_zero(measured, figure)
}

pub(super) fn for_bars(measured: &[Measured], theory: &[f64], figure: Figure) -> Axis {
    let (lowest, highest) = range(measured);
    if is_wide(measured, figure) && lowest < highest * SHORTEST_BAR {
        return logarithmic(measured, theory);
    }
    from_zero(measured, figure)
}

/// It runs from the lowest figure to the highest, so that the shades differ as much as they can.
pub(super) fn for_heat(measured: &[Measured], figure: Figure) -> Axis {
    let labelled = |value: f64| match figure {
        Figure::ShapleyShares => (value, shares::percent(value)),
        Figure::Savings => (value, number::savings(1.0 - value)),
        _ => (value, number::styled(&value.into(), style_of(figure))),
    };
    let (lowest, highest) = range(measured);
    Axis::between(labelled(lowest), labelled(highest), is_wide(measured, figure))
}

/// The closed forms that hold for these cells, where each gives one value at every x.
pub(super) fn theory_lines(cells: &[(f64, &Cell)], xs: &[f64]) -> Vec<Line> {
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
            cells.iter().filter_map(|(x, cell)| Some((*x, form(cell)?))).collect();
        let level = known.iter().all(|(_, y)| *y == known[0].1).then_some(known.first()?.1);
        let mut known = level.map_or(known, |y| xs.iter().map(|&x| (x, y)).collect());
        known.sort_by(|a, b| a.0.total_cmp(&b.0));
        known.dedup();
        let has_one_value_each = known.windows(2).all(|pair| pair[0].0 < pair[1].0);
        let points = known.into_iter().map(|(x, y)| (x, Measured::exactly(y))).collect();
        has_one_value_each.then(|| Line { name: name.into(), points, is_chosen: false })
    };
    forms.into_iter().filter_map(line).collect()
}
