//! `plylab trace`, `check` and `worksheet`.

use std::fs;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use super::note_all;
use super::output::{Destination, choose_format};
use super::settings::whole;
use super::tree_args::{ConventionArgs, ShapeArgs, TreeArgs};
use crate::course::exercise::Constraints;
use crate::course::roster::{self, MOST_STUDENTS};
use crate::course::worksheet;
use crate::input::{self, InputError, refuse};
use crate::lesson::check::Answer;
use crate::report::document::wrapped;
use crate::report::file::PendingFile;
use crate::report::number;
use crate::report::trace::{self, Scene, TraceFormat};

const LARGEST_ROSTER_MB: u64 = 16;

#[derive(Args)]
pub(super) struct TraceArgs {
    /// text, json, svg, html, dot or latex
    #[arg(long)]
    format: Option<String>,
    /// Write to this file, in the format of its extension
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show each node's true minimax value under it
    #[arg(long)]
    true_values: bool,
    /// Show each node's type under it: PV, CUT or ALL
    #[arg(long, conflicts_with = "true_values")]
    node_types: bool,
    #[command(flatten)]
    tree: TreeArgs,
}

pub(super) fn trace(args: &TraceArgs) -> anyhow::Result<ExitCode> {
    let format = choose_format(&TraceFormat::ALL, args.format.as_deref(), args.output.as_deref())?
        .unwrap_or(TraceFormat::Text);
    let mut destination = Destination::open(args.output.as_deref())?;
    let (searched, notes) = args.tree.trace(None)?;
    format.check(&searched)?;
    note_all(&notes);
    let scene = Scene {
        true_values: args.true_values,
        node_types: args.node_types,
        ..Scene::finished(&searched)
    };
    trace::write(destination.writer(), &scene, format)?;
    destination.commit()?;
    Ok(ExitCode::SUCCESS)
}

#[derive(Args)]
pub(super) struct CheckArgs {
    /// The value of the root, for MAX
    #[arg(long, value_name = "V", allow_hyphen_values = true)]
    value: String,
    /// The pruned leaves, numbered from 0: 4,5 or 3..8, or names, or none
    #[arg(long, value_name = "LIST", default_value = "none", allow_negative_numbers = true)]
    pruned: String,
    #[command(flatten)]
    tree: TreeArgs,
}

pub(super) fn check(args: &CheckArgs) -> anyhow::Result<ExitCode> {
    let (searched, notes) = args.tree.trace(None)?;
    let answer = Answer::parse(&searched, &args.value, &args.pruned)?;
    note_all(&notes);
    let right = answer.is_right(&searched);
    let mut said = if right {
        vec!["Right.".into(), searched.result()]
    } else {
        [vec!["Wrong.".into()], answer.faults(&searched)].concat()
    };
    said.push(Scene::finished(&searched).conventions());
    said.push(searched.tree.reading());
    let written =
        said.iter().try_for_each(|sentence| writeln!(io::stdout(), "{}", wrapped(sentence)));
    // A closed pipe must not turn a wrong answer into a success.
    if right { Ok(written.map(|()| ExitCode::SUCCESS)?) } else { Ok(ExitCode::FAILURE) }
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("who").required(true))]
pub(super) struct WorksheetArgs {
    /// Make this many numbered sheets
    #[arg(long, value_name = "N", group = "who", value_parser = whole(1, MOST_STUDENTS as u64))]
    count: Option<u64>,
    /// Make a sheet for each student in this CSV or list
    #[arg(long, value_name = "FILE", group = "who")]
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
    #[command(flatten)]
    shape: ShapeArgs,
    #[command(flatten)]
    conventions: ConventionArgs,
}

fn range(typed: &str) -> Result<RangeInclusive<usize>, InputError> {
    let (first, last) = typed.split_once("..").unwrap_or((typed, typed));
    let first = input::whole(first, 0..=1_000_000)?;
    Ok(first as usize..=input::whole(last, first..=1_000_000)? as usize)
}

pub(super) fn worksheet(args: &WorksheetArgs) -> anyhow::Result<ExitCode> {
    let students = match &args.students {
        Some(path) => roster::parse(&input::read_file(path, LARGEST_ROSTER_MB)?)
            .map_err(|error| error.at(path.display()))?,
        None => roster::numbered(args.count.unwrap_or(0) as usize),
    };
    let (recipe, conventions) = (args.shape.recipe(2, 4), args.conventions.conventions(None)?);
    let folder = &args.output;
    if let Some(file) = folder.ancestors().find(|above| above.is_file()) {
        refuse!("{}: cannot be made: {} is a file", folder.display(), file.display());
    }
    let exercises = Constraints {
        recipe,
        conventions,
        pruned: args.pruned.clone(),
        deep_cutoff: args.need_deep_cutoff,
    }
    .exercises(students)?;
    for inner in ["exercises", "keys"] {
        if let Err(error) = fs::create_dir_all(folder.join(inner)) {
            refuse!("{}: cannot be made: {error}", folder.display());
        }
    }
    // Nothing is replaced until everything is written, so that keys always match their exercises.
    let mut written = Vec::new();
    worksheet::files(&exercises, |name, content| {
        let mut file = PendingFile::create(&folder.join(name)).map_err(io::Error::other)?;
        file.write_all(content)?;
        file.close().map(|closed| written.push(closed))
    })?;
    written.into_iter().try_for_each(|file| file.commit())?;
    let sheets = number::counted(exercises.len() as u64, "exercise", "exercises");
    writeln!(io::stdout(), "Wrote {sheets} with keys and answers.csv to {}", folder.display())?;
    Ok(ExitCode::SUCCESS)
}
