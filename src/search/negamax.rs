//! Alpha-beta in its negamax form: every value is for the side to move, so a child's is negated.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Ending, Observer, Search};
use crate::counts::NodeType;
use crate::game::Game;
use crate::meter::Stopped;
use crate::order::{Node, Orderer};
use crate::score::{Score, Window};

impl<G: Game, O: Orderer<G>, W: Observer<G>> Search<'_, G, O, W> {
    /// The value of `position`, or a bound on it if that lies outside `window`.
    #[inline(always)]
    pub(super) fn negamax(
        &mut self,
        position: &G::Position,
        depth: u32,
        ply: usize,
        window: Window,
    ) -> Result<Score, Stopped> {
        self.meter.spend(1);
        self.observer.enter(position, ply, depth, window);
        let value = match self.game.outcome(position) {
            None if depth > 0 => return self.inner_node(position, depth, ply, window),
            _ if self.rules.algorithm.keeps_everything => {
                return self.leaf_once(position, depth, ply);
            }
            Some(result) => result,
            None => self.horizon(position, ply, window)?,
        };
        self.observer.leaf(value);
        Ok(value)
    }

    /// The textbook loop: try the moves in order until one is too good for the opponent to allow.
    #[inline(always)]
    fn alpha_beta(&mut self, node: &Node<G>, window: Window) -> Result<Ending<G::Move>, Stopped> {
        let Window { mut alpha, beta } = window;
        let mut ending = Ending::new(self.rules.prunes());
        let moves = self.list_moves(node)?;
        for index in 0..moves {
            let chosen = self.orderer.pick(node, index)?;
            self.observer.try_move(node, chosen, self.orderer.credit(node.ply));
            let child = self.game.play(node.position, chosen);
            let value = self.child_value(node, &child, index, Window { alpha, beta })?;
            if value > ending.value || index == 0 {
                (ending.value, ending.best_move) = (value, Some(chosen));
            }
            if value > alpha && self.rules.prunes() {
                (alpha, ending.node_type) = (value, NodeType::Pv);
            }
            self.observer.back_up(value, ending.value, Window { alpha, beta });
            if self.rules.cuts(value, beta) {
                self.orderer.learn(node, index);
                self.observer.learned(node, &self.orderer);
                return Ok(ending.cut(index, self.orderer.credit(node.ply)));
            }
        }
        Ok(ending)
    }

    /// Lists a node's moves within the budget, and returns how many there are.
    #[inline(always)]
    fn list_moves(&mut self, node: &Node<G>) -> Result<usize, Stopped> {
        let moves = self.orderer.open(node);
        if !O::AS_LISTED {
            self.meter.sort(moves);
        }
        self.meter.pace(moves).map(|()| moves)
    }

    /// Searches one child. Some algorithms first bet that it is no better than the moves before it.
    #[inline(always)]
    fn child_value(
        &mut self,
        node: &Node<G>,
        child: &G::Position,
        index: usize,
        mut window: Window,
    ) -> Result<Score, Stopped> {
        if index > 0 && self.rules.doubts_later_moves() {
            match self.test_later_move(node, child, index, window)? {
                Break(value) => return Ok(value),
                Continue(narrowed) => window = narrowed,
            }
        }
        let inherited = self.rules.hand_down(window);
        Ok(-self.negamax(child, node.depth_below(), node.ply + 1, inherited)?)
    }

    /// Wraps the loop in what is already known before it, and what is worth keeping after it.
    fn inner_node(
        &mut self,
        position: &G::Position,
        depth: u32,
        ply: usize,
        window: Window,
    ) -> Result<Score, Stopped> {
        if let Some(value) = self.shortcut(position, depth, ply, window)? {
            return Ok(value);
        }
        let mut node = Node { game: self.game, position, ply, depth, table_move: None };
        let window = match self.narrow(&mut node, window) {
            Continue(narrowed) => narrowed,
            Break(bound) => return Ok(self.settled(bound)),
        };
        if self.rules.etc
            && let Some(bound) = self.cutoff_among_children(&node, window)
        {
            return Ok(self.settled(bound));
        }
        if self.rules.iid && node.table_move.is_none() {
            node.table_move = self.shallower_best_move(&node, window)?;
        }
        let mut ending = self.alpha_beta(&node, window)?;
        if self.rules.fail_hard {
            ending.value = window.clamp(ending.value);
        }
        if let Some(table) = &mut self.table {
            table.remember(&node, &ending)?;
            self.observer.table_entry(true, || table.peek(&node));
        }
        if ply == 0 {
            self.root_move = ending.best_move;
        }
        self.observer.leave(&node, &ending);
        Ok(ending.value)
    }

    /// Tells the observer that a node returns `bound` without trying a move.
    #[inline(always)]
    pub(super) fn settled(&mut self, bound: Score) -> Score {
        self.observer.settled(bound);
        bound
    }

    /// Narrows the window by the rules and the table, or settles the node if that closes it.
    #[inline(always)]
    fn narrow(&mut self, node: &mut Node<G>, window: Window) -> ControlFlow<Score, Window> {
        if !self.rules.prunes() {
            return Continue(window);
        }
        let Window { alpha: least, beta: most } = self.game.value_range(node.position);
        if most <= window.alpha && most.is_finite() {
            return Break(most);
        }
        // The root must still find a move that earns its value.
        if least >= window.beta && least.is_finite() && node.ply > 0 {
            return Break(least);
        }
        if let Some(table) = &self.table {
            self.observer.table_entry(false, || table.peek(node));
            if let Some(bound) = table.recall(node, window, self.rules.table_cutoffs) {
                self.observer.table_cutoff();
                return Break(bound);
            }
        }
        Continue(Window::new(window.alpha, if most < window.beta { most } else { window.beta }))
    }
}
