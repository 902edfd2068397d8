//! A tree drawn in characters, for text and for the terminal UI. Nothing in it relies on colour.

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::Scene;
use super::layout::Layout;
use crate::lesson::Status;
use crate::output::text::PAGE;
use crate::tree::Kind;

/// A node's label, its note, and the branch to its children.
const ROWS_PER_PLY: usize = 3;
/// A large screen adds stems, up to this many rows for a ply.
const MOST_ROWS_PER_PLY: usize = 8;
/// Narrow trees are spread out, up to this much for a leaf on a page, and on a wider screen.
const WIDEST_LEAF: usize = 7;
const WIDEST_LEAF_ON_A_SCREEN: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Label,
    Note,
    Branch,
    Probability,
}

/// A run of characters that belongs to one node.
pub(crate) struct Piece {
    pub x: usize,
    pub y: usize,
    pub text: String,
    pub node: usize,
    pub status: Status,
    pub role: Role,
}

pub(crate) struct Grid {
    layout: Layout,
    folded: BTreeSet<usize>,
    pub width: usize,
    /// The plies under the root that are drawn.
    plies: usize,
    /// A tree with chance nodes has one more row for each ply, for the probabilities.
    fewest_rows_per_ply: usize,
    rows_per_ply: usize,
}

impl Grid {
    /// Lays the tree out, spreading it as far as `page` allows.
    pub(crate) fn new(scene: &Scene, page: usize, folded: &BTreeSet<usize>) -> Self {
        let tree = &scene.trace.tree;
        let need = |node: usize| {
            let labels = scene.labels(node);
            if tree.nodes[node].leaf.is_some() {
                return 1 + labels.value.width().max(labels.name.width()).max(labels.edge.width());
            }
            let (value, note) = scene.widest_labels(node);
            1 + note
                .max(labels.edge.width())
                .max(1 + labels.name.width() + value)
                .max(if folded.contains(&node) { 3 } else { 0 })
        };
        let needs: Vec<usize> = (0..tree.nodes.len()).map(need).collect();
        let spread = |least: usize| {
            Layout::new(scene, |node| needs[node].max(least), |node| folded.contains(&node))
        };
        let widest = if page > PAGE { WIDEST_LEAF_ON_A_SCREEN } else { WIDEST_LEAF };
        let roomy =
            (3..=widest).rev().filter(|least| least * tree.leaf_count() <= page + 1).map(spread);
        let layout =
            roomy.into_iter().find(|layout| layout.width <= page + 1).unwrap_or_else(|| spread(0));
        let plies = tree
            .nodes
            .iter()
            .zip(&layout.visible)
            .filter(|(_, visible)| **visible)
            .map(|(node, _)| node.ply)
            .max();
        let fewest_rows_per_ply = ROWS_PER_PLY + usize::from(scene.trace.has_chance);
        Self {
            width: layout.width - 1,
            plies: plies.unwrap_or(0),
            fewest_rows_per_ply,
            rows_per_ply: fewest_rows_per_ply,
            layout,
            folded: folded.clone(),
        }
    }

    /// Lengthens the edges as far as so many `rows` allow.
    pub(crate) fn stretch(&mut self, rows: usize) {
        let fitting = rows.saturating_sub(ROWS_PER_PLY) / self.plies.max(1);
        self.rows_per_ply = fitting.clamp(self.fewest_rows_per_ply, MOST_ROWS_PER_PLY);
    }

    pub(crate) fn height(&self) -> usize {
        self.row(self.plies) + ROWS_PER_PLY
    }

    /// The row of the labels at a ply.
    pub(crate) fn row(&self, ply: usize) -> usize {
        ply * self.rows_per_ply
    }

    pub(crate) fn centre(&self, node: usize) -> usize {
        self.layout.centres[node]
    }

    pub(crate) fn is_visible(&self, node: usize) -> bool {
        self.layout.visible[node]
    }

