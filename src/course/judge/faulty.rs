//! A plain search in which any of the known faults can be planted.

use super::assignment::Assignment;
use super::faults::{Fault, Slip};
use super::node::Node;
use super::reply::Reply;
use crate::tree::{Kind, Player};

/// The two usual ways to test for a cut. They differ only once a fault has closed a window.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum CutTest {
    BestAgainstBeta,
    AlphaAgainstBeta,
}

/// Alpha and beta, as the player to move sees them. A chance node sees them as MAX does.
type Window = (f64, f64);

/// A window of MAX's as a node of this `kind` sees it, or the other way round.
fn seen_by(kind: Kind, (alpha, beta): Window) -> Window {
    if kind == Kind::Min { (-beta, -alpha) } else { (alpha, beta) }
}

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
        let window = (-self.first_bound(Player::Max), self.first_bound(Player::Min));
        let window = seen_by(self.kind_at(0), window);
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

    fn kind_at(&self, ply: usize) -> Kind {
        let mut kind = self.assignment.kind_at(ply);
        if self.both_have(Slip::IgnoresLayers) {
            kind = self.assignment.conventions.root.after(ply).into();
        }
        match kind.player() {
            Some(player) if self.both_have(Slip::OtherRoot) => player.after(1).into(),
            _ => kind,
        }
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

    /// The window that a node of this `player` hands to its `child`.
    fn handed_down(&self, player: Player, child: Place, window: Window) -> Window {
        match self.kind_at(child.ply).player() {
            None => seen_by(player.into(), window),
            Some(next) if next == player => window,
            Some(_) => self.turned(player, window),
        }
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
        let is_cut = prunes && reaches && !skips_test && !self.has(Slip::NoCuts, player);
        is_cut || self.has(Slip::FirstChildOnly, player)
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
        match self.kind_at(place.ply).player() {
            Some(player) => player.sign() * self.choose(place, player, window),
            None => self.average(place, window),
        }
    }

    fn average(&mut self, place: Place, mut window: Window) -> f64 {
        if !self.both_have(Slip::WindowThroughChance) {
            window = (-self.first_bound(Player::Max), self.first_bound(Player::Min));
        }
        let children = self.children(place, self.both_have(Slip::OtherDirection));
        let mut sum = 0.0;
        for &child in &children {
            sum += self.search(child, seen_by(self.kind_at(child.ply), window));
        }
        let average = sum / children.len() as f64;
        let spoil = |fault: &Fault| match fault.slip {
            Slip::SumsAtChance => Some(sum),
            Slip::RoundsAverages(rounding) => Some(rounding.of(average)),
            _ => None,
        };
        self.faults.iter().find_map(spoil).unwrap_or(average)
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
            let window = self.handed_down(player, child, (alpha, beta));
            let value = player.sign() * self.search(child, window);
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
