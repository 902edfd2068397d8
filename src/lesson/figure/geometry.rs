//! Where the parts of a drawing lie, in pixels from its top left. It is the same at every step.

use unicode_width::UnicodeWidthStr;

use super::Scene;
use super::layout::Layout;

/// Generous widths for a character of a label, a window, and a leaf's number or a probability.
const LETTER: usize = 12;
const WINDOW_LETTER: usize = 10;
const SMALL_LETTER: usize = 9;
/// The height of a ply, and more where edges carry probabilities.
const LEVEL: usize = 100;
const LEVEL_WITH_CHANCE: usize = 128;
pub(crate) const MARGIN: usize = 16;
/// Half the height of a node's shape.
pub(super) const HALF: usize = 14;
/// From the middle of a node down to the middle of the words under it, and to where its edges part.
pub(super) const NOTE: usize = 26;
pub(super) const FORK: usize = 38;

/// The width and height of a box for a student's alpha or beta.
pub(super) const BOX: (usize, usize) = (44, 32);

pub(crate) type Point = (usize, usize);

pub(super) struct Geometry {
    pub width: usize,
    pub height: usize,
    /// The middle of each node.
    pub places: Vec<Point>,
}

/// The edge above a node.
pub(super) struct Edge {
    pub from: Point,
    pub to: Point,
    /// Where its probability stands, and where a cutoff is marked.
    pub label: Point,
    pub cross: Point,
}

pub(super) fn leaf_width(value: &str) -> usize {
    value.width().max(2) * LETTER + 6
}

pub(super) fn label_width(probability: &str) -> usize {
    probability.width() * SMALL_LETTER + 4
}

/// The width that a node needs for itself.
fn room(scene: &Scene, node: usize) -> usize {
    let labels = scene.labels(node);
    // Probabilities stand where the edges have not fully parted yet.
    let for_edge = label_width(&labels.edge) * 7 / 4;
    if scene.trace.tree.nodes[node].leaf.is_some() {
        return leaf_width(&labels.value).max(labels.name.width() * SMALL_LETTER).max(for_edge) + 6;
    }
    let (value, note) = scene.widest_labels(node);
    let beside = 2 * (value.max(labels.name.width()) * LETTER + HALF + 3);
    let under = if scene.has_boxes { 2 * BOX.0 + 4 } else { note * WINDOW_LETTER };
    beside.max(under).max(for_edge) + 4
}

/// From the middle of a node down to where its edges part.
pub(super) fn fork(scene: &Scene) -> usize {
    if scene.has_boxes { HALF + 2 + BOX.1 } else { FORK }
}

impl Geometry {
    /// The tree, centred in at least the `narrowest` width.
    pub(super) fn new(scene: &Scene, narrowest: usize) -> Self {
        let tree = &scene.trace.tree;
        let layout = Layout::new(scene, |node| room(scene, node), |_| false);
        let width = (layout.width + 2 * MARGIN).max(narrowest);
        let (left, top) = ((width - layout.width) / 2, MARGIN + HALF);
        let level = if scene.trace.has_chance { LEVEL_WITH_CHANCE } else { LEVEL };
        let page_height = (width as f64 * scene.page_shape.unwrap_or(0.0)) as usize;
        let level = level.max(page_height.saturating_sub(top + FORK) / tree.depth().max(1));
        let centres = layout.centres.iter().zip(&tree.nodes);
        Self {
            width,
            height: top + tree.depth() * level + FORK + MARGIN / 2,
            places: centres.map(|(centre, node)| (left + centre, top + node.ply * level)).collect(),
        }
    }

    /// The same tree in a larger frame. Its nodes keep their size, and move apart.
    pub(super) fn stretched(&self, width: usize, height: usize) -> Self {
        let (top, bottom) = (MARGIN + HALF, FORK + MARGIN / 2);
        let [depth, new_depth] = [self.height, height].map(|height| height - top - bottom);
        let moved = |&(x, y): &Point| {
            let y = ((y - top) * new_depth).checked_div(depth).unwrap_or(new_depth / 2);
            (x * width / self.width, top + y)
        };
        Self { width, height, places: self.places.iter().map(moved).collect() }
    }

    /// The tree with its plies closer together, the more of them there are, to fit a screen.
    #[cfg(any(test, feature = "web"))]
    pub(super) fn squeezed(scene: &Scene) -> Self {
        let (usual, depth) = (Self::new(scene, 0), scene.trace.tree.depth());
        let saved_in_a_ply = match depth {
            _ if scene.trace.has_chance => 0,
            0..=2 => 0,
            3 => 10,
            _ => 24,
        };
        usual.stretched(usual.width, usual.height - depth * saved_in_a_ply)
    }

    /// Edges start under the parent's window, and so cross no text.
    pub(super) fn edge(&self, scene: &Scene, node: usize) -> Option<Edge> {
        let (above, own) = (self.places[scene.trace.tree.nodes[node].parent?], self.places[node]);
        let (from, to) = ((above.0, above.1 + fork(scene)), (own.0, own.1 - HALF));
        let along = |percent: usize| {
            let between =
                |start: usize, end: usize| (start * (100 - percent) + end * percent) / 100;
            (between(from.0, to.0), between(from.1, to.1))
        };
        let cross = along(if scene.trace.probability(node).is_some() { 44 } else { 66 });
        Some(Edge { from, to, label: along(76), cross })
    }
}
