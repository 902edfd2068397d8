//! The marks as a table: a plain one, or one that Canvas or Moodle imports.

use std::str::FromStr;

use super::class::Class;
use super::grades::{Grades, Outcome};
use super::marking::Marked;
use crate::course::roster::{Detail, Student};
use crate::course::table::folded;
use crate::input::{self, InputError, quote, refuse};
use crate::output::Datum;
use crate::output::table::{Column, Table};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Gradebook {
    Canvas,
    Moodle,
}

impl FromStr for Gradebook {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        input::choose("gradebook", typed, &[("canvas", Self::Canvas), ("moodle", Self::Moodle)])
    }
}

impl Outcome {
    fn feedback(&self) -> String {
        match (self.marked(), self) {
            (Some(marked), _) => marked.feedback.clone(),
            (None, Self::Held(why)) => format!("Not marked: {why}."),
            (None, _) => "No response.".into(),
        }
    }
}

/// A gradebook takes an empty mark for an order to erase the one that it has, so it gets only these.
fn marked_students<'a>(class: &'a Class, grades: &'a Grades) -> Vec<(&'a Student, &'a Marked)> {
    let all = class.register.students.iter().zip(&grades.outcomes);
    all.filter_map(|(student, outcome)| Some((student, outcome.marked()?))).collect()
}

fn headed(headings: &[&str]) -> Table {
    Table {
        columns: headings.iter().map(|heading| Column::named(heading)).collect(),
        rows: Vec::new(),
    }
}

/// The student's cell in the roster's first column with one of these folded headings.
fn detail<'a>(student: &'a Student, headings: &[&str]) -> Option<&'a str> {
    let mut details = student.details.iter();
    Some(&details.find(|detail| headings.contains(&folded(&detail.heading, "").as_str()))?.text)
}

pub(crate) fn plain(class: &Class, grades: &Grades) -> Table {
    let paper = &class.exam.paper;
    let mut table = headed(&["student", "id", "score", "max_score", "feedback"]);
    let by_question =
        paper.questions.iter().map(|question| format!("{}_score", question.part.heading()));
    table.columns.extend(by_question.map(|heading| Column::named(&heading)));
    let width = table.columns.len();
    table.columns.extend(class.has_versions.then(|| Column::named("sheet")));
    for (student, outcome) in class.register.students.iter().zip(&grades.outcomes) {
        let mut row = vec![
            student.name.as_str().into(),
            student.id.as_str().into(),
            outcome.marked().map(|marked| marked.total).into(),
            paper.total_marks().into(),
            outcome.feedback().into(),
        ];
        row.extend(
            outcome
                .marked()
                .iter()
                .flat_map(|marked| &marked.scores)
                .map(|&score| Datum::from(score)),
        );
        row.resize(width, Datum::Empty);
        if let Outcome::Counted(counted) = outcome {
            row.push((counted.sheet as u64 + 1).into());
        }
        row.resize(table.columns.len(), Datum::Empty);
        table.rows.push(row);
    }
    table
}

impl Gradebook {
    /// The table to import, and how to do it.
    pub(crate) fn table(
        self,
        class: &Class,
        grades: &Grades,
    ) -> Result<(Table, String), InputError> {
        let marked = marked_students(class, grades);
        let (table, advice) = match self {
            Self::Canvas => canvas(class, &marked)?,
            Self::Moodle => moodle(class, &marked)?,
        };
        if marked.len() == grades.outcomes.len() {
            return Ok((table, advice));
        }
        Ok((
            table,
            advice + " Students with no mark are left out, so that the import erases nothing.",
        ))
    }
}

/// Canvas's `ID` is a number of its own, so any other ID there could give a mark to a stranger.
fn canvas_id(student: &Student) -> Option<&str> {
    detail(student, &["student"]).and(detail(student, &["section"])).and(detail(student, &["id"]))
}

