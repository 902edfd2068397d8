//! A list of students, as spreadsheets and course systems save it.
//!
//! No student is dropped, merged or invented: every row becomes a student or is reported as
//! skipped, and what could be either is refused.

mod columns;
mod details;
mod foreign;
mod headings;
mod layout;
mod options;
mod rows;
mod skipped;
mod students;
#[cfg(test)]
mod tests;

pub(crate) use details::Detail;
pub(crate) use headings::{Identity, identity};
pub(crate) use options::Options;
pub(crate) use rows::{MOST_STUDENTS, folded};
pub(crate) use students::{Student, numbered};

use crate::input::{self, InputError};

pub(crate) const LARGEST_FILE_MB: u64 = 16;

/// The students of a file, and how they were found.
#[derive(Debug)]
pub(crate) struct Roster {
    pub students: Vec<Student>,
    /// The columns that were used, such as "names from `Name`, IDs from `SID`".
    pub columns: String,
    /// Each row that was skipped, and anything doubtful.
    pub notes: Vec<String>,
}

/// Reads a roster that was saved as text or as an Excel workbook.
pub(crate) fn read(bytes: &[u8], options: &Options) -> Result<Roster, InputError> {
    let text = input::table_as_text(bytes, options.sheet.as_deref(), LARGEST_FILE_MB)?;
    if input::is_workbook(bytes) {
        return parse(&text, b',', options);
    }
    foreign::refuse_json(&text)?;
    parse(&text, layout::separator(&text, options), options)
}

fn parse(text: &str, separator: u8, options: &Options) -> Result<Roster, InputError> {
    let mut skips = skipped::Skips::default();
    let rows = skips.without_decoration(rows::read(text, separator)?);
    let rows = skips.without_dividers(rows);
    if options.header.is_none() {
        foreign::refuse_other_layouts(&rows)?;
    }
    let table = layout::arrange(rows, options, &mut skips)?;
    let rows = skips.without_repeated_headings(table.rows, table.heading.as_ref());
    let mut notes = Vec::new();
    let columns = columns::choose(table.heading.as_ref(), &rows, separator, options, &mut notes)?;
    let rows = skips.without_non_students(rows, &columns);
    let mut students = students::identify(&rows, &columns, &mut notes)?;
    let kept = details::kept(table.heading.as_ref(), &rows, &columns);
    for (student, row) in students.iter_mut().zip(&rows) {
        student.details = details::of(row, &kept);
    }
    notes.splice(..0, skips.into_notes());
    Ok(Roster { students, columns: columns.description, notes })
}
