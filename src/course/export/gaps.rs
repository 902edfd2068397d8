//! The places in a question that a student fills in, each with its right answer.

use num_traits::ToPrimitive;

use super::spellings;
use crate::course::paper::{Paper, Part, Question};
use crate::course::sheet::{ABOUT_BOUNDS, about_nodes};
use crate::lesson::Trace;
use crate::tree::Number;

pub(super) struct Gap {
    /// Letters, digits and underscores, and different for each gap of a question.
    pub name: String,
    /// The words before it.
    pub label: String,
    /// Its share of the question, beside the weights of the other gaps.
    pub weight: u64,
    pub right: Right,
}

pub(super) enum Right {
    /// A number that nobody would write as a fraction. `leeway` is how far off it may be.
    Decimal {
        value: f64,
        leeway: f64,
        spellings: Vec<String>,
    },
    /// Every move's name, and whether it is a best one.
    Move(Vec<(String, bool)>),
    Leaves {
        pruned: Vec<usize>,
        total: usize,
    },
    /// Any one of these spellings.
    Words(Vec<String>),
}

pub(super) fn all(trace: &Trace, paper: &Paper) -> Vec<Gap> {
    // The nodes that are searched share their question's marks, and weights must be whole numbers.
    let searched = trace.inner_nodes().into_iter().filter_map(|node| trace.last_step_at(node));
    let is_by_node = paper.questions.iter().any(|question| question.part.is_by_node());
    let scale = if is_by_node { searched.count() as u64 } else { 1 };
    let mut gaps = Vec::new();
    for &question in &paper.questions {
        let right = match question.part {
            Part::Value => value(trace),
            Part::Move => moves(trace),
            Part::Pruned => {
                Right::Leaves { pruned: trace.pruned_leaves(), total: trace.tree.leaf_count() }
            }
            Part::Evaluations => {
                let cost = trace.total_cost();
                Right::Decimal {
                    value: cost as f64,
                    leeway: 0.0,
                    spellings: vec![cost.to_string()],
                }
            }
            Part::Nodes | Part::Bounds => {
                gaps.extend(
                    trace.inner_nodes().into_iter().map(|node| at_node(trace, question, node)),
                );
                continue;
            }
        };
        let (name, label) = (question.part.name().into(), question.part.prompt(trace).into());
        gaps.push(Gap { name, label, weight: question.marks * scale, right });
    }
    gaps
}

fn value(trace: &Trace) -> Right {
    let (rank, right) = (trace.last().value, trace.exact(trace.last().value));
    let spellings = spellings::number(&right, |said: &Number| trace.accepts(said, rank));
    let value = right.value.finite().and_then(ToPrimitive::to_f64);
    match (value, trace.leeway(rank).to_f64()) {
        (Some(value), Some(leeway)) if !trace.has_chance && !right.text.contains('/') => {
            Right::Decimal { value, leeway, spellings }
        }
        _ => Right::Words(spellings),
    }
}

fn moves(trace: &Trace) -> Right {
    let best = trace.best_moves();
    let named = |(place, &child): (usize, &usize)| {
        let name = if trace.tree.depth() == 1 { place.to_string() } else { trace.title(child) };
        (name, best.contains(&place))
    };
    Right::Move(trace.tree.nodes[0].children.iter().enumerate().map(named).collect())
}

/// The gap for one inner node. The root's says how to fill them in. As in `grade`, calling a node
/// pruned earns nothing, since that could be written everywhere.
fn at_node(trace: &Trace, Question { part, marks }: Question, node: usize) -> Gap {
    let prompt = part.prompt(trace);
    let how = match part {
        _ if node > 0 => String::new(),
        Part::Nodes => {
            format!("{prompt}.{} Write the number alone, or write pruned. ", about_nodes(trace))
        }
        _ => format!("{prompt}. {ABOUT_BOUNDS} Write them as in -inf,3, or write pruned. "),
    };
    let (weight, spellings) = match trace.last_step_at(node) {
        None => (0, vec!["pruned".into()]),
        Some(last) if part == Part::Nodes => (marks, spellings::returned(trace, node, last.value)),
        Some(_) => (marks, spellings::windows(trace, node, &trace.last_windows(node))),
    };
    Gap {
        name: format!("{}_{node}", part.name()),
        label: format!("{how}Node {}", trace.names[node]),
        weight,
        right: Right::Words(spellings),
    }
}
