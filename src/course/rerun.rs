//! Making an exam in a folder that holds one already, and the seed that keeps its trees.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use super::answers::tree_text;
use super::exam::{Exam, Exercise};
use crate::output::number::{counted, thousands};

/// Nobody picks such a seed or can try them all, and a spreadsheet keeps all 15 digits.
const SECRET_SEEDS: Range<u64> = 100_000_000_000_000..1_000_000_000_000_000;

fn seed_of(exam: &Exam) -> u64 {
    exam.exercises[0].trace.conventions.seed
}

/// The secret seed of the `earlier` exam, so that a late add changes no tree.
pub(crate) fn kept_secret_seed(earlier: &Exam) -> Option<u64> {
    Some(seed_of(earlier)).filter(|seed| SECRET_SEEDS.contains(seed))
}

pub(crate) fn new_secret_seed() -> u64 {
    // The standard library keys this hasher with the operating system's randomness.
    SECRET_SEEDS.start + RandomState::new().hash_one(0) % (SECRET_SEEDS.end - SECRET_SEEDS.start)
}

/// For each exercise of `exam`, the one that the same student had in the `earlier` exam.
pub(super) fn earlier_exercises<'a>(exam: &Exam, earlier: &'a Exam) -> Vec<Option<&'a Exercise>> {
    let by = |key: fn(&Exercise) -> &str| -> HashMap<&str, &Exercise> {
        earlier.exercises.iter().map(|exercise| (key(exercise), exercise)).collect()
    };
    // A respelt name changes only the start of the file's name, and a new ID only its end.
    let (by_key, by_name) = (by(|own| own.student.fingerprint()), by(|own| &own.student.name));
    let find = |Exercise { student, .. }: &Exercise| {
        by_key.get(student.fingerprint()).or(by_name.get(student.name.as_str())).copied()
    };
    exam.exercises.iter().map(find).collect()
}

/// Whether two exercises are the same search.
pub(super) fn is_unchanged(one: &Exercise, other: &Exercise) -> bool {
    let search = |Exercise { trace, .. }: &Exercise| (tree_text(trace), trace.conventions.line());
    search(one) == search(other)
}

/// What making `exam` does to those who had a sheet of the `earlier` one.
pub(crate) fn changes(exam: &Exam, earlier: &Exam) -> String {
    let before = earlier_exercises(exam, earlier);
    let pairs = exam.exercises.iter().zip(before).filter_map(|(now, before)| Some((now, before?)));
    let (kept, changed): (Vec<_>, Vec<_>) =
        pairs.partition(|(now, before)| is_unchanged(now, before));
    let staying = kept.len() + changed.len();
    let (one, many) =
        if exam.is_numbered() { ("sheet", "sheets") } else { ("student", "students") };
    let mut said = vec![match changed.len() {
        _ if staying == 0 => "a different exam was there already".into(),
        0 => format!("no tree changed for the {} of before", counted(staying as u64, one, many)),
        count => format!(
            "the trees of {} of {} changed, so a sheet that is printed already will not fit the new key",
            thousands(count as u64),
            counted(staying as u64, one, many)
        ),
    }];
    if !changed.is_empty() && seed_of(exam) != seed_of(earlier) {
        said.push(format!("to keep them, run this again with `--seed {}`", seed_of(earlier)));
    }
    let (added, gone) =
        (exam.exercises.len() - staying, earlier.exercises.len().saturating_sub(staying));
    for (count, what) in [(added, "added"), (gone, "left out")] {
        said.extend(
            (staying > 0 && count > 0)
                .then(|| format!("{} {what}", counted(count as u64, one, many))),
        );
    }
    if !kept.is_empty() && exam.paper.rule != earlier.paper.rule {
        said.push("lists of leaves are now marked by halving, and `grade --penalty 1` marks them as before".into());
    }
    said.join("; ")
}
