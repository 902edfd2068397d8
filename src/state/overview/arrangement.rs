//! What runs down a table, what runs across it, and what makes its pages.

use crate::experiment::presentation::{Dimension, Presentation};
use crate::experiment::setting::{DEPTH, ORDER, SEED};
use crate::experiment::{Plan, Sweep};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Arrangement {
    pub rows: Dimension,
    pub columns: Dimension,
    pub pages: Vec<Dimension>,
}

impl Arrangement {
    /// Keeps what was `chosen`. Otherwise the longest sweep runs down, and the searches run across.
    /// With nothing swept, the searches run down and their figures across.
    pub(super) fn new(plan: &Plan, chosen: &Presentation, of_shares: bool) -> Self {
        let taken: Vec<&Dimension> = chosen.rows.iter().chain(&chosen.columns).collect();
        let swept = plan.swept().into_iter().map(Dimension::Sweep);
        let mut free: Vec<Dimension> = swept.filter(|swept| !taken.contains(&swept)).collect();
        let placed = sweeps_among(taken.iter().copied().chain(&free));
        let mut names =
            plan.entries.iter().map(|entry| entry.name_without(plan.sweep.as_ref(), &placed));
        let first_name = names.next().unwrap_or_default();
        let searches_vary = of_shares || names.any(|name| name != first_name);
        let mut search = Some(Dimension::Search).filter(|search| !taken.contains(&search));

        let rows = chosen.rows.clone().unwrap_or_else(|| {
            if let Some(place) = free.iter().position(Dimension::is_numeric) {
                return free.remove(place);
            }
            match search.take_if(|_| searches_vary || free.is_empty()) {
                Some(search) => search,
                None if free.is_empty() => only_value(plan),
                None => free.remove(0),
            }
        });
        let columns = chosen.columns.clone().unwrap_or_else(|| {
            let names_the_only_search = free.is_empty() && !first_name.is_empty();
            match search.take_if(|_| searches_vary || names_the_only_search) {
                Some(search) => search,
                None if free.is_empty() => Dimension::Figures,
                None => free.remove(0),
            }
        });
        free.extend(search);
        Self { rows, columns, pages: free }
    }

    /// Whether each cell of the table holds one search's figure, and not several figures across.
    pub(crate) fn is_grid(&self) -> bool {
        self.columns != Dimension::Figures
    }

    #[cfg(feature = "front")]
    pub(crate) fn in_words(&self) -> String {
        let swept_pages = self.pages.iter().filter(|page| **page != Dimension::Search);
        let pages: Vec<String> = swept_pages.map(Dimension::name).collect();
        let pages =
            if pages.is_empty() { String::new() } else { format!(" Pages: {}.", pages.join(", ")) };
        format!("Rows: {}. Columns: {}.{pages}", self.rows.name(), self.columns.name())
    }

    pub(super) fn dimensions(&self) -> impl Iterator<Item = &Dimension> {
        [&self.rows, &self.columns].into_iter().chain(&self.pages)
    }

    /// The settings that have a place of their own, and so are left out of a search's name.
    pub(super) fn sweeps(&self) -> Vec<Sweep> {
        sweeps_among(self.dimensions())
    }

    /// The dimension in which the orderings differ. An ordering's colour follows it.
    pub(super) fn coloured(&self) -> Dimension {
        let order = Dimension::Sweep(Sweep::Setting(&ORDER));
        if self.dimensions().any(|dimension| *dimension == order) {
            order
        } else {
            Dimension::Search
        }
    }
}

fn sweeps_among<'a>(dimensions: impl Iterator<Item = &'a Dimension>) -> Vec<Sweep> {
    let sweep = |dimension: &Dimension| match dimension {
        Dimension::Sweep(sweep) => Some(sweep.clone()),
        Dimension::Search | Dimension::Figures => None,
    };
    dimensions.filter_map(sweep).collect()
}

/// With the searches across and nothing swept, the one row is named by a setting that they share.
fn only_value(plan: &Plan) -> Dimension {
    let has_a_depth = plan.entries[0].cell.setup.depth.is_some();
    Dimension::Sweep(Sweep::Setting(if has_a_depth { &DEPTH } else { &SEED }))
}
