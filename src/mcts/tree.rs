//! The growing tree, and one playout through it.

use super::lineup::{Lineup, Waiting, guess};
use super::{Config, FirstPlay, Policy};
use crate::game::Game;
use crate::meter::{Meter, Stopped};
use crate::order::Picker;
use crate::seed::{self, Stream};

/// The most memory that one visit can add: a child, its branch and the allocator's slack.
pub(crate) const BYTES_PER_VISIT: u64 = 256;

/// An opened move.
pub(crate) struct Child<M> {
    pub play: M,
    pub visits: u32,
    prior: f32,
    /// The mean reward, for the side that played the move.
    pub mean: f64,
    /// The move's own factor of the exploration term.
    curiosity: f64,
    /// Made on the second visit.
    branch: Option<Box<Branch<M>>>,
}

struct Branch<M> {
    children: Vec<Child<M>>,
    /// The next few moves to open, last first, so that ordering is not repeated for each.
    waiting: Vec<Waiting<M>>,
    /// Unknown, and so as high as can be, until the moves are first listed.
    legal: usize,
}

impl<M> Default for Branch<M> {
    fn default() -> Self {
        Self { children: Vec::new(), waiting: Vec::new(), legal: usize::MAX }
    }
}

impl<M> Branch<M> {
    fn open_next(&mut self) {
        if let Some(Waiting { play, prior }) = self.waiting.pop() {
            self.children.push(Child {
                play,
                visits: 0,
                prior,
                mean: 0.0,
                curiosity: 0.0,
                branch: None,
            });
        }
        if self.waiting.is_empty() {
            self.waiting = Vec::new();
        }
    }

    /// The mean reward of the playouts through its moves, for its mover.
    fn mean(&self) -> f64 {
        let visits = |child: &Child<M>| f64::from(child.visits);
        let total: f64 = self.children.iter().map(|child| child.mean * visits(child)).sum();
        total / self.children.iter().map(visits).sum::<f64>()
    }
}

pub(crate) struct Tree<'a, G: Game> {
    position: G::Position,
    root: Branch<G::Move>,
    key: u64,
    depth: u32,
    pub visits: u64,
    walker: Walker<'a, G>,
}

struct Walker<'a, G: Game> {
    config: &'a Config,
    lineup: Lineup<'a, G>,
    rollouts: Stream,
    deepest: u32,
}

impl<'a, G: Game> Tree<'a, G> {
    /// A search of an undecided `position` that looks at most `depth` plies ahead.
    pub(crate) fn new(
        game: &'a G,
        (position, depth): (G::Position, u32),
        config: &'a Config,
        picker: Option<Picker<'a, G>>,
        key: u64,
        meter: &'a Meter,
    ) -> Self {
        let (listed, logits) = Default::default();
        let lineup = Lineup { game, picker, policy: config.policy, meter, listed, logits };
        let walker = Walker { config, lineup, rollouts: Stream::new(key), deepest: 0 };
        Self { position, root: Branch::default(), key, depth, visits: 0, walker }
    }

    /// Runs playouts until the root has this many `visits`.
    pub(crate) fn grow_to(&mut self, visits: u64) -> Result<(), Stopped> {
        while self.visits < visits {
            self.visits += 1;
            let at = Place { key: self.key, ply: 0, plies_left: self.depth };
            self.walker.descend(&mut self.root, &self.position, self.visits, at)?;
        }
        self.walker.lineup.meter.check()
    }

    /// The root's open moves, in the order of their opening.
    pub(crate) fn open_moves(&self) -> &[Child<G::Move>] {
        &self.root.children
    }

    /// All the root's moves, in the order in which they would be opened.
    pub(crate) fn all_moves(&mut self) -> Result<Vec<G::Move>, Stopped> {
        let mut moves = Vec::new();
        self.walker.lineup.moves(
            &self.position,
            self.depth,
            self.key,
            0..usize::MAX,
            &mut moves,
        )?;
        Ok(moves.into_iter().map(|waiting| waiting.play).collect())
    }

    /// The place of the final move among the open ones.
    pub(crate) fn choice(&self) -> usize {
        let children = self.root.children.iter().enumerate().rev();
        let best = children
            .max_by(|(_, a), (_, b)| a.visits.cmp(&b.visits).then(a.mean.total_cmp(&b.mean)));
        best.map_or(0, |(place, _)| place)
    }

    /// The deepest ply that the tree has reached.
    pub(crate) fn deepest(&self) -> u32 {
        self.walker.deepest
    }
}

#[derive(Clone, Copy)]
struct Place {
    key: u64,
    ply: u32,
    plies_left: u32,
}

