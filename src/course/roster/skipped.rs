//! The rows of a roster that are not students. Each one that is skipped is reported.

use super::columns::Columns;
use super::headings::{self, is_also_a_name};
use crate::course::table::{Row, folded, has_digit, is_like_an_id};

/// What gradebooks and people write in the name column of a row about the whole class.
const SUMMARIES: [&str; 16] = [
    "pointspossible",
    "points",
    "maxpoints",
    "maximum",
    "outof",
    "date",
    "duedate",
    "total",
    "totals",
    "average",
    "classaverage",
    "overallaverage",
    "groupaverage",
    "mean",
    "median",
    "count",
];
/// What Canvas writes over its assignments, in a row with no name.
const POSTING_POLICIES: [&str; 3] = ["manualposting", "automaticposting", "muted"];
/// The students that course systems make up for a teacher's preview.
const PREVIEW_STUDENTS: [&str; 4] =
    ["studenttest", "teststudent", "zzstudentzzdemo", "demostudent"];
const STAFF: [&str; 8] = [
    "instructor",
    "teacher",
    "noneditingteacher",
    "ta",
    "teachingassistant",
    "reader",
    "grader",
    "observer",
];

#[derive(Debug, Default)]
pub(super) struct Skips(Vec<(u64, String)>);

impl Skips {
    pub(super) fn add(&mut self, row: &Row, what: &str) {
        self.0.push((row.line, format!("line {}: skipped {what}: {}", row.line, row.quoted())));
    }

    /// In the order of the file.
    pub(super) fn into_notes(mut self) -> Vec<String> {
        self.0.sort();
        self.0.into_iter().map(|(_, note)| note).collect()
    }

    fn without(
        &mut self,
        mut rows: Vec<Row>,
        what: impl Fn(&Row) -> Option<&'static str>,
    ) -> Vec<Row> {
        rows.retain(|row| what(row).inspect(|what| self.add(row, what)).is_none());
        rows
    }

    /// Drops comments, rules and Excel's `sep=` line.
    pub(super) fn without_decoration(&mut self, rows: Vec<Row>) -> Vec<Row> {
        self.without(rows, |row| {
            if ["# ", "```", "sep="].iter().any(|start| row.cell(0).starts_with(start)) {
                Some("a comment")
            } else {
                row.text().chars().all(|c| "-=_:|+*, ".contains(c)).then_some("a rule")
            }
        })
    }

    /// Drops what a printed list has between and under its students. Where most rows look like
    /// that, they are teams, and each gets a sheet.
    pub(super) fn without_dividers(&mut self, rows: Vec<Row>) -> Vec<Row> {
        let are_teams = 2 * rows.iter().filter(|row| is_divider(row)).count() >= rows.len();
        self.without(rows, |row| (!are_teams && is_divider(row)).then_some("a title"))
    }

    /// Lists that were pasted together repeat their heading.
    pub(super) fn without_repeated_headings(
        &mut self,
        rows: Vec<Row>,
        heading: Option<&Row>,
    ) -> Vec<Row> {
        self.without(rows, |row| {
            let all_known = row.filled().all(|(_, cell)| headings::recognise(cell).is_some());
            let no_name =
                row.filled().any(|(_, cell)| headings::identifies(cell) && !is_also_a_name(cell));
            let is_repeat = heading.is_some_and(|heading| heading.text() == row.text());
            (is_repeat || all_known && no_name).then_some("a heading")
        })
    }

    pub(super) fn without_non_students(&mut self, rows: Vec<Row>, columns: &Columns) -> Vec<Row> {
        self.without(rows, |row| non_student(row, columns))
    }
}

/// A line such as `Section A`, `Page 1 of 2` or `Printed on 3 May`.
fn is_divider(row: &Row) -> bool {
    let parts = ["section", "group", "tutorial", "lab", "class", "page"];
    let footers = ["printed ", "number of ", "last updated", "end of "];
    let words = folded(&row.text(), " ");
    let is_numbered_part = match words.split(' ').collect::<Vec<_>>()[..] {
        [part, label, ..] => parts.contains(&part) && (label.len() == 1 || has_digit(label)),
        _ => false,
    };
    row.width() == 1 && (is_numbered_part || footers.iter().any(|start| words.starts_with(start)))
}

fn non_student(row: &Row, columns: &Columns) -> Option<&'static str> {
    let name = columns.name_of(row);
    let word = folded(&name, "");
    let is_among = |words: &[&str], cell: &str| words.contains(&folded(cell, "").as_str());
    let has_an_id = columns.identifying().any(|column| is_like_an_id(row.cell(column)));
    let first_word = folded(name.split([' ', ':']).next().unwrap_or_default(), "");
    let is_a_total = ["total", "count", "exported", "generated"].contains(&first_word.as_str())
        && has_digit(&name)
        || name.to_lowercase().ends_with(" students") && has_digit(&name);
    // In a plain list, `Date` is somebody's name.
    let is_a_summary = is_among(&SUMMARIES, &name) && columns.heading_width > 1 && !has_an_id;
    let is_only_policies = row.filled().all(|(_, cell)| is_among(&POSTING_POLICIES, cell));
    let is_preview = columns.is_from_a_course_system && PREVIEW_STUDENTS.contains(&word.as_str())
        || word.ends_with("previewuser");
    if is_a_total && !has_an_id || is_a_summary || is_only_policies {
        Some("a row about the whole class")
    } else if is_preview {
        Some("the course system's test student")
    } else if columns.membership.is_some_and(|column| is_among(&STAFF, row.cell(column))) {
        Some("a member of staff")
    } else {
        None
    }
}
