//! The transposition table: best moves and value bounds by position key, in fixed memory.

use super::{Ending, TableCutoffs};
use crate::counts::NodeType;
use crate::game::Game;
use crate::order::Node;
use crate::platform::memory::{NoMemory, Slab};
use crate::score::{Score, Window};
use crate::seed;

const NO_MOVE: u32 = u32::MAX;

#[derive(Debug, Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Entry {
    key: u64,
    lower: Score,
    upper: Score,
    best_move: u32,
    depth: u16,
    /// An entry of another generation is empty.
    generation: u16,
}

#[derive(Debug)]
pub(crate) struct Table {
    /// A bucket is one cache line. Its first entry keeps the deeper search, its second the newer.
    buckets: Slab<[Entry; 2]>,
    generation: u16,
    /// Whether remembered moves are offered to the ordering.
    pub offers_moves: bool,
}

impl Table {
    pub(crate) fn new(megabytes: u32) -> Result<Self, NoMemory> {
        Ok(Self { buckets: Slab::new(megabytes)?, generation: 1, offers_moves: true })
    }

    pub(crate) fn megabytes(&self) -> u32 {
        self.buckets.megabytes()
    }

    /// Empties the table, nearly always without touching its memory.
    pub(crate) fn clear(&mut self) {
        if self.generation == u16::MAX {
            self.buckets.fill(bytemuck::Zeroable::zeroed());
            self.generation = 0;
        }
        self.generation += 1;
    }

    /// The bucket for `key`, and the way within it that holds the key.
    #[inline]
    fn locate(&self, key: u64) -> (usize, Option<usize>) {
        let index = seed::below(seed::mix(key), self.buckets.len());
        let holds = |entry: &Entry| entry.key == key && entry.generation == self.generation;
        (index, self.buckets[index].iter().position(holds))
    }

    /// Gives `node` its remembered move, and returns a value if one settles it within `window`.
    pub(super) fn recall<G: Game>(
        &self,
        node: &mut Node<G>,
        window: Window,
        cutoffs: TableCutoffs,
    ) -> Option<Score> {
        let (index, way) = self.locate(node.game.key(node.position));
        let entry = self.buckets[index][way?];
        node.table_move = Some(entry.best_move).filter(|&id| id != NO_MOVE && self.offers_moves);
        let usable = match cutoffs {
            TableCutoffs::Off => false,
            TableCutoffs::On => entry.depth == stored_depth(node),
            TableCutoffs::Deeper => entry.depth >= stored_depth(node),
        };
        // The root must be searched for its move.
        if !usable || node.ply == 0 {
            return None;
        }
        let [lower, upper] = [entry.lower, entry.upper].map(|v| node.game.aged(v, node.ply as i32));
        if lower >= window.beta || lower == upper {
            Some(lower)
        } else {
            (upper <= window.alpha).then_some(upper)
        }
    }

    pub(super) fn remember<G: Game>(&mut self, node: &Node<G>, ending: &Ending<G::Move>) {
        let (key, depth, generation) =
            (node.game.key(node.position), stored_depth(node), self.generation);
        let (index, way) = self.locate(key);
        let bucket = &mut self.buckets[index];
        let (lower, upper) = (Score::NEG_INFINITY, Score::INFINITY);
        let blank = Entry { key, lower, upper, best_move: NO_MOVE, depth, generation };
        let mut entry = match way.map(|way| bucket[way]) {
            Some(known) if known.depth == depth => known,
            Some(known) => Entry { best_move: known.best_move, ..blank },
            None => blank,
        };
        let value = node.game.aged(ending.value, -(node.ply as i32));
        if ending.node_type != NodeType::Cut {
            entry.upper = value;
        }
        // Where every move failed low, none is known to be best.
        if let (Some(best), true) = (ending.best_move, ending.node_type != NodeType::All) {
            (entry.lower, entry.best_move) = (value, node.game.table_id(node.position, best));
        }
        match way {
            Some(way) => bucket[way] = entry,
            None if bucket[0].generation != generation || depth >= bucket[0].depth => {
                *bucket = [entry, bucket[0]];
            }
            None => bucket[1] = entry,
        }
    }
}

/// Counted down from a huge depth too, the low bits tell the depths of one search apart.
fn stored_depth<G: Game>(node: &Node<G>) -> u16 {
    node.depth as u16
}
