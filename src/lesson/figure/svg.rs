//! The tree as SVG. Each node is a group whose class is its status, so a script can replay it.

use std::io::{self, Write};

use super::geometry::{
    BOX, Edge, FORK, Geometry, HALF, MARGIN, NOTE, Point, label_width, leaf_width,
};
use super::slide::{self, CodeLine};
use super::{FigureWriter, Scene};
use crate::lesson::Status;
use crate::output::escape::xml;
use crate::tree::Kind;

const NARROWEST_WITH_CAPTION: usize = 720;

const STYLE: &str = "<style>\
.tree text{font-family:sans-serif;font-size:18px;text-anchor:middle;fill:#000}\
.tree .name{text-anchor:end}.tree .value{text-anchor:start;font-weight:bold}.tree .window{fill:#0b3d91}\
.tree .note{font-size:14px;fill:#333}.tree .backing{fill:#fff}\
.tree .outcome{text-anchor:start}.tree .caption{font-size:13px;text-anchor:start;fill:#333}\
.tree .code{font-size:16px;text-anchor:start}.tree .current{fill:#ffe9a8}\
.tree .edge,.tree .shape{stroke:#000;fill:#fff}.tree .done .shape{fill:#dbe9f6}.tree .open .shape{fill:#ffe9a8}\
.tree .done .edge,.tree .open .edge{stroke-width:2}.tree .here .shape{stroke-width:3.5}\
.tree .pruned .edge,.tree .pruned .shape{stroke:#777;stroke-dasharray:4 3}.tree .pruned text{fill:#666}\
.tree .cut,.tree .noted .stem{display:none}.tree .severed .cut{display:inline;stroke:#b3300b;stroke-width:3}\
</style>";

pub(crate) fn class_of(status: Status) -> &'static str {
    match status {
        Status::Unseen => "unseen",
        Status::Open => "open",
        Status::Done => "done",
        Status::Pruned => "pruned",
    }
}

/// A node's classes: its status, then whether its edge is cut and whether words stand under it.
pub(super) fn classes(scene: &Scene, node: usize) -> String {
    let labels = scene.labels(node);
    let status = class_of(labels.status);
    let severed = if scene.is_cut(node) { " severed" } else { "" };
    format!("{status}{severed}{}", if labels.note.is_empty() { "" } else { " noted" })
}

/// Words whose middle is at the height of `y`.
pub(crate) fn text(class: &str, (x, y): Point, words: &str) -> String {
    format!("<text class=\"{class}\" x=\"{x}\" y=\"{}\">{}</text>", y + 6, xml(words))
}

fn rectangle(class: &str, (x, y): Point, width: usize, height: usize) -> String {
    let (left, top) = (x - width / 2, y - height / 2);
    format!(
        "<rect class=\"{class}\" x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\"/>"
    )
}

/// The boxes for alpha and beta under the node at this point, each with a letter in its corner.
fn boxes((x, y): Point) -> String {
    let ((width, height), top) = (BOX, y + HALF + 2);
    let one = |left: usize, letter: &str| {
        let outline = rectangle("shape", (left + width / 2, top + height / 2), width, height);
        outline + &text("note", (left + 6, top + 6), letter)
    };
    one(x - width, "α") + &one(x, "β")
}

/// `is_live` adds the parts that are hidden now and that a script may show.
fn group(scene: &Scene, geometry: &Geometry, node: usize, is_live: bool) -> String {
    let (labels, (x, y)) = (scene.labels(node), geometry.places[node]);
    let mut parts = Vec::new();
    if let Some(Edge { from, to, label, cross }) = geometry.edge(scene, node) {
        parts
            .push(format!("<path class=\"edge\" d=\"M{} {}L{} {}\"/>", from.0, from.1, to.0, to.1));
        if !labels.edge.is_empty() {
            parts.push(rectangle("backing", label, label_width(&labels.edge), 18));
            parts.push(text("note", label, &labels.edge));
        }
        if scene.is_cut(node) || is_live && !scene.trace.fates[node].pruned_at.is_empty() {
            parts.push(format!(
                "<path class=\"cut\" d=\"M{} {}m-7 -7l14 14m0 -14l-14 14\"/>",
                cross.0, cross.1
            ));
        }
    }
    if scene.trace.tree.nodes[node].leaf.is_some() {
        parts.push(rectangle("shape", (x, y), leaf_width(&labels.value), 2 * HALF));
        parts.extend([
            text("leaf", (x, y), &labels.value),
            text("note", (x, y + NOTE), &labels.name),
        ]);
    } else {
        if scene.has_boxes {
            parts.push(boxes((x, y)));
        } else if labels.note.is_empty() || is_live {
            parts.push(format!("<path class=\"edge stem\" d=\"M{x} {}V{}\"/>", y + HALF, y + FORK));
        }
        let (left, right, top, bottom) = (x - HALF, x + HALF, y - HALF, y + HALF);
        parts.push(match scene.trace.kinds[node] {
            Kind::Max => {
                format!("<path class=\"shape\" d=\"M{x} {top}L{right} {bottom}H{left}z\"/>")
            }
            Kind::Min => {
                format!("<path class=\"shape\" d=\"M{x} {bottom}L{right} {top}H{left}z\"/>")
            }
            Kind::Chance => format!("<circle class=\"shape\" cx=\"{x}\" cy=\"{y}\" r=\"{HALF}\"/>"),
        });
        parts.push(text("name", (left - 3, y), &labels.name));
        parts.push(text("value", (right + 3, y), &labels.value));
        parts.push(text("window", (x, y + NOTE), &labels.note));
    }
    let here = if scene.current_node() == Some(node) { " here" } else { "" };
    format!("<g class=\"{}{here}\">{}</g>\n", classes(scene, node), parts.concat())
}

