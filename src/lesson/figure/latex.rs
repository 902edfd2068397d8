//! The tree as a `forest` picture, scaled down to the page where it must be.

use std::io::{self, Write};

use minijinja::{Value, context};

use super::{FigureWriter, Scene};
use crate::input::{InputError, refuse};
use crate::lesson::{Status, Trace};
use crate::output::escape::{UNICODE_ENGINE, latex_note};
use crate::output::template::{self, markup};
use crate::tree::Kind;

/// Past these, TeX's own dimensions overflow.
const MOST_LEAVES: usize = 256;
const DEEPEST: usize = 20;
/// Wider trees get a landscape page.
pub(crate) const WIDEST_UPRIGHT: usize = 36;

pub(crate) struct Writer;

impl FigureWriter for Writer {
    fn name_and_extension(&self) -> (&'static str, &'static str) {
        ("latex", "tex")
    }

    fn check(&self, trace: &Trace) -> Result<Option<String>, InputError> {
        let (leaves, depth) = (trace.tree.leaf_count(), trace.tree.depth());
        if leaves > MOST_LEAVES || depth > DEEPEST {
            refuse!(
                "a tree of {leaves} leaves, {depth} deep, does not fit a LaTeX page; the limit is {MOST_LEAVES} leaves, {DEEPEST} deep; try svg"
            );
        }
        Ok(latex_note(trace.names.iter().map(String::as_str)))
    }

    fn write(&self, out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
        let trace = scene.trace;
        let values = context! {
            reading => trace.tree.reading(),
            conventions => scene.conventions(),
            picture => picture(scene),
            result => scene.outcome(),
            legend => scene.legend_with_dashes(),
            steps => (0..scene.steps_taken()).map(|index| trace.sentence(index)).collect::<Vec<_>>(),
        };
        let body = match scene.has_caption {
            true => template::latex(include_str!("steps.tex"), values),
            false => picture(scene).to_string(),
        };
        out.write_all(document(trace.tree.leaf_count(), &body).as_bytes())
    }
}

/// A whole document around `body`, for trees of so many `leaves`.
pub(crate) fn document(leaves: usize, body: &str) -> String {
    let values = context! {
        is_wide => leaves > WIDEST_UPRIGHT,
        has_other_scripts => body.contains(UNICODE_ENGINE),
        body => markup(body),
    };
    template::latex(include_str!("document.tex"), values)
}

pub(crate) fn picture(scene: &Scene) -> Value {
    let mut lines = Vec::new();
    add_subtree(scene, 0, &mut lines);
    let (gap, drop) = spacing(scene);
    let values = context! { lines, gap, drop, has_boxes => scene.has_boxes };
    markup(template::latex(include_str!("picture.tex"), values))
}

/// The points between neighbours, and between plies.
fn spacing(scene: &Scene) -> (usize, usize) {
    const LEAF_WIDTH: usize = 18;
    const NODE_HEIGHT: usize = 22;
    let (leaves, depth) = (scene.trace.tree.leaf_count(), scene.trace.tree.depth());
    let drop = if scene.trace.has_chance { 36 } else { 22 };
    let Some(shape) = scene.page_shape else {
        return (if leaves <= 16 { 10 } else { 2 }, drop);
    };
    let line_width = if leaves > WIDEST_UPRIGHT { 690 } else { 505 };
    let gap = (line_width / leaves).saturating_sub(LEAF_WIDTH).clamp(2, 40);
    let height = (leaves * (LEAF_WIDTH + gap)) as f64 * shape;
    let level = (height as usize).saturating_sub(NODE_HEIGHT) / depth.max(1);
    (gap, level.saturating_sub(NODE_HEIGHT).max(drop))
}

/// Adds a line that opens the node, its children's lines, and a line that closes it.
fn add_subtree(scene: &Scene, node: usize, lines: &mut Vec<Value>) {
    let (vertex, labels) = (&scene.trace.tree.nodes[node], scene.labels(node));
    let indent = "  ".repeat(vertex.ply);
    lines.push(context! {
        closes => false,
        indent => indent.clone(),
        is_leaf => vertex.leaf.is_some(),
        shape => markup(match scene.trace.kinds[node] { Kind::Max => r"\bigtriangleup", Kind::Min => r"\bigtriangledown", Kind::Chance => r"\bigcirc" }),
        edge => labels.edge,
        is_pruned => labels.status == Status::Pruned,
        is_cut => scene.is_cut(node),
        name => labels.name,
        value => labels.value,
        note => labels.note,
    });
    for &child in scene.children(node) {
        add_subtree(scene, child, lines);
    }
    lines.push(context! { closes => true, indent });
}
