//! `plylab judge`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{ArgAction, Args};

use super::messages::conclude;
use super::settings::whole;
use super::tree_args::ConventionArgs;
use crate::course::judge::{self, Assignment, Format, Program};
use crate::input::{self, InputError};

#[derive(Args)]
pub(super) struct JudgeArgs {
    /// The program to test, with its arguments
    #[arg(last = true, value_name = "COMMAND", required_unless_present = "starter")]
    command: Vec<OsString>,
    /// Print a program with the search left to write, and test nothing. The default is Python
    #[arg(long, value_name = "python|java", num_args = 0..=1, default_missing_value = "python", value_parser = starter, conflicts_with = "command")]
    starter: Option<&'static str>,
    /// Demand the best move in each answer. Without this, a move is checked only if it is given
    #[arg(long, value_name = "move", value_parser = ask)]
    ask: Option<()>,
    /// With `whole`, no leaf is a decimal, so that a search over integers can pass
    #[arg(long, value_name = "any|whole", default_value = "any", value_parser = leaves, action = ArgAction::Set)]
    leaves: bool,
    /// text, json or gradescope
    #[arg(long, default_value = "text", value_parser = format)]
    format: Format,
    /// Seconds for the fixed trees. The fresh trees, and shrinking a failure, each have as long again
    #[arg(long, value_name = "S", default_value = "10", value_parser = whole(1, 3_600))]
    timeout: u64,
    #[command(flatten)]
    conventions: ConventionArgs,
}

fn starter(typed: &str) -> Result<&'static str, InputError> {
    input::choose("language", typed, &judge::STARTERS)
}

fn ask(typed: &str) -> Result<(), InputError> {
    input::choose("question", typed, &[("move", ())])
}

fn leaves(typed: &str) -> Result<bool, InputError> {
    input::choose("kind of leaves", typed, &[("any", false), ("whole", true)])
}

fn format(typed: &str) -> Result<Format, InputError> {
    let choices =
        [("text", Format::Text), ("json", Format::Json), ("gradescope", Format::Gradescope)];
    input::choose("format", typed, &choices)
}

pub(super) fn judge(args: JudgeArgs) -> anyhow::Result<ExitCode> {
    if let Some(starter) = args.starter {
        io::stdout().write_all(starter.as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    }
    let program = Program { command: args.command, seconds: args.timeout };
    let assignment = Assignment {
        conventions: args.conventions.chosen()?.conventions(None)?,
        asks_move: args.ask.is_some(),
        has_whole_leaves: args.leaves,
    };
    let results = judge::test(&program, assignment)?;
    Ok(conclude(&results.report(args.format), results.is_right())?)
}
