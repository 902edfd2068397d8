//! An SVG picture in pixels, for slide programs that take nothing else.

use std::io;

use resvg::{tiny_skia, usvg};

use crate::input::quote;

/// The size of a slide, in pixels.
pub(crate) const SLIDE: (f32, f32) = (1920.0, 1080.0);
pub(crate) const MOST_PIXELS: usize = 20_000_000;

/// The bytes of a PNG file. The picture is enlarged until it fills `frame`. It is made smaller only
/// to keep within [`MOST_PIXELS`].
pub(crate) fn from_svg(svg: &str, frame: (f32, f32)) -> io::Result<Vec<u8>> {
    let mut options = usvg::Options::default();
    let fonts = options.fontdb_mut();
    fonts.load_font_data(dejavu::sans::regular().into());
    fonts.load_font_data(dejavu::sans::bold().into());
    fonts.set_sans_serif_family("DejaVu Sans");
    let picture = usvg::Tree::from_str(svg, &options).map_err(io::Error::other)?;

    let (width, height) = (picture.size().width(), picture.size().height());
    let largest = (MOST_PIXELS as f32 / (width * height)).sqrt();
    let scale = (frame.0 / width).min(frame.1 / height).max(1.0).min(largest);
    let pixels = tiny_skia::Pixmap::new((width * scale) as u32, (height * scale) as u32);
    let mut pixels = pixels.ok_or_else(|| io::Error::other("the figure is too large for a PNG"))?;
    resvg::render(&picture, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(io::Error::other)
}

/// A note on the first of the user's `texts` that the font may not be able to show.
pub(crate) fn font_note<'a>(mut texts: impl Iterator<Item = &'a String>) -> Option<String> {
    // The font is complete for the scripts below this point, and for accented Latin and Greek.
    let may_be_missing =
        |c: char| c.is_alphabetic() && c >= '\u{700}' && !('\u{1e00}'..='\u{1fff}').contains(&c);
    let text = texts.find(|text| text.contains(may_be_missing))?;
    Some(format!(
        "the font of a PNG may lack the letters of {}; an SVG uses your own fonts",
        quote(text)
    ))
}
