//! A tree for each student, all of like difficulty.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::exam::{Exercise, MOST_RANGES, check_page};
use super::roster::Student;
use crate::input::{InputError, quote, refuse};
use crate::lesson::trees::Recipe;
use crate::lesson::{Conventions, Trace};
use crate::order::Term;
use crate::platform::threads;
use crate::tree::{Kind, Number};
use crate::{seed, theory};

/// The leaves to try for one student before the constraints are called too tight.
const PATIENCE: usize = 400_000;

pub(crate) struct Constraints {
    pub recipe: Recipe,
    pub conventions: Conventions,
    /// How many leaves may be pruned. The default is near the mean.
    pub pruned: Option<RangeInclusive<usize>>,
    /// Some leaf must be pruned only thanks to a deep cutoff.
    pub deep_cutoff: bool,
    /// One leaf is `?`, and the search must depend on it.
    pub unknown_leaf: bool,
}

impl Constraints {
    /// The range of pruned leaves, or why no tree could meet the constraints.
    fn feasible(&self) -> Result<RangeInclusive<usize>, InputError> {
        let (Recipe { branching, depth, values }, leaves) = (self.recipe, self.recipe.leaves()?);
        check_page(leaves, depth, &self.conventions)?;
        if self.deep_cutoff && !self.conventions.deep_cutoffs {
            refuse!("no tree can have a deep cutoff under `--deep-cutoffs off`");
        } else if self.deep_cutoff && (depth < 4 || branching < 2) {
            refuse!(
                "no tree of depth {depth} and branching {branching} has a deep cutoff that prunes; that takes depth 4 and branching 2"
            );
        }
        if !self.conventions.prunes()
            && (self.deep_cutoff || self.pruned.as_ref().is_some_and(|range| *range.start() > 0))
        {
            refuse!(
                "minimax prunes nothing, so no tree can meet `--pruned` or `--need-deep-cutoff`"
            );
        } else if !self.is_plain_alpha_beta() {
            // The formulas below hold for nothing else.
            return Ok(self
                .pruned
                .clone()
                .unwrap_or(usize::from(self.conventions.prunes())..=leaves));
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

    fn is_plain_alpha_beta(&self) -> bool {
        let Conventions { root, layers, deepening, .. } = &self.conventions;
        let mut kinds = layers.0.iter().cycle().take(self.recipe.depth).enumerate();
        self.conventions.prunes()
            && !deepening
            && kinds.all(|(ply, kind)| kind.player() == Some(root.after(ply)))
    }

    /// The exercise with the leaf that `key` picks made unknown, if that makes a question: what is
    /// pruned must depend on it, or under minimax which move is best.
    fn with_unknown(&self, trace: &Trace, key: u64) -> Result<Option<Trace>, InputError> {
        let mut tree = trace.tree.clone();
        let leaf = seed::Stream::new(seed::mix(key)).below(tree.leaf_count());
        if let Some(node) = tree.nodes.iter_mut().filter(|node| node.leaf.is_some()).nth(leaf) {
            node.leaf = Some(Number::unknown());
        }
        let trace = Trace::new(tree, self.conventions.clone())?;
        let cases = trace.unknown.as_ref().map_or(&[][..], |unknown| &unknown.cases);
        let ever_prunes = cases.iter().any(|case| !case.pruned_leaves.is_empty());
        let matters = cases.windows(2).any(|pair| {
            if ever_prunes {
                pair[0].pruned_leaves != pair[1].pruned_leaves
            } else {
                pair[0].best_move != pair[1].best_move
            }
        });
        Ok((matters && cases.len() <= MOST_RANGES).then_some(trace))
    }

    /// The first tree in the student's own sequence that meets the constraints.
    fn draw(&self, student: &Student, pruned: &RangeInclusive<usize>) -> Result<Trace, InputError> {
        let key = seed::text_key(seed::trial_key(self.conventions.seed, 0), &student.key);
        // An unknown takes a search for each value that it might equal.
        let leaves = self.recipe.leaves()?.max(10);
        let attempts = if self.unknown_leaf {
            (PATIENCE / leaves / leaves).max(200)
        } else {
            PATIENCE / leaves
        };
        let shallow = Conventions { deep_cutoffs: false, ..self.conventions.clone() };
        for attempt in 0..attempts {
            let key = seed::derive(key, attempt as u64);
            let trace = Trace::new(
                self.recipe.tree_for(key, &self.conventions)?,
                self.conventions.clone(),
            )?;
            let count = trace.last().totals.pruned;
            if pruned.contains(&count)
                && (!self.deep_cutoff
                    || Trace::new(trace.tree.clone(), shallow.clone())?.last().totals.pruned
                        < count)
            {
                if !self.unknown_leaf {
                    return Ok(trace);
                }
                if let Some(trace) = self.with_unknown(&trace, key)? {
                    return Ok(trace);
                }
            }
        }
        let deep = if self.deep_cutoff { " and a deep cutoff" } else { "" };
        let chance = if self.conventions.layers.0.contains(&Kind::Chance)
            && self.conventions.leaf_range.is_none()
        {
            ". Chance nodes prune only with `--leaf-range`, and `--algorithm minimax` asks for no pruning"
        } else {
            ""
        };
        let unknown = if self.unknown_leaf { " and an unknown that matters" } else { "" };
        refuse!(
            "no tree in {attempts} tries had {} to {} leaves pruned{deep}{unknown}; loosen the constraints{chance}",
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
