//! Closed forms for uniform trees of branching factor `b` and depth `d`.
//!
//! ```
//! use plylab::theory;
//!
//! assert_eq!(theory::minimax_leaves(10, 4), Some(10_000));
//! assert_eq!(theory::minimal_leaves(10, 4), Some(199));
//! assert_eq!(theory::random_leaves(10, 4).round(), 1983.0);
//! ```

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

/// `b^d`, the leaves of the whole tree. `None` if that passes 128 bits.
pub fn minimax_leaves(branching: u32, depth: u32) -> Option<u128> {
    u128::from(branching).checked_pow(depth)
}

/// The leaves of Knuth and Moore's minimal tree: `b^ceil(d/2) + b^floor(d/2) - 1`.
pub fn minimal_leaves(branching: u32, depth: u32) -> Option<u128> {
    let larger = minimax_leaves(branching, depth.div_ceil(2))?;
    larger.checked_add(minimax_leaves(branching, depth / 2)?)?.checked_sub(1)
}

/// The mean leaves of alpha-beta in random order on independent, continuous leaves
/// (Fuller, Gaschnig and Gillogly), to about seven digits.
pub fn random_leaves(branching: u32, depth: u32) -> f64 {
    static KNOWN: Mutex<BTreeMap<(u32, u32), f64>> = Mutex::new(BTreeMap::new());
    if branching < 2 || depth < 2 {
        return if depth == 0 { 1.0 } else { branching.into() };
    }
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&mean) = known().get(&(branching, depth)) {
        return mean;
    }
    let mean = if depth > deepest_distinct(branching) {
        // Floats cannot resolve the integral here, but the growth over two plies has settled.
        let before = random_leaves(branching, depth - 2);
        before * (before / random_leaves(branching, depth - 4))
    } else {
        integrate(branching, depth)
    };
    known().insert((branching, depth), mean);
    mean
}

/// The limit of [`random_leaves`]'s growth per ply: `r / (1 - r)`, where `r^b + r = 1`.
pub fn random_growth(branching: u32) -> f64 {
    let chance = critical_chance(branching);
    chance / (1.0 - chance)
}

/// The chance of a win that is the same at every level of a win-loss tree: `w^b + w = 1`.
pub(crate) fn critical_chance(branching: u32) -> f64 {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..60 {
        let middle = (low + high) / 2.0;
        if power_and_sum(middle, branching).0 + middle > 1.0 {
            high = middle;
        } else {
            low = middle;
        }
    }
    low
}

/// The deepest independent tree whose root moves 64-bit floats still tell apart.
///
/// Values bunch together with every ply. This is where the root's quartiles come within 2^-36,
/// which leaves 16 bits to separate siblings.
pub fn deepest_distinct(branching: u32) -> u32 {
    if branching < 2 {
        return u32::MAX;
    }
    let descend = |quantile: f64| 1.0 - libm::pow(quantile, 1.0 / f64::from(branching));
    let quartiles = std::iter::successors(Some((0.25, 0.75)), |&(low, high): &(f64, f64)| {
        Some((descend(low), descend(high)))
    });
    let apart = |(low, high): &(f64, f64)| (high - low).abs() * (1u64 << 36) as f64 > 1.0;
    quartiles.skip(1).take_while(apart).count() as u32
}

/// `x^n` and `1 + x + ... + x^(n-1)`, by doubling.
fn power_and_sum(x: f64, n: u32) -> (f64, f64) {
    (0..u32::BITS - n.leading_zeros()).rev().fold((1.0, 0.0), |(power, sum), bit| {
        let (power, sum) = (power * power, sum * (1.0 + power));
        if n >> bit & 1 == 1 { (power * x, 1.0 + sum * x) } else { (power, sum) }
    })
}

/// Products of the expected children tried, over the MAX levels and over the MIN levels,
/// against a bound at leaf quantile `x`.
fn level_products(x: f64, branching: u32, depth: u32) -> [f64; 2] {
    let (mut below, mut above) = (x, 1.0 - x);
    let mut products = [1.0; 2];
    for level in 0..depth as usize {
        let (power, sum) = power_and_sum(below, branching);
        products[level % 2] *= sum;
        // The next level plays the other way. Only the smaller tail is known to full precision.
        below = if power > 0.5 { above * sum } else { 1.0 - power };
        above = if power > 0.5 { 1.0 - below } else { power };
    }
    products
}

/// The integrand is nearly a step at every level, so the grid follows each level's quantiles.
fn grid(branching: u32, depth: u32) -> Vec<f64> {
    let tails = (3..14).map(|step| libm::exp2(f64::from(-2 * step)));
    let middle = (1..24).map(|step| f64::from(step) / 24.0);
    let mut level: Vec<f64> = tails.flat_map(|tail| [tail, 1.0 - tail]).chain(middle).collect();
    let mut points = vec![0.0, 1.0];
    for _ in 0..=depth {
        points.extend(&level);
        level.iter_mut().for_each(|x| *x = libm::pow(1.0 - *x, 1.0 / f64::from(branching)));
    }
    points.sort_by(f64::total_cmp);
    points
}

fn integrate(branching: u32, depth: u32) -> f64 {
    let at = |x: f64| level_products(x, branching, depth);
    let trapezium = |left: [f64; 2], right: [f64; 2]| (left[0] + right[0]) * (left[1] - right[1]);
    let mut mean = at(1.0).iter().product();
    for span in grid(branching, depth).windows(2) {
        let points: [[f64; 2]; 5] =
            std::array::from_fn(|step| at(span[0] + (span[1] - span[0]) * step as f64 / 4.0));
        let [fine, middling, coarse] = [1, 2, 4].map(|stride| {
            let starts = (0..4).step_by(stride);
            starts.map(|start| trapezium(points[start], points[start + stride])).sum::<f64>() / 2.0
        });
        // Romberg's extrapolation.
        mean += (64.0 * fine - 20.0 * middling + coarse) / 45.0;
    }
    mean
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exact_mean_matches_known_values() {
        let known = [
            (2, 2, 11.0 / 3.0, 1e-9),
            (2, 4, 12.044, 1e-4),
            (2, 12, 888.98, 1e-5),
            (3, 2, 7.4429, 1e-5),
            (3, 4, 45.2025, 1e-5),
            (10, 2, 55.9596, 1e-6),
            (10, 3, 384.2504, 1e-6),
            (10, 7, 316_046.5, 1e-6),
            (10, 9, 8_321_290.0, 1e-6),
            (10, 10, 42_140_617.0, 1e-6),
        ];
        for (branching, depth, mean, tolerance) in known {
            let found = random_leaves(branching, depth);
            assert!((found / mean - 1.0).abs() < tolerance, "b {branching} d {depth}: {found}");
        }
    }

    #[test]
    fn growth_tends_to_the_limit_on_both_sides_of_the_deepest_integral() {
        assert!((random_growth(10) - 5.0635).abs() < 1e-4);
        for (branching, depth) in [(2, 90), (2, 126), (10, 30), (10, 38), (35, 24)] {
            let two_plies = random_leaves(branching, depth) / random_leaves(branching, depth - 2);
            let error = two_plies.sqrt() / random_growth(branching) - 1.0;
            assert!(error.abs() < 1e-4, "b {branching} d {depth}: {error}");
        }
    }

    #[test]
    fn powers_never_overflow() {
        assert_eq!(minimax_leaves(10, 38), Some(10u128.pow(38)));
        assert_eq!(minimax_leaves(10, 39), None);
        assert_eq!(minimal_leaves(10_000, 1000), None);
    }
}
