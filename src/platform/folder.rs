//! A set of files in a folder that is replaced as a whole, and never overwritten.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::file::unwritable;
use super::unfinished;
use crate::input::{InputError, refuse};

/// Files being written out of sight, inside the folder that they are for. Dropping it leaves that
/// folder as it was.
pub(crate) struct StagedFolder {
    target: PathBuf,
    /// The files and subfolders that make up the set. Anything else in the folder is left alone.
    entries: Vec<String>,
    stage: TempDir,
    written: BTreeSet<PathBuf>,
}

impl StagedFolder {
    /// Whether `file` is among the `entries` of `folder`, or inside one of them.
    pub(crate) fn would_replace(folder: &Path, entries: &[&str], file: &Path) -> bool {
        let Ok(file) = file.canonicalize() else { return false };
        let mut existing =
            entries.iter().filter_map(|entry| folder.join(entry).canonicalize().ok());
        existing.any(|entry| file.starts_with(entry))
    }

    /// An entry that is never written is a part of an earlier set, and only makes way.
    pub(crate) fn begin(target: &Path, entries: &[impl ToString]) -> Result<Self, InputError> {
        if let Some(file) = target.ancestors().find(|above| above.is_file()) {
            refuse!(
                "{}: cannot be made: {} is a file; choose another name",
                target.display(),
                file.display()
            );
        }
        let mut unfinished = unfinished::lock();
        let made = fs::create_dir_all(target)
            .and_then(|()| tempfile::Builder::new().prefix(".plylab-").tempdir_in(target));
        let stage = match made {
            Ok(stage) => stage,
            Err(error) => refuse!(
                "{}: cannot be made: {}; choose another place",
                target.display(),
                error.kind()
            ),
        };
        unfinished.insert(stage.path().into());
        let entries = entries.iter().map(ToString::to_string).collect();
        Ok(Self { target: target.into(), entries, stage, written: BTreeSet::new() })
    }

    /// `name` is a path within the folder.
    pub(crate) fn write(&mut self, name: &str, content: &[u8]) -> io::Result<()> {
        let _whole = unfinished::lock();
        let path = self.stage.path().join(name);
        self.written.insert(name.into());
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, content))
            .map_err(|error| unwritable(&self.target.join(name), &error))
    }

    /// Puts the set in place. A different set that is there already goes to a new subfolder, which
    /// is returned. `is_member` tells a set's own files from those that people put beside them.
    pub(crate) fn commit(self, is_member: fn(&Path) -> bool) -> io::Result<Option<PathBuf>> {
        let is_same_set = self.only_adds(is_member);
        let _whole = unfinished::lock();
        let in_the_way: Vec<_> =
            self.entries.iter().filter(|entry| !is_same_set && self.is_taken(entry)).collect();
        let earlier = if in_the_way.is_empty() { None } else { Some(self.make_subfolder()?) };
        let mut moves = Vec::new();
        if let Some(earlier) = &earlier {
            moves.extend(
                in_the_way.iter().map(|entry| (self.target.join(entry), earlier.join(entry))),
            );
        }
        moves.extend(
            self.entries
                .iter()
                .filter(|entry| self.stage.path().join(entry).exists())
                .filter(|entry| !(is_same_set && self.is_taken(entry)))
                .map(|entry| (self.stage.path().join(entry), self.target.join(entry))),
        );
        for (done, (from, to)) in moves.iter().enumerate() {
            if let Err(error) = fs::rename(from, to) {
                for (from, to) in moves[..done].iter().rev() {
                    fs::rename(to, from).ok();
                }
                earlier.map(fs::remove_dir);
                return Err(unwritable(to, &error));
            }
        }
        Ok(earlier)
    }

    fn is_taken(&self, entry: impl AsRef<Path>) -> bool {
        self.target.join(entry).symlink_metadata().is_ok()
    }

    /// Whether every entry that is in the folder already would be written just as it is.
    fn only_adds(&self, is_member: fn(&Path) -> bool) -> bool {
        let is_unchanged = |name: &PathBuf| {
            let [old, new] = [self.target.as_path(), self.stage.path()]
                .map(|folder| fs::read(folder.join(name)).ok());
            old.is_some() && old == new
        };
        let has_strays = |entry: &String| {
            let inside = fs::read_dir(self.target.join(entry)).into_iter().flatten().flatten();
            let mut names = inside.map(|file| Path::new(entry).join(file.file_name()));
            !self.stage.path().join(entry).exists()
                || names.any(|name| is_member(&name) && !self.written.contains(&name))
        };
        self.entries.iter().filter(|entry| self.is_taken(entry)).all(|entry| {
            let mut inside = self.written.iter().filter(|name| name.starts_with(entry));
            inside.all(is_unchanged) && !has_strays(entry)
        })
    }

    fn make_subfolder(&self) -> io::Result<PathBuf> {
        let mut number = 1;
        loop {
            let subfolder = self.target.join(format!("earlier-{number}"));
            match fs::create_dir(&subfolder) {
                Ok(()) => return Ok(subfolder),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(unwritable(&subfolder, &error)),
            }
        }
    }
}

/// The subfolders to which earlier sets have been moved, the latest first.
pub(crate) fn earlier_sets(folder: &Path) -> Vec<PathBuf> {
    let numbered = |entry: fs::DirEntry| {
        let number: u64 = entry.file_name().to_str()?.strip_prefix("earlier-")?.parse().ok()?;
        Some((number, entry.path()))
    };
    let mut sets =
        Vec::from_iter(fs::read_dir(folder).into_iter().flatten().flatten().filter_map(numbered));
    sets.sort();
    sets.into_iter().rev().map(|(_, path)| path).collect()
}

/// What to tell someone who has given a new folder the name of a document.
pub(crate) fn misnamed(target: &Path) -> Option<String> {
    let documents = ["pdf", "pptx", "docx", "zip", "html", "tex", "csv"];
    let is_a_document = |own: &OsStr| documents.iter().any(|kind| own.eq_ignore_ascii_case(kind));
    (!target.is_dir() && target.extension().is_some_and(is_a_document)).then(|| {
        format!(
            "{}: this names a folder, so it needs no extension; for a PDF, compile the LaTeX or print the HTML that plylab writes",
            target.display()
        )
    })
}
