//! The last plies of a narrow tree, which has too few siblings to fill the lanes. Cousins fill them.
//!
//! All the inner nodes are made, a row for each ply, and given their minimax values. Only an exact
//! value ever raises alpha, so every window follows from those. Then alpha-beta's rule runs down
//! the rows without a branch. A node that the search would not reach gets an empty window.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f64x8, mask64x8, u32x8, u64x8};

use super::vectors::{WIDTH, levelled, move_hashes, shares};
use crate::counts::{Counts, NodeType, slot};
use crate::game::LastPlies;
use crate::game::synthetic::draws::Draws;
use crate::score::{Bounds, Score};
use crate::seed;

/// The most plies that are searched in one go. With more, too many nodes are made in vain.
#[inline(always)]
pub(super) fn most_plies(branching: u32) -> u32 {
    match branching {
        2 => 7,
        3 => 5,
        // WebAssembly's vectors are too narrow to gain here.
        4 if !cfg!(target_family = "wasm") => 4,
        _ => 0,
    }
}

/// Room for the rows of any of those, and for the lanes that hang over the end.
const ROOM: usize = 160;

/// The nodes of one ply, padded to whole vectors. Each is followed by its cousins, and not by its
/// siblings: the child in `place` of the node at `start + offset` is at `below(place) + offset`.
#[derive(Clone, Copy)]
struct Row {
    start: usize,
    length: usize,
}

impl Row {
    #[inline(always)]
    fn below(self, place: u32) -> usize {
        self.start + self.length.next_multiple_of(WIDTH) + self.length * place as usize
    }

    /// The offset of each vector of the row. The last may hang over its end.
    #[inline(always)]
    fn offsets(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.length.div_ceil(WIDTH)).map(|vector| vector * WIDTH)
    }

    /// The lanes of the vector at `offset` that lie within the row.
    #[inline(always)]
    fn own_lanes<S: Simd>(self, simd: S, offset: usize) -> mask64x8<S> {
        f64x8::from_fn(simd, |lane| lane as f64).simd_lt((self.length - offset) as f64)
    }
}

/// A number for each inner node.
#[repr(align(64))]
struct Column([f64; ROOM]);

impl Column {
    #[inline(always)]
    fn with_top(first: f64) -> Self {
        let mut numbers = [0.0; ROOM];
        numbers[0] = first;
        Self(numbers)
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, at: usize) -> f64x8<S> {
        f64x8::from_slice(simd, &self.0[at..at + WIDTH])
    }

    /// Lanes that hang over land on padding, or on nodes that are written later.
    #[inline(always)]
    fn store<S: Simd>(&mut self, at: usize, numbers: f64x8<S>) {
        numbers.store_slice(&mut self.0[at..at + WIDTH]);
    }
}

#[repr(C)]
struct Nodes {
    keys: [u64; ROOM],
    best_merits: Column,
    values: Column,
    alphas: Column,
    betas: Column,
}

pub(super) struct Subtree<'a> {
    pub draws: &'a Draws,
    pub levels: Option<u32>,
    pub key: u64,
    pub best_merit: f64,
    pub task: LastPlies,
}

