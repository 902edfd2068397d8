//! Figures and cells in the words that people read, for reports and fronts alike.

use crate::experiment::figures::{self, Figure};
use crate::experiment::{Entry, Plan, Row, Source, Sweep};
use crate::output::{Datum, number};

/// A figure as people read it. Where it was not searched, it says so.
pub(crate) fn figure_text(row: &Row, figure: &Figure) -> String {
    match (figure.name, (figure.get)(row)) {
        ("savings", _) => row.share_searched().map(number::savings).unwrap_or_default(),
        ("seconds_mean", Datum::Real(seconds)) => duration(seconds),
        (_, datum) => number::styled(&datum, figure.style),
    }
}

fn duration(seconds: f64) -> String {
    let (scale, unit) = [(1.0, "s"), (1e3, "ms")]
        .into_iter()
        .find(|(scale, _)| seconds * scale >= 1.0)
        .unwrap_or((1e6, "us"));
    format!("{} {unit}", number::ratio(seconds * scale))
}

pub(crate) fn text_of(row: &Row, name: &str) -> String {
    figures::find(name).map(|figure| figure_text(row, figure)).unwrap_or_default()
}

/// The plan's leading figure for a cell, marked if it was not searched.
pub(crate) fn measure_text(row: &Row) -> String {
    match (row.source(), text_of(row, row.plan.measure)) {
        (Source::Searched, text) => text,
        (Source::Formula, text) if text.is_empty() => "over budget".into(),
        (Source::Formula, text) => format!("formula {text}"),
        (Source::Stopped, _) => "stopped".into(),
    }
}

pub(crate) fn heading(name: &str) -> &'static str {
    figures::find(name).map_or("", |figure| figure.heading)
}

pub(crate) fn sweep_heading(plan: &Plan) -> String {
    let name = plan.sweep.as_ref().map_or("", |sweep| sweep.name()).replace('-', " ");
    crate::input::capitalised(&name)
}

/// The 95% interval of a figure, as text. A mean's is symmetric, so half of it is enough.
pub(crate) fn interval_text(row: &Row, name: &str) -> Option<String> {
    let (low, high) = row.interval(name).filter(|(low, high)| low < high)?;
    let style = figures::find(name)?.style;
    let shown = |value: f64| number::styled(&value.into(), style);
    Some(match name {
        "ratio" | "best_open_rate" | "best_chosen_rate" => {
            format!("{}-{}", shown(low), shown(high))
        }
        _ => format!("±{}", shown((high - low) / 2.0)),
    })
}

/// A cell's name, with its swept value where the name lacks it.
pub(crate) fn full_name(plan: &Plan, entry: &Entry) -> String {
    match (&plan.sweep, entry.x) {
        (Some(Sweep::Setting(key)), Some(x)) => {
            format!("{}, {key} {}", entry.name, number::setting(x))
        }
        _ => entry.name.clone(),
    }
}
