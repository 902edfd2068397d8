//! `plylab tui` and `plylab lesson`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use super::game_args::GameArgs;
use super::run::{self, RunArgs};
use super::settings::SettingArgs;
use super::tree_args::TreeArgs;
use crate::experiment::setting::SHARD;
use crate::input::refuse;
use crate::report::{self, Format, saved};
use crate::scenario::{Scenario, Settings};
use crate::state::{GameRequest, Session};
use crate::tui::{self, Look};

#[derive(Args, Default)]
struct LookArgs {
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// Take clicks and the wheel. This stops the terminal's own text selection
    #[arg(long)]
    mouse: bool,
}

impl LookArgs {
    fn look(&self) -> Look {
        let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Look { ascii: self.ascii, mouse: self.mouse, colour }
    }
}

#[derive(Args, Default)]
pub(super) struct TuiArgs {
    /// A built-in name, a TOML file, a summary CSV or shards. The default suits the game and algorithm
    #[arg(value_name = "SCENARIO")]
    sources: Vec<String>,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    settings: SettingArgs,
}

#[derive(Args)]
pub(super) struct LessonArgs {
    /// Ask for each value and cut before showing it, and keep the score
    #[arg(long)]
    quiz: bool,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    tree: TreeArgs,
}

fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Such a terminal, as in an editor's shell, cannot move its cursor.
fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

pub(super) fn can_draw() -> bool {
    has_terminal() && !is_dumb()
}

pub(super) fn tui(args: TuiArgs) -> anyhow::Result<ExitCode> {
    let TuiArgs { mut sources, look, settings } = args;
    let paths: Vec<PathBuf> = sources.iter().map(PathBuf::from).collect();
    let is_saved = |path: &PathBuf| {
        saved::is_results(path) || path.is_dir() && Scenario::open(&path.to_string_lossy()).is_err()
    };
    let is_plain = has_terminal() && is_dumb();
    let session = if paths.len() > 1 || paths.iter().any(is_saved) {
        Session::of_saved(saved::open(&paths)?, settings.into_flags())?
    } else if is_plain {
        return run::run(RunArgs { scenario: sources.pop(), settings, ..RunArgs::default() });
    } else {
        let scenario = settings.over(sources.pop().as_deref())?;
        if scenario.setting(&SHARD).is_some() {
            refuse!("--shard: the terminal UI shows whole runs; use `plylab run` for a shard");
        }
        Session::new(scenario)?
    };
    if !has_terminal() {
        refuse!("`plylab tui` needs a terminal; use `plylab run` to print the results");
    }
    if is_plain {
        io::stdout().write_all(report::summary(&session.lab.results, Format::Text).as_bytes())?;
    } else {
        tui::run(session, look.look())?;
    }
    Ok(ExitCode::SUCCESS)
}

pub(super) fn lesson(args: &LessonArgs) -> anyhow::Result<ExitCode> {
    let mut session = Session::new(Scenario::for_flags(Settings::default())?)?;
    if let Some(request) = args.game.request(Some("aima"))? {
        let example = args.game.example().filter(|own| GameRequest::of_example(own) == request);
        session
            .teach_game(request, example.filter(|_| !args.quiz).map_or("", |own| own.look_for))?;
        session.game.iter_mut().filter(|_| args.quiz).try_for_each(|game| game.start_quiz())?;
    } else {
        let (request, trace) = args.tree.search(Some("aima"))?;
        session.teach(request, trace, args.quiz);
    }
    if !has_terminal() {
        refuse!("`plylab lesson` needs a terminal; use `plylab trace` to print the steps");
    }
    if is_dumb() {
        refuse!(
            "`plylab lesson` cannot draw where TERM is `dumb`; use `plylab trace` to print the steps"
        );
    }
    tui::run(session, args.look.look())?;
    Ok(ExitCode::SUCCESS)
}
