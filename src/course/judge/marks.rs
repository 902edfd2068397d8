//! How near a program's answers are, as counts and as marks.

use std::collections::BTreeSet;

use super::case::Case;
use super::reply::Reply;
use super::round::Round;

/// Fresh trees must do worse by this many standard errors before they change a mark. Then an
/// honest program's mark does not depend on the seed.
const FAR_WORSE: f64 = 5.0;
const KEPT_WITH_A_WRONG_MOVE: f64 = 0.75;

/// How a program did on one group of trees.
#[derive(Default)]
pub(super) struct Tally {
    pub name: &'static str,
    pub trees: usize,
    pub answered: usize,
    pub right_values: usize,
    /// These are right in everything.
    pub right: usize,
    /// The sum of what each tree earned.
    credit: f64,
}

/// What a reply earns, out of 1. Half is for the value, and half for the leaves.
fn credit(case: &Case, reply: &Reply) -> f64 {
    if !reply.has_value_of(&case.right) {
        return 0.0;
    }
    let for_leaves =
        if reply.visited == case.right.visited { 1.0 } else { cuts_made(case, reply) / 2.0 };
    let kept = if case.accepts_move(reply) { 1.0 } else { KEPT_WITH_A_WRONG_MOVE };
    kept * (1.0 + for_leaves) / 2.0
}

/// The share of the prunable leaves that a reply left alone. It is 0 if it skipped a needed one.
fn cuts_made(case: &Case, reply: &Reply) -> f64 {
    let [seen, needed] = [reply, &case.right].map(|reply| BTreeSet::from_iter(&reply.visited));
    let prunable = case.tree.leaf_count() - needed.len();
    if seen == needed {
        return 1.0;
    } else if prunable == 0 || !needed.is_subset(&seen) {
        return 0.0;
    }
    case.tree.leaf_count().saturating_sub(seen.len()) as f64 / prunable as f64
}

impl Tally {
    fn of<'a>(
        name: &'static str,
        trees: usize,
        answers: impl Iterator<Item = (&'a Case, &'a Reply)>,
    ) -> Self {
        let mut tally = Self { name, trees, ..Self::default() };
        for (case, reply) in answers {
            tally.answered += 1;
            tally.right_values += usize::from(reply.has_value_of(&case.right));
            tally.right += usize::from(case.accepts(reply));
            tally.credit += credit(case, reply);
        }
        tally
    }

    pub(super) fn of_each_group(round: &Round) -> Vec<Self> {
        let groups = round.groups.iter().zip(&round.replies);
        groups
            .map(|(group, replies)| {
                Self::of(group.name, group.cases.len(), group.cases.iter().zip(replies))
            })
            .collect()
    }

    pub(super) fn of_whole(name: &'static str, round: &Round) -> Self {
        Self::of(name, round.cases().count(), round.answers())
    }

    /// A group is worth 1. This rounds down, so that only a faultless group gets all of that.
    pub(super) fn score(&self) -> f64 {
        (100.0 * self.credit / self.trees as f64).floor() / 100.0
    }

    pub(super) fn in_words(&self) -> String {
        let Self { trees, answered, right, right_values, .. } = self;
        let mut words = format!("{right} of {trees} right");
        if right_values > right {
            words += &format!(", and {right_values} with the right value");
        }
        if answered < trees {
            words += &format!("; {} not answered", trees - answered);
        }
        words
    }
}

/// Whether the fresh trees went so much worse than the fixed ones that those must have been learnt.
pub(super) fn is_memorised(fixed: &Round, fresh: &Round) -> bool {
    let [(fixed_right, fixed_tried), (fresh_right, fresh_tried)] = [fixed, fresh].map(|round| {
        let tally = Tally::of_whole("", round);
        // A crash is one failure, since the trees after it in its group were never tried.
        let tried = if round.crashes > 0 { tally.answered + round.crashes } else { tally.trees };
        (tally.right as f64, tried as f64)
    });
    // This is the usual test of two proportions.
    let pooled = (fixed_right + fresh_right) / (fixed_tried + fresh_tried);
    let error = (pooled * (1.0 - pooled) * (1.0 / fixed_tried + 1.0 / fresh_tried)).sqrt();
    fixed_right / fixed_tried - fresh_right / fresh_tried > FAR_WORSE * error
}
