//! The flags that ask `trace` and `lesson` for a game, for a trial of one of the lab's models, or for
//! Monte Carlo search.

use std::path::Path;

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::settings::flag;
use super::tree_args;
use crate::experiment::keys::KEYS;
use crate::experiment::setting::{Key, Scope};
use crate::input::{self, InputError, quote, refuse};
use crate::lesson::game::examples::{self, Example};
use crate::lesson::{Chosen, Request};
use crate::state::GameRequest;
use crate::state::game_request::{OF_THE_ROOT, suits_a_lesson};

const HEADING: &str = "Games and Monte Carlo search";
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
    /// The first of the flags given that only games have, and the first that only `mcts` has.
    own_flag: Option<&'static str>,
    mcts_flag: Option<&'static str>,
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

    /// The request, unless the flags ask for alpha-beta or minimax on a typed tree. They override an
    /// example's own settings. With no tree and no shape, `mcts` searches the `fallback`.
    pub(super) fn request(
        &self,
        fallback: Option<&str>,
    ) -> Result<Option<GameRequest>, InputError> {
        let with_flags = |base: GameRequest| {
            self.given.0.iter().fold(base, |request, (name, value)| request.with(name, value))
        };
        let has_a_shape =
            ["branching", "depth", "values"].iter().any(|own| self.given.get(own).is_some());
        let tree = self.tree.as_deref().or(fallback.filter(|_| !has_a_shape));
        let base = match (self.example(), &self.tree, self.own_flag) {
            (Some(example), ..) => GameRequest::of_example(example),
            (None, _, None) if self.given.is_mcts() => match tree {
                Some(given) => tree_args::read(given, |text| {
                    let request = GameRequest::default().with("tree", text);
                    let shape = self.given.shape()?;
                    Request::new(Some(text), shape, Chosen::default()).map(|_| request)
                })?,
                None if has_a_shape => GameRequest::default(),
                None => refuse!("give `mcts` a tree such as aima, a `--game` or a `--model`"),
            },
            (None, _, None) => match self.mcts_flag {
                Some(flag) => refuse!("--{flag}: needs `--algorithm mcts`"),
                None => return Ok(None),
            },
            // Without this, the shape would make a seeded tree, and not the lab's.
            (None, None, Some(_)) if self.given.is_of_a_typed_tree() => {
                GameRequest::default().with("game", "tree")
            }
            (None, None, Some(_)) => GameRequest::default(),
            (None, Some(tree), Some(flag)) => {
                refuse!(
                    "--{flag}: it is for a game or a model, and cannot go with the tree {}",
                    quote(tree)
                )
            }
        };
        Ok(Some(with_flags(base)))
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
        let of_the_lab = own_keys().map(|key| {
            flag(key).hide_short_help(!["game", "model", "visits", "widening"].contains(&key.name))
        });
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
        let is_of_mcts =
            |id: &str| own_keys().any(|key| key.name == id && key.scope == Scope::Mcts);
        let given = || own.iter().copied().filter(|id| typed(id).is_some());
        // Moves can be played in a typed tree too, if it is `mcts` that searches it.
        let is_mcts = typed("algorithm").is_some_and(|name| input::keyword(&name) == "mcts");
        self.own_flag = given().find(|&id| !(is_of_mcts(id) || is_mcts && id == "moves"));
        self.mcts_flag = given().find(|id| is_of_mcts(id));
        self.tree = typed("tree");
        for id in own.into_iter().chain(OF_TREES) {
            self.given.0.extend(typed(id).map(|value| (id.replace('_', "-"), value)));
        }
        Ok(())
    }
}
