//! Keeps searches that stand side by side in step. Each takes one step at a time, and at the end of
//! a playout one waits for the other, so that they are always compared after equal work.

use super::trace::GameTrace;

/// The steps that a search has taken at the end of each round. Alpha-beta has one round.
fn ends(trace: &GameTrace) -> Vec<usize> {
    trace.playouts.as_ref().map_or_else(|| vec![trace.steps.len()], |own| own.ends.clone())
}

pub(crate) struct Timeline {
    own_ends: Vec<Vec<usize>>,
    /// The steps that they have taken together at the end of each round.
    ends: Vec<usize>,
}

/// The steps that have been taken before a `round`, which may be past the last.
fn start(ends: &[usize], round: usize) -> usize {
    ends[..round.min(ends.len())].last().copied().unwrap_or(0)
}

impl Timeline {
    pub(crate) fn of(traces: &[GameTrace]) -> Self {
        let own_ends: Vec<Vec<usize>> = traces.iter().map(ends).collect();
        let mut ends = Vec::new();
        for round in 0..own_ends.iter().map(Vec::len).max().unwrap_or(0) {
            let lengths = own_ends.iter().map(|own| start(own, round + 1) - start(own, round));
            ends.push(start(&ends, round) + lengths.max().unwrap_or(0));
        }
        Self { own_ends, ends }
    }

    pub(crate) fn steps(&self) -> usize {
        start(&self.ends, usize::MAX)
    }

    /// The rounds that are over when `cursor` has been taken.
    fn finished(&self, cursor: usize) -> usize {
        self.ends.partition_point(|&end| end <= cursor + 1)
    }

    pub(crate) fn ends_a_round(&self, cursor: usize) -> bool {
        self.ends.binary_search(&(cursor + 1)).is_ok()
    }

    /// Each search's own step at `cursor`.
    pub(crate) fn at(&self, cursor: usize) -> Vec<usize> {
        let round = self.ends.partition_point(|&end| end <= cursor);
        let within = cursor - start(&self.ends, round);
        let own = |ends: &Vec<usize>| (start(ends, round) + within).min(start(ends, round + 1) - 1);
        self.own_ends.iter().map(own).collect()
    }

    /// The last step of the round that lies so many `rounds` on, or back.
    pub(crate) fn after_rounds(&self, cursor: usize, rounds: isize) -> usize {
        // From the middle of a round, going back by one leads to the end of the round before.
        let is_midway = rounds < 0 && !self.ends_a_round(cursor);
        let from = self.finished(cursor) + usize::from(is_midway);
        start(&self.ends, from.saturating_add_signed(rounds)).saturating_sub(1)
    }
}
