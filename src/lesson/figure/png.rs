//! The SVG figure in pixels, for slide programs that take nothing else.

use std::io::{self, Write};

use resvg::{tiny_skia, usvg};

use super::geometry::Geometry;
use super::{FigureWriter, Scene, svg};
use crate::input::{InputError, quote, refuse};
use crate::lesson::Trace;

const SLIDE: (f32, f32) = (1920.0, 1080.0);
const MOST_PIXELS: usize = 20_000_000;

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
        // The font is complete for the scripts below this point, and for accented Latin and Greek.
        let may_be_missing = |c: char| {
            c.is_alphabetic() && c >= '\u{700}' && !('\u{1e00}'..='\u{1fff}').contains(&c)
        };
        let name = trace.names.iter().find(|name| name.contains(may_be_missing));
        Ok(name.map(|name| {
            format!(
                "the font of a PNG may lack the letters of {}; an SVG uses your own fonts",
                quote(name)
            )
        }))
    }

    fn write(&self, out: &mut dyn Write, scene: &Scene) -> io::Result<()> {
        out.write_all(&picture(scene, SLIDE)?)
    }
}

/// The bytes of a PNG file. The figure is enlarged until it fills `frame`, and never made smaller.
pub(crate) fn picture(scene: &Scene, frame: (f32, f32)) -> io::Result<Vec<u8>> {
    let mut options = usvg::Options::default();
    let fonts = options.fontdb_mut();
    fonts.load_font_data(dejavu::sans::regular().into());
    fonts.load_font_data(dejavu::sans::bold().into());
    fonts.set_sans_serif_family("DejaVu Sans");
    let figure = usvg::Tree::from_str(&svg::figure(scene), &options).map_err(io::Error::other)?;

    let (width, height) = (figure.size().width(), figure.size().height());
    let scale = (frame.0 / width).min(frame.1 / height).max(1.0);
    let pixels = tiny_skia::Pixmap::new((width * scale) as u32, (height * scale) as u32);
    let mut pixels = pixels.ok_or_else(|| io::Error::other("the figure is too large for a PNG"))?;
    resvg::render(&figure, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(io::Error::other)
}
