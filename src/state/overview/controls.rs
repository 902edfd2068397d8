//! What else the table could show. A front offers these by key or by menu.

use super::model::Overview;
use crate::experiment::presentation::Dimension;
use crate::experiment::{Figure, Sweep};
use crate::report::verdict;

impl Overview<'_> {
    /// All that could run down the table, or across it.
    pub(crate) fn dimensions(&self) -> Vec<Dimension> {
        let plan = self.plan();
        let mut sweeps = plan.swept();
        sweeps.extend(plan.sweep.clone().filter(|sweep| !sweeps.contains(sweep)));
        let mut parts_of_the_search = Vec::new();
        for sweep in
            plan.entries.iter().flat_map(|entry| &entry.told).map(|key| Sweep::Setting(key))
        {
            if !sweeps.contains(&sweep) && !parts_of_the_search.contains(&sweep) {
                parts_of_the_search.push(sweep);
            }
        }
        // If one setting alone tells the searches apart, it is the search under another name.
        let has_labels = plan.entries.iter().any(|entry| !entry.label.is_empty());
        if parts_of_the_search.len() > 1 || has_labels {
            sweeps.extend(parts_of_the_search);
        }
        sweeps.into_iter().map(Dimension::Sweep).chain([Dimension::Search]).collect()
    }

    /// The figures that are most often wanted of these cells.
    pub(crate) fn figures(&self) -> Vec<Figure> {
        use Figure::*;
        let plan = self.plan();
        if plan.is_mcts() {
            return vec![RegretMean, BestOpenRate, BestChosenRate, RootChildrenMean];
        }
        let has_shares = self.comparison.is_none() && !self.results.sharing().is_empty();
        let is_paired = plan.entries.iter().any(|entry| entry.baseline.is_some());
        let has_growth = plan.two_plies_less_deep().iter().any(Option::is_some);
        let offers = [
            (plan.unit().mean(), true),
            (plan.unit().ratio(), is_paired),
            (BestChosenRate, plan.has_reductions()),
            (RegretMean, plan.has_reductions()),
            (LeafVisitsMean, plan.counts_leaves_differently()),
            (Savings, plan.entries[0].cell.shape().is_some()),
            (FirstCutoffRate, true),
            (PliesGained, is_paired && has_growth),
            (Growth, has_growth),
            (ShapleyShares, has_shares),
        ];
        offers.into_iter().filter(|(_, applies)| *applies).map(|(figure, _)| figure).collect()
    }

    /// The figures that set the published counts beside the measured ones, if there are any.
    pub(crate) fn with_the_published(&self) -> Option<[Figure; 2]> {
        let entry = self.plan().entries.iter().find(|entry| entry.published.is_some())?;
        Some([verdict::comparable_figure(&entry.cell), Figure::Published])
    }
}
