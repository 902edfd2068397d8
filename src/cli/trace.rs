//! `plylab trace`.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::messages::note_all;
use super::output::{Destination, choose_format, format_help, refuse_overwriting};
use super::settings::whole;
use super::tree_args::{TreeArgs, either};
use crate::input::{InputError, printable, refuse};
use crate::lesson::figure::build::{self, Steps};
use crate::lesson::figure::{FORMATS, FigureWriter, Scene, beamer, svg};
use crate::lesson::{Either, Trace};
use crate::platform::folder::{self, StagedFolder};

#[derive(Args)]
pub(super) struct TraceArgs {
    #[arg(long, help = format_help(&formats()))]
    format: Option<String>,
    /// Write to this file, in the format of its extension
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show each node's true minimax value under it
    #[arg(long)]
    true_values: bool,
    /// Show each node's type under it: PV, CUT or ALL
    #[arg(long, conflicts_with = "true_values")]
    node_types: bool,
    /// Draw the figure after this many steps
    #[arg(long, value_name = "N", value_parser = whole(0, u64::MAX))]
    step: Option<u64>,
    /// Draw the tree unsolved
    #[arg(long, conflicts_with_all = ["step", "true_values", "node_types"])]
    blank: bool,
    /// Whether the figure has words around it [default: on]
    #[arg(long, value_name = "on|off", value_parser = either(&Either::SWITCH))]
    caption: Option<bool>,
    /// Put the pseudocode beside the tree, on a slide
    #[arg(long)]
    pseudocode: bool,
    /// A frame for each step or cutoff: numbered files in the folder -o, or Beamer in a .tex file
    #[arg(long, value_name = "all|cuts", conflicts_with_all = ["step", "blank"])]
    steps: Option<Steps>,
    #[command(flatten)]
    tree: TreeArgs,
}

/// Each format of figures, with its name and its extension.
fn formats() -> Vec<(&'static dyn FigureWriter, &'static str, &'static str)> {
    let labelled = |&format: &&'static dyn FigureWriter| {
        let (name, extension) = format.name_and_extension();
        (format, name, extension)
    };
    FORMATS.iter().map(labelled).collect()
}

impl TraceArgs {
    /// Searches the tree, and says what is doubtful about it in this `format`.
    fn search(&self, format: &dyn FigureWriter) -> Result<Trace, InputError> {
        let (_, searched) = self.tree.search(None)?;
        let mut searched = format.prepared(searched);
        if self.step.is_some_and(|step| step > 0) || self.steps.is_some() {
            searched = searched.supposing();
        }
        if self.node_types && !searched.has_node_types() {
            refuse!(
                "--node-types: PV, CUT and ALL describe one pass of alpha-beta on a tree with no chance node; leave the flag out"
            );
        } else if self.step.is_some_and(|step| step > searched.steps.len() as u64) {
            refuse!(
                "--step: this search has {} steps; give a smaller number",
                searched.steps.len()
            );
        }
        let doubt = format.check(&searched)?;
        note_all(&searched.notes());
        note_all(doubt.as_slice());
        Ok(searched)
    }

    fn scene<'a>(&self, searched: &'a Trace, format: &dyn FigureWriter) -> Scene<'a> {
        let finished = Scene {
            true_values: self.true_values,
            node_types: self.node_types,
            has_caption: self.caption != Some(false),
            is_slide: self.steps.is_some() || self.pseudocode || name(format) == "png",
            has_pseudocode: self.pseudocode,
            ..Scene::finished(searched)
        };
        match self.step.or(self.blank.then_some(0)) {
            Some(steps) => finished.after(steps as usize),
            None => finished,
        }
    }
}

fn name(format: &dyn FigureWriter) -> &'static str {
    format.name_and_extension().0
}

pub(super) fn trace(args: &TraceArgs) -> anyhow::Result<ExitCode> {
    match args.steps {
        Some(steps) => write_build(args, steps)?,
        None => write_figure(args)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn write_figure(args: &TraceArgs) -> anyhow::Result<()> {
    let output = args.output.as_deref();
    let format = choose_format(&formats(), args.format.as_deref(), output)?.unwrap_or(FORMATS[0]);
    if name(format) == "json" && (args.step.is_some() || args.blank || args.caption == Some(false))
    {
        refuse!("JSON holds the whole search; `--step`, `--blank` and `--caption` are for figures");
    } else if args.pseudocode && !["svg", "png"].contains(&name(format)) {
        refuse!(
            "--pseudocode: it stands beside the tree on a slide; write SVG or PNG, or give `--steps`"
        );
    } else if name(format) == "png" && output.is_none() && io::stdout().is_terminal() {
        refuse!("a PNG cannot be shown here; write it to a file with `-o tree.png`");
    }
    refuse_overwriting(output, args.tree.file())?;
    let mut destination = Destination::open(output)?;
    let searched = args.search(format)?;
    format.write(destination.writer(), &args.scene(&searched, format))?;
    Ok(destination.commit()?)
}

fn write_build(args: &TraceArgs, steps: Steps) -> anyhow::Result<()> {
    let output = args.output.as_deref();
    // A folder's name may have a dot in it, and that is no extension.
    let of_file = output
        .filter(|path| !path.is_dir())
        .and_then(|path| choose_format(&formats(), None, Some(path)).ok()?);
    let format = choose_format(&formats(), args.format.as_deref(), None)?
        .or(of_file)
        .unwrap_or(&svg::Writer);
    match (name(format), output) {
        ("latex", _) => {
            refuse_overwriting(output, args.tree.file())?;
            let mut destination = Destination::open(output)?;
            let searched = args.search(format)?;
            let frames = build::frames(args.scene(&searched, format), steps)?;
            destination.writer().write_all(beamer::document(&frames)?.as_bytes())?;
            Ok(destination.commit()?)
        }
        ("svg" | "png", Some(folder)) if of_file.is_none() && folder.as_os_str() != "-" => {
            let searched = args.search(format)?;
            write_frames(&build::frames(args.scene(&searched, format), steps)?, format, folder)
        }
        _ => refuse!(
            "--steps: a build is a folder of SVG files (`-o slides`), one of PNG files (`-o slides --format png`), or a Beamer frame (`-o slides.tex`)"
        ),
    }
}

fn write_frames(frames: &[Scene], format: &dyn FigureWriter, folder: &Path) -> anyhow::Result<()> {
    if let Some(cause) = folder::misnamed(folder) {
        refuse!("{cause}");
    }
    let (_, extension) = format.name_and_extension();
    let names: Vec<String> =
        frames.iter().map(|frame| build::file_name(frame, extension)).collect();
    // Frames of an earlier build would turn up in the middle of this one.
    let present = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|file| file.file_name().to_string_lossy().into_owned());
    let earlier = present.filter(|name| build::is_frame(name, extension) && !names.contains(name));
    let mut staged =
        StagedFolder::begin(folder, &earlier.chain(names.clone()).collect::<Vec<_>>())?;
    for (frame, name) in frames.iter().zip(&names) {
        let mut content = Vec::new();
        format.write(&mut content, frame)?;
        staged.write(name, &content)?;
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
