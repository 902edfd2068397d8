//! The fast path: the last plies of an independent tree, with several nodes in vector lanes.
//!
//! It hashes and compares every leaf that it counts, and gives the plain path's value and
//! counters exactly. The instruction set is chosen at run time.

pub(super) mod children;
mod narrow;
mod vectors;
mod wide;

use fearless_simd::{Level, dispatch};

use super::draws::Draws;
use super::instructions;
use crate::counts::{Counts, slot};
use crate::game::LastPlies;
use crate::score::{Bounds, Score};

/// Which instructions the fast path may use. Only its tests choose the first two.
#[cfg_attr(not(test), expect(dead_code))]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lanes {
    /// None: the plain search does everything.
    Off,
    /// Those that every processor of the target has.
    Portable,
    /// The best that this processor has.
    Widest,
}

/// The most leaves below a node that is searched in one go, between two looks at the budget.
const LARGEST_BATCH: u64 = 1 << 22;

/// Searches the node with this `key` and `best_merit`, if it is near enough to the leaves. They
/// have so many `levels`, or are continuous.
#[inline(always)]
pub(super) fn search(
    draws: &Draws,
    (lanes, levels): (Lanes, Option<u32>),
    (key, best_merit): (u64, f64),
    task: LastPlies,
    counts: &mut Counts,
) -> Option<Score> {
    let LastPlies { depth, ply, window, bounds } = task;
    let is_narrow =
        (4..=narrow::most_plies(draws.branching)).contains(&depth) && bounds != Bounds::Parent;
    let is_wide =
        (2..=3).contains(&depth) && u64::from(draws.branching).pow(depth) <= LARGEST_BATCH;
    let level = match lanes {
        _ if !is_narrow && !is_wide => return None,
        Lanes::Off => return None,
        Lanes::Portable => Level::baseline(),
        Lanes::Widest => instructions::widest(),
    };
    slot(&mut counts.types_by_ply, ply + depth as usize - 1);
    if is_narrow {
        let subtree = narrow::Subtree { draws, levels, key, best_merit, task };
        return Some(subtree.search(level, counts));
    }
    let top = wide::Top { key, best_merit, ply };
    let mut batch = wide::Batch { draws, levels, bounds, counts };
    Some(match depth {
        2 => dispatch!(level, simd => batch.two_plies(simd, top, window)),
        _ => dispatch!(level, simd => batch.three_plies(simd, top, window)),
    })
}
