//! Where the selection goes in a table.

use super::model::Overview;
use super::pivot::{Line, Spot};

/// A place in a list of `length`, moved as far as the list allows.
pub(crate) fn moved(from: usize, by: isize, length: usize) -> usize {
    from.saturating_add_signed(by).min(length - 1)
}

/// What stands in the `wanted` column, or else in the nearest that holds anything.
fn nearest(line: &Line, wanted: usize) -> Option<Spot> {
    let filled = (0..line.spots.len()).filter(|&column| line.spots[column].is_some());
    line.spots[filled.min_by_key(|column| column.abs_diff(wanted))?]
}

impl Overview<'_> {
    /// The spot itself if the table shows it. Otherwise it is the shares that its cell has a part in,
    /// or the cell that a share belongs to.
    pub(crate) fn shown_spot(&self, spot: Spot) -> Spot {
        let subsets =
            self.plan().subsets.iter().find(|subsets| subsets.entries.contains(&spot.entry));
        let choices = [spot, Spot::of(spot.entry)]
            .into_iter()
            .chain(subsets.map(|subsets| Spot::of(subsets.whole())));
        let mut shown = choices.filter(|&choice| self.pivot.place_of(choice).is_some());
        shown.next().unwrap_or(self.pivot.places[0].spot)
    }

    /// The spot so many rows down and columns across. A list has one column, and moves down for both.
    pub(crate) fn spot_beside(&self, from: Spot, rows: isize, columns: isize) -> Spot {
        if self.is_a_pinned_list() {
            return Spot::of(moved(
                from.entry,
                rows.saturating_add(columns),
                self.plan().entries.len(),
            ));
        }
        let lines = self.pivot.lines();
        let Some((here, column)) = self.position(&lines, from) else { return from };
        if columns == 0 || !self.arrangement().is_grid() {
            let line = &lines[moved(here, rows.saturating_add(columns), lines.len())];
            return nearest(line, column).unwrap_or(from);
        }
        let spots = &lines[here].spots;
        let further = if columns < 0 {
            spots[..column].iter().rev().flatten().next()
        } else {
            spots[column + 1..].iter().flatten().next()
        };
        further.copied().unwrap_or(from)
    }

    /// The spot in the same row and column, so many pages on.
    pub(crate) fn spot_on_another_page(&self, from: Spot, pages: isize) -> Spot {
        let lines = self.pivot.lines();
        let Some((here, column)) = self.position(&lines, from) else { return from };
        let page = moved(lines[here].page, pages, self.pivot.pages.all.len());
        let on_that_page = lines.iter().filter(|line| line.page == page);
        let line = on_that_page.min_by_key(|line| line.row.abs_diff(lines[here].row));
        line.and_then(|line| nearest(line, column)).unwrap_or(from)
    }

    /// The page that a spot is on, counted from 1, and the number of pages.
    pub(crate) fn page_of(&self, spot: Spot) -> (usize, usize) {
        if self.is_a_pinned_list() {
            return (1, 1);
        }
        (self.pivot.place_of(spot).map_or(0, |place| place.page) + 1, self.pivot.pages.all.len())
    }

    /// A spot's line and column.
    fn position(&self, lines: &[Line], spot: Spot) -> Option<(usize, usize)> {
        let column = self.pivot.place_of(spot)?.column;
        Some((lines.iter().position(|line| line.spots[column] == Some(spot))?, column))
    }
}
