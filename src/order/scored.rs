//! A fast path for `eval` and `accuracy:P` on synthetic trees. It picks what the `Picker` would.
//!
//! The first move is found without sorting, and the others are sorted only if it does not cut.

use std::hint::select_unpredictable;

use super::ranks::{MOST_BY_FLOATS, Ranker};
use super::spec::Ordering;
use super::term::Term;
use super::{Cost, Node, Orderer, places};
use crate::game::Game;
use crate::meter::{Meter, Stopped};
use crate::seed;

pub(crate) struct Scored<'a, G: Game> {
    /// With none, the term is `eval`.
    accuracy: Option<f64>,
    root_key: u64,
    meter: &'a Meter<'a>,
    evaluations: u64,
    frames: Vec<Frame<G::Move>>,
    ranker: Ranker<f64, u32>,
}

/// The state of one node on the current line.
struct Frame<M> {
    listed: Vec<M>,
    scores: Vec<f64>,
    /// Places in the list, in the order to try them. It is made at the second pick.
    order: Vec<u32>,
    key: u64,
    /// The place in the list of the move last picked.
    picked: u32,
}

/// The P of an ordering that is `accuracy:P` alone.
fn accuracy_of(ordering: &Ordering) -> Option<f64> {
    let &Term::Accuracy(chance) = &ordering.stages[0][0] else { return None };
    ordering.is(&Term::Accuracy(chance)).then_some(chance)
}

impl<'a, G: Game> Scored<'a, G> {
    /// Whether this can stand in for the `Picker`, on a tree of this `branching`.
    pub(crate) fn serves(ordering: &Ordering, game: &G, branching: u32) -> bool {
        let is_known = ordering.is(&Term::Eval) || accuracy_of(ordering).is_some();
        is_known && game.offers().true_values && (2..=MOST_BY_FLOATS).contains(&branching)
    }

    pub(crate) fn new(ordering: &Ordering, root_key: u64, meter: &'a Meter) -> Self {
        Self {
            accuracy: accuracy_of(ordering),
            root_key,
            meter,
            evaluations: 0,
            frames: Vec::new(),
            ranker: Ranker::new(),
        }
    }

    /// The place in the list of the move to try first.
    #[inline(always)]
    fn first(&mut self, node: &Node<G>) -> usize {
        let (game, position) = (node.game, node.position);
        let Frame { listed, scores, key, .. } = &mut self.frames[node.ply];
        let independent = game.as_independent(position);
        scores.clear();
        if let Some(chance) = self.accuracy {
            let best = match independent {
                Some((tree, position)) => tree.best_move(position) as usize,
                None => {
                    scores.extend(listed.iter().map(|&play| game.true_rank(position, play)));
                    first_highest(scores)
                }
            };
            return places::first_by_accuracy(chance, best, listed.len(), *key);
        }
        match independent {
            Some((tree, position)) => tree.evaluate_moves(position, scores),
            None => scores.extend(listed.iter().map(|&play| {
                let child = game.play(position, play);
                -game.outcome(&child).unwrap_or_else(|| game.evaluate(&child))
            })),
        }
        self.evaluations += listed.len() as u64;
        self.meter.spend(listed.len() as u64);
        // Among leaves the best move nearly always scores highest. Checking that, in place of
        // looking for the highest, lets the processor go on before the scores are ready.
        if let Some((tree, position)) = independent.filter(|_| node.depth == 1) {
            let best = tree.best_move(position) as usize;
            if scores.iter().filter(|&&score| score >= scores[best]).count() == 1 {
                return best;
            }
        }
        first_highest(scores)
    }

    fn sort(&mut self, ply: usize) {
        let Frame { listed, scores, order, key, picked } = &mut self.frames[ply];
        order.clear();
        order.extend(0..listed.len() as u32);
        match self.accuracy {
            Some(_) => {
                let shuffled = places::shuffled_scores(*key);
                self.ranker
                    .sort(order, |place| if place == *picked { 2.0 } else { shuffled(place) });
            }
            None => self.ranker.sort(order, |place| scores[place as usize]),
        }
    }
}

#[inline(always)]
fn first_highest(scores: &[f64]) -> usize {
    let (mut best, mut highest) = (0, f64::NEG_INFINITY);
    for (place, &score) in scores.iter().enumerate() {
        best = select_unpredictable(score > highest, place, best);
        highest = if score > highest { score } else { highest };
    }
    best
}

impl<G: Game> Orderer<G> for Scored<'_, G> {
    #[inline(always)]
    fn open(&mut self, node: &Node<G>) -> usize {
        while self.frames.len() <= node.ply {
            self.frames.push(Frame {
                listed: Vec::new(),
                scores: Vec::new(),
                order: Vec::new(),
                key: 0,
                picked: 0,
            });
        }
        let parent = node.ply.checked_sub(1).map(|ply| &self.frames[ply]);
        let key =
            parent.map_or(self.root_key, |parent| seed::derive(parent.key, parent.picked.into()));
        let frame = &mut self.frames[node.ply];
        frame.key = key;
        frame.listed.clear();
        node.list(&mut frame.listed);
        frame.listed.len()
    }

    #[inline(always)]
    fn pick(&mut self, node: &Node<G>, index: usize) -> Result<G::Move, Stopped> {
        if index == 1 {
            self.sort(node.ply);
        }
        let picked =
            if index == 0 { self.first(node) as u32 } else { self.frames[node.ply].order[index] };
        let frame = &mut self.frames[node.ply];
        frame.picked = picked;
        Ok(frame.listed[picked as usize])
    }

    fn cost(&self) -> Cost {
        Cost { evaluations: self.evaluations, nodes: self.evaluations }
    }
}
