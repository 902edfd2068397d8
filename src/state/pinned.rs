//! The table with pinned results in it. A cell that has not changed is shown once.

use std::sync::Arc;

use super::lab::Lab;
use super::table::{self, Column, figure_column};
use crate::experiment::{Comparison, Figure};
use crate::input::{InputError, refuse};
use crate::output::number;
use crate::report::beside::pinned_name;
use crate::report::words;

impl Lab {
    /// Pins the results on screen, in place of any earlier ones.
    pub(super) fn pin(&mut self) -> Result<(), InputError> {
        self.compare_with(Some(Arc::new(self.results.clone())));
        Ok(())
    }

    pub(super) fn unpin(&mut self) -> Result<(), InputError> {
        if self.comparison.is_none() {
            refuse!("nothing is pinned; p pins the results on screen");
        }
        self.compare_with(None);
        Ok(())
    }

    /// The table. Its first column names the rows.
    pub(crate) fn columns(&self) -> Vec<Column> {
        let Some(comparison) = self.contrast() else { return table::alone(self) };
        let sides = Sides { lab: self, comparison, measure: self.measure() };
        if self.is_grid() { sides.grid() } else { sides.list() }
    }

    /// Moves the selection. Past the last cell, it scrolls on through the pinned ones.
    pub(super) fn step(&mut self, rows: isize, columns: isize) {
        let (down, right) = self.further;
        if rows == -1 && down > 0 || columns == -1 && right > 0 {
            self.further = (down.saturating_add_signed(rows), right.saturating_add_signed(columns));
            return;
        }
        let before = self.selected;
        self.select_next(rows, columns);
        if self.selected != before || self.contrast().is_none() {
            self.further = (0, 0);
            return;
        }
        let table = self.columns();
        let is_pinned_only =
            |line: &usize| table.iter().all(|column| column.lines[*line].1.is_none());
        let most_down = (0..table[0].lines.len()).rev().take_while(is_pinned_only).count();
        let most_right =
            table[1..].iter().rev().take_while(|column| column.series.is_none()).count();
        self.further = (
            down.saturating_add_signed(rows).min(most_down),
            right.saturating_add_signed(columns).min(most_right),
        );
    }

    /// How the selected cell compares with its pinned counterpart, in a sentence.
    pub(crate) fn against_pinned(&self) -> Option<String> {
        let comparison = self.contrast()?;
        let own = self.searched_row().ok()?;
        let Some(place) = comparison.counterpart(self.selected) else {
            return Some("No pinned cell searched the same trees, so there is no ratio.".into());
        };
        let other = comparison
            .pinned
            .row(place)
            .filter(|other| other.cell.identity() != own.cell.identity())?;
        let unit = comparison.unit(&self.results);
        let pairing = comparison.pairing(self.selected, unit.ratio());
        let Some(ratio) = pairing.and_then(|pairing| pairing.ratio()) else {
            let has_other_trees = own.cell.searched_trees() != other.cell.searched_trees();
            let why = if has_other_trees {
                "its trees or its depth differ"
            } else {
                "one of the two has no trials to pair"
            };
            return Some(format!("No ratio to the pinned cell, since {why}."));
        };
        let interval =
            pairing.and_then(|pairing| pairing.interval()).map(range).unwrap_or_default();
        let interval = if interval.is_empty() { interval } else { format!(" (95%: {interval})") };
        Some(format!(
            "{} times the {} of pinned {}{interval}.",
            number::ratio(ratio),
            unit.plural(),
            other.entry.name
        ))
    }
}

fn range((low, high): (f64, f64)) -> String {
    if low < high {
        format!("{}-{}", number::ratio(low), number::ratio(high))
    } else {
        String::new()
    }
}

struct Sides<'a> {
    lab: &'a Lab,
    comparison: &'a Comparison,
    measure: Figure,
}

