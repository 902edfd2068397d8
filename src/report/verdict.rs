//! The sentences around the tables: what was run, and how it stands to the published figures.

use super::{cautions, differences};
use crate::experiment::games::chess::QUIESCENCE;
use crate::experiment::games::connect4::WEAK;
use crate::experiment::games::tree::MODEL;
use crate::experiment::methods::{POLICY, VISITS, WIDENING};
use crate::experiment::models::{BRANCHING, VALUES};
use crate::experiment::setting::{DEPTH, Key, POSITIONS, SEED, TRIALS, Value};
use crate::experiment::{Cell, Figure, Plan, Results, Row, Source, Unit};
use crate::output::number;

/// The scenario's title while it still describes the settings, and otherwise a plain one.
pub(crate) fn title(plan: &Plan) -> String {
    if plan.as_written && !plan.about.title.is_empty() {
        return plan.about.title.clone();
    }
    let what = &plan.entries[0].cell.profile.title;
    format!("{} on {what}", if plan.is_mcts() { "Monte Carlo search" } else { "Move ordering" })
}

/// The main settings that all the cells share.
pub(crate) fn shared_settings(plan: &Plan) -> String {
    let main: [&Key; _] = [
        &MODEL,
        &POSITIONS,
        &BRANCHING,
        &DEPTH,
        &VALUES,
        &WEAK,
        &QUIESCENCE,
        &WIDENING,
        &VISITS,
        &POLICY,
        &TRIALS,
        &SEED,
    ];
    let mut settings: Vec<String> =
        main.iter().filter_map(|key| shared_setting(plan, key)).collect();
    settings.extend(differences::shared_changes(plan, &main));
    settings.join(", ")
}

/// A setting in words, if all the cells have the same value of it.
fn shared_setting(plan: &Plan, key: &Key) -> Option<String> {
    let mut cells: Vec<&Cell> = plan.entries.iter().map(|entry| &entry.cell).collect();
    if key.is(&TRIALS) {
        cells.retain(|cell| !cell.forecast.is_constant && !cell.forecast.is_formula);
    }
    let value = cells.first()?.settings.value(key)?;
    if cells.iter().any(|cell| cell.settings.value(key) != Some(value)) {
        return None;
    }
    let name = key.name;
    match *value {
        Value::Switch(on) if key.is_flag() => on.then(|| name.into()),
        Value::Whole(1) if key.is(&TRIALS) => None,
        Value::Whole(count) if key.is_among(&[&VALUES, &VISITS, &TRIALS]) => {
            Some(number::counted(count, name.trim_end_matches('s'), name))
        }
        Value::Whole(count) if !key.is(&SEED) => {
            Some(format!("{name} {}", number::thousands(count)))
        }
        _ if key.is(&MODEL) => Some(format!("{value} trees")),
        _ if key.is(&POSITIONS) && cells[0].profile.offers.is_hosted => {
            Some(number::counted(cells[0].trials, "random position", "random positions"))
        }
        _ if key.is(&POSITIONS) => Some(format!(
            "{} of {value}",
            number::counted(cells[0].trials, "position", "positions")
        )),
        _ => Some(format!("{name} {value}")),
    }
}

/// The measured figure that a published count stands beside.
pub(crate) fn comparable_figure(cell: &Cell) -> Figure {
    if cell.mcts().is_some() { Figure::RootChildrenMean } else { cell.profile.unit.mean() }
}

fn comparable(row: &Row) -> Option<f64> {
    row.value(comparable_figure(row.cell))
}

/// How far the published figure lies from the mean, in standard deviations of the trials.
fn deviations(row: &Row) -> Option<f64> {
    let deviation =
        if row.cell.profile.unit == Unit::Leaves { Figure::LeavesSd } else { Figure::NodesSd };
    let spread = row.value(deviation).filter(|spread| *spread > 0.0 && !row.plan.is_mcts())?;
    Some((row.entry.published.as_ref()?.count - comparable(row)?) / spread)
}

/// What a published sample's distance from the mean says of it.
pub(crate) fn nearness(row: &Row) -> Option<String> {
    let trial = if row.cell.shape().is_some() { "tree" } else { "position" };
    Some(match deviations(row)?.abs() {
        ..=1.0 => format!("is as near our mean as a typical {trial} is"),
        ..=2.0 => format!("is further from our mean than most {trial}s are, but not unusually far"),
        _ => format!("is further from our mean than nearly any {trial} is"),
    })
}

