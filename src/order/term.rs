//! The terms of orderings, and their names.

use std::fmt;

use super::places;
use crate::game::Hint;
use crate::input::{self, InputError, refuse};

/// One way to score moves.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Term {
    Natural,
    Random,
    Perfect,
    Worst,
    Accuracy(f64),
    /// The share of cutoffs that are to come on the first move. A run turns it into an accuracy.
    FirstCut(f64),
    Strong,
    /// The chance that the best move stands in each of the first places.
    Places(Vec<f64>),
    Eval,
    Shallow(u32),
    Hash,
    Killer,
    History,
    Countermove,
    Continuation,
    CaptureHistory,
    Hint(Hint),
    Custom(String),
}

/// Every built-in term by name. Those with a parameter hold a typical one.
pub(crate) const BUILT_IN: [(&str, Term); 23] = [
    ("natural", Term::Natural),
    ("random", Term::Random),
    ("perfect", Term::Perfect),
    ("worst", Term::Worst),
    ("accuracy", Term::Accuracy(0.9)),
    ("first-cut", Term::FirstCut(0.9)),
    ("strong", Term::Strong),
    ("places", Term::Places(Vec::new())),
    ("eval", Term::Eval),
    ("shallow", Term::Shallow(2)),
    ("hash", Term::Hash),
    ("killer", Term::Killer),
    ("history", Term::History),
    ("countermove", Term::Countermove),
    ("continuation", Term::Continuation),
    ("centre", Term::Hint(Hint::Centre)),
    ("threats", Term::Hint(Hint::Threats)),
    ("captures", Term::Hint(Hint::Captures)),
    ("checks", Term::Hint(Hint::Checks)),
    ("promotions", Term::Hint(Hint::Promotions)),
    ("mvv-lva", Term::Hint(Hint::MvvLva)),
    ("see", Term::Hint(Hint::See)),
    ("capture-history", Term::CaptureHistory),
];

const DEEPEST_SHALLOW: u64 = 20;

/// Where a term's opinion comes from. What a term needs and costs follows from this.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    /// The game's own list, as it is or shuffled.
    List,
    /// The true values, by which it sorts.
    Oracle,
    /// The true values, by which it puts the best move in a drawn place.
    Placing,
    /// A search or an evaluation of its own.
    Lookahead,
    /// An earlier search of the same position.
    Table,
    /// Cutoffs in other positions.
    Learner,
    /// The game, or a user's code.
    Knowledge,
}

impl Term {
    pub(super) fn family(&self) -> Family {
        use Term::*;
        match self {
            Natural | Random => Family::List,
            Perfect | Worst => Family::Oracle,
            Accuracy(_) | FirstCut(_) | Strong | Places(_) => Family::Placing,
            Eval | Shallow(_) => Family::Lookahead,
            Hash => Family::Table,
            Killer | History | Countermove | Continuation | CaptureHistory => Family::Learner,
            Hint(_) | Custom(_) => Family::Knowledge,
        }
    }

    pub(crate) fn name(&self) -> &str {
        if let Term::Custom(name) = self {
            return name;
        }
        let same = |known: &Term| match known {
            Term::Hint(_) => known == self,
            other => std::mem::discriminant(other) == std::mem::discriminant(self),
        };
        BUILT_IN.iter().find(|(_, known)| same(known)).map_or("", |(name, _)| name)
    }

    pub(crate) fn parameter(&self) -> Option<f64> {
        use Term::*;
        match *self {
            Accuracy(chance) | FirstCut(chance) => Some(chance),
            Shallow(plies) => Some(plies.into()),
            Natural | Random | Perfect | Worst | Strong | Places(_) | Eval | Hash | Killer
            | History | Countermove | Continuation | CaptureHistory | Hint(_) | Custom(_) => None,
        }
    }

    /// Whether the term fixes the place of every move, so that nothing after it could act.
    pub(super) fn leaves_no_ties(&self) -> bool {
        self.has_no_score() || *self == Term::Hint(Hint::Centre)
    }

    pub(super) fn has_no_score(&self) -> bool {
        matches!(self.family(), Family::List | Family::Placing)
    }

    /// Whether it reads true values.
    pub(crate) fn is_an_oracle(&self) -> bool {
        matches!(self.family(), Family::Oracle | Family::Placing)
    }

    /// Takes one term, and its parameter if it has one, from the words between colons.
    pub(super) fn take<'a>(
        name: &str,
        words: &mut impl Iterator<Item = &'a str>,
        custom: &[&str],
    ) -> Result<Self, InputError> {
        // A registered name comes first, since a later release may add a term of that name.
        let registered = custom.iter().map(|&name| (name, Term::Custom(name.into())));
        let known: Vec<_> = registered.chain(BUILT_IN).collect();
        let term = input::choose("ordering", name, &known)?;
        if let Term::Places(_) = term {
            return places::parse(words.next()).map(Term::Places);
        }
        if term.parameter().is_none() {
            return Ok(term);
        }
        let Some(typed) = words.next() else {
            refuse!("`{}` needs a number, as in `{term}`", term.name())
        };
        let number = if let Term::Shallow(_) = term {
            input::whole(typed, 1..=DEEPEST_SHALLOW).map(|plies| Term::Shallow(plies as u32))
        } else if let Term::FirstCut(_) = term {
            chance(typed).map(Term::FirstCut)
        } else {
            chance(typed).map(Term::Accuracy)
        };
        number.map_err(|error| error.at(term.name()))
    }
}

/// People know their engine's rate as a percentage.
fn chance(typed: &str) -> Result<f64, InputError> {
    if let Some(percent) = typed.trim().strip_suffix('%') {
        let percent = input::decimal(percent, 0.0..=100.0)?;
        refuse!("write {percent}% as a fraction, {}", (percent * 1e6).round() / 1e8);
    }
    input::decimal(typed, 0.0..=1.0)
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())?;
        if let Term::Places(chances) = self {
            let chances: Vec<String> = chances.iter().map(f64::to_string).collect();
            return write!(out, ":{}", chances.join("/"));
        }
        self.parameter().map_or(Ok(()), |parameter| write!(out, ":{parameter}"))
    }
}
