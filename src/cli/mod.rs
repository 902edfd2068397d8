//! The command line: arguments, progress, files and exit codes.

mod args;
mod catalogue;
mod check;
#[cfg(feature = "python")]
pub(crate) mod embedded;
mod figure_args;
mod game_args;
mod grade;
#[cfg(feature = "tui")]
mod interactive;
mod judge;
mod messages;
mod output;
mod paper_args;
pub(crate) mod progress;
mod run;
mod settings;
mod solve;
mod trace;
mod trace_game;
mod tree_args;
mod worksheet;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::experiment::RunError;
use crate::input::InputError;
use crate::platform::signals;
use args::{Cli, Command};
use messages::{one_line, say};

const BAD_INPUT: u8 = 2;

/// Runs the `plylab` command with the process's arguments.
pub fn main() -> ExitCode {
    exit_code(carry_out(std::env::args_os()))
}

pub(crate) fn carry_out(arguments: impl IntoIterator<Item = OsString>) -> anyhow::Result<ExitCode> {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error)
            if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
        {
            error.exit()
        }
        Err(error) => {
            say(&one_line(&error));
            return Ok(BAD_INPUT.into());
        }
    };
    signals::leave_cleanly(|| {
        #[cfg(feature = "tui")]
        crate::tui::restore();
    });
    dispatch(cli)
}

/// Says why the command failed, if it did.
pub(crate) fn exit_code(ending: anyhow::Result<ExitCode>) -> ExitCode {
    ending.unwrap_or_else(|error| {
        let cause = match error.downcast_ref() {
            Some(RunError::Io(cause)) => Some(cause),
            _ => error.downcast_ref::<io::Error>(),
        };
        if cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        say(&format!("error: {error}"));
        if error.is::<InputError>() { BAD_INPUT.into() } else { ExitCode::FAILURE }
    })
}

fn dispatch(cli: Cli) -> anyhow::Result<ExitCode> {
    match cli.command {
        #[cfg(feature = "tui")]
        None if interactive::can_draw() => interactive::tui(interactive::TuiArgs::default()),
        None => run::run(run::RunArgs::default()),
        #[cfg(feature = "tui")]
        Some(Command::Tui(args)) => interactive::tui(args),
        #[cfg(feature = "tui")]
        Some(Command::Lesson(args)) => interactive::lesson(&args),
        Some(Command::Trace(args)) => trace::trace(&args),
        Some(Command::Check(args)) => check::check(&args),
        Some(Command::Worksheet(args)) => worksheet::worksheet(&args),
        Some(Command::Grade(args)) => grade::grade(&args),
        Some(Command::Judge(args)) => judge::judge(args),
        Some(Command::Run(args)) => run::run(args),
        Some(Command::Merge { files, shown, output }) => run::merge(&files, shown.0, &output),
        Some(Command::Scenarios { name }) => catalogue::scenarios(name.as_deref()),
        Some(Command::Positions(args)) => catalogue::positions(&args),
        Some(Command::Solve(args)) => solve::solve(&args),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "plylab", &mut script);
            io::stdout().write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}
