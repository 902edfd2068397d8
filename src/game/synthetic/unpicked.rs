//! The moves of a synthetic node as a bit for each id. They are listed only if a cutoff by the
//! hash move or a killer does not come first.

use fearless_simd::dispatch;

use super::{
    CorrelatedMove, CorrelatedNode, CorrelatedTree, IndependentNode, IndependentTree, instructions,
};
use crate::game::unpicked::Unpicked;
use crate::seed;

/// The most moves that have a bit each.
pub(crate) const MOST_MOVES: usize = 64;

/// For an independent tree, whose moves are their ids.
#[derive(Default)]
pub(crate) struct Ids(u64);

impl Ids {
    /// These trees have no noisy moves.
    #[inline(always)]
    fn reset(&mut self, branching: u32, noisy: bool) -> usize {
        self.0 = if noisy { 0 } else { u64::MAX >> (u64::BITS - branching) };
        if noisy { 0 } else { branching as usize }
    }

    #[inline(always)]
    fn has(&self, id: u32) -> bool {
        id < u64::BITS && self.0 >> id & 1 == 1
    }

    #[inline(always)]
    fn remove(&mut self, id: u32) -> Option<u32> {
        self.has(id).then(|| {
            self.0 ^= 1 << id;
            id
        })
    }
}

impl Unpicked<IndependentTree> for Ids {
    #[inline(always)]
    fn fill(&mut self, tree: &IndependentTree, _: &IndependentNode, noisy: bool) -> usize {
        self.reset(tree.shape.branching, noisy)
    }

    #[inline(always)]
    fn take(&mut self, _: &IndependentNode, id: u32) -> Option<u32> {
        self.remove(id)
    }

    #[inline(always)]
    fn take_rest(&mut self, _: &IndependentNode, taken: &mut Vec<u32>) {
        while self.0 != 0 {
            taken.push(self.0.trailing_zeros());
            self.0 &= self.0 - 1;
        }
    }
}

/// For a correlated tree. Every move is weighed, since each gap depends on the best.
pub(crate) struct Qualities {
    left: Ids,
    branching: usize,
    by_id: [[f64; 8]; MOST_MOVES / 8],
    best: f64,
}

impl Default for Qualities {
    fn default() -> Self {
        Self { left: Ids(0), branching: 0, by_id: Default::default(), best: 0.0 }
    }
}

impl Qualities {
    #[inline(always)]
    fn whole_move(&self, id: u32) -> CorrelatedMove {
        CorrelatedMove { id, gap: self.best - self.by_id.as_flattened()[id as usize % MOST_MOVES] }
    }
}

impl Unpicked<CorrelatedTree> for Qualities {
    #[inline(always)]
    fn fill(&mut self, tree: &CorrelatedTree, node: &CorrelatedNode, noisy: bool) -> usize {
        self.branching = self.left.reset(tree.shape.branching, noisy);
        if !noisy {
            let mut slots = self.by_id.iter_mut();
            let mut keep =
                |eight| *slots.next().expect("the branching is at most MOST_MOVES") = eight;
            self.best =
                dispatch!(instructions::widest(), simd => tree.qualities(simd, node, &mut keep));
        }
        self.branching
    }

    #[inline(always)]
    fn take(&mut self, _: &CorrelatedNode, id: u32) -> Option<CorrelatedMove> {
        self.left.remove(id).map(|id| self.whole_move(id))
    }

    #[inline(always)]
    fn take_rest(&mut self, node: &CorrelatedNode, taken: &mut Vec<CorrelatedMove>) {
        let mut ids: [u8; MOST_MOVES] = std::array::from_fn(|id| id as u8);
        seed::shuffle(node.shuffle_key(), &mut ids[..self.branching]);
        // Closes the gaps that the taken moves leave, without a branch.
        let mut kept = 0;
        for place in 0..self.branching {
            ids[kept] = ids[place];
            kept += usize::from(self.left.has(ids[place].into()));
        }
        taken.extend(ids[..kept].iter().map(|&id| self.whole_move(id.into())));
        self.left = Ids(0);
    }
}
