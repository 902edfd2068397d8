//! Neutral tables and figures, and their writers.

pub(crate) mod chart;
pub(crate) mod data;
pub(crate) mod document;
pub(crate) mod escape;
pub(crate) mod merge;
pub(crate) mod number;
pub(crate) mod overview;
mod plot;
pub(crate) mod raw;
pub(crate) mod table;
pub(crate) mod trace;
pub(crate) mod verdict;

use std::io::{self, Write};

use crate::experiment::Results;

/// How to write results.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Aligned tables and a verdict, 80 columns wide.
    Text,
    /// RFC 4180, with every figure and setting.
    Csv,
    /// An array with an object for each row of the CSV.
    Json,
    /// The text report as GitHub Markdown.
    Markdown,
    /// The text report as a fragment that needs no package.
    Latex,
}

impl Format {
    /// Each format with its name and its usual file extension.
    pub(crate) const ALL: [(Self, &str, &str); 5] = [
        (Self::Text, "text", "txt"),
        (Self::Csv, "csv", "csv"),
        (Self::Json, "json", "json"),
        (Self::Markdown, "markdown", "md"),
        (Self::Latex, "latex", "tex"),
    ];

    pub(crate) fn is_data(self) -> bool {
        matches!(self, Self::Csv | Self::Json)
    }
}

/// The summary of `results` in `format`.
pub fn summary(results: &Results, format: Format) -> String {
    let mut bytes = Vec::new();
    write_summary(&mut bytes, results, format, false).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A plot of `results`, as SVG.
pub fn plot(results: &Results) -> String {
    plot::svg(&chart::Chart::new(results, results.plan.measure))
}

pub(crate) fn write_summary(
    out: &mut dyn Write,
    results: &Results,
    format: Format,
    timing: bool,
) -> io::Result<()> {
    if format.is_data() {
        data::summary(results, timing).write(out, format)
    } else {
        document::write(out, &overview::blocks(results, timing), format)
    }
}
