//! The model's own arithmetic, for eight nodes at once.

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, i32x8, mask32x8, mask64x8, u32x8};

use crate::game::synthetic::draws::{SIBLING_STEP, SPREAD, share};

/// Nodes are searched this many at a time, one in each lane.
pub(super) const WIDTH: usize = 8;

/// The hash of the move in `place` from each lane's node.
#[inline(always)]
pub(super) fn move_hashes<S: Simd>(keys: u32x8<S>, places: u32x8<S>) -> i32x8<S> {
    hashed(keys + places * SIBLING_STEP)
}

#[inline(always)]
pub(super) fn hashed<S: Simd>(mut bits: u32x8<S>) -> i32x8<S> {
    bits = (bits ^ (bits >> 16)) * SPREAD[0];
    bits = (bits ^ (bits >> 15)) * SPREAD[1];
    (bits ^ (bits >> 16)).bitcast()
}

/// The share that each hash stands for, or 1 in the lanes of best moves.
#[inline(always)]
pub(super) fn shares<S: Simd>(simd: S, hashes: i32x8<S>, best: mask32x8<S>) -> f64x8<S> {
    let (ordinary, (low, high)) = (hashes.to_array().map(share), best.to_vector().widen());
    mask64x8::from_vector(low.combine(high))
        .select(f64x8::splat(simd, 1.0), f64x8::load_array(simd, ordinary))
}

/// [`Shape::level`](crate::game::synthetic::Shape::level) in each lane, for so many `levels`.
#[inline(always)]
pub(super) fn levelled<S: Simd>(values: f64x8<S>, levels: Option<u32>) -> f64x8<S> {
    let Some(levels) = levels else { return values };
    let (scaled, top) = (values.abs() * f64::from(levels), f64::from(levels - 1) / 2.0);
    let level = if levels % 2 == 1 { (scaled + 0.5).floor() } else { scaled.floor() + 0.5 };
    level.min(top).copysign(values)
}
