//! The tree as SVG. Each node is a group whose class is its status, so a script can replay it.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::layout::Layout;
use super::{FigureWriter, Scene};
use crate::lesson::Status;
use crate::output::escape::xml;
use crate::tree::Kind;

/// Generous widths for a character of the labels, and of the smaller notes and numbers.
const LETTER: usize = 10;
const SMALL_LETTER: usize = 8;
const LEVEL: usize = 96;
const MARGIN: usize = 24;
const HALF_TRIANGLE: usize = 12;
const CAPTION_LINE: usize = 20;
const NARROWEST_FIGURE: usize = 640;

const STYLE: &str = "<style>\
.tree text{font:15px sans-serif;text-anchor:middle;fill:#000}\
.tree .name{text-anchor:end}.tree .value{text-anchor:start;font-weight:bold}\
.tree .note{font-size:12px;fill:#333}.tree .caption{font-size:13px;text-anchor:start}\
.tree .edge,.tree .shape{stroke:#000;fill:#fff}.tree .done .shape{fill:#dbe9f6}.tree .open .shape{fill:#ffe9a8}\
.tree .done .edge,.tree .open .edge{stroke-width:2}.tree .here .shape{stroke-width:3.5}\
.tree .pruned .edge,.tree .pruned .shape{stroke:#777;stroke-dasharray:4 3}.tree .pruned text{fill:#666}\
.tree .cut{display:none}.tree .pruned .cut{display:inline;stroke:#b3300b;stroke-width:3}\
</style>";

pub(super) fn class(status: Status) -> &'static str {
    match status {
        Status::Unseen => "unseen",
        Status::Open => "open",
        Status::Done => "done",
        Status::Pruned => "pruned",
    }
}

fn leaf_width(value: &str) -> usize {
    value.width().max(2) * LETTER + 6
}

/// The tree, with `captions` under it.
pub(crate) fn drawing(scene: &Scene, captions: &[String]) -> String {
    let tree = &scene.trace.tree;
    let room = |node: usize| {
        let labels = scene.labels(node);
        if tree.nodes[node].leaf.is_some() {
            return leaf_width(&labels.value).max(labels.name.width() * SMALL_LETTER) + 6;
        }
        let (value, note) = scene.widest_labels(node);
        (2 * (value.max(labels.name.width()) * LETTER + HALF_TRIANGLE + 4)).max(note * SMALL_LETTER)
            + 4
    };
    let layout = Layout::new(scene, room, |_| false);
    let width =
        (layout.width + 2 * MARGIN).max(if captions.is_empty() { 0 } else { NARROWEST_FIGURE });
    let place = |node: usize| {
        ((width - layout.width) / 2 + layout.centres[node], MARGIN + tree.nodes[node].ply * LEVEL)
    };
    let mut body: String = (0..tree.nodes.len())
        .map(|node| group(scene, node, place(node), tree.nodes[node].parent.map(place)))
        .collect();
    let mut bottom = MARGIN + tree.depth() * LEVEL + 44;
    for line in
        captions.iter().flat_map(|caption| textwrap::wrap(caption, (width - 2 * MARGIN) * 2 / 15))
    {
        bottom += CAPTION_LINE;
        body += &format!(
            "<text class=\"caption\" x=\"{MARGIN}\" y=\"{}\">{}</text>\n",
            bottom - 8,
            xml(&line)
        );
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"tree\" role=\"img\" aria-label=\"A game tree\" width=\"{width}\" \
         height=\"{bottom}\" viewBox=\"0 0 {width} {bottom}\">\n{STYLE}\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}

fn group(
    scene: &Scene,
    node: usize,
    (x, y): (usize, usize),
    parent: Option<(usize, usize)>,
) -> String {
    let labels = scene.labels(node);
    let text = |class: &str, x: usize, y: usize, text: &str| {
        format!("<text class=\"{class}\" x=\"{x}\" y=\"{y}\">{}</text>", xml(text))
    };
    let mut parts = Vec::new();
    if let Some((from_x, from_y)) = parent {
        // Edges start under the parent's note, and so cross no text.
        let (from_y, to_y) =
            (from_y + if scene.cursor.is_some() { 33 } else { HALF_TRIANGLE }, y - HALF_TRIANGLE);
        parts.push(format!("<path class=\"edge\" d=\"M{from_x} {from_y}L{x} {to_y}\"/>"));
        if !labels.edge.is_empty() {
            parts.push(text("note", (from_x + x) / 2, (from_y + to_y) / 2, &labels.edge));
        }
        if scene.cursor.is_some() && Scene::finished(scene.trace).is_cut(node) {
            let (cut_x, cut_y) = ((from_x + 2 * x) / 3, (from_y + 2 * to_y) / 3);
            parts.push(format!(
                "<path class=\"cut\" d=\"M{cut_x} {cut_y}m-6 -6l12 12m0 -12l-12 12\"/>"
            ));
        }
    }
    if scene.trace.tree.nodes[node].leaf.is_some() {
        let width = leaf_width(&labels.value);
        parts.push(format!(
            "<rect class=\"shape\" x=\"{}\" y=\"{}\" width=\"{width}\" height=\"24\"/>",
            x - width / 2,
            y - HALF_TRIANGLE
        ));
        parts
            .extend([text("leaf", x, y + 5, &labels.value), text("note", x, y + 28, &labels.name)]);
    } else {
        parts.push(match scene.trace.kinds[node] {
            Kind::Max => {
                format!("<path class=\"shape\" d=\"M{x} {}l13 24h-26z\"/>", y - HALF_TRIANGLE)
            }
            Kind::Min => {
                format!("<path class=\"shape\" d=\"M{x} {}l13 -24h-26z\"/>", y + HALF_TRIANGLE)
            }
            Kind::Chance => {
                format!("<circle class=\"shape\" cx=\"{x}\" cy=\"{y}\" r=\"{HALF_TRIANGLE}\"/>")
            }
        });
        parts.push(text("name", x - HALF_TRIANGLE - 3, y + 5, &labels.name));
        parts.extend([
            text("value", x + HALF_TRIANGLE + 3, y + 5, &labels.value),
            text("note window", x, y + 27, &labels.note),
        ]);
    }
    format!("<g class=\"{}\">{}</g>\n", class(labels.status), parts.concat())
}

pub(crate) struct Writer;

impl FigureWriter for Writer {
    fn name_and_extension(&self) -> (&'static str, &'static str) {
        ("svg", "svg")
    }

    fn write(&self, out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
        let legend = scene.legend_with_dashes();
        let captions = [scene.trace.tree.reading(), scene.conventions(), scene.outcome(), legend];
        out.write_all(drawing(scene, &captions).as_bytes())
    }
}
