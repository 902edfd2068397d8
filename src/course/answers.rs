//! The tables of a folder, which hold all that grading needs to know about an exam.

use super::exercise::{Exam, Exercise};
use super::paper::{Paper, Part};
use crate::lesson::Trace;
use crate::output::Datum;
use crate::output::table::{Column, Table};

pub(crate) const FILE: &str = "answers.csv";
/// Beside it stand the roster's own identifying columns, if it had any.
pub(crate) const ROSTER_FILE: &str = "roster-columns.csv";
/// Version 1 has no column for its version, and none after `seed`.
pub(super) const FORMAT_VERSION: u64 = 2;

/// Numbers with spaces between them, since a spreadsheet could read 4,5 as one number.
pub(super) fn spaced(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
}

/// Every inner node's last window, in the form that `grade` reads.
fn bounds(trace: &Trace) -> String {
    let each = trace.inner_nodes().into_iter().map(|node| {
        let window = trace.last_window(node).map_or("pruned".into(), |ends| ends.join(","));
        format!("{}={window}", trace.names[node])
    });
    each.collect::<Vec<_>>().join("; ")
}

/// One student's cells, each with its heading.
fn row(Exercise { student, trace }: &Exercise, paper: &Paper) -> Vec<(String, Datum)> {
    let last = trace.last();
    let count = |count: usize| Datum::from(count as u64);
    // With an unknown leaf these have no one value.
    let settled = |answer: Datum| if trace.is_open() { Datum::Empty } else { answer };
    let mut cells: Vec<(&str, Datum)> = vec![
        ("student", student.name.as_str().into()),
        ("id", student.id.as_str().into()),
        ("file", student.file_stem.as_str().into()),
        ("tree", trace.tree.to_string().into()),
        ("value", settled(trace.exact(last.value).text.into())),
        ("best_move", settled(trace.best_move().map(count).into())),
        ("leaves_total", count(trace.tree.leaf_count())),
        ("leaves_examined", settled(count(last.totals.examined))),
        ("pruned_leaves", settled(spaced(&trace.pruned_leaves()).into())),
        ("cutoffs", settled(count(last.totals.cutoffs))),
    ];
    cells.extend(trace.conventions.flags().into_iter().map(|(flag, value)| (flag, value.into())));
    cells.push(("seed", trace.conventions.seed.into()));
    if trace.is_open() {
        cells.push(("ranges", trace.clone().for_programs().cases().join(" ").into()));
    } else if trace.conventions.deepening {
        cells.push(("evaluations", count(trace.total_cost())));
    }
    if trace.conventions.negamax {
        cells.push(("negamax", "on".into()));
    }
    cells.push(("best_moves", settled(spaced(&trace.best_moves()).into())));
    if paper.asks(Part::Bounds) {
        cells.push(("bounds", bounds(trace).into()));
    }
    let marks: Vec<String> = paper.questions.iter().map(ToString::to_string).collect();
    cells.extend([
        ("title", paper.title.as_str().into()),
        ("marks", marks.join(" ").into()),
        ("format_version", FORMAT_VERSION.into()),
    ]);
    cells.into_iter().map(|(heading, cell)| (heading.replace('-', "_"), cell)).collect()
}

pub(super) fn table(exam: &Exam) -> Table {
    let mut table = Table::default();
    for exercise in &exam.exercises {
        let (headings, cells): (Vec<String>, _) = row(exercise, &exam.paper).into_iter().unzip();
        if table.columns.is_empty() {
            table.columns = headings.iter().map(|heading| Column::named(heading)).collect();
        }
        table.rows.push(cells);
    }
    table
}

/// Each student's `file`, then the columns that were kept from the roster.
pub(super) fn roster_table(exam: &Exam) -> Option<Table> {
    let kept = &exam.exercises[0].student.details;
    let headings = std::iter::once("file").chain(kept.iter().map(|detail| detail.heading.as_str()));
    let row = |Exercise { student, .. }: &Exercise| {
        let details = student.details.iter().map(|detail| detail.text.as_str());
        std::iter::once(student.file_stem.as_str()).chain(details).map(Datum::from).collect()
    };
    (!kept.is_empty()).then(|| Table {
        columns: headings.map(Column::named).collect(),
        rows: exam.exercises.iter().map(row).collect(),
    })
}
