//! Turns each term of an ordering into scores for a group of moves.

use super::learned::{Context, Counters, Learning, Memory};
use super::places;
use super::spec::Ordering;
use super::term::Term;
use super::{Cost, Heuristic, Node};
use crate::game::{Game, Hint};
use crate::meter::Stopped;
use crate::score::Score;
use crate::seed;

/// A separate search that an ordering may use. It is handed down from the layer above.
pub(crate) trait Probe<G: Game> {
    /// The value of `position`, looking `depth` plies ahead.
    fn value(&mut self, position: &G::Position, depth: u32) -> Result<Score, Stopped>;

    fn cost(&self) -> Cost;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ProbeKind {
    /// One static evaluation.
    Static,
    /// A search to the depth asked for.
    Shallow,
    /// The value that the main search would find, by whatever means.
    Oracle,
}

/// What the layer above supplies to terms that need more than the game.
pub(crate) trait OrderingSupport<'a, G: Game> {
    fn probe(&self, kind: ProbeKind) -> Box<dyn Probe<G> + 'a>;

    fn learning(&self) -> Learning {
        Learning::default()
    }

    /// A registered heuristic. Planning has checked that it exists for this game.
    fn heuristic(&self, _name: &str) -> Option<Box<dyn Heuristic<G>>> {
        None
    }
}

/// A legal move with its score, so that the two are never moved apart.
#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate<M> {
    pub play: M,
    /// Its place in the game's own list.
    pub listed: u32,
    pub score: f64,
}

/// Where true values come from: the game itself, or a search.
pub(super) struct Oracle<'a, G: Game>(Option<Box<dyn Probe<G> + 'a>>);

impl<G: Game> Oracle<'_, G> {
    fn rank(&mut self, node: &Node<G>, play: G::Move) -> Result<f64, Stopped> {
        let Some(probe) = &mut self.0 else { return Ok(node.game.true_rank(node.position, play)) };
        Ok(-probe.value(&node.game.play(node.position, play), node.depth.saturating_sub(1))?)
    }

    /// The place in `group` of the first of its best moves.
    fn best(&mut self, node: &Node<G>, group: &[Candidate<G::Move>]) -> Result<usize, Stopped> {
        let mut best = (0, f64::NEG_INFINITY);
        for (index, candidate) in group.iter().enumerate() {
            let rank = self.rank(node, candidate.play)?;
            best = if rank > best.1 { (index, rank) } else { best };
        }
        Ok(best.0)
    }
}

/// One term with its state.
pub(super) enum Scorer<'a, G: Game> {
    Natural,
    Random,
    Sorted {
        oracle: Oracle<'a, G>,
        sign: f64,
    },
    Accuracy {
        oracle: Oracle<'a, G>,
        chance: f64,
    },
    /// With no `chances`, it is the strong order.
    Placed {
        oracle: Oracle<'a, G>,
        chances: Option<Vec<f64>>,
        scores: Vec<f64>,
    },
    Weighted {
        scorer: Box<Self>,
        weight: f64,
        before: Vec<f64>,
    },
    Lookahead {
        probe: Box<dyn Probe<G> + 'a>,
        plies: u32,
    },
    Hash,
    Learner {
        memory: Memory,
        quiet_only: bool,
    },
    CaptureHistory(Counters),
    Hint(Hint),
    Custom(Box<dyn Heuristic<G>>),
}

impl<'a, G: Game> Scorer<'a, G> {
    pub(super) fn new(
        term: &Term,
        of: &Ordering,
        game: &G,
        above: &dyn OrderingSupport<'a, G>,
    ) -> Self {
        let scorer = Self::unweighted(term, of, game, above);
        match of.weight(term) {
            1.0 => scorer,
            weight => Self::Weighted { scorer: Box::new(scorer), weight, before: Vec::new() },
        }
    }

