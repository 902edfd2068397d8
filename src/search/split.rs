//! Plain minimax on all cores. It prunes nothing, so splitting it cannot change a count.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Found, Rules, Search};
use crate::counts::{Counts, NodeType, slot};
use crate::game::Game;
use crate::meter::{Meter, Signal, Stopped};
use crate::order::Listed;
use crate::platform::threads;
use crate::score::Window;

/// Enough pieces to keep many cores busy to the end.
const PIECES: usize = 256;
/// Shallower subtrees are not worth a task.
const SHALLOWEST_SPLIT: u32 = 3;

type Piece<G> = Result<(Found<<G as Game>::Move>, Counts), Stopped>;

/// One pass of minimax, with the result and counts of the unsplit search.
pub(crate) fn split_minimax<G: Game>(
    game: &G,
    rules: Rules,
    meter: &Meter,
    root: &G::Position,
    depth: u32,
) -> Piece<G> {
    let spent = AtomicU64::new(0);
    let split = Split { game, rules, signal: meter.signal, budget: meter.budget, spent };
    let (mut found, counts) = split.search(root, depth, 0, 1)?;
    if counts.nodes + counts.quiescence_nodes > meter.budget {
        return Err(Stopped);
    }
    found.value = game.root_window().clamp(found.value) + 0.0;
    found.best_move = found.best_move.or_else(|| game.deciding_move(root));
    Ok((found, Counts { passes: 1, ..counts }))
}

struct Split<'a, G> {
    game: &'a G,
    rules: Rules,
    signal: &'a Signal,
    budget: u64,
    /// Nodes of the finished pieces.
    spent: AtomicU64,
}

impl<G: Game> Split<'_, G> {
    fn search(&self, position: &G::Position, depth: u32, ply: usize, pieces: usize) -> Piece<G> {
        if pieces >= PIECES || depth < SHALLOWEST_SPLIT || self.game.outcome(position).is_some() {
            return self.whole(position, depth, ply);
        }
        let mut moves = Vec::new();
        self.game.moves(position, &mut moves);
        let pieces = pieces * moves.len().max(2);
        let child =
            |chosen| self.search(&self.game.play(position, chosen), depth - 1, ply + 1, pieces);
        let children = threads::map_all(moves.clone(), child)?;
        let mut found = Found { value: f64::NEG_INFINITY, best_move: moves.first().copied() };
        let mut counts = Counts { nodes: 1, ..Counts::default() };
        slot(&mut counts.types_by_ply, ply)[NodeType::Pv as usize] = 1;
        for (&chosen, (child, below)) in moves.iter().zip(&children) {
            counts.absorb(below);
            if -child.value > found.value {
                found = Found { value: -child.value, best_move: Some(chosen) };
            }
        }
        Ok((found, counts))
    }

    fn whole(&self, position: &G::Position, depth: u32, ply: usize) -> Piece<G> {
        let left = self.budget.checked_sub(self.spent.load(Relaxed)).ok_or(Stopped)?;
        let meter = Meter::new(self.signal, Some(left));
        let mut search =
            Search::new(self.game, self.rules, Listed::new(), Counts::default(), &meter);
        let value = search.negamax(position, depth, ply, Window::FULL);
        self.spent.fetch_add(meter.spent(), Relaxed);
        meter.check()?;
        Ok((Found { value: value?, best_move: search.root_move }, search.observer))
    }
}
