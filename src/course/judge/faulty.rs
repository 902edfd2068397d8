//! A plain search in which any of the known faults can be planted.

use super::assignment::Assignment;
use super::faults::{Fault, Slip};
use super::node::Node;
use super::reply::Reply;
use crate::tree::Player;

/// The two usual ways to test for a cut. They differ only once a fault has closed a window.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum CutTest {
    BestAgainstBeta,
    AlphaAgainstBeta,
}

/// Alpha and beta, as the player to move sees them.
type Window = (f64, f64);

#[derive(Clone, Copy)]
struct Place<'a> {
    node: &'a Node,
    ply: usize,
    /// Its place among its siblings, from the left.
    sibling: usize,
    /// The number of the leftmost leaf below it.
    first_leaf: usize,
}

pub(super) struct Faulty<'a> {
    assignment: &'a Assignment,
    faults: &'a [Fault],
    cut_test: CutTest,
    visited: Vec<usize>,
    chosen: Option<usize>,
}

impl<'a> Faulty<'a> {
    pub(super) fn new(assignment: &'a Assignment, faults: &'a [Fault], cut_test: CutTest) -> Self {
        Self { assignment, faults, cut_test, visited: Vec::new(), chosen: None }
    }

    /// What a program with these faults answers.
    pub(super) fn reply(mut self, tree: &Node) -> Reply {
        let player = self.player_at(0);
        let window = (-self.first_bound(player), self.first_bound(player.after(1)));
        let value = self.search(Place { node: tree, ply: 0, sibling: 0, first_leaf: 0 }, window);
        let first_move = usize::from(self.both_have(Slip::MoveFromOne));
        let chosen = self.chosen.filter(|_| !self.both_have(Slip::NoMove));
        Reply { value, visited: self.visited, chosen: chosen.map(|chosen| first_move + chosen) }
    }

    /// The slips that are made at this player's nodes.
    fn slips(&self, player: Player) -> impl Iterator<Item = Slip> {
        let own =
            self.faults.iter().filter(move |fault| fault.only.is_none_or(|only| only == player));
        own.map(|fault| fault.slip)
    }

    fn has(&self, slip: Slip, player: Player) -> bool {
        self.slips(player).any(|own| own == slip)
    }

    fn both_have(&self, slip: Slip) -> bool {
        self.faults.contains(&slip.into())
    }

    fn player_at(&self, ply: usize) -> Player {
        let player = self.assignment.kind_at(ply).player().expect("the players take turns");
        if self.both_have(Slip::OtherRoot) { player.after(1) } else { player }
    }

    fn infinity(&self, player: Player) -> f64 {
        let size = |slip| if let Slip::InfinityIs(size) = slip { Some(size) } else { None };
        self.slips(player).find_map(size).unwrap_or(f64::INFINITY)
    }

    /// How far from 0 a player's own bound starts.
    fn first_bound(&self, player: Player) -> f64 {
        let size = |slip| match slip {
            Slip::BoundStartsAtZero => Some(0.0),
            Slip::FirstWindowIs(size) => Some(size),
            _ => None,
        };
        self.slips(player).find_map(size).unwrap_or(self.infinity(player))
    }

    fn rounded(&self, value: f64) -> f64 {
        let round = |fault: &Fault| match fault.slip {
            Slip::Rounds(rounding) => Some(rounding.of(value)),
            _ => None,
        };
        self.faults.iter().find_map(round).unwrap_or(value)
    }

    /// The children in the order searched.
    fn children<'n>(&self, parent: Place<'n>, is_other_way: bool) -> Vec<Place<'n>> {
        let mut children = Vec::new();
        let mut first_leaf = parent.first_leaf;
        for (sibling, node) in parent.node.children().iter().enumerate() {
            children.push(Place { node, ply: parent.ply + 1, sibling, first_leaf });
            first_leaf += node.leaf_count();
        }
        if self.assignment.conventions.right_to_left != is_other_way {
            children.reverse();
        }
        children
    }

    /// The window that a node of this `player` hands to an opponent's node below it.
    fn turned(&self, player: Player, (alpha, beta): Window) -> Window {
        let is_deep =
            self.assignment.conventions.deep_cutoffs != self.has(Slip::OtherDeepCutoffs, player);
        let beta = if is_deep { beta } else { self.infinity(player.after(1)) };
        if self.both_have(Slip::WindowNotSwapped) {
            (-alpha, -beta)
        } else if self.both_have(Slip::WindowNotNegated) {
            (beta, alpha)
        } else if self.both_have(Slip::WindowUnchanged) {
            (alpha, beta)
        } else {
            (-beta, -alpha)
        }
    }

    fn cuts(&self, player: Player, after: &Node, best: f64, (alpha, beta): Window) -> bool {
        let asked = &self.assignment.conventions;
        let prunes = asked.prunes() != self.both_have(Slip::OtherAlgorithm);
        let skips_test = match after {
            Node::Leaf(_) => self.has(Slip::CutsOnlyAfterInnerNodes, player),
            Node::Inner(_) => self.has(Slip::CutsOnlyAfterLeaves, player),
        };
        let tested = if self.cut_test == CutTest::BestAgainstBeta { best } else { alpha };
        let cuts_ties = asked.cut_ties != self.has(Slip::OtherTieRule, player);
        let reaches = tested > beta || tested == beta && cuts_ties;
        prunes && reaches && !skips_test && !self.has(Slip::NoCuts, player)
    }

    /// Whether a child of the root with this `value` becomes the move.
    fn changes_move(&self, value: f64, best: f64) -> bool {
        self.chosen.is_none()
            || self.both_have(Slip::MoveAlwaysChanges)
            || value == best && self.both_have(Slip::MoveOnTie)
            || value > best && !self.both_have(Slip::MoveNeverChanges)
    }

    /// Gives the node's value for MAX.
    fn search(&mut self, place: Place, window: Window) -> f64 {
        if let Node::Leaf(value) = place.node {
            self.visited.push(place.first_leaf);
            return self.rounded(*value);
        }
        let player = self.player_at(place.ply);
        player.sign() * self.choose(place, player, window)
    }

    /// Gives the node's value for the `player` who moves there.
    fn choose(&mut self, place: Place, player: Player, (mut alpha, beta): Window) -> f64 {
        let mut best = -self.infinity(player);
        if self.has(Slip::BestStartsAtZero, player) {
            best = 0.0;
        } else if self.both_have(Slip::Clamps) {
            best = alpha;
        }
        for child in self.children(place, self.has(Slip::OtherDirection, player)) {
            let value = player.sign() * self.search(child, self.turned(player, (alpha, beta)));
            if place.ply == 0 && self.changes_move(value, best) {
                self.chosen = Some(child.sibling);
            }
            if value > best || best == 0.0 && self.has(Slip::ZeroIsUnset, player) {
                best = value;
            }
            if self.has(Slip::BoundOverwritten, player) {
                alpha = best;
            } else if place.ply > 0 || !self.both_have(Slip::BoundNotCarried) {
                alpha = alpha.max(best);
            }
            if self.cuts(player, child.node, best, (alpha, beta)) {
                return if self.both_have(Slip::Clamps) { beta } else { best };
            }
        }
        best
    }
}
