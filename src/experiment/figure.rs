//! Every figure of a summary, named once for CSV, tables, plots and the fronts.
//! `row.rs` works out their values.

use crate::counts::Counts;
use crate::output::number::Style;

/// Which summaries have a figure.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    Both,
    Search,
    Mcts,
    /// Monte Carlo search, and the shared search where it has reductions.
    Judged,
    /// Only with `--timing`, since it differs from run to run.
    Timing,
}

struct Definition {
    name: &'static str,
    heading: &'static str,
    style: Style,
    family: Family,
}

macro_rules! figures {
    ($($figure:ident: $name:literal, $heading:literal, $style:ident, $family:ident;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum Figure {
            $($figure),*
        }

        impl Figure {
            /// In the order of the CSV's columns.
            pub(crate) const ALL: &[Self] = &[$(Self::$figure),*];

            fn definition(self) -> Definition {
                match self {
                    $(Self::$figure => Definition {
                        name: $name,
                        heading: $heading,
                        style: Style::$style,
                        family: Family::$family,
                    }),*
                }
            }
        }
    };
}

figures! {
    Trials: "trials", "Trials", Count, Both;
    Source: "source", "Source", Text, Both;
    LeavesMean: "leaves_mean", "Leaves", Count, Search;
    LeavesSd: "leaves_sd", "SD", Count, Search;
    LeavesCiLow: "leaves_ci_low", "Low", Count, Search;
    LeavesCiHigh: "leaves_ci_high", "High", Count, Search;
    NodesMean: "nodes_mean", "Nodes", Count, Search;
    MinimaxLeaves: "minimax_leaves", "Minimax", Count, Search;
    Savings: "savings", "Savings", Rate, Search;
    ExpectedLeaves: "expected_leaves", "Exact mean", Count, Search;
    FirstCutoffRate: "first_cutoff_rate", "First cuts", Rate, Search;
    LeavesMedian: "leaves_median", "Median", Count, Search;
    LeavesP05: "leaves_p05", "5th pct", Count, Search;
    LeavesP95: "leaves_p95", "95th pct", Count, Search;
    NodesSd: "nodes_sd", "SD", Count, Search;
    NodesCiLow: "nodes_ci_low", "Low", Count, Search;
    NodesCiHigh: "nodes_ci_high", "High", Count, Search;
    NodesMedian: "nodes_median", "Median", Count, Search;
    NodesP05: "nodes_p05", "5th pct", Count, Search;
    NodesP95: "nodes_p95", "95th pct", Count, Search;
    MinimalLeaves: "minimal_leaves", "Minimal", Count, Search;
    MinimalRatio: "minimal_ratio", "x minimal", Ratio, Search;
    EffectiveBranching: "effective_branching", "Eff. b", Ratio, Search;
    Baseline: "baseline", "Baseline", Text, Search;
    Ratio: "ratio", "Ratio", Ratio, Search;
    RatioCiLow: "ratio_ci_low", "Low", Ratio, Search;
    RatioCiHigh: "ratio_ci_high", "High", Ratio, Search;
    WorstRatio: "worst_ratio", "Worst ratio", Ratio, Search;
    WorstTrials: "worst_trials", "Worst trials", Text, Search;
    LastLeavesMean: "last_leaves_mean", "Last iteration", Count, Search;
    LastNodesMean: "last_nodes_mean", "Last nodes", Count, Search;
    PassesMean: "passes_mean", "Passes", Ratio, Search;
    CutoffsMean: "cutoffs_mean", "Cutoffs", Count, Search;
    PvNodesMean: "pv_nodes_mean", "PV nodes", Count, Search;
    CutNodesMean: "cut_nodes_mean", "Cut nodes", Count, Search;
    AllNodesMean: "all_nodes_mean", "All nodes", Count, Search;
    CutoffsByIndex: "cutoffs_by_index", "Cutoffs by move", Text, Search;
    CutoffsByPly: "cutoffs_by_ply", "Cutoffs by ply", Text, Search;
    CutoffsByTerm: "cutoffs_by_term", "Cutoffs by term", Text, Search;
    HashKeptRate: "hash_kept_rate", "Hash kept", Rate, Search;
    HashKeptPvRate: "hash_kept_pv_rate", "At PV", Rate, Search;
    HashKeptCutRate: "hash_kept_cut_rate", "At cut", Rate, Search;
    HashFailedLowRate: "hash_failed_low_rate", "Failed low", Rate, Search;
    TableHitsMean: "table_hits_mean", "Table hits", Count, Search;
    OrderingEvalsMean: "ordering_evals_mean", "Order evals", Count, Search;
    OrderingNodesMean: "ordering_nodes_mean", "Order nodes", Count, Search;
    QuiescenceNodesMean: "quiescence_nodes_mean", "Quiescence", Count, Search;
    ScoresChecked: "scores_checked", "Checked", Count, Search;
    ScoreMismatches: "score_mismatches", "Wrong", Count, Search;
    RootChildrenMean: "root_children_mean", "Open", Count, Mcts;
    BestOpenRate: "best_open_rate", "Best open", Rate, Mcts;
    BestChosenRate: "best_chosen_rate", "Best chosen", Rate, Judged;
    RegretMean: "regret_mean", "Regret", Ratio, Judged;
    RegretCiLow: "regret_ci_low", "Low", Ratio, Judged;
    RegretCiHigh: "regret_ci_high", "High", Ratio, Judged;
    BestOpenCiLow: "best_open_ci_low", "Low", Rate, Mcts;
    BestOpenCiHigh: "best_open_ci_high", "High", Rate, Mcts;
    BestChosenCiLow: "best_chosen_ci_low", "Low", Rate, Judged;
    BestChosenCiHigh: "best_chosen_ci_high", "High", Rate, Judged;
    RootShare: "root_share", "Share", Rate, Mcts;
    DepthReachedMean: "depth_reached_mean", "Depth", Ratio, Mcts;
    Published: "published", "Published", Count, Both;
    Seconds: "seconds", "Seconds", Ratio, Timing;
    SecondsMean: "seconds_mean", "Mean time", Ratio, Timing;
    KposPerSecond: "kpos_per_second", "K pos/s", Count, Timing;
    WorkMean: "work_mean", "Work", Count, Both;
    WorkCiLow: "work_ci_low", "Low", Count, Both;
    WorkCiHigh: "work_ci_high", "High", Count, Both;
    WorkMedian: "work_median", "Median work", Count, Both;
    WorkRatio: "work_ratio", "Work ratio", Ratio, Search;
    WorkRatioCiLow: "work_ratio_ci_low", "Low", Ratio, Search;
    WorkRatioCiHigh: "work_ratio_ci_high", "High", Ratio, Search;
    JudgeNodesMean: "judge_nodes_mean", "Judge nodes", Count, Search;
    ShapleyShares: "shapley_shares", "Share", Text, Search;
    ShapleyCiLow: "shapley_ci_low", "Low", Text, Search;
    ShapleyCiHigh: "shapley_ci_high", "High", Text, Search;
    ShapleyRatios: "shapley_ratios", "Factor", Text, Search;
    IntervalDoubt: "interval_doubt", "Doubt", Text, Both;
    StoppedBy: "stopped_by", "Stopped by", Text, Both;
    LeafVisitsMean: "leaf_visits_mean", "Leaf visits", Count, Search;
    Growth: "growth", "Growth", Ratio, Search;
    PliesGained: "plies_gained", "Plies gained", Ratio, Search;
    BestFirstChance: "best_first_chance", "Best first", Rate, Search;
}

impl Figure {
    /// Its column in CSV, and its key in JSON.
    pub(crate) fn name(self) -> &'static str {
        self.definition().name
    }

    pub(crate) fn heading(self) -> &'static str {
        self.definition().heading
    }

    pub(crate) fn style(self) -> Style {
        self.definition().style
    }

    pub(crate) fn is_a_mean(self) -> bool {
        self.name().ends_with("_mean")
    }

    pub(crate) fn family(self) -> Family {
        self.definition().family
    }

    pub(crate) fn is_in_first_release(self) -> bool {
        self as usize <= Self::KposPerSecond as usize
    }

    /// What it counts, if it is the mean or the median of a count.
    pub(crate) fn unit(self) -> Option<Unit> {
        Unit::ALL.into_iter().find(|unit| self == unit.mean() || self == unit.median())
    }

    pub(crate) fn is_a_median(self) -> bool {
        self.unit().is_some_and(|unit| self == unit.median())
    }

    pub(crate) fn is_of_work(self) -> bool {
        self.unit() == Some(Unit::Work) || self == Self::WorkRatio
    }

    /// Whether it has a value for each term of a `subsets:` ordering.
    pub(crate) fn is_of_shares(self) -> bool {
        matches!(self, Self::ShapleyShares | Self::ShapleyRatios)
    }

    pub(crate) fn is_a_paired_ratio(self) -> bool {
        matches!(self, Self::Ratio | Self::WorkRatio)
    }
}

