//! Brightspace gives a row for each question. This turns them into a row for each response.

use std::collections::{BTreeSet, HashMap};

use crate::course::table::Row;

/// A quiz with more questions is not looked for.
const MOST_QUESTIONS: usize = 50;

fn cells_of<'a>(row: &'a Row, columns: &[usize]) -> Vec<&'a str> {
    columns.iter().map(|&column| row.cell(column)).collect()
}

/// The column that says which question a row answers. No response has any of its cells twice, and
/// of a question's number and its text, the text says more.
fn question_column(heading: &Row, rows: &[Row], shared: &[usize]) -> Option<usize> {
    let mut lengths: HashMap<Vec<&str>, usize> = HashMap::new();
    rows.iter().for_each(|row| *lengths.entry(cells_of(row, shared)).or_default() += 1);
    let most = lengths.into_values().max()?.min(MOST_QUESTIONS);
    let rank = |column: usize| {
        let labels = rows.iter().map(|row| row.cell(column)).filter(|label| !label.is_empty());
        let labels: BTreeSet<&str> = labels.collect();
        let pairs: BTreeSet<_> =
            rows.iter().map(|row| (cells_of(row, shared), row.cell(column))).collect();
        let text_length: usize = labels.iter().map(|label| label.len()).sum();
        let is_never_repeated = pairs.len() == rows.len();
        ((2..=most).contains(&labels.len()) && is_never_repeated).then_some((text_length, column))
    };
    let others = (0..heading.cells.len()).filter(|column| !shared.contains(column));
    others.filter_map(rank).max().map(|(_, column)| column)
}

/// The table with one row for each response, if it has one for each question. The `shared` columns
/// tell one response from another. They keep their places, and the others are added after them
/// once for each question.
pub(super) fn joined(heading: &Row, rows: &[Row], shared: &[usize]) -> Option<(Row, Vec<Row>)> {
    let question = question_column(heading, rows, shared)?;
    let width = heading.cells.len();
    let repeated: Vec<usize> =
        (0..width).filter(|at| *at != question && !shared.contains(at)).collect();
    let labels = Vec::from_iter(rows.iter().map(|row| row.cell(question)).collect::<BTreeSet<_>>());
    let shared_only = |row: &Row| {
        let mut cells = vec![String::new(); width + labels.len() * repeated.len()];
        shared.iter().for_each(|&column| cells[column] = row.cell(column).into());
        Row { cells, ..row.clone() }
    };
    let mut wide_heading = shared_only(heading);
    let (mut wide_rows, mut places) = (Vec::new(), HashMap::new());
    for row in rows {
        let place = *places.entry(cells_of(row, shared)).or_insert_with(|| {
            wide_rows.push(shared_only(row));
            wide_rows.len() - 1
        });
        // Cells past the heading stay past it, so that the response is still seen to be damaged.
        wide_rows[place].cells.extend(row.cells.iter().skip(width).cloned());
        let label = row.cell(question);
        let start = width + labels.binary_search(&label).ok()? * repeated.len();
        for (offset, &column) in repeated.iter().enumerate() {
            wide_rows[place].cells[start + offset] = row.cell(column).into();
            wide_heading.cells[start + offset] = format!("{label} / {}", heading.cell(column));
        }
    }
    Some((wide_heading, wide_rows))
}