fn canvas(class: &Class, marked: &[(&Student, &Marked)]) -> Result<(Table, String), InputError> {
    let exam = class.exam;
    let title = exam.paper.title.as_str();
    let totals = "Current Score,Current Points,Current Grade,Final Score,Final Points,Final Grade,Override Score,Override Grade";
    if let Some(reserved) = totals.split(',').find(|reserved| title.contains(reserved)) {
        refuse!("Canvas ignores a column with `{reserved}` in its name; give another `--title`");
    }
    let mut table = headed(&["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title]);
    let mut possible = vec![Datum::Empty; table.columns.len()];
    (possible[0], possible[5]) = ("Points Possible".into(), exam.paper.total_marks().into());
    table.rows.push(possible);
    for (student, marked) in marked {
        let own_id = canvas_id(student).is_none().then_some(student.id.as_str());
        table.rows.push(vec![
            detail(student, &["student"]).unwrap_or(&student.name).into(),
            canvas_id(student).into(),
            detail(student, &["sisuserid"]).or(own_id).into(),
            detail(student, &["sisloginid", "loginid", "login", "username", "netid"]).into(),
            detail(student, &["section"]).into(),
            marked.total.into(),
        ]);
    }
    let advice = if class.register.students.first().and_then(canvas_id).is_some() {
        format!("In Canvas, choose Import in the gradebook. The marks are for {}.", quote(title))
    } else {
        "This exam has no columns of a Canvas export, so Canvas will match by SIS ID, login or name. If it was made from one, give that file as `--students`.".into()
    };
    Ok((table, advice))
}

/// The columns that say who a student is. They are the roster's own, if it had any.
fn who(student: &Student) -> Vec<Detail> {
    let mut details = student.details.clone();
    let detail = |heading: &str, text: &str| Detail { heading: heading.into(), text: text.into() };
    if details.is_empty() {
        details.push(detail("Name", &student.name));
    }
    if !details.iter().any(Detail::is_identifier) {
        details.push(detail("ID", &student.id));
    }
    details
}

/// What Moodle's "Map to" menu calls an identifier, and how surely it is that. The menu starts at
/// Moodle's own user id, which no roster has.
fn map_to(detail: &Detail) -> (u8, &'static str) {
    let heading = folded(&detail.heading, "");
    if heading == "idnumber" {
        (3, "ID number")
    } else if heading.ends_with("username") {
        (1, "Username")
    } else if detail.text.contains('@') {
        (2, "Email address")
    } else if heading.contains("login") || heading == "netid" {
        (1, "Username")
    } else {
        (0, "ID number")
    }
}

fn moodle(class: &Class, marked: &[(&Student, &Marked)]) -> Result<(Table, String), InputError> {
    let paper = &class.exam.paper;
    let rows: Vec<Vec<Detail>> = marked.iter().map(|(student, _)| who(student)).collect();
    let sample =
        rows.first().cloned().or(class.register.students.first().map(who)).unwrap_or_default();
    let cell = |row: &[Detail], column: &Detail| {
        row.iter()
            .find(|own| own.heading == column.heading)
            .map_or(String::new(), |own| own.text.clone())
    };
    // Moodle gives up the whole import at the first student whom it cannot find.
    let is_complete = |column: &&Detail| {
        column.is_identifier()
            && !column.text.is_empty()
            && rows.iter().all(|row| !cell(row, column).is_empty())
    };
    let Some(identifier) =
        sample.iter().rev().filter(is_complete).max_by_key(|column| map_to(column).0)
    else {
        refuse!(
            "Moodle finds students by ID number, username or email, and this exam has no such column for everyone; give a roster that has one as `--students`"
        )
    };
    let headings = sample.iter().map(|column| column.heading.as_str());
    let mut table = headed(&headings.chain([&*paper.title, "Feedback"]).collect::<Vec<_>>());
    for (row, (_, marked)) in rows.iter().zip(marked) {
        let who = sample.iter().map(|column| Datum::from(cell(row, column)));
        table
            .rows
            .push(who.chain([marked.total.into(), marked.feedback.as_str().into()]).collect());
    }
    let advice = format!(
        "In Moodle's grade import, identify users by {}: choose it under \"Map from\", and \"{}\" under \"Map to\". Map {} to a grade item out of {}.",
        quote(&identifier.heading),
        map_to(identifier).1,
        quote(&paper.title),
        paper.total_marks()
    );
    Ok((table, advice))
}