/// What searches are compared on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Leaves,
    /// For a game whose searches can end without a leaf.
    Nodes,
    /// Nodes, with those of ordering and quiescence.
    Work,
}

impl Unit {
    const ALL: [Self; 3] = [Self::Leaves, Self::Nodes, Self::Work];

    pub(crate) fn of(self, counts: &Counts) -> u64 {
        match self {
            Self::Leaves => counts.leaves,
            Self::Nodes => counts.nodes,
            Self::Work => counts.work(),
        }
    }

    pub(crate) fn median(self) -> Figure {
        match self {
            Self::Leaves => Figure::LeavesMedian,
            Self::Nodes => Figure::NodesMedian,
            Self::Work => Figure::WorkMedian,
        }
    }

    pub(crate) fn ratio(self) -> Figure {
        match self {
            Self::Leaves | Self::Nodes => Figure::Ratio,
            Self::Work => Figure::WorkRatio,
        }
    }

    pub(crate) fn plural(self) -> &'static str {
        match self {
            Self::Leaves => "leaves",
            Self::Nodes => "nodes",
            Self::Work => "work",
        }
    }

    pub(crate) fn mean(self) -> Figure {
        match self {
            Self::Leaves => Figure::LeavesMean,
            Self::Nodes => Figure::NodesMean,
            Self::Work => Figure::WorkMean,
        }
    }
}
