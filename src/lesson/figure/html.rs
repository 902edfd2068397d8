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
        // A page is for stepping, so it needs a value for an open unknown.
        let supposed = scene.trace.is_open().then(|| scene.trace.clone().supposing());
        let scene = &supposed.as_ref().map_or(*scene, Scene::finished);
        let trace = scene.trace;
        let title = format!("{}, step by step", trace.algorithm_name());
        let values = context! {
            reading => trace.tree.reading(),
            conventions => scene.conventions(),
            drawing => markup(svg::drawing(&Scene { cursor: Some(0), ..*scene }, &[])),
            result => trace.result(),
            title => title.clone(), functions => trace.pseudocode().functions().iter().map(|lines| lines.iter().map(|line| line.to_string()).collect::<Vec<_>>()).collect::<Vec<_>>(),
            legend => scene.legend_with_dashes(),
            steps => markup(steps(scene)),
            script => markup(include_str!("stepper.js")),
        };
        let body = template::html(include_str!("stepper.html"), values);
        out.write_all(template::page(&title, "", &body).as_bytes())
    }
}

/// What the page's script needs to know of each step, as a line of JSON.
fn steps(scene: &Scene) -> String {
    let trace = scene.trace;
    let mut pruned_by_step = vec![Vec::new(); trace.steps.len()];
    for (node, fate) in trace.fates.iter().enumerate() {
        for &step in &fate.pruned_at {
            pruned_by_step[step].push(node);
        }
    }
    let code = trace.pseudocode();
    let mut lines = Vec::new();
    for (index, step) in trace.steps.iter().enumerate() {
        let labels = Scene { cursor: Some(index), ..*scene }.labels(step.node);
        let totals = step.totals;
        let mut counts =
            format!("Leaves examined: {} of {}.", totals.examined, trace.tree.leaf_count());
        if trace.conventions.prunes() {
            counts +=
                &format!(" Pruned: {}. Cutoffs: {}.", totals.pruned, totals.cutoffs_in_words());
        }
        let described = json!({
            "node": step.node,
            "status": svg::class(labels.status),
            "value": labels.value,
            "note": labels.note,
            "pruned": pruned_by_step[index],
            "cut": matches!(step.action, Action::Cut { .. }),
            "line": code.place(trace, index),
            "text": trace.sentence(index),
            "counts": counts,
        });
        lines.push(described.to_string());
    }
    // Inside a script element, only `<` could end it or start a comment.
    lines.join(",\n").replace('<', "\\u003c")
}
