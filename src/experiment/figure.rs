//! Every figure of a summary, named once for CSV, tables, plots and the fronts.
//! `row.rs` works out their values.

use crate::output::number::Style;

/// Which summaries have a figure.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    Both,
    Search,
    Mcts,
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
    BestChosenRate: "best_chosen_rate", "Best chosen", Rate, Mcts;
    RegretMean: "regret_mean", "Regret", Ratio, Mcts;
    RegretCiLow: "regret_ci_low", "Low", Ratio, Mcts;
    RegretCiHigh: "regret_ci_high", "High", Ratio, Mcts;
    BestOpenCiLow: "best_open_ci_low", "Low", Rate, Mcts;
    BestOpenCiHigh: "best_open_ci_high", "High", Rate, Mcts;
    BestChosenCiLow: "best_chosen_ci_low", "Low", Rate, Mcts;
    BestChosenCiHigh: "best_chosen_ci_high", "High", Rate, Mcts;
    RootShare: "root_share", "Share", Rate, Mcts;
    DepthReachedMean: "depth_reached_mean", "Depth", Ratio, Mcts;
    Published: "published", "Published", Count, Both;
    Seconds: "seconds", "Seconds", Ratio, Timing;
    SecondsMean: "seconds_mean", "Mean time", Ratio, Timing;
    KposPerSecond: "kpos_per_second", "K pos/s", Count, Timing;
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
}

/// What a game's searches are compared on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Leaves,
    /// For a game whose searches can end without a leaf.
    Nodes,
}

impl Unit {
    pub(crate) fn plural(self) -> &'static str {
        match self {
            Self::Leaves => "leaves",
            Self::Nodes => "nodes",
        }
    }

    pub(crate) fn mean(self) -> Figure {
        match self {
            Self::Leaves => Figure::LeavesMean,
            Self::Nodes => Figure::NodesMean,
        }
    }
}
