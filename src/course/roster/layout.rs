//! Finds a roster's heading and titles. A row is a heading only if it looks like one as a whole.

use std::cmp::Reverse;

use super::headings::{self, identifies, is_also_a_name, title_words};
use super::options::Options;
use super::skipped::Skips;
use crate::course::table::times::{Stamp, holds_times};
use crate::course::table::{Row, folded, has_digit, is_column_of, is_like_an_id};
use crate::input::{InputError, TITLE_ROWS};

pub(super) struct Table {
    pub heading: Option<Row>,
    pub rows: Vec<Row>,
}

/// The place of the fullest early row that looks like headings which plylab knows.
pub(super) fn find_heading(rows: &[Row], options: &Options) -> Option<usize> {
    let early = 0..rows.len().min(TITLE_ROWS);
    let candidates = early.filter(|&at| has_known_headings(&rows[at], &rows[at + 1..], options));
    candidates.min_by_key(|&at| Reverse(rows[at].width()))
}

/// A form's heading shows in any language, since it has words where the rows `below` have times.
pub(super) fn stands_over_times(row: &Row, below: &[Row]) -> bool {
    row.filled().any(|(column, cell)| Stamp::read(cell).is_none() && holds_times(below, column))
}

fn ambiguous(row: &Row, doubt: &str) -> InputError {
    InputError::new(format!(
        "line {}: it is ambiguous whether {} is a student or {doubt}; say so with `--header off` or `--header on`",
        row.line,
        row.quoted()
    ))
}

pub(super) fn arrange(
    mut rows: Vec<Row>,
    options: &Options,
    skips: &mut Skips,
) -> Result<Table, InputError> {
    if options.header == Some(false) || rows.is_empty() {
        return Ok(Table { heading: None, rows });
    }
    let Some(at) = find_heading(&rows, options) else {
        return arrange_without_known_headings(rows, options, skips);
    };
    let mut students = rows.split_off(at);
    let heading = students.remove(0);
    let stands_apart = rows.last().is_some_and(|last| heading.line > last.line + 1);
    for row in rows.into_iter().rev() {
        let has_an_id = row.width() > 1 && row.filled().any(|(_, cell)| is_like_an_id(cell));
        let has_title_signs = title_words(&row.text()) > 0 || row.text().contains(':');
        if row.width() < heading.width()
            || has_title_signs
            || !has_an_id && (stands_apart || has_digit(&row.text()))
        {
            skips.add(&row, "a title");
        } else if options.header == Some(true) {
            // Sorting a sheet can carry its heading down among the students.
            students.insert(0, row);
        } else {
            return Err(ambiguous(
                &heading,
                "a heading, since it has rows like students' above it",
            ));
        }
    }
    Ok(Table { heading: Some(heading), rows: students })
}

/// Whether a row as a whole looks like headings that plylab knows, given the rows `below` it.
fn has_known_headings(row: &Row, below: &[Row], options: &Options) -> bool {
    if row.filled().any(|(_, cell)| options.names(cell)) {
        return true;
    }
    // `Sid` is a person, unless IDs or nothing stand under it.
    let is_known = |&(column, cell): &(usize, &str)| {
        let heads_ids =
            || !below.is_empty() && !is_column_of(below, column, |cell| !is_like_an_id(cell));
        headings::recognise(cell).is_some() && (folded(cell, "") != "sid" || heads_ids())
    };
    let known: Vec<&str> = row.filled().filter(is_known).map(|(_, cell)| cell).collect();
    if !known.iter().any(|cell| identifies(cell)) || row.text().contains('@') {
        return false;
    }
    let over_ids = |is_id: bool| {
        row.filled().any(|(column, cell)| {
            is_like_an_id(cell) == is_id && is_column_of(below, column, is_like_an_id)
        })
    };
    let spellings: Vec<String> = known.iter().map(|cell| folded(cell, "")).collect();
    let has = |spelling: &str| spellings.iter().any(|known| known == spelling);
    let stands_alone =
        row.width() == 1 && ["student", "nom", "nome", "mail", "sid"].into_iter().any(has);
    let is_nobodys_name =
        known.iter().any(|cell| !is_also_a_name(cell)) || has("first") && has("last");
    is_nobodys_name || stands_alone || over_ids(false) && !over_ids(true)
}

