//! `plylab grade`.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::messages::{note_all, say};
use super::output::{Destination, refuse_overwriting};
use super::paper_args::PaperArgs;
use super::tree_args::either;
use crate::course::exam::Exam;
use crate::course::grade::gradebook::{self, Gradebook};
use crate::course::grade::{
    self, Class, Credit, Grades, NamedColumns, Repeats, Rules, ToldColumn, Unreadable, overrides,
    responses, summary,
};
use crate::course::roster::Student;
use crate::course::{answers, roster, stored};
use crate::input::{self, InputError, printable, refuse};
use crate::lesson::Either;
use crate::lesson::check::Rule;
use crate::output::{csv, number};
use crate::platform::read;

#[derive(Args)]
pub(super) struct GradeArgs {
    /// The folder that `plylab worksheet` wrote
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The students' answers, CSV or .xlsx, such as id,value,best_move,pruned
    responses: PathBuf,
    /// Write the marks to this CSV file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write what this course system imports
    #[arg(long, value_name = "canvas|moodle")]
    gradebook: Option<Gradebook>,
    /// Start the marks with a byte-order mark, for Excel
    #[arg(long)]
    bom: bool,
    #[command(flatten)]
    paper: PaperArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    table: TableArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Marking")]
struct RuleArgs {
    /// Whether a partly right list of leaves or of bounds earns a part of its marks [default: on]
    #[arg(long, value_name = "on|off", value_parser = either(&Either::SWITCH))]
    partial: Option<bool>,
    /// Mark a list by its shares of the leaves, where one that is wrongly called pruned counts this heavily, from 1 to 100
    #[arg(long, value_name = "X", value_parser = |typed: &str| input::decimal(typed, 1.0..=100.0))]
    penalty: Option<f64>,
    /// Which of a student's responses counts. By default, differing ones get no mark
    #[arg(long, value_name = "first|last|best")]
    repeats: Option<Repeats>,
    /// Your corrections: rows of `id`, with an answer under its heading or a `score`
    #[arg(long, value_name = "FILE")]
    overrides: Option<PathBuf>,
    /// Whether an answer that cannot be read holds the student's mark, or earns 0
    #[arg(long, value_name = "hold|zero", default_value = "hold")]
    unreadable: Unreadable,
    /// Accept leaves and moves that are plainly numbered from 1
    #[arg(long = "from-1")]
    from_one: bool,
    /// Mark by this key even if the answers fit an earlier one, or other sheets, far better
    #[arg(long)]
    trust_key: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Columns and students")]
struct TableArgs {
    /// A question's column, by heading or by number from 1, such as value=Q1. Repeat it for each
    #[arg(long, value_name = "QUESTION=H")]
    column: Vec<ToldColumn>,
    /// The column of IDs, usernames or emails, or none
    #[arg(long, value_name = "H")]
    id_column: Option<String>,
    /// The column of names. Repeat it for a name in parts
    #[arg(long, value_name = "H")]
    name_column: Vec<String>,
    /// The column that says which numbered sheet each student had
    #[arg(long, value_name = "H")]
    version_column: Option<String>,
    /// The sheet to read, in a workbook that has several
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Take an email at this domain for the username before its @
    #[arg(long, value_name = "D")]
    domain: Option<String>,
    /// The class's roster: for who shared numbered sheets, or for columns that the folder lacks
    #[arg(long, value_name = "FILE")]
    students: Option<PathBuf>,
}

impl GradeArgs {
    fn answers_file(&self) -> PathBuf {
        self.folder.join(answers::FILE)
    }

    fn check_files(&self) -> Result<(), InputError> {
        let answers = self.answers_file();
        if !answers.is_file() {
            refuse!(
                "{}: is not a folder with an {}; give the one that `plylab worksheet` wrote, then the responses",
                self.folder.display(),
                answers::FILE
            );
        }
        let output = self.output.as_deref();
        let extension = output.and_then(Path::extension);
        if let Some(output) = output
            && extension.is_some_and(|own| !own.eq_ignore_ascii_case("csv"))
        {
            refuse!("{}: marks are written as CSV; end the name in .csv", output.display());
        }
        let kept = self.folder.join(answers::ROSTER_FILE);
        let inputs = [
            Some(&answers),
            Some(&kept),
            Some(&self.responses),
            self.table.students.as_ref(),
            self.rules.overrides.as_ref(),
        ];
        refuse_overwriting(output, inputs.into_iter().flatten().map(PathBuf::as_path))
    }

