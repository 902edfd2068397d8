//! The trace for programs. Values are MAX's, with every digit that was typed.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::lesson::{Action, Bound, Trace};

pub(super) fn write(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    let last = trace.last();
    let conventions = trace
        .conventions
        .flags()
        .into_iter()
        .map(|(flag, value)| (flag.replace('-', "_"), value.into()));
    writeln!(out, "{{\n  \"value\": {},", trace.exact(last.value).json())?;
    let facts = [
        ("best_move", json!(trace.best_move())),
        ("leaves_total", json!(trace.tree.leaf_count())),
        ("leaves_examined", json!(last.examined)),
        ("pruned_leaves", json!(trace.pruned_leaves())),
        ("cutoffs", json!(last.cutoffs)),
        ("read_as", json!(trace.tree.read_as)),
        ("depth", json!(trace.tree.depth())),
        ("conventions", Value::Object(conventions.collect())),
        ("tree", json!(trace.tree.to_string())),
    ];
    facts.iter().try_for_each(|(key, value)| writeln!(out, "  \"{key}\": {value},"))?;
    write!(out, "  \"steps\": [")?;
    for index in 0..trace.steps.len() {
        write!(out, "{}\n    ", if index > 0 { "," } else { "" })?;
        step(out, trace, index)?;
    }
    writeln!(out, "\n  ]\n}}")
}

fn step(out: &mut dyn Write, trace: &Trace, index: usize) -> io::Result<()> {
    let step = &trace.steps[index];
    let (name, vertex) = (|node| Value::from(trace.title(node)), &trace.tree.nodes[step.node]);
    let (action, detail) = match &step.action {
        Action::Enter => ("enter", String::new()),
        Action::Leaf => ("leaf", format!(", \"leaf\": {}", vertex.leaves.start)),
        Action::Update { child, .. } => ("update", format!(", \"child\": {}", name(*child))),
        Action::Cut { by, deep, skipped } => {
            let pruned: Vec<usize> =
                skipped.iter().flat_map(|&child| trace.tree.nodes[child].leaves.clone()).collect();
            (
                "cutoff",
                format!(
                    ", \"bound_from\": {}, \"deep\": {deep}, \"pruned\": {}",
                    json!(by.map(name)),
                    json!(pruned)
                ),
            )
        }
        Action::Return => {
            let bound = match trace.fates[step.node].bound {
                Some(Bound::AtMost) => "at most",
                Some(Bound::AtLeast) => "at least",
                _ => "exact",
            };
            (
                "return",
                format!(
                    ", \"bound\": \"{bound}\", \"true_value\": {}",
                    trace.exact(trace.truth[step.node]).json()
                ),
            )
        }
    };
    let [alpha, beta, value] =
        [step.window.alpha, step.window.beta, step.value].map(|value| trace.exact(value).json());
    write!(
        out,
        r#"{{"action": "{action}", "node": {}, "ply": {}, "alpha": {alpha}, "beta": {beta}, "value": {value}{detail}, "text": {}}}"#,
        name(step.node),
        vertex.ply,
        Value::from(trace.sentence(index)),
    )
}
