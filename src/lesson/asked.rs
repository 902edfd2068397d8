//! The conventions that someone asked for, before the tree has had its say.

use std::str::FromStr;

use super::conventions::{Algorithm, Conventions, Layers, LeafRange};
use crate::input::{self, InputError, quote, refuse};
use crate::order::Ordering;
use crate::tree::{Number, Player, TypedTree};

/// A convention with two words, of which the first means `true`.
pub(crate) struct Either(&'static str, &'static str);

impl Either {
    pub(crate) const ROOT: Self = Self("max", "min");
    pub(crate) const TIES: Self = Self("cut", "search");
    pub(crate) const FAIL: Self = Self("hard", "soft");
    pub(crate) const DIRECTION: Self = Self("right-to-left", "left-to-right");
    pub(crate) const SWITCH: Self = Self("on", "off");

    pub(crate) fn parse(&self, typed: &str) -> Result<bool, InputError> {
        input::choose("value", typed, &[(self.0, true), (self.1, false)])
    }
}

/// A course whose conventions are known. These three differ only over ties.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Course {
    cut_ties: bool,
}

impl FromStr for Course {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        let cut_ties = [("aima", true), ("cs188", false), ("mit-6034", true)];
        input::choose("course", typed, &cut_ties).map(|cut_ties| Self { cut_ties })
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Asked {
    pub course: Option<Course>,
    pub algorithm: Option<Algorithm>,
    pub layers: Option<Layers>,
    pub leaf_range: Option<LeafRange>,
    pub supposed: Option<Number>,
    pub max_first: Option<bool>,
    pub cut_ties: Option<bool>,
    pub fail_hard: Option<bool>,
    pub right_to_left: Option<bool>,
    pub deep_cutoffs: Option<bool>,
    pub deepening: Option<bool>,
    pub order: Option<Ordering>,
    pub seed: Option<u64>,
    pub negamax: Option<bool>,
}

impl Asked {
    /// Asks for one convention by the name of its flag.
    pub(crate) fn set(&mut self, flag: &str, value: &str) -> Result<(), InputError> {
        match input::keyword(flag).as_str() {
            "course" => self.course = Some(value.parse()?),
            "algorithm" => self.algorithm = Some(value.parse()?),
            "layers" => self.layers = Some(value.parse()?),
            "leaf-range" => self.leaf_range = Some(value.parse()?),
            "unknown" => self.supposed = Some(Number::parse(value)?),
            "root" => self.max_first = Some(Either::ROOT.parse(value)?),
            "ties" => self.cut_ties = Some(Either::TIES.parse(value)?),
            "fail" => self.fail_hard = Some(Either::FAIL.parse(value)?),
            "direction" => self.right_to_left = Some(Either::DIRECTION.parse(value)?),
            "deep-cutoffs" => self.deep_cutoffs = Some(Either::SWITCH.parse(value)?),
            "deepening" => self.deepening = Some(Either::SWITCH.parse(value)?),
            "order" => self.order = Some(value.parse()?),
            "seed" => self.seed = Some(input::whole(value, 0..=u64::MAX)?),
            "negamax" => self.negamax = Some(Either::SWITCH.parse(value)?),
            _ => refuse!(
                "{} is not a convention; use course, algorithm, layers, leaf-range, unknown, root, ties, fail, direction, deep-cutoffs, deepening, order, seed or negamax",
                quote(flag)
            ),
        }
        Ok(())
    }

    /// The first player, if the flag, the layers or the `tree` say. They must agree.
    fn root(&self, tree: Option<&TypedTree>) -> Result<Option<Player>, InputError> {
        let (typed_root, source) = match &self.layers {
            None => (tree.and_then(TypedTree::root), "the tree itself says"),
            Some(Layers(kinds)) => {
                let mut from_the_top = tree
                    .and_then(|tree| tree.nodes[0].kind)
                    .into_iter()
                    .chain(kinds.iter().copied());
                (from_the_top.find_map(|kind| kind.player()), "with these layers the tree says")
            }
        };
        let asked_root = self.max_first.map(|max| if max { Player::Max } else { Player::Min });
        if let (Some(typed), Some(asked)) = (typed_root, asked_root)
            && typed != asked
        {
            refuse!(
                "--root: {source} that its root is {}; leave out `--root`",
                typed.name().to_lowercase()
            );
        }
        Ok(asked_root.or(typed_root))
    }

    /// What a flag asked for, or else the course, or else the `tree` itself, or else the usual.
    pub(crate) fn settle(&self, tree: Option<&TypedTree>) -> Result<Conventions, InputError> {
        let course_ties = self.course.map(|course| course.cut_ties);
        let typed_ties = tree.and_then(|tree| tree.cut_ties);
        let typed_algorithm = tree.is_some_and(|tree| tree.unpruned).then_some(Algorithm::Minimax);
        let usual = Conventions::default();
        let conventions = Conventions {
            algorithm: self.algorithm.or(typed_algorithm).unwrap_or(usual.algorithm),
            root: self.root(tree)?.unwrap_or(usual.root),
            layers: self.layers.clone().unwrap_or(usual.layers),
            leaf_range: self.leaf_range.clone(),
            supposed: self.supposed.clone(),
            cut_ties: self.cut_ties.or(course_ties).or(typed_ties).unwrap_or(usual.cut_ties),
            fail_hard: self.fail_hard.unwrap_or(usual.fail_hard),
            right_to_left: self.right_to_left.unwrap_or(usual.right_to_left),
            deep_cutoffs: self.deep_cutoffs.unwrap_or(usual.deep_cutoffs),
            deepening: self.deepening.unwrap_or(usual.deepening),
            order: self.order.clone().unwrap_or(usual.order),
            seed: self.seed.unwrap_or(usual.seed),
            negamax: self.negamax.unwrap_or(usual.negamax),
        };
        conventions.check()?;
        Ok(conventions)
    }
}
