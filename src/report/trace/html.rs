//! One self-contained page that steps through the search, offline.

use serde_json::json;

use super::{Scene, svg};
use crate::report::escape::xml;

/// A whole HTML page around `body`, with the shared style and any `more`.
pub(crate) fn page(title: &str, more: &str, body: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{}{more}</style>\n</head>\n<body>\n{body}</body>\n</html>\n",
        xml(title),
        include_str!("page.css"),
    )
}

pub(super) fn stepper(scene: &Scene) -> String {
    let trace = scene.trace;
    let mut pruned_by_step = vec![Vec::new(); trace.steps.len()];
    for (node, fate) in trace.fates.iter().enumerate() {
        fate.pruned_at.into_iter().for_each(|step| pruned_by_step[step].push(node));
    }
    let steps = trace.steps.iter().zip(pruned_by_step).enumerate().map(|(index, (step, pruned))| {
        let labels = Scene { cursor: Some(index), ..*scene }.labels(step.node);
        json!({
            "node": step.node,
            "status": svg::class(labels.status),
            "value": labels.value,
            "note": labels.note,
            "pruned": pruned,
            "cut": matches!(step.action, crate::lesson::Action::Cut { .. }),
            "line": trace.code_line(index),
            "text": trace.sentence(index),
            "counts": format!("Leaves examined: {} of {}. Pruned: {}. Cutoffs: {}.", step.examined, trace.tree.leaf_count(), step.pruned, step.cutoffs),
        })
        .to_string()
    });
    // Inside a script element, only `<` could end it or start a comment.
    let steps = steps.collect::<Vec<_>>().join(",\n").replace('<', "\\u003c");
    let code: String =
        trace.pseudocode().iter().map(|line| format!("<div>{}</div>", xml(line))).collect();
    let buttons = [
        ("first", "Start"),
        ("back", "Back"),
        ("forward", "Next"),
        ("cut", "Next cut"),
        ("last", "End"),
        ("play", "Play"),
    ];
    let buttons = buttons
        .map(|(id, label)| format!("<button id=\"{id}\" type=\"button\">{label}</button>"))
        .join(" ");
    let body = format!(
        "<h1>Alpha-beta, step by step</h1>\n<p>{} {}</p>\n<div class=\"scroll\">\n{}</div>\n\
         <nav>{buttons} <span id=\"position\"></span></nav>\n<p id=\"sentence\" aria-live=\"polite\"></p>\n<p id=\"counts\"></p>\n\
         <p id=\"result\" hidden>{}</p>\n<div id=\"code\">{code}</div>\n\
         <p class=\"small\">{} Dashed parts are pruned. Keys: the left and right arrows, Home, End, C for the next cut and P to play.</p>\n\
         <script id=\"steps\" type=\"application/json\">[\n{steps}\n]</script>\n<script>\n{}</script>\n",
        xml(&trace.tree.reading()),
        xml(&scene.conventions()),
        svg::drawing(&Scene { cursor: Some(0), ..*scene }, &[]),
        xml(&trace.result()),
        xml(&scene.legend()),
        include_str!("stepper.js"),
    );
    page("Alpha-beta, step by step", "", &body)
}
