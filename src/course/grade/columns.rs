//! Which column answers each question. What a column holds decides, and its heading breaks ties.

use std::str::FromStr;

use super::script;
use crate::course::paper::{Paper, Part};
use crate::course::table::{Row, column_called, folded};
use crate::input::{self, InputError, keyword, quote, refuse};
use crate::lesson::Trace;
use crate::lesson::check::Reader;

/// This many rows show what a column holds.
const SAMPLE: usize = 200;

/// What the user said about the columns. Each is a heading, or a column's number from 1.
#[derive(Debug, Default)]
pub(crate) struct NamedColumns {
    pub questions: Vec<ToldColumn>,
    /// This may also be `none`.
    pub id: Option<String>,
    pub names: Vec<String>,
    pub version: Option<String>,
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
    /// Whether the user called a column by this heading.
    pub(super) fn has_heading(&self, cell: &str) -> bool {
        let questions = self.questions.iter().map(|given| &given.column);
        let mut given = questions.chain(&self.id).chain(&self.names).chain(&self.version);
        let is_a_heading =
            |given: &str| given.parse::<usize>().is_err() && keyword(given) != "none";
        given.any(|given| keyword(given) == keyword(cell) && is_a_heading(given))
    }

    /// The column of each question that the user has named, or that has the question's plain heading.
    pub(super) fn settled(
        &self,
        heading: &Row,
        paper: &Paper,
    ) -> Result<Vec<Option<usize>>, InputError> {
        if let Some(stray) = self.questions.iter().find(|given| !paper.asks(given.part)) {
            refuse!(
                "--column: `{}` is not asked; `--ask` chooses the questions",
                stray.part.name()
            );
        }
        let mut settled = Vec::new();
        for part in paper.questions.iter().map(|question| question.part) {
            let find = |name: &str| column_called(name, Some(heading), heading.cells.len());
            let column = match self.questions.iter().rfind(|given| given.part == part) {
                Some(given) => Some(find(&given.column).map_err(|error| error.at("--column"))?),
                None => find(part.heading()).ok(),
            };
            if let Some(column) = column.filter(|_| settled.contains(&column)) {
                refuse!(
                    "the column {} cannot answer two questions; name each with `--column`",
                    quote(heading.cell(column))
                );
            }
            settled.push(column);
        }
        Ok(settled)
    }
}

/// How well a cell or a column suits a question, from the worst to the best. Whether an answer is
/// right has no part in this, or a column with the key in it would win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It is an answer to some other question.
    Foreign,
    Unreadable,
    /// It could be an answer, and so could a score or a count.
    Possible,
    /// It is of the very kind that this question gets.
    Telling,
}

fn fit_of_a_cell(part: Part, cell: &str, trace: &Trace) -> Fit {
    let Ok(answer) = script::read_alone(part, cell, Reader::new(trace)) else {
        return Fit::Unreadable;
    };
    let number = input::whole(cell, 0..=u32::MAX.into()).ok().map(|number| number as usize);
    let telling_if = |is_telling| if is_telling { Fit::Telling } else { Fit::Possible };
    match (part, number) {
        (Part::Value, _) => telling_if(answer.value.is_some_and(|value| trace.has_value(&value))),
        (Part::Move, _) if answer.moves.is_some_and(|moves| moves.is_empty()) => Fit::Foreign,
        (Part::Move, _) => telling_if(number.is_none()),
        // One number is more often a count of the leaves than a list of them.
        (Part::Pruned, Some(number)) => match &trace.pruned_leaves()[..] {
            [only] if *only == number => Fit::Telling,
            pruned if pruned.contains(&number) && number != pruned.len() => Fit::Possible,
            _ => Fit::Foreign,
        },
        // A letter alone is more often a move than a subtree, and `2 / 3` is a score.
        (Part::Pruned, None) => telling_if(cell.len() > 1 && cell.matches('/').count() != 1),
        (Part::Nodes, _) => telling_if(answer.nodes.len() > 1),
        (Part::Bounds, _) => Fit::Telling,
        (Part::Evaluations, _) => {
            telling_if(number.is_some_and(|count| count >= trace.visit_order().len()))
        }
    }
}

