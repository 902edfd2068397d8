//! The transposition table: best moves and value bounds by position key, in fixed memory.

use super::{Ending, NodeType, TableCutoffs};
use crate::game::Game;
use crate::order::Node;
use crate::score::{Score, Window};
use crate::seed;

const NO_MOVE: u32 = u32::MAX;

#[derive(Debug, Clone, Copy, Default)]
struct Entry {
    key: u64,
    lower: Score,
    upper: Score,
    best_move: u32,
    depth: u16,
    /// An entry of another generation is empty.
    generation: u16,
}

/// One cache line. The first entry keeps the deeper search, the second the newer.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 2]);

#[derive(Debug)]
pub(crate) struct Table {
    buckets: Vec<Bucket>,
    generation: u16,
    /// Whether remembered moves are offered to the ordering.
    pub offers_moves: bool,
}

impl Table {
    pub(crate) fn new(megabytes: u32) -> Self {
        let buckets = vec![Bucket::default(); ((megabytes as usize) << 20) / size_of::<Bucket>()];
        Self { buckets, generation: 1, offers_moves: true }
    }

    pub(crate) fn megabytes(&self) -> u32 {
        (size_of_val(self.buckets.as_slice()) >> 20) as u32
    }

    /// Empties the table, nearly always without touching its memory.
    pub(crate) fn clear(&mut self) {
        if self.generation == u16::MAX {
            self.buckets.fill(Bucket::default());
            self.generation = 0;
        }
        self.generation += 1;
    }

    /// The bucket for `key`, and the way within it that holds the key.
    #[inline]
    fn locate(&self, key: u64) -> (usize, Option<usize>) {
        let index = seed::below(seed::mix(key), self.buckets.len());
        let holds = |entry: &Entry| entry.key == key && entry.generation == self.generation;
        (index, self.buckets[index].0.iter().position(holds))
    }

    /// Gives `node` its remembered move, and returns a value if one settles it within `window`.
    pub(super) fn recall<G: Game>(
        &self,
        node: &mut Node<G>,
        window: Window,
        cutoffs: TableCutoffs,
    ) -> Option<Score> {
        let (index, way) = self.locate(node.game.key(node.position));
        let entry = self.buckets[index].0[way?];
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
        let bucket = &mut self.buckets[index].0;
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
