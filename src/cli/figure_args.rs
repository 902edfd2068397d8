//! The flags of `trace` that say what to write, and the folder of a build.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::messages::note_all;
use super::output::{choose_format, format_help};
use super::settings::whole;
use super::tree_args::either;
use crate::input::{printable, refuse};
use crate::lesson::Either;
use crate::lesson::figure::build::{self, Steps};
use crate::lesson::figure::{FORMATS, FigureWriter};
use crate::platform::folder::{self, StagedFolder};

pub(super) const KINDS_OF_BUILD: &str = "--steps: a build is a folder of SVG files (`-o slides`), one of PNG files (`-o slides --format png`), or a Beamer frame (`-o slides.tex`)";

#[derive(Args)]
pub(super) struct ShownArgs {
    #[arg(long, help = format_help(&formats()) + ". For a game, also tree")]
    pub format: Option<String>,
    /// Write to this file, in the format of its extension
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Show each node's true minimax value under it
    #[arg(long)]
    pub true_values: bool,
    /// Show each node's type under it: PV, CUT or ALL
    #[arg(long, conflicts_with = "true_values")]
    pub node_types: bool,
    /// Draw the figure after this many steps
    #[arg(long, value_name = "N", value_parser = whole(0, u64::MAX))]
    pub step: Option<u64>,
    /// Draw the tree unsolved
    #[arg(long, conflicts_with_all = ["step", "true_values", "node_types"])]
    pub blank: bool,
    /// Whether the figure has words around it [default: on]
    #[arg(long, value_name = "on|off", value_parser = either(&Either::SWITCH))]
    pub caption: Option<bool>,
    /// Put the pseudocode beside the tree, on a slide
    #[arg(long)]
    pub pseudocode: bool,
    /// A frame for each step, cutoff or playout: numbered files in the folder -o, or Beamer in a .tex file
    #[arg(long, value_name = "all|cuts|playouts", conflicts_with_all = ["step", "blank"])]
    pub steps: Option<Steps>,
}

impl ShownArgs {
    /// The format that the output of a build names. A folder's name may have a dot in it, and that is no extension.
    pub(super) fn format_of_the_file<F: Copy>(&self, formats: &[(F, &str, &str)]) -> Option<F> {
        let file = self.output.as_deref().filter(|path| !path.is_dir())?;
        choose_format(formats, None, Some(file)).ok()?
    }
}

/// Each format of figures, with its name and its extension.
pub(super) fn formats() -> Vec<(&'static dyn FigureWriter, &'static str, &'static str)> {
    let labelled = |&format: &&'static dyn FigureWriter| {
        let (name, extension) = format.name_and_extension();
        (format, name, extension)
    };
    FORMATS.iter().map(labelled).collect()
}

/// Writes a file for each number of steps `taken`. `content` is given the frame's place among them.
pub(super) fn write_frames(
    taken: &[usize],
    extension: &str,
    folder: &Path,
    content: impl Fn(usize) -> io::Result<Vec<u8>>,
) -> anyhow::Result<()> {
    if let Some(cause) = folder::misnamed(folder) {
        refuse!("{cause}");
    }
    let name = |&own: &usize| build::file_name(own, taken[taken.len() - 1], extension);
    let names: Vec<String> = taken.iter().map(name).collect();
    // Frames of an earlier build would turn up in the middle of this one.
    let present = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|file| file.file_name().to_string_lossy().into_owned());
    let earlier = present.filter(|name| build::is_frame(name, extension) && !names.contains(name));
    let mut staged =
        StagedFolder::begin(folder, &earlier.chain(names.clone()).collect::<Vec<_>>())?;
    for (frame, name) in names.iter().enumerate() {
        staged.write(name, &content(frame)?)?;
    }
    if let Some(earlier) = staged.commit(|_| false)? {
        note_all(&[format!(
            "a different build was there already; it is now in {}",
            earlier.display()
        )]);
    }
    let wrote = format!(
        "Wrote {} frames, {} to {}, in {}",
        names.len(),
        names[0],
        names[names.len() - 1],
        folder.display()
    );
    Ok(writeln!(io::stdout(), "{}", printable(&wrote))?)
}
