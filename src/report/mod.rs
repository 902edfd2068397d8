//! An experiment's results as tables, sentences and plots.

pub(crate) mod axis;
pub(crate) mod beside;
pub(crate) mod cautions;
pub(crate) mod chart;
pub(crate) mod columns;
mod data;
mod differences;
mod format;
pub(crate) mod merge;
pub(crate) mod overview;
pub(crate) mod plot;
pub(crate) mod raw;
mod read_summary;
pub(crate) mod saved;
mod shard;
pub(crate) mod shares;
mod trial_columns;
pub(crate) mod verdict;
pub(crate) mod words;

use std::io::{self, Write};

pub use format::Format;
use format::exporter::{Block, spaced};

use crate::experiment::{Comparison, Results};

/// The summary of `results` in `format`.
pub fn summary(results: &Results, format: Format) -> String {
    let mut bytes = Vec::new();
    write_summary(&mut bytes, results, format, false).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A plot of `results`, as SVG.
pub fn plot(results: &Results) -> String {
    plot::svg(&chart::Chart::new(results, results.measure()))
}

pub(crate) fn summary_beside(current: &Results, comparison: &Comparison, format: Format) -> String {
    let blocks = beside::blocks(current, comparison, format.label().is_for_programs);
    let mut bytes = Vec::new();
    spaced(&mut bytes, &blocks, |out, block| format.exporter().block(out, block))
        .expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

pub(crate) fn write_summary(
    out: &mut dyn Write,
    results: &Results,
    format: Format,
    timing: bool,
) -> io::Result<()> {
    let blocks = if format.label().is_for_programs {
        vec![Block::Table(data::summary(results, timing))]
    } else {
        overview::blocks(results, timing)
    };
    spaced(out, &blocks, |out, block| format.exporter().block(out, block))
}
