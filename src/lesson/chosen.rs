//! The conventions that someone chose. What a tree implies is never kept among them.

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
    pub(crate) const BOUND_UPDATE: Self = Self("before-cut", "after-cut");
    pub(crate) const SWITCH: Self = Self("on", "off");

    pub(crate) fn parse(&self, typed: &str) -> Result<bool, InputError> {
        input::choose("value", typed, &[(self.0, true), (self.1, false)])
    }
}

/// A course whose conventions are known. These differ only over ties, and over when a bound moves.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Course {
    cut_ties: bool,
    moves_bound_first: bool,
}

impl FromStr for Course {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        let usual = Self { cut_ties: true, moves_bound_first: false };
        let courses = [
            ("aima", usual),
            ("aima-4", Self { moves_bound_first: true, ..usual }),
            ("cs188", Self { cut_ties: false, ..usual }),
            ("mit-6034", usual),
        ];
        input::choose("course", typed, &courses)
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Chosen {
    pub course: Option<Course>,
    pub algorithm: Option<Algorithm>,
    pub layers: Option<Layers>,
    pub leaf_range: Option<LeafRange>,
    pub supposed: Option<Number>,
    pub max_first: Option<bool>,
    pub cut_ties: Option<bool>,
    pub fail_hard: Option<bool>,
    pub moves_bound_first: Option<bool>,
    pub right_to_left: Option<bool>,
    pub deep_cutoffs: Option<bool>,
    pub deepening: Option<bool>,
    pub order: Option<Ordering>,
    pub seed: Option<u64>,
    pub negamax: Option<bool>,
}

impl Chosen {
    /// Chooses one convention by its name. Without a `value`, it is no longer chosen.
    pub(crate) fn set(&mut self, name: &str, value: Option<&str>) -> Result<(), InputError> {
        let either = |words: Either| value.map(|typed| words.parse(typed)).transpose();
        match input::keyword(name).as_str() {
            "course" => self.course = value.map(str::parse).transpose()?,
            "algorithm" => self.algorithm = value.map(str::parse).transpose()?,
            "layers" => self.layers = value.map(str::parse).transpose()?,
            "leaf-range" => self.leaf_range = value.map(str::parse).transpose()?,
            "unknown" => self.supposed = value.map(Number::parse).transpose()?,
            "root" => self.max_first = either(Either::ROOT)?,
            "ties" => self.cut_ties = either(Either::TIES)?,
            "fail" => self.fail_hard = either(Either::FAIL)?,
            "bound-update" => self.moves_bound_first = either(Either::BOUND_UPDATE)?,
            "direction" => self.right_to_left = either(Either::DIRECTION)?,
            "deep-cutoffs" => self.deep_cutoffs = either(Either::SWITCH)?,
            "deepening" => self.deepening = either(Either::SWITCH)?,
            "order" => self.order = value.map(str::parse).transpose()?,
            "seed" => {
                self.seed = value.map(|typed| input::whole(typed, 0..=u64::MAX)).transpose()?
            }
            "negamax" => self.negamax = either(Either::SWITCH)?,
            _ => refuse!(
                "{} is not a convention; use course, algorithm, layers, leaf-range, unknown, root, ties, fail, bound-update, direction, deep-cutoffs, deepening, order, seed or negamax",
                quote(name)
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
                "--root: {source} that its root is {}, so that cannot be chosen",
                typed.name().to_lowercase()
            );
        }
        Ok(asked_root.or(typed_root))
    }

    /// What was chosen, or else what the course says, or else the `tree` itself, or else the usual.
    pub(crate) fn conventions(&self, tree: Option<&TypedTree>) -> Result<Conventions, InputError> {
        let course_ties = self.course.map(|course| course.cut_ties);
        let course_bounds = self.course.map(|course| course.moves_bound_first);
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
            moves_bound_first: self
                .moves_bound_first
                .or(course_bounds)
                .unwrap_or(usual.moves_bound_first),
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

#[cfg(feature = "front")]
impl Chosen {
    /// The choices that give these `conventions` on any tree.
    pub(super) fn everything_in(conventions: &Conventions) -> Self {
        let own = conventions.clone();
        // Layers say who moves first themselves.
        let has_layers = !own.layers.0.is_empty();
        Self {
            course: None,
            algorithm: Some(own.algorithm),
            layers: has_layers.then_some(own.layers),
            leaf_range: own.leaf_range,
            supposed: own.supposed,
            max_first: (!has_layers).then_some(own.root == Player::Max),
            cut_ties: Some(own.cut_ties),
            fail_hard: Some(own.fail_hard),
            moves_bound_first: Some(own.moves_bound_first),
            right_to_left: Some(own.right_to_left),
            deep_cutoffs: Some(own.deep_cutoffs),
            deepening: Some(own.deepening),
            order: Some(own.order),
            seed: Some(own.seed),
            negamax: Some(own.negamax),
        }
    }

    /// The same choices, apart from those with these `names`.
    pub(crate) fn without(&self, names: &[&str]) -> Self {
        let mut fewer = self.clone();
        for name in names {
            fewer.set(name, None).expect("these are names of conventions");
        }
        fewer
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.without(&[name]) != *self
    }
}
