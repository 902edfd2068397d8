//! What the columns of a table mean, for a front that has room to say so.

use super::model::Overview;
use super::table::INTERVAL;
use crate::experiment::{Figure, Source};
use crate::report::words;

impl Overview<'_> {
    /// Each heading or mark in the tables, and its meaning.
    pub(crate) fn meanings(&self) -> Vec<(String, &'static str)> {
        let rows = || self.results.rows();
        let columns = self.table().columns;
        let is_filled = |&figure: &Figure| rows().any(|row| !row.figure(figure).is_empty());
        let cells = Overview::showing(self.results, self.results.measure());
        let in_other_tables = cells.listed().into_iter().filter(is_filled);
        let mut meanings = Vec::new();
        for figure in columns.iter().filter_map(|column| column.figure).chain(in_other_tables) {
            let heading = words::column_heading(figure, self.figure);
            if meanings.iter().all(|(known, _)| *known != heading) {
                meanings.push((heading, meaning(figure)));
            }
        }
        let marks = [
            (
                INTERVAL,
                rows().any(|row| !row.cell.forecast.is_constant),
                "The 95% interval of the figure before it. A ? says that it cannot be trusted.",
            ),
            (
                "formula",
                rows().any(|row| row.source() == Source::Formula),
                "The count comes from a closed form, since a search would pass the budget.",
            ),
        ];
        let shown = marks.into_iter().filter(|(_, is_shown, _)| *is_shown);
        meanings.extend(shown.map(|(mark, _, meaning)| (mark.into(), meaning)));
        meanings
    }
}

fn meaning(figure: Figure) -> &'static str {
    use Figure::*;
    match figure {
        Trials => "How many trees or positions were searched.",
        Source | StoppedBy => "Whether the cell was searched, and what stopped it if not.",
        LeavesMean => "The positions that a search evaluated, as a mean over the trials.",
        NodesMean => "The positions that a search entered, as a mean over the trials.",
        WorkMean => "Every node that a search cost, with those of ordering and quiescence.",
        LeafVisitsMean => "Leaves, counted each time that they are reached.",
        LeavesSd | NodesSd => "The standard deviation of the trials.",
        LeavesMedian | NodesMedian | WorkMedian => "Half of the trials needed less than this.",
        LeavesP05 | NodesP05 => "One trial in twenty needed less than this.",
        LeavesP95 | NodesP95 => "One trial in twenty needed more than this.",
        LeavesCiLow | NodesCiLow | WorkCiLow | RatioCiLow | WorkRatioCiLow | RegretCiLow
        | BestOpenCiLow | BestChosenCiLow | ShapleyCiLow => "The low end of a 95% interval.",
        LeavesCiHigh | NodesCiHigh | WorkCiHigh | RatioCiHigh | WorkRatioCiHigh | RegretCiHigh
        | BestOpenCiHigh | BestChosenCiHigh | ShapleyCiHigh => "The high end of a 95% interval.",
        IntervalDoubt => "Why the interval of the mean cannot be trusted.",
        MinimaxLeaves => "The leaves of the whole tree.",
        MinimalLeaves => "The fewest leaves that can prove the value.",
        MinimalRatio => "The leaves, divided by those of the minimal tree.",
        ExpectedLeaves => "The mean over all possible trees, from a closed form.",
        Savings => "The share of minimax's leaves that the search never looked at.",
        Published => "The figure that the scenario's source printed.",
        EffectiveBranching => "The branching factor of a full tree with as many leaves.",
        Growth => "What one more ply multiplies the leaves by.",
        PliesGained => "How much deeper the search could look for what the baseline costs.",
        Baseline => "The search that this one is compared with.",
        Ratio => "The count divided by the baseline's on the same trial. Below 1 is better.",
        WorkRatio => "The work divided by the baseline's on the same trial. Below 1 is better.",
        WorstRatio | WorstTrials => "The trials that compare worst with the baseline.",
        ShapleyShares => "A term's part of the saving that all the terms make together.",
        ShapleyRatios => "What adding a term multiplies the count by. Below 1 is better.",
        CutoffsMean => "The nodes that failed high.",
        FirstCutoffRate => "The share of cutoffs that came on the first move tried.",
        BestFirstChance => "How often the best move must come first to give that rate of cutoffs.",
        CutoffsByIndex | CutoffsByPly | CutoffsByTerm => "The cutoffs of all trials, in groups.",
        PvNodesMean => "The nodes whose value fell inside their window.",
        CutNodesMean => "The nodes whose value fell above their window.",
        AllNodesMean => "The nodes whose value fell below their window.",
        LastLeavesMean | LastNodesMean => "The count for the deepest pass alone.",
        PassesMean => "How many times the root was searched.",
        HashKeptRate => "How often the move that the table remembered was best again.",
        HashKeptPvRate => {
            "How often the hash move was best again at PV nodes, whose value is exact."
        }
        HashKeptCutRate => "How often the hash move caused the cutoff at a cut node.",
        HashFailedLowRate => "The share of nodes with a hash move where no move was best.",
        TableHitsMean => "The nodes that the table settled without a search.",
        OrderingEvalsMean | OrderingNodesMean => "What it cost to put the moves in order.",
        QuiescenceNodesMean => "The nodes spent on captures beyond the depth limit.",
        JudgeNodesMean => "The nodes spent on judging the search, which are not its own work.",
        ScoresChecked => "The positions whose value was compared with a known score.",
        ScoreMismatches => "The positions whose value differs from the known score.",
        RootChildrenMean => "How many of the root's moves were opened.",
        RootShare => "The share of the root's moves that were opened.",
        BestOpenRate => "How often a best move was among those opened.",
        BestChosenRate => "How often the search chose a best move.",
        RegretMean => "How much worse the chosen move is than the best. Lower is better.",
        DepthReachedMean => "The deepest ply that the search reached.",
        Seconds | SecondsMean | KposPerSecond => "The speed of the search on this computer.",
    }
}
