//! One whole test of a program: the fixed trees, the fresh ones, and then the search for a cause.

use super::assignment::Assignment;
use super::faults::Fault;
use super::program::{Program, Trouble};
use super::round::Round;
use super::shrink::{Example, Failure, Shrinker, Shrunk};
use super::{diagnosis, groups, marks};
use crate::input::InputError;

pub(crate) struct TestResults {
    pub(super) assignment: Assignment,
    pub(super) seconds: u64,
    pub(super) fixed: Round,
    /// A program that gets no value right on the fixed trees is not given these.
    pub(super) fresh: Option<Round>,
    pub(super) faults: Vec<Fault>,
    pub(super) example: Option<Example>,
    /// A tree that failed among the others was right by itself.
    pub(super) keeps_state: bool,
    pub(super) searches_again: bool,
    pub(super) is_memorised: bool,
}

impl TestResults {
    pub(crate) fn is_right(&self) -> bool {
        self.telling_round().is_right()
    }

    /// The round that the verdict speaks of. Where it can be, that is the one that never changes.
    pub(super) fn telling_round(&self) -> &Round {
        match &self.fresh {
            Some(fresh) if self.fixed.is_right() && !fresh.is_right() => fresh,
            _ => &self.fixed,
        }
    }

    fn find_an_example(&mut self, program: &Program) -> Result<(), InputError> {
        let round = self.telling_round();
        let wrong = round.answers().filter(|(case, reply)| !case.accepts(reply));
        let smallest_wrong = wrong.map(|(case, _)| case).min_by_key(|case| case.tree.size());
        let (case, failure) = match (&round.first_run.trouble, round.stopped_at(), smallest_wrong) {
            (Some(Trouble::Crash(_)), Some(unanswered), _) => (unanswered, Failure::Crash),
            (None | Some(Trouble::Crash(_)), _, Some(wrong)) => (wrong, Failure::WrongAnswer),
            _ => return Ok(()),
        };
        let (assignment, time_left) = (&self.assignment, program.limit());
        match (Shrinker { program, assignment, failure, time_left }).shrink(case)? {
            Shrunk::To(smallest) => self.example = Some(*smallest),
            // A crash can lose answers that were still in a buffer, so its tree may be a later one.
            Shrunk::RightAlone => self.keeps_state = failure == Failure::WrongAnswer,
            Shrunk::Unclear => {}
        }
        Ok(())
    }
}

pub(crate) fn test(program: &Program, assignment: Assignment) -> Result<TestResults, InputError> {
    assignment.check()?;
    let fixed = Round::play(program, groups::fixed(&assignment))?;
    let mut fresh = None;
    if fixed.answers().any(|(case, reply)| reply.has_value_of(&case.right)) {
        fresh = Some(Round::play(program, groups::fresh(&assignment))?);
    }
    let mut faults = Vec::new();
    // A few replies would fit many faults.
    if fixed.stopped_at().is_none() {
        faults = diagnosis::explaining(fixed.answers().collect(), &assignment);
    }
    let mut results = TestResults {
        is_memorised: fresh.as_ref().is_some_and(|fresh| marks::is_memorised(&fixed, fresh)),
        searches_again: diagnosis::searches_again(&Vec::from_iter(fixed.answers())),
        faults,
        assignment,
        seconds: program.seconds,
        fixed,
        fresh,
        example: None,
        keeps_state: false,
    };
    results.find_an_example(program)?;
    Ok(results)
}
