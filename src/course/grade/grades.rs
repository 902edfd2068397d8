//! Gives each student their responses, and decides what those come to.

use std::collections::HashMap;
use std::convert::Infallible;

use super::attempts::{Repeats, When};
use super::class::Class;
use super::marking::{Credit, Marked, Unreadable};
use super::overrides::{Override, Overrides};
use super::responses::{Response, Responses};
use super::script::{self, Numbering, Reading, Script, Typed};
use crate::course::paper::Part;
use crate::input::quote;
use crate::platform::threads;

pub(crate) struct Rules {
    pub credit: Credit,
    /// Without a rule, responses that differ get no mark.
    pub repeats: Option<Repeats>,
    pub unreadable: Unreadable,
    /// Leaves and moves that are plainly numbered from 1 are read so.
    pub accepts_from_one: bool,
}

/// A response with its marks.
pub(super) struct Counted {
    pub response: Response,
    /// The place of its sheet in the exam.
    pub sheet: usize,
    pub marked: Marked,
}

pub(super) enum Outcome {
    Counted(Counted),
    SetByTheLecturer(Marked),
    NoResponse,
    /// Somebody has to look at it first. This says why.
    Held(String),
}

impl Outcome {
    pub(super) fn marked(&self) -> Option<&Marked> {
        match self {
            Self::Counted(Counted { marked, .. }) | Self::SetByTheLecturer(marked) => Some(marked),
            Self::NoResponse | Self::Held(_) => None,
        }
    }
}

/// Something about one row of the responses that the marker must know.
pub(super) struct Note {
    pub row: u64,
    pub text: String,
}

pub(crate) struct Grades {
    /// One for each student of the class, in its order.
    pub(super) outcomes: Vec<Outcome>,
    /// The responses that belong to no one student.
    pub(super) unmatched: usize,
    /// The students of whom the lecturer's overrides speak.
    pub(super) overridden: usize,
    pub(super) notes: Vec<Note>,
}

impl Grades {
    /// In the order of their rows. Row 0 stands for none.
    pub(crate) fn notes(&self) -> Vec<String> {
        let mut notes: Vec<&Note> = self.notes.iter().collect();
        notes.sort_by_key(|note| note.row);
        let line = |Note { row, text }: &Note| {
            if *row == 0 { text.clone() } else { format!("row {row}: {text}") }
        };
        notes.into_iter().map(line).collect()
    }
}

/// Everything that may be one student's.
#[derive(Default)]
struct StudentsRows {
    responses: Vec<Response>,
    /// The first row that could be this student's or somebody else's.
    doubtful_row: Option<u64>,
}

fn is_blank(response: &Response) -> bool {
    response.damage.is_none() && response.answers.iter().all(|typed| typed.text.is_empty())
}

impl StudentsRows {
    /// An empty row never displaces an answer.
    fn drop_blanks(&mut self) -> Vec<Note> {
        let blanks = self.responses.extract_if(.., |response| is_blank(response));
        blanks.map(|blank| Note { row: blank.row, text: "every answer is blank".into() }).collect()
    }

    fn correct(&mut self, correction: &Override, questions: usize) {
        if self.responses.is_empty() && !correction.answers.is_empty() {
            self.responses.push(Response {
                answers: vec![Typed::default(); questions],
                ..Response::default()
            });
        }
        self.responses.iter_mut().for_each(|response| correction.correct(response));
        // Where the lecturer gives every answer, nothing that the student sent is left to doubt.
        if correction.answers.len() == questions {
            self.responses.iter_mut().for_each(|response| response.damage = None);
            self.doubtful_row = None;
        }
    }
}

fn rows_in_words(responses: &[Response]) -> String {
    let rows: Vec<String> = responses.iter().map(|response| response.row.to_string()).collect();
    format!("rows {}", rows.join(", "))
}

/// Whether the response at this place leaves a question blank that another one answers.
fn lacks_an_answer(responses: &[Response], place: usize) -> bool {
    let has_more = |other: &Response| {
        let mut pairs = responses[place].answers.iter().zip(&other.answers);
        pairs.any(|(own, other)| own.text.is_empty() && !other.text.is_empty())
    };
    responses.iter().any(has_more)
}

