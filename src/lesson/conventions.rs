//! The choices on which courses differ.

use std::fmt;
use std::str::FromStr;

use crate::input::{self, InputError, quote, refuse};
use crate::order::{Ordering, Term};
use crate::search::Rules;
use crate::tree::{Kind, Number, Player};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Algorithm {
    Minimax,
    AlphaBeta,
}

impl FromStr for Algorithm {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        if input::keyword(typed).starts_with("expecti") {
            refuse!(
                "expectimax is `minimax` on a tree with chance nodes; label them `chance`, or give `--layers max,chance`"
            );
        }
        if ["uct", "puct", "monte-carlo"].contains(&input::keyword(typed).as_str()) {
            refuse!("Monte Carlo search is `--algorithm mcts`, and its `--policy` is uct or puct");
        } else if input::keyword(typed) == "mcts" {
            refuse!("`mcts` cannot be marked or judged; only `trace` and `lesson` take it");
        }
        let choices = [("minimax", Self::Minimax), ("alpha-beta", Self::AlphaBeta)];
        input::choose("algorithm", typed, &choices)
    }
}

/// The kinds of the nodes that have no label, from the root down, repeating.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Layers(pub Vec<Kind>);

impl FromStr for Layers {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        let choices = [("max", Kind::Max), ("min", Kind::Min), ("chance", Kind::Chance)];
        let kinds = typed.split(',').map(|word| input::choose("layer", word.trim(), &choices));
        kinds.collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Layers {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<&str> = self.0.iter().map(|kind| kind.name()).collect();
        out.write_str(&names.join(",").to_lowercase())
    }
}

/// Bounds that every leaf is known to keep. An open end is infinite.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct LeafRange {
    pub low: Number,
    pub high: Number,
}

impl FromStr for LeafRange {
    type Err = InputError;

    fn from_str(typed: &str) -> Result<Self, InputError> {
        let end = |text: &str, is_high: bool| {
            let open = Number::infinity(is_high);
            let number =
                if text.trim().is_empty() { open.clone() } else { Number::parse(text).ok()? };
            (!number.is_infinite() || number.value == open.value).then_some(number)
        };
        let ends =
            typed.split_once("..").and_then(|(low, high)| end(low, false).zip(end(high, true)));
        match ends {
            Some((low, high)) if low.value <= high.value => Ok(Self { low, high }),
            Some(_) => {
                refuse!("the range {} runs backwards; put the smaller end first", quote(typed))
            }
            None => refuse!("{} is not a range such as `0..10`, `0..` or `..`", quote(typed)),
        }
    }
}

impl fmt::Display for LeafRange {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [low, high] =
            [&self.low, &self.high].map(|end| if end.is_infinite() { "" } else { &end.text });
        write!(out, "{low}..{high}")
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Conventions {
    pub algorithm: Algorithm,
    /// The first player from the root down.
    pub root: Player,
    pub layers: Layers,
    pub leaf_range: Option<LeafRange>,
    /// The value to put in place of an unknown leaf.
    pub supposed: Option<Number>,
    pub cut_ties: bool,
    pub fail_hard: bool,
    /// Alpha or beta moves before the test for a cut, and so also where there is one.
    pub moves_bound_first: bool,
    pub right_to_left: bool,
    pub deep_cutoffs: bool,
    /// Search to depth 1, then 2 and so on, trying first what was best in the pass before.
    pub deepening: bool,
    pub order: Ordering,
    /// Seeds a random order.
    pub seed: u64,
    /// Show each value for the side to move, not for MAX.
    pub negamax: bool,
}

impl Default for Conventions {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::AlphaBeta,
            root: Player::Max,
            layers: Layers::default(),
            leaf_range: None,
            supposed: None,
            cut_ties: true,
            fail_hard: false,
            moves_bound_first: false,
            right_to_left: false,
            deep_cutoffs: true,
            deepening: false,
            order: Ordering::single(Term::Natural),
            seed: 1,
            negamax: false,
        }
    }
}

