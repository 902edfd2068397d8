//! Finds the known faults that a program has.
//!
//! A fault is named only if a search with that fault gives the program's answer on every tree.

use std::collections::BTreeSet;

use super::assignment::Assignment;
use super::case::Case;
use super::faults::{Fault, Rounding, Slip};
use super::faulty::{CutTest, Faulty};
use super::reply::Reply;
use crate::tree::Player;

type Answer<'a> = (&'a Case, &'a Reply);

/// What people write when they mean infinity.
const USUAL_SIZES: [f64; 7] = [100.0, 999.0, 1e3, 9_999.0, 1e4, 99_999.0, 1e5];

const MOVE_SLIPS: [&[Slip]; 7] = [
    &[],
    &[Slip::MoveOnTie],
    &[Slip::MoveFromOne],
    &[Slip::MoveNeverChanges],
    &[Slip::MoveAlwaysChanges],
    &[Slip::NoMove],
    &[Slip::MoveOnTie, Slip::MoveFromOne],
];

fn one_sided(slip: Slip) -> [Fault; 2] {
    [Player::Max, Player::Min].map(|player| Fault { slip, only: Some(player) })
}

/// A slip of both players, and its twins in which only one has it.
fn with_twins(slip: Slip) -> impl Iterator<Item = Fault> {
    [slip.into()].into_iter().chain(one_sided(slip))
}

/// The faults that need no number. The simpler explanations come first.
fn plain_faults() -> Vec<Fault> {
    let mut faults = vec![Slip::OtherAlgorithm.into(), Slip::IgnoresLayers.into()];
    faults.extend(one_sided(Slip::NoCuts));
    faults.extend(one_sided(Slip::BoundStartsAtZero));
    let of_either = [
        Slip::OtherTieRule,
        Slip::OtherDeepCutoffs,
        Slip::BestStartsAtZero,
        Slip::ZeroIsUnset,
        Slip::OtherDirection,
        Slip::BoundOverwritten,
        Slip::CutsOnlyAfterLeaves,
        Slip::CutsOnlyAfterInnerNodes,
    ];
    faults.extend(of_either.into_iter().flat_map(with_twins));
    let of_both = [
        Slip::BoundNotCarried,
        Slip::OtherRoot,
        Slip::Clamps,
        Slip::WindowNotSwapped,
        Slip::WindowNotNegated,
        Slip::WindowUnchanged,
        Slip::SumsAtChance,
        Slip::WindowThroughChance,
        Slip::RoundsAverages(Rounding::TowardsZero),
        Slip::RoundsAverages(Rounding::Down),
    ];
    faults.extend(of_both.into_iter().chain(Rounding::ALL.map(Slip::Rounds)).map(Fault::from));
    // At MIN nodes alone this looks just like a window that is not swapped, which is more common.
    faults.extend(with_twins(Slip::FirstChildOnly));
    faults
}

fn sized_faults(size: f64) -> impl Iterator<Item = Fault> {
    [Slip::InfinityIs(size), Slip::FirstWindowIs(size)].into_iter().flat_map(with_twins)
}

/// Any number that stands for infinity shows in an answer, or else acts like a leaf's size or like
/// a number just above one.
fn possible_sizes(answers: &[Answer]) -> Vec<f64> {
    let mut sizes = Vec::new();
    for (case, reply) in answers {
        sizes.push(reply.value.abs());
        sizes.extend(case.tree.values().iter().flat_map(|leaf| [leaf.abs(), leaf.abs() + 0.001]));
    }
    sizes.retain(|size| size.is_finite());
    sizes.sort_by(f64::total_cmp);
    sizes.dedup();
    sizes
}

/// No fault, then every fault by itself, and then every pair of the usual ones.
fn suspects(answers: &[Answer]) -> Vec<Vec<Fault>> {
    let mut usual = plain_faults();
    usual.extend(USUAL_SIZES.into_iter().flat_map(sized_faults));
    let others = possible_sizes(answers).into_iter().flat_map(sized_faults);
    let mut suspects = vec![Vec::new()];
    suspects.extend(usual.iter().copied().chain(others).map(|fault| vec![fault]));
    for (place, &first) in usual.iter().enumerate() {
        suspects.extend(usual[place + 1..].iter().map(|&second| vec![first, second]));
    }
    suspects
}

