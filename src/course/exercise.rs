//! A tree for each student, all of like difficulty.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::roster::Student;
use crate::input::{InputError, quote, refuse};
use crate::lesson::trees::Recipe;
use crate::lesson::{Conventions, Trace};
use crate::order::Term;
use crate::platform::threads;
use crate::{seed, theory};

/// More would not be legible on a page.
const MOST_LEAVES: usize = 100;
const DEEPEST: usize = 6;
/// The leaves to try for one student before the constraints are called too tight.
const PATIENCE: usize = 400_000;

pub(crate) struct Constraints {
    pub recipe: Recipe,
    pub conventions: Conventions,
    /// How many leaves may be pruned. The default is near the mean.
    pub pruned: Option<RangeInclusive<usize>>,
    /// Some leaf must be pruned only thanks to a deep cutoff.
    pub deep_cutoff: bool,
}

pub(crate) struct Exercise {
    pub student: Student,
    pub trace: Trace,
}

impl Constraints {
    /// The range of pruned leaves, or why no tree could meet the constraints.
    fn feasible(&self) -> Result<RangeInclusive<usize>, InputError> {
        let (Recipe { branching, depth, values }, leaves) = (self.recipe, self.recipe.leaves()?);
        if leaves > MOST_LEAVES || depth > DEEPEST {
            refuse!(
                "a tree of {leaves} leaves, {depth} deep, does not fit a page; the limit is {MOST_LEAVES} leaves, {DEEPEST} deep"
            );
        } else if self.conventions.is_seeded() {
            refuse!(
                "--order: a student cannot follow a random order on paper; the leaves are shuffled already"
            );
        } else if self.deep_cutoff && !self.conventions.deep_cutoffs {
            refuse!("no tree can have a deep cutoff under `--deep-cutoffs off`");
        } else if self.deep_cutoff && (depth < 4 || branching < 2) {
            refuse!(
                "no tree of depth {depth} and branching {branching} has a deep cutoff that prunes; that takes depth 4 and branching 2"
            );
        }
        let most = leaves
            - theory::minimal_leaves(branching as u32, depth as u32)
                .map_or(leaves, |minimal| minimal as usize);
        let typical = leaves as f64 - theory::random_leaves(branching as u32, depth as u32);
        let (typical, slack) =
            (typical.round() as usize, (typical / 10.0).round().max(1.0) as usize);
        let usual = self.conventions.order.is(&Term::Natural)
            && values.is_none_or(|values| values >= leaves / 4 + 2);
        match &self.pruned {
            Some(range) if *range.start() > most => refuse!(
                "no tree of this shape can have {} leaves pruned; the most is {most} of {leaves}",
                range.start()
            ),
            Some(range) => Ok(range.clone()),
            None if usual => Ok(typical.saturating_sub(slack).max(1).min(most)..=typical + slack),
            None => Ok(0..=most),
        }
    }

    /// The first tree in the student's own sequence that meets the constraints.
    fn draw(&self, student: &Student, pruned: &RangeInclusive<usize>) -> Result<Trace, InputError> {
        let key = seed::text_key(seed::trial_key(self.conventions.seed, 0), &student.key);
        let attempts = PATIENCE / self.recipe.leaves()?.max(10);
        let shallow = Conventions { deep_cutoffs: false, ..self.conventions.clone() };
        for attempt in 0..attempts {
            let trace = Trace::new(
                self.recipe.tree_for(seed::derive(key, attempt as u64), &self.conventions)?,
                self.conventions.clone(),
            )?;
            let count = trace.last().totals.pruned;
            if pruned.contains(&count)
                && (!self.deep_cutoff || trace.under(shallow.clone())?.last().totals.pruned < count)
            {
                return Ok(trace);
            }
        }
        let deep = if self.deep_cutoff { " and a deep cutoff" } else { "" };
        refuse!(
            "no tree in {attempts} tries had {} to {} leaves pruned{deep}; loosen the constraints",
            pruned.start(),
            pruned.end()
        )
    }

    /// A student's tree depends on the seed, the constraints and that student alone.
    pub(crate) fn exercises(&self, students: Vec<Student>) -> Result<Vec<Exercise>, InputError> {
        let pruned = self.feasible()?;
        let set = |student: Student| Ok(Exercise { trace: self.draw(&student, &pruned)?, student });
        let exercises = threads::map_all::<_, _, InputError>(students, set)?;
        let mut owners = HashMap::new();
        for Exercise { student, trace } in &exercises {
            if let Some(other) = owners.insert(trace.tree.to_string(), &student.name) {
                refuse!(
                    "{} and {} would get the same tree; use a larger shape, more values or another `--seed`",
                    quote(other),
                    quote(&student.name)
                );
            }
        }
        Ok(exercises)
    }
}
