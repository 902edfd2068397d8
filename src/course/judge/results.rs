//! One whole test of a program: every group of trees, and then the search for a cause.

use super::case::Case;
use super::faults::{self, Fault};
use super::groups;
use super::program::{Program, Run, Trouble};
use super::shrink::{Example, Failure, Shrinker, Shrunk};
use crate::input::{InputError, refuse};
use crate::lesson::Conventions;
use crate::order::Term;

/// How a program did on one group of trees.
pub(super) struct Tally {
    pub name: &'static str,
    pub trees: usize,
    pub answered: usize,
    pub right_values: usize,
    /// These have the right leaves too.
    pub right: usize,
}

pub(crate) struct TestResults {
    pub(super) conventions: Conventions,
    pub(super) seconds: u64,
    pub(super) tallies: Vec<Tally>,
    /// The run that was given every tree.
    pub(super) run: Run,
    pub(super) faults: Vec<Fault>,
    pub(super) example: Option<Example>,
    /// The first line of input that a program which hung had not answered.
    pub(super) stuck_on: Option<String>,
    /// A tree that failed among the others was right by itself.
    pub(super) keeps_state: bool,
}

impl TestResults {
    pub(crate) fn is_right(&self) -> bool {
        self.run.trouble.is_none() && self.tallies.iter().all(|tally| tally.right == tally.trees)
    }
}

fn check(conventions: &Conventions) -> Result<(), InputError> {
    let beyond = [
        ("--layers", !conventions.layers.0.is_empty()),
        ("--leaf-range", conventions.leaf_range.is_some()),
        ("--deepening", conventions.deepening),
        ("--order", !conventions.order.is(&Term::Natural)),
    ];
    match beyond.into_iter().find(|(_, is_given)| *is_given) {
        Some((flag, _)) => refuse!(
            "{flag}: `judge` tests one search in which MAX and MIN take turns, and try the children as they come; leave this flag out"
        ),
        None => Ok(()),
    }
}

pub(crate) fn test(program: &Program, conventions: Conventions) -> Result<TestResults, InputError> {
    check(&conventions)?;
    let groups = groups::all(conventions.seed);
    let trees = groups.iter().flat_map(|(_, trees)| trees);
    let cases: Vec<Case> = trees.map(|tree| Case::new(tree.clone(), &conventions)).collect();
    let run = program.run(&cases, program.limit())?;

    let mut answered = cases.iter().zip(&run.replies);
    let (mut tallies, mut wrong) = (Vec::new(), Vec::new());
    for (name, trees) in &groups {
        let mut tally = Tally { name, trees: trees.len(), answered: 0, right_values: 0, right: 0 };
        for (case, reply) in answered.by_ref().take(trees.len()) {
            tally.answered += 1;
            tally.right_values += usize::from(reply.has_value_of(&case.right));
            if reply.agrees_with(&case.right) {
                tally.right += 1;
            } else {
                wrong.push(case);
            }
        }
        tallies.push(tally);
    }

    let unanswered = cases.get(run.replies.len());
    let has_hung = run.trouble == Some(Trouble::Hang);
    let stuck_on = unanswered.filter(|_| has_hung).map(|case| case.tree.line());
    let smallest_wrong = wrong.into_iter().min_by_key(|case| case.tree.size());
    let failing = match (&run.trouble, unanswered) {
        (Some(Trouble::Crash(_)), Some(unanswered)) => Some((unanswered, Failure::Crash)),
        (None | Some(Trouble::Crash(_)), _) => {
            smallest_wrong.map(|case| (case, Failure::WrongAnswer))
        }
        _ => None,
    };
    let (mut example, mut keeps_state, mut faults) = (None, false, Vec::new());
    if let Some((case, failure)) = failing {
        let time_left = program.limit();
        match (Shrinker { program, conventions: &conventions, failure, time_left }).shrink(case)? {
            Shrunk::To(smallest) => example = Some(smallest),
            // A crash can lose answers that were still in a buffer, so its tree may be a later one.
            Shrunk::RightAlone => keeps_state = failure == Failure::WrongAnswer,
            Shrunk::Unclear => {}
        }
        // A few replies would fit many faults.
        if run.replies.len() == cases.len() {
            faults = faults::explaining(&cases, &run.replies, &conventions);
        }
    }
    Ok(TestResults {
        conventions,
        seconds: program.seconds,
        tallies,
        run,
        faults,
        example,
        stuck_on,
        keeps_state,
    })
}