    fn exam(&self) -> Result<Exam, InputError> {
        let mut exam = stored::open(&self.folder)?;
        if exam.exercises[0].trace.is_open() {
            refuse!(
                "an exam with an unknown leaf asks for ranges, which no table of answers holds; mark it from its keys, or with `plylab check --when`"
            );
        }
        self.paper.apply(&mut exam)?;
        let kept = self.folder.join(answers::ROSTER_FILE);
        match &self.table.students {
            Some(_) if self.table.version_column.is_some() => {}
            Some(_) if exam.is_numbered() => refuse!(
                "--students: the sheets of this exam have numbers and no names; say who had which with `--version-column`"
            ),
            Some(path) => {
                let roster = read_roster(path, &exam.students())?;
                let by_key: HashMap<&str, &Student> =
                    roster.iter().map(|own| (own.fingerprint(), own)).collect();
                exam.take_details(|student| {
                    Some(by_key.get(student.fingerprint())?.details.clone())
                })
                .map_err(|error| error.at(path.display()))?;
            }
            None if kept.is_file() => {
                stored::read_details(&read::text(&kept, stored::LARGEST_FILE_MB)?)
                    .and_then(|mut details| {
                        exam.take_details(|student| details.remove(&student.file_stem))
                    })
                    .map_err(|error| error.at(kept.display()))?;
            }
            None => {}
        }
        Ok(exam)
    }

    fn class<'a>(&self, exam: &'a Exam) -> Result<Class<'a>, InputError> {
        let TableArgs { version_column, students, domain, .. } = &self.table;
        if version_column.is_none() {
            return Ok(Class::of_its_sheets(exam, domain.as_deref()));
        }
        let roster = students.as_ref().map(|path| read_roster(path, &[])).transpose()?;
        Class::with_versions(exam, roster, domain.as_deref())
    }

    fn rules(&self, exam: &Exam) -> Rules {
        let RuleArgs { partial, penalty, repeats, unreadable, from_one, .. } = self.rules;
        let rule = penalty.map_or(exam.paper.rule, |penalty| Rule::Shares { penalty });
        let credit = Credit { is_partial: partial.unwrap_or(true), rule };
        Rules { credit, repeats, unreadable, accepts_from_one: from_one }
    }

    /// The marks, with the lines and the notes that say how they came about.
    fn mark(
        &self,
        class: &mut Class,
        rules: &Rules,
    ) -> Result<(Grades, Vec<String>, Vec<String>), InputError> {
        let TableArgs { column, id_column, name_column, version_column, sheet, .. } = &self.table;
        let named = NamedColumns {
            questions: column.clone(),
            id: id_column.clone(),
            names: name_column.clone(),
            version: version_column.clone(),
        };
        let (bytes, name) =
            (read::bytes(&self.responses, responses::LARGEST_FILE_MB)?, self.responses.display());
        let responses = responses::read(&bytes, sheet.as_deref(), class, &named)
            .map_err(|error| error.at(&name))?;
        let (mut overrides, mut notes) = (overrides::Overrides::default(), Vec::new());
        if let Some(path) = &self.rules.overrides {
            let bytes = read::bytes(path, responses::LARGEST_FILE_MB)?;
            overrides = overrides::read(&bytes, class, &responses)
                .map_err(|error| error.at(path.display()))?;
            notes.extend(overrides.notes.iter().map(|note| format!("{}: {note}", path.display())));
        }
        let mut grades = grade::grade(class, &responses, &overrides, rules);
        if !self.rules.trust_key {
            grade::compare_with_other_keys(class, &stored::open_earlier(&self.folder), &mut grades)
                .map_err(|error| error.at(&name))?;
        }
        notes.extend(grades.notes().iter().map(|note| format!("{name}: {note}")));
        let count = number::counted(responses.count() as u64, "response", "responses");
        let mut lines = vec![format!("Read {count} from {name}: {}", responses.columns)];
        lines.extend(summary::lines(class, &grades, rules));
        Ok((grades, lines, notes))
    }
}

/// The students of a roster, read so that it has those who are `expected`.
fn read_roster(path: &Path, expected: &[&Student]) -> Result<Vec<Student>, InputError> {
    let bytes = read::bytes(path, roster::LARGEST_FILE_MB)?;
    Ok(roster::read_again(&bytes, expected).map_err(|error| error.at(path.display()))?.students)
}

pub(super) fn grade(args: &GradeArgs) -> anyhow::Result<ExitCode> {
    args.check_files()?;
    let exam = args.exam()?;
    let mut class = args.class(&exam)?;
    let (grades, mut lines, notes) = args.mark(&mut class, &args.rules(&exam))?;
    let table = match args.gradebook {
        None => gradebook::plain(&class, &grades),
        Some(gradebook) => {
            let (table, advice) = gradebook.table(&class, &grades)?;
            lines.push(advice);
            table
        }
    };
    let mut destination = Destination::open(args.output.as_deref())?;
    let is_on_standard_output = matches!(destination, Destination::Standard(_));
    // The notes come first, so that a closed pipe cannot lose them.
    note_all(&notes);
    if args.bom {
        destination.writer().write_all(csv::BYTE_ORDER_MARK)?;
    }
    csv::write_table(destination.writer(), &table)?;
    destination.commit()?;
    for line in &lines {
        if is_on_standard_output {
            say(line);
        } else {
            writeln!(io::stdout(), "{}", printable(line))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
