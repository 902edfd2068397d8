//! `plylab trace` for a program that has the command inside it, and wants its output as text.

use clap::{Arg, CommandFactory, Parser};

use super::game_args::GameArgs;
use super::messages::one_line;
use super::tree_args::TreeArgs;
use crate::experiment::Extensions;
use crate::input::{self, InputError, quote, refuse};
use crate::lesson::figure::{FORMATS, Scene};
use crate::lesson::game::{html, json};

/// The flags that say what is searched, and how.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Searched {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    tree: TreeArgs,
}

/// A search as JSON and as a page, and the notes on it.
pub(crate) fn trace(
    arguments: &[String],
    own: &Extensions,
) -> anyhow::Result<(String, String, Vec<String>)> {
    // A tree may start with a minus, so a misspelt flag would be taken for one.
    let command = Searched::command();
    let known: Vec<&str> = command.get_arguments().filter_map(Arg::get_long).collect();
    for flag in arguments.iter().take_while(|own| *own != "--") {
        let name = flag.trim_start_matches('-').split('=').next().unwrap_or_default();
        if !known.contains(&name) {
            let nearest = input::nearest(name, known).unwrap_or_default();
            refuse!("a trace has no setting {}; the nearest is `{nearest}`", quote(name));
        }
    }
    let args = Searched::try_parse_from(arguments)
        .map_err(|error| InputError::new(one_line(&error).trim_start_matches("error: ")))?;
    if let Some(request) = args.game.request(None)? {
        let ((traces, notes), mut written) = (request.traces(own)?, Vec::new());
        json::write(&mut written, &traces)?;
        return Ok((String::from_utf8(written)?, html::page(&traces), notes));
    }
    let (_, searched) = args.tree.search(None)?;
    let written = |name: &str| {
        let mut written = Vec::new();
        for format in FORMATS.iter().filter(|own| own.name_and_extension().0 == name) {
            let searched = format.prepared(searched.clone());
            format.check(&searched)?;
            format.write(&mut written, &Scene::finished(&searched))?;
        }
        anyhow::Ok(String::from_utf8(written)?)
    };
    Ok((written("json")?, written("html")?, searched.notes()))
}
