//! The strokes, markers and words that every kind of chart is made of.

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::input::printable;

pub(super) type Pixel = (i32, i32);
pub(super) type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// Okabe and Ito's palette for colour-blind readers, without its yellow.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 0, 0),
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
];
const THEORY: RGBColor = RGBColor(130, 130, 130);
const GRID: RGBColor = RGBColor(228, 228, 228);
/// Outlines of the markers, around their centres.
#[rustfmt::skip]
const MARKERS: [&[Pixel]; 6] = [
    &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
    &[(-2, -5), (2, -5), (5, -2), (5, 2), (2, 5), (-2, 5), (-5, 2), (-5, -2)],
    &[(0, -6), (6, 4), (-6, 4)],
    &[(0, -6), (6, 0), (0, 6), (-6, 0)],
    &[(0, 6), (6, -4), (-6, -4)],
    &[(-2, -6), (2, -6), (2, -2), (6, -2), (6, 2), (2, 2), (2, 6), (-2, 6), (-2, 2), (-6, 2), (-6, -2), (-2, -2)],
];
/// The lengths of dash and gap for the closed forms.
const DASHES: [(i32, i32); 3] = [(10, 5), (2, 4), (5, 4)];
/// A generous width for one character of a label.
pub(super) const LETTER: i32 = 8;
const LONGEST_LABEL: usize = 60;

pub(super) fn colour(number: usize) -> RGBColor {
    COLOURS[number % COLOURS.len()]
}

pub(super) fn clipped(label: &str, most: usize) -> String {
    let label = printable(label);
    if label.chars().count() > most {
        label.chars().take(most - 3).chain("...".chars()).collect()
    } else {
        label
    }
}

pub(super) fn widest<T: AsRef<str>>(labels: impl IntoIterator<Item = T>) -> i32 {
    let width = |label: T| label.as_ref().chars().count().min(LONGEST_LABEL) as i32 * LETTER;
    labels.into_iter().map(width).max().unwrap_or(0)
}

/// The part of a panel that lies inside its axes.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Frame {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Frame {
    /// From fractions of its width and its height.
    pub(super) fn at(self, across: f64, down: f64) -> Pixel {
        (
            self.left + (across * f64::from(self.width)).round() as i32,
            self.top + (down * f64::from(self.height)).round() as i32,
        )
    }
}

pub(super) struct Canvas<'a>(pub DrawingArea<SVGBackend<'a>, Shift>);

/// What `draw` puts on a white canvas of this size.
pub(super) fn svg((width, height): Pixel, draw: impl FnOnce(&Canvas) -> Drawn) -> String {
    let mut svg = String::new();
    let backend = SVGBackend::with_string(&mut svg, (width as u32, height as u32));
    let canvas = Canvas(backend.into_drawing_area());
    let drawn = canvas.0.fill(&WHITE).and_then(|()| draw(&canvas));
    drawn.and_then(|()| canvas.0.present()).expect("drawing into memory cannot fail");
    drop(canvas);
    svg
}

