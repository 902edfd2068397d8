//! What the learning terms remember. They see only move identities, never values.
//!
//! A remembered move is only ever compared with the legal ones, so it is never played illegally.

use crate::seed;

/// Stands for "no move": before the root, or in an empty slot.
pub(super) const NO_MOVE: u32 = u32::MAX;

/// Where a node is, as far as learning goes.
#[derive(Debug, Clone, Copy)]
pub(super) struct Context {
    pub ply: usize,
    /// The opponent's last move, then the mover's own.
    pub recent: [u32; 2],
}

impl Context {
    fn side(self) -> u64 {
        self.ply as u64 % 2
    }
}

/// A score that saturates smoothly, so that no run of rewards can overflow it.
#[derive(Debug, Clone, Copy, Default)]
struct Counter(i16);

impl Counter {
    const LIMIT: i32 = 1 << 14;

    fn add(&mut self, bonus: i32) {
        let (now, bonus) = (i32::from(self.0), bonus.clamp(-Self::LIMIT, Self::LIMIT));
        self.0 = (now + bonus - now * bonus.abs() / Self::LIMIT) as i16;
    }
}

/// Counters by number. Past 2^18 of them, numbers share counters by hash.
#[derive(Debug)]
pub(super) struct Counters {
    counters: Vec<Counter>,
    hashed: bool,
}

impl Counters {
    const MOST: u64 = 1 << 18;

    pub(super) fn new(count: u64) -> Self {
        let counters = vec![Counter::default(); count.min(Self::MOST) as usize];
        Self { counters, hashed: count > Self::MOST }
    }

    #[inline(always)]
    fn slot(&self, number: u64) -> usize {
        (if self.hashed { seed::mix(number) % Self::MOST } else { number }) as usize
    }

    pub(super) fn get(&self, number: u64) -> f64 {
        self.whole(number).into()
    }

    #[inline(always)]
    fn whole(&self, number: u64) -> i32 {
        self.counters[self.slot(number)].0.into()
    }

    /// The history of a move for the side to move.
    #[inline(always)]
    pub(super) fn history(&self, at: Context, id: u32) -> i32 {
        self.whole(history_slot(at, id))
    }

    pub(super) fn add(&mut self, number: u64, bonus: i32) {
        let slot = self.slot(number);
        self.counters[slot].add(bonus);
    }
}

/// Each side has its own counter for a move.
#[inline(always)]
fn history_slot(at: Context, id: u32) -> u64 {
    2 * u64::from(id) + at.side()
}

/// What the learning terms of a search are set to.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Learning {
    pub killer_slots: usize,
    pub bonus: Bonus,
}

impl Default for Learning {
    fn default() -> Self {
        Self { killer_slots: 2, bonus: Bonus::Square }
    }
}

/// How the reward for a cutoff grows with its depth. A deep one saves more work, and is better evidence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bonus {
    Flat,
    Depth,
    Square,
    Power,
}

impl Bonus {
    pub(super) fn at(self, depth: u32) -> i32 {
        const STEP: i32 = 16;
        const DEEPEST_THAT_COUNTS: u32 = 12;
        let depth = depth.min(DEEPEST_THAT_COUNTS) as i32;
        STEP * match self {
            Self::Flat => 1,
            Self::Depth => depth,
            Self::Square => depth * depth,
            Self::Power => 1 << depth,
        }
    }
}

/// The memory of one learning term.
#[derive(Debug)]
pub(super) enum Memory {
    /// For each ply in turn, the last few moves that cut off there, newest first.
    Killers { slots: usize, moves: Vec<u32> },
    /// A counter for each side and move.
    History(Counters),
    /// The last move that refuted each move of each side.
    Countermoves(Vec<u32>),
    /// A counter for each move after each of the last two moves.
    Continuation { move_ids: u64, counters: Counters },
}

impl Memory {
    pub(super) fn killers(slots: usize) -> Self {
        Self::Killers { slots, moves: Vec::new() }
    }

    pub(super) fn history(move_ids: u32) -> Self {
        Self::History(Counters::new(2 * u64::from(move_ids)))
    }

    pub(super) fn countermoves(move_ids: u32) -> Self {
        Self::Countermoves(vec![NO_MOVE; 2 * move_ids as usize])
    }