impl Subtree<'_> {
    /// Inlined, its columns would be in every frame of the recursive search.
    #[inline(never)]
    pub(super) fn search(&self, level: Level, counts: &mut Counts) -> Score {
        dispatch!(level, simd => self.search_with(simd, counts))
    }

    #[inline(always)]
    fn search_with<S: Simd>(&self, simd: S, counts: &mut Counts) -> Score {
        let mut rows = [Row { start: 0, length: 1 }; 8];
        let last = self.task.depth as usize - 1;
        let mut nodes = Nodes {
            keys: [self.key; ROOM],
            best_merits: Column::with_top(self.best_merit),
            values: Column::with_top(0.0),
            alphas: Column::with_top(self.task.window.alpha),
            betas: Column::with_top(self.task.window.beta),
        };
        for ply in 0..last {
            let length = rows[ply].length * self.draws.branching as usize;
            rows[ply + 1] = Row { start: rows[ply].below(0), length };
            self.make_children(simd, &mut nodes, rows[ply], rows[ply + 1]);
        }
        // A node above the leaves is worth its best leaf.
        for offset in rows[last].offsets() {
            let at = rows[last].start + offset;
            nodes.values.store(at, levelled(nodes.best_merits.load(simd, at) - 0.5, self.levels));
        }
        self.back_up(simd, &mut nodes.values, &rows[1..last]);
        for (ply, &row) in rows[..last].iter().enumerate() {
            self.try_moves::<S, false>(simd, &mut nodes, (ply, row), counts);
        }
        self.try_moves::<S, true>(simd, &mut nodes, (last, rows[last]), counts);
        // This time only the leaves that were reached count, which gives the fail-soft value.
        self.back_up(simd, &mut nodes.values, &rows[..last]);
        nodes.values.0[0]
    }

    /// The merit of the move in `place`, from each of the nodes at `at`.
    #[inline(always)]
    fn merits<S: Simd>(&self, simd: S, nodes: &Nodes, at: usize, place: u32) -> f64x8<S> {
        let keys = u64x8::from_slice(simd, &nodes.keys[at..at + WIDTH]);
        let halves =
            |whole: u64x8<S>| u32x8::load_array(simd, whole.to_array().map(|bits| bits as u32));
        let best_places = halves(((keys >> 32) * u64::from(self.draws.branching)) >> 32);
        let hashes = move_hashes(halves(keys), u32x8::splat(simd, place));
        shares(simd, hashes, best_places.simd_eq(place)) * nodes.best_merits.load(simd, at)
    }

    #[inline(always)]
    fn make_children<S: Simd>(&self, simd: S, nodes: &mut Nodes, row: Row, next: Row) {
        for place in 0..self.draws.branching {
            for offset in row.offsets() {
                let (at, child) = (row.start + offset, row.below(place) + offset);
                let keys = u64x8::from_slice(simd, &nodes.keys[at..at + WIDTH]);
                // The values are not yet in use, so the merits wait there for their roots.
                nodes.values.store(child, self.merits(simd, nodes, at, place));
                seed::derive_each(keys, u64x8::splat(simd, place.into()))
                    .store_slice(&mut nodes.keys[child..child + WIDTH]);
            }
        }
        for offset in next.offsets() {
            let rests = f64x8::splat(simd, 1.0) - nodes.values.load(simd, next.start + offset);
            nodes.best_merits.store(next.start + offset, self.draws.roots.of_each(simd, rests));
        }
    }

    /// Gives each node of the `rows` its best child's value. One that was not reached is worth
    /// infinity, so that its parent never prefers it.
    #[inline(always)]
    fn back_up<S: Simd>(&self, simd: S, values: &mut Column, rows: &[Row]) {
        let infinity = f64x8::splat(simd, Score::INFINITY);
        for row in rows.iter().rev() {
            for offset in row.offsets() {
                let mut least = infinity;
                for place in 0..self.draws.branching {
                    least = least.min(values.load(simd, row.below(place) + offset));
                }
                let best = least.simd_eq(infinity).select(infinity, -least);
                values.store(row.start + offset, best);
            }
        }
    }

    /// The textbook loop, at every node of a row.
    #[inline(always)]
    fn try_moves<S: Simd, const OVER_LEAVES: bool>(
        &self,
        simd: S,
        nodes: &mut Nodes,
        (ply, row): (usize, Row),
        counts: &mut Counts,
    ) {
        let count = |lanes: mask64x8<S>| u64::from(lanes.to_bitmask().count_ones());
        let (mut reached, mut cuts, mut exact, mut tried) = (0, 0, 0, 0);
        // The vector that hangs over goes first, so that the others mend what it spoils.
        for offset in row.offsets().rev() {
            let (at, own) = (row.start + offset, row.own_lanes(simd, offset));
            let (first_alpha, beta) = (nodes.alphas.load(simd, at), nodes.betas.load(simd, at));
            let is_reached = own & first_alpha.simd_lt(beta);
            let (mut alpha, mut goes_on) = (first_alpha, is_reached);
            let mut best = f64x8::splat(simd, Score::NEG_INFINITY);
            for place in 0..self.draws.branching {
                let value = if OVER_LEAVES {
                    levelled(self.merits(simd, nodes, at, place) - 0.5, self.levels)
                } else {
                    let child = row.below(place) + offset;
                    nodes.alphas.store(child, -beta);
                    nodes.betas.store(child, -alpha);
                    -nodes.values.load(simd, child)
                };
                tried += count(goes_on);
                best = goes_on.select(best.max(value), best);
                let is_cut = goes_on & value.simd_ge(beta);
                counts.cutoffs_by_index[place as usize] += count(is_cut);
                cuts += count(is_cut);
                goes_on &= !is_cut;
                if self.task.bounds != Bounds::None {
                    alpha = alpha.max(value);
                }
            }
            reached += count(is_reached);
            exact += count(goes_on & best.simd_gt(first_alpha));
            if OVER_LEAVES {
                nodes
                    .values
                    .store(at, is_reached.select(best, f64x8::splat(simd, Score::INFINITY)));
            }
        }
        counts.nodes += tried;
        counts.leaves += if OVER_LEAVES { tried } else { 0 };
        let types = &mut counts.types_by_ply[self.task.ply + ply];
        types[NodeType::Pv as usize] += exact;
        types[NodeType::Cut as usize] += cuts;
        types[NodeType::All as usize] += reached - exact - cuts;
        if cuts > 0 {
            *slot(&mut counts.cutoffs_by_term, 0) += cuts;
        }
    }
}
