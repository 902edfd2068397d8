//! A roster's rows, and what their cells look like.

use unicode_normalization::UnicodeNormalization;

use crate::input::{InputError, Sheet, quote, refuse};

pub(crate) const MOST_STUDENTS: usize = 10_000;
/// Room for the titles, headings and totals around a full class.
const MOST_OTHER_ROWS: usize = 1_000;

#[derive(Debug, Clone)]
pub(super) struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

impl Row {
    pub(super) fn new(line: u64, record: &csv::StringRecord) -> Self {
        Self { line, cells: record.iter().map(tidy).collect() }
    }

    /// Empty where the row is too short to have it.
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that hold anything, each with its column.
    pub(super) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub(super) fn width(&self) -> usize {
        self.filled().count()
    }

    /// The filled cells as one text.
    pub(super) fn text(&self) -> String {
        self.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn quoted(&self) -> String {
        quote(&self.text())
    }
}

pub(super) fn too_many() -> InputError {
    InputError::new(format!(
        "holds more than the limit of {MOST_STUDENTS} students; split the class"
    ))
}

pub(super) fn read(text: &str, separator: u8) -> Result<Vec<Row>, InputError> {
    let mut rows = Vec::new();
    for row in Sheet::bare(text, separator).whole_rows() {
        let (line, record) = row?;
        if rows.len() == MOST_STUDENTS + MOST_OTHER_ROWS {
            return Err(too_many());
        }
        let row = Row::new(line, &record);
        if row.text().matches('@').count() > 1 && row.text().matches('>').count() > 1 {
            refuse!(
                "line {line}: this looks like a mail program's list of several people; put each on a line of their own"
            );
        }
        rows.extend((row.width() > 0).then_some(row));
    }
    Ok(rows)
}

/// A student's tree is drawn from this form of a cell, so it is part of the stored-file promise.
fn tidy(text: &str) -> String {
    let words =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Lower-case ASCII letters and digits, with `gap` for each run of anything else.
pub(crate) fn folded(text: &str, gap: &str) -> String {
    let plain: String =
        text.nfd().filter(|c| !unicode_normalization::char::is_combining_mark(*c)).collect();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(gap).to_lowercase()
}

pub(super) fn has_digit(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}

/// One word with a digit or an `@`: a number, an address or a numbered username.
pub(super) fn is_like_an_id(cell: &str) -> bool {
    !cell.contains(' ') && (has_digit(cell) || cell.contains('@'))
}

/// Whether a column has cells, and every one of them passes the test.
pub(super) fn is_column_of(rows: &[Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
    let mut cells =
        rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).peekable();
    cells.peek().is_some() && cells.all(test)
}
