//! A table as spreadsheets save it: any usual separator, title rows on top, empty rows anywhere.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{InputError, keyword};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// The heading is looked for in this many rows.
const TITLE_ROWS: usize = 20;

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

    pub(crate) fn column(&self, name: &str) -> Option<usize> {
        self.headings.iter().position(|heading| *heading == keyword(name))
    }

    /// The rows under the heading that hold anything, each with its line.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Result<(u64, StringRecord), InputError>> {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(self.separator).has_headers(false).flexible(true).trim(Trim::All);
        let numbered = builder.from_reader(self.text.as_bytes()).into_records().map(|row| {
            let row = row.map_err(|error| InputError::new(error.to_string()))?;
            // The reader counts a row from the blank lines before it.
            let (line, start) = row.position().map_or((0, 0), |at| (at.line(), at.byte() as usize));
            let blanks =
                self.text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
            Ok((line + blanks as u64, row))
        });
        numbered.filter(|row| {
            row.as_ref().map_or(true, |(line, row)| {
                *line > self.after && row.iter().any(|cell| !cell.is_empty())
            })
        })
    }
}
