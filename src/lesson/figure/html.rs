//! One self-contained page that steps through the search, offline.

use std::io::{self, Write};

use minijinja::{Value, context};
use serde_json::json;

use super::{FigureWriter, Scene, svg};
use crate::lesson::{Action, Trace};
use crate::output::template::{self, markup};

pub(crate) struct Writer;

impl FigureWriter for Writer {
    fn name_and_extension(&self) -> (&'static str, &'static str) {
        ("html", "htm")
    }

    fn write(&self, out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
        // A page is for stepping, so it needs a value for an open unknown.
        if scene.trace.is_open() && scene.tells_result {
            let supposed = scene.trace.clone().supposing();
            return self.write(out, &Scene { trace: &supposed, as_typed: false, ..scene.after(1) });
        }
        let trace = scene.trace;
        // An unsolved page must not hold the answer, even out of sight.
        let has_steps = scene.cursor.is_some();
        let title = format!("{}, step by step", trace.algorithm_name());
        let code = trace.pseudocode();
        let functions = code
            .functions()
            .into_iter()
            .map(|lines| lines.into_iter().map(String::from).collect::<Vec<_>>());
        let values = context! {
            landmark => "cut",
            has_caption => scene.has_caption,
            reading => trace.tree.reading(),
            conventions => scene.conventions(),
            drawing => markup(if has_steps { svg::live_drawing(&scene.after(0)) } else { svg::drawing(scene) }),
            narrowest => svg::narrowest(scene),
            lowest => trace.tree.depth() * 40 + 40,
            result => trace.result(),
            functions => functions.collect::<Vec<_>>(),
            legend => scene.legend_with_dashes(),
            has_steps,
            first => if scene.current_node().is_some() { scene.cursor } else { Some(0) },
            steps => steps(scene),
        };
        out.write_all(page(&title, values).as_bytes())
    }
}

/// The whole page, from the `values` of its template.
pub(in crate::lesson) fn page(title: &str, values: Value) -> String {
    let values = context! { title, script => markup(include_str!("stepper.js")), ..values };
    let body = template::html(include_str!("stepper.html"), values);
    template::page(title, include_str!("stepper.css"), &body)
}

/// A line of JSON for each step. Inside a script element, only `<` could end it or start a comment.
pub(in crate::lesson) fn script_data(steps: impl Iterator<Item = serde_json::Value>) -> Value {
    markup(
        steps.map(|step| step.to_string()).collect::<Vec<_>>().join(",\n").replace('<', "\\u003c"),
    )
}

/// For each step, the nodes that it changes.
fn changed_nodes(trace: &Trace) -> Vec<Vec<usize>> {
    let mut changed: Vec<Vec<usize>> = vec![Vec::new(); trace.steps.len()];
    for (node, fate) in trace.fates.iter().enumerate() {
        for &step in fate.steps.iter().chain(&fate.pruned_at) {
            // The next pass starts by wiping whatever this one has touched.
            for step in [step, trace.pass_of(step).steps.end] {
                if let Some(nodes) =
                    changed.get_mut(step).filter(|nodes| nodes.last() != Some(&node))
                {
                    nodes.push(node);
                }
            }
        }
    }
    changed
}

/// What the page's script needs to know of each step.
fn steps(scene: &Scene) -> Value {
    let (trace, code) = (scene.trace, scene.trace.pseudocode());
    let mut lines = Vec::new();
    for (index, changed) in changed_nodes(trace).into_iter().enumerate() {
        let (step, after) = (&trace.steps[index], scene.after(index + 1));
        let look = |node: usize| {
            let labels = after.labels(node);
            json!([node, svg::classes(&after, node), labels.value, labels.note])
        };
        let described = json!({
            "node": step.node,
            "looks": changed.into_iter().map(look).collect::<Vec<_>>(),
            "cut": matches!(step.action, Action::Cut { .. }),
            "line": code.place(trace, index),
            "text": trace.sentence(index),
            "counts": trace.counts(index),
        });
        lines.push(described);
    }
    script_data(lines.into_iter())
}
