//! The trace for programs. Values are MAX's, with every digit that was typed.

use std::io::{self, Write};

use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};
use serde_json::Result;

use super::{FigureWriter, Scene};
use crate::lesson::{Action, Bound, Trace};
use crate::output::json::{self, Written};
use crate::score::Score;
use crate::tree::TypedTree;

pub(crate) struct Writer;

impl FigureWriter for Writer {
    fn name_and_extension(&self) -> (&'static str, &'static str) {
        ("json", "json")
    }

    fn prepared(&self, trace: Trace) -> Trace {
        trace.for_programs()
    }

    fn write(&self, out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
        if scene.trace.is_open() {
            json::write(out, &Question::new(scene.trace)?, 2)?;
        } else {
            json::write(out, &Search::new(scene.trace)?, 2)?;
        }
        writeln!(out)
    }
}

#[derive(Serialize)]
struct Search<'a> {
    value: Written,
    value_exact: String,
    best_move: Option<usize>,
    best_moves: Written,
    leaves_total: usize,
    leaves_examined: usize,
    pruned_leaves: Written,
    visit_order: Written,
    cutoffs: usize,
    empty_cutoffs: usize,
    #[serde(flatten)]
    given: Given<'a>,
    reordered_tree: String,
    #[serde(flatten)]
    deepening: Option<Deepening>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ranges: Vec<Range>,
    #[serde(serialize_with = "each_step")]
    steps: &'a Trace,
}

/// What was asked.
#[derive(Serialize)]
struct Given<'a> {
    read_as: &'a str,
    depth: usize,
    conventions: Written,
    tree: String,
}

/// The tree's text, with its static values only if the search uses them.
fn as_searched(trace: &Trace, tree: TypedTree) -> String {
    if trace.conventions.deepening { tree.to_string() } else { tree.without_statics().to_string() }
}

impl<'a> Given<'a> {
    fn new(trace: &'a Trace) -> Result<Self> {
        Ok(Self {
            read_as: &trace.tree.read_as,
            depth: trace.tree.depth(),
            conventions: json::compact(&trace.conventions.by_key())?,
            tree: as_searched(trace, trace.tree.clone()),
        })
    }
}

/// A tree with an open unknown, which has no one value and no one search.
#[derive(Serialize)]
struct Question<'a> {
    ranges: Vec<Range>,
    leaves_total: usize,
    #[serde(flatten)]
    given: Given<'a>,
}

impl<'a> Question<'a> {
    fn new(trace: &'a Trace) -> Result<Self> {
        Ok(Self {
            ranges: ranges(trace)?,
            leaves_total: trace.tree.leaf_count(),
            given: Given::new(trace)?,
        })
    }
}

#[derive(Serialize)]
struct Range {
    low: Written,
    high: Written,
    low_included: bool,
    high_included: bool,
    best_move: Option<usize>,
    pruned_leaves: Written,
    value: Written,
    /// It gives the ends exactly, even if they are thirds.
    text: String,
}

fn ranges(trace: &Trace) -> Result<Vec<Range>> {
    let Some(unknown) = &trace.unknown else { return Ok(Vec::new()) };
    let mut ranges = Vec::new();
    for (case, text) in unknown.cases.iter().zip(trace.cases()) {
        let (low, high) = (&case.interval.low, &case.interval.high);
        ranges.push(Range {
            low: json::digits(low.number.value.json())?,
            high: json::digits(high.number.value.json())?,
            low_included: low.included,
            high_included: high.included,
            best_move: case.best_move,
            pruned_leaves: json::compact(&case.pruned_leaves)?,
            value: match &case.value {
                Some(number) => json::digits(number.value.json())?,
                None => json::compact(&unknown.formula)?,
            },
            text,
        });
    }
    Ok(ranges)
}

#[derive(Serialize)]
struct Deepening {
    evaluations: usize,
    evaluations_without_deepening: usize,
    passes: Vec<Pass>,
}

#[derive(Serialize)]
struct Pass {
    depth: usize,
    value: Written,
    best_move: Option<usize>,
    evaluations: usize,
    steps: usize,
}

