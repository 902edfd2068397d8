//! Answers that fit some other key better than their own: an earlier one, or another sheet's.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::class::Class;
use super::grades::{Counted, Grades, Note, Outcome};
use super::script;
use crate::course::exam::Exam;
use crate::course::paper::Part;
use crate::course::rerun::{earlier_exercises, is_unchanged};
use crate::input::{InputError, quote, refuse};
use crate::lesson::Trace;
use crate::lesson::check::{Reader, Slips};
use crate::tree::Number;

/// Refuses to go on where the class as a whole answered other trees. Otherwise it holds or remarks
/// on single students.
pub(crate) fn compare_with_other_keys(
    class: &Class,
    earlier: &[(PathBuf, Exam)],
    grades: &mut Grades,
) -> Result<(), InputError> {
    for (folder, exam) in earlier {
        compare_with_an_earlier_key(class, folder, exam, grades)?;
    }
    compare_with_other_sheets(class, grades)?;
    grades.notes.extend(doubt_the_folder(class, grades));
    Ok(())
}

/// Each student whose response was marked.
fn counted(grades: &Grades) -> Vec<(usize, &Counted)> {
    let outcomes = grades.outcomes.iter().enumerate();
    outcomes
        .filter_map(|(student, outcome)| match outcome {
            Outcome::Counted(counted) => Some((student, counted)),
            _ => None,
        })
        .collect()
}

fn answers<'a>(class: &'a Class, counted: &'a Counted) -> impl Iterator<Item = (Part, &'a str)> {
    let parts = class.exam.paper.questions.iter().map(|question| question.part);
    parts.zip(counted.response.answers.iter().map(|typed| typed.text.as_str()))
}

fn answer_to<'a>(part: Part, class: &'a Class, counted: &'a Counted) -> Option<&'a str> {
    answers(class, counted).find(|(own, _)| *own == part).map(|(_, text)| text)
}

/// How many answers are right for `trace`. The move is left out, since it is so often right by luck.
fn right_answers(class: &Class, counted: &Counted, trace: &Trace) -> usize {
    let telling = answers(class, counted).filter(|(part, _)| *part != Part::Move);
    telling.filter(|(part, text)| script::is_right(*part, text, trace)).count()
}

fn compare_with_an_earlier_key(
    class: &Class,
    folder: &Path,
    earlier: &Exam,
    grades: &mut Grades,
) -> Result<(), InputError> {
    let (before, all) = (earlier_exercises(class.exam, earlier), counted(grades));
    // For each student whose tree has changed: the row, and the right answers now and before.
    let mut changed = Vec::new();
    for &(student, counted) in &all {
        let own = &class.exam.exercises[counted.sheet];
        if let Some(before) = before[counted.sheet].filter(|before| !is_unchanged(own, before)) {
            let [now, then] =
                [own, before].map(|exercise| right_answers(class, counted, &exercise.trace));
            changed.push((student, counted.response.row, now, then));
        }
    }
    let now: usize = changed.iter().map(|(.., now, _)| now).sum();
    let then: usize = changed.iter().map(|(.., then)| then).sum();
    let fits_far_better = then > 2 * now + 1 && 4 * then >= changed.len();
    let folder = folder.display();
    if fits_far_better && 4 * changed.len() >= all.len() {
        refuse!(
            "the answers fit the earlier key in {folder} far better than this one, with {then} right against {now}; the trees have changed since the sheets were printed, so grade that folder, or give `--trust-key`"
        );
    }
    for (student, row, now, then) in changed {
        if fits_far_better && then >= now || then > 1 && now == 0 {
            let why =
                format!("the tree has changed, and the answers seem to be for the one in {folder}");
            let who = quote(&class.student(student).name_and_id());
            grades.notes.push(Note {
                row,
                text: format!("{who}: {why}; grade that folder for this student"),
            });
            grades.outcomes[student] = Outcome::Held(why);
        }
    }
    Ok(())
}

/// What is quick to compare of a sheet's answers.
struct Key {
    value: Number,
    pruned: Vec<usize>,
}

impl Key {
    fn of(trace: &Trace) -> Self {
        Self { value: trace.exact(trace.last().value), pruned: trace.pruned_leaves() }
    }
}

/// Whether some sheet could be expected to have the key of `sheet`, even if the answers to each
/// question were shuffled among them.
fn is_likely_by_chance(class: &Class, keys: &[Key], sheet: usize) -> bool {
    let (own, all) = (&keys[sheet], keys.len() as u128);
    let count =
        |is_same: &dyn Fn(&Key) -> bool| keys.iter().filter(|key| is_same(key)).count() as u128;
    let (mut ways, mut of_all) = (all, 1);
    for question in &class.exam.paper.questions {
        ways *= match question.part {
            Part::Value => count(&|key| key.value.text == own.value.text),
            Part::Pruned => count(&|key| key.pruned == own.pruned),
            Part::Nodes | Part::Bounds => return false,
            Part::Move | Part::Evaluations => all,
        };
        of_all *= all;
    }
    ways >= of_all
}

