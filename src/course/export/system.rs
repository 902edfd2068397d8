//! The course systems, and the file that each imports.

use std::io;
use std::str::FromStr;

use super::item::Item;
use super::{moodle, qti};
use crate::course::exercise::Exam;
use crate::course::paper::{Paper, Part};
use crate::input::{self, InputError};

/// Each tree adds a picture to the file, and course systems limit what they take in.
pub(crate) const MOST_TREES: usize = 1_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum System {
    Moodle,
    Qti,
}

impl FromStr for System {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        let choices = [("moodle", Self::Moodle), ("qti", Self::Qti), ("canvas", Self::Qti)];
        input::choose("export", typed, &choices)
    }
}

impl System {
    pub(crate) const fn file(self) -> &'static str {
        match self {
            Self::Moodle => "moodle.xml",
            Self::Qti => "qti.zip",
        }
    }

    /// Where this system will not mark as the paper says.
    pub(crate) fn note(self, paper: &Paper) -> Option<String> {
        let first = paper.questions.first()?.marks;
        let is_even = paper.questions.iter().all(|question| question.marks == first);
        match self {
            Self::Qti if !is_even || paper.asks(Part::Bounds) => Some(format!(
                "{}: Canvas shares a question's marks equally among its blanks, whatever the sheets say",
                self.file()
            )),
            Self::Moodle if paper.asks(Part::Bounds) => Some(format!(
                "{}: Moodle's weights are whole numbers, so they were scaled up; set the question's mark to {} in the quiz",
                self.file(),
                paper.total_marks()
            )),
            _ => None,
        }
    }
}

/// The file for each of the `systems`, as its name and its content.
pub(crate) fn files(exam: &Exam, systems: &[System]) -> io::Result<Vec<(&'static str, Vec<u8>)>> {
    if systems.is_empty() {
        return Ok(Vec::new());
    }
    let items = Item::all(exam)?;
    let file = |&system: &System| {
        let content = match system {
            System::Moodle => moodle::pool(&exam.paper, &items).into_bytes(),
            System::Qti => qti::package(&exam.paper, &items)?,
        };
        Ok((system.file(), content))
    };
    systems.iter().map(file).collect()
}
