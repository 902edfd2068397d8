//! Every figure of a summary, defined once for CSV, tables, plots and the terminal UI.

use super::summary::{Sample, WideningSummary};
use super::{Method, Row, Source};
use crate::counts::Counts;
use crate::output::Datum;
use crate::output::number::Style;
use crate::stats::Moments;

/// Which summaries have a figure.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    Both,
    Search,
    Mcts,
    /// Only with `--timing`, since it differs from run to run.
    Timing,
}

pub(crate) struct Figure {
    pub name: &'static str,
    pub heading: &'static str,
    pub style: Style,
    pub family: Family,
    pub get: fn(&Row) -> Datum,
}

macro_rules! figures {
    ($($family:ident $style:ident $name:literal $heading:literal $get:expr;)*) => {
        &[$(Figure { name: $name, heading: $heading, style: Style::$style, family: Family::$family, get: $get }),*]
    };
}

/// In the order of the CSV's columns.
pub(crate) static FIGURES: &[Figure] = figures! {
    Both Count "trials" "Trials" |row| row.summary.trials.into();
    Both Text "source" "Source" |row| row.source().name().into();
    Search Count "leaves_mean" "Leaves" |row| row.by_formula(row.cell.expected_leaves(), row.leaves());
    Search Count "leaves_sd" "SD" |row| row.leaves().and_then(|sample| sample.moments.deviation()).into();
    Search Count "leaves_ci_low" "Low" |row| low(row.interval("leaves_mean"));
    Search Count "leaves_ci_high" "High" |row| high(row.interval("leaves_mean"));
    Search Count "nodes_mean" "Nodes" |row| row.by_formula(row.cell.expected_nodes(), row.nodes());
    Search Count "minimax_leaves" "Minimax" |row| row.cell.minimax_leaves().into();
    Search Rate "savings" "Savings" |row| row.share_searched().map(|share| 1.0 - share).into();
    Search Count "expected_leaves" "Exact mean" |row| row.cell.expected_leaves().into();
    Search Rate "first_cutoff_rate" "First cuts" |row| row.rate(|sum| (sum.first_cutoffs(), sum.cutoffs()));
    Search Count "leaves_median" "Median" |row| percentile(row.leaves(), 0.5);
    Search Count "leaves_p05" "5th pct" |row| percentile(row.leaves(), 0.05);
    Search Count "leaves_p95" "95th pct" |row| percentile(row.leaves(), 0.95);
    Search Count "nodes_sd" "SD" |row| row.nodes().and_then(|sample| sample.moments.deviation()).into();
    Search Count "nodes_ci_low" "Low" |row| low(row.interval("nodes_mean"));
    Search Count "nodes_ci_high" "High" |row| high(row.interval("nodes_mean"));
    Search Count "nodes_median" "Median" |row| percentile(row.nodes(), 0.5);
    Search Count "nodes_p05" "5th pct" |row| percentile(row.nodes(), 0.05);
    Search Count "nodes_p95" "95th pct" |row| percentile(row.nodes(), 0.95);
    Search Count "minimal_leaves" "Minimal" |row| row.cell.minimal_leaves().into();
    Search Ratio "minimal_ratio" "x minimal" |row| row.over(row.cell.minimal_leaves()).into();
    Search Ratio "effective_branching" "Eff. b" |row| row.effective_branching().into();
    Search Text "baseline" "Baseline" |row| row.entry.baseline.map(|index| &*row.plan.entries[index].name).into();
    Search Ratio "ratio" "Ratio" |row| row.pairing.and_then(|pairing| pairing.ratio()).into();
    Search Ratio "ratio_ci_low" "Low" |row| low(row.interval("ratio"));
    Search Ratio "ratio_ci_high" "High" |row| high(row.interval("ratio"));
    Search Ratio "worst_ratio" "Worst ratio" |row| row.pairing.and_then(|pairing| Some(pairing.worst.first()?.1)).into();
    Search Text "worst_trials" "Worst trials" |row| row.pairing.map(|pairing| spaced(pairing.worst.iter().map(|worst| worst.0))).into();
    Search Count "last_leaves_mean" "Last iteration" |row| row.mean(|sum| sum.leaves - sum.earlier_leaves);
    Search Count "last_nodes_mean" "Last nodes" |row| row.mean(|sum| sum.nodes - sum.earlier_nodes);
    Search Ratio "passes_mean" "Passes" |row| row.mean(|sum| sum.passes);
    Search Count "cutoffs_mean" "Cutoffs" |row| row.mean(Counts::cutoffs);
    Search Count "pv_nodes_mean" "PV nodes" |row| row.mean(|sum| sum.node_types()[0]);
    Search Count "cut_nodes_mean" "Cut nodes" |row| row.mean(|sum| sum.node_types()[1]);
    Search Count "all_nodes_mean" "All nodes" |row| row.mean(|sum| sum.node_types()[2]);
    Search Text "cutoffs_by_index" "Cutoffs by move" |row| row.counters().map(|sum| spaced(sum.cutoffs_by_index)).into();
    Search Text "cutoffs_by_ply" "Cutoffs by ply" |row| row.counters().map(|sum| spaced(sum.types_by_ply.iter().map(|ply| ply[1]))).into();
    Search Text "cutoffs_by_term" "Cutoffs by term" |row| spaced(row.cutoffs_by_term().iter().map(|(term, count)| format!("{term}={count}"))).into();
    Search Rate "hash_kept_rate" "Hash kept" |row| row.rate(|sum| (sum.hash_moves_kept.iter().sum(), sum.hash_moves[..2].iter().sum()));
    Search Rate "hash_kept_pv_rate" "At PV" |row| row.rate(|sum| (sum.hash_moves_kept[0], sum.hash_moves[0]));
    Search Rate "hash_kept_cut_rate" "At cut" |row| row.rate(|sum| (sum.hash_moves_kept[1], sum.hash_moves[1]));
    Search Rate "hash_failed_low_rate" "Failed low" |row| row.rate(|sum| (sum.hash_moves[2], sum.hash_moves.iter().sum()));
    Search Count "table_hits_mean" "Table hits" |row| row.mean(|sum| sum.table_hits);
    Search Count "ordering_evals_mean" "Order evals" |row| row.mean(|sum| sum.ordering_evals);
    Search Count "ordering_nodes_mean" "Order nodes" |row| row.mean(|sum| sum.ordering_nodes);
    Search Count "quiescence_nodes_mean" "Quiescence" |row| row.mean(|sum| sum.quiescence_nodes);
    Search Count "scores_checked" "Checked" |row| row.checked(row.summary.scores_checked);
    Search Count "score_mismatches" "Wrong" |row| row.checked(row.summary.score_mismatches);
    Mcts Count "root_children_mean" "Open" |row| row.widening(|sums| &sums.root_children).and_then(Moments::mean).into();
    Mcts Rate "best_open_rate" "Best open" |row| row.widening(|sums| &sums.best_open).and_then(Moments::mean).into();
    Mcts Rate "best_chosen_rate" "Best chosen" |row| row.widening(|sums| &sums.best_chosen).and_then(Moments::mean).into();
    Mcts Ratio "regret_mean" "Regret" |row| row.widening(|sums| &sums.regret).and_then(Moments::mean).into();
    Mcts Ratio "regret_ci_low" "Low" |row| low(row.interval("regret_mean"));
    Mcts Ratio "regret_ci_high" "High" |row| high(row.interval("regret_mean"));
    Mcts Rate "best_open_ci_low" "Low" |row| low(row.interval("best_open_rate"));
    Mcts Rate "best_open_ci_high" "High" |row| high(row.interval("best_open_rate"));
    Mcts Rate "best_chosen_ci_low" "Low" |row| low(row.interval("best_chosen_rate"));
    Mcts Rate "best_chosen_ci_high" "High" |row| high(row.interval("best_chosen_rate"));
    Mcts Rate "root_share" "Share" |row| row.widening(|sums| &sums.root_share).and_then(Moments::mean).into();
    Mcts Ratio "depth_reached_mean" "Depth" |row| row.widening(|sums| &sums.depth_reached).and_then(Moments::mean).into();
    Both Count "published" "Published" |row| row.entry.published.as_ref().map(|published| published.count).into();
    Timing Ratio "seconds" "Seconds" |row| row.totals().map(|_| row.summary.seconds).into();
    Timing Ratio "seconds_mean" "Mean time" |row| row.totals().map(|_| row.summary.seconds / row.summary.trials as f64).into();
    Timing Count "kpos_per_second" "K pos/s" |row| row.totals().map(|sum| (sum.nodes + sum.quiescence_nodes) as f64 / row.summary.seconds / 1e3).into();
};