/// The other sheet whose key a response is, unless a slip on its own tree explains that.
fn sheet_answered(class: &Class, keys: &[Key], counted: &Counted) -> Option<usize> {
    let own = class.trace(counted.sheet);
    let value =
        answer_to(Part::Value, class, counted).and_then(|text| Reader::new(own).value(text).ok());
    let listed =
        answer_to(Part::Pruned, class, counted).and_then(|text| Reader::new(own).leaves(text).ok());
    let is_near_its_own = value.as_ref().is_some_and(|value| own.has_value(value))
        && listed.as_ref().is_some_and(|listed| Slips::of(own, listed).count() <= 1);
    if is_near_its_own || right_answers(class, counted, own) > 0 {
        return None;
    }
    let is_its_key = |&sheet: &usize| {
        let other = class.trace(sheet);
        // The first two tests only save time.
        listed.as_ref().is_none_or(|listed| listed.iter().eq(&keys[sheet].pruned))
            && value.as_ref().is_none_or(|value| other.accepts(value, other.last().value))
            && answers(class, counted).all(|(part, text)| script::is_right(part, text, other))
    };
    (0..keys.len()).filter(|&sheet| sheet != counted.sheet).find(is_its_key)
}

fn compare_with_other_sheets(class: &Class, grades: &mut Grades) -> Result<(), InputError> {
    // Among many sheets, any one value, move or list is somebody's.
    let paper = &class.exam.paper;
    let asks_by_node = paper.questions.iter().any(|question| question.part.is_by_node());
    if !(asks_by_node || paper.asks(Part::Value) && paper.asks(Part::Pruned)) {
        return Ok(());
    }
    let keys: Vec<Key> =
        class.exam.exercises.iter().map(|exercise| Key::of(&exercise.trace)).collect();
    let all = counted(grades);
    let strays = all
        .iter()
        .filter_map(|&(student, own)| Some((student, own, sheet_answered(class, &keys, own)?)));
    let strays: Vec<_> = strays.collect();
    let unexplained =
        strays.iter().filter(|(.., sheet)| !is_likely_by_chance(class, &keys, *sheet));
    let unexplained: Vec<_> = unexplained.collect();
    let at_home =
        all.iter().filter(|(_, own)| right_answers(class, own, class.trace(own.sheet)) > 0).count();
    // One answer that went round the class is no fault of the columns.
    let sheets: HashSet<usize> = strays.iter().map(|(.., sheet)| *sheet).collect();
    let are_many = 5 * unexplained.len() >= all.len() || 2 * strays.len() > all.len();
    if are_many && strays.len() > 2 * at_home.max(1) && sheets.len() > 1 {
        refuse!(
            "the answers fit other sheets far better than their own: {} are exactly another sheet's key, and {at_home} have something of their own right; check the column that says whose each is, with `--id-column` or `--version-column`, or give `--trust-key`",
            strays.len()
        );
    }
    let remark = |&(student, own, sheet): &(usize, &Counted, usize)| {
        let [who, other] = [class.student(student), &class.exam.exercises[sheet].student]
            .map(|one| quote(&one.name_and_id()));
        let text = format!(
            "{who}: these answers are exactly the key of {other}, as when sheets are swapped; chance can do that too, so the mark stands unless you override it"
        );
        Note { row: own.response.row, text }
    };
    let remarks: Vec<Note> = unexplained.into_iter().map(remark).collect();
    grades.notes.extend(remarks);
    Ok(())
}

/// Even a wrong value comes from the student's tree, so most that do not point to another exam.
fn doubt_the_folder(class: &Class, grades: &Grades) -> Option<Note> {
    const FEWEST: usize = 5;
    let is_in_the_tree =
        |(_, counted): &(usize, &Counted)| {
            let trace = class.trace(counted.sheet);
            Some(trace.has_value(
                &Reader::new(trace).value(answer_to(Part::Value, class, counted)?).ok()?,
            ))
        };
    let values: Vec<bool> = counted(grades).iter().filter_map(is_in_the_tree).collect();
    let strange = values.iter().filter(|is_in_it| !**is_in_it).count();
    (values.len() >= FEWEST && 2 * strange > values.len()).then(|| Note {
        row: 0,
        text: format!(
            "{strange} of {} values are nowhere in their student's tree; check that this is the folder whose sheets were printed",
            values.len()
        ),
    })
}
