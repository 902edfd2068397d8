//! The flags that ask `trace` and `lesson` for a game, or for a trial of one of the lab's models.

use std::path::Path;

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::settings::flag;
use crate::experiment::keys::KEYS;
use crate::experiment::setting::Key;
use crate::input::{InputError, quote, refuse};
use crate::lesson::game::examples::{self, Example};
use crate::state::GameRequest;
use crate::state::game_request::{OF_THE_ROOT, suits_a_lesson};

const HEADING: &str = "Games";
/// The flags that typed trees have too, as clap names them. The last ten mean nothing for a game.
const OF_TREES: [&str; 18] = [
    "branching",
    "depth",
    "values",
    "algorithm",
    "order",
    "seed",
    "deepening",
    "deep_cutoffs",
    "unknown",
    "course",
    "layers",
    "leaf_range",
    "root",
    "ties",
    "fail",
    "bound_update",
    "direction",
    "negamax",
];

/// It must come before the tree's arguments, since those take their values out of the matches.
#[derive(Default)]
pub(super) struct GameArgs {
    given: GameRequest,
    /// The first of the flags given that only games have.
    own_flag: Option<&'static str>,
    tree: Option<String>,
}

fn own_keys() -> impl Iterator<Item = &'static Key> {
    let is_shared = |key: &Key| OF_TREES.contains(&key.name.replace('-', "_").as_str());
    KEYS.iter().copied().filter(move |key| suits_a_lesson(key) && !is_shared(key))
}

impl GameArgs {
    /// A file of that name comes first.
    pub(super) fn example(&self) -> Option<&'static Example> {
        self.tree.as_deref().filter(|name| !Path::new(name).is_file()).and_then(examples::find)
    }

    /// The request, unless the flags ask for a typed tree. They override an example's own settings.
    pub(super) fn request(&self) -> Result<Option<GameRequest>, InputError> {
        let base = match (self.example(), &self.tree, self.own_flag) {
            (Some(example), ..) => GameRequest::of_example(example),
            (None, _, None) => return Ok(None),
            (None, None, Some(_)) => GameRequest::default(),
            (None, Some(tree), Some(flag)) => {
                refuse!(
                    "--{flag}: it is for a game or a model, and cannot go with the tree {}",
                    quote(tree)
                )
            }
        };
        Ok(Some(self.given.0.iter().fold(base, |request, (name, value)| request.with(name, value))))
    }
}

impl Args for GameArgs {
    fn augment_args(command: Command) -> Command {
        let helps = [
            ("P", "The game's position, by default its start: xo..x...o, 4453 or a FEN"),
            ("K", "The trial of the model, or the position in --positions, from 0 [default: 0]"),
            ("LIST", "Moves to play first, such as 5,1 or e4,e5"),
        ];
        let of_the_root = OF_THE_ROOT.into_iter().zip(helps).map(|(name, (value, help))| {
            Arg::new(name).long(name).value_name(value).help(help).allow_hyphen_values(true)
        });
        let of_the_lab =
            own_keys().map(|key| flag(key).hide_short_help(!["game", "model"].contains(&key.name)));
        command.args(of_the_lab.chain(of_the_root).map(|flag| flag.help_heading(HEADING)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut args = Self::default();
        args.update_from_arg_matches(matches)?;
        Ok(args)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        let typed = |id: &str| {
            let is_typed = matches.value_source(id) == Some(ValueSource::CommandLine);
            let words =
                matches.get_raw(id).filter(|_| is_typed)?.map(|word| word.to_string_lossy());
            Some(words.collect::<Vec<_>>().join(","))
        };
        let own: Vec<&str> = own_keys().map(|key| key.name).chain(OF_THE_ROOT).collect();
        self.own_flag = own.iter().copied().find(|id| typed(id).is_some());
        self.tree = typed("tree");
        for id in own.into_iter().chain(OF_TREES) {
            self.given.0.extend(typed(id).map(|value| (id.replace('_', "-"), value)));
        }
        Ok(())
    }
}
