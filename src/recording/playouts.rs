//! The observer that writes Monte Carlo search down.

use std::collections::HashMap;

use super::phases::{Credit, Phase, Tally};
use super::steps::{Event, Step, Visit};
use crate::game::{Game, depth_below};
use crate::mcts::{Observer, Rival};
use crate::meter::Signal;
use crate::score::Window;

pub(crate) const MOST_PLAYOUTS: u64 = 10_000;
/// A search that compares more scores than this, or lines up more moves, is stopped.
pub(crate) const MOST_SCORES: usize = 1_000_000;

/// Its visits are the nodes of the tree, each with its children in the order of their opening.
pub(crate) struct PlayoutRecorder<'a, G> {
    game: &'a G,
    /// It is cancelled when the search grows too large.
    signal: &'a Signal,
    /// From the root to the node that the playout has reached.
    line: Vec<usize>,
    tallies: Vec<Tally>,
    rollout: Vec<usize>,
    credits: Vec<Credit>,
    scores: usize,
    pub visits: Vec<Visit>,
    pub steps: Vec<Step>,
    pub ends: Vec<usize>,
}

impl<'a, G: Game> PlayoutRecorder<'a, G> {
    pub(crate) fn new(game: &'a G, depth: u32, signal: &'a Signal) -> Self {
        Self {
            game,
            signal,
            line: vec![0],
            tallies: vec![Tally::default()],
            rollout: Vec::new(),
            credits: Vec::new(),
            scores: 0,
            visits: vec![Visit::new(0, depth, Window::FULL, 0)],
            steps: Vec::new(),
            ends: Vec::new(),
        }
    }

    fn node(&self) -> usize {
        self.line[self.line.len() - 1]
    }

    fn push(&mut self, visit: usize, phase: Phase, value: f64) {
        let (leaves, nodes) = (self.ends.len() as u32, self.visits.len() as u32);
        let (event, window) = (Event::Playout(phase), Window::FULL);
        self.steps.push(Step { visit, event, window, value, leaves, nodes, cutoffs: 0 });
    }
}

impl<G: Game> Observer<G> for PlayoutRecorder<'_, G> {
    fn select(&mut self, visits: u64, chosen: usize, rivals: impl FnOnce() -> Vec<Rival>) {
        let (node, rivals) = (self.node(), rivals());
        self.scores += rivals.len();
        if self.scores > MOST_SCORES {
            self.signal.cancel();
        }
        self.push(node, Phase::Select { visits, chosen, rivals }, 0.0);
        // An untried move has no node until it is expanded.
        self.line.extend(self.visits[node].children.get(chosen));
    }

    fn expand(&mut self, visits: u64, position: &G::Position, opened: G::Move) {
        let (parent, node) = (self.node(), self.visits.len());
        let above = &mut self.visits[parent];
        let depth = depth_below(self.game, position, above.depth);
        let visit = Visit {
            parent: Some(parent),
            place: places_of(self.game, position, &[opened])[0],
            turn: above.children.len(),
            ..Visit::new(above.ply + 1, depth, Window::FULL, self.steps.len())
        };
        above.children.push(node);
        self.visits.push(visit);
        self.tallies.push(Tally::default());
        self.line.push(node);
        self.push(node, Phase::Expand { visits }, 0.0);
    }

    fn roll(&mut self, place: usize) {
        self.rollout.push(place);
    }

    fn simulate(&mut self, last: &G::Position, reward: f64) {
        let rollout = std::mem::take(&mut self.rollout);
        let is_decided = self.game.outcome(last).is_some();
        self.push(self.node(), Phase::Simulate { rollout, is_decided }, reward);
    }

    fn back_up(&mut self, visits: u32, mean: f64) {
        let &Step { visit: deepest, value, .. } = &self.steps[self.steps.len() - 1];
        let reward = self.credits.last().map_or(value, |below| 1.0 - below.reward);
        let (node, after) = (self.node(), Tally { visits, mean });
        let before = std::mem::replace(&mut self.tallies[node], after);
        self.credits.push(Credit { node, reward, before, after });
        self.line.pop();
        if self.line.len() == 1 {
            self.ends.push(self.steps.len() + 1);
            let credits = std::mem::take(&mut self.credits);
            self.push(deepest, Phase::BackUp(credits), value);
        }
    }
}

/// The place of each of the `moves` in the game's own list.
pub(crate) fn places_of<G: Game>(
    game: &G,
    position: &G::Position,
    moves: &[G::Move],
) -> Vec<usize> {
    let mut listed = Vec::new();
    game.moves(position, &mut listed);
    let id = |&own: &G::Move| game.move_id(position, own);
    let places: HashMap<u32, usize> = listed.iter().map(id).zip(0..).collect();
    moves.iter().map(|own| places[&id(own)]).collect()
}
