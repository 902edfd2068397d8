//! Figures and cells in the words that people read, for reports and fronts alike.

use crate::experiment::{Entry, Figure, Limit, Plan, Row, Source, Sweep};
use crate::output::number::Style;
use crate::output::{Datum, number};

/// A figure as people read it.
pub(crate) fn figure_text(row: &Row, figure: Figure, leading: Figure) -> String {
    if figure == leading { leading_text(row, figure) } else { bare_text(row, figure) }
}

/// The leading figure says so where it was not searched.
pub(crate) fn leading_text(row: &Row, figure: Figure) -> String {
    let text = bare_text(row, stand_in(row, figure));
    match row.source() {
        Source::Searched => text,
        Source::Formula if text.is_empty() => "over budget".into(),
        Source::Formula => format!("formula {text}"),
        Source::Stopped => match row.summary.stopped_by {
            Some(Limit::Table) => "table full".into(),
            Some(Limit::Rate) => "out of reach".into(),
            Some(Limit::Budget) | None => "stopped".into(),
        },
    }
}

/// A formula gives a mean and no median.
pub(crate) fn stand_in(row: &Row, figure: Figure) -> Figure {
    match figure.unit() {
        Some(unit) if row.source() == Source::Formula => unit.mean(),
        _ => figure,
    }
}

/// What a figure is, for an axis or the line above a table.
pub(crate) fn full_heading(figure: Figure) -> String {
    match figure.unit() {
        Some(unit) if figure.is_a_median() => format!("Median {}", unit.plural()),
        _ => figure.heading().into(),
    }
}

/// The heading of a figure's column. A median that leads has no mean before it to say what it counts.
pub(crate) fn column_heading(figure: Figure, leading: Figure) -> String {
    match (figure, leading) {
        _ if figure == leading => full_heading(figure),
        // Beside leaf visits, it would be taken for their ratio.
        (Figure::Ratio, Figure::LeafVisitsMean) => "Ratio of leaves".into(),
        _ => figure.heading().into(),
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

/// What the ratios are against, if any cell has one. It leaves out what every pair has in common.
pub(crate) fn baseline_words(plan: &Plan) -> Option<String> {
    let (_, first) = plan.pairs().next()?;
    let mut shared: Vec<Sweep> = Vec::new();
    for &key in &first.told {
        shared.push(Sweep::Setting(key));
    }
    shared.extend(plan.sweep.clone());
    // A setting that every baseline has the same value of belongs in their name.
    shared.retain(|sweep| {
        plan.pairs().all(|(entry, baseline)| entry.value_of(sweep) == baseline.value_of(sweep))
            && plan.pairs().any(|(_, baseline)| baseline.value_of(sweep) != first.value_of(sweep))
    });
    let name = |baseline: &Entry| baseline.name_without(plan.sweep.as_ref(), &shared);
    let words = name(first);
    if words.is_empty() || plan.pairs().any(|(_, baseline)| name(baseline) != words) {
        return Some("the baseline on the same trees".into());
    }
    let is_of_the_search = |sweep: &&Sweep| matches!(sweep, Sweep::Setting(key) if key.only_the_search && (!key.is_numeric() || key.is_among(&plan.within)));
    let alike: Vec<String> = shared.iter().filter(is_of_the_search).map(Sweep::name).collect();
    Some(if alike.is_empty() {
        words
    } else {
        format!("{words} with the same {}", alike.join(" and "))
    })
}

/// The 95% interval of a figure, as text. Half of a symmetric one is enough.
pub(crate) fn interval_text(row: &Row, figure: Figure) -> Option<String> {
    let (low, high) = row.interval(figure).filter(|(low, high)| low < high)?;
    let doubt = if row.doubt_of(figure).is_some() { "?" } else { "" };
    let shown = |value: f64| number::styled(&value.into(), figure.style());
    let is_lopsided =
        row.value(figure).is_some_and(|mean| ((high - mean) - (mean - low)).abs() > 1e-6 * high);
    if figure.is_a_paired_ratio() || figure.style() == Style::Rate || is_lopsided {
        return Some(format!("{}-{}{doubt}", shown(low), shown(high)));
    }
    Some(format!("±{}{doubt}", shown((high - low) / 2.0)))
}
