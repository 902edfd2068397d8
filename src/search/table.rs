//! The transposition table: best moves and value bounds by position key, in fixed memory.

use super::TableCutoffs;
use super::observer::{Ending, Remembered};
use crate::counts::NodeType;
use crate::game::Game;
use crate::meter::Stopped;
use crate::order::Node;
use crate::platform::memory::{NoMemory, Slab, prefetch};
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

/// A bit for each of a run of buckets. Bits of another generation are all clear.
#[derive(Debug, Clone, Copy, Default)]
struct Used {
    generation: u16,
    bits: u16,
}

const RUN: usize = u16::BITS as usize;

#[derive(Debug)]
pub(crate) struct Table {
    /// A bucket is one cache line. Its first entry keeps the deeper search, its second the newer.
    buckets: Slab<[Entry; 2]>,
    /// Which buckets this generation has written. Most probes then never wait for memory.
    used: Vec<Used>,
    generation: u16,
    /// Whether remembered moves are offered to the ordering.
    pub offers_moves: bool,
    /// Nothing is replaced: a full bucket spills into the next, and each depth has its own entry.
    pub keeps_everything: bool,
    /// The entries that such a table holds.
    kept: usize,
}

impl Table {
    pub(crate) fn new(megabytes: u32) -> Result<Self, NoMemory> {
        let buckets = Slab::new(megabytes)?;
        Ok(Self {
            used: vec![Used::default(); buckets.len().div_ceil(RUN)],
            buckets,
            generation: 1,
            offers_moves: true,
            keeps_everything: false,
            kept: 0,
        })
    }

    pub(crate) fn megabytes(&self) -> u32 {
        self.buckets.megabytes()
    }

    /// Empties the table, nearly always without touching its memory.
    pub(crate) fn clear(&mut self) {
        if self.generation == u16::MAX {
            self.buckets.fill(bytemuck::Zeroable::zeroed());
            self.used.fill(Used::default());
            self.generation = 0;
        }
        self.generation += 1;
        self.kept = 0;
    }

    /// An eighth of the entries stays free, or finding a key would take too many steps.
    pub(crate) fn is_full(&self) -> bool {
        self.kept > 2 * self.buckets.len() / 8 * 7
    }

    #[inline]
    fn key<G: Game>(&self, node: &Node<G>, depth: u32) -> u64 {
        let key = node.game.key(node.position);
        if self.keeps_everything { seed::derive(key, depth.into()) } else { key }
    }

    /// The bits of the run that this bucket is in.
    #[inline(always)]
    fn used_near(&self, index: usize) -> u16 {
        let Used { generation, bits } = self.used[index / RUN];
        if generation == self.generation { bits } else { 0 }
    }

    #[inline(always)]
    fn is_used(&self, index: usize) -> bool {
        self.used_near(index) >> (index % RUN) & 1 == 1
    }

    /// The bucket for `key`, and the way within it that holds the key.
    #[inline]
    fn locate(&self, key: u64) -> (usize, Option<usize>) {
        let mut index = seed::below(seed::mix(key), self.buckets.len());
        let holds = |entry: &Entry| entry.key == key && entry.generation == self.generation;
        while self.is_used(index) {
            let bucket = &self.buckets[index];
            let way = bucket.iter().position(holds);
            if way.is_some() || !self.keeps_everything || bucket[1].generation != self.generation {
                return (index, way);
            }
            index = (index + 1) % self.buckets.len();
        }
        // The search of this node ends by writing here.
        prefetch(&self.buckets[index]);
        (index, None)
    }

    #[inline]
    fn entry<G: Game>(&self, node: &Node<G>, depth: u32) -> Option<Entry> {
        let (index, way) = self.locate(self.key(node, depth));
        Some(self.buckets[index][way?])
    }

    #[inline]
    fn offered_move(&self, entry: &Entry) -> Option<u32> {
        Some(entry.best_move).filter(|&id| id != NO_MOVE && self.offers_moves)
    }

    /// The entry for `node`, for an observer.
    pub(super) fn peek<G: Game>(&self, node: &Node<G>) -> Option<Remembered> {
        let entry = self.entry(node, node.depth)?;
        let [lower, upper] = [entry.lower, entry.upper].map(|v| node.game.aged(v, node.ply as i32));
        let best_move = Some(entry.best_move).filter(|&id| id != NO_MOVE);
        Some(Remembered { depth: entry.depth.into(), bounds: Window::new(lower, upper), best_move })
    }

    pub(super) fn recall_move<G: Game>(&self, node: &Node<G>, depth: u32) -> Option<u32> {
        self.offered_move(&self.entry(node, depth)?)
    }

    pub(super) fn recall_leaf<G: Game>(&self, node: &Node<G>) -> Option<Score> {
        Some(node.game.aged(self.entry(node, node.depth)?.lower, node.ply as i32))
    }

    /// Gives `node` its remembered move, and returns a value if one settles it within `window`.
    pub(super) fn recall<G: Game>(
        &self,
        node: &mut Node<G>,
        window: Window,
        cutoffs: TableCutoffs,
    ) -> Option<Score> {
        let entry = self.entry(node, node.depth);
        node.table_move = entry.and_then(|entry| self.offered_move(&entry));
        if self.keeps_everything && self.offers_moves && node.table_move.is_none() {
            node.table_move = self.recall_move(node, node.depth - 1);
        }
        let entry = entry?;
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

    fn blank<G: Game>(&self, node: &Node<G>) -> Entry {
        Entry {
            key: self.key(node, node.depth),
            lower: Score::NEG_INFINITY,
            upper: Score::INFINITY,
            best_move: NO_MOVE,
            depth: stored_depth(node),
            generation: self.generation,
        }
    }

    pub(super) fn remember_leaf<G: Game>(
        &mut self,
        node: &Node<G>,
        value: Score,
    ) -> Result<(), Stopped> {
        let value = node.game.aged(value, -(node.ply as i32));
        let entry = Entry { lower: value, upper: value, ..self.blank(node) };
        let (index, _) = self.locate(entry.key);
        self.insert(index, entry)
    }

    pub(super) fn remember<G: Game>(
        &mut self,
        node: &Node<G>,
        ending: &Ending<G::Move>,
    ) -> Result<(), Stopped> {
        let blank = self.blank(node);
        let (index, way) = self.locate(blank.key);
        let bucket = &mut self.buckets[index];
        let mut entry = match way.map(|way| bucket[way]) {
            Some(known) if known.depth == blank.depth => known,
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
        let Some(way) = way else { return self.insert(index, entry) };
        bucket[way] = entry;
        Ok(())
    }

    /// Stops the search if this fills a table that may lose nothing.
    #[inline]
    fn insert(&mut self, index: usize, entry: Entry) -> Result<(), Stopped> {
        let (is_used, bits) = (self.is_used(index), self.used_near(index) | 1 << (index % RUN));
        self.used[index / RUN] = Used { generation: self.generation, bits };
        let bucket = &mut self.buckets[index];
        if !is_used {
            // What is in the second entry is of an earlier generation.
            bucket[0] = entry;
        } else if entry.depth >= bucket[0].depth {
            *bucket = [entry, bucket[0]];
        } else {
            bucket[1] = entry;
        }
        self.kept += usize::from(self.keeps_everything);
        if self.is_full() { Err(Stopped) } else { Ok(()) }
    }
}

/// Counted down from a huge depth too, the low bits tell the depths of one search apart.
fn stored_depth<G: Game>(node: &Node<G>) -> u16 {
    node.depth as u16
}
