//! A table of responses, as a form tool or a spreadsheet saves it.

use std::cmp::Reverse;

use super::attempts::{Sent, When};
use super::class::Class;
use super::columns::{self, NamedColumns};
use super::register::Author;
use super::row_per_question;
use super::script::Typed;
use super::who::Who;
use crate::course::paper::Part;
use crate::course::roster::identity;
use crate::course::table::times::Stamp;
use crate::course::table::{Limits, Row, Table, column_called};
use crate::input::{InputError, TITLE_ROWS, keyword, quote, refuse};
use crate::output::escape;

pub(crate) const LARGEST_FILE_MB: u64 = 32;
const MOST_RESPONSES: usize = 100_000;
pub(super) const LIMITS: Limits =
    Limits { megabytes: LARGEST_FILE_MB, rows: MOST_RESPONSES + TITLE_ROWS, too_many };

fn too_many() -> InputError {
    InputError::new(format!(
        "holds more than the limit of {MOST_RESPONSES} responses; remove the rows of other exams"
    ))
}

#[derive(Debug, Clone, Default)]
pub(super) struct Response {
    /// As a spreadsheet numbers it.
    pub row: u64,
    pub author: Author,
    /// The sheet that it says it answers, in an exam with versions.
    pub version: String,
    pub sent: Sent,
    /// One for each question of the paper, in its order.
    pub answers: Vec<Typed>,
    /// Why the row's cells may not stand under their headings.
    pub damage: Option<&'static str>,
}

#[derive(Debug)]
pub(crate) struct Responses {
    pub(super) rows: Vec<Response>,
    pub(super) when: When,
    /// The heading of each question's column, and of the column of versions.
    pub(super) question_headings: Vec<String>,
    pub(super) version_heading: Option<String>,
    /// The columns that were used, such as "students from `Email`, value from `Q1`".
    pub columns: String,
}

impl Responses {
    pub(crate) fn count(&self) -> usize {
        self.rows.len()
    }
}

/// The place of the fullest early row that passes the `test`.
fn fullest(rows: &[Row], test: impl Fn(&Row) -> bool) -> Option<usize> {
    let early = 0..rows.len().min(TITLE_ROWS);
    let passing = early.filter(|&place| rows[place].width() > 1 && test(&rows[place]));
    passing.min_by_key(|&place| Reverse(rows[place].width()))
}

/// The heading and the rows under it. It has a cell that plylab knows, or else no cell that a
/// student could have filled.
fn table(
    bytes: &[u8],
    sheet: Option<&str>,
    class: &Class,
    given: &NamedColumns,
) -> Result<(Row, Vec<Row>), InputError> {
    let is_known = |(_, cell): (usize, &str)| {
        let is_plain = Part::ALL.iter().any(|part| keyword(cell) == keyword(part.heading()));
        is_plain || given.has_heading(cell) || identity(cell).is_some()
    };
    let is_an_entry = |(_, cell): (usize, &str)| {
        // Canvas heads a column with its points, such as 1.0, which is also a sheet's number.
        let is_somebodys =
            class.register.someone_with("", cell).is_some() && cell.parse::<f64>().is_err();
        let is_a_node = cell.split_once('=').is_some_and(|(name, _)| name.len() <= 2);
        is_somebodys
            || is_a_node
            || cell.contains('@')
            || cell.parse::<u64>().is_ok()
            || Stamp::read(cell).is_some()
    };
    let tests: [&dyn Fn(&Row) -> bool; 2] =
        [&|row| row.filled().any(is_known), &|row| !row.filled().any(is_an_entry)];
    for test in tests {
        let file = Table::open(bytes, sheet, &LIMITS, |rows| fullest(rows, test))?;
        if file.has_heading {
            let mut rows = file.rows(&LIMITS)?;
            let place = fullest(&rows, test).unwrap_or(0);
            let heading = rows.drain(..=place).next_back().unwrap_or_default();
            return Ok((heading, rows));
        }
    }
    refuse!("has no row of headings; add one, such as `id,value,best_move,pruned`")
}

