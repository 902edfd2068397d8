//! The figures of the selected cell, which stand under the table.

use crate::experiment::{Figure, Row, Unit};
use crate::output::number;
use crate::report::words::{self, bare_text};

/// The figures of one cell in detail, most telling first.
const DETAILS: &[(Figure, &str)] = &[
    (Figure::WorkMean, "Mean work"),
    (Figure::WorkRatio, "Work to baseline"),
    (Figure::LeavesMean, "Mean leaves"),
    (Figure::Ratio, "Ratio to baseline"),
    (Figure::PliesGained, "Plies gained"),
    (Figure::LeafVisitsMean, "Leaf visits"),
    (Figure::FirstCutoffRate, "Cut on 1st move"),
    (Figure::BestFirstChance, "Best move first"),
    (Figure::NodesMean, "Mean nodes"),
    (Figure::LeavesSd, "SD of leaves"),
    (Figure::LeavesMedian, "Median leaves"),
    (Figure::ExpectedLeaves, "Exact mean"),
    (Figure::RegretMean, "Mean regret"),
    (Figure::RootChildrenMean, "Root moves open"),
    (Figure::Published, "Published"),
    (Figure::CutoffsMean, "Mean cutoffs"),
    (Figure::Growth, "Growth in a ply"),
    (Figure::MinimalRatio, "Times the minimum"),
    (Figure::BestOpenRate, "Best move open"),
    (Figure::BestChosenRate, "Best move chosen"),
    (Figure::DepthReachedMean, "Depth reached"),
    (Figure::OrderingEvalsMean, "Ordering evals"),
    (Figure::QuiescenceNodesMean, "Quiescence nodes"),
    (Figure::HashKeptRate, "Hash move kept"),
    (Figure::ScoreMismatches, "Wrong scores"),
];

/// Each label and its text.
pub(crate) fn details(row: &Row) -> Vec<(&'static str, String)> {
    let mut details = Vec::new();
    for &(figure, label) in DETAILS {
        let Some(value) = row.value(figure) else { continue };
        if matches!(figure, Figure::WorkMean | Figure::WorkRatio) && row.plan.unit() != Unit::Work {
            continue;
        }
        if figure == Figure::LeafVisitsMean && row.value(Figure::LeavesMean) == Some(value) {
            continue;
        }
        // A count of something that never happens would only take up room.
        if value == 0.0 && figure.is_a_mean() && figure.style() == number::Style::Count {
            continue;
        }
        let mut text = bare_text(row, figure);
        if (figure == row.plan.measure || figure.is_a_paired_ratio())
            && let Some(interval) = words::interval_text(row, figure)
        {
            text += &if interval.starts_with('±') {
                format!(" {interval}")
            } else {
                format!(" ({interval})")
            };
        }
        details.push((label, text));
    }
    details
}
