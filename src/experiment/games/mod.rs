//! The games of the lab. A built-in one is one file with a `ROW`, and its name below.

pub(super) mod custom;
#[cfg(feature = "python")]
pub(crate) mod hosted;
mod self_play;

use std::sync::Arc;

use super::lab_game::{GameRow, LabGame, Opened};
use super::methods::is_mcts;
use super::positions::PositionCache;
use super::setting::{Choice, POSITIONS, Scope, settings};
use crate::input::{alternatives, refuse};

macro_rules! games {
    ($($file:ident),*) => {
        $(pub(crate) mod $file;)*

        pub(crate) static ALL: &[&GameRow] = &[$(&$file::ROW),*];
    };
}

games!(tree, tic_tac_toe, connect4, chess);

settings! {
    GAME("game", Any, Game(names) = tree::ROW.name.into()):
        format!("What to search: {}", alternatives(names())), takes_a_list: false;
}

fn names() -> Vec<&'static str> {
    ALL.iter().map(|game| game.name).collect()
}

pub(crate) fn built_in(name: &str) -> Option<&'static GameRow> {
    ALL.iter().copied().find(|game| game.name == name)
}

/// Opens the chosen game, which is among the `custom` ones or else built in.
pub(super) fn open(
    choice: &mut Choice,
    custom: &[(String, Arc<dyn LabGame>)],
    positions: &mut PositionCache,
) -> Opened {
    let name = choice.read(&GAME);
    if let Some((_, game)) = custom.iter().find(|(own, _)| *own == name) {
        return choice
            .read(&POSITIONS)
            .map_or(Ok(Arc::clone(game)), |text| game.with_positions(&text));
    }
    let Some(game) = built_in(&name) else {
        refuse!(
            "no game is called `{name}`; use tree, tic-tac-toe, connect4, chess or one that you have registered"
        )
    };
    if is_mcts(choice) && game.mcts_scenario.is_none() {
        let others = flags(|other| other.mcts_scenario.is_some());
        refuse!("`mcts` is judged against true values, which {name} lacks; use {others}");
    }
    (game.open)(choice, positions)
}

/// The flags that choose the `wanted` games, for a message.
fn flags(wanted: fn(&GameRow) -> bool) -> String {
    let games = ALL.iter().filter(|game| wanted(game));
    let flags: Vec<String> = games.map(|game| format!("`--game {}`", game.name)).collect();
    alternatives(flags.iter().map(String::as_str))
}

impl Scope {
    /// Whether a setting of this scope means anything to the cell that `choice` makes.
    pub(crate) fn applies_to(self, choice: &Choice) -> bool {
        let game = choice.peek(&GAME);
        match self {
            Self::Any | Self::Run => true,
            Self::Trees => game == tree::ROW.name,
            Self::Model(name) => game == tree::ROW.name && tree::model(choice).name == name,
            Self::RealGames => game != tree::ROW.name,
            Self::Game(name) => game == name,
            Self::AlphaBeta => !is_mcts(choice),
            Self::Mcts => is_mcts(choice),
        }
    }

    /// What to set for a setting of this scope to apply.
    pub(crate) fn requirement(self) -> String {
        match self {
            Self::Any | Self::Run => String::new(),
            Self::Trees => "`--game tree`".into(),
            Self::Model(name) => format!("`--model {name}`"),
            Self::RealGames => flags(|game| game.name != tree::ROW.name),
            Self::Game(name) => format!("`--game {name}`"),
            Self::AlphaBeta => "an algorithm of the alpha-beta family".into(),
            Self::Mcts => "`--algorithm mcts`".into(),
        }
    }
}
