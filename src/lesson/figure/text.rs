//! The trace as plain text: the tree, a sentence for each step, and the result.

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::grid::Grid;
use super::{FigureWriter, Scene};
use crate::lesson::Status;
use crate::order::Term;
use crate::output::text::{PAGE, wrapped};

/// Deeper levels of an outline are numbered instead of indented further.
const MOST_INDENTS: usize = 24;

pub(crate) struct Writer;

impl FigureWriter for Writer {
    fn name_and_extension(&self) -> (&'static str, &'static str) {
        ("text", "txt")
    }

    fn write(&self, out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
        let trace = scene.trace;
        let grid =
            (trace.tree.leaf_count() <= PAGE).then(|| Grid::new(scene, PAGE, &BTreeSet::new()));
        let grid = grid.filter(|grid| grid.width <= PAGE);
        if scene.has_caption {
            writeln!(out, "{}", wrapped(&trace.tree.reading()))?;
            writeln!(out, "{}\n", wrapped(&scene.conventions()))?;
        }
        match &grid {
            Some(grid) => writeln!(out, "{}", grid.lines(scene).join("\n"))?,
            None => outline(out, scene)?,
        }
        if !scene.has_caption {
            return Ok(());
        }
        writeln!(out)?;
        if grid.is_some() {
            let marks = match scene.cursor {
                None => "",
                Some(_) if trace.conventions.prunes() => "✓ examined or x pruned, then ",
                Some(_) => "✓ examined, then ",
            };
            writeln!(
                out,
                "{}\n",
                wrapped(&format!("{} Under each leaf: {marks}its number.", scene.legend()))
            )?;
        }
        if !trace.conventions.order.is(&Term::Natural) && !scene.as_typed {
            // It stays on one line, so that it can be copied.
            writeln!(
                out,
                "The tree in {} order:\n{}\n",
                trace.conventions.order,
                trace.drawn_tree()
            )?;
        }
        for index in 0..scene.steps_taken() {
            writeln!(out, "{}", numbered(index, trace.steps.len(), &trace.sentence(index)))?;
        }
        if scene.tells_result && scene.current_node().is_none() {
            let findings: Vec<String> =
                trace.findings().iter().map(|finding| wrapped(finding)).collect();
            writeln!(
                out,
                "{}{}",
                if scene.cursor.is_some() { "\n" } else { "" },
                findings.join("\n")
            )?;
        }
        Ok(())
    }
}

/// The sentence of one of so many `steps`, under its number.
pub(crate) fn numbered(index: usize, steps: usize, sentence: &str) -> String {
    let digits = steps.to_string().len();
    let (number, indent) = (format!("{:>digits$}. ", index + 1), " ".repeat(digits + 2));
    let options = textwrap::Options::new(PAGE).initial_indent(&number).subsequent_indent(&indent);
    textwrap::fill(sentence, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// A tree too wide for the page, a node on each line.
fn outline(out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
    let trace = scene.trace;
    for node in trace.drawn_nodes() {
        let vertex = &trace.tree.nodes[node];
        let labels = scene.labels(node);
        let level = if vertex.ply > MOST_INDENTS {
            format!("(ply {}) ", vertex.ply)
        } else {
            String::new()
        };
        let what = match vertex.leaf {
            Some(_) => format!("{}: {}", trace.title(node), labels.value),
            None => format!(
                "{} {} {} {}",
                trace.kinds[node].name(),
                labels.name,
                labels.value,
                labels.note
            ),
        };
        let edge =
            if labels.edge.is_empty() { String::new() } else { format!("(p = {}) ", labels.edge) };
        let fate = if labels.status == Status::Pruned { "  x pruned" } else { "" };
        writeln!(
            out,
            "{}{level}{edge}{}{fate}",
            "│ ".repeat(vertex.ply.min(MOST_INDENTS)),
            what.trim_end()
        )?;
    }
    Ok(())
}
