//! Notes and errors, on standard error.

use std::io::{self, Write};
use std::process::ExitCode;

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
