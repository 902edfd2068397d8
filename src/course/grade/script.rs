//! One response, read against its tree: what it claims, and what is in doubt.

use crate::course::paper::{Paper, Part};
use crate::course::table::folded;
use crate::course::table::times::is_like_a_date;
use crate::input::{self, InputError, quote};
use crate::lesson::Trace;
use crate::lesson::check::{Answer, Reader, Slips};

/// What students write in place of an answer, as `folded` spells it.
const GIVING_UP: &str = "idk dk dunno dontknow donotknow idontknow idonotknow noidea ihavenoidea noclue notsure imnotsure unsure unknown noanswer skip pass blank";

/// The text that was given for one question.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Typed {
    pub text: String,
    /// The lecturer gave it, so it means what it says.
    pub is_corrected: bool,
}

impl Typed {
    /// Moodle writes a dash where nothing was answered.
    pub(super) fn by_a_student(cell: &str) -> Self {
        Self { text: if cell == "-" { "" } else { cell }.into(), is_corrected: false }
    }
}

/// Whether the text is empty, or says that the student does not know.
pub(super) fn is_no_answer(text: &str) -> bool {
    let word = folded(text, "");
    let only_asks = text.chars().all(|c| "?¿ ".contains(c));
    only_asks
        || text == "-"
        || text.eq_ignore_ascii_case("n/a")
        || GIVING_UP.split(' ').any(|own| own == word)
}

/// Puts the `text` that was given for one part into the `answer`.
fn read_into(
    answer: &mut Answer,
    part: Part,
    text: &str,
    reader: Reader,
) -> Result<(), InputError> {
    match part {
        Part::Value => answer.value = Some(reader.value(text)?),
        Part::Move => answer.moves = Some(reader.moves(text)?),
        Part::Pruned => answer.pruned = Some(reader.leaves(text)?),
        Part::Nodes => answer.nodes = reader.each_returned(text)?,
        Part::Bounds => answer.windows = reader.each_window(text)?,
        Part::Evaluations => {
            answer.evaluations = Some(input::whole(text, 0..=u32::MAX.into())? as usize)
        }
    }
    Ok(())
}

fn blank_sheet() -> Answer {
    Answer { is_from_a_sheet: true, ..Answer::default() }
}

/// The answer that has only this part.
pub(super) fn read_alone(part: Part, text: &str, reader: Reader) -> Result<Answer, InputError> {
    let mut answer = blank_sheet();
    read_into(&mut answer, part, text, reader).map(|()| answer)
}

pub(super) fn is_right(part: Part, text: &str, trace: &Trace) -> bool {
    !text.is_empty()
        && read_alone(part, text, Reader::new(trace)).is_ok_and(|answer| answer.is_right(trace))
}

/// Whether a list of leaves is plainly numbered from 1: it names a leaf past the last, or it is
/// then within one slip of the key, and two slips nearer to it.
fn numbers_leaves_from_one(text: &str, trace: &Trace) -> bool {
    let slips =
        |reader: Reader| reader.leaves(text).map(|listed| Slips::of(trace, &listed).count());
    match (slips(Reader::new(trace)), slips(Reader::new(trace).counting_from_one())) {
        (Ok(from_zero), Ok(from_one)) => from_one <= 1 && from_one + 2 <= from_zero,
        (from_zero, from_one) => from_zero.is_err() && from_one.is_ok(),
    }
}

/// Whether a move is right when moves are numbered from 1, and only then.
fn is_best_only_from_one(text: &str, trace: &Trace) -> bool {
    let from_one = read_alone(Part::Move, text, Reader::new(trace).counting_from_one());
    from_one.is_ok_and(|answer| answer.is_right(trace)) && !is_right(Part::Move, text, trace)
}

/// Whether a move can only have been numbered from 1, as `2` is where there are two.
pub(super) fn numbers_moves_from_one(text: &str, trace: &Trace) -> bool {
    let is_a_move = Reader::new(trace).moves(text).is_ok_and(|moves| !moves.is_empty());
    !is_a_move && is_best_only_from_one(text, trace)
}

