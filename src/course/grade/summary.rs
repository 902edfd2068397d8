//! How the class did, and what it got wrong most often.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::class::Class;
use super::grades::{Counted, Grades, Outcome, Rules};
use super::marking::{Marked, rounded};
use crate::course::paper::Part;
use crate::output::number::{counted, thousands};

/// The students whose move is a bare number, which they may have counted from 1.
fn numbered_moves(class: &Class, grades: &Grades) -> usize {
    let place = class.exam.paper.questions.iter().position(|question| question.part == Part::Move);
    let is_numbered = |outcome: &&Outcome| match (outcome, place) {
        (Outcome::Counted(counted), Some(place)) => {
            let (tree, typed) =
                (&class.trace(counted.sheet).tree, &counted.response.answers[place]);
            let is_a_place = |number: f64| number <= tree.nodes[0].children.len() as f64;
            tree.depth() > 1 && typed.text.parse().is_ok_and(is_a_place)
        }
        _ => false,
    };
    grades.outcomes.iter().filter(is_numbered).count()
}

/// Whether the responses to numbered sheets also say who answered, although nothing uses that.
fn drops_names(class: &Class, grades: &Grades) -> bool {
    let names_somebody = |outcome: &Outcome| match outcome {
        Outcome::Counted(Counted { response, .. }) => {
            response.author.identifiers.len() + response.author.names.len() > 1
        }
        _ => false,
    };
    class.exam.is_numbered() && !class.has_versions && grades.outcomes.iter().any(names_somebody)
}

pub(crate) fn lines(class: &Class, grades: &Grades, rules: &Rules) -> Vec<String> {
    let marked: Vec<&Marked> = grades.outcomes.iter().filter_map(Outcome::marked).collect();
    let held = grades.outcomes.iter().filter(|outcome| matches!(outcome, Outcome::Held(_))).count();
    let absent = grades.outcomes.len() - marked.len() - held;
    let students = counted(grades.outcomes.len() as u64, "student", "students");
    let mut first = format!("Marked {} of {students}.", thousands(marked.len() as u64));
    if !marked.is_empty() {
        let mean = marked.iter().map(|one| one.total).sum::<f64>() / marked.len() as f64;
        first += &format!(" The mean is {} of {}.", rounded(mean), class.exam.paper.total_marks());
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
            "student has no mark until you settle the notes with `--overrides`.",
            "students have no mark until you settle the notes with `--overrides`.",
        ),
        (grades.overridden, "student has an override.", "students have overrides."),
        (
            grades.unmatched,
            "response is not counted, since it fits no one student.",
            "responses are not counted, since they fit no one student.",
        ),
        (
            if rules.accepts_from_one { 0 } else { numbered_moves(class, grades) },
            "student gave the move as a number. It was counted from 0, so 0 is the leftmost move.",
            "students gave the move as a number. It was counted from 0, so 0 is the leftmost move.",
        ),
    ];
    let some = left_over.into_iter().filter(|(count, ..)| *count > 0);
    lines.extend(some.map(|(count, one, many)| counted(count as u64, one, many)));
    if drops_names(class, grades) {
        lines.push("These marks are by sheet. To give them to the students who are named, give `--version-column`.".into());
    }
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