fn against_published(name: &str, rows: &[Row]) -> Option<String> {
    let pairs: Vec<_> = rows
        .iter()
        .filter_map(|row| Some((row, row.entry.published.as_ref()?.count, comparable(row)?)))
        .collect();
    let equal = pairs.iter().filter(|(_, published, measured)| published == measured).count();
    let total = pairs.len();
    let by_formula = pairs.iter().filter(|(row, ..)| row.source() == Source::Formula).count();
    let formula_note =
        if by_formula > 0 { format!(" ({by_formula} by formula)") } else { String::new() };
    let distances = pairs.iter().filter_map(|(row, ..)| Some((deviations(row)?.abs(), row)));
    Some(match (distances.max_by(|a, b| a.0.total_cmp(&b.0)), &pairs[..]) {
        (_, []) => return None,
        (_, [_]) if equal == 1 => {
            format!("{name} matches the published figure exactly{formula_note}.")
        }
        _ if equal == total => format!(
            "{name} matches the published column exactly in all {total} rows{formula_note}."
        ),
        (Some((_, row)), [_]) => format!("{name}: the published sample {}.", nearness(row)?),
        (Some((most, row)), _) if most <= 1.0 => {
            format!("{name}: in all {total} rows, the published sample {}.", nearness(row)?)
        }
        (Some((_, row)), _) => format!(
            "{}: the published sample {}. The other rows are nearer.",
            row.plan.full_name(row.entry),
            nearness(row)?
        ),
        (None, [(_, published, measured)]) => format!(
            "{name}: measured {}, published {}.",
            number::count(*measured),
            number::count(*published)
        ),
        (None, _) => {
            format!("{name} equals the published figure in {equal} of {total} rows{formula_note}.")
        }
    })
}

/// Wrong scores, in words. They are the one finding that makes a run fail.
pub(crate) fn mismatches(results: &Results) -> Vec<String> {
    let described = |row: Row| {
        let (trial, value, expected) = row.summary.first_mismatch?;
        let start = row.cell.positions()?.starts.get(trial as usize);
        let place = start.map_or(format!("trial {trial}"), |start| {
            format!("line {} ({})", start.line, start.text)
        });
        let (wrong, checked) = (row.summary.score_mismatches, row.summary.scores_checked);
        Some(format!(
            "{}: {wrong} of {checked} scores mismatch the file's; the first is {place}, searched as {value} and given as {expected}",
            row.plan.full_name(row.entry)
        ))
    };
    results.rows().filter_map(described).collect()
}

/// A paragraph for each thing worth saying about the results.
pub(crate) fn findings(results: &Results) -> Vec<String> {
    let plan = &*results.plan;
    let mut findings = Vec::new();
    if results.unfinished() > 0 {
        findings.push(format!(
            "Unfinished: {} of {} cells had not been searched yet.",
            results.unfinished(),
            plan.entries.len()
        ));
    }
    let published: Vec<Row> = results.rows().filter(|row| row.entry.published.is_some()).collect();
    let verdict = |name: &str| {
        let own: Vec<Row> =
            published.iter().copied().filter(|row| row.entry.search == name).collect();
        against_published(name, &own)
    };
    let mut verdicts: Vec<String> = plan.searches().into_iter().filter_map(verdict).collect();
    let mut credits: Vec<&str> = plan
        .entries
        .iter()
        .filter_map(|entry| Some(entry.published.as_ref()?.credit.as_str()))
        .collect();
    credits.retain(|credit| !credit.is_empty() && !verdicts.is_empty());
    credits.sort_unstable();
    credits.dedup();
    verdicts.extend(credits.iter().map(|credit| format!("Published figures: {credit}.")));
    findings.push(verdicts.join(" "));
    let wrong = mismatches(results);
    if wrong.is_empty() && results.rows().any(|row| row.summary.scores_checked > 0) {
        findings.push("Every score searched agrees with the file's.".into());
    }
    findings.extend(wrong.into_iter().map(|sentence| sentence + "."));
    findings.push(cautions::advice(results).join(" "));
    findings.push(differences::sentences(results).join(" "));
    let caveats = [cautions::doubt(results), cautions::work(results)];
    findings.push(caveats.into_iter().flatten().collect::<Vec<_>>().join(" "));
    findings.retain(|finding| !finding.is_empty());
    findings
}
