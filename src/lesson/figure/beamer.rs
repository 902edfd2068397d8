//! A build as one Beamer frame, with an overlay for each step. Every node has fixed coordinates.

use minijinja::{Value, context};

use super::Scene;
use super::geometry::{Edge, FORK, Geometry, HALF, NOTE, leaf_width};
use super::slide::{self, CodeLine};
use crate::input::{InputError, refuse};
use crate::lesson::Status;
use crate::output::escape::{UNICODE_ENGINE, latex};
use crate::output::template::{self, markup};
use crate::tree::Kind;

/// Past this many pixels, TeX's own dimensions overflow.
const LARGEST: usize = 16_000;
/// A longer caption is set smaller, to stay within its three lines.
const LONGEST_CAPTION: usize = 240;

pub(crate) fn line_and_fill(status: Status) -> (&'static str, &'static str) {
    match status {
        Status::Unseen => ("thin", "white"),
        Status::Open => ("thick", "yellow!40"),
        Status::Done => ("thick", "blue!12"),
        Status::Pruned => ("dashed, gray", "white"),
    }
}

/// The TikZ commands for one node and the edge above it.
fn commands(scene: &Scene, geometry: &Geometry, node: usize) -> String {
    let (labels, (x, y)) = (scene.labels(node), geometry.places[node]);
    let (line, fill) = line_and_fill(labels.status);
    let ink = if labels.status == Status::Pruned { "gray" } else { "black" };
    let words = |style: &str, (x, y), text: &str| {
        format!("\\node[text={ink}, {style}] at ({x},{y}) {{{}}};", latex(text))
    };
    let mut commands = Vec::new();
    if let Some(Edge { from, to, label, cross }) = geometry.edge(scene, node) {
        commands.push(format!("\\draw[{line}] {from:?} -- {to:?};"));
        if !labels.edge.is_empty() {
            commands.push(words("small, fill=white", label, &labels.edge));
        }
        if scene.is_cut(node) {
            commands.push(format!("\\draw[cut] {cross:?} +(-7,-7) -- +(7,7) +(7,-7) -- +(-7,7);"));
        }
    }
    let here = if scene.current_node() == Some(node) { ", ultra thick" } else { "" };
    let shape = format!("\\draw[{line}, fill={fill}{here}]");
    let (left, right, top, bottom) = (x - HALF, x + HALF, y - HALF, y + HALF);
    if scene.trace.tree.nodes[node].leaf.is_some() {
        let half = leaf_width(&labels.value) / 2;
        commands.push(format!("{shape} ({},{top}) rectangle ({},{bottom});", x - half, x + half));
        commands.push(words("anchor=center", (x, y), &labels.value));
        commands.push(words("small", (x, y + NOTE), &labels.name));
        return commands.concat();
    }
    commands.push(match scene.trace.kinds[node] {
        Kind::Max => {
            format!("{shape} ({x},{top}) -- ({right},{bottom}) -- ({left},{bottom}) -- cycle;")
        }
        Kind::Min => {
            format!("{shape} ({x},{bottom}) -- ({right},{top}) -- ({left},{top}) -- cycle;")
        }
        Kind::Chance => format!("{shape} ({x},{y}) circle ({HALF});"),
    });
    commands.push(words("anchor=east", (left, y), &labels.name));
    commands.push(words("value", (right, y), &labels.value));
    commands.push(match labels.note.is_empty() {
        true => format!("\\draw[{line}] ({x},{bottom}) -- ({x},{});", y + FORK),
        false => words("window", (x, y + NOTE), &labels.note),
    });
    commands.concat()
}

fn pseudocode(scene: &Scene, width: usize) -> String {
    let command = |line: CodeLine| {
        let fill = if line.is_current { ", fill=yellow!40" } else { "" };
        format!("\\node[small, anchor=west{fill}] at {:?} {{{}}};", line.place, latex(&line.text))
    };
    slide::code_lines(scene, width).into_iter().map(command).collect()
}

/// One `\only` for each run of frames in which the `content` stays the same.
pub(crate) fn overlays<F>(frames: &[F], content: impl Fn(&F) -> String) -> Vec<Value> {
    let contents: Vec<String> = frames.iter().map(content).collect();
    let (mut overlays, mut first) = (Vec::new(), 1);
    for run in contents.chunk_by(|one, other| one == other) {
        overlays.push(markup(format!("\\only<{first}-{}>{{{}}}", first + run.len() - 1, run[0])));
        first += run.len();
    }
    overlays
}

pub(crate) fn caption(outcome: &str) -> String {
    format!("{}{}", if outcome.len() > LONGEST_CAPTION { "\\tiny " } else { "" }, latex(outcome))
}

/// A whole document around the frame. There must be some `frames`.
pub(crate) fn document(frames: &[Scene]) -> Result<String, InputError> {
    let (shape, share_of_height) = if frames[0].has_caption { (2.65, 0.6) } else { (1.75, 0.9) };
    let (last, geometry) = (&frames[frames.len() - 1], slide::filling(&frames[0], shape, 0, |_| 0));
    if geometry.width.max(geometry.height) > LARGEST {
        refuse!("this tree is too large for TeX to draw; write numbered SVG files to a folder");
    }
    let nodes = 0..geometry.places.len();
    let mut drawing: Vec<Value> =
        nodes.flat_map(|node| overlays(frames, |frame| commands(frame, &geometry, node))).collect();
    drawing.extend(overlays(frames, |frame| pseudocode(frame, geometry.width)));
    let in_text_heights = share_of_height * geometry.width as f64 / geometry.height as f64;
    let values = context! {
        has_other_scripts => last.trace.names.iter().any(|name| latex(name).contains(UNICODE_ENGINE)),
        has_caption => last.has_caption,
        title => last.trace.algorithm_name(),
        width => geometry.width,
        height => geometry.height,
        in_text_heights => format!("{:.3}", in_text_heights.min(10.0)),
        drawing,
        captions => overlays(frames, |frame| caption(&frame.outcome())),
        about => last.small_print().join(" "),
    };
    Ok(template::latex(include_str!("beamer.tex"), values))
}