fn fit_of_a_column(part: Part, column: usize, rows: &[(&Row, &Trace)]) -> Fit {
    let cells = rows.iter().take(SAMPLE).map(|(row, trace)| (row.cell(column), trace));
    let answered = cells.filter(|(cell, _)| !script::is_no_answer(cell));
    let fits: Vec<Fit> = answered.map(|(cell, trace)| fit_of_a_cell(part, cell, trace)).collect();
    let count = |fit: Fit| fits.iter().filter(|own| **own == fit).count();
    let suitable = count(Fit::Telling) + count(Fit::Possible);
    if 2 * count(Fit::Telling) > fits.len() {
        Fit::Telling
    } else if count(Fit::Foreign) > suitable {
        Fit::Foreign
    } else if 2 * suitable >= fits.len() {
        Fit::Possible
    } else {
        Fit::Unreadable
    }
}

/// The questions that a heading speaks of.
pub(super) fn parts_in(heading: &str) -> Vec<Part> {
    // The algorithm's name says nothing about what is asked.
    let words = folded(heading, " ").replace("alpha beta pruning", "").replace("alpha beta", "");
    let signs = |part: &Part| match part {
        Part::Value => "value",
        Part::Move => "move action",
        Part::Pruned => "pruned prune prunes skipped cut",
        Part::Nodes => "each",
        Part::Bounds => "bounds windows alpha",
        Part::Evaluations => "evaluations",
    };
    let is_named =
        |part: &Part| signs(part).split(' ').any(|sign| words.split(' ').any(|word| word == sign));
    Part::ALL.into_iter().filter(is_named).collect()
}

/// A column for each question of the `paper`. Each row comes with its student's tree.
pub(super) fn choose(
    heading: &Row,
    rows: &[(&Row, &Trace)],
    paper: &Paper,
    settled: Vec<Option<usize>>,
    taken: &[usize],
) -> Result<Vec<usize>, InputError> {
    let mut chosen = settled;
    // A value is the easiest to mistake, so it chooses among the columns that are left.
    for (place, question) in paper.questions.iter().enumerate().rev() {
        let is_free = |column: &usize| !taken.contains(column) && !chosen.contains(&Some(*column));
        let free: Vec<usize> = (0..heading.cells.len()).filter(is_free).collect();
        if chosen[place].is_none() {
            chosen[place] = Some(column_for(question.part, heading, rows, &free)?);
        }
    }
    Ok(chosen.into_iter().flatten().collect())
}

fn column_for(
    part: Part,
    heading: &Row,
    rows: &[(&Row, &Trace)],
    free: &[usize],
) -> Result<usize, InputError> {
    let rank = |column: usize| {
        let is_named = parts_in(heading.cell(column)).contains(&part);
        match (fit_of_a_column(part, column, rows), is_named) {
            (Fit::Telling, true) => Some(4),
            (Fit::Possible, true) => Some(3),
            (Fit::Telling, false) => Some(2),
            (Fit::Unreadable, true) => Some(1),
            (Fit::Foreign, _) | (_, false) => None,
        }
    };
    let ranked: Vec<(usize, u8)> =
        free.iter().filter_map(|&column| Some((column, rank(column)?))).collect();
    let top = ranked.iter().map(|(_, rank)| *rank).max();
    let best: Vec<usize> =
        ranked.iter().filter(|(_, rank)| Some(*rank) == top).map(|(column, _)| *column).collect();
    // A form adds columns such as `Points - Best move` beside the question's own.
    let is_added = |column: usize| {
        let own = heading.cell(column);
        best.iter()
            .map(|&other| heading.cell(other))
            .any(|other| !other.is_empty() && own != other && own.contains(other))
    };
    let name = part.name();
    match best.iter().copied().filter(|&column| !is_added(column)).collect::<Vec<_>>()[..] {
        [column] => Ok(column),
        [] => refuse!(
            "no column holds answers for `{name}`; name it with `--column {name}=HEADING`, or leave the question out of `--ask`"
        ),
        [first, second, ..] => refuse!(
            "both {} and {} could hold `{name}`; choose with `--column {name}={}` or `--column {name}={}`",
            quote(heading.cell(first)),
            quote(heading.cell(second)),
            first + 1,
            second + 1
        ),
    }
}
