//! Which columns of a table of responses say who answered, and which hold the answers.

use std::str::FromStr;

use crate::course::paper::{Paper, Part};
use crate::course::roster::{Identity, identity};
use crate::course::table::folded;
use crate::input::{self, InputError, keyword, quote, refuse};

/// What the user said about the columns. Each is a heading, or a column's number from 1.
#[derive(Debug, Default)]
pub(crate) struct NamedColumns {
    pub questions: Vec<ToldColumn>,
    /// This may also be `none`.
    pub id: Option<String>,
    pub names: Vec<String>,
}

#[derive(Debug, Clone)]
pub(crate) struct ToldColumn {
    part: Part,
    column: String,
}

impl FromStr for ToldColumn {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        let Some((part, column)) = typed.split_once('=') else {
            refuse!("{} must be a question and its column, such as `value=Q1`", quote(typed))
        };
        Ok(Self { part: part.parse()?, column: column.into() })
    }
}

impl NamedColumns {
    /// Whether a cell shows that its row is the heading.
    pub(super) fn is_heading(&self, cell: &str) -> bool {
        let questions = self.questions.iter().map(|given| &given.column);
        let mut given = questions.chain(&self.id).chain(&self.names);
        let is_given = given.any(|given| keyword(given) == cell && given.parse::<usize>().is_err());
        is_given && cell != "none"
            || identity_of(cell).is_some()
            || Part::ALL.iter().any(|part| cell == keyword(part.heading()))
    }
}

#[derive(Debug)]
pub(super) struct Columns {
    /// IDs, usernames and addresses.
    pub identifiers: Vec<usize>,
    /// Each entry gives a whole name, from one column or from several.
    pub names: Vec<Vec<usize>>,
    /// A column for each question of the paper, in its order.
    pub questions: Vec<usize>,
}

impl Columns {
    pub(super) fn choose(
        headings: &[String],
        paper: &Paper,
        given: &NamedColumns,
    ) -> Result<Self, InputError> {
        if let Some(stray) = given.questions.iter().find(|given| !paper.asks(given.part)) {
            refuse!(
                "--column: `{}` is not asked; `--ask` chooses the questions",
                stray.part.name()
            );
        }
        let mut questions = Vec::new();
        for question in &paper.questions {
            let column = match given.questions.iter().rfind(|given| given.part == question.part) {
                Some(given) => {
                    find(headings, &given.column).map_err(|error| error.at("--column"))?
                }
                None => column_about(question.part, headings)?,
            };
            if questions.contains(&column) {
                refuse!(
                    "the column {} cannot answer two questions; name each with `--column`",
                    quote(&headings[column])
                );
            }
            questions.push(column);
        }
        let holding = |kind: Identity| -> Vec<usize> {
            let holds = |column: &usize| identity_of(&headings[*column]) == Some(kind);
            (0..headings.len()).filter(holds).filter(|column| !questions.contains(column)).collect()
        };
        let identifiers = match &given.id {
            Some(none) if keyword(none) == "none" => Vec::new(),
            Some(id) => vec![find(headings, id).map_err(|error| error.at("--id-column"))?],
            None => without_response_numbers(holding(Identity::Identifier), headings),
        };
        let mut names: Vec<Vec<usize>> = Vec::new();
        if given.names.is_empty() {
            names.extend(holding(Identity::Name).into_iter().map(|column| vec![column]));
            names.extend(Some(holding(Identity::PartOfName)).filter(|parts| !parts.is_empty()));
        } else {
            let parts = given.names.iter().map(|name| find(headings, name));
            names.push(parts.collect::<Result<_, _>>().map_err(|error| error.at("--name-column"))?);
        }
        if identifiers.is_empty() && names.is_empty() {
            refuse!("no column says who answered; name one with `--id-column` or `--name-column`");
        }
        Ok(Self { identifiers, names, questions })
    }

