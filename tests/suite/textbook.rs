//! A tree with explicit leaves, and searches of it that are written as their papers give them.

use std::sync::{Arc, Mutex};

use plylab::game::{Game, Offers};
use plylab::scenario::Scenario;
use proptest::prelude::*;

/// A node's ply, and its place in that ply.
pub type Place = (u32, usize);

#[derive(Debug, Clone)]
pub struct Explicit {
    pub branching: usize,
    pub depth: u32,
    /// For the side to move there.
    pub leaves: Vec<f64>,
    /// The nodes that have been evaluated, in order.
    log: Arc<Mutex<Vec<Place>>>,
}

/// Half of these trees have many ties.
pub fn any_tree() -> impl Strategy<Value = Explicit> {
    (2..=4usize, 1..=5u32, prop::sample::select(vec![4, 1_000_000])).prop_flat_map(
        |(branching, depth, values)| {
            prop::collection::vec(0..values, branching.pow(depth)).prop_map(move |leaves| {
                Explicit::new(branching, depth, leaves.into_iter().map(f64::from).collect())
            })
        },
    )
}

impl Game for Explicit {
    type Position = Place;
    type Move = usize;

    fn moves(&self, _: &Place, moves: &mut Vec<usize>) {
        moves.extend(0..self.branching);
    }

    fn play(&self, &(ply, place): &Place, chosen: usize) -> Place {
        (ply + 1, place * self.branching + chosen)
    }

    fn outcome(&self, _: &Place) -> Option<f64> {
        None
    }

    /// Above the leaves, the guess is the first leaf below.
    fn evaluate(&self, &(ply, place): &Place) -> f64 {
        self.log.lock().unwrap().push((ply, place));
        let left = self.depth - ply;
        self.leaves[place * self.branching.pow(left)]
            * if left.is_multiple_of(2) { 1.0 } else { -1.0 }
    }

    fn notation(&self, _: &Place, chosen: usize) -> String {
        chosen.to_string()
    }

    fn offers(&self) -> Offers {
        let mut offers = Offers::default();
        (offers.keys, offers.true_values, offers.move_ids) = (true, true, self.branching as u32);
        offers
    }

    fn move_id(&self, _: &Place, chosen: usize) -> u32 {
        chosen as u32
    }

    fn key(&self, &(ply, place): &Place) -> u64 {
        (place as u64) << 8 | u64::from(ply)
    }

    fn true_value(&self, node: &Place) -> f64 {
        if node.0 == self.depth {
            return self.leaves[node.1];
        }
        self.children(*node).map(|child| -self.true_value(&child)).fold(f64::MIN, f64::max)
    }
}

impl Explicit {
    pub fn new(branching: usize, depth: u32, leaves: Vec<f64>) -> Self {
        Self { branching, depth, leaves, log: Arc::default() }
    }

    fn children(&self, node: Place) -> impl Iterator<Item = Place> {
        (0..self.branching).map(move |chosen| self.play(&node, chosen))
    }

    /// The value that `search` finds, and the nodes that it evaluates.
    pub fn logged(&self, search: impl FnOnce(&Self) -> f64) -> (f64, Vec<Place>) {
        let value = search(self);
        (value, std::mem::take(&mut self.log.lock().unwrap()))
    }

    /// The same for plylab's search with these settings.
    pub fn searched(&self, settings: &[(&str, &str)]) -> (f64, Vec<Place>) {
        let mut scenario =
            Scenario::new("explicit").with("depth", &self.depth.to_string()).unwrap();
        for (key, value) in [("table-mb", "1")].iter().chain(settings) {
            scenario = scenario.with(key, value).unwrap();
        }
        self.logged(|tree| scenario.search(tree.clone(), (0, 0)).unwrap().value)
    }

    /// Reinefeld's NegaScout, for leaves that are whole numbers.
    pub fn negascout(&self, node: Place, alpha: f64, beta: f64) -> f64 {
        let depth = self.depth - node.0;
        if depth == 0 {
            return self.evaluate(&node);
        }
        let mut best = f64::NEG_INFINITY;
        for (index, child) in self.children(node).enumerate() {
            let floor = alpha.max(best);
            let ceiling = if index == 0 { beta } else { floor + 1.0 };
            let mut value = -self.negascout(child, -ceiling, -floor);
            if index > 0 && depth > 2 && floor < value && value < beta {
                value = -self.negascout(child, -beta, -value);
            }
            best = best.max(value);
            if best >= beta {
                break;
            }
        }
        best
    }

    /// Stockman's SSS*, with its list of open states. A `sign` of -1 makes it DUAL*.
    pub fn stockman(&self, sign: f64) -> f64 {
        let is_max = |(ply, _): Place| ply.is_multiple_of(2) == (sign > 0.0);
        let leftness = |(ply, place): Place| place * self.branching.pow(self.depth - ply);
        // Each state is a node, whether it is solved, and its merit.
        let mut open = vec![((0, 0), false, f64::INFINITY)];
        loop {
            open.sort_by(|a, b| a.2.total_cmp(&b.2).then(leftness(b.0).cmp(&leftness(a.0))));
            let (node, is_solved, merit) = open.pop().unwrap();
            let (ply, place) = node;
            if !is_solved && ply == self.depth {
                let value = self.evaluate(&node) * if is_max(node) { 1.0 } else { -1.0 };
                open.push((node, true, merit.min(value + 0.0)));
            } else if !is_solved {
                let wanted = if is_max(node) { self.branching } else { 1 };
                open.extend(self.children(node).take(wanted).map(|child| (child, false, merit)));
            } else if ply == 0 {
                return sign * merit;
            } else {
                let parent = (ply - 1, place / self.branching);
                if is_max(parent) {
                    open.retain(|&((at, other), ..)| {
                        at < ply || other / self.branching.pow(at - parent.0) != parent.1
                    });
                    open.push((parent, true, merit));
                } else if (place + 1).is_multiple_of(self.branching) {
                    open.push((parent, true, merit));
                } else {
                    open.push(((ply, place + 1), false, merit));
                }
            }
        }
    }

    /// Alpha-beta that searches the moves after the first `full` ones `plies` shallower at first.
    pub fn reduced(
        &self,
        node: Place,
        depth: u32,
        (mut alpha, beta): (f64, f64),
        (full, plies): (usize, u32),
    ) -> f64 {
        if depth == 0 {
            return self.evaluate(&node);
        }
        let mut best = f64::NEG_INFINITY;
        for (index, child) in self.children(node).enumerate() {
            let search =
                |depth, beta: f64| -self.reduced(child, depth, (-beta, -alpha), (full, plies));
            let is_late = index >= full && depth > 1;
            let quick = is_late.then(|| search((depth - 1).saturating_sub(plies), alpha + 1.0));
            best = best.max(
                quick.filter(|&value| value <= alpha).unwrap_or_else(|| search(depth - 1, beta)),
            );
            alpha = alpha.max(best);
            if best >= beta {
                break;
            }
        }
        best
    }
}
