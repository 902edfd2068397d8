//! The solver's table: both bounds and the best column in one 64-bit word.

use crate::game::connect4::board::{COLUMNS, STRIDE};
use crate::platform::memory::{NoMemory, Slab};

const KEY_BITS: u32 = COLUMNS * STRIDE;
/// With at least 2^16 buckets, the bucket and these low bits identify a key exactly.
const CHECK_BITS: u32 = 33;
const FEWEST_BUCKETS: usize = 1 << (KEY_BITS - CHECK_BITS);
const GENERATIONS: u64 = 1 << 10;
/// A word is: generation (10 bits), check (33), effort (6), column (3), upper (6), lower (6).
const TAG_SHIFT: u32 = 21;
const EFFORT_SHIFT: u32 = 15;
const SCORE_BIAS: i32 = 32;

/// What is known about a position.
#[derive(Debug, Clone, Copy)]
pub(super) struct Known {
    pub lower: i32,
    pub upper: i32,
    /// The column that last cut off, or [`Known::NO_COLUMN`].
    pub column: u32,
}

impl Known {
    pub(super) const NO_COLUMN: u32 = 7;
    const NOTHING: u64 = (Self::NO_COLUMN as u64) << 12 | 63 << 6;
}

/// Where a position belongs, and the tag that marks it there.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Slot {
    bucket: usize,
    tag: u64,
}

#[derive(Debug)]
pub(super) struct Table {
    /// The first word of a bucket keeps the costlier proof, the second the newer.
    buckets: Slab<[u64; 2]>,
    /// The buckets in use. Late positions need few, and few stay in the processor's cache.
    active: usize,
    /// The most buckets in use since the memory was last wiped.
    dirty: usize,
    generation: u64,
}

impl Table {
    pub(super) fn new(megabytes: u32) -> Result<Self, NoMemory> {
        Ok(Self { buckets: Slab::new(megabytes)?, active: FEWEST_BUCKETS, dirty: 0, generation: 0 })
    }

    /// Empties the table for a position of so many `stones`, nearly always in constant time.
    pub(super) fn clear(&mut self, stones: u32) {
        const NEEDS_THE_FEWEST: u32 = 16;
        if self.generation == GENERATIONS - 1 {
            self.buckets[..self.dirty].fill([0; 2]);
            (self.generation, self.dirty) = (0, 0);
        }
        self.generation += 1;
        let wanted = (FEWEST_BUCKETS as u64) << NEEDS_THE_FEWEST.saturating_sub(stones);
        self.active = wanted.min(self.buckets.len() as u64) as usize;
        self.dirty = self.dirty.max(self.active);
    }

    #[inline(always)]
    pub(super) fn slot(&self, key: u64) -> Slot {
        // Multiplying by an odd number permutes the keys.
        let spread = key.wrapping_mul(0x9e37_79b9_7f4b << (64 - KEY_BITS) | 1 << 63);
        let bucket = ((u128::from(spread) * self.active as u128) >> 64) as usize;
        let check = spread >> (64 - KEY_BITS) & ((1 << CHECK_BITS) - 1);
        Slot { bucket, tag: self.generation << CHECK_BITS | check }
    }

    #[inline(always)]
    pub(super) fn get(&self, slot: Slot) -> Known {
        let [first, second] = self.buckets[slot.bucket];
        let pick = |word: u64, otherwise| {
            std::hint::select_unpredictable(word >> TAG_SHIFT == slot.tag, word, otherwise)
        };
        let word = pick(first, pick(second, Known::NOTHING)) as u32;
        let score = |bits: u32| (bits & 63) as i32 - SCORE_BIAS;
        Known { lower: score(word), upper: score(word >> 6), column: word >> 12 & 7 }
    }

    /// Stores what a proof of so many `nodes` found.
    #[inline(always)]
    pub(super) fn put(&mut self, slot: Slot, known: Known, nodes: u64) {
        let effort = u64::from((nodes | 1).ilog2());
        let facts = (known.lower + SCORE_BIAS) as u32
            | ((known.upper + SCORE_BIAS) as u32) << 6
            | known.column << 12;
        let word = slot.tag << TAG_SHIFT | effort << EFFORT_SHIFT | u64::from(facts);
        let [first, second] = self.buckets[slot.bucket];
        let stale = first >> (TAG_SHIFT + CHECK_BITS) != self.generation;
        self.buckets[slot.bucket] = if first >> TAG_SHIFT == slot.tag {
            [word, second]
        } else if stale | (effort >= first >> EFFORT_SHIFT & 63) {
            [word, first]
        } else {
            [first, word]
        };
    }
}
