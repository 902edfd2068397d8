//! Which table, sentences and picture a result has.

use super::arrangement::Arrangement;
use super::figures;
use super::pinned_table::Sides;
use super::pivot::Pivot;
#[cfg(feature = "front")]
use super::pivot::Spot;
use super::reading::is_against_the_baseline;
use super::table::{self, Table};
use crate::experiment::{Comparison, Figure, Plan, Results};
use crate::report::{verdict, words};

pub(crate) struct Overview<'a> {
    pub results: &'a Results,
    /// The pinned results, if they have anything to add.
    pub(super) comparison: Option<&'a Comparison>,
    /// The figure that the table and the picture show.
    pub figure: Figure,
    pub(super) pivot: Pivot,
    pub(super) timing: bool,
}

/// The figure that was asked for. Otherwise it is the shares if there are any, since they are what
/// the subsets were run for.
fn leading_figure(results: &Results) -> Figure {
    match results.plan.presentation.leading {
        Some(figure) if !figure.is_of_shares() => results.measure(),
        _ if results.sharing().is_empty() => results.measure(),
        asked => asked.unwrap_or(Figure::ShapleyShares),
    }
}

impl<'a> Overview<'a> {
    pub(crate) fn new(results: &'a Results) -> Self {
        Self::showing(results, leading_figure(results))
    }

    pub(super) fn showing(results: &'a Results, figure: Figure) -> Self {
        let (plan, of_shares) = (&results.plan, figure.is_of_shares());
        let arrangement = Arrangement::new(plan, &plan.presentation, of_shares);
        let pivot = Pivot::new(results, arrangement, of_shares);
        Self { results, comparison: None, figure, pivot, timing: false }
    }

    pub(super) fn plan(&self) -> &'a Plan {
        &self.results.plan
    }

    pub(crate) fn arrangement(&self) -> &Arrangement {
        &self.pivot.arrangement
    }

    pub(super) fn sides(&self) -> Option<Sides<'a>> {
        Some(Sides { results: self.results, comparison: self.comparison?, figure: self.figure })
    }

    /// Whether the pinned cells would be arranged as the current ones are, and so can stand among them.
    fn shares_its_grid(&self, comparison: &Comparison) -> bool {
        Arrangement::new(&comparison.pinned.plan, &self.plan().presentation, false)
            == *self.arrangement()
    }

    /// Pinned cells that do not fit into the grid turn it into a list.
    pub(crate) fn is_grid(&self) -> bool {
        let fits = |comparison: &Comparison| {
            !comparison.has_other_cells() || self.shares_its_grid(comparison)
        };
        self.arrangement().is_grid() && self.comparison.is_none_or(fits)
    }

    pub(crate) fn table(&self) -> Table {
        match self.sides() {
            Some(sides) if !self.is_grid() => sides.list(),
            Some(sides) if self.shares_its_grid(sides.comparison) => {
                let mut pivot = self.pivot.clone();
                pivot.add_pinned(&sides.comparison.pinned.plan);
                sides.grid(&pivot)
            }
            Some(_) | None => table::alone(self.results, &self.pivot, self.figure, &self.listed()),
        }
    }

    /// The figures of a list: the table itself, or the tables that give a grid's cells in detail.
    pub(crate) fn listed(&self) -> Vec<Figure> {
        if self.figure.is_of_shares() {
            return vec![Figure::ShapleyShares, Figure::ShapleyRatios];
        }
        figures::listed(self.results, self.arrangement().is_grid(), self.timing)
    }

    /// What the figure is, and what it is measured against.
    pub(super) fn figure_name(&self) -> String {
        let name = words::full_heading(self.figure);
        match (self.figure, words::baseline_words(self.plan())) {
            (Figure::ShapleyShares, _) => "Shapley share of the saving".into(),
            (Figure::ShapleyRatios, _) => "Shapley factor".into(),
            (Figure::Savings, _) => "Savings against minimax".into(),
            (figure, Some(baseline)) if figure.is_a_paired_ratio() => {
                format!("{name} to {baseline}")
            }
            (figure, Some(baseline)) if is_against_the_baseline(figure) => {
                format!("{name} on {baseline}")
            }
            _ => name,
        }
    }

    /// What the figures are compared with, if anything.
    pub(crate) fn baseline_line(&self) -> Option<String> {
        if self.figure.is_of_shares() {
            return Some("Baseline: Natural order, which has none of the terms.".into());
        }
        words::baseline_words(self.plan()).map(|name| format!("Baseline: {name}."))
    }

    /// What the table holds, and the main settings that all its cells share.
    pub(crate) fn setting_line(&self) -> String {
        let what = if self.arrangement().is_grid() || self.figure.is_of_shares() {
            self.mean_or_figure()
        } else if self.figure.is_a_median() {
            "Medians and means".into()
        } else {
            "Means".into()
        };
        format!("{what}: {}.", verdict::shared_settings(self.plan()))
    }

    pub(super) fn mean_or_figure(&self) -> String {
        if self.figure.is_a_mean() {
            format!("Mean {}", self.figure.heading().to_lowercase())
        } else {
            self.figure_name()
        }
    }
}

#[cfg(feature = "front")]
impl<'a> Overview<'a> {
    /// The results beside pinned ones, under a `figure` that means the same for both.
    pub(crate) fn beside(results: &'a Results, comparison: &'a Comparison, figure: Figure) -> Self {
        Self { comparison: Some(comparison), ..Self::showing(results, figure) }
    }

    /// Whether the table is a plain list of the current cells and the pinned ones.
    pub(super) fn is_a_pinned_list(&self) -> bool {
        self.comparison.is_some() && !self.is_grid()
    }

    /// The number that gives an entry's ordering its colour in every view.
    pub(crate) fn colour_of(&self, entry: usize) -> usize {
        self.pivot.place_of(Spot::of(entry)).map_or(0, |place| place.colour)
    }
}
