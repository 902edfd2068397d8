//! What every reader of users' input shares: decoding, numbers, the error type and spelling hints.

mod binary;
mod number;
mod sheet;
mod text;
#[cfg(feature = "front")]
mod workbook;

pub(crate) use number::{decimal, plain_signs, whole};
#[cfg(feature = "front")]
pub(crate) use sheet::{SEPARATORS, TITLE_ROWS};
pub(crate) use sheet::{Sheet, starts_with_cell_error};
#[cfg(feature = "front")]
pub(crate) use text::each_line;
pub(crate) use text::{decode, with_plain_line_ends};
#[cfg(feature = "front")]
pub(crate) use workbook::{is_workbook, table_as_text, workbook_as_csv};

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

/// The canonical form of a keyword: lower case, with hyphens between its words.
pub(crate) fn keyword(typed: &str) -> String {
    typed.trim().to_lowercase().replace(['_', ' '], "-")
}

/// The text with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

/// "a, b or c".
pub(crate) fn alternatives<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    listed(names, "or")
}

/// "a, b and c".
pub(crate) fn all_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    listed(names, "and")
}

fn listed<'a>(names: impl IntoIterator<Item = &'a str>, joint: &str) -> String {
    let names: Vec<&str> = names.into_iter().collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {joint} {last}", others.join(", "))
        }
        _ => names.concat(),
    }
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

/// Whether a character could break a line, drive a terminal, reorder the text around it, or make
/// an XML file invalid.
pub(crate) fn is_unprintable(c: char) -> bool {
    let is_noncharacter = matches!(c, '\u{fdd0}'..='\u{fdef}') || u32::from(c) & 0xfffe == 0xfffe;
    let is_layout_control = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || is_noncharacter || is_layout_control
}

/// The text with a space for each unprintable character.
pub(crate) fn printable(text: &str) -> String {
    text.replace(is_unprintable, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misspelt_choice_names_the_nearest() {
        let choices = [("minimax", 0), ("alpha-beta", 1)];
        assert_eq!(choose("algorithm", "Alpha_Beta", &choices), Ok(1));
        let error = choose("algorithm", "minmax", &choices).unwrap_err().to_string();
        assert!(error.contains("the nearest is `minimax`"), "{error}");
    }
}
