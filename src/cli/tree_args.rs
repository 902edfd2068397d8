//! The arguments that the teaching commands share: a tree, and the conventions.

use std::io;
use std::path::Path;

use clap::Args;

use super::settings::whole;
use crate::input::{self, InputError, quote, refuse};
use crate::lesson::trees::{self, BUILT_IN, Recipe};
use crate::lesson::{Algorithm, Asked, Conventions, Course, Either, Layers, LeafRange, Trace};
use crate::order::Ordering;
use crate::platform;
use crate::seed;
use crate::tree::{self, Number, Reading, TypedTree};

const LARGEST_FILE_MB: u64 = 32;

pub(super) fn either(words: &'static Either) -> impl Fn(&str) -> Result<bool, InputError> + Clone {
    |typed| words.parse(typed)
}

#[derive(Args)]
#[command(next_help_heading = "Conventions")]
pub(super) struct ConventionArgs {
    /// minimax or alpha-beta [default: alpha-beta]
    #[arg(long)]
    algorithm: Option<Algorithm>,
    /// The conventions of aima, cs188 or mit-6034. Other flags override them
    #[arg(long)]
    course: Option<Course>,
    /// The kinds of unlabelled nodes from the root down, repeating: max,min,min or max,chance
    #[arg(long, value_name = "KINDS")]
    layers: Option<Layers>,
    /// Bounds that every leaf keeps, which let chance nodes prune
    #[arg(long, value_name = "LO..HI", allow_hyphen_values = true)]
    leaf_range: Option<LeafRange>,
    /// Who moves first [default: max]
    #[arg(long, value_name = "max|min", value_parser = either(&Either::ROOT))]
    root: Option<bool>,
    /// Cut on a tie with the bound, or search on [default: cut]
    #[arg(long, value_name = "cut|search", value_parser = either(&Either::TIES))]
    ties: Option<bool>,
    /// Return the best value found, or clamp it to the window [default: soft]
    #[arg(long, value_name = "soft|hard", value_parser = either(&Either::FAIL))]
    fail: Option<bool>,
    /// left-to-right or right-to-left [default: left-to-right]
    #[arg(long, value_parser = either(&Either::DIRECTION))]
    direction: Option<bool>,
    /// Pass bounds down from every ancestor, not only the parent [default: on]
    #[arg(long, value_name = "on|off", value_parser = either(&Either::SWITCH))]
    deep_cutoffs: Option<bool>,
    /// Search to depth 1, 2 and so on, with each node's last best move first [default: off]
    #[arg(long, value_name = "on|off", value_parser = either(&Either::SWITCH))]
    deepening: Option<bool>,
    /// natural, random, perfect, worst or accuracy:P
    #[arg(long, default_value = "natural")]
    order: Ordering,
    /// Show each value for the side to move, not for MAX
    #[arg(long)]
    negamax: bool,
    /// Chooses a seeded tree, and a random order
    #[arg(long, value_name = "S", default_value = "1", value_parser = whole(0, u64::MAX))]
    seed: u64,
}

impl ConventionArgs {
    /// The conventions that the flags ask for, or else those that the `tree` itself names.
    pub(super) fn conventions(&self, tree: Option<&TypedTree>) -> Result<Conventions, InputError> {
        let asked = Asked {
            course: self.course,
            algorithm: self.algorithm,
            layers: self.layers.clone(),
            leaf_range: self.leaf_range.clone(),
            supposed: None,
            max_first: self.root,
            cut_ties: self.ties,
            fail_hard: self.fail,
            right_to_left: self.direction,
            deep_cutoffs: self.deep_cutoffs,
            deepening: self.deepening,
            order: Some(self.order.clone()),
            seed: Some(self.seed),
            negamax: Some(self.negamax),
        };
        asked.settle(tree)
    }
}

#[derive(Args)]
pub(super) struct ShapeArgs {
    /// Moves in each position of a seeded tree, or of a flat list of leaves
    #[arg(short, long, value_name = "N", value_parser = whole(1, 200_000))]
    branching: Option<u64>,
    /// Plies of a seeded tree, or the horizon in a given one
    #[arg(short, long, value_name = "N", value_parser = whole(1, 250))]
    depth: Option<u64>,
    /// Draw a seeded tree's leaves from 1 to N, so that some tie. Otherwise they all differ
    #[arg(long, value_name = "N", value_parser = whole(1, 1_000_000))]
    values: Option<u64>,
}

