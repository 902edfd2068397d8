//! A table as spreadsheets save it: any usual separator, title rows on top, empty rows anywhere.

#[cfg(feature = "front")]
use std::collections::HashMap;

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{InputError, keyword, refuse};

pub(crate) const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// The heading is looked for in this many rows.
pub(crate) const TITLE_ROWS: usize = 20;

/// Whether the text starts with what a spreadsheet shows in a cell that it cannot compute.
/// That is a missing value, although it looks like a comment.
pub(crate) fn starts_with_cell_error(text: &str) -> bool {
    let errors = ["#N/A", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#DIV/0!", "#NULL!"];
    errors.iter().any(|error| text.starts_with(error))
}

pub(crate) struct Sheet<'a> {
    text: &'a str,
    separator: u8,
    /// As keywords. Empty if the table has no heading.
    pub headings: Vec<String>,
    /// The line of the heading.
    after: u64,
}

impl<'a> Sheet<'a> {
    /// A table with no heading.
    pub(crate) fn bare(text: &'a str, separator: u8) -> Self {
        Self { text, separator, headings: Vec::new(), after: 0 }
    }

    /// Finds the heading: the fullest early row with a cell that is `known`, as a keyword.
    pub(crate) fn find(text: &'a str, known: impl Fn(&str) -> bool) -> Option<Self> {
        let candidates = SEPARATORS.into_iter().flat_map(|separator| {
            let bare = Self::bare(text, separator);
            let rows: Vec<_> = bare.rows().take(TITLE_ROWS).map_while(Result::ok).collect();
            rows.into_iter().map(move |(after, row)| Self {
                text,
                separator,
                headings: row.iter().map(keyword).collect(),
                after,
            })
        });
        let headed = candidates.filter(|sheet| sheet.headings.iter().any(|heading| known(heading)));
        let filled =
            |sheet: &Self| sheet.headings.iter().filter(|heading| !heading.is_empty()).count();
        headed.min_by_key(|sheet| {
            (std::cmp::Reverse(filled(sheet)), sheet.after, std::cmp::Reverse(sheet.headings.len()))
        })
    }

    pub(crate) fn heading_line(&self) -> u64 {
        self.after
    }

    /// As [`Sheet::rows`], but a stray quotation mark is refused. It would swallow the rows after it.
    pub(crate) fn whole_rows(
        &self,
    ) -> impl Iterator<Item = Result<(u64, StringRecord), InputError>> {
        self.rows().map(|row| {
            let (line, record) = row?;
            let start = record.position().map_or(0, |at| at.byte() as usize);
            if !quotes_are_closed(self.text[start..].trim_start_matches('\n'), self.separator.into()) {
                refuse!("line {line}: a quotation mark in this row is unclosed, so the rows after it would be lost; close it or remove it");
            }
            Ok((line, record))
        })
    }

    /// The rows under the heading that hold anything, each with its line.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Result<(u64, StringRecord), InputError>> {
        self.all_rows(Trim::All).filter(|row| {
            row.as_ref().map_or(true, |(line, row)| {
                *line > self.after && row.iter().any(|cell| !cell.is_empty())
            })
        })
    }

    fn all_rows(
        &self,
        trim: Trim,
    ) -> impl Iterator<Item = Result<(u64, StringRecord), InputError>> {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(self.separator).has_headers(false).flexible(true).trim(trim);
        builder.from_reader(self.text.as_bytes()).into_records().map(|row| {
            let row = row.map_err(|error| InputError::new(error.to_string()))?;
            // The reader counts a row from the blank lines before it.
            let (line, start) = row.position().map_or((0, 0), |at| (at.line(), at.byte() as usize));
            let blanks =
                self.text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
            Ok((line + blanks as u64, row))
        })
    }
}

#[cfg(feature = "front")]
impl<'a> Sheet<'a> {
    /// Spreadsheets separate with semicolons where the comma is the decimal mark.
    pub(crate) fn may_have_decimal_commas(&self) -> bool {
        self.separator == b';'
    }

    /// The headings as they were typed.
    pub(crate) fn typed_headings(&self) -> Vec<String> {
        let mut rows = self.all_rows(Trim::All).map_while(Result::ok);
        let heading = rows.find(|(line, _)| *line == self.after);
        heading.map_or_else(Vec::new, |(_, row)| row.iter().map(String::from).collect())
    }

    pub(crate) fn column(&self, name: &str) -> Option<usize> {
        self.headings.iter().position(|heading| *heading == keyword(name))
    }

    /// The number that a spreadsheet shows beside the row on each line. A cell may hold several lines.
    pub(crate) fn row_numbers(&self) -> HashMap<u64, u64> {
        let mut numbers = HashMap::new();
        let mut breaks_in_cells = 0;
        for (line, row) in self.all_rows(Trim::None).map_while(Result::ok) {
            numbers.insert(line, line - breaks_in_cells);
            breaks_in_cells += row.as_slice().matches('\n').count() as u64;
        }
        numbers
    }
}

/// Whether each quoted cell in the first row of `text` ends where a cell can end. One that takes
/// in a line end must do so exactly, and must not start with it, as a ditto mark would.
fn quotes_are_closed(mut text: &str, separator: char) -> bool {
    loop {
        if let Some(quoted) = text.strip_prefix('"') {
            let mut end = 0;
            loop {
                let Some(mark) = quoted[end..].find('"') else { return false };
                end += mark + 1;
                if !quoted[end..].starts_with('"') {
                    break;
                }
                end += 1;
            }
            text = &quoted[end..];
            let ends_exactly = text.is_empty() || text.starts_with([separator, '\n']);
            if quoted[..end].contains('\n') && (!ends_exactly || quoted.starts_with('\n')) {
                return false;
            }
        }
        match text.find([separator, '\n']) {
            Some(next) if text[next..].starts_with(separator) => text = &text[next + 1..],
            _ => return true,
        }
    }
}