    /// Such as "students from `Email`, value from `Q1`".
    pub(super) fn describe(&self, headings: &[String], paper: &Paper) -> String {
        let who = self.identifiers.iter().chain(self.names.iter().flatten());
        let who: Vec<String> = who.map(|&column| quote(&headings[column])).collect();
        let mut parts = vec![format!("students from {}", who.join(" and "))];
        for (question, &column) in paper.questions.iter().zip(&self.questions) {
            parts.push(format!("{} from {}", question.part.name(), quote(&headings[column])));
        }
        parts.join(", ")
    }
}

/// The one column with this heading, or else with this number.
fn find(headings: &[String], given: &str) -> Result<usize, InputError> {
    let named: Vec<usize> = (0..headings.len())
        .filter(|&column| keyword(&headings[column]) == keyword(given))
        .collect();
    match (&named[..], given.trim().parse::<usize>()) {
        (&[column], _) => Ok(column),
        ([], Ok(number)) if (1..=headings.len()).contains(&number) => Ok(number - 1),
        ([], _) => {
            let nearest = input::nearest(given, headings.iter().map(String::as_str));
            refuse!(
                "there is no column {}; the nearest is {}",
                quote(given),
                quote(nearest.unwrap_or_default())
            )
        }
        _ => refuse!("several columns are called {}; give the number of one, from 1", quote(given)),
    }
}

/// A form tool adds a column of points and one of feedback for each question.
fn is_added_by_a_form(heading: &str) -> bool {
    let heading = keyword(heading);
    ["points---", "feedback---"].iter().any(|start| heading.starts_with(start))
        || ["[score]", "[feedback]"].iter().any(|end| heading.ends_with(end))
}

/// As for a roster, but a form asks in sentences, and numbered sheets have no names.
fn identity_of(heading: &str) -> Option<Identity> {
    if is_added_by_a_form(heading) {
        return None;
    }
    let asking = ["what", "is", "please", "enter", "type", "write", "here"];
    let words = folded(heading.split('(').next().unwrap_or_default(), " ");
    let words: Vec<&str> = words.split(' ').filter(|word| !asking.contains(word)).collect();
    match words.join(" ").as_str() {
        "sheet" | "sheet number" | "your sheet number" | "file" | "sis id" => {
            Some(Identity::Identifier)
        }
        plain => identity(heading).or_else(|| identity(plain)),
    }
}

/// Microsoft Forms numbers the responses in a first column, which it calls `ID`.
fn without_response_numbers(mut identifiers: Vec<usize>, headings: &[String]) -> Vec<usize> {
    if headings.iter().take(2).map(|heading| keyword(heading)).eq(["id", "start-time"]) {
        identifiers.retain(|&column| column != 0);
    }
    identifiers
}

/// The questions that a heading speaks of.
fn parts_in(heading: &str) -> Vec<Part> {
    // The algorithm's name says nothing about what is asked.
    let words = folded(heading, " ").replace("alpha beta pruning", "").replace("alpha beta", "");
    let signs = |part: &Part| match part {
        Part::Value => "value",
        Part::Move => "move action",
        Part::Pruned => "pruned prune prunes skipped cut",
        Part::Bounds => "bounds windows alpha",
        Part::Evaluations => "evaluations",
    };
    let is_named =
        |part: &Part| signs(part).split(' ').any(|sign| words.split(' ').any(|word| word == sign));
    Part::ALL.into_iter().filter(is_named).collect()
}

/// The column with the question's plain heading, or else the one that speaks of it alone.
fn column_about(part: Part, headings: &[String]) -> Result<usize, InputError> {
    let those = |fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..headings.len()).filter(|&column| fits(&headings[column])).collect()
    };
    let mut columns = those(&|heading| keyword(heading) == keyword(part.heading()));
    if columns.is_empty() {
        columns = those(&|heading| !is_added_by_a_form(heading) && parts_in(heading) == [part]);
    }
    let name = part.name();
    match columns[..] {
        [column] => Ok(column),
        [] => refuse!(
            "no column is clearly the one for `{name}`; name it with `--column {name}=HEADING`, or leave the question out of `--ask`"
        ),
        [first, second, ..] => refuse!(
            "both {} and {} could hold `{name}`; choose with `--column {name}={}` or `--column {name}={}`",
            quote(&headings[first]),
            quote(&headings[second]),
            first + 1,
            second + 1
        ),
    }
}
