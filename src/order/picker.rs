//! Picks moves in stages: a term scores only the moves that the terms before it left tied,
//! and only when the search reaches them, so a cutoff skips the rest of the work.

#[cfg(feature = "front")]
use super::learned::Memory;
use super::learned::{Bonus, Context, NO_MOVE};
use super::scorer::{Candidate, OrderingSupport, Probe, ProbeKind, Scorer};
use super::spec::Ordering;
use super::{Cost, Node, Orderer};
use crate::game::Game;
use crate::meter::Stopped;
use crate::seed;

/// Any ordering, for one search.
pub(crate) struct Picker<'a, G: Game> {
    stages: Vec<Vec<Scorer<'a, G>>>,
    frames: Vec<Frame<G::Move>>,
    root_key: u64,
    bonus: Bonus,
    listed: Vec<G::Move>,
    spare: Vec<Candidate<G::Move>>,
}

/// The state of one node on the current line.
struct Frame<M> {
    candidates: Vec<Candidate<M>>,
    /// The nested runs of tied moves that the next pick lies in, one for each stage so far.
    groups: Vec<Group>,
    /// Candidates before this place are in their final order.
    settled: usize,
    credit: Option<usize>,
    /// A function of the path from the root, so that a node is shuffled alike in every pass.
    key: u64,
    child_key: u64,
    played: u32,
}

/// A run of moves that one stage has scored.
struct Group {
    end: usize,
    picks: usize,
    credit: Option<usize>,
}

/// Most nodes cut off this early, so sorting is put off until more picks are needed.
const PICKS_BEFORE_SORTING: usize = 3;

impl<'a, G: Game> Picker<'a, G> {
    /// `key` seeds the random terms.
    pub(crate) fn new(
        ordering: &Ordering,
        game: &G,
        key: u64,
        above: &dyn OrderingSupport<'a, G>,
    ) -> Self {
        let scorers = |stage: &Vec<_>| {
            stage.iter().map(|term| Scorer::new(term, ordering, game, above)).collect()
        };
        let stages = ordering.stages.iter().map(scorers).collect();
        Self {
            stages,
            frames: Vec::new(),
            root_key: key,
            bonus: above.learning().bonus,
            listed: Vec::new(),
            spare: Vec::new(),
        }
    }

    /// For an ordering that needs neither a search nor a registered heuristic.
    pub(crate) fn unaided(ordering: &Ordering, game: &G, key: u64) -> Self {
        struct Nothing;
        impl<'a, G: Game> OrderingSupport<'a, G> for Nothing {
            fn probe(&self, _: ProbeKind) -> Box<dyn Probe<G> + 'a> {
                unreachable!("the caller chose an ordering that needs no search")
            }
        }
        Self::new(ordering, game, key, &Nothing)
    }

    /// Reseeds the root, for a caller that orders nodes one at a time at ply 0.
    pub(crate) fn reseed(&mut self, key: u64) {
        self.root_key = key;
    }

    #[cfg(feature = "front")]
    fn memories(&self) -> impl Iterator<Item = &Memory> {
        self.stages.iter().flatten().filter_map(Scorer::memory)
    }

    fn context(&self, ply: usize) -> Context {
        let played = |back| ply.checked_sub(back).map_or(NO_MOVE, |ply| self.frames[ply].played);
        Context { ply, recent: [played(1), played(2)] }
    }

    /// Settles the move in place `index`, and any that tie with it to the last stage.
    fn decide_place(&mut self, node: &Node<G>, index: usize) -> Result<(), Stopped> {
        let at = self.context(node.ply);
        let frame = &mut self.frames[node.ply];
        while frame.groups.pop_if(|group| group.end == index).is_some() {}
        loop {
            let stage = frame.groups.len();
            let (mut end, mut credit) = (frame.candidates.len(), None);
            if let Some(group) = frame.groups.last_mut() {
                let rest = &mut frame.candidates[index..group.end];
                end = index + bring_best_forward(rest, group.picks, &mut self.spare);
                group.picks += 1;
                let placed = rest[0].score != 0.0 || self.stages[stage - 1][0].ranks_every_move();
                credit = group.credit.or(placed.then_some(stage - 1));
            }
            if end == index + 1 || stage == self.stages.len() {
                (frame.settled, frame.credit) = (end, credit);
                return Ok(());
            }
            let tied = &mut frame.candidates[index..end];
            tied.iter_mut().for_each(|candidate| candidate.score = 0.0);
            for scorer in &mut self.stages[stage] {
                scorer.score(node, at, frame.key, tied)?;
            }
            frame.groups.push(Group { end, picks: 0, credit });
        }
    }
}

