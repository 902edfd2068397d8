//! Notes and errors, on standard error.

use std::io::{self, Write};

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
