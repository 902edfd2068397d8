//! The places in a question that a student fills in, each with its right answer.

use num_traits::ToPrimitive;

use crate::course::paper::{Paper, Part, Question};
use crate::course::sheet::about_bounds;
use crate::lesson::Trace;

pub(super) struct Gap {
    /// Letters and underscores, and different for each gap of a question.
    pub name: String,
    /// The words before it.
    pub label: String,
    /// Its share of the question, beside the weights of the other gaps.
    pub weight: u64,
    pub right: Right,
}

pub(super) enum Right {
    /// `exact` may be a fraction, such as 7/3.
    Number {
        value: f64,
        exact: String,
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
    // The bounds share their marks among the nodes, and weights must be whole numbers.
    let scale = if paper.asks(Part::Bounds) { trace.inner_nodes().len() as u64 } else { 1 };
    let mut gaps = Vec::new();
    for &question in &paper.questions {
        let mut label = question.part.prompt(trace).to_owned();
        let right = match question.part {
            Part::Value => {
                label += if trace.has_chance { ", to two decimals" } else { "" };
                value(trace)
            }
            Part::Move => moves(trace),
            Part::Pruned => {
                Right::Leaves { pruned: trace.pruned_leaves(), total: trace.tree.leaf_count() }
            }
            Part::Evaluations => {
                let cost = trace.total_cost();
                Right::Number { value: cost as f64, exact: cost.to_string() }
            }
            Part::Bounds => {
                gaps.extend(windows(trace, question));
                continue;
            }
        };
        let name = question.part.name().into();
        gaps.push(Gap { name, label, weight: question.marks * scale, right });
    }
    gaps
}

fn value(trace: &Trace) -> Right {
    let number = trace.exact(trace.last().value);
    let value = number.value.finite().and_then(ToPrimitive::to_f64);
    Right::Number { value: value.expect("a seeded tree has finite leaves"), exact: number.text }
}

fn moves(trace: &Trace) -> Right {
    let best = trace.best_moves();
    let named = |(place, &child): (usize, &usize)| {
        let name = &trace.names[child];
        (if name.is_empty() { place.to_string() } else { name.clone() }, best.contains(&place))
    };
    Right::Move(trace.tree.nodes[0].children.iter().enumerate().map(named).collect())
}

/// A gap for each inner node. The first says how to fill them in.
fn windows(trace: &Trace, question: Question) -> Vec<Gap> {
    let gap = |node: usize| {
        let name = &trace.names[node];
        let label = match node {
            0 => format!(
                "{}. {} Write them as in -inf,3, or write pruned. Node {name}",
                question.part.prompt(trace),
                about_bounds(trace)
            ),
            _ => format!("Node {name}"),
        };
        let spellings = trace.last_window(node).map_or(vec!["pruned".into()], window_spellings);
        let name = format!("bounds_{}", name.to_lowercase());
        Gap { name, label, weight: question.marks, right: Right::Words(spellings) }
    };
    trace.inner_nodes().into_iter().map(gap).collect()
}

fn window_spellings([alpha, beta]: [String; 2]) -> Vec<String> {
    let spellings = |end: &str| match end {
        "inf" => ["inf", "+inf", "∞", "+∞"].map(String::from).to_vec(),
        "-inf" => ["-inf", "-∞"].map(String::from).to_vec(),
        _ => vec![end.to_owned()],
    };
    let mut windows = Vec::new();
    for alpha in spellings(&alpha) {
        for beta in spellings(&beta) {
            for bare in [format!("{alpha},{beta}"), format!("{alpha}, {beta}")] {
                windows.extend([bare.clone(), format!("[{bare}]")]);
            }
        }
    }
    windows
}
