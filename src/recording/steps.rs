//! What a recording holds. Values and windows are for the side to move at their node.

use std::ops::Range;

use super::phases::{Phase, Playouts};
use super::replay::Positions;
use crate::game::Offers;
use crate::order::Ordering;
use crate::score::{Score, Window};
use crate::search::{Remembered, Rules};

/// One entry into a position. Deepening and re-searches enter a position more than once. In Monte
/// Carlo search it is a node of the tree, which stays open from the step that adds it.
#[derive(Debug, Clone)]
pub(crate) struct Visit {
    /// The visit whose move led here.
    pub parent: Option<usize>,
    pub ply: usize,
    /// The place of that move in the game's own list, and its id.
    pub place: usize,
    pub move_id: u32,
    /// The stage of the ordering that placed that move. One past the last is the game's own list.
    pub stage: usize,
    /// How many moves the parent had tried before that one.
    pub turn: usize,
    /// Plies to the horizon.
    pub depth: u32,
    /// The window that it was entered with.
    pub window: Window,
    /// From its first step to its last, with those of all below it.
    pub steps: Range<usize>,
    pub children: Vec<usize>,
    /// An earlier visit that came to the same position by other moves.
    pub met_before: Option<usize>,
    /// The visit that this one repeats for the same move, or that it searches less deeply.
    pub repeats: Option<usize>,
    /// What the table held for it on entry, and what was then written.
    pub read: Option<Remembered>,
    pub written: Option<Remembered>,
}

impl Visit {
    /// One that begins at the step `first`, and that no move has led to.
    pub(super) fn new(ply: usize, depth: u32, window: Window, first: usize) -> Self {
        Self {
            parent: None,
            ply,
            place: 0,
            move_id: 0,
            stage: 0,
            turn: 0,
            depth,
            window,
            steps: first..usize::MAX,
            children: Vec::new(),
            met_before: None,
            repeats: None,
            read: None,
            written: None,
        }
    }
}

/// What spared a node its search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Settler {
    Table,
    /// The table's entry for one of its children.
    TableOfAChild,
    /// The rules allow no value within its window.
    Rules,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Event {
    Enter,
    /// It is an evaluation at the horizon, unless the game is decided.
    Leaf {
        is_decided: bool,
    },
    Settled(Settler),
    Update {
        child: usize,
        improves: bool,
        narrows: bool,
    },
    /// The killers of its ply and the history counts of the moves that it tried, after the lesson
    /// was learned. Either is `None` if the ordering has no such term.
    Cut {
        killers: Option<Vec<u32>>,
        history: Option<Vec<(u32, i32)>>,
    },
    Return,
    Playout(Phase),
}

#[derive(Debug, Clone)]
pub(crate) struct Step {
    pub visit: usize,
    pub event: Event,
    /// The node's window after the step.
    pub window: Window,
    /// The node's value so far, or what it returns.
    pub value: Score,
    /// The counts after the step, from the start of the search. A finished playout counts as a leaf.
    pub leaves: u32,
    pub nodes: u32,
    pub cutoffs: u32,
}

pub(crate) struct Recording {
    pub positions: Box<dyn Positions>,
    pub visits: Vec<Visit>,
    pub steps: Vec<Step>,
    #[cfg_attr(not(any(test, feature = "web")), expect(dead_code))]
    pub offers: Offers,
    /// Monte Carlo search prunes nothing, so it has the rules of minimax.
    pub rules: Rules,
    pub playouts: Option<Playouts>,
    pub ordering: Ordering,
    /// The game's own list is already in that order.
    pub is_listed: bool,
    pub has_table: bool,
    /// The root's value, and the move that earns it.
    pub value: Score,
    pub best_move: Option<String>,
    pub quiescence_nodes: u64,
    /// The nodes that the ordering searched for itself.
    pub ordering_nodes: u64,
}

impl Recording {
    pub(crate) fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    pub(crate) fn path_to(&self, visit: usize) -> Vec<usize> {
        path_to(&self.visits, visit)
    }

    /// The place of each move that leads to a visit, in the game's own lists.
    pub(crate) fn line_to(&self, visit: usize) -> Vec<usize> {
        self.path_to(visit)[1..].iter().map(|&own| self.visits[own].place).collect()
    }
}

/// The visits from the root down to this one.
pub(crate) fn path_to(visits: &[Visit], visit: usize) -> Vec<usize> {
    let upwards = std::iter::successors(Some(visit), |&own| visits[own].parent);
    let mut path: Vec<usize> = upwards.collect();
    path.reverse();
    path
}
