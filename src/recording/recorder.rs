//! The observer that writes a search down.

use std::collections::HashMap;

use super::steps::{Event, Settler, Step, Visit};
use crate::game::Game;
use crate::meter::Signal;
use crate::order::{Node, Orderer};
use crate::score::{Score, Window};
use crate::search::{Ending, Observer, Remembered, Rules};

/// A larger search is stopped. All of tic-tac-toe under alpha-beta fits.
pub(crate) const MOST_NODES: usize = 100_000;

/// A visit on the current line.
struct Open {
    visit: usize,
    window: Window,
    value: Score,
    is_decided: bool,
    settler: Settler,
    /// The ids of its moves as the game lists them, and of those that it has tried.
    listed: Vec<u32>,
    tried: Vec<u32>,
    stage: usize,
}

pub(crate) struct Recorder<'a, G> {
    game: &'a G,
    rules: Rules,
    /// It is cancelled when the search grows too large.
    signal: &'a Signal,
    has_transpositions: bool,
    line: Vec<Open>,
    /// For each position's key, its first visit and the moves that led there.
    first_visits: HashMap<u64, (usize, Vec<u32>)>,
    leaves: u32,
    cutoffs: u32,
    pub visits: Vec<Visit>,
    pub steps: Vec<Step>,
    pub quiescence_nodes: u64,
}

impl<'a, G: Game> Recorder<'a, G> {
    pub(crate) fn new(game: &'a G, rules: Rules, signal: &'a Signal) -> Self {
        Self {
            game,
            rules,
            signal,
            has_transpositions: game.offers().transpositions,
            line: Vec::new(),
            first_visits: HashMap::new(),
            leaves: 0,
            cutoffs: 0,
            visits: Vec::new(),
            steps: Vec::new(),
            quiescence_nodes: 0,
        }
    }

    fn open(&mut self) -> &mut Open {
        self.line.last_mut().expect("the search reports only on a node that it has entered")
    }

    fn push(&mut self, event: Event) {
        let &mut Open { visit, window, value, .. } = self.open();
        let (leaves, nodes, cutoffs) = (self.leaves, self.visits.len() as u32, self.cutoffs);
        self.steps.push(Step { visit, event, window, value, leaves, nodes, cutoffs });
    }

    /// Ends the current visit with this event, which takes the place of its entry if it tried nothing.
    fn finish(&mut self, value: Score, event: Event) {
        if event != Event::Return {
            self.steps.pop();
        }
        self.open().value = value;
        self.push(event);
        let visit = self.open().visit;
        self.visits[visit].steps.end = self.steps.len();
        self.line.pop();
    }

    /// The first visit to this position, if other moves led to it.
    fn met_before(&mut self, position: &G::Position, ply: usize) -> Option<usize> {
        let mut moves: Vec<u32> =
            self.line.iter().filter_map(|open| open.tried.last().copied()).collect();
        moves.truncate(ply);
        let own = (self.visits.len(), moves.clone());
        let (first, first_moves) = self.first_visits.entry(self.game.key(position)).or_insert(own);
        (*first_moves != moves).then_some(*first)
    }
}

impl<G: Game> Observer<G> for Recorder<'_, G> {
    fn enter(&mut self, position: &G::Position, ply: usize, depth: u32, window: Window) {
        let number = self.visits.len();
        if number >= MOST_NODES {
            self.signal.cancel();
        }
        let met_before = self.has_transpositions.then(|| self.met_before(position, ply)).flatten();
        let mut visit = Visit { met_before, ..Visit::new(ply, depth, window, self.steps.len()) };
        match self.line.last() {
            None => {}
            // Internal iterative deepening enters the node that it is already in.
            Some(&Open { visit: same, .. }) if self.visits[same].ply == ply => {
                let Visit { parent, place, move_id, stage, turn, .. } = self.visits[same];
                visit = Visit { parent, place, move_id, stage, turn, repeats: Some(same), ..visit };
            }
            Some(Open { visit: parent, listed, tried, stage, .. }) => {
                let (move_id, turn) = (tried[tried.len() - 1], tried.len() - 1);
                let place = listed.iter().position(|&id| id == move_id).unwrap_or(0);
                let last_sibling = self.visits[*parent].children.last().copied();
                let repeats = last_sibling.filter(|&sibling| self.visits[sibling].turn == turn);
                let (parent, stage) = (*parent, *stage);
                visit =
                    Visit { parent: Some(parent), place, move_id, stage, turn, repeats, ..visit };
                self.visits[parent].children.push(number);
            }
        }
        self.visits.push(visit);
        self.line.push(Open {
            visit: number,
            window,
            value: Score::NEG_INFINITY,
            is_decided: self.game.outcome(position).is_some(),
            settler: Settler::Rules,
            listed: Vec::new(),
            tried: Vec::new(),
            stage: 0,
        });
        self.push(Event::Enter);
    }

    fn leaf(&mut self, value: Score) {
        self.leaves += 1;
        let is_decided = self.open().is_decided;
        self.finish(value, Event::Leaf { is_decided });
    }

    fn look_up_child(&mut self) {
        self.open().settler = Settler::TableOfAChild;
    }

    fn table_cutoff(&mut self) {
        if self.open().settler == Settler::Rules {
            self.open().settler = Settler::Table;
        }
    }

    fn settled(&mut self, value: Score) {
        let settler = self.open().settler;
        self.finish(value, Event::Settled(settler));
    }

    fn table_entry(&mut self, is_written: bool, entry: impl FnOnce() -> Option<Remembered>) {
        let visit = self.open().visit;
        let visit = &mut self.visits[visit];
        *(if is_written { &mut visit.written } else { &mut visit.read }) = entry();
    }

    fn quiescence_node(&mut self) {
        self.quiescence_nodes += 1;
    }

    fn try_move(&mut self, node: &Node<G>, chosen: G::Move, stage: usize) {
        let id = |play| node.game.move_id(node.position, play);
        let open = self.open();
        if open.listed.is_empty() {
            let mut moves = Vec::new();
            node.game.moves(node.position, &mut moves);
            open.listed = moves.into_iter().map(id).collect();
        }
        open.tried.push(id(chosen));
        open.stage = stage;
    }

    fn back_up(&mut self, value: Score, best: Score, window: Window) {
        // As in the textbook's loop, a move that cuts does not move the bound.
        let cuts = self.rules.cuts(value, window.beta);
        let open = self.open();
        let (improves, narrows) = (best > open.value, window.alpha > open.window.alpha && !cuts);
        let alpha = if cuts { open.window.alpha } else { window.alpha };
        (open.value, open.window) = (best, Window::new(alpha, window.beta));
        let visit = open.visit;
        let child = self.visits[visit].children.last().copied().unwrap_or(visit);
        self.push(Event::Update { child, improves, narrows });
    }

    fn learned(&mut self, node: &Node<G>, orderer: &impl Orderer<G>) {
        self.cutoffs += 1;
        let count = |&id: &u32| Some((id, orderer.history(node.ply, id)?));
        let history = self.open().tried.iter().map(count).collect();
        self.push(Event::Cut { killers: orderer.killers(node.ply), history });
    }

    fn leave(&mut self, _: &Node<G>, ending: &Ending<G::Move>) {
        self.finish(ending.value, Event::Return);
    }
}