fn document(scene: &Scene, geometry: &Geometry, is_live: bool, caption: &str) -> String {
    let Geometry { width, height, .. } = geometry;
    let groups: String =
        (0..geometry.places.len()).map(|node| group(scene, geometry, node, is_live)).collect();
    enclosed(*width, *height, &(groups + caption))
}

/// A whole drawing of this size around some `content`.
pub(crate) fn enclosed(width: usize, height: usize, content: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"tree\" role=\"img\" aria-label=\"A game tree\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n{STYLE}\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{content}</svg>\n"
    )
}

/// The tree alone.
pub(crate) fn drawing(scene: &Scene) -> String {
    document(scene, &Geometry::new(scene, 0), false, "")
}

/// The tree alone for a screen, with its width and its height.
#[cfg(any(test, feature = "web"))]
pub(crate) fn screen_drawing(scene: &Scene) -> (String, usize, usize) {
    let geometry = Geometry::squeezed(scene);
    (document(scene, &geometry, false, ""), geometry.width, geometry.height)
}

/// The tree alone, for a script to change.
pub(super) fn live_drawing(scene: &Scene) -> String {
    document(scene, &Geometry::new(scene, 0), true, "")
}

/// A page shrinks the tree to fit its window down to this width, and then scrolls it.
pub(crate) fn narrowest(scene: &Scene) -> usize {
    Geometry::new(scene, 0).width / 3
}

/// `words` in the lines that fit a figure's `width`, in a font of so many `pixels`.
pub(crate) fn lines(words: &str, width: usize, pixels: usize) -> Vec<String> {
    let letters = (width - 2 * MARGIN) * 100 / (56 * pixels);
    textwrap::wrap(words, letters)
        .into_iter()
        .filter(|line| !line.is_empty())
        .map(String::from)
        .collect()
}

/// The most lines that the outcome takes in any of these frames of one search.
pub(super) fn outcome_lines(frames: &[Scene]) -> usize {
    let width =
        frames.first().map_or(0, |first| Geometry::new(first, NARROWEST_WITH_CAPTION).width);
    frames.iter().map(|frame| lines(&frame.outcome(), width, 18).len()).max().unwrap_or(0)
}

/// The words under a drawing of this `width`, from `top` down, and the height that they take.
fn caption(scene: &Scene, width: usize, top: usize) -> (String, usize) {
    if !scene.has_caption {
        return (String::new(), 0);
    }
    let mut outcome = lines(&scene.outcome(), width, 18);
    outcome.resize(outcome.len().max(scene.outcome_lines), String::new());
    let about = scene.small_print().iter().flat_map(|words| lines(words, width, 13)).collect();
    let (mut caption, mut y) = (String::new(), top);
    for (class, lines, spacing) in [("outcome", outcome, 24), ("caption", about, 18)] {
        for line in lines {
            caption += &(text(class, (MARGIN, y + spacing / 2), &line) + "\n");
            y += spacing;
        }
        y += MARGIN / 2;
    }
    (caption, y - top)
}

fn pseudocode(scene: &Scene, width: usize) -> String {
    let mut parts = String::new();
    for CodeLine { text: words, place, is_current } in slide::code_lines(scene, width) {
        if is_current {
            let bar = slide::code_width(scene);
            let middle = (width - bar / 2 - MARGIN / 2, place.1);
            parts += &rectangle("current", middle, bar, slide::CODE_PITCH);
        }
        parts += &(text("code", place, &words) + "\n");
    }
    parts
}

/// The tree, with its caption and its pseudocode if the scene has them.
pub(super) fn figure(scene: &Scene) -> String {
    let narrowest = if scene.has_caption { NARROWEST_WITH_CAPTION } else { 0 };
    let mut geometry = if scene.is_slide {
        slide::filling(scene, slide::SHAPE, narrowest, |width| caption(scene, width, 0).1)
    } else {
        Geometry::new(scene, narrowest)
    };
    let (words, height) = caption(scene, geometry.width, geometry.height);
    geometry.height += height;
    document(scene, &geometry, false, &(pseudocode(scene, geometry.width) + &words))
}

pub(crate) struct Writer;

impl FigureWriter for Writer {
    fn name_and_extension(&self) -> (&'static str, &'static str) {
        ("svg", "svg")
    }

    fn write(&self, out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
        out.write_all(figure(scene).as_bytes())
    }
}
