//! The columns that raw rows have for each trial.

use crate::experiment::{Cell, Counts, Limit, Plan, Source, Trial, Unit};
use crate::output::Datum;

/// One trial of a cell, or the one row of a formula cell.
pub(super) struct TrialRow<'a> {
    pub cell: &'a Cell,
    pub index: u64,
    pub trial: &'a Trial,
    pub seconds: f64,
}

pub(super) type TrialColumn = (&'static str, fn(&TrialRow) -> Datum);

const TRIAL: TrialColumn = ("trial", |row| row.unless_formula(row.index));
const POSITION: TrialColumn = ("position", |row| row.trial.position.as_str().into());
const SOURCE: TrialColumn = ("source", |row| row.source().name().into());
const VALUE: TrialColumn =
    ("value", |row| row.trial.outcome.as_ref().and_then(|outcome| outcome.value).into());
const BEST_MOVE: TrialColumn = ("best_move", |row| {
    row.trial.outcome.as_ref().map(|outcome| outcome.best_move.as_str()).into()
});
const NODES: TrialColumn = ("nodes", |row| match row.source() {
    Source::Formula => row.cell.forecast.nodes.into(),
    Source::Searched | Source::Stopped => row.counts().map(|counts| counts.nodes).into(),
});
const LEAVES: TrialColumn = ("leaves", |row| match row.source() {
    Source::Formula => row.cell.forecast.leaves.into(),
    Source::Searched | Source::Stopped => row.counter(|counts| counts.leaves),
});
const SECONDS: TrialColumn = ("seconds", |row| row.unless_formula(row.seconds));

const WORK: TrialColumn = ("work", |row| match row.source() {
    Source::Formula => row.cell.forecast.nodes.filter(|_| !row.cell.works_aside()).into(),
    Source::Searched | Source::Stopped => row.counts().map(Counts::work).into(),
});
const BEST_CHOSEN: TrialColumn =
    ("best_chosen", |row| row.trial.verdict().map(|verdict| u32::from(verdict.is_best)).into());
const REGRET: TrialColumn =
    ("regret", |row| row.trial.verdict().map(|verdict| verdict.regret).into());
const JUDGE_NODES: TrialColumn =
    ("judge_nodes", |row| row.trial.verdict().map(|verdict| verdict.judge_nodes).into());
const STOPPED_BY: TrialColumn =
    ("stopped_by", |row| row.unless_formula(row.trial.stopped_by().map(Limit::setting)));
const LEAF_VISITS: TrialColumn = ("leaf_visits", |row| match row.source() {
    Source::Formula => row.cell.forecast.leaves.into(),
    Source::Searched | Source::Stopped => {
        row.counts().and_then(|counts| row.cell.setup.leaf_visits(counts)).into()
    }
});

const SEARCH: &[TrialColumn] = &[
    TRIAL,
    POSITION,
    SOURCE,
    LEAVES,
    NODES,
    ("cutoffs", |row| row.counter(Counts::cutoffs)),
    ("first_cutoffs", |row| row.counter(Counts::first_cutoffs)),
    ("ordering_evals", |row| row.counter(|counts| counts.ordering_evals)),
    VALUE,
    BEST_MOVE,
    ("expected_value", |row| row.trial.expected.into()),
    ("last_leaves", |row| row.counter(|counts| counts.leaves - counts.earlier_leaves)),
    ("last_nodes", |row| row.counter(|counts| counts.nodes - counts.earlier_nodes)),
    ("passes", |row| row.counter(|counts| counts.passes)),
    ("ordering_nodes", |row| row.counter(|counts| counts.ordering_nodes)),
    ("quiescence_nodes", |row| row.counter(|counts| counts.quiescence_nodes)),
    ("table_hits", |row| row.counter(|counts| counts.table_hits)),
];

const MCTS: &[TrialColumn] = &[
    TRIAL,
    POSITION,
    SOURCE,
    ("root_children", |row| row.trial.widening().map(|seen| seen.root_children).into()),
    ("best_open", |row| row.trial.widening().map(|seen| u32::from(seen.best_open)).into()),
    BEST_CHOSEN,
    REGRET,
    ("depth_reached", |row| row.trial.widening().map(|seen| seen.depth_reached).into()),
    VALUE,
    BEST_MOVE,
    NODES,
];

/// People see only this many of those columns.
const READABLE: usize = 10;

pub(super) fn trial_columns(plan: &Plan, for_programs: bool, timing: bool) -> Vec<TrialColumn> {
    let mut columns = if plan.is_mcts() { MCTS } else { SEARCH }.to_vec();
    if !for_programs {
        columns.truncate(READABLE);
    }
    if timing {
        columns.push(SECONDS);
    }
    columns
}

/// The columns that are newer than version 0.1.0. They come after the settings.
pub(super) fn later_columns(plan: &Plan, for_programs: bool) -> Vec<TrialColumn> {
    if for_programs && !plan.is_mcts() {
        return vec![WORK, BEST_CHOSEN, REGRET, JUDGE_NODES, STOPPED_BY, LEAF_VISITS];
    }
    let mut columns = Vec::new();
    if for_programs || plan.unit() == Unit::Work {
        columns.push(WORK);
    }
    if plan.has_reductions() {
        columns.extend([BEST_CHOSEN, REGRET]);
    }
    columns
}

impl TrialRow<'_> {
    fn source(&self) -> Source {
        if self.cell.forecast.is_formula {
            Source::Formula
        } else if self.trial.outcome.is_some() {
            Source::Searched
        } else {
            Source::Stopped
        }
    }

    fn unless_formula(&self, value: impl Into<Datum>) -> Datum {
        (self.source() != Source::Formula).then_some(value).into()
    }

    fn counts(&self) -> Option<&Counts> {
        Some(&self.trial.outcome.as_ref()?.counts)
    }

    /// Only the shared search counts more than nodes.
    fn counter(&self, counter: fn(&Counts) -> u64) -> Datum {
        self.cell.setup.rules().and(self.counts()).map(counter).into()
    }
}
