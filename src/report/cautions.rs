//! What a reader must know before trusting a table: cells not searched, doubts, and hidden costs.

use super::words::baseline_words;
use crate::experiment::{Entry, Figure, Limit, Miss, Plan, Results, Row, Source, Unit};
use crate::meter::SORTED_PER_NODE;
use crate::output::number;
use crate::stats::Doubt;

fn budget(row: &Row) -> String {
    let own = row.cell.setup.budget;
    match own.filter(|_| row.plan.entries.iter().all(|entry| entry.cell.setup.budget == own)) {
        Some(nodes) => format!("the budget of {} nodes", number::thousands(nodes)),
        None => "the budget".into(),
    }
}

/// What to do about the cells that were not searched.
pub(super) fn advice(results: &Results) -> Vec<String> {
    let formula = results.rows().find(|row| row.source() == Source::Formula).map(|row| {
        format!(
            "A formula cell is over {}, so it was not searched; --full searches it.",
            budget(&row)
        )
    });
    formula.into_iter().chain(stops(results)).collect()
}

/// Why cells were stopped.
pub(crate) fn stops(results: &Results) -> Vec<String> {
    let stopped_by = |limit| results.rows().find(|row| row.summary.stopped_by == Some(limit));
    let stopped = stopped_by(Limit::Budget).map(|row| {
        let is_wide = row.cell.shape().is_some_and(|shape| u64::from(shape.branching) > SORTED_PER_NODE);
        let sorting = if is_wide && row.cell.mcts().is_none() {
            format!(", or sort {SORTED_PER_NODE} times as many moves")
        } else {
            String::new()
        };
        let judge = if row.plan.has_reductions() { ", in its own search or in the full one that judges it" } else { "" };
        format!("A stopped cell had a trial pass {}{sorting}{judge}, so it has no counts; raise --budget, or use --full.", budget(&row))
    });
    let full = stopped_by(Limit::Table).map(|row| {
        let (name, megabytes) = (row.cell.setup.algorithm(), row.cell.setup.table_mb.unwrap_or(0));
        format!("{name} may forget nothing, and a trial filled its {megabytes} MB of memory, so that cell has no counts; raise --table-mb.")
    });
    let missed =
        results.rows().find_map(|row| Some(miss(row.plan, row.entry, row.summary.miss?) + "."));
    [stopped, full, missed].into_iter().flatten().collect()
}

/// Why a cell could not be given the rate that its `first-cut` asks for.
pub(crate) fn miss(plan: &Plan, entry: &Entry, miss: Miss) -> String {
    let name = plan.full_name(entry);
    match miss {
        Miss::OutOfRange { lowest, highest } => format!(
            "{name}: here the share of cutoffs on the first move can only be from {} to {}; ask for a rate in that range",
            number::percent(lowest),
            number::percent(highest)
        ),
        Miss::TooFewTrials { nearest } => format!(
            "{name}: so few trials cannot come within half a point of that rate, and the nearest was {}; run more of them",
            number::percent(nearest)
        ),
    }
}

/// Says so where the leading mean has an interval that cannot be trusted.
pub(super) fn doubt(results: &Results) -> Option<String> {
    let doubts: Vec<Doubt> = results.rows().filter_map(|row| row.doubt()).collect();
    let why = match (doubts.contains(&Doubt::TooFew), doubts.contains(&Doubt::TooSkewed)) {
        (true, true) => "too few or too skewed",
        (true, false) => "too few",
        (false, true) => "too skewed",
        (false, false) => return None,
    };
    let cells = number::counted(doubts.len() as u64, "cell", "cells");
    let remedy = if results.measure() != results.plan.measure {
        ", so the median and the paired ratio lead"
    } else if results.plan.measure == Figure::RegretMean {
        " (marked ? where shown); run more of them"
    } else {
        " (marked ? where shown), so rely on the median and the paired ratio"
    };
    Some(format!("In {cells} the trials are {why} for a 95% interval of the mean{remedy}."))
}

/// Explains the work, or says that the figures which were asked for leave it out.
pub(super) fn work(results: &Results) -> Option<String> {
    let plan = &*results.plan;
    if plan.unit() != Unit::Work {
        return None;
    }

    if plan.show.is_empty() || plan.show.iter().any(|figure| figure.is_of_work()) {
        return Some(
            "Work counts every node: the search's own, and those of ordering and quiescence."
                .into(),
        );
    }
    if plan.is_mcts() {
        return Some("Ordering the moves takes work. Add work_mean to --show to see it.".into());
    }
    let share_aside = |row: Row| {
        let totals = row.totals()?;
        Some((1.0 - totals.nodes as f64 / totals.work() as f64, plan.full_name(row.entry)))
    };
    let (share, name) =
        results.rows().filter_map(share_aside).max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(format!(
        "Ordering and quiescence take {} of the work of {name}. Add work_mean or work_ratio to --show to count them.",
        number::percent(share)
    ))
}

/// Explains the columns of ratios, if one is shown.
pub(crate) fn pairing_note(results: &Results, shown: &[Figure]) -> Option<String> {
    let plan = &*results.plan;
    let figure = *shown.iter().find(|figure| figure.is_a_paired_ratio())?;
    let is_a_list = plan.swept().is_empty();
    let is_listed =
        |row: &Row| row.pairings.is_some() && (is_a_list || !row.cell.forecast.is_constant);
    let paired: Vec<Row> = results.rows().filter(is_listed).collect();
    let against = baseline_words(plan)?;
    let worst = |row: &Row| Some((*row.pairing(figure)?.worst.first()?, plan.full_name(row.entry)));
    let ((trial, ratio), name) =
        paired.iter().filter_map(worst).max_by(|a, b| a.0.1.total_cmp(&b.0.1))?;
    let mut note = format!(
        "{} is the geometric mean, trial by trial, against {against}. The highest single ratio is {}, in trial {trial} of {name}.",
        figure.heading(),
        number::ratio(ratio)
    );
    if figure == Figure::WorkRatio && shown.contains(&Figure::Ratio) {
        note += &format!(
            " Ratio is the same for {} alone.",
            plan.entries[0].cell.profile.unit.plural()
        );
    }
    Some(note)
}
