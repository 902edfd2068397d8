//! An exam, read back from the tables in its folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use csv::StringRecord;

use super::answers::{self, FORMAT_VERSION, RULES};
use super::exam::{Exam, Exercise, MOST_LEAVES};
use super::paper::{Part, Question};
use super::roster::{Detail, MOST_STUDENTS, Student};
use crate::input::{self, InputError, Sheet, refuse};
use crate::lesson::check::{Reader, Rule};
use crate::lesson::{Chosen, Request, Shape, Trace};
use crate::output::escape;
use crate::platform::{self, threads};

pub(crate) const LARGEST_FILE_MB: u64 = 64;

/// Every format version has these columns.
const REQUIRED: &str =
    "student id file tree value pruned_leaves root ties fail direction deep_cutoffs order";
const CONVENTIONS: &str = "root ties fail direction deep_cutoffs order algorithm deepening layers leaf_range negamax bound_update";

/// One student's row.
struct Row<'a> {
    headings: &'a [String],
    line: u64,
    cells: StringRecord,
}

impl Row<'_> {
    /// Empty if the table has no such column.
    fn cell(&self, heading: &str) -> String {
        let column = self.headings.iter().position(|own| own.eq_ignore_ascii_case(heading));
        escape::from_spreadsheet(column.and_then(|column| self.cells.get(column)).unwrap_or(""))
    }

    fn student(&self) -> Student {
        Student {
            name: self.cell("student"),
            id: self.cell("id"),
            // The tree has been drawn already.
            key: String::new(),
            file_stem: self.cell("file"),
            details: Vec::new(),
        }
    }

    /// Searches the tree again, since feedback needs every step.
    fn trace(&self) -> Result<Trace, InputError> {
        if self.cells.len() < self.headings.len() {
            refuse!("this row is cut short; make the exam again with the same command");
        }
        let request = Request::new(Some(&self.cell("tree")), Shape::default(), Chosen::default())
            .map_err(|error| error.at("the tree"))?;
        let tree = request.reading()?.tree;
        if tree.leaf_count() > MOST_LEAVES {
            refuse!("the tree passes the limit of {MOST_LEAVES} leaves; use a smaller tree");
        }
        let mut chosen = Chosen::default();
        for flag in CONVENTIONS.split(' ').filter(|flag| !self.cell(flag).is_empty()) {
            chosen.set(flag, Some(&self.cell(flag))).map_err(|error| error.at(flag))?;
        }
        let seed = input::whole(&self.cell("seed"), 0..=u64::MAX).ok();
        let trace = Request { chosen: Chosen { seed, ..chosen }, ..request }.trace()?;
        if trace.is_open() {
            return Ok(trace);
        }
        let reader = Reader::new(&trace);
        let value = reader.value(&self.cell("value"));
        let pruned = reader.leaves(&self.cell("pruned_leaves")).map(Vec::from_iter);
        let has_its_value = value.is_ok_and(|value| trace.accepts(&value, trace.last().value));
        if !has_its_value || pruned != Ok(trace.pruned_leaves()) {
            refuse!(
                "the value or the pruned leaves are not those of this row's tree, so the file has been changed; make the exam again with the same `plylab worksheet` command"
            );
        }
        Ok(trace)
    }

    /// Format version 1 has no title and no marks, and always asked the usual questions.
    /// Up to version 2, every exam was marked by shares.
    fn set_paper(&self, exam: &mut Exam) -> Result<(), InputError> {
        if !self.cell("title").is_empty() {
            exam.paper.set_title(&self.cell("title"))?;
        }
        let questions: Vec<Question> =
            self.cell("marks").split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        if !questions.is_empty() {
            let parts: Vec<Part> = questions.iter().map(|question| question.part).collect();
            exam.ask(&parts)?;
            exam.paper.set_marks(&questions)?;
        }
        exam.paper.rule = match self.cell("rule").as_str() {
            "" if self.cell("format_version") == FORMAT_VERSION.to_string() => {
                refuse!("has lost its `rule`; make the exam again with the same command")
            }
            "" => Rule::PLAIN_SHARES,
            name => input::choose("rule", name, &RULES)?,
        };
        Ok(())
    }

    fn check_version(&self) -> Result<(), InputError> {
        let version = self.cell("format_version");
        if !version.is_empty() && input::whole(&version, 1..=u64::MAX)? > FORMAT_VERSION {
            refuse!("format version {version} is newer than this plylab reads; upgrade plylab");
        }
        Ok(())
    }

    fn place(&self, error: InputError) -> InputError {
        error.at(format!("line {}", self.line))
    }
}

fn read(text: &str) -> Result<Exam, InputError> {
    let Some(sheet) = Sheet::find(text, |heading| heading == "tree") else {
        refuse!(
            "has no column `tree`, so `plylab worksheet` did not write it; give the folder that it wrote"
        )
    };
    let headings = sheet.typed_headings();
    let mut rows = Vec::new();
    for row in sheet.whole_rows() {
        let (line, cells) = row?;
        if rows.len() == MOST_STUDENTS {
            refuse!("holds more than the limit of {MOST_STUDENTS} students; split the class");
        }
        rows.push(Row { headings: &headings, line, cells });
    }
    let Some(first) = rows.first() else {
        refuse!("holds no students; check that it is the right file")
    };
    first.check_version()?;
    if let Some(missing) = REQUIRED.split(' ').find(|name| sheet.column(name).is_none()) {
        refuse!("has lost its column `{missing}`; make the exam again with the same command");
    }
    let exercises = threads::map_all::<_, _, InputError>(rows.iter().collect(), |row: &Row| {
        let trace = row.trace().map_err(|error| row.place(error))?;
        Ok(Exercise { student: row.student(), trace })
    })?;
    let mut exam = Exam::new(exercises);
    first.set_paper(&mut exam).map_err(|error| first.place(error))?;
    Ok(exam)
}

/// The exam in a `folder`.
pub(crate) fn open(folder: &Path) -> Result<Exam, InputError> {
    let path = folder.join(answers::FILE);
    read(&platform::read::text(&path, LARGEST_FILE_MB)?).map_err(|error| error.at(path.display()))
}

/// The exams that were moved out of a `folder` and can still be read, each with its subfolder.
pub(crate) fn open_earlier(folder: &Path) -> Vec<(PathBuf, Exam)> {
    let open = |subfolder: PathBuf| open(&subfolder).ok().map(|exam| (subfolder, exam));
    platform::folder::earlier_sets(folder).into_iter().filter_map(open).collect()
}

/// The columns that were kept from the roster, by each student's `file`.
pub(crate) fn read_details(text: &str) -> Result<HashMap<String, Vec<Detail>>, InputError> {
    let sheet = Sheet::find(text, |heading| heading == "file");
    let Some((file, sheet)) = sheet.and_then(|sheet| Some((sheet.column("file")?, sheet))) else {
        refuse!("has lost its column `file`; give the roster as `--students`")
    };
    let headings = sheet.typed_headings();
    let mut details = HashMap::new();
    for row in sheet.whole_rows() {
        let (_, cells) = row?;
        let cell = |column: usize| escape::from_spreadsheet(cells.get(column).unwrap_or(""));
        let kept =
            (0..headings.len()).filter(|&column| column != file && !headings[column].is_empty());
        let detail =
            |column: usize| Detail { heading: headings[column].clone(), text: cell(column) };
        details.insert(cell(file), kept.map(detail).collect());
    }
    Ok(details)
}
