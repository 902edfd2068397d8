//! The table with pinned results in it. A cell that has not changed is shown once.

use super::figures::Beside;
use super::pivot::{Pivot, Spot};
use super::reading::{self, PENDING};
use super::table::{self, Column, Need, Page, Table};
use crate::experiment::{Comparison, Figure, Plan, Results};
use crate::output::number;
use crate::report::beside::{self, pinned_name};
use crate::report::words;

const RATIO: &str = "÷ pinned";

/// For each line of a column, a spot or nothing.
type Spots = Vec<Option<Spot>>;

pub(super) struct Sides<'a> {
    pub results: &'a Results,
    pub comparison: &'a Comparison,
    pub figure: Figure,
}

/// The columns in which the pinned results have a cell that the current ones lack.
pub(super) fn changed_columns(pivot: &Pivot, comparison: &Comparison) -> Vec<usize> {
    let changed = pivot.pinned.iter().filter(|place| !comparison.is_repeated(place.spot.entry));
    let mut columns: Vec<usize> = changed.map(|place| place.column).collect();
    columns.sort_unstable();
    columns.dedup();
    columns
}

impl Sides<'_> {
    fn pinned(&self) -> &Plan {
        &self.comparison.pinned.plan
    }

    pub(super) fn pinned_text(&self, spot: Option<Spot>) -> String {
        let text = |spot| reading::text(&self.comparison.pinned, spot, self.figure, self.figure);
        spot.map(text).unwrap_or_default().replace(PENDING, "unfinished")
    }

    fn pinned_column(&self, heading: &str, spots: &[Option<Spot>]) -> Column {
        Column::new(heading, spots.iter().map(|&spot| (self.pinned_text(spot), None)).collect())
    }

    /// The pinned cell that a current one is compared with, unless it is the very same.
    fn other(&self, spot: Option<Spot>) -> Option<Spot> {
        self.comparison.other(&self.results.plan, spot?.entry).map(Spot::of)
    }

    /// The ratios of these spots to their counterparts, and their intervals, where there are any.
    fn ratios(&self, heading: &str, spots: &[Option<Spot>]) -> Vec<Column> {
        let figure = self.comparison.unit(self.results).ratio();
        let ratio = |spot: Spot| self.comparison.ratio(spot.entry, figure);
        let value = |spot| ratio(spot).map(|ratio| number::ratio(ratio.value)).unwrap_or_default();
        let interval = |spot| ratio(spot).and_then(beside::interval_text).unwrap_or_default();
        let columns = [
            Column::of(heading, spots, value).attached(Need::Always),
            Column::of("95%", spots, interval).attached(Need::Interval),
        ];
        columns.into_iter().filter(Column::is_filled).collect()
    }

    /// Each column, and after it the pinned one that it is compared with. The other pinned ones
    /// come last. The `pivot` holds both experiments.
    pub(super) fn grid(&self, pivot: &Pivot) -> Table {
        let lines = pivot.lines();
        let pinned_in =
            |column: usize| -> Spots { lines.iter().map(|line| line.pinned[column]).collect() };
        let changed = changed_columns(pivot, self.comparison);
        let mut left_over = changed.clone();
        // There is room for a ratio to the baseline too only if someone asked for it.
        let plan = &self.results.plan;
        let needed = plan
            .names_a_baseline
            .then_some(plan.unit().ratio())
            .filter(|&ratio| ratio != self.figure);
        let beside = Beside { needed: needed.into_iter().collect(), spare: Vec::new() };

        let mut table = table::framework(pivot, &lines, self.figure);
        for column in 0..pivot.columns.all.len() {
            let spots = table::spots_in(&lines, column);
            if spots.iter().all(Option::is_none) {
                continue;
            }
            let mut group = table::group(self.results, pivot, &spots, column, self.figure, &beside);
            let compared = spots.iter().find_map(|&spot| self.other(spot));
            let namesake = Some(column).filter(|column| changed.contains(column));
            if let Some(partner) = compared.map(|spot| pivot.pinned[spot.entry].column).or(namesake)
            {
                let (other_name, others) = (pivot.column_name(partner), pinned_in(partner));
                let paired = self.paired_with(&spots, &others);
                if changed.contains(&partner) {
                    let heading =
                        if partner == column { "Pinned".into() } else { pinned_name(&other_name) };
                    group.push(self.pinned_column(&heading, &others).attached(Need::Always));
                    group.extend(self.ratios(RATIO, &paired));
                } else {
                    group.extend(self.ratios(&format!("{RATIO} {other_name}"), &paired));
                }
                left_over.retain(|&other| other != partner);
            }
            table
                .columns
                .extend(group.into_iter().map(|own| Column { group: Some(column), ..own }));
        }
        for column in left_over {
            table.columns.push(
                self.pinned_column(&pinned_name(&pivot.column_name(column)), &pinned_in(column)),
            );
        }
        table
    }

    /// Keeps the spots whose counterpart is on their own line, so that a ratio stands only beside
    /// the very cell that it was taken against.
    fn paired_with(&self, spots: &[Option<Spot>], others: &[Option<Spot>]) -> Spots {
        let lines = spots.iter().zip(others);
        lines.map(|(&spot, &other)| spot.filter(|_| self.other(spot) == other)).collect()
    }

    /// The current spot and the pinned one of each line: first every current cell with its
    /// counterpart, and then the pinned cells that have not been shown.
    pub(super) fn lines(&self) -> (Spots, Spots) {
        let mut spots: Spots =
            (0..self.results.plan.entries.len()).map(|entry| Some(Spot::of(entry))).collect();
        let mut others: Spots = spots.iter().map(|&spot| self.other(spot)).collect();
        let mut is_shown: Vec<bool> = (0..self.pinned().entries.len())
            .map(|entry| self.comparison.is_repeated(entry))
            .collect();
        for other in others.iter().flatten() {
            is_shown[other.entry] = true;
        }
        let unshown = (0..is_shown.len()).filter(|&entry| !is_shown[entry]);
        others.extend(unshown.map(|entry| Some(Spot::of(entry))));
        spots.resize(others.len(), None);
        (spots, others)
    }

    pub(super) fn list(&self) -> Table {
        let name_in = |plan: &Plan, spot: Spot| plan.full_name(&plan.entries[spot.entry]);
        let (spots, others) = self.lines();
        let (mut names, mut figures, mut other_names) = (Vec::new(), Vec::new(), Vec::new());
        for (&spot, &other) in spots.iter().zip(&others) {
            let other_name = other.map(|other| name_in(self.pinned(), other)).unwrap_or_default();
            let name =
                spot.map_or(pinned_name(&other_name), |spot| name_in(&self.results.plan, spot));
            let is_said_already = spot.is_none() || other_name == name;
            names.push((name, spot));
            figures.push((self.pinned_text(other), spot));
            other_names.push((if is_said_already { String::new() } else { other_name }, spot));
        }
        let own = |spot| reading::text(self.results, spot, self.figure, self.figure);
        let mut columns = vec![
            Column { is_text: true, ..Column::new("Search", names) },
            Column::of(words::full_heading(self.figure), &spots, own),
        ];
        let pinned_columns =
            [Column::new("Pinned", figures), Column::new("Pinned cell", other_names)];
        columns.extend(pinned_columns.into_iter().filter(Column::is_filled));
        columns.extend(self.ratios(RATIO, &spots));
        let pages = vec![Page { title: String::new(), lines: 0..spots.len() }];
        Table { columns, pages, is_grid: false }
    }
}
