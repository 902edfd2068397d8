//! What to search, and the conventions that someone chose. Every front makes its trace from one.

use super::trees::{self, Recipe};
use super::{Chosen, Trace};
use crate::input::{self, InputError, refuse};
use crate::seed;
use crate::tree::{self, Reading};

/// The conventions that some trees cannot be searched under. The earlier is kept where two clash.
#[cfg(feature = "front")]
pub(crate) const MAY_LAPSE: [&str; 7] =
    ["layers", "root", "fail", "negamax", "deepening", "leaf-range", "unknown"];

#[derive(Debug, Clone)]
pub(crate) enum Source {
    Typed(Reading),
    Seeded(Recipe),
}

#[derive(Debug, Clone)]
pub(crate) struct Request {
    pub source: Source,
    /// The depth at which static values stand in for what lies below.
    pub horizon: Option<usize>,
    pub chosen: Chosen,
}

/// The numbers that shape a seeded tree. A typed one takes a branching factor and a horizon.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Shape {
    pub branching: Option<usize>,
    pub depth: Option<usize>,
    pub values: Option<usize>,
}

impl Shape {
    /// The seeded tree of this shape, or of this `branching` and `depth` where it gives none.
    pub(crate) fn recipe(self, branching: usize, depth: usize) -> Recipe {
        Recipe {
            branching: self.branching.unwrap_or(branching),
            depth: self.depth.unwrap_or(depth),
            values: self.values,
        }
    }
}

/// A request for another tree, with the names of the choices that it could not keep.
#[cfg(feature = "front")]
pub(crate) struct Changed {
    pub request: Request,
    pub trace: Trace,
    pub lapsed: Vec<&'static str>,
}

impl Request {
    /// `text` is a tree in any notation, or the name of a built-in one. Without it the tree is seeded.
    pub(crate) fn new(
        text: Option<&str>,
        shape: Shape,
        chosen: Chosen,
    ) -> Result<Self, InputError> {
        let Some(text) = text else {
            return Ok(Self { source: Source::Seeded(shape.recipe(3, 3)), horizon: None, chosen });
        };
        if shape.values.is_some() {
            refuse!(
                "--values: this shapes a seeded tree, so it cannot go with a given one; leave it out"
            );
        }
        let reading = match trees::built_in(text, shape.branching) {
            Some(built_in) => built_in?,
            None => tree::read(&input::with_plain_line_ends(text), shape.branching)?,
        };
        Ok(Self { source: Source::Typed(reading), horizon: shape.depth, chosen })
    }

    /// The tree as it will be searched, and what was doubtful about its text.
    pub(crate) fn reading(&self) -> Result<Reading, InputError> {
        let mut reading = match &self.source {
            Source::Typed(reading) => reading.clone(),
            Source::Seeded(recipe) => {
                let conventions = self.chosen.conventions(None)?;
                let tree = recipe.tree_for(seed::trial_key(conventions.seed, 0), &conventions)?;
                Reading { tree, notes: Vec::new() }
            }
        };
        if let Some(depth) = self.horizon {
            reading.tree = reading.tree.within(depth)?;
        }
        Ok(reading)
    }

    pub(crate) fn trace(&self) -> Result<Trace, InputError> {
        let Reading { tree, notes } = self.reading()?;
        let conventions = self.chosen.conventions(Some(&tree))?;
        Ok(Trace { notes_on_the_text: notes, ..Trace::new(tree, conventions)? })
    }

    /// Searches a tree that has just been pasted or edited. Every choice that it can take is kept,
    /// so a choice that was made for an earlier tree is no reason to refuse this one.
    #[cfg(feature = "front")]
    pub(crate) fn fitted(self) -> Result<Changed, InputError> {
        if let Ok(trace) = self.trace() {
            return Ok(Changed { request: self, trace, lapsed: Vec::new() });
        }
        let lacking = |lapsed: &[&'static str]| {
            let request = Self { chosen: self.chosen.without(lapsed), ..self.clone() };
            request.trace().map(|trace| Changed { request, trace, lapsed: lapsed.to_vec() })
        };
        let doubtful: Vec<&str> =
            MAY_LAPSE.into_iter().filter(|name| self.chosen.has(name)).collect();
        let mut changed = lacking(&doubtful)?;
        for name in doubtful {
            let mut others = changed.lapsed.clone();
            others.retain(|other| *other != name);
            changed = lacking(&others).unwrap_or(changed);
        }
        Ok(changed)
    }
}

#[cfg(feature = "front")]
impl Changed {
    /// A note for each choice that has lapsed.
    pub(crate) fn notes(&self) -> Vec<String> {
        let note = |name| format!("`--{name}` does not suit this tree, so it is no longer set");
        self.lapsed.iter().map(note).collect()
    }
}
