//! A figure that fills a slide: the tree, the pseudocode beside it if that is wanted, and a caption.

use unicode_width::UnicodeWidthStr;

use super::Scene;
use super::geometry::{Geometry, MARGIN, Point};
use crate::lesson::Pseudocode;

/// A slide's width over its height.
pub(super) const SHAPE: f64 = 16.0 / 9.0;
/// A generous width for a letter of the pseudocode, and the height of its lines.
const CODE_LETTER: usize = 9;
pub(super) const CODE_PITCH: usize = 26;

/// One line of the pseudocode, and where its left end is.
pub(super) struct CodeLine {
    pub text: String,
    pub place: Point,
    pub is_current: bool,
}

/// The width beside the tree. It is that of the longest line in any function, so that no frame moves.
pub(super) fn code_width(scene: &Scene) -> usize {
    if !scene.has_pseudocode {
        return 0;
    }
    let code = scene.trace.pseudocode();
    let longest = code.functions().concat().iter().map(|line| line.width()).max();
    longest.unwrap_or(0) * CODE_LETTER + MARGIN
}

/// The function that the search is in, at the right of a drawing of this `width`.
pub(super) fn code_lines(scene: &Scene, width: usize) -> Vec<CodeLine> {
    if !scene.has_pseudocode {
        return Vec::new();
    }
    let (code, left) = (scene.trace.pseudocode(), width - code_width(scene));
    let (function, current) = code.place(scene.trace, scene.cursor.unwrap_or(0));
    let line = |(number, text): (usize, &&str)| {
        let indent = text.len() - text.trim_start().len();
        CodeLine {
            text: text.trim_start().into(),
            place: (left + indent * CODE_LETTER, 2 * MARGIN + number * CODE_PITCH),
            is_current: scene.cursor.is_some() && number == current,
        }
    };
    code.functions()[function].iter().enumerate().map(line).collect()
}

/// The tree, stretched so that with the pseudocode and a caption it has this `shape`. `caption`
/// gives the caption's height under a drawing of some width.
pub(super) fn filling(
    scene: &Scene,
    shape: f64,
    narrowest: usize,
    caption: impl Fn(usize) -> usize,
) -> Geometry {
    let (least, code) = (Geometry::new(scene, 0), code_width(scene));
    let code_height = if code > 0 { 2 * MARGIN + Pseudocode::MOST_LINES * CODE_PITCH } else { 0 };
    let least_height = least.height.max(code_height);
    let mut width = (least.width + code).max(narrowest);
    width = width.max(((least_height + caption(width)) as f64 * shape).ceil() as usize);
    // A whole number of sixteenths gives a picture of exactly 16 by 9.
    width = width.next_multiple_of(16);
    let height = ((width as f64 / shape).round() as usize - caption(width)).max(least_height);
    Geometry { width, ..least.stretched(width - code, height) }
}
