//! A table of responses, as a form tool or a spreadsheet saves it.

use super::columns::{Columns, NamedColumns};
use crate::course::paper::Paper;
use crate::input::{self, InputError, Sheet, refuse};
use crate::output::escape;

pub(crate) const LARGEST_FILE_MB: u64 = 32;
const MOST_RESPONSES: usize = 100_000;

/// An ID, a username or an address that a student gave.
#[derive(Debug)]
pub(super) struct Identifier {
    pub heading: String,
    pub text: String,
}

#[derive(Debug)]
pub(super) struct Response {
    /// As a spreadsheet numbers it.
    pub row: u64,
    pub identifiers: Vec<Identifier>,
    pub names: Vec<String>,
    /// One for each question of the paper, in its order.
    pub answers: Vec<String>,
    /// Why the row's cells may not stand under their headings.
    pub damage: Option<&'static str>,
}

#[derive(Debug)]
pub(crate) struct Responses {
    pub(super) rows: Vec<Response>,
    /// The columns that were used.
    pub columns: String,
}

impl Responses {
    pub(crate) fn count(&self) -> usize {
        self.rows.len()
    }
}

/// Reads responses that were saved as text, or as the `sheet` of an Excel workbook.
pub(crate) fn read(
    bytes: &[u8],
    sheet: Option<&str>,
    paper: &Paper,
    given: &NamedColumns,
) -> Result<Responses, InputError> {
    let is_workbook = input::is_workbook(bytes);
    let text = input::table_as_text(bytes, sheet, LARGEST_FILE_MB)?;
    let Some(table) = Sheet::find(&text, |cell| given.is_heading(cell)) else {
        refuse!(
            "has no row of headings that plylab knows, such as `id,value,best_move,pruned`; add one, or name yours with `--id-column` and `--column`"
        )
    };
    let headings = table.typed_headings();
    let columns = Columns::choose(&headings, paper, given)?;
    let width = headings.iter().rposition(|heading| !heading.is_empty()).map_or(0, |last| last + 1);
    let row_numbers = table.row_numbers();
    let mut rows = Vec::new();
    for row in table.whole_rows() {
        let (line, record) = row?;
        if rows.len() == MOST_RESPONSES {
            refuse!(
                "holds more than the limit of {MOST_RESPONSES} responses; remove the rows of other exams"
            );
        } else if record.iter().eq(&headings) {
            // Two files have been joined.
            continue;
        }
        let cell = |column: usize| escape::from_spreadsheet(record.get(column).unwrap_or(""));
        // A form that does not record addresses writes `anonymous` for each.
        let says_who = |text: &str| !text.is_empty() && !text.eq_ignore_ascii_case("anonymous");
        let identifiers = columns.identifiers.iter().map(|&column| Identifier {
            heading: headings[column].clone(),
            text: cell(column).into(),
        });
        let names = columns.names.iter().map(|parts| {
            parts.iter().map(|&column| cell(column)).collect::<Vec<_>>().join(" ").trim().to_owned()
        });
        let damage = if record.iter().skip(width).any(|cell| !cell.is_empty()) {
            Some("has more cells than the heading; put a list with commas in quotation marks")
        } else if !is_workbook && columns.questions.iter().any(|&column| column >= record.len()) {
            Some("has fewer cells than the heading, so it is unclear which answer is missing")
        } else {
            None
        };
        // Moodle writes a dash where nothing was answered.
        let answer = |&column: &usize| if cell(column) == "-" { "" } else { cell(column) }.into();
        rows.push(Response {
            row: row_numbers[&line],
            identifiers: identifiers.filter(|given| says_who(&given.text)).collect(),
            names: names.filter(|name| says_who(name)).collect(),
            answers: columns.questions.iter().map(answer).collect(),
            damage,
        });
    }
    if rows.is_empty() {
        refuse!("holds no responses under its headings; download them again");
    }
    Ok(Responses { rows, columns: columns.describe(&headings, paper) })
}
