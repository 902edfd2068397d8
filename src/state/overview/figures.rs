//! Which figures the tables for people show.

use super::reading::is_against_the_baseline;
use crate::experiment::setting::TRIALS;
use crate::experiment::{Entry, Figure, Plan, Results, Sweep, Unit};
use crate::order::Term;
use crate::output::number::Style;

const OF_MCTS: &[Figure] = {
    use Figure::*;
    &[RootChildrenMean, Published, BestOpenRate, BestChosenRate, RegretMean, DepthReachedMean]
};

/// Whether the paired ratio says more than the savings. Savings suit the textbook's orders, which
/// lie far apart. Between heuristics they hide the gap: 99.84% against 99.88% is a quarter.
fn wants_ratios(plan: &Plan) -> bool {
    let is_the_textbooks = |entry: &Entry| {
        let orders = [Term::Natural, Term::Random, Term::Perfect, Term::Worst];
        entry.cell.shape().is_some() && orders.iter().any(|term| entry.cell.setup.ordering.is(term))
    };
    plan.pairs().any(|(entry, baseline)| {
        let has_the_same_order = entry.cell.setup.ordering == baseline.cell.setup.ordering;
        plan.names_a_baseline
            || has_the_same_order
            || !is_the_textbooks(entry)
            || !is_the_textbooks(baseline)
    })
}

/// The figures beside the leading one in a grid: those that must be there, and those for spare room.
pub(super) struct Beside {
    pub needed: Vec<Figure>,
    pub spare: Vec<Figure>,
}

impl Beside {
    /// What every column of the plan would have, if all its cells had every figure.
    pub(super) fn usual(plan: &Plan, leading: Figure) -> Self {
        let asked: Vec<Figure> = plan
            .show
            .iter()
            .copied()
            .filter(|&figure| figure != leading && figure.style() != Style::Text)
            .collect();
        let own_unit = plan.entries[0].cell.profile.unit;
        let (mut needed, spare) = match (asked.split_first(), leading.unit()) {
            _ if leading.is_of_shares() => return Self { needed: Vec::new(), spare: Vec::new() },
            (Some((&first, others)), _) => (vec![first], others.to_vec()),
            (None, None) => (Vec::new(), Vec::new()),
            (None, Some(unit)) => {
                let leaves =
                    (unit == Unit::Work && own_unit == Unit::Leaves).then_some(Figure::LeavesMean);
                if wants_ratios(plan) || leading.is_a_median() {
                    (vec![unit.ratio()], leaves.into_iter().collect())
                } else {
                    (vec![leaves.unwrap_or(Figure::Savings)], Vec::new())
                }
            }
        };
        // A saving means nothing without the first two, and the third is the answer if it is asked for.
        let costs = [
            (plan.has_reductions(), Figure::BestChosenRate),
            (plan.counts_leaves_differently(), Figure::LeafVisitsMean),
            (asked.contains(&Figure::PliesGained), Figure::PliesGained),
        ];
        for (applies, figure) in costs {
            if applies && figure != leading && !needed.contains(&figure) {
                needed.push(figure);
            }
        }
        let spare = spare.into_iter().filter(|figure| !needed.contains(figure)).collect();
        Self { needed, spare }
    }

    /// Whether a cell can have something to say under this figure.
    pub(super) fn suits(figure: Figure, entry: &Entry) -> bool {
        match figure {
            Figure::Published => entry.published.is_some(),
            Figure::Savings => entry.cell.shape().is_some() && !entry.cell.is_minimax(),
            Figure::LeafVisitsMean => entry.cell.setup.counts_a_leaf_once(),
            _ if is_against_the_baseline(figure) => entry.baseline.is_some(),
            _ => !entry.cell.is_minimax(),
        }
    }
}

/// The figures that a table of cells shows.
pub(super) fn listed(results: &Results, is_under_a_grid: bool, timing: bool) -> Vec<Figure> {
    use Figure::*;
    let plan = &*results.plan;
    let mut figures = if !plan.show.is_empty() {
        plan.show.clone()
    } else if plan.is_mcts() {
        let work = (plan.unit() == Unit::Work).then_some(WorkMean);
        OF_MCTS.iter().copied().chain(work).collect()
    } else {
        of_searches(plan, results.measure(), is_under_a_grid)
    };
    // The report tells its reader to rely on these where a mean is in doubt.
    if let Some(unit) = results.measure().unit()
        && results.rows().any(|row| row.doubt().is_some())
    {
        for figure in [unit.median(), unit.ratio()] {
            if !figures.contains(&figure) {
                figures.push(figure);
            }
        }
    }
    if plan.counts_leaves_differently() && !figures.contains(&LeafVisitsMean) {
        let leaves = figures.iter().position(|figure| figure.unit() == Some(Unit::Leaves));
        figures.insert(leaves.map_or(figures.len(), |place| place + 1), LeafVisitsMean);
    }
    if timing {
        let times = [Seconds, SecondsMean, KposPerSecond];
        figures.extend(times.into_iter().filter(|figure| !plan.show.contains(figure)));
    }
    if plan.sweep == Some(Sweep::Setting(&TRIALS)) {
        figures.retain(|&figure| figure != Trials);
    }
    figures
}

fn of_searches(plan: &Plan, leading: Figure, is_under_a_grid: bool) -> Vec<Figure> {
    use Figure::*;
    let cell = &plan.entries[0].cell;
    let (unit, own_unit) = (plan.unit(), cell.profile.unit);
    let usual = if cell.shape().is_some() && is_under_a_grid {
        // The grid above these tables has the savings already.
        &[Trials, LeavesMean, LeavesSd, ExpectedLeaves, Published, Ratio]
    } else {
        cell.profile.figures
    };
    let mut figures = vec![leading, unit.ratio()];
    if plan.has_reductions() {
        figures.extend([BestChosenRate, RegretMean]);
    } else if unit == Unit::Work {
        figures.extend([WorkMean, own_unit.mean(), Published, Ratio, FirstCutoffRate]);
    } else if leading.is_a_median() {
        figures.push(unit.mean());
        figures.extend(usual);
    } else if wants_ratios(plan) && !is_under_a_grid {
        figures.push(FirstCutoffRate);
        figures.extend(usual);
    } else {
        return usual.to_vec();
    }
    let mut seen = std::collections::HashSet::new();
    figures.retain(|&figure| seen.insert(figure));
    figures
}

/// Whether a table gives a figure its interval.
pub(super) fn has_an_interval(plan: &Plan, figure: Figure) -> bool {
    // Beside the work's ratio, the leaves' is there only for contrast.
    let is_for_contrast =
        figure == Figure::Ratio && plan.unit() == Unit::Work && plan.show.is_empty();
    figure == plan.measure && !figure.is_a_median()
        || figure.is_a_paired_ratio() && !is_for_contrast
}
