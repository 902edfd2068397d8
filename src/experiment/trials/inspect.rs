//! One trial followed closely: its root moves, and the nodes that it visited.

use super::game_trials::{GameTrials, TrialStart};
use crate::game::Game;
use crate::meter::Stopped;
use crate::order::Node;
use crate::score::{Score, Window};
use crate::search::{Observer, Rules, Search};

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
        self.root_move = None;
        self.line = vec![0];
    }

    fn enter(&mut self, _: &G::Position, ply: usize, _: u32, _: Window) {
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
            let name = node.game.notation(node.position, chosen);
            let moves = &mut self.seen.root_moves;
            let known = moves.iter().position(|known| known.name == name);
            self.root_move = Some(known.unwrap_or(moves.len()));
            if known.is_none() {
                moves.push(RootMove { name, term: self.terms[term].clone(), nodes: 0 });
            }
        }
    }
}

impl<G: Game + 'static> GameTrials<G> {
    pub(super) fn inspected(
        &self,
        rules: Rules,
        start: TrialStart<G>,
    ) -> Result<Inspection, Stopped> {
        let inspector = Inspector {
            seen: Inspection::default(),
            terms: self.setup.ordering.stage_names(),
            branching: self.branching,
            line: Vec::new(),
            root_move: None,
        };
        let search =
            Search::new(&*self.game, rules, self.picker(&start), inspector, start.aids.meter);
        let mut search = search.with_table(start.table);
        let found = search.run(&start.root, self.depth())?;
        let best_move = self.named(&start.root, found.best_move);
        Ok(Inspection { value: found.value, best_move, ..search.observer.seen })
    }
}
