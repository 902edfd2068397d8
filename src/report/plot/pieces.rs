//! A picture as separate drawings, which a page can flow to the width of any screen.

use super::canvas::{self, Frame, widest};
use super::{BELOW, KEY_PITCH, MARGIN, charts, key};
use crate::report::chart::{Chart, Panel, Picture};

/// The size within the axes of a chart that stands alone on a wide screen.
const MEDIUM: canvas::Pixel = (480, 320);
/// The caption of an upright axis may be taller than the axis, and a tick's label wider than its frame.
const OVERHANG: i32 = 24;
/// The width of a drawing that fits a phone, and the least room that bars get in it.
const PHONE: i32 = 420;
const SHORTEST_BARS: i32 = 130;

pub(crate) struct Piece {
    pub title: String,
    pub svg: String,
    pub width: i32,
}

/// A drawing for each panel, and then one for their key.
pub(crate) fn of(picture: &Picture, is_narrow: bool) -> Vec<Piece> {
    let size = if is_narrow || picture.panels.len() > 1 { charts::SMALL } else { MEDIUM };
    let panel = |panel: &Panel| {
        let mut frame = Frame { top: OVERHANG, ..charts::room(&panel.chart, size) };
        // The part of a heat map that is in view is still true. Bars that are cut off would mislead.
        if is_narrow && !matches!(panel.chart, Chart::Heat(_)) {
            frame.width = (PHONE - frame.left - OVERHANG).max(SHORTEST_BARS);
        }
        let width = frame.left + frame.width + OVERHANG;
        let svg = canvas::svg((width, frame.top + frame.height + BELOW), |canvas| {
            charts::draw(canvas, frame, &panel.chart, picture)
        });
        Piece { title: panel.title.clone(), svg, width }
    };
    picture.panels.iter().map(panel).chain(key_of(picture)).collect()
}

fn key_of(picture: &Picture) -> Option<Piece> {
    let lines = Some(key::of(picture)).filter(|lines| !lines.is_empty())?;
    let width = widest(lines.iter().map(|(_, name)| name)) + 56;
    let svg = canvas::svg((width, lines.len() as i32 * KEY_PITCH + MARGIN), |canvas| {
        for (number, (sample, name)) in (0..).zip(&lines) {
            key::draw_line(canvas, (8, MARGIN + number * KEY_PITCH), *sample, name)?;
        }
        Ok(())
    });
    Some(Piece { title: String::new(), svg, width })
}
