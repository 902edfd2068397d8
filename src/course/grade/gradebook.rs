//! The marks as a table: a plain one, or one that Canvas or Moodle imports.

use std::str::FromStr;

use super::class::{Grades, Outcome};
use crate::course::exercise::Exam;
use crate::course::roster::Student;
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
    fn score(&self) -> Datum {
        match self {
            Self::Marked(marked) => marked.total().into(),
            Self::NoResponse | Self::Held(_) => Datum::Empty,
        }
    }

    fn feedback(&self) -> Datum {
        match self {
            Self::Marked(marked) => marked.feedback.as_str().into(),
            Self::NoResponse => "No response.".into(),
            Self::Held(why) => format!("Not marked: {why}.").into(),
        }
    }
}

fn students<'a>(
    exam: &'a Exam,
    grades: &'a Grades,
) -> impl Iterator<Item = (&'a Student, &'a Outcome)> {
    exam.exercises.iter().map(|exercise| &exercise.student).zip(&grades.outcomes)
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

pub(crate) fn plain(exam: &Exam, grades: &Grades) -> Table {
    let mut table = headed(&["student", "id", "score", "max_score", "feedback"]);
    let questions = &exam.paper.questions;
    let by_question = questions.iter().map(|question| format!("{}_score", question.part.heading()));
    table.columns.extend(by_question.map(|heading| Column::named(&heading)));
    for (student, outcome) in students(exam, grades) {
        let mut row = vec![
            student.name.as_str().into(),
            student.id.as_str().into(),
            outcome.score(),
            exam.paper.total_marks().into(),
            outcome.feedback(),
        ];
        if let Outcome::Marked(marked) = outcome {
            row.extend(marked.scores.iter().map(|&score| Datum::from(score)));
        }
        row.resize(table.columns.len(), Datum::Empty);
        table.rows.push(row);
    }
    table
}

impl Gradebook {
    /// The table to import, and a sentence on how to do it.
    pub(crate) fn table(self, exam: &Exam, grades: &Grades) -> Result<(Table, String), InputError> {
        match self {
            Self::Canvas => canvas(exam, grades),
            Self::Moodle => moodle(exam, grades),
        }
    }
}

/// Canvas's `ID` is a number of its own, so any other ID there could give a mark to a stranger.
fn canvas_id(student: &Student) -> Option<&str> {
    detail(student, &["student"]).and(detail(student, &["section"])).and(detail(student, &["id"]))
}

fn canvas(exam: &Exam, grades: &Grades) -> Result<(Table, String), InputError> {
    let title = exam.paper.title.as_str();
    let totals = "Current Score,Current Points,Current Grade,Final Score,Final Points,Final Grade,Override Score,Override Grade";
    if let Some(reserved) = totals.split(',').find(|reserved| title.contains(reserved)) {
        refuse!("Canvas ignores a column with `{reserved}` in its name; give another `--title`");
    }
    let mut table = headed(&["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title]);
    let mut possible = vec![Datum::Empty; table.columns.len()];
    (possible[0], possible[5]) = ("Points Possible".into(), exam.paper.total_marks().into());
    table.rows.push(possible);
    for (student, outcome) in students(exam, grades) {
        let own_id = canvas_id(student).is_none().then_some(student.id.as_str());
        table.rows.push(vec![
            detail(student, &["student"]).unwrap_or(&student.name).into(),
            canvas_id(student).into(),
            detail(student, &["sisuserid"]).or(own_id).into(),
            detail(student, &["sisloginid", "loginid", "login", "username", "netid"]).into(),
            detail(student, &["section"]).into(),
            outcome.score(),
        ]);
    }
    let advice = if canvas_id(&exam.exercises[0].student).is_some() {
        format!("In Canvas, choose Import in the gradebook. The marks are for {}.", quote(title))
    } else {
        "This exam has no columns of a Canvas export, so Canvas will match by SIS ID, login or name. If it was made from one, give that file as `--students`.".into()
    };
    Ok((table, advice))
}

fn moodle(exam: &Exam, grades: &Grades) -> Result<(Table, String), InputError> {
    let who = |student: &Student| -> Vec<(String, String)> {
        if student.details.is_empty() {
            return vec![("Name".into(), student.name.clone()), ("ID".into(), student.id.clone())];
        }
        student.details.iter().map(|detail| (detail.heading.clone(), detail.text.clone())).collect()
    };
    let first = &exam.exercises[0].student;
    let headings: Vec<String> = who(first).into_iter().map(|(heading, _)| heading).collect();
    let mut table = headed(&headings.iter().map(String::as_str).collect::<Vec<_>>());
    let title = exam.paper.title.as_str();
    table.columns.extend([title, "Feedback"].map(Column::named));
    for (student, outcome) in students(exam, grades) {
        let mut row: Vec<Datum> = who(student).into_iter().map(|(_, text)| text.into()).collect();
        // Students read this column, and a note for the marker may quote somebody else's row.
        let is_marked = matches!(outcome, Outcome::Marked(_));
        row.extend([outcome.score(), if is_marked { outcome.feedback() } else { Datum::Empty }]);
        table.rows.push(row);
    }
    // Moodle gives up the whole import at the first student whom it cannot find.
    let is_complete = |&column: &usize| {
        let identifies =
            first.details.get(column).map_or(column == 1, |detail| detail.is_identifier());
        identifies && table.rows.iter().all(|row| !row[column].is_empty())
    };
    let Some(column) = (0..headings.len()).find(is_complete) else {
        refuse!(
            "Moodle finds students by ID number, username or email, and this exam has no such column for everyone; give a roster that has one as `--students`"
        )
    };
    let advice = format!(
        "In Moodle's grade import, identify users by {}, and map {} to a grade item out of {}.",
        quote(&headings[column]),
        quote(title),
        exam.paper.total_marks()
    );
    Ok((table, advice))
}
