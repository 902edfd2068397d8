//! The order in which a node opens its moves. It is recomputed on demand, never stored whole.

use std::ops::Range;

use super::Policy;
use crate::game::Game;
use crate::meter::{Meter, Stopped};
use crate::order::{Node, Orderer, Picker};
use crate::seed;

/// A move that has not been opened yet.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Waiting<M> {
    pub play: M,
    pub prior: f32,
}

pub(super) struct Lineup<'a, G: Game> {
    pub game: &'a G,
    /// `None` where the game's own list is already in order.
    pub picker: Option<Picker<'a, G>>,
    pub policy: Policy,
    pub meter: &'a Meter<'a>,
    pub listed: Vec<G::Move>,
    pub logits: Vec<(f64, usize)>,
}

/// The evaluation of any position, as a reward for the side to move.
pub(super) fn guess<G: Game>(game: &G, position: &G::Position) -> f64 {
    game.reward(game.outcome(position).unwrap_or_else(|| game.evaluate(position)))
}

impl<G: Game> Lineup<'_, G> {
    /// Appends the moves that stand in `places` of the order, and returns how many are legal.
    pub(super) fn moves(
        &mut self,
        position: &G::Position,
        depth: u32,
        key: u64,
        places: Range<usize>,
        out: &mut Vec<Waiting<G::Move>>,
    ) -> Result<usize, Stopped> {
        let plain = |play| Waiting { play, prior: 0.0 };
        if let (Some(picker), Policy::Uct) = (&mut self.picker, self.policy) {
            let node = Node { game: self.game, position, ply: 0, depth, table_move: None };
            picker.reseed(key);
            let legal = picker.open(&node);
            for place in 0..places.end.min(legal) {
                let play = picker.pick(&node, place)?;
                out.extend(places.contains(&place).then(|| plain(play)));
            }
            return self.meter.pace(legal).map(|()| legal);
        }
        self.listed.clear();
        self.game.moves(position, &mut self.listed);
        let legal = self.listed.len();
        let places = places.start..places.end.min(legal);
        match self.policy {
            Policy::Uct => out.extend(self.listed[places].iter().copied().map(plain)),
            Policy::Puct { noise, temperature } => {
                self.rate(position, key, noise, temperature);
                self.take_likeliest(places, out);
            }
        }
        self.meter.pace(legal).map(|()| legal)
    }

    fn rate(&mut self, position: &G::Position, key: u64, noise: f64, temperature: f64) {
        self.meter.spend(self.listed.len() as u64);
        self.logits.clear();
        self.logits.extend(self.listed.iter().enumerate().map(|(index, &play)| {
            let reward = 1.0 - guess(self.game, &self.game.play(position, play));
            let blur = 2.0 * seed::unit(seed::derive(seed::mix(key), index as u64)) - 1.0;
            ((reward + noise * blur) / temperature, index)
        }));
    }

    fn take_likeliest(&mut self, places: Range<usize>, out: &mut Vec<Waiting<G::Move>>) {
        let top = self.logits.iter().map(|&(logit, _)| logit).fold(f64::MIN, f64::max);
        let total: f64 = self.logits.iter().map(|(logit, _)| libm::exp(logit - top)).sum();
        let likelier = |a: &(f64, usize), b: &(f64, usize)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
        if places.end < self.logits.len() {
            self.logits.select_nth_unstable_by(places.end, likelier);
        }
        self.logits[..places.end].sort_unstable_by(likelier);
        out.extend(self.logits[places].iter().map(|&(logit, index)| Waiting {
            play: self.listed[index],
            prior: (libm::exp(logit - top) / total) as f32,
        }));
    }
}