struct Marker<'a> {
    class: &'a Class<'a>,
    rules: &'a Rules,
    when: &'a When,
    numbering: Numbering,
}

impl Marker<'_> {
    fn decide(&self, student: usize, rows: &StudentsRows, notes: &mut Vec<Note>) -> Outcome {
        let each = rows.responses.iter().map(|response| self.mark(student, response, notes));
        // Every row is marked before any doubt counts, so that the notes have them all.
        let attempts: Result<Vec<Counted>, String> = each.collect::<Vec<_>>().into_iter().collect();
        let mut attempts = match (attempts, rows.doubtful_row) {
            (Err(why), _) => return Outcome::Held(why),
            (_, Some(row)) => return Outcome::Held(format!("it is unclear whose row {row} is")),
            (Ok(attempts), None) if attempts.is_empty() => return Outcome::NoResponse,
            (Ok(attempts), None) => attempts,
        };
        let (chosen, rows_listed) = (self.choose(&attempts), rows_in_words(&rows.responses));
        if let [_, second, ..] = &rows.responses[..] {
            let verdict = match chosen {
                Ok(place) if lacks_an_answer(&rows.responses, place) => {
                    format!(
                        "row {} counts, although it leaves blank what another answers",
                        rows.responses[place].row
                    )
                }
                Ok(place) => format!("row {} counts", rows.responses[place].row),
                Err(remedy) => format!("none counts {remedy}"),
            };
            notes.push(Note {
                row: second.row,
                text: format!("repeated response, in {rows_listed}; {verdict}"),
            });
        }
        match chosen {
            Ok(place) => Outcome::Counted(attempts.swap_remove(place)),
            Err(_) => Outcome::Held(format!("the responses in {rows_listed} differ")),
        }
    }

    /// The marks for one response, or else why it is held.
    fn mark(
        &self,
        student: usize,
        response: &Response,
        notes: &mut Vec<Note>,
    ) -> Result<Counted, String> {
        let mut hold = |why: String| {
            notes.push(Note { row: response.row, text: why.clone() });
            why
        };
        if let Some(damage) = response.damage {
            return Err(hold(format!("the row {damage}")));
        }
        let sheet = self.class.sheet_of(student, &response.version).map_err(&mut hold)?;
        let (paper, trace) = (&self.class.exam.paper, self.class.trace(sheet));
        let script = Script::read(&response.answers, paper, trace, self.numbering);
        let mut doubts = Vec::new();
        for (question, reading) in paper.questions.iter().zip(&script.readings) {
            if let Reading::InDoubt(why) = reading {
                doubts.push(format!("{}: {why}", question.part.name()));
            }
        }
        match self.rules.unreadable {
            _ if doubts.is_empty() => {}
            Unreadable::Hold => return Err(hold(doubts.join("; "))),
            Unreadable::Zero => _ = hold(format!("{}; so it earns 0", doubts.join("; "))),
        }
        let marked = Marked::new(&script, paper, trace, self.rules.credit);
        Ok(Counted {
            marked: marked.map_err(|error| hold(error.to_string()))?,
            sheet,
            response: response.clone(),
        })
    }

    /// The place of the attempt that counts, or else what would settle that.
    fn choose(&self, attempts: &[Counted]) -> Result<usize, &'static str> {
        let is_same = |other: &Counted| {
            other.response.answers == attempts[0].response.answers
                && other.sheet == attempts[0].sheet
        };
        let in_order = || {
            let sent: Vec<_> = attempts.iter().map(|attempt| &attempt.response.sent).collect();
            self.when.order(&sent).ok_or(
                "since their times do not show which came first; give its `row` in `--overrides`",
            )
        };
        let total = |place: &usize| attempts[*place].marked.total;
        match self.rules.repeats {
            _ if attempts.iter().all(is_same) => Ok(0),
            Some(Repeats::First) => Ok(in_order()?[0]),
            Some(Repeats::Last) => Ok(in_order()?[attempts.len() - 1]),
            Some(Repeats::Best) => Ok((0..attempts.len())
                .max_by(|one, other| total(one).total_cmp(&total(other)))
                .unwrap_or(0)),
            None if self.class.exam.is_numbered() && !self.class.has_versions => Err(
                "until you give `--repeats first`, `last` or `best`; if several students had this sheet, give `--version-column`",
            ),
            None => Err("until you give `--repeats first`, `last` or `best`"),
        }
    }
}

