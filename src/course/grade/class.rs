//! Who sat an exam, and which sheet each of them had.

use super::register::{Author, Register};
use crate::course::exam::Exam;
use crate::course::roster::{Detail, Student};
use crate::input::{self, InputError, quote, refuse};
use crate::lesson::Trace;

pub(crate) struct Class<'a> {
    pub(super) exam: &'a Exam,
    pub(super) register: Register,
    /// The sheets are numbered versions, and each response says which one it answers.
    pub(super) has_versions: bool,
    /// There is no roster, so whoever answers is in the class.
    pub(super) is_open: bool,
}

impl<'a> Class<'a> {
    /// The class in which each student has a sheet of their own.
    pub(crate) fn of_its_sheets(exam: &'a Exam, domain: Option<&str>) -> Self {
        let register = Register::new(exam.students().into_iter().cloned().collect(), domain);
        Self { exam, register, has_versions: false, is_open: false }
    }

    /// The class that shares a few numbered sheets.
    pub(crate) fn with_versions(
        exam: &'a Exam,
        roster: Option<Vec<Student>>,
        domain: Option<&str>,
    ) -> Result<Self, InputError> {
        if !exam.is_numbered() {
            refuse!(
                "--version-column: each sheet of this exam has a student's name, and no number; leave it out"
            );
        }
        let is_open = roster.is_none();
        let register = Register::new(roster.unwrap_or_default(), domain);
        Ok(Self { exam, register, has_versions: true, is_open })
    }

    /// Adds whoever is not yet in an open class. Those with an identifier go first, since a name
    /// alone may be one of theirs.
    pub(super) fn admit<'b>(&mut self, authors: impl Iterator<Item = &'b Author>) {
        let mut authors: Vec<&Author> = authors.collect();
        authors.sort_by_key(|author| author.identifiers.is_empty());
        for Author { identifiers, names } in authors {
            let name = names.first().map_or("", String::as_str);
            let is_known = match identifiers.first() {
                Some(id) => self.register.someone_with(&id.heading, &id.text).is_some(),
                None => name.is_empty() || self.register.has_name(name),
            };
            if !is_known {
                let detail = |heading: &str, text: &str| Detail {
                    heading: heading.into(),
                    text: text.into(),
                };
                let details = identifiers.iter().map(|id| detail(&id.heading, &id.text));
                let id = identifiers.first().map_or("", |id| &id.text);
                self.register.add(Student::responding(name, id, details.collect()));
            }
        }
    }

    /// The place in the exam of the sheet that a `student` had. A response calls it `version`.
    pub(super) fn sheet_of(&self, student: usize, version: &str) -> Result<usize, String> {
        if !self.has_versions {
            return Ok(student);
        }
        let count = self.exam.exercises.len();
        // As in `2`, `Sheet 2` or `v2`.
        let number = version.trim_start_matches(|c: char| c.is_alphabetic() || " #".contains(c));
        match input::whole(number, 1..=count as u64) {
            Ok(number) => Ok(number as usize - 1),
            Err(_) if version.is_empty() => Err("it does not say which sheet it answers".into()),
            Err(_) => Err(format!(
                "{} is not a sheet; they are numbered from 1 to {count}",
                quote(version)
            )),
        }
    }

    pub(super) fn trace(&self, sheet: usize) -> &'a Trace {
        &self.exam.exercises[sheet].trace
    }

    pub(super) fn student(&self, place: usize) -> &Student {
        &self.register.students[place]
    }
}
