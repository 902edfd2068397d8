//! A sentence for each phase of a playout, with its arithmetic, and for the result.

use super::state::Moment;
use crate::game::Pieces;
use crate::lesson::game::number::number;
use crate::mcts::{Policy, Rival};
use crate::output::number::{counted, thousands};
use crate::recording::{Credit, Phase};

/// A longer rollout is not spelt out, and nor is the arithmetic of more nodes.
const MOST_MOVES: usize = 42;
const MOST_CREDITS: usize = 2;

impl Moment<'_> {
    /// The score in letters, with the value of its constant.
    pub(super) fn formula(&self) -> String {
        let c = self.playouts.config.exploration;
        match self.playouts.config.policy {
            Policy::Uct => format!("Q + {c}*sqrt(ln(N)/n)"),
            Policy::Puct { .. } => format!("Q + {c}*P*sqrt(N)/(1+n)"),
        }
    }

    /// The score with the numbers in it, on the parent's `visits`-th visit.
    pub(super) fn arithmetic(&self, visits: u64, rival: &Rival) -> String {
        let (c, n) = (self.playouts.config.exploration, rival.visits);
        let [mean, prior, score] = [rival.mean, rival.prior, rival.score].map(number);
        match self.playouts.config.policy {
            Policy::Uct => format!("{mean} + {c}*sqrt(ln({visits})/{}) = {score}", n.max(1)),
            Policy::Puct { .. } => format!("{mean} + {c}*{prior}*sqrt({visits})/(1+{n}) = {score}"),
        }
    }

    /// "(2*0.5 + 1)/3 = 0.667".
    pub(super) fn new_mean(Credit { before, reward, after, .. }: &Credit) -> String {
        match before.visits {
            0 => number(after.mean),
            visits => {
                let [old, reward, new] = [before.mean, *reward, after.mean].map(number);
                format!("({visits}*{old} + {reward})/{} = {new}", after.visits)
            }
        }
    }

    /// The player whose reward a node shows.
    pub(super) fn owner(&self, node: usize) -> &'static str {
        self.trace.player(self.trace.visits[node].ply + 1)
    }

    /// "1 for X and 0 for O", from the reward of the step.
    pub(super) fn rewards(&self) -> String {
        let (trace, own) = (self.trace, self.trace.steps[self.index].value);
        let first = if self.owner(self.node()) == trace.player(0) { own } else { 1.0 - own };
        let [first, second] = [first, 1.0 - first].map(number);
        format!("{first} for {} and {second} for {}", trace.player(0), trace.player(1))
    }

    pub(in crate::lesson::game) fn sentence(&self) -> String {
        let said = match self.phase {
            Phase::Select { visits, chosen, rivals } => self.selection(*visits, *chosen, rivals),
            Phase::Expand { visits } => self.expansion(*visits),
            Phase::Simulate { rollout, is_decided } => self.simulation(rollout, *is_decided),
            Phase::BackUp(_) if self.index + 1 == self.trace.steps.len() => self.result(),
            Phase::BackUp(credits) => self.backing_up(credits),
        };
        format!("Playout {}, {said}", thousands(self.playout() as u64))
    }

    fn selection(&self, visits: u64, chosen: usize, rivals: &[Rival]) -> String {
        let (trace, node, winner) = (self.trace, self.node(), &rivals[chosen]);
        let lineup = self.lineup(node);
        let (name, title) = (trace.in_words(&lineup[chosen]), trace.title(node));
        let why = match rivals.iter().filter(|own| own.score == winner.score).count() {
            _ if lineup.len() == 1 => "it is the only move".into(),
            _ if rivals.len() == 1 => "no other move is open yet".into(),
            1 => format!("its score is the highest, {}", self.arithmetic(visits, winner)),
            _ => {
                format!("it is the first of those that tie at {}", self.arithmetic(visits, winner))
            }
        };
        let lent = if winner.visits == 0 {
            " It is untried, so the first-play setting gives its Q."
        } else {
            ""
        };
        let player = trace.player(trace.visits[node].ply);
        format!("select: on visit {visits} to {title}, {player} follows {name}, since {why}.{lent}")
    }

    fn expansion(&self, visits: u64) -> String {
        let (trace, own) = (self.trace, &self.trace.visits[self.node()]);
        let parent = own.parent.unwrap_or(0);
        let (name, title) = (trace.in_words(&trace.move_to(self.node())), trace.title(parent));
        let has_just_opened = own.turn > 0 && self.playouts.opening(own.turn) == Some(visits);
        let state = if has_just_opened { "opens" } else { "is open and untried" };
        let has_more = own.turn + 1 < self.playouts.lineups[parent].len();
        let next = match self.playouts.opening(own.turn + 1) {
            Some(opening) if has_more && opening > visits => {
                format!(" The next move there stays closed until visit {opening}.")
            }
            _ => String::new(),
        };
        format!("expand: on visit {visits} to {title}, {name} {state}, so it joins the tree.{next}")
    }

    fn simulation(&self, rollout: &[usize], is_decided: bool) -> String {
        let (trace, node) = (self.trace, self.node());
        let reward = trace.steps[self.index].value;
        let winner = trace.player(trace.visits[node].ply + usize::from(reward > 0.5));
        let end = match trace.pieces {
            _ if !is_decided => "the horizon, where the evaluation guesses".into(),
            None => "a leaf".into(),
            Some(_) if reward == 0.5 => "a draw".into(),
            Some(Pieces::Discs) => format!("a sure win for {winner}"),
            Some(Pieces::Marks | Pieces::Chessmen) => format!("a win for {winner}"),
        };
        let (line, title) = (trace.line_to(node), trace.title(node));
        let how = match rollout.len() {
            0 if is_decided && trace.pieces.is_none() => format!("{title} ends the game"),
            0 if is_decided => format!("{title} is {end}, so there is nothing to play"),
            0 => format!("the evaluation of {title} stands in for a game"),
            1..=MOST_MOVES => {
                let names = trace.positions.names(&[&line, rollout].concat());
                let played = names[line.len()..].join(", ");
                format!("from {title}, random play picks {played} and reaches {end}")
            }
            moves => format!("from {title}, {moves} random moves reach {end}"),
        };
        format!("simulate: {how}. The reward is {}.", self.rewards())
    }

    fn backing_up(&self, credits: &[Credit]) -> String {
        let credit = |own: &Credit| {
            format!(
                "Now {} has {}, and {}'s mean is {}.",
                self.trace.title(own.node),
                counted(own.after.visits.into(), "visit", "visits"),
                self.owner(own.node),
                Self::new_mean(own)
            )
        };
        let nearest_the_root = &credits[credits.len().saturating_sub(MOST_CREDITS)..];
        let said: Vec<String> = nearest_the_root.iter().map(credit).collect();
        format!("back up: the reward goes up the line. {}", said.join(" "))
    }

    /// The move that is played, and how it compares with the truth.
    fn result(&self) -> String {
        let (trace, lineup) = (self.trace, self.lineup(0));
        let chosen = self.played();
        let grown = self.grown();
        let visits = |turn: usize| grown.child(0, turn).map(|child| grown.tallies[child].visits);
        let is_tied =
            (0..lineup.len()).any(|turn| turn != chosen && visits(turn) == visits(chosen));
        let tie = if is_tied { ", where the higher mean breaks a tie" } else { "" };
        let said = format!(
            "back up, and stop. {} plays {}, which has the most visits{tie}.",
            trace.player(0),
            trace.in_words(&lineup[chosen])
        );
        let truth = &self.playouts.true_rewards;
        let Some(best) = (0..truth.len()).find(|&turn| self.playouts.is_truly_best(turn)) else {
            return said;
        };
        if self.playouts.is_truly_best(chosen) {
            return format!("{said} No move is truly better.");
        }
        let fate = match self.playouts.opening(best) {
            _ if best < trace.visits[0].children.len() => "got too few visits".into(),
            Some(opening) if opening <= self.playouts.config.visits => "was never tried".into(),
            Some(opening) => format!("is shut out until visit {}", thousands(opening)),
            None => "is shut out for good".into(),
        };
        let [own, most] = [truth[chosen], truth[best]].map(number);
        let name = trace.in_words(&lineup[best]);
        format!("{said} It is truly worth {own}, but {name} is worth {most} and {fate}.")
    }

    pub(in crate::lesson::game) fn counts(&self) -> String {
        let step = &self.trace.steps[self.index];
        let [done, all, nodes] =
            [step.leaves.into(), self.playouts.config.visits, step.nodes.into()].map(thousands);
        format!("Playouts: {done} of {all}. Tree: {nodes} nodes.")
    }

    pub(in crate::lesson::game) fn legend(&self) -> String {
        let truth = match self.playouts.true_rewards.is_empty() {
            true => "The true values would take too long to find here.",
            false => "A true value is the reward under best play.",
        };
        format!(
            "A node shows visits×mean, for the player who moved into it. {} {truth}",
            self.trace.rewards()
        )
    }
}