impl Canvas<'_> {
    pub(super) fn text(&self, text: &str, at: Pixel, size: u32, anchor: HPos) -> Drawn {
        self.coloured_text(text, at, size, anchor, BLACK)
    }

    pub(super) fn coloured_text(
        &self,
        text: &str,
        at: Pixel,
        size: u32,
        anchor: HPos,
        colour: RGBColor,
    ) -> Drawn {
        let style =
            ("sans-serif", size).into_font().color(&colour).pos(Pos::new(anchor, VPos::Center));
        self.0.draw(&Text::new(text, at, style))
    }

    /// A name, which may be long and may be a user's.
    pub(super) fn label(&self, text: &str, at: Pixel, anchor: HPos) -> Drawn {
        self.text(&clipped(text, LONGEST_LABEL), at, 16, anchor)
    }

    /// The caption of an upright axis, so far to the left of its frame.
    pub(super) fn side_caption(&self, text: &str, frame: Frame, margin: i32) -> Drawn {
        let turned =
            ("sans-serif", 18).into_font().transform(FontTransform::Rotate270).color(&BLACK);
        let (left, middle) = frame.at(0.0, 0.5);
        let text = clipped(text, ((frame.height + 100) / LETTER) as usize);
        self.0.draw(&Text::new(
            text,
            (left - margin + 20, middle),
            turned.pos(Pos::new(HPos::Center, VPos::Center)),
        ))
    }

    /// Where to centre a `text` that belongs at `x`, so that it does not pass the right edge.
    fn kept_inside(&self, x: i32, text: &str) -> i32 {
        x.min(self.0.dim_in_pixel().0 as i32 - widest([text]) / 2)
    }

    pub(super) fn caption_below(&self, text: &str, frame: Frame) -> Drawn {
        let (middle, bottom) = frame.at(0.5, 1.0);
        let middle = self.kept_inside(middle, text);
        self.text(&clipped(text, LONGEST_LABEL), (middle, bottom + 42), 18, HPos::Center)
    }

    /// Upright grid lines from left to right, with each label that has room below the frame.
    pub(super) fn ticks_below<'a>(
        &self,
        ticks: impl Iterator<Item = (i32, &'a String)>,
        frame: Frame,
    ) -> Drawn {
        let (bottom, mut free) = (frame.top + frame.height, i32::MIN);
        for (x, label) in ticks {
            self.stroke(vec![(x, frame.top), (x, bottom + 4)], GRID)?;
            let half = widest([label]) / 2;
            if x - half > free {
                self.label(label, (self.kept_inside(x, label), bottom + 16), HPos::Center)?;
                free = x + half;
            }
        }
        Ok(())
    }

    /// A level grid line, with its label to the left of the frame.
    pub(super) fn tick_beside(&self, label: &str, frame: Frame, y: i32) -> Drawn {
        self.stroke(vec![(frame.left - 4, y), (frame.left + frame.width, y)], GRID)?;
        self.label(label, (frame.left - 8, y), HPos::Right)
    }

    pub(super) fn axes(&self, frame: Frame) -> Drawn {
        self.stroke(vec![frame.at(0.0, 0.0), frame.at(0.0, 1.0), frame.at(1.0, 1.0)], BLACK)
    }

    pub(super) fn stroke(&self, points: Vec<Pixel>, colour: RGBColor) -> Drawn {
        self.0.draw(&PathElement::new(points, colour.stroke_width(1)))
    }

    /// The line of the closed form with this number.
    pub(super) fn dashes(&self, points: Vec<Pixel>, number: usize) -> Drawn {
        let (dash, gap) = DASHES[number % DASHES.len()];
        self.0.draw(&DashedPathElement::new(points, dash, gap, THEORY.stroke_width(2)))
    }

    pub(super) fn block(&self, corners: [Pixel; 2], colour: impl Color) -> Drawn {
        self.0.draw(&Rectangle::new(corners, colour.filled()))
    }

    /// An interval, with caps that reach so far to each side.
    pub(super) fn whisker(
        &self,
        [from, to]: [Pixel; 2],
        (dx, dy): Pixel,
        colour: RGBColor,
    ) -> Drawn {
        let cap = |(x, y): Pixel| [(x - dx, y - dy), (x + dx, y + dy), (x, y)];
        self.stroke([cap(from).as_slice(), &[to], &cap(to)].concat(), colour)
    }

    pub(super) fn marker(&self, (x, y): Pixel, number: usize, is_open: bool) -> Drawn {
        let mut outline: Vec<Pixel> =
            MARKERS[number % MARKERS.len()].iter().map(|(dx, dy)| (x + dx, y + dy)).collect();
        self.0
            .draw(&Polygon::new(outline.clone(), if is_open { WHITE } else { colour(number) }))?;
        outline.push(outline[0]);
        self.stroke(outline, colour(number))
    }
}
