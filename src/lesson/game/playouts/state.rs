//! The tree of a Monte Carlo search at one step: each node's tally, and the moves that are closed.

use crate::lesson::Status;
use crate::lesson::game::trace::GameTrace;
use crate::output::number::counted;
use crate::recording::{Credit, Event, Phase, Playouts, Tally};

/// A move that has not opened after so many visits is said never to open.
const MOST_VISITS: u64 = 1_000_000_000_000;

impl Playouts {
    /// The visit of its parent on which the move in place `turn` of the lineup opens.
    pub(super) fn opening(&self, turn: usize) -> Option<u64> {
        let is_open = |visits: u64| self.config.schedule.width(visits) > turn;
        let (mut closed, mut open) = (0, MOST_VISITS);
        while open - closed > 1 {
            let middle = closed.midpoint(open);
            *(if is_open(middle) { &mut open } else { &mut closed }) = middle;
        }
        is_open(open).then_some(open)
    }

    /// Whether the root's move in place `turn` is one of the best under best play.
    pub(super) fn is_truly_best(&self, turn: usize) -> bool {
        let rewards = &self.true_rewards;
        rewards.get(turn).is_some_and(|own| rewards.iter().all(|other| own >= other))
    }
}

/// The search after one of its steps.
#[derive(Clone, Copy)]
pub(in crate::lesson::game) struct Moment<'a> {
    pub(super) trace: &'a GameTrace,
    pub(super) playouts: &'a Playouts,
    pub(super) phase: &'a Phase,
    pub(super) index: usize,
}

/// A [`Moment`] with the tally of every node.
pub(in crate::lesson::game) struct Grown<'a> {
    pub(super) moment: Moment<'a>,
    pub(super) tallies: Vec<Tally>,
    /// From the root to the node that the playout has reached.
    pub path: Vec<usize>,
}

impl GameTrace {
    /// `None` if the search is of another kind.
    pub(in crate::lesson::game) fn moment(&self, index: usize) -> Option<Moment<'_>> {
        let Event::Playout(phase) = &self.steps[index].event else { return None };
        Some(Moment { trace: self, playouts: self.playouts.as_ref()?, phase, index })
    }
}

impl<'a> Moment<'a> {
    pub(super) fn node(&self) -> usize {
        self.trace.steps[self.index].visit
    }

    /// The playout that the step belongs to, counted from 1.
    pub(super) fn playout(&self) -> usize {
        self.playouts.ends.partition_point(|&end| end <= self.index) + 1
    }

    /// The names of a node's moves, in the order of their opening.
    pub(super) fn lineup(&self, node: usize) -> Vec<String> {
        let moves = self.trace.positions.moves(&self.trace.line_to(node));
        self.playouts.lineups[node].iter().map(|&place| moves[place].name.clone()).collect()
    }

    pub(in crate::lesson::game) fn grown(self) -> Grown<'a> {
        let trace = self.trace;
        let mut tallies = vec![Tally::default(); trace.visits.len()];
        for step in &trace.steps[..=self.index] {
            if let Event::Playout(Phase::BackUp(credits)) = &step.event {
                credits.iter().for_each(|&Credit { node, after, .. }| tallies[node] = after);
                tallies[0].visits += 1;
            }
        }
        let mut path = trace.path_to(self.node());
        if let Phase::Select { chosen, .. } = *self.phase {
            let child = trace.visits[self.node()].children.get(chosen);
            path.extend(child.filter(|&&child| tallies[child].visits > 0));
        }
        if self.index + 1 == trace.steps.len() {
            // The last picture marks the move that is played.
            path = vec![0, trace.visits[0].children[self.played()]];
        }
        Grown { moment: self, tallies, path }
    }

    /// The same, or if a selection comes next, that selection with its choice left out.
    pub(in crate::lesson::game) fn grown_for_a_question(self) -> Grown<'a> {
        match self.trace.moment(self.index + 1) {
            Some(next @ Moment { phase: Phase::Select { .. }, .. }) => {
                Grown { path: self.trace.path_to(next.node()), ..next.grown() }
            }
            _ => self.grown(),
        }
    }

    /// The place in the root's lineup of the move that is played in the end.
    pub(super) fn played(&self) -> usize {
        let is_played = |name: &String| Some(name) == self.trace.best_move.as_ref();
        self.lineup(0).iter().position(is_played).unwrap_or(0)
    }
}

impl Grown<'_> {
    fn is_backed_up(&self) -> bool {
        matches!(self.moment.phase, Phase::BackUp(_))
    }

    /// The node that the picture marks. A reward that is backed up arrives at one of the root's moves.
    pub(in crate::lesson::game) fn here(&self) -> usize {
        self.path[if self.is_backed_up() { 1 } else { self.path.len() - 1 }]
    }

    /// "opens at 9" or "never opens", if the move in place `turn` of a node's lineup is closed.
    pub(super) fn closure(&self, node: usize, turn: usize) -> Option<String> {
        let is_under_way = self.path.contains(&node) && !self.is_backed_up();
        let visits = u64::from(self.tallies[node].visits) + u64::from(is_under_way);
        match self.moment.playouts.opening(turn) {
            Some(opening) if opening <= visits.max(1) => None,
            Some(opening) => Some(format!("opens at {opening}")),
            None => Some("never opens".into()),
        }
    }

    /// The node of the move in place `turn`, once it has joined the tree.
    pub(super) fn child(&self, node: usize, turn: usize) -> Option<usize> {
        let Moment { trace, index, .. } = self.moment;
        let child = trace.visits[node].children.get(turn).copied();
        child.filter(|&child| trace.visits[child].steps.start <= index)
    }

    /// Whether a node's first playout is over. Until then, nothing is known of its moves.
    pub(in crate::lesson::game) fn has_moves(&self, node: usize) -> bool {
        node == 0 || self.tallies[node].visits > 0
    }

    pub(in crate::lesson::game) fn root_note(&self) -> String {
        counted(self.tallies[0].visits.into(), "visit", "visits")
    }

    /// The status of the move in place `turn` of a node's lineup, and the two lines under its board.
    pub(in crate::lesson::game) fn card(
        &self,
        node: usize,
        turn: usize,
    ) -> (Status, String, String) {
        let truth = self.moment.playouts.true_rewards.get(turn).filter(|_| node == 0);
        let truth = truth.map(|reward| format!("true {reward:.2}")).unwrap_or_default();
        let Some(child) = self.child(node, turn) else {
            return match self.closure(node, turn) {
                // A row has room for the whole phrase only at the next move to open.
                Some(closure) if turn > 0 && self.closure(node, turn - 1).is_some() => {
                    (Status::Pruned, closure.replace("opens", "").trim().into(), truth)
                }
                Some(closure) => (Status::Pruned, closure, truth),
                None => (Status::Unseen, String::new(), truth),
            };
        };
        let note = match self.tallies[child] {
            Tally { visits: 0, .. } => "new".into(),
            Tally { visits, mean } => format!("{visits}×{mean:.2}"),
        };
        (if self.path.contains(&child) { Status::Open } else { Status::Done }, note, truth)
    }
}
