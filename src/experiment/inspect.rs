//! One trial watched closely: its root moves, the nodes that it visited, its widening.

use std::sync::Arc;

use super::arena::Arena;
use super::scratch::Scratch;
use crate::game::Game;
use crate::meter::{Meter, Stopped};
use crate::order::Node;
use crate::score::{Score, Window};
use crate::search::{Observer, Search};

/// Visits are recorded up to this many, which is more than a screen can tell apart.
const MOST_VISITS: usize = 2_000_000;

/// A root move in the last iteration.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct RootMove {
    pub name: String,
    /// The stage of the ordering that placed it.
    pub term: String,
    /// The nodes spent below it, quiescence and re-searches included.
    pub nodes: u64,
}

/// An entry into a node of a uniform tree.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Visit {
    pub ply: u32,
    /// The node's place among all those of its ply.
    pub place: u32,
    /// Leaves evaluated before it.
    pub time: u32,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Inspection {
    /// In the order first tried.
    pub root_moves: Vec<RootMove>,
    /// Recorded for synthetic trees only.
    pub visits: Vec<Visit>,
    pub leaves: u64,
    pub value: Score,
    pub best_move: String,
}

/// The root of a Monte Carlo search at one moment. Moves stand in the order of their opening.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Snapshot {
    /// The visits of each open move.
    pub visits: Vec<u32>,
    pub chosen: usize,
    /// The places of the truly best moves.
    pub best: Vec<usize>,
    /// Every move, open or not.
    pub names: Arc<[String]>,
}

struct Inspector {
    seen: Inspection,
    terms: Vec<String>,
    branching: Option<u32>,
    /// The place of the node at each ply of the current line.
    line: Vec<u32>,
    root_move: Option<usize>,
}

impl Inspector {
    fn count_node(&mut self) {
        if let Some(index) = self.root_move {
            self.seen.root_moves[index].nodes += 1;
        }
    }
}

impl<G: Game> Observer<G> for Inspector {
    fn iteration(&mut self) {
        self.seen.root_moves.clear();
    }

    fn pass(&mut self) {
        (self.root_move, self.line) = (None, vec![0]);
    }

    fn enter(&mut self, _: &G::Position, ply: usize, _: Window) {
        self.count_node();
        if self.branching.is_some() && self.seen.visits.len() < MOST_VISITS {
            self.seen.visits.push(Visit {
                ply: ply as u32,
                place: self.line[ply],
                time: self.seen.leaves as u32,
            });
        }
    }

    fn leaf(&mut self, _: Score) {
        self.seen.leaves += 1;
    }

    fn quiescence_node(&mut self) {
        self.count_node();
    }

    fn try_move(&mut self, node: &Node<G>, chosen: G::Move, term: usize) {
        if let Some(branching) = self.branching {
            let first_sibling = self.line[node.ply].wrapping_mul(branching);
            self.line.truncate(node.ply + 1);
            self.line.push(first_sibling.wrapping_add(node.game.move_id(node.position, chosen)));
        }
        if node.ply == 0 {
            let (name, moves) =
                (node.game.notation(node.position, chosen), &mut self.seen.root_moves);
            self.root_move = moves.iter().position(|known| known.name == name).or_else(|| {
                moves.push(RootMove { name, term: self.terms[term].clone(), nodes: 0 });
                Some(moves.len() - 1)
            });
        }
    }
}

impl<G: Game + 'static> Arena<G> {
    pub(super) fn watch_search(
        &self,
        trial: u64,
        scratch: &mut Scratch,
        meter: &Meter,
    ) -> Result<Inspection, Stopped> {
        let (root, supplier, table) = self.begin(trial, scratch, meter);
        let inspector = Inspector {
            seen: Inspection::default(),
            terms: self.cell.ordering.stage_names(),
            branching: self.cell.shape().map(|shape| shape.branching),
            line: Vec::new(),
            root_move: None,
        };
        let (rules, picker) = (self.cell.rules().ok_or(Stopped)?, self.picker(trial, &supplier));
        let search = Search::new(&*self.game, rules, picker, inspector, meter).with_table(table);
        let (found, inspector, _) = self.drive(&root, search)?;
        let best_move =
            found.best_move.map(|best| self.game.notation(&root, best)).unwrap_or_default();
        Ok(Inspection { value: found.value, best_move, ..inspector.seen })
    }
}