/// The faults of the search, and then those of the move. It is empty if nothing explains the answers.
pub(super) fn explaining(mut answers: Vec<Answer>, assignment: &Assignment) -> Vec<Fault> {
    // Most suspects are cleared by the first wrong answer.
    answers.sort_by_key(|(case, reply)| case.accepts(reply));
    let fits = |faults: &[Fault], is_alike: fn(&Reply, &Reply) -> bool| {
        [CutTest::BestAgainstBeta, CutTest::AlphaAgainstBeta].into_iter().any(|cut_test| {
            answers.iter().all(|(case, given)| {
                is_alike(given, &Faulty::new(assignment, faults, cut_test).reply(&case.tree))
            })
        })
    };
    let of_search = suspects(&answers).into_iter().find(|faults| fits(faults, Reply::agrees_with));
    let Some(of_search) = of_search else { return Vec::new() };
    if answers.iter().all(|(case, reply)| case.accepts_move(reply)) {
        return of_search;
    }
    let mut with_move_slips = MOVE_SLIPS.into_iter().map(|slips| {
        Vec::from_iter(of_search.iter().copied().chain(slips.iter().map(|&slip| slip.into())))
    });
    let found =
        with_move_slips.find(|faults| fits(faults, |given, made| given.chosen == made.chosen));
    found.unwrap_or(of_search)
}

/// Whether every wrong answer is a right search that also looks at leaves again.
pub(super) fn searches_again(answers: &[Answer]) -> bool {
    let is_repeated = |(case, reply): &&Answer| {
        let mut seen = BTreeSet::new();
        let firsts = reply.visited.iter().filter(|&leaf| seen.insert(leaf));
        let has_right_search =
            firsts.eq(&case.right.visited) || reply.visited.starts_with(&case.right.visited);
        let has_repeat = BTreeSet::from_iter(&reply.visited).len() < reply.visited.len();
        reply.has_value_of(&case.right) && has_right_search && has_repeat
    };
    let wrong =
        Vec::from_iter(answers.iter().filter(|(case, reply)| !reply.agrees_with(&case.right)));
    !wrong.is_empty() && wrong.iter().all(is_repeated)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::judge::groups::{self, Group};
    use crate::lesson::{Algorithm, Conventions};

    fn cases(groups: Vec<Group>) -> Vec<Case> {
        groups.into_iter().flat_map(|group| group.cases).collect()
    }

    /// Each way to choose the conventions that the `bits` stand for.
    fn assignment(bits: u64) -> Assignment {
        let is_set = |bit: u64| bits >> bit & 1 == 1;
        let conventions = Conventions {
            root: if is_set(0) { Player::Min } else { Player::Max },
            cut_ties: is_set(1),
            right_to_left: is_set(2),
            deep_cutoffs: !is_set(3),
            algorithm: if is_set(4) { Algorithm::Minimax } else { Algorithm::AlphaBeta },
            seed: bits,
            ..Conventions::default()
        };
        Assignment { conventions, ..Assignment::default() }
    }

    /// Every choice of the conventions, and then some of them with other layers.
    fn assignments() -> Vec<Assignment> {
        let mut assignments = Vec::from_iter((0..32).map(assignment));
        let layers = ["max,min,min", "max,chance", "max,min,chance", "chance,max,min,min"];
        for (layers, bits) in layers.into_iter().zip([2, 16, 2, 12]) {
            let mut layered = assignment(bits);
            layered.conventions.layers = layers.parse().unwrap();
            assignments.push(layered);
        }
        assignments
    }

    fn catches(cases: &[Case], assignment: &Assignment, faults: &[Fault]) -> bool {
        cases.iter().any(|case| {
            !case.accepts(
                &Faulty::new(assignment, faults, CutTest::AlphaAgainstBeta).reply(&case.tree),
            )
        })
    }

    #[test]
    fn without_a_fault_the_model_is_the_real_search() {
        for assignment in assignments() {
            let cases = cases(groups::fixed(&assignment));
            assert!(!catches(&cases, &assignment, &[]), "{assignment:?}");
        }
    }

    #[test]
    fn the_fixed_trees_catch_every_fault_that_can_show() {
        let sized = [20.0, 99_999.0, 900_000.0].into_iter().flat_map(sized_faults);
        let faults: Vec<Fault> = plain_faults().into_iter().chain(sized).collect();
        for assignment in assignments() {
            let [fixed, fresh] = [groups::fixed, groups::fresh].map(|set| cases(set(&assignment)));
            for &fault in &faults {
                let is_caught = catches(&fixed, &assignment, &[fault]);
                // Under the conventions of CS188, every fault of two players shows.
                let is_of_layers = ["layers", "no-average", "window-through-chance"]
                    .contains(&fault.name())
                    || matches!(fault.slip, Slip::RoundsAverages(_));
                let can_show = || {
                    assignment.conventions.seed == 0 && !is_of_layers
                        || catches(&fresh, &assignment, &[fault])
                };
                assert!(is_caught || !can_show(), "{fault:?} under {assignment:?}");
            }
        }
    }
}
