//! `plylab worksheet`.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::messages::note_all;
use super::paper_args::PaperArgs;
use super::settings::whole;
use super::tree_args::{ConventionArgs, ShapeArgs, either};
use crate::course::exercise::{Constraints, Exam};
use crate::course::export::{self, MOST_TREES, System};
use crate::course::roster::{self, MOST_STUDENTS, Options, Student};
use crate::course::worksheet;
use crate::input::{self, InputError, printable, refuse};
use crate::lesson::Either;
use crate::output::{escape, number};
use crate::platform;
use crate::platform::folder::{StagedFolder, misnamed};
use crate::seed;

#[derive(Args)]
#[command(group = clap::ArgGroup::new("who").required(true))]
pub(super) struct WorksheetArgs {
    /// Make this many numbered sheets
    #[arg(long, value_name = "N", group = "who", value_parser = whole(1, MOST_STUDENTS as u64))]
    count: Option<u64>,
    /// Make a sheet for each student in this list, CSV or .xlsx
    #[arg(long, alias = "roster", value_name = "FILE", group = "who")]
    students: Option<PathBuf>,
    /// The folder to write, made if need be
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How many leaves each tree must have pruned, such as 4..6. The default is near the mean
    #[arg(long, value_name = "RANGE", value_parser = range)]
    pruned: Option<RangeInclusive<usize>>,
    /// Each tree must have a deep cutoff that prunes
    #[arg(long)]
    need_deep_cutoff: bool,
    /// Make one leaf of each tree `?`, and ask for its ranges
    #[arg(long)]
    unknown_leaf: bool,
    /// Also write the trees as a quiz that marks itself: moodle, qti (for Canvas) or both
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "unknown_leaf")]
    export: Vec<System>,
    /// Start answers.csv with a byte-order mark, for Excel
    #[arg(long)]
    bom: bool,
    #[command(flatten)]
    shape: ShapeArgs,
    #[command(flatten)]
    paper: PaperArgs,
    /// Your own words, above the task on every sheet
    #[arg(long, value_name = "T", allow_hyphen_values = true, help_heading = "Questions")]
    instructions: Option<String>,
    #[command(flatten)]
    roster: RosterArgs,
    #[command(flatten)]
    conventions: ConventionArgs,
}

#[derive(Args)]
#[command(next_help_heading = "An ambiguous roster")]
struct RosterArgs {
    /// Whether the roster has a row of headings
    #[arg(long, value_name = "on|off", value_parser = either(&Either::SWITCH), conflicts_with = "count")]
    header: Option<bool>,
    /// The column of names, by heading or by number from 1. Repeat it for a name in parts
    #[arg(long, value_name = "H", conflicts_with = "count")]
    name_column: Vec<String>,
    /// The column of IDs, by heading or by number from 1, or none
    #[arg(long, value_name = "H", conflicts_with = "count")]
    id_column: Option<String>,
    /// The sheet to read, in a workbook that has several
    #[arg(long, value_name = "NAME", conflicts_with = "count")]
    sheet: Option<String>,
}

fn range(typed: &str) -> Result<RangeInclusive<usize>, InputError> {
    let (first, last) = typed.split_once("..").unwrap_or((typed, typed));
    let first = input::whole(first, 0..=1_000_000)?;
    Ok(first as usize..=input::whole(last, first..=1_000_000)? as usize)
}

/// What to tell the user once the folder is written.
#[derive(Default)]
struct Account {
    lines: Vec<String>,
    notes: Vec<String>,
}

impl RosterArgs {
    fn students(&self, path: &Path, account: &mut Account) -> Result<Vec<Student>, InputError> {
        let options = Options {
            header: self.header,
            name_columns: self.name_column.clone(),
            id_column: self.id_column.clone(),
            sheet: self.sheet.clone(),
        };
        let (bytes, file) = (platform::read::bytes(path, roster::LARGEST_FILE_MB)?, path.display());
        let roster = roster::read(&bytes, &options).map_err(|error| error.at(&file))?;
        let count = number::counted(roster.students.len() as u64, "student", "students");
        account.lines.push(format!("Read {count} from {file}: {}", roster.columns));
        account.notes.extend(roster.notes.iter().map(|note| format!("{file}: {note}")));
        account.notes.extend(escape::latex_note(
            roster.students.iter().map(|student| student.name.as_str()),
        ));
        Ok(roster.students)
    }
}

pub(super) fn worksheet(args: &WorksheetArgs) -> anyhow::Result<ExitCode> {
    let folder = &args.output;
    let mut account = Account::default();
    let students = match &args.students {
        Some(path) if StagedFolder::would_replace(folder, &worksheet::ENTRIES, path) => {
            refuse!(
                "{}: the roster is an input, and a part of the exam that `-o` would replace; copy it elsewhere first",
                path.display()
            )
        }
        Some(path) => args.roster.students(path, &mut account)?,
        None => roster::numbered(args.count.unwrap_or(0) as usize),
    };
    if !args.export.is_empty() && students.len() > MOST_TREES {
        refuse!(
            "--export: a pool has at most {MOST_TREES} trees; students draw from it, so `--count 100` is enough for any class"
        );
    }
    let constraints = Constraints {
        recipe: args.shape.shape().recipe(2, 4),
        conventions: args.conventions.chosen().conventions(None)?,
        pruned: args.pruned.clone(),
        deep_cutoff: args.need_deep_cutoff,
        unknown_leaf: args.unknown_leaf,
    };
    account.notes.extend(seed::rounding_note(constraints.conventions.seed));
    let mut exam = Exam::new(constraints.exercises(students)?);
    args.paper.apply(&mut exam)?;
    if let Some(text) = &args.instructions {
        exam.paper.set_instructions(text).map_err(|error| error.at("--instructions"))?;
    }
    let words = exam.paper.instructions.iter().chain([&exam.paper.title]);
    account.notes.extend(escape::latex_note(words.map(String::as_str)));

    account.notes.extend(misnamed(folder));

    // Nothing is replaced until everything is written, so that keys always match their exercises.
    let mut staged = StagedFolder::begin(folder, &worksheet::ENTRIES)?;
    worksheet::files(&exam, args.bom, |name, content| staged.write(&name, content))?;
    for (name, content) in export::files(&exam, &args.export)? {
        staged.write(name, &content)?;
        account.lines.push(format!("Wrote a pool of questions to {}", folder.join(name).display()));
    }
    account.notes.extend(args.export.iter().filter_map(|system| system.note(&exam.paper)));
    if let Some(earlier) = staged.commit(worksheet::is_sheet)? {
        account.notes.push(format!(
            "a different exam was there already; it is now in {}",
            earlier.display()
        ));
    }
    let sheets = number::counted(exam.exercises.len() as u64, "exercise", "exercises");
    account.lines.push(format!("Wrote {sheets} with keys and answers.csv to {}", folder.display()));
    note_all(&account.notes);
    for line in &account.lines {
        writeln!(io::stdout(), "{}", printable(line))?;
    }
    Ok(ExitCode::SUCCESS)
}
