//! The searched tree for Graphviz.

use std::io::{self, Write};

use super::{FigureWriter, Scene};
use crate::lesson::Status;
use crate::output::escape::dot;
use crate::output::text::wrapped;
use crate::tree::Kind;

fn shape(kind: Kind) -> &'static str {
    match kind {
        Kind::Max => "house",
        Kind::Min => "invhouse",
        Kind::Chance => "circle",
    }
}

pub(crate) struct Writer;

impl FigureWriter for Writer {
    fn name_and_extension(&self) -> (&'static str, &'static str) {
        ("dot", "gv")
    }

    fn write(&self, out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
        let trace = scene.trace;
        // Graphviz refuses very long strings, and a long list of pruned leaves is in the drawing anyway.
        let result: String = scene.outcome().chars().take(400).collect();
        let caption = [trace.tree.reading(), scene.conventions(), result, scene.legend()]
            .map(|text| wrapped(&text))
            .join("\n");
        let caption: Vec<String> = caption.lines().filter(|_| scene.has_caption).map(dot).collect();
        writeln!(
            out,
            "digraph search {{\n  graph [ordering=out, fontname=Helvetica, label=\"\\n{}\"];",
            caption.join("\\n")
        )?;
        writeln!(out, "  node [fontname=Helvetica, margin=0.03];\n  edge [arrowhead=none];")?;
        for node in trace.drawn_nodes() {
            let vertex = &trace.tree.nodes[node];
            let labels = scene.labels(node);
            let (shape, top, bottom) = match (&vertex.leaf, trace.kinds[node]) {
                (Some(_), _) => ("box", labels.value, trace.title(node)),
                (None, kind) => {
                    (shape(kind), format!("{} {}", labels.name, labels.value), labels.note)
                }
            };
            let style = if labels.status == Status::Pruned {
                "style=dashed, color=gray45, fontcolor=gray45"
            } else {
                "style=solid"
            };
            writeln!(
                out,
                "  n{node} [shape={shape}, {style}, label=\"{}\\n{}\"];",
                dot(top.trim_end()),
                dot(&bottom)
            )?;
            if let Some(parent) = vertex.parent {
                let words =
                    format!("{} {}", labels.edge, if scene.is_cut(node) { "cut" } else { "" });
                let label = match words.trim() {
                    "" => String::new(),
                    words => format!(", label=\" {}\"", dot(words)),
                };
                writeln!(out, "  n{parent} -> n{node} [{style}{label}];")?;
            }
        }
        writeln!(out, "}}")
    }
}
