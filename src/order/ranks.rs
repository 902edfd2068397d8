//! Sorts a few moves without a branch, by counting for each how many score higher.
//!
//! That takes more comparisons than a usual sort, but they run in vector lanes, and the processor
//! has no branch to guess wrongly.

use std::ops::Add;

/// Even fifteen queens and a king have fewer moves than this.
const MOST_RANKED: usize = 512;
/// The most moves that can be sorted by a float, since their ranks are counted in bytes.
pub(super) const MOST_BY_FLOATS: u32 = 255;
const LANES: usize = 8;

/// Its sorts put the highest score first, and equal moves keep their order.
pub(super) struct Ranker<K, M> {
    scores: [K; MOST_RANKED],
    unsorted: Vec<M>,
}

impl<K: Copy + Default + PartialOrd + From<bool> + Add<Output = K>, M: Copy> Ranker<K, M> {
    pub(super) fn new() -> Self {
        Self { scores: [K::default(); MOST_RANKED], unsorted: Vec::new() }
    }

    /// Calls `put` with `moves`, each move in turn, and the count of those that `score` higher.
    #[inline(always)]
    fn rank(
        &mut self,
        moves: &mut [M],
        mut score: impl FnMut(usize, M) -> K,
        mut put: impl FnMut(&mut [M], M, K),
    ) {
        self.unsorted.clear();
        for (place, (&play, slot)) in moves.iter().zip(&mut self.scores).enumerate() {
            *slot = score(place, play);
            self.unsorted.push(play);
        }
        let (batches, _) = self.scores.as_chunks::<LANES>();
        for (batch, plays) in batches.iter().zip(self.unsorted.chunks(LANES)) {
            let higher = count_higher(batch, &self.scores[..moves.len()]);
            plays.iter().zip(higher).for_each(|(&play, higher)| put(moves, play, higher));
        }
    }
}

impl<M: Copy> Ranker<i32, M> {
    /// A score must fit 23 bits. The other 9 hold the move's place, so that no two moves tie.
    #[inline(always)]
    pub(super) fn sort(&mut self, moves: &mut [M], mut score: impl FnMut(M) -> i32) {
        let untied = |place: usize, play| score(play) * MOST_RANKED as i32 - place as i32;
        self.rank(moves, untied, |moves, play, higher| moves[higher as usize] = play);
    }
}

impl<M: Copy> Ranker<f64, M> {
    #[inline(always)]
    pub(super) fn sort(&mut self, moves: &mut [M], mut score: impl FnMut(M) -> f64) {
        let mut equals = [0u8; MOST_BY_FLOATS as usize + 1];
        let after_equals = |moves: &mut [M], play, higher: f64| {
            let rank = usize::from(higher as u8);
            moves[rank + usize::from(equals[rank])] = play;
            equals[rank] += 1;
        };
        self.rank(moves, |_, play| score(play), after_equals);
    }
}

/// Inlined, this is not turned into vector instructions.
#[inline(never)]
fn count_higher<K>(batch: &[K; LANES], all: &[K]) -> [K; LANES]
where
    K: Copy + Default + PartialOrd + From<bool> + Add<Output = K>,
{
    let mut higher = [K::default(); LANES];
    for &other in all {
        for lane in 0..LANES {
            higher[lane] = higher[lane] + K::from(other > batch[lane]);
        }
    }
    higher
}