/// With no known heading, the first rows may still be titles, or headings in other words.
fn arrange_without_known_headings(
    mut rows: Vec<Row>,
    options: &Options,
    skips: &mut Skips,
) -> Result<Table, InputError> {
    for _ in 0..TITLE_ROWS {
        match &rows[..] {
            [first, below @ ..] if !below.is_empty() && is_title(first, below) => {
                skips.add(first, "a title")
            }
            _ => break,
        }
        rows.remove(0);
    }
    let (first, below) = (&rows[0], &rows[1..]);
    if options.header == Some(true) || is_unlike_the_rest(first, below) {
        let is_narrow = below.first().is_some_and(|next| first.width() == 1 && next.width() > 1);
        if is_narrow {
            skips.add(&rows.remove(0), "a title");
            return Ok(Table { heading: None, rows });
        }
        return Ok(Table { heading: Some(rows.remove(0)), rows });
    }
    match doubt(first, below) {
        Some(doubt) => Err(ambiguous(first, doubt)),
        None => Ok(Table { heading: None, rows }),
    }
}

/// The ways in which a first row stands out as a title does.
fn title_signs(first: &Row, below: &[Row]) -> usize {
    let text = first.text();
    let most_below = |test: &dyn Fn(&Row) -> bool| {
        2 * below.iter().filter(|row| test(row)).count() > below.len()
    };
    let is_marked = |row: &Row| has_digit(row.cell(0)) || row.cell(0).contains(':');
    let is_narrow = below.len() > 1 && below.iter().all(|row| row.width() > first.width());
    let stands_apart = matches!(below, [second, third, ..] if second.line > first.line + 1 && third.line == second.line + 1);
    let is_worded = title_words(&text) > 0 && !most_below(&|row| title_words(&row.text()) > 0);
    let alone_is_marked = is_marked(first) && !most_below(&is_marked);
    if first.width() > 1 && !is_narrow {
        return 0;
    }
    let words = if is_worded { title_words(&text) } else { 0 };
    // A blank line after a name is no sign by itself.
    let is_set_off = stands_apart && (words > 0 || alone_is_marked);
    let other_signs = [alone_is_marked, is_narrow, is_set_off];
    words + other_signs.into_iter().filter(|&sign| sign).count()
}

fn is_title(first: &Row, below: &[Row]) -> bool {
    title_signs(first, below) >= 2
}

/// Whether the first row has words over times, or each cell of another shape than its column.
fn is_unlike_the_rest(first: &Row, below: &[Row]) -> bool {
    let is_surely_an_id = |cell: &str| {
        is_like_an_id(cell)
            && (cell.contains('@') || cell.chars().filter(char::is_ascii_digit).count() >= 3)
    };
    let over_ids = |&(column, cell): &(usize, &str)| {
        !has_digit(cell) && !cell.contains('@') && is_column_of(below, column, is_surely_an_id)
    };
    let over_full_names = |&(column, cell): &(usize, &str)| {
        !cell.contains(' ') && is_column_of(below, column, |cell| cell.contains(' '))
    };
    stands_over_times(first, below)
        || first.filled().any(|cell| over_ids(&cell))
            && first.filled().all(|cell| over_ids(&cell) || over_full_names(&cell))
}

/// What else the first row could be, if it is not plainly a student like those below it.
fn doubt(first: &Row, below: &[Row]) -> Option<&'static str> {
    let heads_ids = |(column, cell): (usize, &str)| {
        !is_like_an_id(cell)
            && !below.is_empty()
            && below.iter().all(|row| is_like_an_id(row.cell(column)))
    };
    let has_an_id = first.filled().any(|(_, cell)| is_like_an_id(cell));
    let has_a_heading =
        first.filled().any(|(_, cell)| identifies(cell) && folded(cell, "") != "sid");
    if first.filled().any(heads_ids) || has_a_heading && !has_an_id {
        Some("a heading")
    } else if !below.is_empty() && title_signs(first, below) == 1 {
        Some("a title")
    } else {
        None
    }
}
