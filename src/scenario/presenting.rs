//! Reads the settings that choose how a plan's results are shown, and checks them against its cells.

use super::lists::Lists;
use super::settings::Settings;
use crate::experiment::presentation::{CHART, COLUMNS, DETAIL, Detail, Dimension, ROWS};
use crate::experiment::setting::{Key, SHOW, Scope};
use crate::experiment::{Family, Figure, Plan, Sweep, keys};
use crate::input::{self, InputError, quote, refuse};
use crate::output::number::Style;

/// Applies those of the settings that are given. `has_shares` says whether the results will have any.
pub(crate) fn present(
    plan: &mut Plan,
    settings: &Settings,
    has_shares: bool,
) -> Result<(), InputError> {
    let lists = Lists::parse(settings, &plan.extensions)?;
    if settings.text(&SHOW).is_some() {
        show(plan, lists.values(&SHOW), has_shares)
            .map_err(|error| settings.blame(&SHOW, error))?;
    }
    let chosen = |key: &Key| {
        let named = settings.text(key).map(|text| dimension(text, plan));
        named.transpose().map_err(|error| settings.blame(key, error))
    };
    let (rows, columns) = (chosen(&ROWS)?, chosen(&COLUMNS)?);
    if rows == Some(Dimension::Figures) {
        let cause = "figures can only run across; give them to `columns`";
        return Err(settings.blame(&ROWS, InputError::new(cause)));
    }
    if let Some(both) = rows.as_ref().filter(|_| rows == columns) {
        let cause = format!("`{}` runs down the table already; name another setting", both.name());
        return Err(settings.blame(&COLUMNS, InputError::new(cause)));
    }
    let detail = lists.values(&DETAIL).pop();
    check_detail(detail, plan, has_shares).map_err(|error| settings.blame(&DETAIL, error))?;

    // What is chosen now takes the place of an earlier choice of the same dimension.
    let earlier = &mut plan.presentation;
    earlier.rows =
        rows.clone().or(earlier.rows.take().filter(|rows| Some(rows) != columns.as_ref()));
    earlier.columns =
        columns.or(earlier.columns.take()).filter(|columns| Some(columns) != rows.as_ref());
    earlier.chart = lists.values(&CHART).pop().or(earlier.chart);
    earlier.detail = detail.or(earlier.detail);
    Ok(())
}

fn show(plan: &mut Plan, mut figures: Vec<Figure>, has_shares: bool) -> Result<(), InputError> {
    let foreign = if plan.is_mcts() { Family::Search } else { Family::Mcts };
    let is_judged = plan.entries.iter().any(|entry| entry.cell.setup.is_judged());
    for figure in &figures {
        let (name, algorithm) = (figure.name(), plan.entries[0].cell.setup.algorithm());
        if figure.family() == foreign {
            refuse!("`{name}` is not a figure of `{algorithm}`; take it out of `show`");
        }
        if figure.family() == Family::Judged && !is_judged {
            refuse!("`{name}` is not a figure of `{algorithm}` without `--late-moves`");
        }
    }
    plan.presentation.leading =
        figures.first().copied().filter(|first| has_shares || !first.is_of_shares());
    // Shares have a table of their own.
    figures.retain(|figure| !figure.is_of_shares());
    let first_number = figures.iter().copied().find(|figure| figure.style() != Style::Text);
    plan.measure = first_number.unwrap_or(plan.usual_measure());
    plan.show = figures;
    Ok(())
}

fn check_detail(detail: Option<Detail>, plan: &Plan, has_shares: bool) -> Result<(), InputError> {
    let has_cutoffs = plan.entries.iter().any(|entry| entry.cell.setup.rules().is_some());
    match detail {
        Some(Detail::Shares) if !has_shares => refuse!(
            "only an ordering such as `subsets:hash+killer+history` has shares; put one in `order`"
        ),
        Some(Detail::Cutoffs) if !has_cutoffs => refuse!(
            "`{}` counts no cutoffs; use an algorithm of the alpha-beta family",
            plan.entries[0].cell.setup.algorithm()
        ),
        Some(Detail::Shares | Detail::Cutoffs) | None => Ok(()),
    }
}

/// The dimension with this name: a setting, a term that has a parameter, or one of two words.
fn dimension(typed: &str, plan: &Plan) -> Result<Dimension, InputError> {
    let mut others = vec![Dimension::Search, Dimension::Figures];
    let terms = plan.entries.iter().flat_map(|entry| entry.cell.setup.ordering.terms());
    let parameters = terms.filter(|term| term.parameter().is_some());
    let sweeps = plan
        .sweep
        .clone()
        .into_iter()
        .chain(parameters.map(|term| Sweep::Parameter(term.name().into())));
    for dimension in sweeps.map(Dimension::Sweep) {
        if !others.contains(&dimension) {
            others.push(dimension);
        }
    }
    let word = match input::keyword(typed).as_str() {
        "term" | "terms" | "searches" => "search".into(),
        "figure" => "figures".into(),
        word => word.to_owned(),
    };
    let names: Vec<String> = others.iter().map(Dimension::name).collect();
    if let Some(place) = names.iter().position(|name| input::keyword(name) == word) {
        return Ok(others.swap_remove(place));
    }
    if typed.contains(',') {
        refuse!("{} is a list; name one setting, and the others make pages", quote(typed));
    }
    let key = keys::find_among(typed, &names.iter().map(String::as_str).collect::<Vec<_>>())?;
    let is_used = plan.entries.iter().any(|entry| entry.cell.settings.value(key).is_some());
    if key.scope == Scope::Run || !is_used {
        refuse!(
            "no cell of this run has `{}`; name `search` or a setting that it varies",
            key.name
        );
    }
    Ok(Dimension::Sweep(Sweep::Setting(key)))
}
