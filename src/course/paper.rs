//! What an exam asks, and what each question is worth. It is the same for every student.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use crate::input::{self, InputError, quote, refuse};
use crate::lesson::Trace;
use crate::lesson::check::Rule;
use crate::output::number::counted;

const MOST_MARKS: u64 = 1_000;
/// More would leave no room for the tree.
const LONGEST_TITLE: usize = 100;
const LONGEST_INSTRUCTIONS: usize = 1_000;
const MOST_PARAGRAPHS: usize = 6;

/// One thing that can be asked about a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    Value,
    Move,
    Pruned,
    /// What each inner node returns.
    Nodes,
    /// The last alpha and beta of each inner node.
    Bounds,
    /// The cost of iterative deepening.
    Evaluations,
}

impl Part {
    pub(crate) const ALL: [Self; 6] =
        [Self::Value, Self::Move, Self::Pruned, Self::Nodes, Self::Bounds, Self::Evaluations];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Value => "value",
            Self::Move => "move",
            Self::Pruned => "pruned",
            Self::Nodes => "nodes",
            Self::Bounds => "bounds",
            Self::Evaluations => "evaluations",
        }
    }

    /// Its column in a plain table of responses.
    pub(crate) fn heading(self) -> &'static str {
        if self == Self::Move { "best_move" } else { self.name() }
    }

    /// Whether it has an answer for each inner node.
    pub(crate) fn is_by_node(self) -> bool {
        matches!(self, Self::Nodes | Self::Bounds)
    }

    /// Why it makes no question about this search, if it makes none.
    fn obstacle(self, trace: &Trace) -> Option<&'static str> {
        match self {
            Self::Move if trace.best_child.is_none() => Some("nobody chooses a move at the root"),
            Self::Pruned | Self::Bounds if !trace.conventions.prunes() => {
                Some("minimax has no bounds, and prunes nothing")
            }
            Self::Nodes | Self::Bounds if has_namesakes(trace) => {
                Some("two nodes have the same name")
            }
            Self::Evaluations if !trace.conventions.deepening => {
                Some("that takes `--deepening on`")
            }
            _ => None,
        }
    }

    /// The question, as the words before its answer.
    pub(crate) fn prompt(self, trace: &Trace) -> &'static str {
        match self {
            Self::Value if trace.conventions.negamax => "Value of the root, for MAX",
            Self::Value => "Value of the root",
            Self::Move if trace.tree.depth() == 1 => "Best move, by its leaf's number",
            Self::Move if has_a_leaf_as_a_move(trace) => {
                "Best move, by its node's letter or as leaf #N"
            }
            Self::Move => "Best move, by its node's letter",
            Self::Pruned if trace.conventions.deepening => {
                "Leaves pruned in the last pass, by number"
            }
            Self::Pruned => "Pruned leaves, by number",
            Self::Nodes => "The value that each node returns",
            Self::Bounds => "Alpha and beta when each node returns",
            Self::Evaluations => "Evaluations in all the passes",
        }
    }
}

fn has_namesakes(trace: &Trace) -> bool {
    let mut names = HashSet::new();
    !trace.inner_nodes().into_iter().all(|node| names.insert(&trace.names[node]))
}

fn has_a_leaf_as_a_move(trace: &Trace) -> bool {
    trace.tree.nodes[0].children.iter().any(|&child| trace.names[child].is_empty())
}

impl FromStr for Part {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        if input::keyword(typed) == "best-move" {
            return Ok(Self::Move);
        }
        input::choose("question", typed, &Self::ALL.map(|part| (part.name(), part)))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Question {
    pub part: Part,
    pub marks: u64,
}

impl Question {
    /// The prompt with its marks.
    pub(crate) fn label(self, trace: &Trace) -> String {
        format!("{} ({})", self.part.prompt(trace), counted(self.marks, "mark", "marks"))
    }
}

impl FromStr for Question {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        let Some((part, marks)) = typed.split_once('=') else {
            refuse!("{} must be a question and its marks, such as `pruned=4`", quote(typed))
        };
        Ok(Self { part: part.parse()?, marks: input::whole(marks, 1..=MOST_MARKS)? })
    }
}

impl fmt::Display for Question {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}={}", self.part.name(), self.marks)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Paper {
    pub title: String,
    /// The lecturer's own paragraphs.
    pub instructions: Vec<String>,
    /// A tree with an unknown leaf has none, since it asks for ranges instead.
    pub questions: Vec<Question>,
    /// What a list of leaves earns when it is partly right.
    pub rule: Rule,
}

impl Paper {
    /// What can be asked about all of these searches as a whole, for a mark each.
    pub(crate) fn usual(traces: &[&Trace]) -> Self {
        let is_usual = |part: &Part| {
            let suits = |trace: &&Trace| part.obstacle(trace).is_none() && !trace.is_open();
            !part.is_by_node() && traces.iter().all(suits)
        };
        let parts = Part::ALL.into_iter().filter(is_usual);
        Self {
            title: format!("{} exercise", traces[0].algorithm_name()),
            rule: Rule::Halving,
            instructions: Vec::new(),
            questions: parts.map(|part| Question { part, marks: 1 }).collect(),
        }
    }

    pub(crate) fn set_title(&mut self, title: &str) -> Result<(), InputError> {
        let title = input::printable(title).trim().to_owned();
        if title.is_empty() || title.chars().count() > LONGEST_TITLE {
            refuse!("a title must have from 1 to {LONGEST_TITLE} characters");
        }
        self.title = title;
        Ok(())
    }

    /// Each line becomes a paragraph.
    pub(crate) fn set_instructions(&mut self, text: &str) -> Result<(), InputError> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        self.instructions = lines.map(String::from).collect();
        if text.chars().count() > LONGEST_INSTRUCTIONS || self.instructions.len() > MOST_PARAGRAPHS
        {
            refuse!(
                "they pass the limit of {LONGEST_INSTRUCTIONS} characters in {MOST_PARAGRAPHS} lines, and would crowd out the tree; shorten them"
            );
        }
        Ok(())
    }

    /// Asks these `parts` about the `traces`. What was asked before keeps its marks.
    pub(crate) fn ask(&mut self, parts: &[Part], traces: &[&Trace]) -> Result<(), InputError> {
        if traces[0].is_open() {
            refuse!("a tree with an unknown leaf always asks for its ranges; leave this flag out");
        }
        let mut questions = Vec::new();
        for part in Part::ALL.into_iter().filter(|part| parts.contains(part)) {
            if let Some(obstacle) = traces.iter().find_map(|trace| part.obstacle(trace)) {
                refuse!("`{}` cannot be asked: {obstacle}; leave it out", part.name());
            }
            let before = self.questions.iter().find(|question| question.part == part);
            questions.push(before.copied().unwrap_or(Question { part, marks: 1 }));
        }
        self.questions = questions;
        Ok(())
    }

    pub(crate) fn set_marks(&mut self, marked: &[Question]) -> Result<(), InputError> {
        for (place, given) in marked.iter().enumerate() {
            let name = given.part.name();
            if marked[..place].iter().any(|earlier| earlier.part == given.part) {
                refuse!("`{name}` is given twice; keep one");
            }
            match self.questions.iter_mut().find(|question| question.part == given.part) {
                Some(question) => *question = *given,
                None => refuse!("`{name}` is not asked; `--ask` chooses the questions"),
            }
        }
        Ok(())
    }

    pub(crate) fn asks(&self, part: Part) -> bool {
        self.questions.iter().any(|question| question.part == part)
    }

    pub(crate) fn total_marks(&self) -> u64 {
        self.questions.iter().map(|question| question.marks).sum()
    }
}