    fn unweighted(
        term: &Term,
        of: &Ordering,
        game: &G,
        above: &dyn OrderingSupport<'a, G>,
    ) -> Self {
        let offers = game.offers();
        let oracle = || Oracle((!offers.true_values).then(|| above.probe(ProbeKind::Oracle)));
        let learner = |memory| Self::Learner { memory, quiet_only: of.orders_captures() };
        let placed = |chances| Self::Placed { oracle: oracle(), chances, scores: Vec::new() };
        match *term {
            Term::Natural => Self::Natural,
            Term::Random => Self::Random,
            Term::Perfect => Self::Sorted { oracle: oracle(), sign: 1.0 },
            Term::Worst => Self::Sorted { oracle: oracle(), sign: -1.0 },
            Term::Accuracy(chance) => Self::Accuracy { oracle: oracle(), chance },
            Term::FirstCut(_) => unreachable!("a run finds the accuracy before it searches"),
            Term::Strong => placed(None),
            Term::Places(ref chances) => placed(Some(chances.clone())),
            Term::Eval => Self::Lookahead { probe: above.probe(ProbeKind::Static), plies: 1 },
            Term::Shallow(plies) => {
                Self::Lookahead { probe: above.probe(ProbeKind::Shallow), plies }
            }
            Term::Hash => Self::Hash,
            Term::Killer => learner(Memory::killers(above.learning().killer_slots)),
            Term::History => learner(Memory::history(offers.move_ids)),
            Term::Countermove => learner(Memory::countermoves(offers.move_ids)),
            Term::Continuation => learner(Memory::continuation(offers.move_ids)),
            Term::CaptureHistory => Self::CaptureHistory(Counters::new(offers.capture_ids.into())),
            Term::Hint(hint) => Self::Hint(hint),
            Term::Custom(ref name) => above.heuristic(name).map_or(Self::Natural, Self::Custom),
        }
    }

    /// What it has learned, if it is one of the learners.
    #[cfg(feature = "front")]
    pub(super) fn memory(&self) -> Option<&Memory> {
        if let Self::Weighted { scorer, .. } = self {
            return scorer.memory();
        }
        if let Self::Learner { memory, .. } = self { Some(memory) } else { None }
    }

    /// Whether every score is an opinion, zero included.
    pub(super) fn ranks_every_move(&self) -> bool {
        match self {
            Self::Weighted { scorer, .. } => scorer.ranks_every_move(),
            Self::Natural | Self::Sorted { .. } | Self::Lookahead { .. } => true,
            Self::Random | Self::Accuracy { .. } | Self::Placed { .. } | Self::Hash => false,
            Self::Learner { .. } | Self::CaptureHistory(_) | Self::Hint(_) | Self::Custom(_) => {
                false
            }
        }
    }

    /// Adds this term's score to each move of `group`. `key` seeds the node's random choices.
    pub(super) fn score(
        &mut self,
        node: &Node<G>,
        at: Context,
        key: u64,
        group: &mut [Candidate<G::Move>],
    ) -> Result<(), Stopped> {
        let (game, position) = (node.game, node.position);
        match self {
            Self::Natural => {}
            Self::Random => shuffle(key, group),
            Self::Sorted { oracle, sign } => {
                for candidate in group {
                    candidate.score += *sign * oracle.rank(node, candidate.play)?;
                }
            }
            Self::Accuracy { oracle, chance } => {
                let best = oracle.best(node, group)?;
                shuffle(key, group);
                group[places::first_by_accuracy(*chance, best, group.len(), key)].score = 2.0;
            }
            Self::Placed { oracle, chances, scores } => {
                let best = oracle.best(node, group)?;
                let draws = seed::mix(key ^ 1);
                let place = match chances {
                    Some(chances) => places::draw(chances, group.len(), draws),
                    None => places::draw_strong(group.len(), draws),
                };
                shuffle(key, group);
                put_in_place(group, best, place, scores);
            }
            Self::Weighted { scorer, weight, before } => {
                before.clear();
                before
                    .extend(group.iter_mut().map(|candidate| std::mem::take(&mut candidate.score)));
                scorer.score(node, at, key, group)?;
                for (candidate, before) in group.iter_mut().zip(before) {
                    candidate.score = *before + *weight * candidate.score;
                }
            }
            Self::Lookahead { probe, plies } => {
                let depth = node.depth.min(*plies).saturating_sub(1);
                for candidate in group {
                    candidate.score -= probe.value(&game.play(position, candidate.play), depth)?;
                }
            }
            Self::Hash => {
                if let Some(remembered) = node.table_move {
                    add(group, |play| u8::from(game.table_id(position, play) == remembered).into());
                }
            }
            Self::Learner { memory, quiet_only } => add(group, |play| {
                learnable_id(node, play, *quiet_only).map_or(0.0, |id| memory.score(at, id))
            }),
            Self::CaptureHistory(counters) => add(group, |play| {
                game.capture_id(position, play).map_or(0.0, |id| counters.get(id.into()))
            }),
            // The commonest hint gets a loop of its own, with no dispatch inside.
            Self::Hint(Hint::MvvLva) => add(group, |play| game.hint(Hint::MvvLva, position, play)),
            Self::Hint(hint) => add(group, |play| game.hint(*hint, position, play)),
            Self::Custom(heuristic) => add(group, |play| {
                Some(heuristic.score(node, play)).filter(|score| !score.is_nan()).unwrap_or(0.0)
            }),
        }
        Ok(())
    }

