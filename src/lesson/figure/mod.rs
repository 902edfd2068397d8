//! A recorded search as a figure. A format is one file with a `Writer`, and its name in the list.

pub(crate) mod grid;
mod layout;
mod scene;
mod writer;

pub(crate) use scene::Scene;
pub(crate) use writer::FigureWriter;

macro_rules! formats {
    ($($file:ident),*) => {
        $(pub(crate) mod $file;)*

        /// The first is the default.
        pub(crate) static FORMATS: &[&dyn FigureWriter] = &[$(&$file::Writer),*];
    };
}

formats!(text, json, svg, html, dot, latex);