/// Reads responses that were saved as text, or as the `sheet` of an Excel workbook.
/// An open `class` gains those who answered.
pub(crate) fn read(
    bytes: &[u8],
    sheet: Option<&str>,
    class: &mut Class,
    given: &NamedColumns,
) -> Result<Responses, InputError> {
    let (heading, mut rows) = table(bytes, sheet, class, given)?;
    // Two files may have been joined.
    rows.retain(|row| row.cells != heading.cells);
    if rows.is_empty() {
        refuse!("holds no responses under its headings; download them again");
    }
    let version =
        given.version.as_ref().map(|name| column_called(name, Some(&heading), heading.cells.len()));
    let version = version.transpose().map_err(|error| error.at("--version-column"))?;
    let settled = given.settled(&heading, &class.exam.paper)?;
    let taken: Vec<usize> = settled.iter().flatten().chain(&version).copied().collect();
    let who = Who::choose(&heading, &rows, class, given, &taken)?;
    if class.is_open {
        let authors: Vec<Author> = rows.iter().map(|row| who.author(&heading, row)).collect();
        class.admit(authors.iter());
    }
    let layout = Layout { who, version, when: When::find(&heading, &rows) };
    let questions = layout.questions(&heading, &rows, class, settled);
    if questions.is_err()
        && let Some((heading, rows)) = row_per_question::joined(&heading, &rows, &layout.columns())
        && let Ok(settled) = given.settled(&heading, &class.exam.paper)
    {
        let questions = layout.questions(&heading, &rows, class, settled);
        if let Ok(questions) = questions {
            return Ok(layout.responses(&heading, &rows, class, &questions));
        }
    }
    Ok(layout.responses(&heading, &rows, class, &questions?))
}

/// The columns that hold no answers.
struct Layout {
    who: Who,
    version: Option<usize>,
    when: When,
}

impl Layout {
    fn columns(&self) -> Vec<usize> {
        self.who.columns().into_iter().chain(self.version).chain(self.when.columns()).collect()
    }

    fn version_in<'a>(&self, row: &'a Row) -> &'a str {
        self.version.map_or("", |column| row.cell(column))
    }

    /// The column of each question.
    fn questions(
        &self,
        heading: &Row,
        rows: &[Row],
        class: &Class,
        settled: Vec<Option<usize>>,
    ) -> Result<Vec<usize>, InputError> {
        let with_its_tree = |row| {
            let student = class.register.find(&self.who.author(heading, row)).ok()?;
            Some((row, class.trace(class.sheet_of(student, self.version_in(row)).ok()?)))
        };
        let mut known: Vec<_> = rows.iter().filter_map(with_its_tree).collect();
        if known.is_empty() {
            known.extend(rows.iter().map(|row| (row, class.trace(0))));
        }
        columns::choose(heading, &known, &class.exam.paper, settled, &self.columns())
    }

    fn responses(
        self,
        heading: &Row,
        rows: &[Row],
        class: &Class,
        questions: &[usize],
    ) -> Responses {
        let width = heading.filled().last().map_or(0, |(column, _)| column + 1);
        let response = |row: &Row| {
            let damage = if row.filled().any(|(column, _)| column >= width) {
                Some(
                    "has more cells than the heading, as when a list with commas lacks its quotation marks",
                )
            } else if questions.iter().any(|&column| column >= row.cells.len()) {
                Some("has fewer cells than the heading, so it is unclear which answer is missing")
            } else {
                None
            };
            let answer =
                |&column: &usize| Typed::by_a_student(&escape::from_spreadsheet(row.cell(column)));
            Response {
                row: row.number,
                author: self.who.author(heading, row),
                version: self.version_in(row).into(),
                sent: self.when.of(row),
                answers: questions.iter().map(answer).collect(),
                damage,
            }
        };
        let called = |column: &usize| quote(heading.cell(*column));
        let who: Vec<String> = self.who.columns().iter().map(called).collect();
        let mut used = vec![format!("students from {}", who.join(" and "))];
        used.extend(self.version.map(|column| format!("sheets from {}", called(&column))));
        for (question, column) in class.exam.paper.questions.iter().zip(questions) {
            used.push(format!("{} from {}", question.part.name(), called(column)));
        }
        Responses {
            rows: rows.iter().map(response).collect(),
            question_headings: questions
                .iter()
                .map(|&column| heading.cell(column).into())
                .collect(),
            version_heading: self.version.map(|column| heading.cell(column).into()),
            columns: used.join(", "),
            when: self.when,
        }
    }
}
