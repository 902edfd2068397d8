//! How the class did, and what it got wrong most often.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::class::{Grades, Outcome};
use super::marking::{Marked, rounded};
use crate::course::paper::Paper;
use crate::output::number::{counted, thousands};

pub(crate) fn lines(grades: &Grades, paper: &Paper) -> Vec<String> {
    let mut marked: Vec<&Marked> = Vec::new();
    let (mut absent, mut held) = (0, 0);
    for outcome in &grades.outcomes {
        match outcome {
            Outcome::Marked(one) => marked.push(one),
            Outcome::NoResponse => absent += 1,
            Outcome::Held(_) => held += 1,
        }
    }
    let students = counted(grades.outcomes.len() as u64, "student", "students");
    let mut first = format!("Marked {} of {students}.", thousands(marked.len() as u64));
    if !marked.is_empty() {
        let mean = marked.iter().map(|one| one.total()).sum::<f64>() / marked.len() as f64;
        first += &format!(" The mean is {} of {}.", rounded(mean), paper.total_marks());
    }
    let mut lines = vec![first];
    let left_over = [
        (
            absent,
            "student has no response, and an empty mark.",
            "students have no response, and empty marks.",
        ),
        (
            held,
            "student has no mark until you settle the notes.",
            "students have no mark until you settle the notes.",
        ),
        (
            grades.unmatched as u64,
            "response is not counted, since it fits no one student.",
            "responses are not counted, since they fit no one student.",
        ),
        (
            marked.iter().filter(|one| one.numbers_the_move).count() as u64,
            "student gave the move as a number. It was counted from 0, so 0 is the leftmost move.",
            "students gave the move as a number. It was counted from 0, so 0 is the leftmost move.",
        ),
    ];
    let some = left_over.into_iter().filter(|(count, ..)| *count > 0);
    lines.extend(some.map(|(count, one, many)| counted(count, one, many)));
    lines.extend(commonest_mistakes(&marked));
    lines
}

fn commonest_mistakes(marked: &[&Marked]) -> Vec<String> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for mistake in marked.iter().flat_map(|one| &one.mistakes) {
        *counts.entry(mistake).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let heading =
        (!counts.is_empty()).then(|| "The commonest mistakes, by number of students:".into());
    heading
        .into_iter()
        .chain(counts.iter().map(|(mistake, count)| format!("{count:>6}  {mistake}")))
        .collect()
}
