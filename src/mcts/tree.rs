//! The growing tree, and one playout through it.

use super::lineup::{Lineup, Waiting, guess};
use super::{Config, FirstPlay, Observer, Rival};
use crate::game::{Game, depth_below};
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

pub(crate) struct Tree<'a, G: Game, W> {
    position: G::Position,
    root: Branch<G::Move>,
    key: u64,
    depth: u32,
    pub visits: u64,
    walker: Walker<'a, G, W>,
}

struct Walker<'a, G: Game, W> {
    config: &'a Config,
    lineup: Lineup<'a, G>,
    rollouts: Stream,
    deepest: u32,
    observer: W,
}

impl<'a, G: Game, W: Observer<G>> Tree<'a, G, W> {
    /// A search of an undecided `position` that looks at most `depth` plies ahead.
    pub(crate) fn new(
        game: &'a G,
        (position, depth): (G::Position, u32),
        config: &'a Config,
        picker: Option<Picker<'a, G>>,
        key: u64,
        meter: &'a Meter,
        observer: W,
    ) -> Self {
        let (listed, logits) = Default::default();
        let lineup = Lineup { game, picker, policy: config.policy, meter, listed, logits };
        let walker = Walker { config, lineup, rollouts: Stream::new(key), deepest: 0, observer };
        Self { position, root: Branch::default(), key, depth, visits: 0, walker }
    }

    /// Runs playouts until the root has this many `visits`.
    pub(crate) fn grow_to(&mut self, visits: u64) -> Result<(), Stopped> {
        while self.visits < visits {
            self.visits += 1;
            let at = self.start();
            self.walker.descend(&mut self.root, &self.position, self.visits, at)?;
        }
        self.walker.lineup.meter.check()
    }

    /// The root's open moves, in the order of their opening.
    pub(crate) fn open_moves(&self) -> &[Child<G::Move>] {
        &self.root.children
    }

    /// All the moves of a node, in the order in which they would be opened. The `line` to it gives
    /// each move by its place among the open ones.
    pub(crate) fn all_moves(&mut self, line: &[usize]) -> Result<Vec<G::Move>, Stopped> {
        let (mut position, mut branch) = (self.position.clone(), Some(&self.root));
        let mut at = self.start();
        for &place in line {
            let child = &branch.expect("a line goes through open moves").children[place];
            let game = self.walker.lineup.game;
            (branch, at) = (child.branch.as_deref(), at.below(game, &position, place));
            position = game.play(&position, child.play);
        }
        let mut moves = Vec::new();
        self.walker.lineup.moves(&position, at.plies_left, at.key, 0..usize::MAX, &mut moves)?;
        Ok(moves.into_iter().map(|waiting| waiting.play).collect())
    }

    fn start(&self) -> Place {
        Place { key: self.key, ply: 0, plies_left: self.depth }
    }

    #[cfg(feature = "front")]
    pub(crate) fn observer(&mut self) -> &mut W {
        &mut self.walker.observer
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

impl Place {
    /// That of the open move in `place`, from this node's `position`.
    fn below<G: Game>(self, game: &G, position: &G::Position, place: usize) -> Self {
        let key = seed::derive(self.key, place as u64);
        Self { key, ply: self.ply + 1, plies_left: depth_below(game, position, self.plies_left) }
    }
}

impl<G: Game, W: Observer<G>> Walker<'_, G, W> {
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
        let place = self.choose(branch, has_room, visits);
        if place == open {
            branch.open_next();
            self.observer.expand(visits, position, branch.children[place].play);
        }
        self.lineup.meter.spend(1);
        self.lineup.meter.pace(1 + open)?;
        let child = &mut branch.children[place];
        let next = game.play(position, child.play);
        let below = at.below(game, position, place);
        self.deepest = self.deepest.max(below.ply);
        child.visits += 1;
        let reward = 1.0
            - match game.outcome(&next) {
                Some(result) => self.end(&next, game.reward(result)),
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
        child.curiosity = self.config.curiosity(child.prior, seen);
        self.observer.back_up(child.visits, child.mean);
        Ok(reward)
    }

    /// Tells the observer of the `reward` for the side to move at the playout's last node, and returns it.
    fn end(&mut self, last: &G::Position, reward: f64) -> f64 {
        self.observer.simulate(last, 1.0 - reward);
        reward
    }

    /// The place of the move to follow. One past the open moves stands for the next that waits.
    /// Untried moves share one reward and wait in the order of their priors, so no other can win.
    fn choose(&mut self, branch: &Branch<G::Move>, has_room: bool, visits: u64) -> usize {
        let (config, open) = (self.config, branch.children.len());
        let lent_reward = match config.first_play {
            _ if !has_room => None,
            FirstPlay::Open => return open,
            _ if open == 0 => return open,
            FirstPlay::Parent => Some(branch.mean()),
            FirstPlay::Value(reward) => Some(reward),
        };
        let urge = config.urge(visits);
        let rival = |visits: u32, mean: f64, prior: f32, curiosity: f64| Rival {
            visits,
            mean,
            prior: prior.into(),
            score: mean + urge * curiosity,
        };
        let untried = lent_reward
            .zip(branch.waiting.last())
            .map(|(reward, next)| rival(0, reward, next.prior, config.curiosity(next.prior, 0.0)));
        let tried = |own: &Child<_>| rival(own.visits, own.mean, own.prior, own.curiosity);
        let mut best = (0, f64::MIN);
        for (place, Rival { score, .. }) in branch.children.iter().map(tried).enumerate() {
            best = if score > best.1 { (place, score) } else { best };
        }
        let chosen = if untried.is_some_and(|own| own.score > best.1) { open } else { best.0 };
        let rivals = || branch.children.iter().map(tried).chain(untried).collect();
        self.observer.select(visits, chosen, rivals);
        chosen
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

    /// The reward for the mover of a new, undecided position.
    fn estimate(&mut self, mut position: G::Position, mut plies_left: u32) -> Result<f64, Stopped> {
        let Lineup { game, meter, listed, .. } = &mut self.lineup;
        let mut plies = 0;
        while self.config.rollouts && plies_left > 0 && game.outcome(&position).is_none() {
            listed.clear();
            game.moves(&position, listed);
            meter.spend(1);
            meter.pace(listed.len())?;
            let place = self.rollouts.below(listed.len());
            self.observer.roll(place);
            plies_left = depth_below(*game, &position, plies_left);
            position = game.play(&position, listed[place]);
            plies += 1;
        }
        let reward = guess(*game, &position);
        Ok(self.end(&position, if plies % 2 == 0 { reward } else { 1.0 - reward }))
    }
}