pub(crate) fn find(name: &str) -> Option<&'static Figure> {
    FIGURES.iter().find(|figure| figure.name == name)
}

/// Any column of the CSV summary: a figure or a setting.
pub(crate) fn column(row: &Row, name: &str) -> Datum {
    find(name).map_or_else(|| setting_column(row.plan, row.entry, name), |figure| (figure.get)(row))
}

/// A column that says what was run.
pub(crate) fn setting_column(plan: &super::Plan, entry: &super::Entry, name: &str) -> Datum {
    match name {
        "scenario" => plan.about.name.as_str().into(),
        "label" => entry.label.as_str().into(),
        "ordering" => entry.cell.setting("order"),
        _ => entry.cell.setting(&name.replace('_', "-")),
    }
}

fn low(interval: Option<(f64, f64)>) -> Datum {
    interval.map(|(low, _)| low).into()
}

fn high(interval: Option<(f64, f64)>) -> Datum {
    interval.map(|(_, high)| high).into()
}

fn percentile(sample: Option<&Sample>, share: f64) -> Datum {
    sample.and_then(|sample| sample.histogram.percentile(share)).into()
}

fn spaced<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

impl<'a> Row<'a> {
    /// The counters of the shared search. The solver and Monte Carlo search keep only nodes.
    pub(crate) fn counters(&self) -> Option<&'a Counts> {
        self.totals().filter(|_| matches!(self.cell.method, Method::Search(_)))
    }

    fn leaves(&self) -> Option<&'a Sample> {
        self.counters().map(|_| &self.summary.leaves)
    }

    fn nodes(&self) -> Option<&'a Sample> {
        self.totals().map(|_| &self.summary.nodes)
    }

    /// The trials' counts of what this game is compared on.
    pub(crate) fn sample(&self) -> Option<&'a Sample> {
        if self.cell.counts_nodes() { self.nodes() } else { self.leaves() }
    }

    fn widening(&self, part: fn(&WideningSummary) -> &Moments) -> Option<&'a Moments> {
        self.totals().map(|_| part(&self.summary.widening))
    }

    fn by_formula(&self, formula: Option<super::Amount>, sample: Option<&Sample>) -> Datum {
        match self.source() {
            Source::Formula => formula.into(),
            _ => sample.and_then(|sample| sample.moments.mean()).into(),
        }
    }

    fn mean(&self, total: fn(&Counts) -> u64) -> Datum {
        self.counters().map(|sum| total(sum) as f64 / self.summary.trials as f64).into()
    }

    fn rate(&self, parts: fn(&Counts) -> (u64, u64)) -> Datum {
        self.counters().map(parts).map(|(part, whole)| part as f64 / whole as f64).into()
    }

    fn checked(&self, count: u64) -> Datum {
        (self.summary.scores_checked > 0).then_some(count).into()
    }

    fn over(&self, leaves: Option<u128>) -> Option<f64> {
        Some(self.number("leaves_mean")? / leaves? as f64)
    }

    /// The share of the whole tree's leaves that was evaluated.
    pub(crate) fn share_searched(&self) -> Option<f64> {
        self.over(self.cell.minimax_leaves())
    }

    /// The branching factor of a uniform tree with as many leaves.
    fn effective_branching(&self) -> Option<f64> {
        let root = libm::pow(self.number("leaves_mean")?, 1.0 / f64::from(self.cell.depth?));
        Some((root * 1e9).round() / 1e9)
    }

    pub(crate) fn cutoffs_by_term(&self) -> Vec<(String, u64)> {
        let counts = self.counters().map_or(&[][..], |sum| &sum.cutoffs_by_term);
        self.cell.ordering.stage_names().into_iter().zip(counts.iter().copied()).collect()
    }

    /// The 95% interval of a figure, where it has one.
    pub(crate) fn interval(&self, name: &str) -> Option<(f64, f64)> {
        match name {
            "leaves_mean" => self.leaves()?.moments.interval(),
            "nodes_mean" => self.nodes()?.moments.interval(),
            "ratio" => self.pairing?.interval(),
            "regret_mean" => self.widening(|sums| &sums.regret)?.interval(),
            "best_open_rate" => self.widening(|sums| &sums.best_open)?.rate_interval(),
            "best_chosen_rate" => self.widening(|sums| &sums.best_chosen)?.rate_interval(),
            _ => None,
        }
    }
}
