//! What the cells of a table look like.

use unicode_normalization::UnicodeNormalization;

use super::rows::Row;

/// Lower-case ASCII letters and digits, with `gap` for each run of anything else.
pub(crate) fn folded(text: &str, gap: &str) -> String {
    let plain: String =
        text.nfd().filter(|c| !unicode_normalization::char::is_combining_mark(*c)).collect();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(gap).to_lowercase()
}

pub(crate) fn has_digit(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}

/// One word with a digit or an `@`: a number, an address or a numbered username.
pub(crate) fn is_like_an_id(cell: &str) -> bool {
    !cell.contains(' ') && (has_digit(cell) || cell.contains('@'))
}

/// Whether a column has cells, and every one of them passes the test.
pub(crate) fn is_column_of(rows: &[Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
    let mut cells =
        rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).peekable();
    cells.peek().is_some() && cells.all(test)
}

/// Whether a column only counts the rows.
pub(crate) fn counts_rows(rows: &[Row], column: usize) -> bool {
    is_column_of(rows, column, |cell| {
        cell.parse::<usize>().is_ok_and(|number| number <= rows.len() + 1)
    })
}

/// A form that does not record addresses writes this for each.
pub(crate) fn is_anonymous(cell: &str) -> bool {
    cell.eq_ignore_ascii_case("anonymous")
}

/// Each run of digits, as a number.
pub(crate) fn numbers_in(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}
