//! Orderings as users write them: one parser and one canonical spelling.

use std::fmt;
use std::str::FromStr;

use crate::game::Hint;
use crate::input::{self, InputError, quote, refuse};

/// One way to score moves.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Term {
    Natural,
    Random,
    Perfect,
    Worst,
    Accuracy(f64),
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
pub(crate) const BUILT_IN: [(&str, Term); 20] = [
    ("natural", Term::Natural),
    ("random", Term::Random),
    ("perfect", Term::Perfect),
    ("worst", Term::Worst),
    ("accuracy", Term::Accuracy(0.9)),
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

/// Other names for a term or a run of terms.
const ALIASES: [(&str, &str); 3] =
    [("center", "centre"), ("killers", "killer"), ("classic", "hash+captures+promotions")];

const DEEPEST_SHALLOW: u64 = 20;

impl Term {
    pub(crate) fn name(&self) -> &str {
        let same = |known: &Term| match (known, self) {
            (Term::Hint(known), Term::Hint(hint)) => known == hint,
            _ => std::mem::discriminant(known) == std::mem::discriminant(self),
        };
        match self {
            Term::Custom(name) => name,
            _ => BUILT_IN.iter().find(|(_, known)| same(known)).map_or("", |(name, _)| name),
        }
    }

    pub(crate) fn parameter(&self) -> Option<f64> {
        match *self {
            Term::Accuracy(chance) => Some(chance),
            Term::Shallow(plies) => Some(plies.into()),
            _ => None,
        }
    }

    /// Whether the term fixes the place of every move, so that nothing after it could act.
    fn leaves_no_ties(&self) -> bool {
        matches!(self, Term::Natural | Term::Random | Term::Accuracy(_) | Term::Hint(Hint::Centre))
    }

    /// Takes one term, and its parameter if it has one, from the words between colons.
    fn take<'a>(
        name: &str,
        words: &mut impl Iterator<Item = &'a str>,
        custom: &[&str],
    ) -> Result<Self, InputError> {
        let mut known = BUILT_IN.to_vec();
        known.extend(custom.iter().map(|&name| (name, Term::Custom(name.into()))));
        let term = input::choose("ordering", name, &known)?;
        if term.parameter().is_none() {
            return Ok(term);
        }
        let Some(typed) = words.next() else {
            refuse!("`{}` needs a number, as in `{term}`", term.name())
        };
        let number = match term {
            Term::Accuracy(_) => input::decimal(typed, 0.0..=1.0).map(Term::Accuracy),
            _ => input::whole(typed, 1..=DEEPEST_SHALLOW).map(|plies| Term::Shallow(plies as u32)),
        };
        number.map_err(|error| error.at(term.name()))
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())?;
        self.parameter().map_or(Ok(()), |parameter| write!(out, ":{parameter}"))
    }
}

/// A move ordering, such as `hash+sum:history:continuation`.
///
/// Stages are joined by `+` and take priority from the left. A `sum:` stage adds its terms.
///
/// ```
/// let ordering: plylab::order::Ordering = "Hash + MVV_LVA + killers".parse()?;
/// assert_eq!(ordering.to_string(), "hash+mvv-lva+killer");
/// # Ok::<(), plylab::InputError>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Ordering {
    pub(crate) stages: Vec<Vec<Term>>,
}

impl Ordering {
    pub(crate) fn single(term: Term) -> Self {
        Self { stages: vec![vec![term]] }
    }

    /// Parses an ordering that may also use the `custom` terms.
    pub(crate) fn parse(text: &str, custom: &[&str]) -> Result<Self, InputError> {
        let mut stages = Vec::new();
        for stage in text.split('+').flat_map(|stage| unaliased(stage).split('+')) {
            if stage.trim().is_empty() {
                refuse!("the ordering {} has an empty term", quote(text));
            }
            stages.push(parse_stage(stage, custom)?);
            Self::check_repeats(&stages)?;
        }
        Ok(Self { stages })
    }

    fn check_repeats(stages: &[Vec<Term>]) -> Result<(), InputError> {
        let names: Vec<&str> = stages.iter().flatten().map(Term::name).collect();
        match (1..names.len()).find(|&index| names[..index].contains(&names[index])) {
            Some(index) => {
                let once = Self {
                    stages: stages
                        .iter()
                        .flatten()
                        .take(index)
                        .map(|term| vec![term.clone()])
                        .collect(),
                };
                refuse!("`{}` is repeated; use each term once, as in `{once}`", names[index])
            }
            None => Ok(()),
        }
    }

    /// A warning, if some terms can never act because one before them leaves no ties.
    pub(crate) fn idle_terms(&self) -> Option<String> {
        let (_, before_last) = self.stages.split_last()?;
        let decisive = before_last
            .iter()
            .find(|stage| matches!(&stage[..], [term] if term.leaves_no_ties()))?;
        Some(format!(
            "{self}: `{}` leaves no ties, so the terms after it have no effect; put it last",
            decisive[0]
        ))
    }

    pub(crate) fn terms(&self) -> impl Iterator<Item = &Term> {
        self.stages.iter().flatten()
    }

    pub(crate) fn has(&self, term: &Term) -> bool {
        self.terms().any(|own| own == term)
    }

    pub(crate) fn is(&self, term: &Term) -> bool {
        self.terms().eq([term])
    }

    /// The name of each stage, then `listed` for the moves that no stage had an opinion on.
    pub(crate) fn stage_names(&self) -> Vec<String> {
        let name = |stage: &Vec<Term>| Self { stages: vec![stage.clone()] }.to_string();
        self.stages.iter().map(name).chain(["listed".into()]).collect()
    }
}

fn unaliased(name: &str) -> &str {
    let alias = ALIASES.iter().find(|(alias, _)| name.trim().eq_ignore_ascii_case(alias));
    alias.map_or(name, |(_, meaning)| meaning)
}

fn parse_stage(text: &str, custom: &[&str]) -> Result<Vec<Term>, InputError> {
    let mut words = text.split(':').map(unaliased).peekable();
    let summed = words.next_if(|word| input::keyword(word) == "sum").is_some();
    let mut terms = Vec::new();
    while let Some(name) = words.next() {
        if let (false, Some(first)) = (summed, terms.first()) {
            refuse!("`{first}` takes no {}; join terms with `+`", quote(name));
        }
        terms.push(Term::take(name, &mut words, custom)?);
    }
    if summed && terms.len() < 2 {
        refuse!("`sum` needs two terms or more, as in `sum:history:continuation`");
    }
    match terms.iter().find(|term| matches!(term, Term::Natural | Term::Random | Term::Accuracy(_)))
    {
        Some(term) if summed => refuse!("`{term}` has no score to add; join it with `+`"),
        _ => Ok(terms),
    }
}

impl FromStr for Ordering {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text, &[])
    }
}

impl fmt::Display for Ordering {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, stage) in self.stages.iter().enumerate() {
            out.write_str(if index > 0 { "+" } else { "" })?;
            match stage.as_slice() {
                [term] => write!(out, "{term}")?,
                terms => {
                    out.write_str("sum")?;
                    terms.iter().try_for_each(|term| write!(out, ":{term}"))?;
                }
            }
        }
        Ok(())
    }
}
