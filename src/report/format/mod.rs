//! The formats of results. Each is one file with a `Writer`, and one line in the list below.

pub(crate) mod exporter;

use exporter::{Exporter, Label};

macro_rules! formats {
    ($($variant:ident in $file:ident: $about:literal,)*) => {
        $(mod $file;)*

        /// How to write results.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Format {
            $(#[doc = $about] $variant,)*
        }

        impl Format {
#[cfg(feature = "front")]
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) fn exporter(self) -> &'static dyn Exporter {
                match self {
                    $(Self::$variant => &$file::Writer,)*
                }
            }
        }
    };
}

formats! {
    Text in text: "Aligned tables and a verdict, 80 columns wide.",
    Csv in csv: "RFC 4180, with every figure and setting.",
    Json in json: "An array with an object for each row of the CSV.",
    Markdown in markdown: "The text report as GitHub Markdown.",
    Latex in latex: "The text report as a fragment that needs no package.",
}

impl Format {
    pub(crate) fn label(self) -> Label {
        self.exporter().label()
    }
}
