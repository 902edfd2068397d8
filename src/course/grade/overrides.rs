//! The lecturer's last word: a table of corrections, so that nobody edits what students sent.

use std::collections::HashMap;

use super::class::Class;
use super::register::{Author, Identifier};
use super::responses::{LIMITS, Response, Responses};
use super::script::{self, Typed};
use crate::course::paper::Part;
use crate::course::table::times::is_like_a_date;
use crate::course::table::{Row, Table};
use crate::input::{self, InputError, TITLE_ROWS, keyword, quote, refuse};
use crate::lesson::check::Reader;
use crate::output::escape;

/// What the lecturer says of one student.
#[derive(Debug, Default)]
pub(super) struct Override {
    pub score: Option<f64>,
    /// The row of the responses that is this student's, and that counts.
    pub row: Option<u64>,
    version: Option<String>,
    /// By the place of the question.
    pub answers: HashMap<usize, String>,
}

impl Override {
    pub(super) fn correct(&self, response: &mut Response) {
        for (&place, text) in &self.answers {
            response.answers[place] = Typed { text: text.clone(), is_corrected: true };
        }
        if let Some(version) = &self.version {
            response.version.clone_from(version);
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Overrides {
    /// By the student's place in the class.
    pub(super) by_student: HashMap<usize, Override>,
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Id,
    Name,
    Score,
    Row,
    Version,
    /// With the place of its question.
    Answer(usize),
}

fn find_heading(rows: &[Row]) -> Option<usize> {
    rows.iter().take(TITLE_ROWS).position(|row| row.filled().any(|(_, cell)| keyword(cell) == "id"))
}

pub(crate) fn read(
    bytes: &[u8],
    class: &Class,
    responses: &Responses,
) -> Result<Overrides, InputError> {
    let rows = Table::open(bytes, None, &LIMITS, find_heading)?.rows(&LIMITS)?;
    let Some(place) = find_heading(&rows) else {
        refuse!("has no column `id`; start it with headings such as `id,pruned,score`")
    };
    let (heading, reader) = (&rows[place], Reading { class, responses });
    let mut overrides = Overrides::default();
    let mut columns = Vec::new();
    for (at, cell) in heading.filled() {
        match reader.column_headed(cell) {
            Some(column) => columns.push((at, column)),
            None => overrides.notes.push(format!(
                "the column {} is no question of this exam, so it changes nothing",
                quote(cell)
            )),
        }
    }
    if columns.iter().all(|(_, column)| matches!(column, Column::Id | Column::Name)) {
        refuse!(
            "has nothing to correct; beside `id`, give a column `score`, `row` or one with a question's heading"
        );
    }
    for row in &rows[place + 1..] {
        let in_its_row = |error: InputError| error.at(format!("row {}", row.number));
        if row.filled().any(|(at, _)| heading.cell(at).is_empty()) {
            return Err(in_its_row(InputError::new(
                "has a cell under no heading; put a list with commas in quotation marks",
            )));
        }
        let cells =
            columns.iter().map(|&(at, column)| (column, escape::from_spreadsheet(row.cell(at))));
        reader
            .add(&mut overrides, cells.filter(|(_, text)| !text.is_empty()).collect())
            .map_err(in_its_row)?;
    }
    Ok(overrides)
}

struct Reading<'a> {
    class: &'a Class<'a>,
    responses: &'a Responses,
}

impl Reading<'_> {
    fn column_headed(&self, heading: &str) -> Option<Column> {
        let is_same = |other: &String| keyword(other) == keyword(heading);
        let questions = &self.class.exam.paper.questions;
        let by_name = questions.iter().position(|question| heading.parse() == Ok(question.part));
        let by_heading = self.responses.question_headings.iter().position(is_same);
        match keyword(heading).as_str() {
            "id" => Some(Column::Id),
            "student" | "name" => Some(Column::Name),
            "score" => Some(Column::Score),
            "row" => Some(Column::Row),
            "sheet" | "version" if self.class.has_versions => Some(Column::Version),
            _ if self.responses.version_heading.as_ref().is_some_and(is_same) => {
                Some(Column::Version)
            }
            _ => by_name.or(by_heading).map(Column::Answer),
        }
    }

    /// Takes in the filled `cells` of one row.
    fn add(
        &self,
        overrides: &mut Overrides,
        cells: Vec<(Column, String)>,
    ) -> Result<(), InputError> {
        let (who, changes): (Vec<_>, Vec<_>) =
            cells.into_iter().partition(|(column, _)| matches!(column, Column::Id | Column::Name));
        if changes.is_empty() {
            return Ok(());
        }
        let student = self.student(who)?;
        for (column, text) in changes {
            let owns_the_row = |row: u64| {
                overrides
                    .by_student
                    .iter()
                    .any(|(&other, own)| other != student && own.row == Some(row))
            };
            if column == Column::Row && owns_the_row(self.row_numbered(&text)?) {
                refuse!("row {text} of the responses is given to two students; keep one");
            }
            let own = overrides.by_student.entry(student).or_default();
            let is_repeated = match column {
                Column::Score => own.score.replace(self.score(&text)?).is_some(),
                Column::Row => own.row.replace(self.row_numbered(&text)?).is_some(),
                Column::Version => {
                    self.class.sheet_of(student, &text).map_err(InputError::new)?;
                    own.version.replace(text).is_some()
                }
                Column::Answer(place) => {
                    self.check_answer(self.class.exam.paper.questions[place].part, &text, student)?;
                    own.answers.insert(place, text).is_some()
                }
                Column::Id | Column::Name => false,
            };
            if is_repeated {
                refuse!(
                    "it corrects the same thing twice for {}; keep one",
                    quote(&self.class.student(student).name_and_id())
                );
            }
        }
        Ok(())
    }

    fn student(&self, cells: Vec<(Column, String)>) -> Result<usize, InputError> {
        let mut author = Author::default();
        for (column, text) in cells {
            if column == Column::Id {
                author.identifiers.push(Identifier { heading: "id".into(), text });
            } else {
                author.names.push(text);
            }
        }
        self.class.register.find(&author).map_err(|unmatched| InputError::new(unmatched.why))
    }

    fn score(&self, text: &str) -> Result<f64, InputError> {
        let most = self.class.exam.paper.total_marks() as f64;
        input::decimal(&text.replacen(',', ".", 1), 0.0..=most).map_err(|error| error.at("score"))
    }

    fn row_numbered(&self, text: &str) -> Result<u64, InputError> {
        let row = input::whole(text, 1..=u64::MAX)?;
        if self.responses.rows.iter().all(|response| response.row != row) {
            refuse!("the responses have no row {row}; give the number that a note gives");
        }
        Ok(row)
    }

    /// With versions it is not yet known which sheet the student had, so any will do.
    fn check_answer(&self, part: Part, text: &str, student: usize) -> Result<(), InputError> {
        let sheets = if self.class.has_versions {
            0..self.class.exam.exercises.len()
        } else {
            student..student + 1
        };
        let is_a_date = |sheet: usize| {
            is_like_a_date(text) && !script::is_right(part, text, self.class.trace(sheet))
        };
        let read = |sheet: usize| {
            script::read_alone(part, text, Reader::new(self.class.trace(sheet))).map(drop)
        };
        if sheets.clone().all(is_a_date) {
            refuse!(
                "{} is a date; put an apostrophe before an answer such as 4-5, so that a spreadsheet keeps it",
                quote(text)
            );
        } else if script::is_no_answer(text) || sheets.clone().any(|sheet| read(sheet).is_ok()) {
            return Ok(());
        }
        read(sheets.start).map_err(|error| error.at(part.name()))
    }
}
