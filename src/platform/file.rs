//! Files that are replaced whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::TempPath;

use super::unfinished;
use crate::input::{InputError, refuse};

/// Whether two paths lead to one ordinary file, by any link.
pub(crate) fn is_same(one: &Path, other: &Path) -> bool {
    one.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Whether standard input is being read from this file.
pub(crate) fn is_standard_input(path: &Path) -> bool {
    is_behind(Handle::stdin(), path)
}

/// Whether standard output has been sent to this file.
pub(crate) fn is_standard_output(path: &Path) -> bool {
    is_behind(Handle::stdout(), path)
}

fn is_behind(stream: io::Result<Handle>, path: &Path) -> bool {
    path.is_file()
        && stream.is_ok_and(|stream| Handle::from_path(path).is_ok_and(|file| file == stream))
}

/// Whether the path stands for a stream that the shell opened, such as `/dev/stderr`.
fn is_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"]
        .iter()
        .any(|start| path.starts_with(start))
}

/// A file being written beside its target. Dropping it leaves the target as it was.
pub(crate) struct PendingFile {
    writer: BufWriter<File>,
    /// `None` for a device, a pipe or a stream of the shell's, which is written directly.
    temporary: Option<TempPath>,
    target: PathBuf,
}

impl PendingFile {
    /// Opens the file now, so that a bad path is refused before any work.
    pub(crate) fn create(path: &Path) -> Result<Self, InputError> {
        if path.is_dir() || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
            refuse!("{}: cannot be written: it is a folder; name a file", path.display());
        }
        Self::open(path).map_err(|error| {
            // The library's own message names the temporary file, which would only confuse.
            let cause = match error.kind() {
                io::ErrorKind::NotFound => "its folder does not exist; make that first".into(),
                kind => format!("{kind}; choose another place"),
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
            let file = OpenOptions::new().write(true).append(is_descriptor(path)).open(path)?;
            if !existing.is_file() || is_descriptor(path) {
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
        let mut pending = unfinished::lock();
        let ordinary = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
        let made = tempfile::Builder::new()
            .prefix(".plylab-")
            .make_in(target.parent().unwrap_or(&target), ordinary)?;
        let (file, temporary) = made.into_parts();
        existing.map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))?;
        pending.insert(temporary.to_path_buf());
        Ok(Self { writer: BufWriter::new(file), temporary: Some(temporary), target })
    }

    /// Finishes writing, and takes the target's place.
    pub(crate) fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        drop(self.writer);
        let Some(temporary) = self.temporary else { return Ok(()) };
        let mut pending = unfinished::lock();
        pending.remove(&*temporary);
        temporary.persist(&self.target).map_err(|failure| unwritable(&self.target, &failure.error))
    }
}

pub(super) fn unwritable(target: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: cannot be written: {error}", target.display()))
}

impl Write for PendingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| unwritable(&self.target, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| unwritable(&self.target, &error))
    }
}
