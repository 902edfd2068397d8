//! The arguments that the teaching commands share: a tree, and the conventions.

use std::io;
use std::path::Path;

use clap::Args;

use super::settings::whole;
use crate::input::{self, InputError, quote, refuse};
use crate::lesson::game::examples::EXAMPLES;
use crate::lesson::trees::{self, BUILT_IN};
use crate::lesson::{Algorithm, Chosen, Course, Either, Layers, LeafRange, Request, Shape, Trace};
use crate::order::Ordering;
use crate::platform;
use crate::tree::Number;

const LARGEST_FILE_MB: u64 = 32;

pub(super) fn either(words: &'static Either) -> impl Fn(&str) -> Result<bool, InputError> + Clone {
    |typed| words.parse(typed)
}

#[derive(Args)]
#[command(next_help_heading = "Conventions")]
pub(super) struct ConventionArgs {
    /// minimax or alpha-beta; trace and lesson also take mcts [default: alpha-beta]
    #[arg(long)]
    algorithm: Option<String>,
    /// The conventions of aima, aima-4, cs188 or mit-6034. Other flags override them
    #[arg(long)]
    course: Option<Course>,
    /// The kinds of unlabelled nodes from the root down, repeating: max,min,min or max,chance
    #[arg(long, value_name = "KINDS")]
    layers: Option<Layers>,
    /// Bounds that every leaf keeps, which pass windows through chance nodes. An end may be left open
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
    /// Move alpha or beta after the test for a cut, or before it [default: after-cut]
    #[arg(long, value_name = "after-cut|before-cut", value_parser = either(&Either::BOUND_UPDATE))]
    bound_update: Option<bool>,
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
    order: String,
    /// Show each value for the side to move, not for MAX
    #[arg(long)]
    negamax: bool,
    /// Chooses a seeded tree, and a random order [default: 1]
    #[arg(long, value_name = "S", value_parser = |typed: &str| input::whole(typed, 0..=u64::MAX).map(Seed::Given))]
    pub seed: Option<Seed>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seed {
    Given(u64),
    /// Only `worksheet` takes this, since it has a folder to keep the seed in.
    Secret,
}

impl ConventionArgs {
    /// The algorithm and the order are read only here, since a game takes more of them than a tree.
    pub(super) fn chosen(&self) -> Result<Chosen, InputError> {
        let algorithm = self.algorithm.as_deref().map(str::parse::<Algorithm>).transpose();
        let order = self.order.parse::<Ordering>();
        Ok(Chosen {
            course: self.course,
            algorithm: algorithm.map_err(|error| error.at("--algorithm"))?,
            layers: self.layers.clone(),
            leaf_range: self.leaf_range.clone(),
            supposed: None,
            max_first: self.root,
            cut_ties: self.ties,
            fail_hard: self.fail,
            moves_bound_first: self.bound_update,
            right_to_left: self.direction,
            deep_cutoffs: self.deep_cutoffs,
            deepening: self.deepening,
            order: Some(order.map_err(|error| error.at("--order"))?),
            seed: match self.seed {
                Some(Seed::Given(seed)) => Some(seed),
                Some(Seed::Secret) | None => None,
            },
            negamax: self.negamax.then_some(true),
        })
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
    pub(super) fn shape(&self) -> Shape {
        let [branching, depth, values] = [self.branching, self.depth, self.values]
            .map(|given| given.map(|whole| whole as usize));
        Shape { branching, depth, values }
    }
}

#[derive(Args)]
pub(super) struct TreeArgs {
    /// The tree's text, a file, - for standard input, or aima, wikipedia, deep-cutoff, pi,
    /// expectimax, two-ghosts or deepening. `trace` and `lesson` also have examples such as killer and uct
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

    /// The request for the tree that was named, or for a seeded one, or else for the `fallback`.
    /// Its search comes with it.
    pub(super) fn search(&self, fallback: Option<&str>) -> Result<(Request, Trace), InputError> {
        let shape = self.shape.shape();
        let chosen = Chosen { supposed: self.unknown.clone(), ..self.conventions.chosen()? };
        let request_for = |text: Option<&str>| Request::new(text, shape, chosen.clone());
        let request = match (self.tree.as_deref(), fallback) {
            (None, _) if shape != Shape::default() => request_for(None)?,
            (Some(given), _) | (None, Some(given)) => read(given, |text| request_for(Some(text)))?,
            (None, None) => refuse!(
                "give a tree, such as '[[3,5],[2,9]]' or aima, or -b and -d for a seeded one"
            ),
        };
        // Choices that clash with each other are no fault of the file.
        chosen.conventions(None)?;
        let trace = request.trace().map_err(|error| match self.file() {
            Some(file) if file.is_file() => error.at(file.display()),
            _ => error,
        })?;
        Ok((request, trace))
    }
}

/// Finds the text that `given` stands for, and hands it to `request_for`.
pub(super) fn read<R>(
    given: &str,
    request_for: impl Fn(&str) -> Result<R, InputError>,
) -> Result<R, InputError> {
    let path = Path::new(given);
    if trees::built_in(given, None).is_some() {
        return request_for(given);
    } else if given == "-" {
        let text = platform::read::stream(io::stdin(), LARGEST_FILE_MB);
        return text
            .and_then(|text| request_for(&text))
            .map_err(|error| error.at("standard input"));
    } else if path.exists() {
        let text = platform::read::text(path, LARGEST_FILE_MB)?;
        return request_for(&text).map_err(|error| error.at(given));
    }
    let request = request_for(given);
    let is_one_word = !given.contains(|c: char| c.is_whitespace() || "([{,:;".contains(c));
    if request.is_ok() || !is_one_word || given.is_empty() {
        return request;
    }
    let extension = path.extension().map(|extension| extension.to_string_lossy());
    let advice = if extension.is_some_and(|extension| extension.chars().all(char::is_alphabetic)) {
        "check the file's name and folder".into()
    } else {
        let nearest = input::nearest(
            given,
            BUILT_IN
                .map(|(name, ..)| name)
                .into_iter()
                .chain(EXAMPLES.iter().map(|example| example.name)),
        )
        .unwrap_or_default();
        format!("the nearest built-in one is `{nearest}`")
    };
    refuse!("{} is not a file, a tree or a built-in name; {advice}", quote(given))
}