/// How to treat students who number from 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Numbering {
    pub accepts_from_one: bool,
    /// Somebody in the class has numbered the moves from 1, so a `1` may mean the first.
    pub doubts_moves: bool,
}

/// What became of the text for one question.
#[derive(Debug, PartialEq)]
pub(super) enum Reading {
    Read,
    Blank,
    /// With the reason.
    InDoubt(String),
}

pub(super) struct Script {
    pub answer: Answer,
    /// One for each question of the paper.
    pub readings: Vec<Reading>,
}

impl Script {
    pub(super) fn read(
        answers: &[Typed],
        paper: &Paper,
        trace: &Trace,
        numbering: Numbering,
    ) -> Self {
        let parts = || paper.questions.iter().map(|question| question.part).zip(answers);
        let has_leaves_from_one = parts().any(|(part, typed)| {
            part == Part::Pruned
                && !typed.is_corrected
                && numbers_leaves_from_one(&typed.text, trace)
        });
        let mut script = Self { answer: blank_sheet(), readings: Vec::new() };
        for (part, typed) in parts() {
            let is_from_one = match part {
                _ if typed.is_corrected => false,
                Part::Pruned => has_leaves_from_one,
                Part::Move => {
                    (has_leaves_from_one || numbering.doubts_moves)
                        && is_best_only_from_one(&typed.text, trace)
                }
                Part::Value | Part::Nodes | Part::Bounds | Part::Evaluations => false,
            };
            let reader = if is_from_one {
                Reader::new(trace).counting_from_one()
            } else {
                Reader::new(trace)
            };
            let reading = if let Some(doubt) = doubt(part, typed, trace) {
                Reading::InDoubt(doubt)
            } else if is_from_one && !numbering.accepts_from_one {
                let text = quote(&typed.text);
                Reading::InDoubt(format!(
                    "{text} seems to be numbered from 1, which `--from-1` accepts"
                ))
            } else if is_no_answer(&typed.text) {
                Reading::Blank
            } else {
                let read = read_into(&mut script.answer, part, &typed.text, reader);
                read.map_or_else(|why| Reading::InDoubt(why.to_string()), |()| Reading::Read)
            };
            script.readings.push(reading);
        }
        script
    }
}

/// Why a text may not be what the student meant, although it could be read.
fn doubt(part: Part, Typed { text, is_corrected }: &Typed, trace: &Trace) -> Option<String> {
    let could_mean_none = ["", "0", "n/a"].contains(&text.to_lowercase().as_str());
    let shown = if text.is_empty() { "a blank".into() } else { quote(text) };
    let is_a_value = || Reader::new(trace).value(text).is_ok_and(|value| trace.has_value(&value));
    if *is_corrected {
        None
    } else if part == Part::Pruned && could_mean_none && trace.pruned_leaves().is_empty() {
        Some(format!("{shown} may or may not mean `none`, which is the right answer"))
    } else if part == Part::Pruned && lists_values(text, trace) {
        Some(format!(
            "{shown} seems to give the values of the pruned leaves, and not their numbers"
        ))
    } else if is_like_a_date(text) && !is_a_value() && !part.is_by_node() {
        Some(format!(
            "{shown} is a date, which a spreadsheet makes of an answer such as 11/2 or 4-5"
        ))
    } else {
        None
    }
}

/// Whether a wrong list is just what is written in the leaves that are pruned.
fn lists_values(text: &str, trace: &Trace) -> bool {
    let pruned = trace.pruned_leaves();
    let leaves = trace.tree.nodes.iter().filter(|node| pruned.contains(&node.leaves.start));
    let mut values: Vec<&str> =
        leaves.filter_map(|node| Some(node.leaf.as_ref()?.text.as_str())).collect();
    let mut said: Vec<&str> = text.split([' ', ',', ';']).filter(|word| !word.is_empty()).collect();
    values.sort_unstable();
    said.sort_unstable();
    !values.is_empty() && said == values && !is_right(Part::Pruned, text, trace)
}