    /// The pieces that lie in or near these columns.
    pub(crate) fn pieces(&self, scene: &Scene, columns: Range<usize>) -> Vec<Piece> {
        const LONGEST_LABEL: usize = 300;
        let mut pieces = Vec::new();
        let near = columns.start.saturating_sub(LONGEST_LABEL)..columns.end + LONGEST_LABEL;
        for (node, vertex) in
            scene.trace.tree.nodes.iter().enumerate().filter(|&(node, _)| self.is_visible(node))
        {
            let (centre, y) = (self.centre(node), self.row(vertex.ply));
            let branch = self.branch(scene, node, &columns);
            if branch.is_none() && !near.contains(&centre) {
                continue;
            }
            let labels = scene.labels(node);
            let status = labels.status;
            let stem_rows = if node == 0 { 0 } else { self.rows_per_ply - ROWS_PER_PLY };
            for stem_row in 0..stem_rows {
                let y = y - stem_rows + stem_row;
                if stem_row == stem_rows / 2 && !labels.edge.is_empty() {
                    let (x, text) =
                        (centre.saturating_sub(labels.edge.width() / 2), labels.edge.clone());
                    pieces.push(Piece { x, y, text, node, status, role: Role::Probability });
                    continue;
                }
                let text = if status == Status::Pruned { "┆" } else { "│" }.into();
                pieces.push(Piece { x: centre, y, text, node, status, role: Role::Branch });
            }
            let mut put = |row: usize, text: String, role| {
                let x = centre.saturating_sub(text.width() / 2);
                pieces.push(Piece { x, y: y + row, text, node, status, role });
            };
            if vertex.leaf.is_some() {
                put(0, labels.value, Role::Label);
                put(
                    1,
                    match status {
                        Status::Pruned => "x",
                        Status::Done => "✓",
                        _ => "",
                    }
                    .into(),
                    Role::Note,
                );
                put(2, labels.name, Role::Branch);
                continue;
            }
            let mark = match scene.trace.kinds[node] {
                Kind::Max => '▲',
                Kind::Min => '▼',
                Kind::Chance => '●',
            };
            put(0, format!("{mark}{}{}", labels.name, labels.value), Role::Label);
            put(
                1,
                if labels.note.is_empty() && status == Status::Pruned {
                    "x".into()
                } else {
                    labels.note
                },
                Role::Note,
            );
            match branch {
                Some((x, text)) => {
                    pieces.push(Piece { x, y: y + 2, text, node, status, role: Role::Branch })
                }
                None if self.folded.contains(&node) => put(2, "[+]".into(), Role::Branch),
                None => {}
            }
        }
        pieces
    }

    /// The part within `columns` of the line from a node to its children. An `x` marks each cut.
    fn branch(
        &self,
        scene: &Scene,
        node: usize,
        columns: &Range<usize>,
    ) -> Option<(usize, String)> {
        let children = Some(scene.children(node)).filter(|_| !self.folded.contains(&node))?;
        let stem = self.centre(node);
        let (first, last) =
            (self.centre(*children.first()?).min(stem), self.centre(*children.last()?).max(stem));
        let span = first.max(columns.start)..(last + 1).min(columns.end);
        let symbol = |x: usize| {
            let child = children
                .binary_search_by_key(&x, |&child| self.centre(child))
                .ok()
                .map(|place| children[place]);
            match (x == stem, child.is_some(), x > first, x < last) {
                _ if child.is_some_and(|child| scene.is_cut(child)) => 'x',
                (true, true, false, false) => '│',
                (true, true, false, true) => '├',
                (true, true, true, false) => '┤',
                (true, true, true, true) => '┼',
                (true, false, false, _) => '└',
                (true, false, true, false) => '┘',
                (true, false, true, true) => '┴',
                (false, true, false, _) => '┌',
                (false, true, true, false) => '┐',
                (false, true, true, true) => '┬',
                (false, false, ..) => '─',
            }
        };
        (!span.is_empty()).then(|| (span.start, span.map(symbol).collect()))
    }

    /// The whole drawing as lines of text.
    pub(super) fn lines(&self, scene: &Scene) -> Vec<String> {
        let mut lines = vec![String::new(); self.height()];
        let mut pieces = self.pieces(scene, 0..self.width);
        pieces.sort_by_key(|piece| piece.x);
        for Piece { x, y, text, .. } in pieces.into_iter().filter(|piece| !piece.text.is_empty()) {
            let padding = " ".repeat(x.saturating_sub(lines[y].width()));
            lines[y] += &(padding + &text);
        }
        lines
    }
}
