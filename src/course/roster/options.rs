//! What the user can say to settle an ambiguous roster.

use crate::input::keyword;

#[derive(Debug, Clone, Default)]
pub(crate) struct Options {
    /// Whether the roster has a row of headings.
    pub header: Option<bool>,
    /// Each is a heading, or a column's number from 1.
    pub name_columns: Vec<String>,
    /// A heading, a number, or `none`.
    pub id_column: Option<String>,
    /// The sheet of a workbook.
    pub sheet: Option<String>,
}

impl Options {
    /// Whether the user called a column by this heading.
    pub(super) fn names(&self, heading: &str) -> bool {
        let mut given = self.name_columns.iter().chain(&self.id_column);
        given.any(|given| keyword(given) == keyword(heading) && given.parse::<usize>().is_err())
    }
}
