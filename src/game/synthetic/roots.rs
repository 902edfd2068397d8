//! Fast `b`-th roots from tables and basic IEEE operations, the same on every machine.

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, u64x8};

const SLICE_BITS: u32 = 9;
const SLICES: usize = 1 << SLICE_BITS;
const OCTAVES: usize = 64;
const FRACTION_BITS: u32 = 52;
const FRACTION: u64 = (1 << FRACTION_BITS) - 1;
const ONE: u64 = 1023 << FRACTION_BITS;
/// Smaller arguments are raised to this, the last power of two in the table.
const SMALLEST: f64 = 1.0 / (1u64 << (OCTAVES - 1)) as f64;

/// `u^(1/b)` for one `b`, within a few units in the last place.
#[derive(Debug, Clone)]
pub(crate) struct Roots {
    /// The roots of 1, 1/2, 1/4, ...
    octaves: [f64; OCTAVES],
    /// For each slice of [1, 2), the reciprocal of its middle and the root of its middle.
    slices: [(f64, f64); SLICES],
    /// The binomial series of `(1 + x)^(1/b)`, from `x` to `x^4`.
    series: [f64; 4],
}

impl Roots {
    pub(super) fn new(branching: u32) -> Self {
        let exponent = 1.0 / f64::from(branching);
        let mut coefficient = 1.0;
        Self {
            octaves: std::array::from_fn(|octave| libm::exp2(-(octave as f64) * exponent)),
            slices: std::array::from_fn(|slice| {
                let middle = 1.0 + (slice as f64 + 0.5) / SLICES as f64;
                (1.0 / middle, libm::pow(middle, exponent))
            }),
            series: std::array::from_fn(|power| {
                coefficient *= (exponent - power as f64) / (power as f64 + 1.0);
                coefficient
            }),
        }
    }

    /// The reciprocal of the middle of a float's slice, and the root of that middle.
    #[inline(always)]
    fn look_up(&self, bits: u64) -> (f64, f64) {
        let octave = 1023u64.wrapping_sub(bits >> FRACTION_BITS) as usize % OCTAVES;
        let (reciprocal, root) =
            self.slices[(bits >> (FRACTION_BITS - SLICE_BITS)) as usize % SLICES];
        (reciprocal, self.octaves[octave] * root)
    }

    /// The root of a number in [0, 1].
    #[inline(always)]
    pub(crate) fn of(&self, number: f64) -> f64 {
        let bits = if number > SMALLEST { number } else { SMALLEST }.to_bits();
        let (reciprocal, rough) = self.look_up(bits);
        let x = f64::from_bits(bits & FRACTION | ONE) * reciprocal - 1.0;
        let ([first, second, third, fourth], square) = (self.series, x * x);
        rough * ((1.0 + first * x) + square * ((second + third * x) + fourth * square))
    }

    /// The same steps in each lane.
    #[inline(always)]
    pub(super) fn of_each<S: Simd>(&self, simd: S, numbers: f64x8<S>) -> f64x8<S> {
        let bits: u64x8<S> = numbers.max(SMALLEST).bitcast();
        let (mut reciprocals, mut rough) = ([0.0; 8], [0.0; 8]);
        for (lane, bits) in bits.to_array().into_iter().enumerate() {
            (reciprocals[lane], rough[lane]) = self.look_up(bits);
        }
        let fractions: f64x8<S> = (bits & FRACTION | ONE).bitcast();
        let x = fractions * f64x8::load_array(simd, reciprocals) - 1.0;
        let ([first, second, third, fourth], square) = (self.series, x * x);
        f64x8::load_array(simd, rough)
            * ((x * first + 1.0) + square * ((x * third + second) + square * fourth))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seed;

    #[test]
    fn roots_agree_with_the_library_power() {
        for branching in [1, 2, 3, 10, 35, 10_000] {
            let roots = Roots::new(branching);
            for draw in 0..20_000 {
                let number = seed::unit(seed::mix(draw)) / f64::from(1 << (draw % 12));
                let exact = libm::pow(number, 1.0 / f64::from(branching));
                assert!((roots.of(number) / exact - 1.0).abs() < 2e-15, "{branching} {number}");
            }
        }
    }
}
