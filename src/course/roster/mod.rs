//! A list of students, as spreadsheets and course systems save it.
//!
//! No student is dropped, merged or invented: every row becomes a student or is reported as
//! skipped, and what could be either is refused.

mod columns;
mod details;
mod foreign;
mod forms;
mod headings;
mod layout;
mod options;
mod skipped;
mod students;
#[cfg(test)]
mod tests;

pub(crate) use details::Detail;
pub(crate) use headings::{Identity, identity};
pub(crate) use options::Options;
pub(crate) use students::{MOST_STUDENTS, Student, numbered};

use std::collections::HashSet;

use super::table::{Limits, Row, Table};
use crate::input::InputError;

pub(crate) const LARGEST_FILE_MB: u64 = 16;

/// There is room for the titles, headings and totals around a full class.
const LIMITS: Limits = Limits {
    megabytes: LARGEST_FILE_MB,
    rows: MOST_STUDENTS + 1_000,
    too_many: students::too_many,
};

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
    let find_heading = |rows: &[Row]| {
        let is_a_form = rows
            .split_first()
            .is_some_and(|(first, below)| layout::stands_over_times(first, below));
        layout::find_heading(rows, options).or(is_a_form.then_some(0))
    };
    let file = Table::open(bytes, options.sheet.as_deref(), &LIMITS, find_heading)?;
    if !file.is_workbook {
        foreign::refuse_json(&file.text)?;
    }
    let (rows, separator) = (file.rows(&LIMITS)?, file.separator);
    foreign::refuse_mailing_list(&rows)?;
    let mut skips = skipped::Skips::default();
    let rows = skips.without_decoration(rows);
    let rows = skips.without_dividers(rows);
    if options.header.is_none() {
        foreign::refuse_other_layouts(&rows)?;
    }
    let mut table = layout::arrange(rows, options, &mut skips)?;
    let mut rows = skips.without_repeated_headings(table.rows, table.heading.as_ref());
    if let Some(heading) = &mut table.heading {
        forms::clear_added_columns(heading, &mut rows, options);
    }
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

/// Reads the roster that an exam was made from, so that it gives the exam's `students`. The folder
/// does not keep the flags that settled the roster, so each choice is tried until one fits.
pub(crate) fn read_again(bytes: &[u8], students: &[&Student]) -> Result<Roster, InputError> {
    const MOST_COLUMNS_TRIED: usize = 30;
    let has_everyone = |roster: &Roster| {
        let listed: HashSet<&str> = roster.students.iter().map(Student::fingerprint).collect();
        students.iter().all(|student| listed.contains(student.fingerprint()))
    };
    // With nobody to look for, a guess at an ambiguous roster could not be checked.
    if students.is_empty() {
        return read(bytes, &Options::default());
    }
    let columns = (1..=MOST_COLUMNS_TRIED).map(|number| Some(number.to_string()));
    let id_columns = [None, Some("none".into())].into_iter().chain(columns);
    let choices = id_columns.flat_map(|id_column| {
        let options = Options { id_column, ..Options::default() };
        [None, Some(true), Some(false)].map(|header| Options { header, ..options.clone() })
    });
    let fitting = choices.filter_map(|options| read(bytes, &options).ok()).find(has_everyone);
    fitting.map_or_else(|| read(bytes, &Options::default()), Ok)
}
