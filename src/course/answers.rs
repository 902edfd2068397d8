//! The tables of a folder, which hold all that grading needs to know about an exam.

use super::exam::{Exam, Exercise};
use super::paper::{Paper, Part};
use crate::lesson::check::Rule;
use crate::lesson::{Notation, Trace};
use crate::output::Datum;
use crate::output::table::{Column, Table};

pub(crate) const FILE: &str = "answers.csv";
/// Beside it stand the roster's own identifying columns, if it had any.
pub(crate) const ROSTER_FILE: &str = "roster-columns.csv";
/// Version 1 has no column for its version, and none after `seed`. Version 2 has no `rule`.
pub(super) const FORMAT_VERSION: u64 = 3;
/// The rules for partial credit, as a folder records them.
pub(super) const RULES: [(&str, Rule); 2] =
    [("halving", Rule::Halving), ("shares", Rule::PLAIN_SHARES)];

/// Numbers with spaces between them, since a spreadsheet could read 4,5 as one number.
fn spaced(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
}

/// An answer for every inner node, in the form that `grade` reads. A pruned node has none.
fn by_node(trace: &Trace, answer: impl Fn(usize) -> Option<String>) -> Datum {
    let entry = |node| format!("{}={}", trace.names[node], answer(node).unwrap_or("pruned".into()));
    trace.inner_nodes().into_iter().map(entry).collect::<Vec<_>>().join("; ").into()
}

/// The tree as text that reads back the same under its conventions.
pub(super) fn tree_text(trace: &Trace) -> String {
    // Layers would fill in the labels that the short form leaves out.
    if trace.conventions.layers.0.is_empty() {
        trace.tree.to_string()
    } else {
        format!("{:#}", trace.tree)
    }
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
        ("tree", tree_text(trace).into()),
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
    if paper.asks(Part::Nodes) {
        let value =
            |node| Some(trace.value_at(node, trace.last_step_at(node)?.value, Notation::Ascii));
        cells.push(("nodes", by_node(trace, value)));
    }
    if paper.asks(Part::Bounds) {
        let ends =
            |node| Some(trace.bounds_at(node, trace.last_step_at(node)?.window, Notation::Ascii));
        cells.push(("bounds", by_node(trace, |node| Some(ends(node)?.join(",")))));
    }
    let rule = RULES.iter().find(|(_, rule)| *rule == paper.rule).map(|(name, _)| *name);
    let marks: Vec<String> = paper.questions.iter().map(ToString::to_string).collect();
    cells.extend([
        ("title", paper.title.as_str().into()),
        ("marks", marks.join(" ").into()),
        ("rule", rule.into()),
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
