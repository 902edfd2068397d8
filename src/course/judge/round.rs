//! Gives a program one set of trees, and starts it again after a crash.

use super::case::Case;
use super::groups::Group;
use super::program::{Program, Run, Trouble};
use super::reply::Reply;
use crate::input::InputError;

/// A program that twice running crashes before its first answer will hardly do better.
const MOST_SILENT_RUNS: usize = 2;

pub(super) struct Round {
    pub groups: Vec<Group>,
    /// For each group, the replies to its first trees.
    pub replies: Vec<Vec<Reply>>,
    /// It was given every tree. If any run had trouble, this one had.
    pub first_run: Run,
    pub crashes: usize,
}

fn cases_of(groups: &[Group]) -> Vec<Case> {
    groups.iter().flat_map(|group| group.cases.clone()).collect()
}

impl Round {
    /// After a crash it goes on with the next group, so that one kind of tree costs only its own marks.
    pub(super) fn play(program: &Program, groups: Vec<Group>) -> Result<Self, InputError> {
        let mut time_left = program.limit();
        let first_run = program.run(&cases_of(&groups), &mut time_left)?;
        let mut run = first_run.clone();
        let mut round = Self { groups, replies: Vec::new(), first_run, crashes: 0 };
        let mut silent_runs = 0;
        loop {
            silent_runs = if run.replies.is_empty() { silent_runs + 1 } else { 0 };
            let has_crashed = matches!(run.trouble, Some(Trouble::Crash(_)));
            round.crashes += usize::from(has_crashed);
            round.share_out(&run.replies);
            let groups_left = &round.groups[round.replies.len()..];
            if !has_crashed || groups_left.is_empty() || silent_runs == MOST_SILENT_RUNS {
                break;
            }
            run = program.run(&cases_of(groups_left), &mut time_left)?;
        }
        round.replies.resize(round.groups.len(), Vec::new());
        Ok(round)
    }

    /// Gives one run's replies to the next groups, as far as the group in which the run stopped.
    fn share_out(&mut self, mut replies: &[Reply]) {
        for group in &self.groups[self.replies.len()..] {
            let (own, later) = replies.split_at(replies.len().min(group.cases.len()));
            self.replies.push(own.to_vec());
            replies = later;
            if own.len() < group.cases.len() {
                break;
            }
        }
    }

    pub(super) fn cases(&self) -> impl Iterator<Item = &Case> {
        self.groups.iter().flat_map(|group| &group.cases)
    }

    pub(super) fn answers(&self) -> impl Iterator<Item = (&Case, &Reply)> {
        let groups = self.groups.iter().zip(&self.replies);
        groups.flat_map(|(group, replies)| group.cases.iter().zip(replies))
    }

    pub(super) fn is_right(&self) -> bool {
        self.first_run.trouble.is_none() && self.answers().all(|(case, reply)| case.accepts(reply))
    }

    /// The first tree that the first run did not answer.
    pub(super) fn stopped_at(&self) -> Option<&Case> {
        self.cases().nth(self.first_run.replies.len())
    }
}
