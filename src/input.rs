//! What every reader of users' input shares: decoding, the error type and spelling hints.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// A wrong call or bad input. The message is one line that names the cause.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(String);

impl InputError {
    /// An error with this cause.
    pub fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    /// Puts the place (a file, a line, a flag) in front of the cause.
    #[must_use]
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }
}

/// Returns early with an [`InputError`] built from a format string.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::input::InputError::new(format!($($message)*)).into())
    };
}
pub(crate) use refuse;

/// Turns a saved file into text whose lines end in `\n`.
///
/// A byte-order mark selects UTF-8 or UTF-16. Without one, the text is UTF-8 if it is valid as
/// such and Windows-1252 otherwise.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = encoding_of(bytes).decode(bytes);
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    }
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match std::str::from_utf8(bytes) {
        Ok(_) => UTF_8,
        Err(_) => WINDOWS_1252,
    }
}

/// Reads and decodes a stream, refusing it as soon as it passes `limit_mb`.
pub(crate) fn read_stream(stream: impl Read, limit_mb: u64) -> Result<String, InputError> {
    let limit = limit_mb << 20;
    let mut bytes = Vec::new();
    if let Err(error) = stream.take(limit + 1).read_to_end(&mut bytes) {
        refuse!("cannot be read: {error}");
    }
    if bytes.len() as u64 > limit {
        return Err(too_large(limit_mb));
    }
    Ok(decode(&bytes))
}

/// Reads and decodes a file of at most `limit_mb`. Errors name the file.
pub(crate) fn read_file(path: &Path, limit_mb: u64) -> Result<String, InputError> {
    let read = || match File::open(path) {
        Err(error) => refuse!("cannot be read: {error}"),
        Ok(file) if file.metadata().is_ok_and(|data| data.len() > limit_mb << 20) => {
            Err(too_large(limit_mb))
        }
        Ok(file) => read_stream(file, limit_mb),
    };
    read().map_err(|error| error.at(path.display()))
}

fn too_large(limit_mb: u64) -> InputError {
    InputError::new(format!("larger than the limit of {limit_mb} MB"))
}

/// The canonical form of a keyword: lower case, with hyphens between its words.
pub(crate) fn keyword(typed: &str) -> String {
    typed.trim().to_lowercase().replace(['_', ' '], "-")
}

/// The valid spelling that is closest to `typed`.
pub(crate) fn nearest<'a>(
    typed: &str,
    valid: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed: String = keyword(typed).chars().take(QUOTE_LIMIT).collect();
    let likeness = |name: &str| {
        strsim::normalized_damerau_levenshtein(&typed, name) + strsim::jaro_winkler(&typed, name)
    };
    valid.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// Looks a keyword up in `choices`, whatever its letter case. `what` names the kind in the error.
pub(crate) fn choose<T: Clone>(
    what: &str,
    typed: &str,
    choices: &[(&str, T)],
) -> Result<T, InputError> {
    let squeezed = |name: &str| keyword(name).replace('-', "");
    let wanted = squeezed(typed);
    if let Some((_, choice)) = choices.iter().find(|(name, _)| squeezed(name) == wanted) {
        return Ok(choice.clone());
    }
    let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
    let closest = nearest(typed, names.iter().copied()).unwrap_or_default();
    refuse!("unknown {what} {}; the nearest is `{closest}` (of {})", quote(typed), names.join(", "))
}

const QUOTE_LIMIT: usize = 60;

/// A user's text made safe for a one-line message: in backticks, short, no control characters.
pub(crate) fn quote(typed: &str) -> String {
    let shown: String = typed.chars().take(QUOTE_LIMIT).collect();
    let more = if shown.len() < typed.len() { "..." } else { "" };
    format!("`{}{more}`", printable(&shown))
}

/// Replaces control characters, so that a user's text cannot break a line or drive a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_reads_the_same() {
        let utf16: Vec<u8> = "\u{feff}é\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved: [&[u8]; 4] = [b"\xc3\xa9\nb", b"\xef\xbb\xbf\xc3\xa9\r\nb", b"\xe9\rb", &utf16];
        for bytes in saved {
            assert_eq!(decode(bytes), "é\nb");
        }
    }

    #[test]
    fn an_endless_stream_is_refused() {
        let error = read_stream(std::io::repeat(b'1'), 1).unwrap_err();
        assert_eq!(error.to_string(), "larger than the limit of 1 MB");
    }

    #[test]
    fn a_misspelt_choice_names_the_nearest() {
        let choices = [("minimax", 0), ("alpha-beta", 1)];
        assert_eq!(choose("algorithm", "Alpha_Beta", &choices), Ok(1));
        let error = choose("algorithm", "minmax", &choices).unwrap_err().to_string();
        assert!(error.contains("the nearest is `minimax`"), "{error}");
    }
}
