//! `plylab trace`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use super::messages::note_all;
use super::output::{Destination, choose_format, format_help, refuse_overwriting};
use super::tree_args::TreeArgs;
use crate::input::refuse;
use crate::lesson::figure::{FORMATS, FigureWriter, Scene};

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

pub(super) fn trace(args: &TraceArgs) -> anyhow::Result<ExitCode> {
    let format = choose_format(&formats(), args.format.as_deref(), args.output.as_deref())?
        .unwrap_or(FORMATS[0]);
    refuse_overwriting(args.output.as_deref(), args.tree.file())?;
    let mut destination = Destination::open(args.output.as_deref())?;
    let (searched, notes) = args.tree.trace(None)?;
    if args.node_types && !searched.has_node_types() {
        refuse!(
            "--node-types: PV, CUT and ALL describe one pass of alpha-beta on a tree with no chance node"
        );
    }
    let doubt = format.check(&searched)?;
    note_all(&notes);
    note_all(doubt.as_slice());
    let scene = Scene {
        true_values: args.true_values,
        node_types: args.node_types,
        ..Scene::finished(&searched)
    };
    format.write(destination.writer(), &scene)?;
    destination.commit()?;
    Ok(ExitCode::SUCCESS)
}
