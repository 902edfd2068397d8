//! One self-contained page that steps through the search, offline.

use std::io::{self, Write};

use minijinja::context;
use serde_json::json;

use super::{FigureWriter, Scene, svg};
use crate::lesson::Action;
use crate::output::template::{self, markup};

pub(crate) struct Writer;

impl FigureWriter for Writer {
    fn name_and_extension(&self) -> (&'static str, &'static str) {
        ("html", "htm")
    }

    fn write(&self, out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
        let trace = scene.trace;
        let values = context! {
            reading => trace.tree.reading(),
            conventions => scene.conventions(),
            drawing => markup(svg::drawing(&Scene { cursor: Some(0), ..*scene }, &[])),
            result => trace.result(),
            code => trace.pseudocode().iter().map(|line| line.to_string()).collect::<Vec<_>>(),
            legend => scene.legend(),
            steps => markup(steps(scene)),
            script => markup(include_str!("stepper.js")),
        };
        let body = template::html(include_str!("stepper.html"), values);
        out.write_all(template::page("Alpha-beta, step by step", "", &body).as_bytes())
    }
}

/// What the page's script needs to know of each step, as a line of JSON.
fn steps(scene: &Scene) -> String {
    let trace = scene.trace;
    let mut pruned_by_step = vec![Vec::new(); trace.steps.len()];
    for (node, fate) in trace.fates.iter().enumerate() {
        if let Some(step) = fate.pruned_at {
            pruned_by_step[step].push(node);
        }
    }
    let mut lines = Vec::new();
    for (index, step) in trace.steps.iter().enumerate() {
        let labels = Scene { cursor: Some(index), ..*scene }.labels(step.node);
        let counts = format!(
            "Leaves examined: {} of {}. Pruned: {}. Cutoffs: {}.",
            step.examined,
            trace.tree.leaf_count(),
            step.pruned,
            step.cutoffs_in_words()
        );
        let described = json!({
            "node": step.node,
            "status": svg::class(labels.status),
            "value": labels.value,
            "note": labels.note,
            "pruned": pruned_by_step[index],
            "cut": matches!(step.action, Action::Cut { .. }),
            "line": trace.code_line(index),
            "text": trace.sentence(index),
            "counts": counts,
        });
        lines.push(described.to_string());
    }
    // Inside a script element, only `<` could end it or start a comment.
    lines.join(",\n").replace('<', "\\u003c")
}
