//! Files that are replaced whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use crate::input::{InputError, refuse};

/// The temporary files that an interrupted program must remove.
static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every half-written file, then calls `exit` before another can be begun.
pub(crate) fn abandon_all(exit: impl FnOnce()) {
    let paths = unfinished();
    for path in paths.iter() {
        fs::remove_file(path).ok();
    }
    exit();
}

/// A file being written beside its target. Dropping it leaves the target as it was.
pub(crate) struct PendingFile {
    writer: BufWriter<File>,
    /// `None` for a device or a pipe, which is written directly.
    temporary: Option<TempPath>,
    target: PathBuf,
}

impl PendingFile {
    /// Opens the file now, so that a bad path is refused before any work.
    pub(crate) fn create(path: &Path) -> Result<Self, InputError> {
        if path.is_dir() || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
            refuse!("{}: cannot be written: it is a folder", path.display());
        }
        Self::open(path).map_err(|error| {
            // The library's own message names the temporary file, which would only confuse.
            let cause = match error.kind() {
                io::ErrorKind::NotFound => "its folder does not exist".into(),
                kind => kind.to_string(),
            };
            InputError::new(format!("{}: cannot be written: {cause}", path.display()))
        })
    }

    fn open(path: &Path) -> io::Result<Self> {
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound && path.file_name().is_some() => {
                None
            }
            found => Some(found?),
        };
        if let Some(existing) = &existing {
            let file = OpenOptions::new().write(true).open(path)?;
            if !existing.is_file() {
                return Ok(Self {
                    writer: BufWriter::new(file),
                    temporary: None,
                    target: path.into(),
                });
            }
        }
        // Through a link, it is the file linked to that is replaced.
        let target =
            if existing.is_some() { path.canonicalize()? } else { std::path::absolute(path)? };
        let mut pending = unfinished();
        let ordinary = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
        let made = tempfile::Builder::new()
            .prefix(".plylab-")
            .make_in(target.parent().unwrap_or(&target), ordinary)?;
        let (file, temporary) = made.into_parts();
        existing.map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))?;
        pending.insert(temporary.to_path_buf());
        Ok(Self { writer: BufWriter::new(file), temporary: Some(temporary), target })
    }

    /// Finishes writing and frees the handle, without yet replacing anything.
    pub(crate) fn close(mut self) -> io::Result<WrittenFile> {
        self.flush()?;
        Ok(WrittenFile { temporary: self.temporary, target: self.target })
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        self.close()?.commit()
    }
}

/// A complete file that is waiting to take its target's place.
pub(crate) struct WrittenFile {
    temporary: Option<TempPath>,
    target: PathBuf,
}

impl WrittenFile {
    pub(crate) fn commit(self) -> io::Result<()> {
        let Some(temporary) = self.temporary else { return Ok(()) };
        let mut pending = unfinished();
        pending.remove(&*temporary);
        temporary.persist(&self.target).map_err(|failure| named(&self.target, &failure.error))
    }
}

fn named(target: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: cannot be written: {error}", target.display()))
}

impl Write for PendingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| named(&self.target, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| named(&self.target, &error))
    }
}
