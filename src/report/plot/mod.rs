//! Draws a picture as SVG: its words, its panels and their key. Lines differ in marker as well as colour.

mod canvas;
mod charts;
mod key;
#[cfg(any(feature = "web", all(test, feature = "tui")))]
pub(crate) mod pieces;

#[cfg(feature = "front")]
use std::io;
#[cfg(feature = "front")]
use std::path::Path;

use plotters::style::text_anchor::HPos;

use super::chart::Picture;
use crate::output::text;
use canvas::{Canvas, Drawn, Frame, LETTER, clipped, widest};

const MARGIN: i32 = 16;
const TEXT_PITCH: i32 = 18;
const KEY_PITCH: i32 = 24;
/// Below each panel, for its ticks and its caption.
const BELOW: i32 = 64;
const NARROWEST: i32 = 760;

/// Where everything goes.
struct Sheet<'a> {
    picture: &'a Picture,
    key: Vec<(key::Sample, String)>,
    subtitles: Vec<String>,
    footnotes: Vec<String>,
    /// The room of each panel, which is that of the largest.
    room: Frame,
    /// The height of a panel's title.
    above: i32,
    across: i32,
    width: i32,
}

fn wrapped(paragraphs: &[String], width: i32) -> Vec<String> {
    let letters = ((width - 2 * MARGIN) / (LETTER - 1)) as usize;
    paragraphs.iter().flat_map(|paragraph| text::lines(paragraph, letters)).collect()
}

impl<'a> Sheet<'a> {
    fn new(picture: &'a Picture) -> Self {
        let panels = picture.panels.len() as i32;
        let mut room = Frame::default();
        for panel in &picture.panels {
            let own =
                charts::room(&panel.chart, if panels == 1 { charts::LARGE } else { charts::SMALL });
            room.left = room.left.max(own.left);
            room.width = room.width.max(own.width);
            room.height = room.height.max(own.height);
        }
        // Many panels make a square, and a few make one row.
        let across = if panels <= 3 { panels } else { (panels - 1).isqrt() + 1 };
        let key = key::of(picture);
        let key_width = widest(key.iter().map(|(_, name)| name)) + 84;
        let width = (across * (room.left + room.width + MARGIN) + key_width).max(NARROWEST);
        let has_titles = picture.panels.iter().any(|panel| !panel.title.is_empty());
        let mut footnotes: Vec<String> =
            picture.unsure_tiles().map(String::from).into_iter().collect();
        footnotes.extend_from_slice(&picture.footnotes);
        Self {
            picture,
            key,
            subtitles: wrapped(&picture.subtitles, width),
            footnotes: wrapped(&footnotes, width),
            room,
            above: if has_titles { 28 } else { 0 },
            across,
            width,
        }
    }

    fn top(&self) -> i32 {
        56 + TEXT_PITCH * self.subtitles.len() as i32
    }

    fn frame(&self, number: i32) -> Frame {
        let Frame { left, width, height, .. } = self.room;
        Frame {
            left: number % self.across * (left + width + MARGIN) + left,
            top: self.top() + number / self.across * (self.above + height + BELOW) + self.above,
            ..self.room
        }
    }

    /// Where the panels and the key have both ended.
    fn bottom(&self) -> i32 {
        let last = self.frame(self.picture.panels.len() as i32 - 1);
        (last.top + last.height + BELOW)
            .max(self.top() + self.above + (self.key.len() as i32 + 1) * KEY_PITCH)
    }

    fn height(&self) -> i32 {
        self.bottom() + TEXT_PITCH * self.footnotes.len() as i32 + MARGIN / 2
    }

    fn draw(&self, canvas: &Canvas) -> Drawn {
        let title = clipped(&self.picture.title, self.width as usize / 10);
        canvas.text(&title, (MARGIN, 22), 23, HPos::Left)?;
        for (lines, top) in [(&self.subtitles, 48), (&self.footnotes, self.bottom() + 8)] {
            for (number, line) in (0..).zip(lines) {
                canvas.text(line, (MARGIN, top + number * TEXT_PITCH), 16, HPos::Left)?;
            }
        }
        for (number, panel) in (0..).zip(&self.picture.panels) {
            let frame = self.frame(number);
            let (middle, top) = frame.at(0.5, 0.0);
            if !panel.title.is_empty() {
                let title = clipped(&panel.title, ((frame.left + frame.width) / LETTER) as usize);
                canvas.text(&title, (middle, top - 16), 19, HPos::Center)?;
            }
            charts::draw(canvas, frame, &panel.chart, self.picture)?;
        }
        let (right, top) = self.frame(self.across - 1).at(1.0, 0.0);
        for (number, (sample, name)) in (0..).zip(&self.key) {
            key::draw_line(canvas, (right + 24, top + 8 + number * KEY_PITCH), *sample, name)?;
        }
        Ok(())
    }
}

pub(crate) fn svg(picture: &Picture) -> String {
    let sheet = Sheet::new(picture);
    canvas::svg((sheet.width, sheet.height()), |canvas| sheet.draw(canvas))
}

/// Whether a plot with this file name is in pixels.
#[cfg(feature = "front")]
pub(crate) fn is_png(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
}

/// The bytes of the file at `path`: a PNG if its name says so, and otherwise the SVG.
#[cfg(feature = "front")]
pub(crate) fn file(svg: String, path: &Path) -> io::Result<Vec<u8>> {
    match is_png(path) {
        #[cfg(feature = "cli")]
        true => crate::output::png::from_svg(&svg, crate::output::png::SLIDE),
        _ => Ok(svg.into_bytes()),
    }
}