    /// Learns from a node where the last move of `tried` cut off and the others failed to.
    pub(super) fn learn(
        &mut self,
        node: &Node<G>,
        at: Context,
        bonus: i32,
        tried: &[Candidate<G::Move>],
    ) {
        let Some((cutter, failures)) = tried.split_last() else { return };
        let verdicts = failures.iter().map(|failed| (failed.play, -bonus));
        let verdicts = verdicts.chain([(cutter.play, bonus)]);
        match self {
            Self::Learner { memory, quiet_only } => {
                // A capture that cuts off says nothing about the quiet moves.
                if learnable_id(node, cutter.play, *quiet_only).is_none() {
                    return;
                }
                for (play, bonus) in verdicts {
                    if let Some(id) = learnable_id(node, play, *quiet_only) {
                        memory.update(at, id, bonus);
                    }
                }
            }
            Self::CaptureHistory(counters) => {
                for (play, bonus) in verdicts {
                    if let Some(id) = node.game.capture_id(node.position, play) {
                        counters.add(id.into(), bonus);
                    }
                }
            }
            Self::Weighted { scorer, .. } => scorer.learn(node, at, bonus, tried),
            Self::Custom(heuristic) => heuristic.learn(node, cutter.play),
            Self::Natural | Self::Random | Self::Sorted { .. } | Self::Accuracy { .. } => {}
            Self::Placed { .. } | Self::Lookahead { .. } | Self::Hash | Self::Hint(_) => {}
        }
    }

    pub(super) fn cost(&self) -> Cost {
        match self {
            Self::Sorted { oracle, .. }
            | Self::Accuracy { oracle, .. }
            | Self::Placed { oracle, .. } => {
                oracle.0.as_ref().map(|probe| probe.cost()).unwrap_or_default()
            }
            Self::Lookahead { probe, .. } => probe.cost(),
            Self::Weighted { scorer, .. } => scorer.cost(),
            Self::Natural | Self::Random | Self::Hash | Self::Learner { .. } => Cost::default(),
            Self::CaptureHistory(_) | Self::Hint(_) | Self::Custom(_) => Cost::default(),
        }
    }
}

#[inline]
fn learnable_id<G: Game>(node: &Node<G>, play: G::Move, quiet_only: bool) -> Option<u32> {
    let skipped = quiet_only && node.game.capture_id(node.position, play).is_some();
    (!skipped).then(|| node.game.move_id(node.position, play))
}

#[inline]
fn add<M: Copy>(group: &mut [Candidate<M>], mut score: impl FnMut(M) -> f64) {
    group.iter_mut().for_each(|candidate| candidate.score += score(candidate.play));
}

fn shuffle<M>(key: u64, group: &mut [Candidate<M>]) {
    let score = places::shuffled_scores(key);
    for candidate in group {
        candidate.score = score(candidate.listed);
    }
}

/// Scores the `chosen` move of a shuffled group so that exactly `place` others come before it.
fn put_in_place<M>(group: &mut [Candidate<M>], chosen: usize, place: usize, others: &mut Vec<f64>) {
    if place == 0 {
        group[chosen].score = 2.0;
        return;
    }
    others.clear();
    others.extend(group.iter().map(|candidate| candidate.score));
    others.swap_remove(chosen);
    let (_, just_before, _) = others.select_nth_unstable_by(place - 1, |a, b| b.total_cmp(a));
    group[chosen].score = just_before.next_down();
}
