//! Pins results, and compares the selected cell with them.

use std::sync::Arc;

use super::lab::{Lab, Overscroll};
use crate::input::{InputError, refuse};
use crate::output::number;
use crate::report::beside;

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
        self.select(self.spot());
        Ok(())
    }

    /// Moves the selection. Past the last cell, it scrolls on through the pinned ones.
    pub(super) fn step(&mut self, rows: isize, columns: isize) {
        let Overscroll { rows: down, columns: right } = self.further;
        let wanted = Overscroll {
            rows: down.saturating_add_signed(rows),
            columns: right.saturating_add_signed(columns),
        };
        if rows == -1 && down > 0 || columns == -1 && right > 0 {
            self.further = wanted;
            return;
        }
        let before = self.spot();
        self.select(self.overview().spot_beside(before, rows, columns));
        if self.spot() != before || self.contrast().is_none() {
            self.further = Overscroll::default();
            return;
        }
        let table = self.overview().table().columns;
        let is_pinned_only =
            |line: &usize| table.iter().all(|column| column.lines[*line].1.is_none());
        let most_down = (0..table[0].lines.len()).rev().take_while(is_pinned_only).count();
        let most_right =
            table[1..].iter().rev().take_while(|column| column.group.is_none()).count();
        self.further = Overscroll {
            rows: wanted.rows.min(most_down),
            columns: wanted.columns.min(most_right),
        };
    }

    /// How the selected cell compares with its pinned counterpart, in a sentence.
    pub(crate) fn against_pinned(&self) -> Option<String> {
        let comparison = self.contrast()?;
        let own = self.searched_row().ok()?;
        if comparison.counterpart(self.selected).is_none() {
            return Some("No pinned cell searched the same trees, so there is no ratio.".into());
        }
        let other = comparison.pinned.row(comparison.other(self.plan(), self.selected)?)?;
        let unit = comparison.unit(&self.results);
        let Some(ratio) = comparison.ratio(self.selected, unit.ratio()) else {
            let has_other_trees = own.cell.searched_trees() != other.cell.searched_trees();
            let why = if has_other_trees {
                "its trees or its depth differ"
            } else {
                "one of the two has no trials to pair"
            };
            return Some(format!("No ratio to the pinned cell, since {why}."));
        };
        let interval = beside::interval_text(ratio).map(|text| format!(" (95%: {text})"));
        let name = other.plan.full_name(other.entry);
        let mut sentence = format!(
            "{} times the {} of pinned {name}{}",
            number::ratio(ratio.value),
            unit.plural(),
            interval.unwrap_or_default()
        );
        let both_vary = !own.cell.forecast.is_constant && !other.cell.forecast.is_constant;
        if both_vary && own.summary.trials != other.summary.trials {
            let shared = own.summary.trials.min(other.summary.trials);
            sentence +=
                &format!(", over the {} that both ran", number::counted(shared, "trial", "trials"));
        }
        Some(sentence + ".")
    }
}
