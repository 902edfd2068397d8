//! Rows of leaves, as a spreadsheet or a matrix has them. Each row is one node's children.

use super::found::Found;
use super::syntax::{Gap, Item};
use crate::input::{InputError, refuse};

/// Where a list stands, which decides whether the end of a line ends a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    /// In no brackets: every line is a row.
    Bare,
    /// In the outermost brackets: a line is a row unless a comma carries it on.
    Outermost,
    /// Further in, where a new line only wraps a long list.
    Nested,
}

/// Outside brackets, separators may pad the ends of a line, but an empty cell is a missing leaf.
pub(super) fn check_cells(items: &[Item]) -> Result<(), InputError> {
    let padding = items.first().map_or(0, |first| first.gap.marks);
    for item in items.iter().skip(1) {
        let (starts_a_line, marks) = (item.gap.line_ends > 0, item.gap.marks);
        let after_the_gap = match starts_a_line {
            true if marks < padding => &items[0],
            true if marks > padding => item,
            false if marks > 1 => item,
            _ => continue,
        };
        refuse!(
            "{}: a leaf is missing in the empty cell before this one; fill it in",
            after_the_gap.spot
        );
    }
    Ok(())
}

/// In `1. 3 12 8` or `B: 3 12 8`, the label is for the whole line, and not a leaf or a leaf's name.
pub(super) fn refuse_labels(items: &[Item]) -> Result<(), InputError> {
    let lines: Vec<&[Item]> = items.chunk_by(|_, next| next.gap.line_ends == 0).collect();
    let is_labelled = |(index, line): (usize, &&[Item])| match line {
        [_, colon, leaves @ ..] if colon.is_colon() => {
            leaves.len() > 1 && leaves.iter().all(Item::is_number)
        }
        [first, _, ..] => first.text().is_some_and(|text| text == format!("{}.", index + 1)),
        _ => false,
    };
    if lines.len() > 1 && lines.iter().enumerate().all(is_labelled) {
        refuse!(
            "{}: each line starts with a label, which could be taken for a leaf or a leaf's name; leave the labels out, or write `[B: [3, 5], C: [2, 9]]`",
            items[0].spot
        );
    }
    Ok(())
}

/// Whether there are three or more of these, and they are 0, 1, 2 and so on.
fn count_from_zero<'t, 'a: 't>(items: impl ExactSizeIterator<Item = &'t Item<'a>>) -> bool {
    items.len() > 2
        && items
            .enumerate()
            .all(|(index, item)| item.text().is_some_and(|text| text == index.to_string()))
}

/// The rows of a list of numbers, if it has several and they are more than one column.
pub(super) fn split<'t, 'a>(
    items: &'t [Item<'a>],
    setting: Setting,
    found: &mut Found,
) -> Result<Option<Vec<&'t [Item<'a>]>>, InputError> {
    if !items.iter().all(Item::is_number) {
        return Ok(None);
    }
    // Where nothing else parts the leaves of a line, semicolons do.
    let semicolons_end_rows =
        items.iter().skip(1).any(|item| item.gap.line_ends == 0 && !item.gap.semicolon);
    let ends_row = |gap: Gap| {
        let new_line = match setting {
            Setting::Bare => gap.line_ends > 0,
            Setting::Outermost => gap.line_ends > 0 && !gap.has_mark(),
            Setting::Nested => false,
        };
        new_line || gap.semicolon && semicolons_end_rows
    };
    let rows: Vec<&[Item]> = items.chunk_by(|_, next| !ends_row(next.gap)).collect();
    if rows.len() < 2 || rows.len() == items.len() {
        return Ok(None);
    }
    let blocks: Vec<_> = rows.chunk_by(|_, next| next[0].gap.line_ends < 2).collect();
    if blocks.len() > 1 && blocks.iter().all(|block| block.len() > 1) {
        refuse!(
            "{}: a second block of rows starts here, which may be a second tree; give one tree, with brackets if it is deeper",
            blocks[1][0][0].spot
        );
    }
    let start = items[0].spot;
    if count_from_zero(rows[0].iter()) || count_from_zero(rows.iter().map(|row| &row[0])) {
        found.note("index", || {
            format!("{start}: 0, 1, 2 and so on were read as leaves; if they number the columns or the rows, leave them out")
        });
    }
    if setting == Setting::Outermost && !rows[1][0].gap.semicolon {
        found.note("wrapped", || {
            format!("{start}: each line in these brackets was read as one node; give `-b` if they are one long list")
        });
    }
    if let Some(odd) = rows.iter().find(|row| row.len() != rows[0].len()) {
        found.note("ragged", || {
            format!(
                "{}: this row has {} leaves and the first has {}; each row was read as one node, so give `-b` if they are one long list",
                odd[0].spot,
                odd.len(),
                rows[0].len()
            )
        });
    }
    Ok(Some(rows))
}
