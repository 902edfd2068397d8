//! The one model of a table, for every format and front.

use unicode_width::UnicodeWidthStr;

use super::Datum;
use crate::input::printable;

/// The spaces between two columns of text.
pub(crate) const GAP: usize = 2;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Column {
    pub heading: String,
    pub left_aligned: bool,
    /// It belongs with the column before it, and a narrow page must not part them.
    pub attached: bool,
    /// It holds seeds, which no reader may take for floats.
    pub keeps_every_digit: bool,
}

impl Column {
    pub(crate) fn right(heading: &str) -> Self {
        Self {
            heading: heading.into(),
            left_aligned: false,
            attached: false,
            keeps_every_digit: false,
        }
    }

    /// A column of a file for programs.
    pub(crate) fn named(name: &str) -> Self {
        Self { keeps_every_digit: name == "seed", ..Self::right(name) }
    }

    pub(crate) fn left(heading: &str) -> Self {
        Self { left_aligned: true, ..Self::right(heading) }
    }

    #[cfg(feature = "front")]
    pub(crate) fn attached(heading: &str) -> Self {
        Self { attached: true, ..Self::right(heading) }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Datum>>,
}

/// A datum on one line.
pub(crate) fn shown(datum: &Datum) -> String {
    printable(&datum.to_string())
}

/// Deals columns of these `widths` into parts that fit `page` characters, each with the first column.
/// One that `is_attached` stays with the column before it.
pub(crate) fn parts(
    widths: &[usize],
    is_attached: impl Fn(usize) -> bool,
    page: usize,
) -> Vec<Vec<usize>> {
    let others: Vec<usize> = (1..widths.len()).collect();
    let mut parts = vec![vec![0]];
    for group in others.chunk_by(|_, &next| is_attached(next)) {
        let last = parts.len() - 1;
        let needed: usize = parts[last].iter().chain(group).map(|&index| widths[index] + GAP).sum();
        if needed > page + GAP && parts[last].len() > 1 {
            parts.push([&[0], group].concat());
        } else {
            parts[last].extend(group);
        }
    }
    parts
}

impl Table {
    /// Adds a column on the right, with one of `values` for each row.
    pub(crate) fn add_column(&mut self, column: Column, values: impl Iterator<Item = Datum>) {
        self.columns.push(column);
        for (row, value) in self.rows.iter_mut().zip(values) {
            row.push(value);
        }
    }

    /// Adds the rows of another table, matching columns by heading. What either lacks is empty.
    #[cfg(feature = "front")]
    pub(crate) fn append(&mut self, other: &Self) {
        for column in &other.columns {
            if !self.columns.contains(column) {
                self.add_column(column.clone(), std::iter::repeat(Datum::Empty));
            }
        }
        let place = |column| other.columns.iter().position(|own| own == column);
        let places: Vec<Option<usize>> = self.columns.iter().map(place).collect();
        for row in &other.rows {
            self.rows.push(
                places
                    .iter()
                    .map(|place| place.map(|place| row[place].clone()).unwrap_or_default())
                    .collect(),
            );
        }
    }

    pub(crate) fn widths(&self) -> Vec<usize> {
        let width = |(index, column): (usize, &Column)| {
            self.rows
                .iter()
                .map(|row| shown(&row[index]).width())
                .fold(column.heading.width(), usize::max)
        };
        self.columns.iter().enumerate().map(width).collect()
    }

    fn select(&self, kept: &[usize]) -> Self {
        let columns = kept.iter().map(|&index| self.columns[index].clone()).collect();
        let rows =
            self.rows.iter().map(|row| kept.iter().map(|&index| row[index].clone()).collect());
        Self { columns, rows: rows.collect() }
    }

    pub(crate) fn without_empty_columns(&self) -> Self {
        let filled = |&index: &usize| self.rows.iter().any(|row| !row[index].is_empty());
        self.select(&(0..self.columns.len()).filter(filled).collect::<Vec<_>>())
    }

    /// Splits the table into tables that fit `page` characters, each with the first column.
    pub(crate) fn fitted(&self, page: usize) -> Vec<Self> {
        let parts = parts(&self.widths(), |index| self.columns[index].attached, page);
        parts.iter().map(|kept| self.select(kept)).collect()
    }

    pub(crate) fn headings(&self) -> Vec<Datum> {
        self.columns.iter().map(|column| column.heading.as_str().into()).collect()
    }
}
