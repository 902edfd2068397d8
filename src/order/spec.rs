//! Orderings as users write them: one parser and one canonical spelling.

use std::fmt;
use std::str::FromStr;

use super::term::Term;
use crate::input::{self, InputError, quote, refuse};

/// Other names for a term or a run of terms.
const ALIASES: [(&str, &str); 3] =
    [("center", "centre"), ("killers", "killer"), ("classic", "hash+captures+promotions")];

const HEAVIEST_WEIGHT: f64 = 1e6;

/// A move ordering, such as `hash+sum:history:continuation`.
///
/// Stages are joined by `+` and take priority from the left. A `sum:` stage adds its terms, each
/// of which may have a weight, as in `sum:2*history:continuation`.
///
/// ```
/// let ordering: plylab::order::Ordering = "Hash + MVV_LVA + killers".parse()?;
/// assert_eq!(ordering.to_string(), "hash+mvv-lva+killer");
/// # Ok::<(), plylab::InputError>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Ordering {
    pub(crate) stages: Vec<Vec<Term>>,
    /// The terms whose weight is not 1.
    pub(crate) weights: Vec<(Term, f64)>,
}

impl Ordering {
    pub(crate) fn single(term: Term) -> Self {
        Self { stages: vec![vec![term]], weights: Vec::new() }
    }

    pub(crate) fn weight(&self, term: &Term) -> f64 {
        self.weights.iter().find(|(own, _)| own == term).map_or(1.0, |&(_, weight)| weight)
    }

    /// The ordering that has only the stages in these places. With none, it is the game's own.
    pub(crate) fn with_stages(&self, places: impl IntoIterator<Item = usize>) -> Self {
        let stages: Vec<_> = places.into_iter().map(|place| self.stages[place].clone()).collect();
        if stages.is_empty() {
            return Self::single(Term::Natural);
        }
        let mut weights = self.weights.clone();
        weights.retain(|(term, _)| stages.iter().any(|stage| stage.contains(term)));
        Self { stages, weights }
    }

    /// The rate that its `first-cut` term asks for, if it has one.
    pub(crate) fn first_cut_rate(&self) -> Option<f64> {
        self.terms().find(|term| matches!(term, Term::FirstCut(_)))?.parameter()
    }

    /// The ordering with `accuracy:P` in the place of its `first-cut` term.
    pub(crate) fn with_accuracy(&self, accuracy: f64) -> Self {
        let mut ordering = self.clone();
        for term in ordering.stages.iter_mut().flatten() {
            if let Term::FirstCut(_) = term {
                *term = Term::Accuracy(accuracy);
            }
        }
        ordering
    }

    /// Parses an ordering that may also use the `custom` terms.
    pub(crate) fn parse(text: &str, custom: &[&str]) -> Result<Self, InputError> {
        let mut stages = Vec::new();
        let mut weights = Vec::new();
        for stage in text.split('+').flat_map(|stage| unaliased(stage).split('+')) {
            if stage.trim().is_empty() {
                refuse!("the ordering {} has an empty term; remove the spare `+`", quote(text));
            }
            stages.push(parse_stage(stage, custom, &mut weights)?);
            Self::check_repeats(&stages)?;
        }
        Ok(Self { stages, weights })
    }

    fn check_repeats(stages: &[Vec<Term>]) -> Result<(), InputError> {
        let names: Vec<&str> = stages.iter().flatten().map(Term::name).collect();
        match (1..names.len()).find(|&index| names[..index].contains(&names[index])) {
            Some(index) => {
                let earlier: Vec<String> =
                    stages.iter().flatten().take(index).map(Term::to_string).collect();
                let once = earlier.join("+");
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

    pub(crate) fn summed_terms(&self) -> impl Iterator<Item = &Term> {
        self.stages.iter().filter(|stage| stage.len() > 1).flatten()
    }

    pub(crate) fn has(&self, term: &Term) -> bool {
        self.terms().any(|own| own == term)
    }

    pub(crate) fn is(&self, term: &Term) -> bool {
        self.terms().eq([term])
    }

    /// The name of each stage, then `listed` for the moves that no stage had an opinion on.
    pub(crate) fn stage_names(&self) -> Vec<String> {
        let name = |place| self.with_stages([place]).to_string();
        (0..self.stages.len()).map(name).chain(["listed".into()]).collect()
    }
}

fn unaliased(name: &str) -> &str {
    let alias = ALIASES.iter().find(|(alias, _)| name.trim().eq_ignore_ascii_case(alias));
    alias.map_or(name, |(_, meaning)| meaning)
}

fn parse_stage(
    text: &str,
    custom: &[&str],
    weights: &mut Vec<(Term, f64)>,
) -> Result<Vec<Term>, InputError> {
    let mut words = text.split(':').map(unaliased).peekable();
    let summed = words.next_if(|word| input::keyword(word) == "sum").is_some();
    let mut terms = Vec::new();
    while let Some(name) = words.next() {
        if let (false, Some(first)) = (summed, terms.first()) {
            refuse!("`{first}` takes no {}; join terms with `+`", quote(name));
        }
        let (weight, name) = split_weight(name, summed)?;
        let term = Term::take(unaliased(name), &mut words, custom)?;
        if weight != 1.0 {
            weights.push((term.clone(), weight));
        }
        terms.push(term);
    }
    if summed && terms.len() < 2 {
        refuse!("`sum` needs two terms or more, as in `sum:history:continuation`");
    }
    match terms.iter().find(|term| term.has_no_score()) {
        Some(term) if summed => refuse!("`{term}` has no score to add; join it with `+`"),
        _ => Ok(terms),
    }
}

/// Splits `2*history` into its weight and its name.
fn split_weight(word: &str, is_in_a_sum: bool) -> Result<(f64, &str), InputError> {
    let Some((weight, name)) = word.split_once('*') else { return Ok((1.0, word)) };
    if !is_in_a_sum {
        refuse!("a weight has an effect only in a sum, as in `sum:2*history:continuation`");
    }
    let weight = input::decimal(weight, -HEAVIEST_WEIGHT..=HEAVIEST_WEIGHT)
        .map_err(|error| error.at("a weight comes before its term, as in `2*history`"))?;
    // Adding zero turns -0 into 0.
    Ok((weight + 0.0, name))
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
                    for term in terms {
                        match self.weight(term) {
                            1.0 => write!(out, ":{term}")?,
                            weight => write!(out, ":{weight}*{term}")?,
                        }
                    }
                }
            }
        }
        Ok(())
    }
}