impl<G: Game> Walker<'_, G> {
    /// One playout from a node on its `visits`-th visit. Returns the reward for its mover.
    fn descend(
        &mut self,
        branch: &mut Branch<G::Move>,
        position: &G::Position,
        visits: u64,
        at: Place,
    ) -> Result<f64, Stopped> {
        let (game, open) = (self.lineup.game, branch.children.len());
        let has_room = open < branch.legal && open < self.config.schedule.width(visits);
        if has_room && branch.waiting.is_empty() {
            self.line_up(branch, position, at)?;
        }
        let place = if has_room && self.prefers_a_new_move(branch, visits) {
            branch.open_next();
            open
        } else {
            self.select(&branch.children, visits).0
        };
        self.lineup.meter.spend(1);
        self.lineup.meter.pace(1 + open)?;
        let child = &mut branch.children[place];
        let next = game.play(position, child.play);
        let key = seed::derive(at.key, place as u64);
        let below = Place { key, ply: at.ply + 1, plies_left: at.plies_left - 1 };
        self.deepest = self.deepest.max(below.ply);
        child.visits += 1;
        let reward = 1.0
            - match game.outcome(&next) {
                Some(result) => game.reward(result),
                None if child.visits == 1 || below.plies_left == 0 => {
                    self.estimate(next, below.plies_left)?
                }
                None => self.descend(
                    child.branch.get_or_insert_default(),
                    &next,
                    child.visits.into(),
                    below,
                )?,
            };
        let seen = f64::from(child.visits);
        child.mean += (reward - child.mean) / seen;
        child.curiosity = self.curiosity(child.prior, seen);
        Ok(reward)
    }

    /// UCT's formula has no value for an unvisited move, so that counts as visited once.
    fn curiosity(&self, prior: f32, visits: f64) -> f64 {
        match self.config.policy {
            Policy::Uct => 1.0 / visits.max(1.0).sqrt(),
            Policy::Puct { .. } => f64::from(prior) / (1.0 + visits),
        }
    }

    /// The parent's factor of the exploration term.
    fn urge(&self, visits: u64) -> f64 {
        self.config.exploration
            * match self.config.policy {
                Policy::Uct => libm::log(visits as f64).sqrt(),
                Policy::Puct { .. } => (visits as f64).sqrt(),
            }
    }

    /// Unvisited moves share one value and wait in the order of their priors, so only the next of
    /// them can beat the visited ones.
    fn prefers_a_new_move(&self, branch: &Branch<G::Move>, visits: u64) -> bool {
        let reward = match self.config.first_play {
            FirstPlay::Open => return true,
            _ if branch.children.is_empty() => return true,
            FirstPlay::Parent => branch.mean(),
            FirstPlay::Value(reward) => reward,
        };
        let (_, score_to_beat) = self.select(&branch.children, visits);
        let score =
            |next: &Waiting<_>| reward + self.urge(visits) * self.curiosity(next.prior, 0.0);
        branch.waiting.last().is_some_and(|next| score(next) > score_to_beat)
    }

    /// Lists the next few moves to open.
    fn line_up(
        &mut self,
        branch: &mut Branch<G::Move>,
        position: &G::Position,
        at: Place,
    ) -> Result<(), Stopped> {
        // Doubling keeps both the listings and the unopened moves in proportion to the open.
        let open = branch.children.len();
        let batch = (open + 1).min(branch.legal - open);
        branch.waiting.reserve_exact(batch);
        branch.children.reserve_exact(batch);
        let places = open..open + batch;
        branch.legal =
            self.lineup.moves(position, at.plies_left, at.key, places, &mut branch.waiting)?;
        branch.waiting.reverse();
        Ok(())
    }

    /// The place of the visited move with the highest score, and that score.
    fn select(&self, children: &[Child<G::Move>], visits: u64) -> (usize, f64) {
        let urge = self.urge(visits);
        let mut best = (0, f64::MIN);
        for (place, child) in children.iter().enumerate() {
            let score = child.mean + urge * child.curiosity;
            best = if score > best.1 { (place, score) } else { best };
        }
        best
    }

    /// The reward for the mover of a new, undecided position.
    fn estimate(&mut self, mut position: G::Position, plies_left: u32) -> Result<f64, Stopped> {
        let Lineup { game, meter, listed, .. } = &mut self.lineup;
        let mut plies = 0;
        while self.config.rollouts && plies < plies_left && game.outcome(&position).is_none() {
            listed.clear();
            game.moves(&position, listed);
            meter.spend(1);
            meter.pace(listed.len())?;
            position = game.play(&position, listed[self.rollouts.below(listed.len())]);
            plies += 1;
        }
        let reward = guess(*game, &position);
        Ok(if plies % 2 == 0 { reward } else { 1.0 - reward })
    }
}