impl ShapeArgs {
    pub(super) fn recipe(&self, branching: u64, depth: u64) -> Recipe {
        let (branching, depth) =
            (self.branching.unwrap_or(branching) as usize, self.depth.unwrap_or(depth) as usize);
        Recipe { branching, depth, values: self.values.map(|values| values as usize) }
    }
}

#[derive(Args)]
pub(super) struct TreeArgs {
    /// The tree's text, a file, - for standard input, or aima, wikipedia, deep-cutoff, pi,
    /// expectimax, two-ghosts or deepening
    #[arg(allow_hyphen_values = true, value_parser = not_a_flag)]
    tree: Option<String>,
    /// Search with this value in place of a leaf that is `?`
    #[arg(long, value_name = "V", allow_hyphen_values = true, value_parser = Number::parse)]
    unknown: Option<Number>,
    #[command(flatten)]
    shape: ShapeArgs,
    #[command(flatten)]
    conventions: ConventionArgs,
}

/// A row of leaves may start with a minus, but a misspelt flag is no tree.
fn not_a_flag(typed: &str) -> Result<String, &'static str> {
    if typed.starts_with("--") {
        Err("there is no such flag; see --help")
    } else {
        Ok(typed.into())
    }
}

impl TreeArgs {
    /// The file that the tree would be read from, or `-`.
    pub(super) fn file(&self) -> Option<&Path> {
        self.tree.as_deref().filter(|given| trees::built_in(given, None).is_none()).map(Path::new)
    }

    /// Searches the tree that was named, or a seeded one, or else the `fallback`.
    /// The notes say what was doubtful about its text.
    pub(super) fn trace(&self, fallback: Option<&str>) -> Result<(Trace, Vec<String>), InputError> {
        let ShapeArgs { branching, depth, values } = self.shape;
        let seeded = self.tree.is_none() && branching.or(depth).or(values).is_some();
        let Reading { tree, notes } = match self.tree.as_deref().or(fallback) {
            _ if seeded => {
                let key = seed::trial_key(self.conventions.seed, 0);
                let tree =
                    self.shape.recipe(3, 3).tree_for(key, &self.conventions.conventions(None)?)?;
                Reading { tree, notes: Vec::new() }
            }
            None => refuse!(
                "give a tree, such as '[[3,5],[2,9]]' or aima, or -b and -d for a seeded one"
            ),
            Some(_) if values.is_some() => {
                refuse!(
                    "--values: this shapes a seeded tree, so it cannot go with a given one; leave it out"
                )
            }
            Some(given) => read(given, branching.map(|branching| branching as usize))?,
        };
        let in_file = |error: InputError| match self.file() {
            Some(file) if file.is_file() => error.at(file.display()),
            _ => error,
        };
        let tree = match depth {
            Some(depth) => tree.within(depth as usize).map_err(in_file)?,
            None => tree,
        };
        let conventions = Conventions {
            supposed: self.unknown.clone(),
            ..self.conventions.conventions(Some(&tree))?
        };
        let trace = Trace::new(tree, conventions).map_err(in_file)?;
        let notes = [notes, trace.notes()].concat();
        Ok((trace, notes))
    }
}

fn read(given: &str, branching: Option<usize>) -> Result<Reading, InputError> {
    let path = Path::new(given);
    let one_word = !given.contains(|c: char| c.is_whitespace() || "([{,:;".contains(c));
    if let Some(built_in) = trees::built_in(given, branching) {
        built_in
    } else if given == "-" {
        let parsed = platform::read::stream(io::stdin(), LARGEST_FILE_MB)
            .and_then(|text| tree::read(&text, branching));
        parsed.map_err(|error| error.at("standard input"))
    } else if path.exists() {
        tree::read(&platform::read::text(path, LARGEST_FILE_MB)?, branching)
            .map_err(|error| error.at(given))
    } else {
        tree::read(&input::with_plain_line_ends(given), branching).or_else(|error| {
            if !one_word || given.is_empty() {
                return Err(error);
            }
            if path.extension().is_some_and(|extension| extension.to_string_lossy().chars().all(char::is_alphabetic)) {
                refuse!("{} is not a file, a tree or a built-in name; check the file's name and folder", quote(given));
            }
            let nearest = input::nearest(given, BUILT_IN.map(|(name, ..)| name)).unwrap_or_default();
            refuse!("{} is not a file, a tree or a built-in name; the nearest built-in one is `{nearest}`", quote(given))
        })
    }
}
