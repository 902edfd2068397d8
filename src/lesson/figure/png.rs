//! The SVG figure in pixels.

use std::io::{self, Write};

use super::geometry::Geometry;
use super::{FigureWriter, Scene, svg};
use crate::input::{InputError, refuse};
use crate::lesson::Trace;
use crate::output::png::{self, MOST_PIXELS, SLIDE};

pub(crate) struct Writer;

impl FigureWriter for Writer {
    fn name_and_extension(&self) -> (&'static str, &'static str) {
        ("png", "png")
    }

    fn check(&self, trace: &Trace) -> Result<Option<String>, InputError> {
        let Geometry { width, height, .. } = Geometry::new(&Scene::finished(trace), 0);
        if width * height > MOST_PIXELS {
            refuse!(
                "this tree would take {width} by {height} pixels, and the limit is {MOST_PIXELS} in all; try svg"
            );
        }
        Ok(png::font_note(trace.names.iter()))
    }

    fn write(&self, out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
        out.write_all(&picture(scene, SLIDE)?)
    }
}

/// The bytes of a PNG file. The figure is enlarged until it fills `frame`.
pub(crate) fn picture(scene: &Scene, frame: (f32, f32)) -> io::Result<Vec<u8>> {
    png::from_svg(&svg::figure(scene), frame)
}
