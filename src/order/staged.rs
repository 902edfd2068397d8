//! A fast path for an engine's orderings, such as `hash+mvv-lva+killer+history`. It picks what the
//! `Picker` would.
//!
//! The `Picker` asks every move whether it is the hash move or a killer. This takes those moves out
//! by name, and so a node that they cut off never looks at the rest.

use super::learned::{Bonus, Context, Learning, Memory, NO_MOVE};
use super::ranks::Ranker;
use super::spec::Ordering;
use super::term::Term;
use super::{Node, Orderer};
use crate::game::unpicked::Unpicked;
use crate::game::{Game, Hint};
use crate::meter::Stopped;

/// The terms that are known here, in the order that they must come in.
const TERMS: [Term; 5] =
    [Term::Hash, Term::Hint(Hint::MvvLva), Term::Killer, Term::Countermove, Term::History];

enum Stage {
    Hash,
    Captures,
    Learner(Memory),
}

pub(crate) struct Staged<G: Game, U> {
    stages: Vec<Stage>,
    quiet_only: bool,
    bonus: Bonus,
    frames: Vec<Frame<G::Move, U>>,
    ranker: Ranker<i32, G::Move>,
}

/// The state of one node on the current line.
struct Frame<M, U> {
    unpicked: U,
    moves: usize,
    /// The moves that the stages so far have placed, in order.
    placed: Vec<M>,
    /// The stage that placed the last of them, counted from 1.
    stage: usize,
    /// The places that this stage has no opinion on, although it filled them.
    indifferent: std::ops::Range<usize>,
    /// The place and the id of the move last picked.
    index: usize,
    played: u32,
}

impl<G: Game, U: Unpicked<G>> Staged<G, U> {
    /// Whether this can stand in for the `Picker`.
    pub(crate) fn serves(ordering: &Ordering) -> bool {
        let mut known = TERMS.iter();
        ordering
            .stages
            .iter()
            .all(|stage| known.any(|term| stage.as_slice() == std::slice::from_ref(term)))
    }

    pub(crate) fn new(ordering: &Ordering, game: &G, learning: Learning) -> Self {
        let move_ids = game.offers().move_ids;
        let stage = |term: &Term| match term {
            Term::Hash => Stage::Hash,
            Term::Killer => Stage::Learner(Memory::killers(learning.killer_slots)),
            Term::Countermove => Stage::Learner(Memory::countermoves(move_ids)),
            Term::History => Stage::Learner(Memory::history(move_ids)),
            Term::Hint(Hint::MvvLva) => Stage::Captures,
            _ => unreachable!("`serves` accepts only the terms above"),
        };
        Self {
            stages: ordering.terms().map(stage).collect(),
            quiet_only: ordering.orders_captures(),
            bonus: learning.bonus,
            frames: Vec::new(),
            ranker: Ranker::new(),
        }
    }

    #[inline(always)]
    fn context(&self, ply: usize) -> Context {
        let last_move = ply.checked_sub(1).map_or(NO_MOVE, |ply| self.frames[ply].played);
        Context { ply, recent: [last_move, NO_MOVE] }
    }

    /// Runs the next stages until one of them places a move.
    fn place_more(&mut self, node: &Node<G>) {
        let (game, position, at) = (node.game, node.position, self.context(node.ply));
        let Frame { unpicked, placed, moves, stage, indifferent, .. } = &mut self.frames[node.ply];
        let start = placed.len();
        // No term is asked about a move that has no rival left.
        if *moves - start == 1 {
            *stage = self.stages.len();
        }
        while placed.len() == start {
            *stage += 1;
            match self.stages.get(*stage - 1) {
                Some(Stage::Hash) => {
                    placed.extend(node.table_move.and_then(|id| unpicked.take(position, id)));
                }
                Some(Stage::Captures) => {
                    unpicked.take_captures(position, placed);
                    let score = |play| game.hint(Hint::MvvLva, position, play) as i32;
                    if placed.len() > start + 1 {
                        self.ranker.sort(&mut placed[start..], score);
                    }
                }
                Some(Stage::Learner(Memory::History(counters))) => {
                    unpicked.take_rest(position, placed);
                    let (mut liked, mut unknown) = (0, 0);
                    self.ranker.sort(&mut placed[start..], |play| {
                        let score = counters.history(at, game.move_id(position, play));
                        liked += usize::from(score > 0);
                        unknown += usize::from(score == 0);
                        score
                    });
                    *indifferent = start + liked..start + liked + unknown;
                }
                Some(Stage::Learner(memory)) => {
                    for &id in memory.named(at) {
                        placed.extend(unpicked.take(position, id));
                    }
                }
                None => unpicked.take_rest(position, placed),
            }
        }
    }
}

impl<G: Game, U: Unpicked<G>> Orderer<G> for Staged<G, U> {
    #[inline(always)]
    fn open(&mut self, node: &Node<G>) -> usize {
        while self.frames.len() <= node.ply {
            self.frames.push(Frame {
                unpicked: U::default(),
                moves: 0,
                placed: Vec::new(),
                stage: 0,
                indifferent: 0..0,
                index: 0,
                played: NO_MOVE,
            });
        }
        let frame = &mut self.frames[node.ply];
        frame.placed.clear();
        (frame.stage, frame.indifferent) = (0, 0..0);
        frame.moves = frame.unpicked.fill(node.game, node.position, node.depth == 0);
        frame.moves
    }

    #[inline(always)]
    fn pick(&mut self, node: &Node<G>, index: usize) -> Result<G::Move, Stopped> {
        if index == self.frames[node.ply].placed.len() {
            self.place_more(node);
        }
        let frame = &mut self.frames[node.ply];
        let play = frame.placed[index];
        (frame.index, frame.played) = (index, node.game.move_id(node.position, play));
        Ok(play)
    }

    #[inline(always)]
    fn credit(&self, ply: usize) -> usize {
        let frame = &self.frames[ply];
        if frame.indifferent.contains(&frame.index) {
            self.stages.len()
        } else {
            frame.stage.wrapping_sub(1)
        }
    }

    #[inline(always)]
    fn learn(&mut self, node: &Node<G>, index: usize) {
        let (game, position, at) = (node.game, node.position, self.context(node.ply));
        let Frame { placed, played, .. } = &self.frames[node.ply];
        let teaches =
            |play: &&G::Move| !self.quiet_only || game.capture_id(position, **play).is_none();
        if !teaches(&&placed[index]) {
            return;
        }
        let bonus = self.bonus.at(node.depth);
        for stage in &mut self.stages {
            let Stage::Learner(memory) = stage else { continue };
            if matches!(memory, Memory::History(_)) {
                for &failed in placed[..index].iter().filter(teaches) {
                    memory.update(at, game.move_id(position, failed), -bonus);
                }
            }
            memory.update(at, *played, bonus);
        }
    }
}
