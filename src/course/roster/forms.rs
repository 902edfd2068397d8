//! A roster that was collected with a form, which adds columns that say nothing of a student.

use std::collections::HashSet;

use super::headings::{Identity, identifies, identity};
use super::options::Options;
use crate::course::table::times::holds_times;
use crate::course::table::{Row, is_anonymous, is_column_of, is_like_an_id};

/// Empties those columns. The others keep their numbers, since the user may call them by those.
pub(super) fn clear_added_columns(heading: &mut Row, rows: &mut [Row], options: &Options) {
    let columns = 0..heading.cells.len();
    let mut added: Vec<usize> = columns.clone().filter(|&at| holds_times(rows, at)).collect();
    let (names, empty_names): (Vec<usize>, Vec<usize>) = columns
        .clone()
        .filter(|&at| identity(heading.cell(at)) == Some(Identity::Name))
        .partition(|&at| is_column_of(rows, at, |_| true));
    let is_a_form = !added.is_empty();
    if is_a_form && options.id_column.is_none() && options.name_columns.is_empty() {
        // Where a form does record names, trees have been drawn from its counter, and must stay.
        if !empty_names.is_empty() {
            added.extend((added[0] == 1).then_some(0));
            added.extend(columns.filter(|&at| rows.iter().any(|row| is_anonymous(row.cell(at)))));
        }
        added.extend(other_questions(heading, rows));
    }
    if is_a_form || !names.is_empty() {
        added.extend(empty_names);
    }
    added.retain(|&at| !options.names(heading.cell(at)));
    for row in rows.iter_mut().chain([heading]) {
        for (column, cell) in row.cells.iter_mut().enumerate() {
            if added.contains(&column) {
                cell.clear();
            }
        }
    }
}

/// Under unknown headings, every column that holds no IDs would be joined into the name. If just
/// one has a different full name in each row, these are the others.
fn other_questions(heading: &Row, rows: &[Row]) -> Vec<usize> {
    let is_wordy = |&at: &usize| !is_column_of(rows, at, is_like_an_id) && !holds_times(rows, at);
    let holds_people = |&at: &usize| {
        let names = rows.iter().map(|row| row.cell(at)).filter(|name| name.contains(' '));
        10 * names.collect::<HashSet<_>>().len() > 9 * rows.len()
    };
    let (people, others): (Vec<usize>, Vec<usize>) =
        (0..heading.cells.len()).filter(is_wordy).partition(holds_people);
    let has_known_headings = heading.filled().any(|(_, cell)| identifies(cell));
    if people.len() == 1 && !has_known_headings { others } else { Vec::new() }
}
