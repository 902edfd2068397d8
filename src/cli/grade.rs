//! `plylab grade`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::messages::{note_all, say};
use super::output::{Destination, refuse_overwriting};
use super::paper_args::PaperArgs;
use super::tree_args::either;
use crate::course::exercise::Exam;
use crate::course::grade::gradebook::{self, Gradebook};
use crate::course::grade::{
    self, Credit, NamedColumns, Repeats, Rules, ToldColumn, responses, summary,
};
use crate::course::{answers, roster, stored};
use crate::input::{self, InputError, printable, refuse};
use crate::lesson::Either;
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
    /// How heavily a leaf counts that is wrongly called pruned, from 1 to 100
    #[arg(long, value_name = "X", default_value = "1", value_parser = |typed: &str| input::decimal(typed, 1.0..=100.0))]
    penalty: f64,
    /// Which of a student's responses counts. By default, differing ones get no mark
    #[arg(long, value_name = "first|last|best")]
    repeats: Option<Repeats>,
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
    /// The sheet to read, in a workbook that has several
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Take an email at this domain for the username before its @
    #[arg(long, value_name = "D")]
    domain: Option<String>,
    /// The exam's roster, for emails and gradebook columns that the folder lacks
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
        let inputs =
            [Some(&answers), Some(&kept), Some(&self.responses), self.table.students.as_ref()];
        refuse_overwriting(output, inputs.into_iter().flatten().map(PathBuf::as_path))
    }

    fn exam(&self) -> Result<Exam, InputError> {
        let path = self.answers_file();
        let text = read::text(&path, stored::LARGEST_FILE_MB)?;
        let mut exam = stored::read(&text).map_err(|error| error.at(path.display()))?;
        self.paper.apply(&mut exam)?;
        let kept = self.folder.join(answers::ROSTER_FILE);
        if let Some(path) = &self.table.students {
            let bytes = read::bytes(path, roster::LARGEST_FILE_MB)?;
            let in_file = |error: InputError| error.at(path.display());
            let students =
                roster::read(&bytes, &roster::Options::default()).map_err(in_file)?.students;
            let details = students.into_iter().map(|student| (student.file_stem, student.details));
            exam.take_details(details.collect()).map_err(in_file)?;
        } else if kept.is_file() {
            stored::read_details(&read::text(&kept, stored::LARGEST_FILE_MB)?)
                .and_then(|details| exam.take_details(details))
                .map_err(|error| error.at(kept.display()))?;
        }
        Ok(exam)
    }
}

pub(super) fn grade(args: &GradeArgs) -> anyhow::Result<ExitCode> {
    args.check_files()?;
    let exam = args.exam()?;
    let TableArgs { column, id_column, name_column, sheet, domain, .. } = &args.table;
    let named = NamedColumns {
        questions: column.clone(),
        id: id_column.clone(),
        names: name_column.clone(),
    };
    let (bytes, name) =
        (read::bytes(&args.responses, responses::LARGEST_FILE_MB)?, args.responses.display());
    let responses = responses::read(&bytes, sheet.as_deref(), &exam.paper, &named)
        .map_err(|error| error.at(&name))?;
    let rules = Rules {
        credit: Credit {
            is_partial: args.rules.partial.unwrap_or(true),
            penalty: args.rules.penalty,
        },
        repeats: args.rules.repeats,
        domain: domain.as_deref(),
    };
    let grades = grade::grade(&exam, &responses, &rules);

    let count = number::counted(responses.count() as u64, "response", "responses");
    let mut lines = vec![format!("Read {count} from {name}: {}", responses.columns)];
    lines.extend(summary::lines(&grades, &exam.paper));
    let table = match args.gradebook {
        None => gradebook::plain(&exam, &grades),
        Some(gradebook) => {
            let (table, advice) = gradebook.table(&exam, &grades)?;
            lines.push(advice);
            table
        }
    };
    let mut destination = Destination::open(args.output.as_deref())?;
    let is_on_standard_output = matches!(destination, Destination::Standard(_));
    // The notes come first, so that a closed pipe cannot lose them.
    note_all(&grades.notes.iter().map(|note| format!("{name}: {note}")).collect::<Vec<_>>());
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