/// Each student's rows, and a note for each row that is nobody's.
fn share_out(
    class: &Class,
    responses: &Responses,
    overrides: &Overrides,
) -> (Vec<StudentsRows>, Vec<Note>) {
    let chosen_row = |student: usize| overrides.by_student.get(&student).and_then(|own| own.row);
    let students = 0..class.register.students.len();
    let owners: HashMap<u64, usize> =
        students.clone().filter_map(|student| Some((chosen_row(student)?, student))).collect();
    let mut by_student: Vec<StudentsRows> = students.map(|_| StudentsRows::default()).collect();
    let mut notes = Vec::new();
    for response in &responses.rows {
        if let Some(&owner) = owners.get(&response.row) {
            by_student[owner].responses.push(response.clone());
            continue;
        }
        match class.register.find(&response.author) {
            Ok(student) if chosen_row(student).is_some() => {}
            Ok(student) => by_student[student].responses.push(response.clone()),
            Err(unmatched) => {
                let could_matter =
                    |student: &usize| chosen_row(*student).is_none() && !is_blank(response);
                for student in unmatched.suspects.into_iter().filter(could_matter) {
                    by_student[student].doubtful_row.get_or_insert(response.row);
                }
                notes.push(Note { row: response.row, text: unmatched.why });
            }
        }
    }
    (by_student, notes)
}

/// Whether any student's move shows that they numbered the moves from 1.
fn has_moves_from_one(class: &Class, by_student: &[StudentsRows]) -> bool {
    let questions = &class.exam.paper.questions;
    let Some(place) = questions.iter().position(|question| question.part == Part::Move) else {
        return false;
    };
    by_student.iter().enumerate().any(|(student, rows)| {
        rows.responses.iter().any(|Response { version, answers, .. }| {
            let sheet = class.sheet_of(student, version);
            sheet.is_ok_and(|sheet| {
                script::numbers_moves_from_one(&answers[place].text, class.trace(sheet))
            })
        })
    })
}

pub(crate) fn grade(
    class: &Class,
    responses: &Responses,
    overrides: &Overrides,
    rules: &Rules,
) -> Grades {
    let (by_student, mut notes) = share_out(class, responses, overrides);
    let unmatched = notes.len();
    // This looks at what was sent, so that settling one student does not change another's mark.
    let doubts_moves = has_moves_from_one(class, &by_student);
    let numbering = Numbering { accepts_from_one: rules.accepts_from_one, doubts_moves };
    let marker = Marker { class, rules, when: &responses.when, numbering };
    let decide = |(student, mut rows): (usize, StudentsRows)| {
        let correction = overrides.by_student.get(&student);
        if let Some(score) = correction.and_then(|own| own.score) {
            return Ok((Outcome::SetByTheLecturer(Marked::by_the_lecturer(score)), Vec::new()));
        }
        let mut notes = rows.drop_blanks();
        if let Some(correction) = correction {
            rows.correct(correction, class.exam.paper.questions.len());
        }
        let outcome = marker.decide(student, &rows, &mut notes);
        let who = quote(&class.student(student).name_and_id());
        notes.iter_mut().for_each(|note| note.text = format!("{who}: {}", note.text));
        Ok((outcome, notes))
    };
    let Ok(decided) =
        threads::map_all::<_, _, Infallible>(by_student.into_iter().enumerate().collect(), decide);
    let (outcomes, own_notes): (Vec<Outcome>, Vec<Vec<Note>>) = decided.into_iter().unzip();
    notes.extend(own_notes.into_iter().flatten());
    Grades { outcomes, unmatched, overridden: overrides.by_student.len(), notes }
}
