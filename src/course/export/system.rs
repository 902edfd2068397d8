//! The course systems, and the file that each imports.

use std::io;
use std::str::FromStr;

use super::item::Item;
use super::{moodle, qti};
use crate::course::exam::Exam;
use crate::course::paper::Paper;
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

    /// Where this system will not mark as `grade` does.
    pub(crate) fn notes(self, paper: &Paper) -> Vec<String> {
        let is_even = paper.questions.windows(2).all(|pair| pair[0].marks == pair[1].marks);
        let is_by_node = paper.questions.iter().any(|question| question.part.is_by_node());
        let scaled = format!(
            "Moodle's weights are whole numbers, so they were scaled up; set the question's mark to {} in the quiz",
            paper.total_marks()
        );
        let notes = match self {
            Self::Qti => vec![
                (
                    !is_even || is_by_node,
                    "Canvas shares a question's marks equally among its blanks, whatever the sheets say",
                ),
                (
                    is_by_node,
                    "Canvas gives a pruned node's blank a share too, so `pruned` in every blank earns something",
                ),
            ],
            Self::Moodle => vec![(is_by_node, scaled.as_str())],
        };
        let due = notes.into_iter().filter(|(is_due, _)| *is_due);
        due.map(|(_, note)| format!("{}: {note}", self.file())).collect()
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