impl Deepening {
    fn new(trace: &Trace) -> Result<Option<Self>> {
        let Some(evaluations_without_deepening) = trace.examined_without_deepening else {
            return Ok(None);
        };
        let mut passes = Vec::new();
        for pass in trace.passes() {
            passes.push(Pass {
                depth: pass.number,
                value: exact(trace, trace.steps[pass.steps.end - 1].value)?,
                best_move: trace.best_of(&pass).map(|(place, _)| place),
                evaluations: trace.cost(&pass),
                steps: pass.steps.len(),
            });
        }
        Ok(Some(Self { evaluations: trace.total_cost(), evaluations_without_deepening, passes }))
    }
}

#[derive(Serialize)]
struct Step {
    action: &'static str,
    node: String,
    ply: usize,
    /// Minimax has no window.
    #[serde(skip_serializing_if = "Option::is_none")]
    alpha: Option<Written>,
    #[serde(skip_serializing_if = "Option::is_none")]
    beta: Option<Written>,
    value: Written,
    #[serde(flatten)]
    detail: Detail,
    text: String,
}

/// The keys that only one kind of step has.
#[derive(Serialize)]
#[serde(untagged)]
enum Detail {
    Enter {},
    Leaf { leaf: usize },
    Horizon {},
    Update { child: String },
    Cutoff { bound_from: Option<String>, deep: bool, pruned: Written },
    Return { bound: &'static str, true_value: Written },
}

fn exact(trace: &Trace, value: Score) -> Result<Written> {
    json::digits(trace.exact(value).value.json())
}

impl<'a> Search<'a> {
    fn new(trace: &'a Trace) -> Result<Self> {
        let last = trace.last();
        Ok(Self {
            value: exact(trace, last.value)?,
            value_exact: trace.exact(last.value).value.as_fraction(),
            best_move: trace.best_move(),
            best_moves: json::compact(&trace.best_moves())?,
            leaves_total: trace.tree.leaf_count(),
            leaves_examined: last.totals.examined,
            pruned_leaves: json::compact(&trace.pruned_leaves())?,
            visit_order: json::compact(&trace.visit_order())?,
            cutoffs: last.totals.cutoffs,
            empty_cutoffs: last.totals.empty_cutoffs,
            given: Given::new(trace)?,
            reordered_tree: as_searched(trace, trace.drawn_tree()),
            ranges: ranges(trace)?,
            deepening: Deepening::new(trace)?,
            steps: trace,
        })
    }
}

/// Makes the steps one at a time, since a large tree has millions.
fn each_step<S: Serializer>(trace: &&Trace, out: S) -> std::result::Result<S::Ok, S::Error> {
    let mut steps = out.serialize_seq(Some(trace.steps.len()))?;
    for index in 0..trace.steps.len() {
        steps.serialize_element(&Step::new(trace, index).map_err(Error::custom)?)?;
    }
    steps.end()
}

impl Step {
    fn new(trace: &Trace, index: usize) -> Result<Self> {
        let step = &trace.steps[index];
        let nodes = &trace.tree.nodes;
        let (action, detail) = match &step.action {
            Action::Enter => ("enter", Detail::Enter {}),
            Action::Leaf if nodes[step.node].leaf.is_none() => ("horizon", Detail::Horizon {}),
            Action::Leaf => ("leaf", Detail::Leaf { leaf: nodes[step.node].leaves.start }),
            Action::Update { child, .. } => {
                ("update", Detail::Update { child: trace.title(*child) })
            }
            Action::Cut { by, deep, skipped } => {
                let leaves: Vec<usize> =
                    skipped.iter().flat_map(|&child| nodes[child].leaves.clone()).collect();
                let bound_from = by.map(|node| trace.title(node));
                (
                    "cutoff",
                    Detail::Cutoff { bound_from, deep: *deep, pruned: json::compact(&leaves)? },
                )
            }
            Action::Return => {
                let bound = match step.bound {
                    Bound::AtMost => "at most",
                    Bound::AtLeast => "at least",
                    Bound::Exact => "exact",
                };
                (
                    "return",
                    Detail::Return { bound, true_value: exact(trace, trace.truth[step.node])? },
                )
            }
        };
        let limit = |end| trace.conventions.prunes().then(|| exact(trace, end)).transpose();
        Ok(Self {
            action,
            node: trace.title(step.node),
            ply: nodes[step.node].ply,
            alpha: limit(step.window.alpha)?,
            beta: limit(step.window.beta)?,
            value: exact(trace, step.value)?,
            detail,
            text: trace.sentence(index),
        })
    }
}
