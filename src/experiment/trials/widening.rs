//! One Monte Carlo trial, judged against the true values of the root's moves.

use std::sync::Arc;

use super::game_trials::{GameTrials, TrialStart};
use super::judge;
use crate::counts::Counts;
use crate::experiment::trial::{Outcome, Widening};
use crate::game::Game;
use crate::mcts::{Config, Observer, Tree};
use crate::meter::Stopped;

/// The root of a Monte Carlo search at one moment. Moves stand in the order of their opening.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Snapshot {
    /// The visits of each open move.
    pub visits: Vec<u32>,
    pub chosen: usize,
    /// The places of the truly best moves.
    pub best: Vec<usize>,
    /// Every move, open or not.
    pub names: Arc<[String]>,
}

impl<G: Game + 'static> GameTrials<G> {
    /// The plies that a playout from `root` may last.
    pub(super) fn reach(&self, root: &G::Position) -> u32 {
        self.depth().min(self.game.plies_left(root).unwrap_or(u32::MAX))
    }

    /// A search of a trial's undecided root, before its first playout.
    pub(super) fn plant<'a, W: Observer<G>>(
        &'a self,
        config: &'a Config,
        start: &TrialStart<'a, G>,
        observer: W,
    ) -> Tree<'a, G, W> {
        let picker = (!self.is_listed).then(|| self.picker(start));
        let root = (start.root.clone(), self.reach(&start.root));
        Tree::new(&*self.game, root, config, picker, start.key, start.aids.meter, observer)
    }

    /// What each of the root's `moves` earns its player under best play.
    pub(super) fn true_rewards(
        &self,
        TrialStart { root, aids, .. }: &TrialStart<G>,
        moves: &[G::Move],
    ) -> Result<Vec<f64>, Stopped> {
        let children = moves.iter().map(|&play| (self.game.play(root, play), self.reach(root) - 1));
        let (values, _) = judge::true_values(aids, children)?;
        Ok(values.iter().map(|value| self.game.reward(-value)).collect())
    }

    /// Searches in `frames` equal stages, and shows the root to `see` after each.
    pub(super) fn widen(
        &self,
        config: &Config,
        start: &TrialStart<G>,
        frames: u64,
        see: &mut dyn FnMut(Snapshot),
    ) -> Result<Outcome, Stopped> {
        let game = &*self.game;
        let TrialStart { root, aids, .. } = start;
        if let Some(result) = game.outcome(root) {
            let best_move = self.named(root, game.deciding_move(root));
            let widening = Some(Widening { best_open: true, ..Widening::default() });
            return Ok(Outcome {
                value: Some(game.reward(result)),
                best_move,
                widening,
                ..Outcome::default()
            });
        }
        let mut tree = self.plant(config, start, ());
        let moves = tree.all_moves(&[])?;
        let rewards = self.true_rewards(start, &moves)?;
        let best_reward = rewards.iter().copied().fold(0.0, f64::max);
        let best: Vec<usize> =
            (0..moves.len()).filter(|&place| rewards[place] == best_reward).collect();
        let names: Arc<[String]> = match frames {
            1 => Arc::default(),
            _ => moves.iter().map(|&play| game.notation(root, play)).collect(),
        };
        for frame in 1..=frames {
            tree.grow_to((config.visits * frame).div_ceil(frames))?;
            let visits = tree.open_moves().iter().map(|child| child.visits).collect();
            see(Snapshot {
                visits,
                chosen: tree.choice(),
                best: best.clone(),
                names: Arc::clone(&names),
            });
        }
        let (open, chosen) = (tree.open_moves(), tree.choice());
        Ok(Outcome {
            value: Some(open[chosen].mean),
            best_move: game.notation(root, open[chosen].play),
            counts: Counts { nodes: aids.meter.spent(), ..Counts::default() },
            widening: Some(Widening {
                root_moves: moves.len() as u64,
                root_children: open.len() as u64,
                best_open: best.first().is_some_and(|&place| place < open.len()),
                regret: best_reward - rewards[chosen],
                depth_reached: tree.deepest(),
            }),
            verdict: None,
        })
    }
}
