//! One finished cell, and the value of each of its figures.

use super::cell::Cell;
use super::entry::Entry;
use super::figure::{Figure, Unit};
use super::forecast::Amount;
use super::pairing::{Pairing, Pairings};
use super::plan::Plan;
use super::shapley::Share;
use super::summary::{Sample, Source, Summary, Verdicts, WideningSummary};
use super::sweep::Sweep;
use super::trial::Limit;
use crate::counts::Counts;
use crate::output::Datum;
use crate::stats::{Doubt, Moments};

/// One finished cell.
#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) entry: &'a Entry,
    pub(crate) cell: &'a Cell,
    pub(crate) summary: &'a Summary,
    pub(crate) pairings: Option<&'a Pairings>,
    /// Only the cell with all the terms of some subsets has any.
    pub(crate) shares: &'a [Share],
    /// The same search two plies less deep, if the run has finished it.
    pub(super) shallower: Option<(&'a Cell, &'a Summary)>,
}

impl<'a> Row<'a> {
    /// Where the figures come from.
    pub fn source(&self) -> Source {
        self.summary.source
    }

    /// The counters, summed over the trials. Only a searched cell has them.
    pub fn totals(&self) -> Option<&'a Counts> {
        (self.source() == Source::Searched).then_some(&self.summary.totals)
    }

    pub(crate) fn figure(&self, figure: Figure) -> Datum {
        use Figure::*;
        if let Some(stored) = &self.summary.stored {
            return stored.figure(figure);
        }
        let forecast = &self.cell.forecast;
        match figure {
            Trials => self.summary.trials.into(),
            Source => self.source().name().into(),
            LeavesMean => self.by_formula(forecast.leaves, self.leaves()),
            LeavesSd => deviation(self.leaves()),
            LeavesCiLow => low(self.interval(LeavesMean)),
            LeavesCiHigh => high(self.interval(LeavesMean)),
            NodesMean => self.by_formula(forecast.nodes, self.nodes()),
            MinimaxLeaves => forecast.minimax_leaves.into(),
            Savings => self.share_searched().map(|share| 1.0 - share).into(),
            ExpectedLeaves => forecast.leaves.into(),
            FirstCutoffRate => self.rate(|sum| (sum.first_cutoffs(), sum.cutoffs())),
            LeavesMedian => percentile(self.leaves(), 0.5),
            LeavesP05 => percentile(self.leaves(), 0.05),
            LeavesP95 => percentile(self.leaves(), 0.95),
            NodesSd => deviation(self.nodes()),
            NodesCiLow => low(self.interval(NodesMean)),
            NodesCiHigh => high(self.interval(NodesMean)),
            NodesMedian => percentile(self.nodes(), 0.5),
            NodesP05 => percentile(self.nodes(), 0.05),
            NodesP95 => percentile(self.nodes(), 0.95),
            MinimalLeaves => forecast.minimal_leaves.into(),
            MinimalRatio => self.over(forecast.minimal_leaves).into(),
            EffectiveBranching => self.effective_branching().into(),
            Baseline => self.baseline_name().into(),
            Ratio | WorkRatio => self.pairing(figure).and_then(Pairing::ratio).into(),
            RatioCiLow => low(self.interval(Ratio)),
            RatioCiHigh => high(self.interval(Ratio)),
            WorstRatio => self.worst().first().map(|&(_, ratio)| ratio).into(),
            WorstTrials => spaced(self.worst().iter().map(|(trial, _)| trial)),
            LastLeavesMean => self.mean(|sum| sum.leaves - sum.earlier_leaves),
            LastNodesMean => self.mean(|sum| sum.nodes - sum.earlier_nodes),
            PassesMean => self.mean(|sum| sum.passes),
            CutoffsMean => self.mean(Counts::cutoffs),
            PvNodesMean => self.mean(|sum| sum.node_types()[0]),
            CutNodesMean => self.mean(|sum| sum.node_types()[1]),
            AllNodesMean => self.mean(|sum| sum.node_types()[2]),
            CutoffsByIndex => self.list(|sum| sum.cutoffs_by_index.to_vec()),
            CutoffsByPly => self.list(Counts::cutoffs_by_ply),
            CutoffsByTerm => {
                let terms = self.cutoffs_by_term();
                spaced(terms.iter().map(|(term, count)| format!("{term}={count}")))
            }
            HashKeptRate => self
                .rate(|sum| (sum.hash_moves_kept.iter().sum(), sum.hash_moves[..2].iter().sum())),
            HashKeptPvRate => self.rate(|sum| (sum.hash_moves_kept[0], sum.hash_moves[0])),
            HashKeptCutRate => self.rate(|sum| (sum.hash_moves_kept[1], sum.hash_moves[1])),
            HashFailedLowRate => self.rate(|sum| (sum.hash_moves[2], sum.hash_moves.iter().sum())),
            TableHitsMean => self.mean(|sum| sum.table_hits),
            OrderingEvalsMean => self.mean(|sum| sum.ordering_evals),
            OrderingNodesMean => self.mean(|sum| sum.ordering_nodes),
            QuiescenceNodesMean => self.mean(|sum| sum.quiescence_nodes),
            ScoresChecked => self.checked(self.summary.scores_checked),
            ScoreMismatches => self.checked(self.summary.score_mismatches),
            RootChildrenMean => self.widening_mean(|sums| &sums.root_children),
            BestOpenRate => self.widening_mean(|sums| &sums.best_open),
            BestChosenRate => self.verdict_mean(|sums| &sums.best_chosen),
            RegretMean => self.verdict_mean(|sums| &sums.regret),
            RegretCiLow => low(self.interval(RegretMean)),
            RegretCiHigh => high(self.interval(RegretMean)),
            BestOpenCiLow => low(self.interval(BestOpenRate)),
            BestOpenCiHigh => high(self.interval(BestOpenRate)),
            BestChosenCiLow => low(self.interval(BestChosenRate)),
            BestChosenCiHigh => high(self.interval(BestChosenRate)),
            RootShare => self.widening_mean(|sums| &sums.root_share),
            DepthReachedMean => self.widening_mean(|sums| &sums.depth_reached),
            Published => self.entry.published.as_ref().map(|published| published.count).into(),
            Seconds => self.seconds().into(),
            SecondsMean => self.seconds().map(|all| all / self.summary.trials as f64).into(),
            KposPerSecond => self.nodes_per_second().map(|speed| speed / 1e3).into(),
            WorkMean => {
                self.by_formula(forecast.nodes.filter(|_| !self.cell.works_aside()), self.work())
            }
            WorkCiLow => low(self.interval(WorkMean)),
            WorkCiHigh => high(self.interval(WorkMean)),
            WorkMedian => percentile(self.work(), 0.5),
            WorkRatioCiLow => low(self.interval(WorkRatio)),
            WorkRatioCiHigh => high(self.interval(WorkRatio)),
            JudgeNodesMean => self.verdict_mean(|sums| &sums.judge_nodes),
            ShapleyShares => self.by_term(|share| share.share),
            ShapleyCiLow => self.by_term(|share| Some(share.share_interval?.0)),
            ShapleyCiHigh => self.by_term(|share| Some(share.share_interval?.1)),
            ShapleyRatios => self.by_term(|share| Some(share.factor)),
            IntervalDoubt => self.doubt().map(Doubt::word).into(),
            StoppedBy => self.summary.stopped_by.map(Limit::setting).into(),
            LeafVisitsMean if self.source() == self::Source::Formula => forecast.leaves.into(),
            LeafVisitsMean if self.summary.lacks_leaf_visits => Datum::Empty,
            LeafVisitsMean => self.mean(Counts::leaf_visits),
            BestFirstChance => self.summary.accuracy.into(),
            Growth => self.growth().into(),
            PliesGained => self.plies_gained().into(),
        }
    }

    /// A figure as a number, where it is one and is known.
    pub(crate) fn value(&self, figure: Figure) -> Option<f64> {
        self.figure(figure).number()
    }

    /// The 95% interval of a figure, where it has one.
    pub(crate) fn interval(&self, figure: Figure) -> Option<(f64, f64)> {
        if let Some(stored) = &self.summary.stored {
            return stored.interval(figure);
        }
        let forecast = &self.cell.forecast;
        // Only a Connect 4 search can end without a leaf, and it is compared on nodes.
        let has_a_leaf = self.cell.profile.unit == Unit::Leaves;
        let fewest = forecast.fewest_leaves.max(if has_a_leaf { 1.0 } else { 0.0 });
        let most_leaves = forecast.most.map_or(f64::INFINITY, |most| most.leaves);
        let most_nodes = forecast.most.map_or(f64::INFINITY, |most| most.nodes);
        let most_work = if self.cell.works_aside() { f64::INFINITY } else { most_nodes };
        let fewest_nodes =
            if self.cell.mcts().is_some() { 0.0 } else { forecast.fewest_nodes.max(1.0) };
        match figure {
            Figure::LeavesMean => self.leaves()?.moments.interval_within(fewest, most_leaves),
            Figure::NodesMean => self.nodes()?.moments.interval_within(fewest_nodes, most_nodes),
            Figure::WorkMean => self.work()?.moments.interval_within(fewest_nodes, most_work),
            Figure::Ratio | Figure::WorkRatio => self.pairing(figure)?.interval(),
            Figure::RegretMean => self.verdicts()?.regret.interval_within(0.0, 1.0),
            Figure::BestOpenRate => self.widening()?.best_open.rate_interval(),
            Figure::BestChosenRate => self.verdicts()?.best_chosen.rate_interval(),
            _ if figure.is_a_median() => {
                self.sample_of(figure.unit()?)?.histogram.median_interval()
            }
            _ => None,
        }
    }

    /// Why the interval of the plan's leading mean cannot be trusted, if it cannot.
    pub(crate) fn doubt(&self) -> Option<Doubt> {
        self.doubt_of(self.plan.measure)
    }

    pub(crate) fn doubt_of(&self, figure: Figure) -> Option<Doubt> {
        if let Some(stored) = &self.summary.stored {
            return stored.doubt().filter(|_| figure == self.plan.usual_measure());
        }
        match figure.unit() {
            Some(unit) if figure == unit.mean() => self.sample_of(unit)?.moments.doubt(),
            None if figure == Figure::RegretMean => self.verdicts()?.regret.doubt(),
            _ => None,
        }
    }

    /// What stands behind one of the paired ratios.
    pub(crate) fn pairing(&self, ratio: Figure) -> Option<&'a Pairing> {
        let pairings = self.pairings?;
        Some(if ratio == Figure::WorkRatio { &pairings.work } else { &pairings.usual })
    }

    /// The counters of the shared search. The solver and Monte Carlo search keep only nodes.
    pub(crate) fn counters(&self) -> Option<&'a Counts> {
        self.cell.setup.rules().and(self.totals())
    }

    pub(crate) fn sample_of(&self, unit: Unit) -> Option<&'a Sample> {
        match unit {
            Unit::Leaves => self.leaves(),
            Unit::Nodes => self.nodes(),
            Unit::Work => self.work(),
        }
    }

    /// The share of the whole tree's leaves that was evaluated.
    pub(crate) fn share_searched(&self) -> Option<f64> {
        self.over(self.cell.forecast.minimax_leaves)
    }

    pub(crate) fn cutoffs_by_term(&self) -> Vec<(String, u64)> {
        let Some(sum) = self.counters() else { return Vec::new() };
        let terms = self.cell.setup.ordering.stage_names();
        terms.into_iter().zip(sum.cutoffs_by_term.iter().copied()).collect()
    }

    pub(crate) fn baseline_name(&self) -> Option<String> {
        if let Some(stored) = &self.summary.stored {
            return Some(stored.figure(Figure::Baseline).to_string())
                .filter(|name| !name.is_empty());
        }
        let baseline = &self.plan.entries[self.entry.baseline?];
        let is_for_every_row =
            matches!(self.plan.sweep, Some(Sweep::Setting(key)) if key.tunes_one_feature());
        Some(if is_for_every_row { self.plan.full_name(baseline) } else { baseline.name.clone() })
    }

    /// The trials with the highest ratios to the baseline, highest first.
    pub(crate) fn worst(&self) -> &'a [(u64, f64)] {
        self.pairings.map_or(&[], |pairings| &pairings.usual.worst)
    }

    fn leaves(&self) -> Option<&'a Sample> {
        self.counters().map(|_| &self.summary.leaves)
    }

    fn nodes(&self) -> Option<&'a Sample> {
        self.totals().map(|_| &self.summary.nodes)
    }

    fn work(&self) -> Option<&'a Sample> {
        self.totals().map(|_| &self.summary.work)
    }

    fn verdicts(&self) -> Option<&'a Verdicts> {
        self.totals().map(|_| &self.summary.verdicts)
    }

    fn verdict_mean(&self, part: fn(&Verdicts) -> &Moments) -> Datum {
        self.verdicts().and_then(|sums| part(sums).mean()).into()
    }

    fn by_term(&self, part: fn(&Share) -> Option<f64>) -> Datum {
        spaced(
            self.shares.iter().filter_map(|share| Some(format!("{}={}", share.term, part(share)?))),
        )
    }

    fn widening(&self) -> Option<&'a WideningSummary> {
        self.totals().map(|_| &self.summary.widening)
    }

    fn widening_mean(&self, part: fn(&WideningSummary) -> &Moments) -> Datum {
        self.widening().and_then(|sums| part(sums).mean()).into()
    }

    fn by_formula(&self, formula: Option<Amount>, sample: Option<&Sample>) -> Datum {
        if self.source() == Source::Formula {
            return formula.into();
        }
        sample.and_then(|sample| sample.moments.mean()).into()
    }

    fn mean(&self, total: fn(&Counts) -> u64) -> Datum {
        self.counters().map(|sum| total(sum) as f64 / self.summary.trials as f64).into()
    }

    fn rate(&self, parts: fn(&Counts) -> (u64, u64)) -> Datum {
        self.counters().map(parts).map(|(part, whole)| part as f64 / whole as f64).into()
    }

    fn list(&self, totals: fn(&Counts) -> Vec<u64>) -> Datum {
        spaced(self.counters().map(totals).unwrap_or_default())
    }

    fn checked(&self, count: u64) -> Datum {
        (self.summary.scores_checked > 0).then_some(count).into()
    }

    fn over(&self, leaves: Option<u128>) -> Option<f64> {
        Some(self.value(Figure::LeavesMean)? / leaves? as f64)
    }

    /// The branching factor of a uniform tree with as many leaves.
    fn effective_branching(&self) -> Option<f64> {
        let depth = f64::from(self.cell.setup.depth?);
        let root = libm::pow(self.value(Figure::LeavesMean)?, 1.0 / depth);
        Some((root * 1e9).round() / 1e9)
    }

    /// What one more ply multiplies the leaves by. Two plies even out the odd-even effect.
    fn growth(&self) -> Option<f64> {
        let (cell, summary) = self.shallower?;
        let earlier = Row { cell, summary, ..*self }.value(Figure::LeavesMean)?;
        Some((self.value(Figure::LeavesMean)? / earlier).sqrt())
    }

    /// How much deeper it could look for the baseline's cost.
    fn plies_gained(&self) -> Option<f64> {
        let growth = self.growth().filter(|&growth| growth > 1.0)?;
        Some(-libm::log(self.value(Figure::Ratio)?) / libm::log(growth))
    }

    fn seconds(&self) -> Option<f64> {
        self.totals().map(|_| self.summary.seconds)
    }

    fn nodes_per_second(&self) -> Option<f64> {
        let sum = self.totals()?;
        Some((sum.nodes + sum.quiescence_nodes) as f64 / self.summary.seconds)
    }
}

fn low(interval: Option<(f64, f64)>) -> Datum {
    interval.map(|(low, _)| low).into()
}

fn high(interval: Option<(f64, f64)>) -> Datum {
    interval.map(|(_, high)| high).into()
}

fn deviation(sample: Option<&Sample>) -> Datum {
    sample.and_then(|sample| sample.moments.deviation()).into()
}

fn percentile(sample: Option<&Sample>, share: f64) -> Datum {
    sample.and_then(|sample| sample.histogram.percentile(share)).into()
}

fn spaced<T: ToString>(items: impl IntoIterator<Item = T>) -> Datum {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    words.join(" ").into()
}
