//! The table with pinned results in it. A cell that has not changed is shown once.

use std::collections::HashSet;

use super::lab::Lab;
use super::table::{self, Column, figure_column};
use crate::experiment::{Comparison, Figure, Plan};
use crate::output::number;
use crate::report::beside::{self, pinned_name};
use crate::report::words;

const RATIO: &str = "÷ pinned";

/// For each line of a column, a place among a plan's entries, or nothing.
type Places = Vec<Option<usize>>;

/// For each series of a plan, its entries in the rows `xs`.
fn by_series(plan: &Plan, xs: &[f64]) -> Vec<Places> {
    let grid = plan.grid_over(xs);
    (0..plan.series.len()).map(|series| grid.iter().map(|(_, row)| row[series]).collect()).collect()
}

pub(super) struct Sides<'a> {
    pub lab: &'a Lab,
    pub comparison: &'a Comparison,
    pub measure: Figure,
}

impl Sides<'_> {
    fn pinned(&self) -> &Plan {
        &self.comparison.pinned.plan
    }

    fn pinned_text(&self, place: Option<usize>) -> String {
        let text = |place| match self.comparison.pinned.row(place) {
            Some(row) => words::leading_text(&row, self.measure),
            None => "unfinished".into(),
        };
        place.map(text).unwrap_or_default()
    }

    fn pinned_column(&self, heading: &str, places: &[Option<usize>]) -> Column {
        Column::new(heading, places.iter().map(|&place| (self.pinned_text(place), None)).collect())
    }

    fn other(&self, entry: Option<usize>) -> Option<usize> {
        self.comparison.other(self.lab.plan(), entry?)
    }

    /// The ratios of these entries to their counterparts, and their intervals, where there are any.
    fn ratios(&self, heading: &str, entries: &[Option<usize>]) -> Vec<Column> {
        let figure = self.comparison.unit(&self.lab.results).ratio();
        let (mut values, mut intervals) = (Vec::new(), Vec::new());
        for &entry in entries {
            let ratio = entry.and_then(|entry| self.comparison.ratio(entry, figure));
            values.push((ratio.map(|ratio| number::ratio(ratio.value)).unwrap_or_default(), entry));
            intervals.push((ratio.and_then(beside::interval_text).unwrap_or_default(), entry));
        }
        let values = Column { is_attached: true, ..Column::new(heading, values) };
        let intervals =
            Column { is_attached: true, is_optional: true, ..Column::new("95%", intervals) };
        [values, intervals].into_iter().filter(Column::is_filled).collect()
    }

    /// The swept values of both experiments.
    fn xs(&self) -> Vec<f64> {
        let mut xs = self.lab.plan().xs();
        let was_sorted = xs.is_sorted();
        let mut seen: HashSet<u64> = xs.iter().map(|x| x.to_bits()).collect();
        xs.extend(self.pinned().xs().into_iter().filter(|x| seen.insert(x.to_bits())));
        if was_sorted {
            xs.sort_by(f64::total_cmp);
        }
        xs
    }

    /// Each series, and after it the pinned one that it is compared with. The other pinned ones come last.
    pub(super) fn grid(&self) -> Vec<Column> {
        let (plan, pinned, xs) = (self.lab.plan(), self.pinned(), self.xs());
        let places = by_series(pinned, &xs);
        let changed = self.comparison.changed_series();
        let mut left_over = changed.clone();

        let names = xs.iter().map(|x| (number::setting(*x), None));
        let mut columns = vec![Column::new(words::sweep_heading(plan), names.collect())];
        for (series, entries) in by_series(plan, &xs).iter().enumerate() {
            let figures = table::chosen_ratio(self.lab, series).unwrap_or_default();
            let mut group =
                table::series_columns(self.lab, series, entries, self.measure, &figures);
            let name = &plan.series[series];
            let compared = entries.iter().find_map(|&entry| self.other(entry));
            let namesake = changed.iter().copied().find(|&other| pinned.series[other] == *name);
            if let Some(partner) = compared.map(|place| pinned.entries[place].series).or(namesake) {
                let other_name = &pinned.series[partner];
                let paired = self.paired_with(entries, &places[partner]);
                if changed.contains(&partner) {
                    let heading =
                        if other_name == name { "Pinned".into() } else { pinned_name(other_name) };
                    let column = self.pinned_column(&heading, &places[partner]);
                    group.push(Column { is_attached: true, ..column });
                    group.extend(self.ratios(RATIO, &paired));
                } else {
                    group.extend(self.ratios(&format!("{RATIO} {other_name}"), &paired));
                }
                left_over.retain(|&other| other != partner);
            }
            columns
                .extend(group.into_iter().map(|column| Column { series: Some(series), ..column }));
        }
        for series in left_over {
            columns.push(self.pinned_column(&pinned_name(&pinned.series[series]), &places[series]));
        }
        columns
    }

    /// Keeps the entries whose counterpart is on their own line, so that a ratio stands only beside
    /// the very cell that it was taken against.
    fn paired_with(&self, entries: &[Option<usize>], places: &[Option<usize>]) -> Places {
        let lines = entries.iter().zip(places);
        lines.map(|(&entry, &place)| entry.filter(|_| self.other(entry) == place)).collect()
    }

    /// The current entry and the pinned one of each line: first every current cell with its
    /// counterpart, and then the pinned cells that have not been shown.
    fn lines(&self) -> (Places, Places) {
        let mut entries: Places = (0..self.lab.plan().entries.len()).map(Some).collect();
        let mut places: Places = entries.iter().map(|&entry| self.other(entry)).collect();
        let mut is_shown: Vec<bool> = (0..self.pinned().entries.len())
            .map(|place| self.comparison.is_repeated(place))
            .collect();
        for &place in places.iter().flatten() {
            is_shown[place] = true;
        }
        places.extend((0..is_shown.len()).filter(|&place| !is_shown[place]).map(Some));
        entries.resize(places.len(), None);
        (entries, places)
    }

    pub(super) fn list(&self) -> Vec<Column> {
        let (plan, pinned) = (self.lab.plan(), self.pinned());
        let (entries, places) = self.lines();
        let (mut names, mut figures, mut other_names) = (Vec::new(), Vec::new(), Vec::new());
        for (&entry, &place) in entries.iter().zip(&places) {
            let other =
                place.map(|place| pinned.full_name(&pinned.entries[place])).unwrap_or_default();
            let name = match entry {
                Some(entry) => plan.full_name(&plan.entries[entry]),
                None => pinned_name(&other),
            };
            let is_said_already = entry.is_none() || other == name;
            names.push((name, entry));
            figures.push((self.pinned_text(place), entry));
            other_names.push((if is_said_already { String::new() } else { other }, entry));
        }
        let own = figure_column(self.lab, self.measure, self.measure, entries.iter().copied());
        let mut columns = vec![Column::new("Search", names), own];
        let pinned_columns =
            [Column::new("Pinned", figures), Column::new("Pinned cell", other_names)];
        columns.extend(pinned_columns.into_iter().filter(Column::is_filled));
        columns.extend(self.ratios(RATIO, &entries));
        columns
    }
}
