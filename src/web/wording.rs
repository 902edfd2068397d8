//! A message names a setting as its flag is spelt. The page has no flags, so it uses its own words.

use super::controls;
use crate::experiment::keys::KEYS;

/// The fields of the answer sheet, and the settings that only a link or the command can give.
const OTHER_LABELS: [(&str, &str); 12] = [
    ("moves", "The moves"),
    ("position", "Position"),
    ("trial", "Trial"),
    ("full", "the command's --full"),
    ("course", "Course"),
    ("value", "Value"),
    ("pruned", "Pruned"),
    ("best-move", "Best move"),
    ("window", "Window"),
    ("unknown", "The unknown"),
    ("b", "Branching"),
    ("d", "Depth"),
];

/// What the page calls a setting: the label of its control, or else its name in a link.
fn label(name: &str) -> Option<&str> {
    let other = OTHER_LABELS.iter().find(|(own, _)| *own == name).map(|(_, label)| *label);
    controls::label(name).or(other).or(KEYS.iter().any(|key| key.name == name).then_some(name))
}

/// The `message` with the page's own word in the place of each flag.
pub(super) fn worded(message: &str) -> String {
    let is_part_of_a_flag = |c: char| c.is_alphanumeric() || c == '-';
    let mut said = String::new();
    let mut pieces = message.split_inclusive(|c| !is_part_of_a_flag(c)).peekable();
    while let Some(piece) = pieces.next() {
        let flag = piece.trim_end_matches(|c| !is_part_of_a_flag(c));
        let name =
            flag.strip_prefix("--").or(flag.strip_prefix('-').filter(|name| name.len() == 1));
        let Some(label) = name.and_then(label) else {
            said += piece;
            continue;
        };
        // Within backticks or brackets, what follows a flag is its value.
        let has_a_value =
            said.ends_with(['`', '(']) && piece.ends_with(' ') && pieces.peek().is_some();
        said += label;
        said += if has_a_value { ": " } else { &piece[flag.len()..] };
    }
    said
}
