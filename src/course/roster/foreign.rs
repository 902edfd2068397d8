//! Lists of people that are not a row for each. Reading them by rows would invent students.

use super::headings::{identifies, recognise};
use crate::course::table::{Row, is_like_an_id};
use crate::input::{InputError, TITLE_ROWS, refuse};

pub(super) fn refuse_json(text: &str) -> Result<(), InputError> {
    let text = text.trim();
    let is_array = text.starts_with('[') && text.ends_with(']') && text.contains(['"', '\'']);
    if is_array || text.starts_with('{') && text.ends_with('}') {
        refuse!("looks like JSON or a program's list; save it as CSV, or with a name on each line");
    }
    Ok(())
}

pub(super) fn refuse_mailing_list(rows: &[Row]) -> Result<(), InputError> {
    let has_several = |row: &Row, sign: char| row.text().matches(sign).count() > 1;
    if let Some(row) = rows.iter().find(|row| has_several(row, '@') && has_several(row, '>')) {
        refuse!(
            "line {}: this looks like a mail program's list of several people; put each on a line of their own",
            row.line
        );
    }
    Ok(())
}

pub(super) fn refuse_other_layouts(rows: &[Row]) -> Result<(), InputError> {
    if let Some(row) = rows.iter().take(TITLE_ROWS).find(|row| is_spaced_heading(row)) {
        refuse!(
            "line {}: {} looks like headings with only spaces between them, so a name cannot be told from the next column; separate the columns with commas or tabs",
            row.line,
            row.quoted()
        );
    }
    let is_id = |row: &Row| row.width() == 1 && is_like_an_id(&row.text());
    let is_name = |row: &Row| row.width() == 1 && !is_id(row);
    let is_name_then_id = |pair: &[Row]| matches!(pair, [name, id] if is_name(name) && is_id(id));
    if rows.len() > 2 && rows.chunks(2).all(is_name_then_id) {
        refuse!(
            "line {}: {} looks like the address or ID of the name above it; put each student on one line, with a comma between the two",
            rows[1].line,
            rows[1].quoted()
        );
    }
    Ok(())
}

/// One cell that is no heading itself, but two of them side by side, such as `Name   Student ID`.
fn is_spaced_heading(row: &Row) -> bool {
    let text = row.text();
    let words: Vec<&str> = text.split(' ').collect();
    let splits_at = |at: usize| {
        let is_known = |word: &&str| recognise(word).is_some();
        identifies(&words[..at].join(" "))
            && (recognise(&words[at..].join(" ")).is_some() || words[at..].iter().all(is_known))
    };
    // `Name Surname` heads one column of whole names.
    let heads_ids =
        |word: &&str| ["id", "email", "username"].contains(&word.to_lowercase().as_str());
    row.width() == 1
        && words.len() < 12
        && recognise(&text).is_none()
        && words.iter().any(heads_ids)
        && (1..words.len()).any(splits_at)
}