impl Conventions {
    pub(crate) fn check(&self) -> Result<(), InputError> {
        if self.fail_hard && !self.cut_ties {
            refuse!(
                "`--fail hard` cannot go with `--ties search`: a clamped value only ever ties with the bound, so cuts would be lost"
            );
        }
        let known = |term: &&Term| {
            matches!(
                term,
                Term::Natural | Term::Random | Term::Perfect | Term::Worst | Term::Accuracy(_)
            )
        };
        match self.order.terms().find(|term| !known(term)) {
            Some(term) => refuse!(
                "--order: `{term}` needs an evaluation or moves with identities, which a typed tree lacks; use natural, random, perfect, worst or accuracy:P"
            ),
            None => Ok(()),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        let Self { cut_ties, fail_hard, deep_cutoffs, .. } = *self;
        Rules { cut_ties, fail_hard, deep_cutoffs, ..Rules::default() }
    }

    pub(crate) fn prunes(&self) -> bool {
        self.algorithm == Algorithm::AlphaBeta
    }
}

#[cfg(feature = "front")]
impl Conventions {
    /// Each convention as its flag and value. The rarer ones are left out unless they are in use.
    pub(crate) fn flags(&self) -> Vec<(&'static str, String)> {
        let pick = |condition, yes: &str, no: &str| if condition { yes } else { no }.to_owned();
        let mut flags = vec![
            ("root", self.root.name().to_lowercase()),
            ("ties", pick(self.cut_ties, "cut", "search")),
            ("fail", pick(self.fail_hard, "hard", "soft")),
            ("direction", pick(self.right_to_left, "right-to-left", "left-to-right")),
            ("deep-cutoffs", pick(self.deep_cutoffs, "on", "off")),
            ("order", self.order.to_string()),
        ];
        flags.extend(self.is_seeded().then(|| ("seed", self.seed.to_string())));
        flags.extend((!self.prunes()).then(|| ("algorithm", "minimax".into())));
        flags.extend(self.moves_bound_first.then(|| ("bound-update", "before-cut".into())));
        flags.extend(self.supposed.as_ref().map(|value| ("unknown", value.text.clone())));
        flags.extend(self.deepening.then(|| ("deepening", "on".into())));
        flags.extend((!self.layers.0.is_empty()).then(|| ("layers", self.layers.to_string())));
        flags.extend(self.leaf_range.as_ref().map(|range| ("leaf-range", range.to_string())));
        flags
    }

    /// One convention's value, unless it is a rarer one that is not in use.
    pub(crate) fn value_of(&self, name: &str) -> Option<String> {
        let mut flags = self.flags();
        flags.extend(self.negamax.then(|| ("negamax", "on".into())));
        flags.into_iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    /// The flags as a JSON object.
    pub(crate) fn by_key(&self) -> serde_json::Map<String, serde_json::Value> {
        self.flags()
            .into_iter()
            .map(|(flag, value)| (flag.replace('-', "_"), value.into()))
            .collect()
    }

    pub(crate) fn is_seeded(&self) -> bool {
        self.order.terms().any(|term| matches!(term, Term::Random | Term::Accuracy(_)))
    }

    /// The conventions on one line, in the words of their flags.
    pub(crate) fn line(&self) -> String {
        const ABOUT_PRUNING: [&str; 5] =
            ["ties", "fail", "bound-update", "deep-cutoffs", "leaf-range"];
        let mut flags = self.flags();
        flags.retain(|(flag, _)| self.prunes() || !ABOUT_PRUNING.contains(flag));
        // What is unusual comes first, since a narrow screen clips the end of the line.
        let always_given = Self::default().flags();
        flags.sort_by_key(|&(flag, _)| {
            flag == "seed" || always_given.iter().any(|(usual, _)| *usual == flag)
        });
        let said = flags.into_iter().map(|(flag, value)| match flag {
            "direction" | "algorithm" => value,
            "unknown" => format!("supposing ? = {value}"),
            _ => format!("{flag} {value}"),
        });
        said.chain(self.negamax.then(|| "negamax".into())).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn sentence(&self) -> String {
        format!("Conventions: {}.", self.line())
    }

    /// The line, without as many of the usual conventions as it must lose to fit in `width`.
    pub(crate) fn line_within(&self, width: usize) -> String {
        let (line, usual) = (self.line(), Self::default().line());
        let mut parts: Vec<&str> = line.split(", ").collect();
        for part in usual.rsplit(", ") {
            if parts.join(", ").len() > width {
                parts.retain(|own| *own != part);
            }
        }
        parts.join(", ")
    }
}