/// Moves the best-scored candidates to the front, keeping order among equals, and counts them.
fn bring_best_forward<M: Copy>(
    rest: &mut [Candidate<M>],
    picks: usize,
    spare: &mut Vec<Candidate<M>>,
) -> usize {
    if picks == PICKS_BEFORE_SORTING {
        rest.sort_by(|a, b| b.score.total_cmp(&a.score));
    }
    let first = rest[0].score;
    if picks >= PICKS_BEFORE_SORTING {
        return rest.iter().take_while(|other| other.score == first).count().max(1);
    }
    let best =
        rest.iter().fold(first, |best, other| if other.score > best { other.score } else { best });
    match rest.iter().filter(|candidate| candidate.score == best).count() {
        0 => 1,
        all if all == rest.len() => all,
        1 => {
            let place = rest.iter().position(|candidate| candidate.score == best).unwrap_or(0);
            let only = rest[place];
            rest.copy_within(..place, 1);
            rest[0] = only;
            1
        }
        ties => {
            spare.clear();
            spare.extend_from_slice(rest);
            let (mut front, mut back) = (0, ties);
            for &candidate in spare.iter() {
                let tied = candidate.score == best;
                rest[std::hint::select_unpredictable(tied, front, back)] = candidate;
                (front, back) = (front + usize::from(tied), back + usize::from(!tied));
            }
            ties
        }
    }
}

impl<G: Game> Orderer<G> for Picker<'_, G> {
    fn open(&mut self, node: &Node<G>) -> usize {
        while self.frames.len() <= node.ply {
            self.frames.push(Frame {
                candidates: Vec::new(),
                groups: Vec::new(),
                settled: 0,
                credit: None,
                key: 0,
                child_key: 0,
                played: NO_MOVE,
            });
        }
        let key = node.ply.checked_sub(1).map_or(self.root_key, |ply| self.frames[ply].child_key);
        self.listed.clear();
        node.list(&mut self.listed);
        let frame = &mut self.frames[node.ply];
        frame.candidates.clear();
        let unscored = |(&play, listed)| Candidate { play, listed, score: 0.0 };
        frame.candidates.extend(self.listed.iter().zip(0..).map(unscored));
        frame.groups.clear();
        (frame.settled, frame.key) = (0, key);
        frame.candidates.len()
    }

    #[inline]
    fn pick(&mut self, node: &Node<G>, index: usize) -> Result<G::Move, Stopped> {
        if index >= self.frames[node.ply].settled {
            self.decide_place(node, index)?;
        }
        let frame = &mut self.frames[node.ply];
        let Candidate { play, listed, .. } = frame.candidates[index];
        frame.child_key = seed::derive(frame.key, listed.into());
        frame.played = node.game.move_id(node.position, play);
        Ok(play)
    }

    fn credit(&self, ply: usize) -> usize {
        self.frames[ply].credit.unwrap_or(self.stages.len())
    }

    fn learn(&mut self, node: &Node<G>, index: usize) {
        let at = self.context(node.ply);
        let tried = &self.frames[node.ply].candidates[..=index];
        let bonus = self.bonus.at(node.depth);
        for scorer in self.stages.iter_mut().flatten() {
            scorer.learn(node, at, bonus, tried);
        }
    }

    #[cfg(feature = "front")]
    fn killers(&self, ply: usize) -> Option<Vec<u32>> {
        let killers = self.memories().find(|memory| matches!(memory, Memory::Killers { .. }))?;
        Some(killers.named(self.context(ply)).iter().copied().filter(|&id| id != NO_MOVE).collect())
    }

    #[cfg(feature = "front")]
    fn history(&self, ply: usize, move_id: u32) -> Option<i32> {
        self.memories().find_map(|memory| match memory {
            Memory::History(counters) => Some(counters.history(self.context(ply), move_id)),
            Memory::Killers { .. } | Memory::Countermoves(_) | Memory::Continuation { .. } => None,
        })
    }

    fn cost(&self) -> Cost {
        self.stages.iter().flatten().map(Scorer::cost).fold(Cost::default(), |sum, cost| Cost {
            evaluations: sum.evaluations + cost.evaluations,
            nodes: sum.nodes + cost.nodes,
        })
    }
}
