//! The summary for programs: every figure, and every setting needed to run the row again.

use crate::experiment::figures::{self, FIGURES, Family};
use crate::experiment::{Plan, Results};
use crate::output::table::{Column, Table};
use crate::scenario::keys::{KEYS, Scope};

/// The columns that say what a row is. They come first.
pub(super) fn leading_columns(plan: &Plan) -> Vec<&'static str> {
    let mcts: &[&str] = if plan.is_mcts() { &["widening", "visits", "policy"] } else { &[] };
    [&["scenario", "game", "model", "branching", "depth", "algorithm", "ordering"], mcts, &["seed"]]
        .concat()
}

/// The other settings. They come last.
pub(super) fn trailing_columns(plan: &Plan) -> Vec<String> {
    let foreign: &[Scope] =
        if plan.is_mcts() { &[Scope::AlphaBeta, Scope::Chess] } else { &[Scope::Mcts] };
    let keys = KEYS.iter().filter(|key| key.scope != Scope::Run && !foreign.contains(&key.scope));
    let leading = leading_columns(plan);
    let names = keys
        .map(|key| key.name)
        .filter(|name| !leading.contains(name) && !["order", "trials"].contains(name));
    names.chain(["label"]).map(|name| name.replace('-', "_")).collect()
}

pub(crate) fn summary(results: &Results, timing: bool) -> Table {
    let plan = &*results.plan;
    let own = if plan.is_mcts() { Family::Mcts } else { Family::Search };
    let wanted =
        |family| family == own || family == Family::Both || family == Family::Timing && timing;
    let trailing = trailing_columns(plan);
    let mut names = leading_columns(plan);
    names.extend(FIGURES.iter().filter(|figure| wanted(figure.family)).map(|figure| figure.name));
    names.extend(trailing.iter().map(String::as_str));
    let mut columns: Vec<Column> = names.iter().map(|name| Column::named(name)).collect();
    let mut rows: Vec<Vec<_>> = results
        .rows()
        .map(|row| names.iter().map(|name| figures::column(&row, name)).collect())
        .collect();
    if results.unfinished() > 0 {
        columns.push(Column::named("unfinished_cells"));
        rows.iter_mut().for_each(|row| row.push((results.unfinished() as u64).into()));
    }
    Table { columns, rows }
}
