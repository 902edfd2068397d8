//! A table's rows, from text with any usual separator or from a workbook.

use std::cmp::Reverse;

use unicode_normalization::UnicodeNormalization;

use crate::input::{self, InputError, SEPARATORS, Sheet, TITLE_ROWS, keyword, quote, refuse};

#[derive(Debug, Clone, Default)]
pub(crate) struct Row {
    pub line: u64,
    /// As a spreadsheet numbers it. A cell may hold several lines.
    pub number: u64,
    pub cells: Vec<String>,
}

impl Row {
    fn new(line: u64, number: u64, record: &csv::StringRecord) -> Self {
        Self { line, number, cells: record.iter().map(tidy).collect() }
    }

    /// Empty where the row is too short to have it.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that hold anything, each with its column.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub(crate) fn width(&self) -> usize {
        self.filled().count()
    }

    /// The filled cells as one text.
    pub(crate) fn text(&self) -> String {
        self.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn quoted(&self) -> String {
        quote(&self.text())
    }
}

/// A student's tree is drawn from this form of a cell, so it is part of the stored-file promise.
fn tidy(text: &str) -> String {
    let words =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").nfc().collect()
}

pub(crate) struct Limits {
    pub megabytes: u64,
    pub rows: usize,
    /// What to say of a table with more rows.
    pub too_many: fn() -> InputError,
}

/// A table as text, with its separator settled.
pub(crate) struct Table {
    pub text: String,
    pub separator: u8,
    pub is_workbook: bool,
    pub has_heading: bool,
}

impl Table {
    /// Opens text, or the `sheet` of a workbook. `find_heading` gives the place of the heading
    /// among the first rows, and the separator is the one under which that row is fullest.
    pub(crate) fn open(
        bytes: &[u8],
        sheet: Option<&str>,
        limits: &Limits,
        find_heading: impl Fn(&[Row]) -> Option<usize>,
    ) -> Result<Self, InputError> {
        let text = input::table_as_text(bytes, sheet, limits.megabytes)?;
        let is_workbook = input::is_workbook(bytes);
        let heading_under = |separator: u8| {
            let sheet = Sheet::bare(&text, separator);
            let early = sheet.rows().take(2 * TITLE_ROWS).map_while(Result::ok);
            let rows: Vec<Row> = early.map(|(line, cells)| Row::new(line, line, &cells)).collect();
            let heading = &rows[find_heading(&rows)?];
            Some((
                (Reverse(heading.width()), heading.line, Reverse(heading.cells.len())),
                separator,
            ))
        };
        let headed = SEPARATORS.into_iter().filter_map(heading_under).min_by_key(|(rank, _)| *rank);
        let rarest =
            [b'\t', b';'].into_iter().find(|separator| text.as_bytes().contains(separator));
        let separator = headed.map(|(_, separator)| separator).or(rarest).filter(|_| !is_workbook);
        Ok(Self {
            separator: separator.unwrap_or(b','),
            text,
            is_workbook,
            has_heading: headed.is_some(),
        })
    }

    /// The rows that hold anything.
    pub(crate) fn rows(&self, limits: &Limits) -> Result<Vec<Row>, InputError> {
        let sheet = Sheet::bare(&self.text, self.separator);
        let numbers = sheet.row_numbers();
        let mut rows = Vec::new();
        for row in sheet.whole_rows() {
            let (line, record) = row?;
            if rows.len() == limits.rows {
                return Err((limits.too_many)());
            }
            rows.extend(
                Some(Row::new(line, numbers[&line], &record)).filter(|row| row.width() > 0),
            );
        }
        Ok(rows)
    }
}

/// The number of columns.
pub(crate) fn width(heading: Option<&Row>, rows: &[Row]) -> usize {
    rows.iter().chain(heading).map(|row| row.cells.len()).max().unwrap_or(0)
}

/// The column that the user called by its heading, or by its number from 1.
pub(crate) fn column_called(
    given: &str,
    heading: Option<&Row>,
    width: usize,
) -> Result<usize, InputError> {
    let headings: Vec<(usize, &str)> = heading.into_iter().flat_map(Row::filled).collect();
    let mut matching = headings.iter().filter(|(_, cell)| keyword(cell) == keyword(given));
    let nearest = input::nearest(given, headings.iter().map(|(_, cell)| *cell));
    match (matching.next(), matching.next(), given.trim().parse::<usize>(), nearest) {
        (Some((column, _)), None, ..) => Ok(*column),
        (Some(_), ..) => refuse!("two columns are headed {}; give a column's number", quote(given)),
        (.., Ok(number), _) if (1..=width).contains(&number) => Ok(number - 1),
        (.., Some(nearest)) => {
            refuse!("no column is headed {}; the nearest is {}", quote(given), quote(nearest))
        }
        _ => refuse!("no column is headed {}; give a number from 1 to {width}", quote(given)),
    }
}
