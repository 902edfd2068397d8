//! An exam: its paper, and an exercise for each student or numbered sheet.

use super::paper::{Paper, Part};
use super::roster::{self, Detail, Student};
use crate::input::{InputError, quote, refuse};
use crate::lesson::{Conventions, Trace};

/// More would not be legible on a page.
pub(super) const MOST_LEAVES: usize = 100;
const DEEPEST: usize = 6;
/// More ranges of an unknown would not fit the sheet.
pub(super) const MOST_RANGES: usize = 5;

pub(crate) struct Exercise {
    pub student: Student,
    pub trace: Trace,
}

pub(crate) struct Exam {
    pub paper: Paper,
    /// There is at least one.
    pub exercises: Vec<Exercise>,
}

impl Exam {
    /// The exam that asks the usual questions.
    pub(crate) fn new(exercises: Vec<Exercise>) -> Self {
        Self { paper: Paper::usual(&traces_of(&exercises)), exercises }
    }

    /// The exam with a numbered sheet for each of the lecturer's own trees.
    pub(crate) fn of_own_trees(traces: Vec<Trace>) -> Result<Self, InputError> {
        for (place, trace) in traces.iter().enumerate() {
            check_own_tree(trace, &traces[0])
                .map_err(|error| error.at(format!("tree {}", place + 1)))?;
        }
        let sheets = roster::numbered(traces.len()).into_iter().zip(traces);
        Ok(Self::new(sheets.map(|(student, trace)| Exercise { student, trace }).collect()))
    }

    pub(crate) fn ask(&mut self, parts: &[Part]) -> Result<(), InputError> {
        self.paper.ask(parts, &traces_of(&self.exercises))
    }

    pub(crate) fn students(&self) -> Vec<&Student> {
        self.exercises.iter().map(|exercise| &exercise.student).collect()
    }

    /// Whether its sheets have numbers in place of names.
    pub(crate) fn is_numbered(&self) -> bool {
        self.exercises.iter().all(|exercise| exercise.student.sheet_number().is_some())
    }

    /// Gives each student the roster's identifying columns, which `details_of` finds.
    pub(crate) fn take_details(
        &mut self,
        mut details_of: impl FnMut(&Student) -> Option<Vec<Detail>>,
    ) -> Result<(), InputError> {
        for Exercise { student, .. } in &mut self.exercises {
            let Some(own) = details_of(student) else {
                refuse!(
                    "lacks {}, who has a sheet; give `--students` the roster that the exam was made from",
                    quote(&student.name_and_id())
                )
            };
            student.details = own;
        }
        Ok(())
    }

    /// The leaves of its largest tree, which sets how its pages are turned.
    pub(crate) fn most_leaves(&self) -> usize {
        self.exercises.iter().map(|exercise| exercise.trace.tree.leaf_count()).max().unwrap_or(0)
    }
}

fn traces_of(exercises: &[Exercise]) -> Vec<&Trace> {
    exercises.iter().map(|exercise| &exercise.trace).collect()
}

/// Refuses a search that cannot be set on paper.
pub(super) fn check_page(
    leaves: usize,
    depth: usize,
    conventions: &Conventions,
) -> Result<(), InputError> {
    if leaves > MOST_LEAVES || depth > DEEPEST {
        refuse!(
            "a tree of {leaves} leaves, {depth} deep, does not fit a page; the limit is {MOST_LEAVES} leaves, {DEEPEST} deep"
        );
    } else if conventions.is_seeded() {
        refuse!(
            "--order: a student cannot follow a random order on paper; the leaves are shuffled already"
        );
    }
    Ok(())
}

fn check_own_tree(trace: &Trace, first: &Trace) -> Result<(), InputError> {
    check_page(trace.tree.leaf_count(), trace.tree.depth(), &trace.conventions)?;
    if trace.tree.depth() == 0 {
        refuse!("one leaf leaves nothing to ask; give a tree");
    } else if trace.conventions.prunes() != first.conventions.prunes() {
        refuse!("only one of this tree and the first is for minimax; give `--algorithm`");
    } else if trace.is_open() != first.is_open() {
        refuse!(
            "only one of this tree and the first has an unknown leaf, so their questions would differ"
        );
    } else if trace.unknown.as_ref().is_some_and(|unknown| unknown.cases.len() > MOST_RANGES) {
        refuse!(
            "its unknown has more than the {MOST_RANGES} ranges that fit a sheet; use a smaller tree"
        );
    }
    Ok(())
}
