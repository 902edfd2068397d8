//! Reads files and streams, within a limit.

use std::fs::File;
use std::io::Read;
use std::path::Path;
#[cfg(feature = "front")]
use std::path::PathBuf;

use crate::input::{InputError, decode, refuse};

/// Reads and decodes a stream, refusing it as soon as it passes `limit_mb`.
#[cfg(feature = "front")]
pub(crate) fn stream(stream: impl Read, limit_mb: u64) -> Result<String, InputError> {
    decode(&take_bytes(stream, limit_mb)?)
}

fn take_bytes(stream: impl Read, limit_mb: u64) -> Result<Vec<u8>, InputError> {
    let limit = limit_mb << 20;
    let mut bytes = Vec::new();
    if let Err(error) = stream.take(limit + 1).read_to_end(&mut bytes) {
        refuse!("cannot be read: {error}; check its name and your rights to it");
    }
    if bytes.len() as u64 > limit {
        return Err(too_large(limit_mb));
    }
    Ok(bytes)
}

/// Reads and decodes a file of at most `limit_mb`. Errors name the file.
pub(crate) fn text(path: &Path, limit_mb: u64) -> Result<String, InputError> {
    decode(&bytes(path, limit_mb)?).map_err(|error| error.at(path.display()))
}

/// Reads a file of at most `limit_mb`. Errors name the file.
pub(crate) fn bytes(path: &Path, limit_mb: u64) -> Result<Vec<u8>, InputError> {
    let read = || match File::open(path) {
        Err(error) => refuse!("cannot be read: {error}; check its name and your rights to it"),
        Ok(file) if file.metadata().is_ok_and(|data| data.len() > limit_mb << 20) => {
            Err(too_large(limit_mb))
        }
        Ok(file) => take_bytes(file, limit_mb),
    };
    read().map_err(|error| error.at(path.display()))
}

/// The first few lines of a text file, and perhaps part of another.
#[cfg(feature = "front")]
pub(crate) fn start(path: &Path) -> Result<String, InputError> {
    const BYTES: u64 = 1 << 16;
    let file = File::open(path).map_err(|error| InputError::new(error.to_string()))?;
    stream(file.take(BYTES), 1)
}

fn too_large(limit_mb: u64) -> InputError {
    InputError::new(format!(
        "larger than the limit of {limit_mb} MB; check that it is the right file, or split it"
    ))
}

/// The path from the root, where that can be found.
#[cfg(feature = "front")]
pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

/// A path that was typed with no shell to expand `~/`. A relative one starts in `folder`.
#[cfg(feature = "front")]
pub(crate) fn typed_path(typed: &str, folder: &Path) -> PathBuf {
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => absolute(&folder.join(typed)),
    }
}

pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

#[cfg(feature = "front")]
pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// The files in a folder, in the order of their names. A folder that cannot be read has none.
#[cfg(feature = "front")]
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_endless_stream_is_refused() {
        let error = super::stream(std::io::repeat(b'1'), 1).unwrap_err();
        assert!(error.to_string().starts_with("larger than the limit of 1 MB"));
    }
}