    pub(super) fn continuation(move_ids: u32) -> Self {
        let move_ids = u64::from(move_ids);
        Self::Continuation { move_ids, counters: Counters::new(4 * move_ids * move_ids) }
    }

    #[inline(always)]
    pub(super) fn score(&self, at: Context, id: u32) -> f64 {
        match self {
            Self::Killers { slots, .. } => {
                let age = self.named(at).iter().position(|&killer| killer == id);
                age.map_or(0.0, |age| f64::from((slots - age) as u32))
            }
            Self::History(counters) => counters.history(at, id).into(),
            Self::Countermoves(replies) => {
                f64::from(u8::from(reply_slot(at).is_some_and(|slot| replies[slot] == id)))
            }
            Self::Continuation { move_ids, counters } => {
                pairs(*move_ids, at, id).map(|pair| counters.get(pair)).sum()
            }
        }
    }

    /// The moves that killers or countermoves put first, best first. Some may be [`NO_MOVE`].
    #[inline(always)]
    pub(super) fn named(&self, at: Context) -> &[u32] {
        match self {
            Self::Killers { slots, moves } => moves.get(at.ply * slots..(at.ply + 1) * slots),
            Self::Countermoves(replies) => reply_slot(at).map(|slot| &replies[slot..=slot]),
            Self::History(_) | Self::Continuation { .. } => None,
        }
        .unwrap_or_default()
    }

    /// Rewards a move that cut off, or with a negative `bonus` marks one that failed to.
    #[inline(always)]
    pub(super) fn update(&mut self, at: Context, id: u32, bonus: i32) {
        match self {
            Self::Killers { slots, moves } if bonus > 0 => {
                let (start, end) = (at.ply * *slots, (at.ply + 1) * *slots);
                moves.resize(moves.len().max(end), NO_MOVE);
                let killers = &mut moves[start..end];
                // A move that is not among them takes the slot of the oldest.
                let age = killers.iter().position(|&killer| killer == id).unwrap_or(*slots - 1);
                (0..age).rev().for_each(|older| killers[older + 1] = killers[older]);
                killers[0] = id;
            }
            Self::Countermoves(replies) if bonus > 0 => {
                if let Some(slot) = reply_slot(at) {
                    replies[slot] = id;
                }
            }
            Self::Killers { .. } | Self::Countermoves(_) => {}
            Self::History(counters) => counters.add(history_slot(at, id), bonus),
            Self::Continuation { move_ids, counters } => {
                pairs(*move_ids, at, id).for_each(|pair| counters.add(pair, bonus));
            }
        }
    }
}

fn reply_slot(at: Context) -> Option<usize> {
    (at.recent[0] != NO_MOVE).then(|| 2 * at.recent[0] as usize + at.side() as usize)
}

/// The numbers of the counters for move `id` after each of the recent moves.
fn pairs(move_ids: u64, at: Context, id: u32) -> impl Iterator<Item = u64> {
    let played = (0..).zip(at.recent).filter(|&(_, earlier)| earlier != NO_MOVE);
    played.map(move |(age, earlier): (u64, u32)| {
        ((u64::from(earlier) * move_ids + u64::from(id)) * 2 + age) * 2 + at.side()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_counter_stays_within_its_limit() {
        for step in [Bonus::Flat.at(1), Bonus::Power.at(u32::MAX), -Bonus::Square.at(40), i32::MAX]
        {
            let mut counter = Counter::default();
            (0..100_000).for_each(|_| counter.add(step));
            let reached = i32::from(counter.0) * step.signum();
            assert!((Counter::LIMIT / 2..=Counter::LIMIT).contains(&reached), "{reached}");
        }
    }

    #[test]
    fn killers_keep_the_last_two_distinct_moves_of_their_ply() {
        let at = |ply| Context { ply, recent: [NO_MOVE; 2] };
        let mut killers = Memory::killers(2);
        [4, 5, 6, 6].into_iter().for_each(|id| killers.update(at(2), id, 1));
        assert_eq!([4, 5, 6].map(|id| killers.score(at(2), id)), [0.0, 1.0, 2.0]);
        assert_eq!(killers.score(at(1), 6), 0.0);

        let mut three = Memory::killers(3);
        [4, 5, 6, 7, 6].into_iter().for_each(|id| three.update(at(2), id, 1));
        assert_eq!([4, 5, 6, 7].map(|id| three.score(at(2), id)), [0.0, 1.0, 3.0, 2.0]);
    }
}
