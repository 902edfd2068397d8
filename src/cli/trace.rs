//! `plylab trace`.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::Args;

use super::figure_args::{KINDS_OF_BUILD, ShownArgs, formats, write_frames};
use super::game_args::GameArgs;
use super::messages::note_all;
use super::output::{Destination, choose_format, refuse_overwriting};
use super::trace_game;
use super::tree_args::TreeArgs;
use crate::input::{InputError, refuse};
use crate::lesson::Trace;
use crate::lesson::figure::build::{self, Steps};
use crate::lesson::figure::{FORMATS, FigureWriter, Scene, beamer, svg};

#[derive(Args)]
pub(super) struct TraceArgs {
    #[command(flatten)]
    shown: ShownArgs,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    tree: TreeArgs,
}

impl TraceArgs {
    /// Searches the tree, and says what is doubtful about it in this `format`.
    fn search(&self, format: &dyn FigureWriter) -> Result<Trace, InputError> {
        let (_, searched) = self.tree.search(None)?;
        let mut searched = format.prepared(searched);
        if self.shown.step.is_some_and(|step| step > 0) || self.shown.steps.is_some() {
            searched = searched.supposing();
        }
        if self.shown.node_types && !searched.has_node_types() {
            refuse!(
                "--node-types: PV, CUT and ALL describe one pass of alpha-beta on a tree with no chance node; leave the flag out"
            );
        } else if self.shown.step.is_some_and(|step| step > searched.steps.len() as u64) {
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
            true_values: self.shown.true_values,
            node_types: self.shown.node_types,
            has_caption: self.shown.caption != Some(false),
            is_slide: self.shown.steps.is_some() || self.shown.pseudocode || name(format) == "png",
            has_pseudocode: self.shown.pseudocode,
            ..Scene::finished(searched)
        };
        match self.shown.step.or(self.shown.blank.then_some(0)) {
            Some(steps) => finished.after(steps as usize),
            None => finished,
        }
    }
}

fn name(format: &dyn FigureWriter) -> &'static str {
    format.name_and_extension().0
}

pub(super) fn trace(args: &TraceArgs) -> anyhow::Result<ExitCode> {
    if let Some(request) = args.game.request(None)? {
        trace_game::write(&request, &args.shown, args.tree.file())?;
        return Ok(ExitCode::SUCCESS);
    }
    match args.shown.steps {
        Some(steps) => write_build(args, steps)?,
        None => write_figure(args)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn write_figure(args: &TraceArgs) -> anyhow::Result<()> {
    let output = args.shown.output.as_deref();
    let format =
        choose_format(&formats(), args.shown.format.as_deref(), output)?.unwrap_or(FORMATS[0]);
    if name(format) == "json"
        && (args.shown.step.is_some() || args.shown.blank || args.shown.caption == Some(false))
    {
        refuse!("JSON holds the whole search; `--step`, `--blank` and `--caption` are for figures");
    } else if args.shown.pseudocode && !["svg", "png"].contains(&name(format)) {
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
    let output = args.shown.output.as_deref();
    let of_file = args.shown.format_of_the_file(&formats());
    let format = choose_format(&formats(), args.shown.format.as_deref(), None)?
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
            let frames = build::frames(args.scene(&searched, format), steps)?;
            let taken: Vec<usize> = frames.iter().map(Scene::steps_taken).collect();
            write_frames(&taken, name(format), folder, |frame| {
                let mut content = Vec::new();
                format.write(&mut content, &frames[frame]).map(|()| content)
            })
        }
        _ => refuse!("{KINDS_OF_BUILD}"),
    }
}
