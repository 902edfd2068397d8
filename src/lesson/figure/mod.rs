//! A recorded search as a figure. A format is one file with a `Writer`, and its name in the list.

pub(crate) mod beamer;
pub(crate) mod build;
pub(super) mod geometry;
pub(crate) mod grid;
mod layout;
mod scene;
mod slide;
mod writer;

pub(crate) use scene::Scene;
pub(crate) use writer::FigureWriter;

macro_rules! formats {
    ($($(#[$only_if:meta])? $file:ident),*) => {
        $($(#[$only_if])? pub(crate) mod $file;)*

        /// The first is the default.
        pub(crate) static FORMATS: &[&dyn FigureWriter] = &[$($(#[$only_if])? &$file::Writer),*];
    };
}

formats! { text, json, svg, #[cfg(feature = "cli")] png, html, dot, latex }
