//! `plylab worksheet`.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::messages::note_all;
use super::paper_args::PaperArgs;
use super::settings::whole;
use super::tree_args::{self, ConventionArgs, Seed, ShapeArgs, either};
use crate::course::constraints::Constraints;
use crate::course::exam::Exam;
use crate::course::export::{self, MOST_TREES, System};
use crate::course::guess::Guess;
use crate::course::roster::{self, MOST_STUDENTS, Options, Student};
use crate::course::{answers, rerun, stored, worksheet};
use crate::input::{self, InputError, printable, refuse};
use crate::lesson::{Either, Request};
use crate::output::{escape, number};
use crate::platform;
use crate::platform::folder::{StagedFolder, misnamed};
use crate::seed;

#[derive(Args)]
#[command(group = clap::ArgGroup::new("who").required(true))]
#[command(mut_arg("seed", |seed| seed.value_parser(seed_or_random).help(SEED_HELP)))]
pub(super) struct WorksheetArgs {
    /// Make this many numbered sheets
    #[arg(long, value_name = "N", group = "who", value_parser = whole(1, MOST_STUDENTS as u64))]
    count: Option<u64>,
    /// Make a sheet for each student in this list, CSV or .xlsx
    #[arg(long, alias = "roster", value_name = "FILE", group = "who")]
    students: Option<PathBuf>,
    /// Make a numbered sheet of your own tree: its text, a file or a built-in name. Repeat it for each version
    #[arg(long, value_name = "T", group = "who", allow_hyphen_values = true, conflicts_with_all = ["pruned", "need_deep_cutoff", "unknown_leaf", "values"])]
    tree: Vec<String>,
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
    #[arg(long, value_name = "on|off", value_parser = either(&Either::SWITCH), conflicts_with_all = ["count", "tree"])]
    header: Option<bool>,
    /// The column of names, by heading or by number from 1. Repeat it for a name in parts
    #[arg(long, value_name = "H", conflicts_with_all = ["count", "tree"])]
    name_column: Vec<String>,
    /// The column of IDs, by heading or by number from 1, or none
    #[arg(long, value_name = "H", conflicts_with_all = ["count", "tree"])]
    id_column: Option<String>,
    /// The sheet to read, in a workbook that has several
    #[arg(long, value_name = "NAME", conflicts_with_all = ["count", "tree"])]
    sheet: Option<String>,
}

const SEED_HELP: &str =
    "Chooses the trees. `random` draws a secret seed, and keeps it in the folder [default: 1]";

fn seed_or_random(typed: &str) -> Result<Seed, InputError> {
    if input::keyword(typed) == "random" {
        return Ok(Seed::Secret);
    }
    input::whole(typed, 0..=u64::MAX).map(Seed::Given)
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

impl WorksheetArgs {
    fn refuse_to_replace(&self, input: &Path, what: &str) -> Result<(), InputError> {
        if StagedFolder::would_replace(&self.output, &worksheet::ENTRIES, input) {
            refuse!(
                "{}: the {what} is an input, and a part of the exam that `-o` would replace; copy it elsewhere first",
                input.display()
            );
        }
        Ok(())
    }

    fn exam_of_own_trees(&self, account: &mut Account) -> Result<Exam, InputError> {
        if self.conventions.seed == Some(Seed::Secret) {
            refuse!("--seed: your own trees come from no seed; leave it out");
        }
        let mut traces = Vec::new();
        for (place, given) in self.tree.iter().enumerate() {
            let (shape, chosen) = (self.shape.shape(), self.conventions.chosen()?);
            self.refuse_to_replace(Path::new(given), "tree")?;
            let trace =
                tree_args::read(given, |text| Request::new(Some(text), shape, chosen.clone()))
                    .and_then(|request| request.trace())
                    .map_err(|error| error.at(format!("tree {}", place + 1)))?;
            account.lines.push(format!("Sheet {}: {}", place + 1, trace.tree.reading()));
            account
                .notes
                .extend(trace.notes().iter().map(|note| format!("tree {}: {note}", place + 1)));
            traces.push(trace);
        }
        Exam::of_own_trees(traces)
    }

    fn secret_seed(&self, earlier: Option<&Exam>, account: &mut Account) -> u64 {
        let file = self.output.join(answers::FILE);
        let kept = earlier.and_then(rerun::kept_secret_seed);
        account.lines.push(match kept {
            Some(_) => format!(
                "Used the secret seed in {} again; for new trees, choose another folder",
                file.display()
            ),
            None => format!("Drew a secret seed, and kept it in {}", file.display()),
        });
        kept.unwrap_or_else(rerun::new_secret_seed)
    }

    fn seeded_exam(
        &self,
        earlier: Option<&Exam>,
        account: &mut Account,
    ) -> Result<Exam, InputError> {
        let students = match &self.students {
            Some(path) => {
                self.refuse_to_replace(path, "roster")?;
                self.roster.students(path, account)?
            }
            None => roster::numbered(self.count.unwrap_or(0) as usize),
        };
        if !self.export.is_empty() && students.len() > MOST_TREES {
            refuse!(
                "--export: a pool has at most {MOST_TREES} trees; students draw from it, so `--count 100` is enough for any class"
            );
        }
        let mut chosen = self.conventions.chosen()?;
        match self.conventions.seed {
            Some(Seed::Secret) => chosen.seed = Some(self.secret_seed(earlier, account)),
            Some(Seed::Given(seed)) => account.notes.extend(seed::rounding_note(seed)),
            None if self.students.is_some() => account.notes.push(
                "with no `--seed` the seed is 1, so any student can make the key; for an exam, give `--seed random`".into(),
            ),
            None => {}
        }
        let constraints = Constraints {
            recipe: self.shape.shape().recipe(2, 4),
            conventions: chosen.conventions(None)?,
            pruned: self.pruned.clone(),
            deep_cutoff: self.need_deep_cutoff,
            unknown_leaf: self.unknown_leaf,
        };
        Ok(Exam::new(constraints.exercises(students)?))
    }
}

pub(super) fn worksheet(args: &WorksheetArgs) -> anyhow::Result<ExitCode> {
    let folder = &args.output;
    let mut account = Account::default();
    let earlier = stored::open(folder).ok();
    let mut exam = if args.tree.is_empty() {
        args.seeded_exam(earlier.as_ref(), &mut account)?
    } else {
        args.exam_of_own_trees(&mut account)?
    };
    if !args.export.is_empty() && exam.exercises[0].trace.is_open() {
        refuse!(
            "--export: a course system cannot mark the ranges of an unknown leaf; leave it out"
        );
    }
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
    account.notes.extend(args.export.iter().flat_map(|system| system.notes(&exam.paper)));
    if let Some(moved) = staged.commit(worksheet::is_sheet)? {
        let changes = earlier.map(|earlier| rerun::changes(&exam, &earlier));
        let changes = changes.unwrap_or("other files were there already".into());
        account.notes.push(format!("{changes}; the earlier files are now in {}", moved.display()));
    }
    let sheets = number::counted(exam.exercises.len() as u64, "exercise", "exercises");
    account.lines.push(format!("Wrote {sheets} with keys and answers.csv to {}", folder.display()));
    let guess = Guess::best(&exam);
    account.lines.extend(guess.sentence());
    account.notes.extend(guess.warning());
    note_all(&account.notes);
    for line in &account.lines {
        writeln!(io::stdout(), "{}", printable(line))?;
    }
    Ok(ExitCode::SUCCESS)
}
