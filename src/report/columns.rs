//! Which figures the tables for people show.

use crate::experiment::setting::TRIALS;
use crate::experiment::{Figure, Plan, Results, Sweep, Unit};

const OF_MCTS: &[Figure] = {
    use Figure::*;
    &[RootChildrenMean, Published, BestOpenRate, BestChosenRate, RegretMean, DepthReachedMean]
};

/// The figures that stand beside the `leading` one in a series of a grid.
pub(crate) fn attached(plan: &Plan, leading: Figure, series: usize) -> Vec<Figure> {
    let mut entries = plan.entries.iter().filter(|entry| entry.series == series);
    let Some(first) = entries.next().filter(|entry| !entry.cell.is_minimax()) else {
        return Vec::new();
    };
    match leading.unit() {
        None => Vec::new(),
        Some(_) if first.cell.setup.is_judged() => vec![Figure::BestChosenRate],
        Some(unit) if leading.is_a_median() => {
            let is_paired =
                first.baseline.is_some() || entries.any(|entry| entry.baseline.is_some());
            if is_paired { vec![unit.ratio()] } else { Vec::new() }
        }
        Some(Unit::Work) if first.cell.profile.unit == Unit::Leaves => vec![Figure::LeavesMean],
        Some(Unit::Leaves) if first.cell.shape().is_some() => vec![Figure::Savings],
        Some(_) => Vec::new(),
    }
}

/// The figures that a table of cells shows.
pub(crate) fn listed(results: &Results, timing: bool) -> Vec<Figure> {
    use Figure::*;
    let plan = &*results.plan;
    let mut figures = if !plan.show.is_empty() {
        plan.show.clone()
    } else if plan.is_mcts() {
        let work = (plan.unit() == Unit::Work).then_some(WorkMean);
        OF_MCTS.iter().copied().chain(work).collect()
    } else {
        of_searches(plan, results.measure())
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
    if timing {
        let times = [Seconds, SecondsMean, KposPerSecond];
        figures.extend(times.into_iter().filter(|figure| !plan.show.contains(figure)));
    }
    if plan.is_grid() && plan.sweep == Some(Sweep::Setting(&TRIALS)) {
        figures.retain(|&figure| figure != Trials);
    }
    figures
}

fn of_searches(plan: &Plan, leading: Figure) -> Vec<Figure> {
    use Figure::*;
    let cell = &plan.entries[0].cell;
    let (unit, own_unit) = (plan.unit(), cell.profile.unit);
    let usual = if cell.shape().is_some() && plan.is_grid() {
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