impl Sides<'_> {
    fn pinned_text(&self, place: Option<usize>) -> String {
        let text = |place| match self.comparison.pinned.row(place) {
            Some(row) => words::leading_text(&row, self.measure),
            None => "unfinished".into(),
        };
        place.map(text).unwrap_or_default()
    }

    /// An entry's counterpart, unless that is the very same cell.
    fn other(&self, entry: Option<usize>) -> Option<usize> {
        let place = self.comparison.counterpart(entry?)?;
        let is_itself = self.comparison.pinned.plan.entries[place].cell.identity()
            == self.lab.plan().entries[entry?].cell.identity();
        (!is_itself).then_some(place)
    }

    /// The ratios of these entries to their counterparts, and their intervals, where there are any.
    fn ratios(&self, entries: &[Option<usize>]) -> Vec<Column> {
        let figure = self.comparison.unit(&self.lab.results).ratio();
        let pairing = |entry: Option<usize>| self.comparison.pairing(entry?, figure);
        let column = |heading: &str, text: &dyn Fn(Option<usize>) -> Option<String>| {
            let lines = entries.iter().map(|&entry| (text(entry).unwrap_or_default(), entry));
            Column { is_attached: true, ..Column::new(heading, lines.collect()) }
        };
        let ratios = column("÷ pinned", &|entry| pairing(entry)?.ratio().map(number::ratio));
        let intervals = column("95%", &|entry| pairing(entry)?.interval().map(range));
        [ratios, Column { is_optional: true, ..intervals }]
            .into_iter()
            .filter(Column::is_filled)
            .collect()
    }

    /// Each series, and after it the pinned one that it is compared with. The other pinned ones come last.
    fn grid(&self) -> Vec<Column> {
        let (plan, pinned) = (self.lab.plan(), &self.comparison.pinned.plan);
        let (own_rows, pinned_rows) = (plan.grid(), pinned.grid());
        let mut xs = plan.xs();
        let was_sorted = xs.is_sorted();
        xs.extend(pinned.xs().into_iter().filter(|x| own_rows.iter().all(|(own, _)| own != x)));
        if was_sorted {
            xs.sort_by(f64::total_cmp);
        }
        let down = |rows: &[(f64, Vec<Option<usize>>)], series: usize| -> Vec<Option<usize>> {
            xs.iter().map(|x| rows.iter().find(|(own, _)| own == x)?.1[series]).collect()
        };
        let pinned_column = |heading: String, series: usize| {
            let lines =
                down(&pinned_rows, series).into_iter().map(|place| (self.pinned_text(place), None));
            Column::new(heading, lines.collect())
        };

        let names = xs.iter().map(|x| (number::setting(*x), None));
        let mut columns = vec![Column::new(words::sweep_heading(plan), names.collect())];
        let mut left_over = self.comparison.changed_series();
        for (series, name) in plan.series.iter().enumerate() {
            let entries = down(&own_rows, series);
            let own = figure_column(self.lab, self.measure, self.measure, entries.iter().copied());
            let mut group = vec![Column { heading: name.clone(), ..own }];
            let namesake = left_over.iter().copied().find(|&other| pinned.series[other] == *name);
            let compared = entries.iter().find_map(|&entry| self.other(entry));
            if let Some(partner) = compared.map(|place| pinned.entries[place].series).or(namesake) {
                let other_name = &pinned.series[partner];
                let heading =
                    if other_name == name { "Pinned".into() } else { pinned_name(other_name) };
                group.push(Column { is_attached: true, ..pinned_column(heading, partner) });
                left_over.retain(|&other| other != partner);
                // A ratio stands only beside the very cell that it was taken against.
                let beside = entries.iter().zip(down(&pinned_rows, partner));
                let paired: Vec<_> = beside
                    .map(|(&entry, place)| entry.filter(|_| self.other(entry) == place))
                    .collect();
                group.extend(self.ratios(&paired));
            }
            columns
                .extend(group.into_iter().map(|column| Column { series: Some(series), ..column }));
        }
        columns.extend(
            left_over
                .into_iter()
                .map(|series| pinned_column(pinned_name(&pinned.series[series]), series)),
        );
        columns
    }

    /// A line for each cell with its counterpart, and then one for each pinned cell that has had none.
    fn list(&self) -> Vec<Column> {
        let (plan, pinned) = (self.lab.plan(), &self.comparison.pinned.plan);
        let mut entries: Vec<Option<usize>> = (0..plan.entries.len()).map(Some).collect();
        let mut places: Vec<Option<usize>> =
            entries.iter().map(|&entry| self.other(entry)).collect();
        let mut is_shown: Vec<bool> =
            (0..pinned.entries.len()).map(|place| self.comparison.is_repeated(place)).collect();
        for &place in places.iter().flatten() {
            is_shown[place] = true;
        }
        places.extend((0..is_shown.len()).filter(|&place| !is_shown[place]).map(Some));
        entries.resize(places.len(), None);

        let own_name =
            |entry: Option<usize>| entry.map(|entry| plan.full_name(&plan.entries[entry]));
        let other_name =
            |place: Option<usize>| place.map(|place| pinned.full_name(&pinned.entries[place]));
        let column =
            |heading: &str, text: &dyn Fn(Option<usize>, Option<usize>) -> Option<String>| {
                let lines = entries
                    .iter()
                    .zip(&places)
                    .map(|(&entry, &place)| (text(entry, place).unwrap_or_default(), entry));
                Column::new(heading, lines.collect())
            };
        let mut columns = vec![
            column("Search", &|entry, place| {
                own_name(entry).or(other_name(place).map(|name| pinned_name(&name)))
            }),
            figure_column(self.lab, self.measure, self.measure, entries.iter().copied()),
            column("Pinned", &|_, place| Some(self.pinned_text(place))),
        ];
        let named = column("Pinned cell", &|entry, place| {
            other_name(place).filter(|name| own_name(entry).is_some_and(|own| own != *name))
        });
        columns.extend(Some(named).filter(Column::is_filled));
        columns.extend(self.ratios(&entries));
        columns
    }
}
