//! `plylab trace` for a game, for a trial of a model, or for Monte Carlo search.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::figure_args::{KINDS_OF_BUILD, ShownArgs, write_frames};
use super::messages::note_all;
use super::output::{Destination, choose_format, refuse_overwriting};
use crate::input::{InputError, refuse};
use crate::lesson::figure::build::Steps;
use crate::lesson::game::{html, json, slides, text};
use crate::output::png;
use crate::state::{GameLesson, GameRequest};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Json,
    Svg,
    Png,
    Latex,
    Html,
    Tree,
}

const FORMATS: [(Format, &str, &str); 7] = [
    (Format::Text, "text", "txt"),
    (Format::Json, "json", "json"),
    (Format::Svg, "svg", "svg"),
    (Format::Png, "png", "png"),
    (Format::Latex, "latex", "tex"),
    (Format::Html, "html", "htm"),
    (Format::Tree, "tree", "tree"),
];

/// The format that the flags ask for, if they go together.
fn format(args: &ShownArgs, is_mcts: bool) -> Result<Format, InputError> {
    // Monte Carlo search shows the true values unasked.
    if args.true_values && !is_mcts || args.node_types || args.pseudocode || args.blank {
        refuse!(
            "`--true-values`, `--node-types`, `--pseudocode` and `--blank` are for alpha-beta on a typed tree; leave them out"
        );
    }
    let format = match args.steps {
        Some(_) => choose_format(&FORMATS, args.format.as_deref(), None)?
            .or(args.format_of_the_file(&FORMATS))
            .unwrap_or(Format::Svg),
        None => choose_format(&FORMATS, args.format.as_deref(), args.output.as_deref())?
            .unwrap_or(Format::Text),
    };
    let is_a_figure = [Format::Svg, Format::Png, Format::Latex].contains(&format);
    if args.step.is_some() && !is_a_figure && format != Format::Text
        || args.caption == Some(false) && !is_a_figure
    {
        refuse!("`--step` is for text and figures, and `--caption` for figures; leave them out");
    } else if format == Format::Png && args.output.is_none() && io::stdout().is_terminal() {
        refuse!("a PNG cannot be shown here; write it to a file with `-o tree.png`");
    }
    Ok(format)
}

fn picture(format: Format, svg: &str) -> io::Result<Vec<u8>> {
    if format == Format::Png { png::from_svg(svg, png::SLIDE) } else { Ok(svg.into()) }
}

pub(super) fn write(
    request: &GameRequest,
    args: &ShownArgs,
    tree_file: Option<&Path>,
) -> anyhow::Result<()> {
    let (format, output) = (format(args, request.is_mcts())?, args.output.as_deref());
    let lesson = GameLesson::new(request.clone())?;
    let (traces, steps, has_caption) =
        (&lesson.traces, lesson.steps(), args.caption != Some(false));
    note_all(&lesson.notes);
    let taken = match (args.steps, args.step) {
        (Some(wanted), _) if lesson.has_playouts() => {
            wanted.of(steps, Steps::Playouts, |index| lesson.timeline.ends_a_round(index))?
        }
        (Some(wanted), _) => {
            wanted.of(steps, Steps::Cuts, |index| traces.iter().any(|own| own.is_cut(index)))?
        }
        (None, Some(step)) if step > steps as u64 => {
            refuse!("--step: this search has {steps} steps; give a smaller number")
        }
        (None, step) => vec![step.map_or(steps, |step| step as usize)],
    };
    if args.steps.is_some() && format != Format::Latex {
        let is_a_folder =
            |path: &&Path| args.format_of_the_file(&FORMATS).is_none() && path.as_os_str() != "-";
        let (Format::Svg | Format::Png, Some(folder)) = (format, output.filter(is_a_folder)) else {
            refuse!("{KINDS_OF_BUILD}")
        };
        let frames = slides::slides(traces, &taken, has_caption);
        let extension = if format == Format::Png { "png" } else { "svg" };
        return write_frames(&taken, extension, folder, |frame| picture(format, &frames[frame]));
    }
    refuse_overwriting(output, request.get("positions").map(Path::new).or(tree_file))?;
    let mut destination = Destination::open(output)?;
    let out = destination.writer();
    match format {
        Format::Text => {
            for (number, trace) in traces.iter().enumerate() {
                out.write_all(if number > 0 { b"\n" } else { b"" })?;
                text::write(out, trace, lesson.timeline.at(taken[0].saturating_sub(1))[number])?;
            }
        }
        Format::Json => json::write(out, traces)?,
        Format::Svg | Format::Png => {
            out.write_all(&picture(format, &slides::slides(traces, &taken, has_caption)[0])?)?
        }
        Format::Latex => out.write_all(slides::beamer(traces, &taken, has_caption).as_bytes())?,
        Format::Html => out.write_all(html::page(traces).as_bytes())?,
        Format::Tree => out.write_all(traces[0].tree()?.as_bytes())?,
    }
    Ok(destination.commit()?)
}
