//! Figures and cells in the words that people read, for reports and fronts alike.

use crate::experiment::{Entry, Figure, Plan, Row, Source, Sweep};
use crate::output::number::Style;
use crate::output::{Datum, number};

/// A figure as people read it. The plan's leading figure says so where it was not searched.
pub(crate) fn figure_text(row: &Row, figure: Figure) -> String {
    let text = bare_text(row, figure);
    match row.source() {
        _ if figure != row.plan.measure => text,
        Source::Searched => text,
        Source::Formula if text.is_empty() => "over budget".into(),
        Source::Formula => format!("formula {text}"),
        Source::Stopped => "stopped".into(),
    }
}

/// A figure's value alone.
pub(crate) fn bare_text(row: &Row, figure: Figure) -> String {
    match (figure, row.figure(figure)) {
        (Figure::Savings, _) => row.share_searched().map(number::savings).unwrap_or_default(),
        (Figure::SecondsMean, Datum::Real(seconds)) => duration(seconds),
        (_, datum) => number::styled(&datum, figure.style()),
    }
}

fn duration(seconds: f64) -> String {
    let (scale, unit) = [(1.0, "s"), (1e3, "ms")]
        .into_iter()
        .find(|(scale, _)| seconds * scale >= 1.0)
        .unwrap_or((1e6, "us"));
    format!("{} {unit}", number::ratio(seconds * scale))
}

pub(crate) fn sweep_heading(plan: &Plan) -> String {
    let name = plan.sweep.as_ref().map_or("", |sweep| sweep.name()).replace('-', " ");
    crate::input::capitalised(&name)
}

/// The 95% interval of a figure, as text. A mean's is symmetric, so half of it is enough.
pub(crate) fn interval_text(row: &Row, figure: Figure) -> Option<String> {
    let (low, high) = row.interval(figure).filter(|(low, high)| low < high)?;
    let shown = |value: f64| number::styled(&value.into(), figure.style());
    if figure == Figure::Ratio || figure.style() == Style::Rate {
        return Some(format!("{}-{}", shown(low), shown(high)));
    }
    Some(format!("±{}", shown((high - low) / 2.0)))
}

/// A cell's name, with its swept value where the name lacks it.
pub(crate) fn full_name(plan: &Plan, entry: &Entry) -> String {
    match (&plan.sweep, entry.x) {
        (Some(Sweep::Setting(key)), Some(x)) => {
            format!("{}, {} {}", entry.name, key.name, number::setting(x))
        }
        _ => entry.name.clone(),
    }
}
