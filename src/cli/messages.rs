//! Notes and errors, on standard error.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;

use crate::input::printable;

pub(super) fn note_all(notes: &[String]) {
    for note in notes {
        say(&format!("note: {note}"));
    }
}

/// One line on standard error. If that is closed, there is nobody left to tell.
pub(super) fn say(line: &str) {
    writeln!(io::stderr(), "{}", printable(line)).ok();
}

/// Prints a verdict, and exits with 0 only if it `is_right`. A closed pipe cannot make it so.
pub(super) fn conclude(verdict: &str, is_right: bool) -> io::Result<ExitCode> {
    let written = writeln!(io::stdout(), "{verdict}");
    if is_right { written.map(|()| ExitCode::SUCCESS) } else { Ok(ExitCode::FAILURE) }
}

/// Clap's cause and what to do about it, without the usage that follows them.
pub(super) fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text
        .lines()
        .map(str::trim)
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let lines = lines.filter(|line| !line.is_empty() && !line.contains("as a value, use"));
    let line = lines.collect::<Vec<_>>().join(" ").replace(" tip:", ";");
    match error.kind() {
        ErrorKind::UnknownArgument if line.contains("argument '-") => {
            line + "; `--help` lists the flags"
        }
        ErrorKind::UnknownArgument => {
            line + "; put a value with spaces in quotation marks, or see `--help`"
        }
        ErrorKind::InvalidSubcommand => line + "; `plylab --help` lists the commands",
        _ => line,
    }
}
