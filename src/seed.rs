//! Seed derivation. Every tree and shuffle is a function of (seed, trial, node).
//!
//! These functions are part of the stored-file promise: changing one changes every tree.

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, u64x8};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;
const MIXERS: [u64; 2] = [0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb];

/// A bijective hash of 64 bits (the SplitMix64 finaliser).
#[inline(always)]
pub(crate) fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(MIXERS[0]);
    bits = (bits ^ (bits >> 27)).wrapping_mul(MIXERS[1]);
    bits ^ (bits >> 31)
}

/// The key of the `index`-th thing below an already hashed `key`.
#[inline(always)]
pub(crate) fn derive(key: u64, index: u64) -> u64 {
    mix(key.wrapping_add(index.wrapping_add(1).wrapping_mul(GOLDEN_GAMMA)))
}

/// [`derive()`] in each lane.
#[inline(always)]
pub(crate) fn derive_each<S: Simd>(keys: u64x8<S>, indices: u64x8<S>) -> u64x8<S> {
    let mut bits = keys + (indices + 1) * GOLDEN_GAMMA;
    bits = (bits ^ (bits >> 30)) * MIXERS[0];
    bits = (bits ^ (bits >> 27)) * MIXERS[1];
    bits ^ (bits >> 31)
}

/// [`unit()`] in each lane. The bits become the fraction of a float from 1 to 2, which is exact.
#[inline(always)]
pub(crate) fn unit_each<S: Simd>(bits: u64x8<S>) -> f64x8<S> {
    let from_one: f64x8<S> = ((bits >> 12) | 1f64.to_bits()).bitcast();
    from_one - (1.0 - f64::EPSILON / 2.0)
}

/// The key of one trial. The seed is hashed first, or neighbouring seeds would share subtrees.
pub(crate) fn trial_key(seed: u64, trial: u64) -> u64 {
    derive(Stream::new(seed).next_bits(), trial)
}

/// A note for a seed that would not survive being read back as a 64-bit float.
pub(crate) fn rounding_note(seed: u64) -> Option<String> {
    (seed > 1 << 53).then(|| {
        format!("the seed {seed} is above 2^53, so spreadsheets and R will round it; read that column as text")
    })
}

/// A key for a piece of text.
pub(crate) fn text_key(key: u64, text: &str) -> u64 {
    text.bytes().fold(derive(key, text.len() as u64), |key, byte| derive(key, byte.into()))
}

/// A uniform number strictly between 0 and 1.
#[inline(always)]
pub(crate) fn unit(bits: u64) -> f64 {
    ((bits >> 12) as i64 as f64 + 0.5) / (1u64 << 52) as f64
}

/// A uniform index below `bound`. The bias, `bound / 2^64`, is far below any sampling error.
#[inline(always)]
pub(crate) fn below(bits: u64, bound: usize) -> usize {
    ((u128::from(bits) * bound as u128) >> 64) as usize
}

/// Shuffles `items` as a function of `key` (Fisher-Yates).
#[inline]
pub(crate) fn shuffle<T>(key: u64, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, below(derive(key, last as u64), last + 1));
    }
}

/// A portable stream of draws, for work that belongs to one key: a rollout, a worksheet.
#[derive(Debug, Clone)]
pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub(crate) fn new(key: u64) -> Self {
        let mut state = [0; 32];
        for (index, word) in state.chunks_exact_mut(8).enumerate() {
            word.copy_from_slice(&derive(mix(key), index as u64).to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    pub(crate) fn next_bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        below(self.next_bits(), bound)
    }
}
