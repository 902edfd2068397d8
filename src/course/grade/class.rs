//! Gives each student of an exam their responses, and decides what those come to.

use std::convert::Infallible;
use std::str::FromStr;

use super::marking::{Credit, Marked};
use super::register::Register;
use super::responses::{Response, Responses};
use crate::course::exercise::{Exam, Exercise};
use crate::course::paper::Paper;
use crate::input::{self, InputError, quote};
use crate::platform::threads;

/// Which response counts, where a student gave several.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Repeats {
    First,
    Last,
    Best,
}

impl FromStr for Repeats {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        input::choose(
            "rule",
            typed,
            &[("first", Self::First), ("last", Self::Last), ("best", Self::Best)],
        )
    }
}

pub(crate) struct Rules<'a> {
    pub credit: Credit,
    /// Without a rule, responses that differ get no mark.
    pub repeats: Option<Repeats>,
    /// An address at this domain stands for the username before its `@`.
    pub domain: Option<&'a str>,
}

pub(super) enum Outcome {
    Marked(Marked),
    NoResponse,
    /// Somebody has to look at it first. This says why.
    Held(String),
}

/// Something about one row of the responses that the marker must know.
struct Note {
    row: u64,
    text: String,
}

pub(crate) struct Grades {
    /// One for each exercise of the exam, in its order.
    pub(super) outcomes: Vec<Outcome>,
    /// The responses that belong to no one student.
    pub(super) unmatched: usize,
    /// In the order of their rows.
    pub notes: Vec<String>,
}

/// Everything that may be one student's.
struct StudentsRows<'a> {
    exercise: &'a Exercise,
    responses: Vec<&'a Response>,
    /// The first row that could be this student's or somebody else's.
    doubtful_row: Option<u64>,
}

fn rows_in_words(responses: &[&Response]) -> String {
    let rows: Vec<String> = responses.iter().map(|response| response.row.to_string()).collect();
    format!("rows {}", rows.join(", "))
}

impl StudentsRows<'_> {
    fn decide(&self, paper: &Paper, rules: &Rules) -> (Outcome, Vec<Note>) {
        let who = quote(&self.exercise.student.name_and_id());
        let mut notes = Vec::new();
        let mut note =
            |row: u64, text: &str| notes.push(Note { row, text: format!("{who}: {text}") });
        let mut attempts = Vec::new();
        for response in &self.responses {
            let outcome = self.mark(response, paper, rules.credit);
            match &outcome {
                Outcome::Held(why) => {
                    note(response.row, &format!("{why}; correct the row, and grade again"))
                }
                Outcome::NoResponse => note(response.row, "every answer is blank"),
                Outcome::Marked(_) => {}
            }
            attempts.push(outcome);
        }
        let chosen = self.choose(&attempts, rules.repeats);
        if let [_, second, ..] = self.responses[..] {
            let verdict = match chosen {
                Some(place) => format!("row {} counts", self.responses[place].row),
                None => "none counts until you delete the others or give `--repeats first`, `last` or `best`".into(),
            };
            note(
                second.row,
                &format!("repeated response, in {}; {verdict}", rows_in_words(&self.responses)),
            );
        }
        let outcome = match (chosen, self.doubtful_row) {
            (Some(place), _) => attempts.swap_remove(place),
            _ if !attempts.is_empty() => {
                Outcome::Held(format!("the responses in {} differ", rows_in_words(&self.responses)))
            }
            (None, Some(row)) => Outcome::Held(format!("it is unclear whose row {row} is")),
            (None, None) => Outcome::NoResponse,
        };
        (outcome, notes)
    }

    fn mark(&self, response: &Response, paper: &Paper, credit: Credit) -> Outcome {
        if let Some(damage) = response.damage {
            Outcome::Held(format!("the row {damage}"))
        } else if response.answers.iter().all(String::is_empty) {
            Outcome::NoResponse
        } else {
            Marked::new(&response.answers, paper, &self.exercise.trace, credit)
                .map_or_else(Outcome::Held, Outcome::Marked)
        }
    }

    /// The place of the attempt that counts.
    fn choose(&self, attempts: &[Outcome], repeats: Option<Repeats>) -> Option<usize> {
        let last = attempts.len().checked_sub(1)?;
        // An unreadable attempt might be the best, so it holds the mark back.
        let worth = |place: &usize| match &attempts[*place] {
            Outcome::Held(_) => f64::INFINITY,
            Outcome::Marked(marked) => marked.total(),
            Outcome::NoResponse => f64::NEG_INFINITY,
        };
        match repeats {
            Some(Repeats::First) => Some(0),
            Some(Repeats::Last) => Some(last),
            Some(Repeats::Best) => {
                (0..=last).max_by(|one, other| worth(one).total_cmp(&worth(other)))
            }
            None => {
                let first = self.responses[0];
                let is_same = |other: &&Response| {
                    other.answers == first.answers && other.damage == first.damage
                };
                self.responses.iter().all(is_same).then_some(0)
            }
        }
    }
}

pub(crate) fn grade(exam: &Exam, responses: &Responses, rules: &Rules) -> Grades {
    let students = exam.exercises.iter().map(|exercise| &exercise.student).collect();
    let register = Register::new(students, rules.domain);
    let no_rows = |exercise| StudentsRows { exercise, responses: Vec::new(), doubtful_row: None };
    let mut by_student: Vec<StudentsRows> = exam.exercises.iter().map(no_rows).collect();
    let mut notes = Vec::new();
    for response in &responses.rows {
        match register.find(response) {
            Ok(place) => by_student[place].responses.push(response),
            Err(unmatched) => {
                for place in unmatched.suspects {
                    by_student[place].doubtful_row.get_or_insert(response.row);
                }
                notes.push(Note { row: response.row, text: unmatched.why });
            }
        }
    }
    let unmatched = notes.len();
    let Ok(decided) =
        threads::map_all::<_, _, Infallible>(
            by_student,
            |rows| Ok(rows.decide(&exam.paper, rules)),
        );
    let mut outcomes = Vec::new();
    for (outcome, own_notes) in decided {
        outcomes.push(outcome);
        notes.extend(own_notes);
    }
    notes.sort_by_key(|note| note.row);
    let notes = notes.iter().map(|Note { row, text }| format!("row {row}: {text}")).collect();
    Grades { outcomes, unmatched, notes }
}
