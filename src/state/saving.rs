//! Writes an export to a file, and asks before replacing one.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use super::export::Export;
use super::lesson_export::LessonExport;
use super::session::{Mode, Session};
use super::work::Work;
use crate::input::{InputError, refuse};
use crate::platform;
use crate::platform::file::PendingFile;
use crate::report;

impl Session {
    fn content(&self, export: Export) -> Option<String> {
        match export {
            Export::Lesson(export) if let Some(game) = &self.game => game.content(export).ok(),
            Export::Lesson(export) => Some(self.lesson.content(export)),
            _ => self.lab.content(export),
        }
    }

    /// Refuses a lesson that the format could not show. Returns a note on what it shows imperfectly.
    pub(super) fn check_lesson(&self, export: LessonExport) -> Result<Option<String>, InputError> {
        match &self.game {
            Some(game) => game.content(export).map(|_| None),
            None => self.lesson.check(export),
        }
    }

    /// The start of a file is worth showing if people can read it, and it is quick to make.
    pub(crate) fn preview(&self, export: Export) -> Option<String> {
        const LARGEST_TREE: usize = 1000;
        const MOST_CELLS: usize = 300;
        let pinned = self.lab.pinned().map_or(0, |pinned| pinned.plan.entries.len());
        match export {
            Export::Plot => None,
            Export::Summary(_) if self.lab.plan().entries.len() + pinned > MOST_CELLS => None,
            Export::Lesson(export)
                if export != LessonExport::Tree
                    || self.game.is_some()
                    || self.lesson.trace.tree.nodes.len() > LARGEST_TREE =>
            {
                None
            }
            _ => self.lab.can_export(export).ok().and_then(|()| self.content(export)),
        }
    }

    pub(super) fn export(&mut self, export: Export, typed: &str) -> Result<(), InputError> {
        if typed.is_empty() {
            refuse!("type a file name");
        }
        let path = platform::read::typed_path(typed, &self.folder);
        if platform::read::is_file(&path) {
            self.mode = Mode::Overwrite(export, path);
            return Ok(());
        }
        self.write(export, &path)
    }

    pub(super) fn write(&mut self, export: Export, path: &Path) -> Result<(), InputError> {
        if self.exporting.is_some() {
            refuse!("an export is still running; wait for it, or cancel it with Esc");
        }
        let mut file = PendingFile::create(path)?;
        let mut saved = format!("Saved to {}", path.display());
        if let Export::Lesson(export) = export
            && let Some(note) = self.check_lesson(export)?
        {
            saved += &format!(". Note: {note}.");
        }
        if export == Export::Plot && self.shows_spread {
            saved += ". It is the table's chart, since the spread of one cell cannot be exported.";
        }
        let flags = self.lesson.changed_flags();
        if export == Export::Lesson(LessonExport::Tree) && !flags.is_empty() && self.game.is_none()
        {
            saved += &format!(". Open it with{flags} for the same search.");
        }
        let Some(content) = self.content(export) else {
            let plan = Arc::clone(&self.lab.results.plan);
            self.exporting = Some(self.outbox.order(Work::WriteTrials { plan, file, saved }));
            self.tell("Searching every trial again to write its row; Esc cancels.");
            return Ok(());
        };
        let bytes = match export {
            Export::Plot => report::plot::file(content, path),
            _ => Ok(content.into_bytes()),
        };
        let written = bytes.and_then(|bytes| file.write_all(&bytes)).and_then(|()| file.commit());
        written.map_err(|error| InputError::new(error.to_string()))?;
        let missing = self.lab.results.unfinished();
        if missing > 0 && export.shows_results() {
            self.tell(format!("Unfinished: {missing} cells are missing. {saved}"));
        } else {
            self.tell(saved);
        }
        Ok(())
    }
}
