//! Where each node stands from left to right, so that no two labels can overlap.

use unicode_width::UnicodeWidthStr;

use super::Scene;
use crate::lesson::Action;

pub(super) struct Layout {
    /// The middle of each node.
    pub centres: Vec<usize>,
    /// Whether each node is drawn, or lies under a folded one.
    pub visible: Vec<bool>,
    pub width: usize,
}

impl Layout {
    /// `room` gives the width that a node needs for itself, gap included.
    pub(super) fn new(
        scene: &Scene,
        room: impl Fn(usize) -> usize,
        folded: impl Fn(usize) -> bool,
    ) -> Self {
        let count = scene.trace.tree.nodes.len();
        let shown = |node: usize| if folded(node) { &[][..] } else { scene.children(node) };
        let mut widths = vec![0; count];
        for node in (0..count).rev() {
            widths[node] =
                shown(node).iter().map(|&child| widths[child]).sum::<usize>().max(room(node));
        }
        let (mut lefts, mut visible) = (vec![0; count], vec![false; count]);
        visible[0] = true;
        for node in 0..count {
            let mut left = lefts[node]
                + (widths[node] - shown(node).iter().map(|&child| widths[child]).sum::<usize>())
                    / 2;
            for &child in shown(node) {
                (lefts[child], visible[child]) = (left, visible[node]);
                left += widths[child];
            }
        }
        let mut centres = vec![0; count];
        for node in (0..count).rev() {
            let (left, half) = (lefts[node], (room(node).max(1) - 1) / 2);
            let over_children = shown(node)
                .first()
                .zip(shown(node).last())
                .map(|(&first, &last)| (centres[first] + centres[last]) / 2);
            let nearest_the_right = left + widths[node] - (room(node) - half);
            centres[node] = over_children
                .unwrap_or(left)
                .clamp(left + half, nearest_the_right.max(left + half));
        }
        Self { centres, visible, width: widths[0] }
    }
}

impl Scene<'_> {
    /// The most characters that an inner node's value and note take at any step, so that a
    /// drawing keeps still while it is stepped through.
    pub(super) fn widest_labels(&self, node: usize) -> (usize, usize) {
        // On an exercise, the spacing must not give the answer away.
        if self.as_typed && self.cursor.is_none() {
            return (0, 0);
        }
        let steps = &self.trace.fates[node].steps;
        // A window is widest at one of its ends, or where a bound has just moved.
        // Minimax shows its value so far instead, which any step may change.
        let moved = steps.iter().enumerate().filter(|&(place, &step)| {
            place == 0
                || !self.trace.conventions.prunes()
                || matches!(self.trace.steps[step].action, Action::Leaf | Action::Return)
                || self.trace.steps[step].window != self.trace.steps[steps[place - 1]].window
        });
        let cursors = moved.map(|(_, &step)| step).chain([0]);
        let labels = cursors.map(|cursor| Scene { cursor: Some(cursor), ..*self }.labels(node));
        labels.fold((0, 0), |(value, note), labels| {
            (value.max(labels.value.width()), note.max(labels.note.width()))
        })
    }
}
