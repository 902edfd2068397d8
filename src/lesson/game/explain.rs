//! A sentence for each step of a game's search, and for its result.

use super::number::number;
use super::trace::GameTrace;
use crate::game::Pieces;
use crate::input::capitalised;
use crate::lesson::Bound;
use crate::output::number::{counted, thousands};
use crate::recording::{Event, Settler, Step, Visit};
use crate::score::Window;
use crate::search::TableCutoffs;

impl GameTrace {
    pub(crate) fn sentence(&self, cursor: usize) -> String {
        let index = cursor.min(self.steps.len() - 1);
        if let Some(moment) = self.moment(index) {
            return moment.sentence();
        }
        let step = &self.steps[index];
        let own = &self.visits[step.visit];
        let mut said = Vec::new();
        if self.picks(index) {
            said.push(self.arrival(step.visit));
            said.extend(self.transposition(step));
        }
        match step.event {
            Event::Enter if self.rules.algorithm.prunes => {
                let Window { alpha, beta } = Self::window_for_max(own.ply, step.window);
                let (player, alpha, beta) = (self.player(own.ply), number(alpha), number(beta));
                said.push(format!("Now {player} is to move, with alpha = {alpha}, beta = {beta}."));
                if index == 0 && self.pieces == Some(Pieces::Discs) {
                    said.push("A sooner win is worth more, so the rules alone limit both.".into());
                }
            }
            Event::Enter => said.push(format!("Now {} is to move.", self.player(own.ply))),
            Event::Leaf { is_decided } => said.push(self.leaf(step, is_decided)),
            Event::Settled(settler) => said.push(self.settlement(step.visit, settler)),
            Event::Update { child, improves, narrows } => {
                let value = number(Self::for_max(own.ply, step.value));
                let bound = if own.ply.is_multiple_of(2) { "alpha rises" } else { "beta falls" };
                let effect = match (improves, narrows) {
                    (false, _) => format!("no better, so v stays {value}"),
                    (true, false) => format!("v becomes {value}"),
                    (true, true) => format!("v becomes {value}, and {bound} to {value}"),
                };
                said.push(format!(
                    "{}, {} gets {} from {}: {effect}.",
                    capitalised(&self.whereabouts(step.visit)),
                    self.player(own.ply),
                    self.returned(child),
                    self.in_words(&self.move_to(child)),
                ));
            }
            Event::Cut { .. } => {
                said.push(self.cut(step));
                said.extend(self.teachings(index));
            }
            Event::Return => said.push(self.conclusion(index)),
            Event::Playout(_) => {}
        }
        said.join(" ")
    }

    /// What a visit returned, for MAX: "0" or "at most -1".
    pub(super) fn returned(&self, visit: usize) -> String {
        let own = &self.visits[visit];
        let value = number(Self::for_max(own.ply, self.steps[own.steps.end - 1].value));
        match self.bound(visit) {
            Bound::Exact => value,
            Bound::AtMost => format!("at most {value}"),
            Bound::AtLeast => format!("at least {value}"),
        }
    }

    /// How the search comes to a visit.
    fn arrival(&self, visit: usize) -> String {
        let own = &self.visits[visit];
        let name = || self.in_words(&self.move_to(visit));
        match (own.parent, own.repeats.map(|earlier| &self.visits[earlier])) {
            (_, Some(same)) if same.steps.contains(&own.steps.start) => format!(
                "The table has no move here, so a search to depth {} looks for one.",
                own.depth
            ),
            (None, _) if self.rules.deepening => format!("Search the root to depth {}.", own.depth),
            (None, _) if visit > 0 => "Search the root again, with another window.".into(),
            (None, _) => "Start at the root.".into(),
            (Some(_), Some(_)) => {
                format!(
                    "Search {} again, since the cheaper test found it better than expected.",
                    name()
                )
            }
            (Some(parent), None) if self.visits[parent].depth == own.depth => format!(
                "{} moves again, so {} has to pass.",
                self.player(own.ply),
                self.player(own.ply - 1)
            ),
            (Some(parent), None) => {
                let mover = self.player(own.ply - 1);
                format!(
                    "{mover} tries {}.{}",
                    self.choice(visit),
                    self.test(own, &self.visits[parent])
                )
            }
        }
    }

    /// Says so if a move gets only a cheap test.
    fn test(&self, own: &Visit, parent: &Visit) -> String {
        let is_scouted = self.rules.algorithm.scouts && own.turn > 0 && own.depth > 0;
        match (parent.depth - 1 - own.depth, is_scouted) {
            (0, false) => String::new(),
            (0, true) => " A window of no width tests whether it is better.".into(),
            (plies, _) => format!(
                " It is late, so it is tested {} less deeply.",
                counted(plies.into(), "ply", "plies")
            ),
        }
    }

    fn transposition(&self, step: &Step) -> Option<String> {
        let earlier = self.visits[step.visit].met_before?;
        let boards = [earlier, step.visit].map(|own| self.positions.diagram(&self.line_to(own)));
        let what = if boards[0] == boards[1] { "This position" } else { "Its mirror image" };
        let is_searched_in_vain =
            step.event == Event::Enter && self.rules.table_cutoffs == TableCutoffs::Off;
        let cost = if is_searched_in_vain {
            ", and without table cutoffs it is searched again"
        } else {
            ""
        };
        Some(format!("{what} was met before, by {}{cost}.", self.title(earlier)))
    }

    fn leaf(&self, step: &Step, is_decided: bool) -> String {
        let (ply, value) = (self.visits[step.visit].ply, self.returned(step.visit));
        let winner = self.player(ply + usize::from(step.value < 0.0));
        match self.pieces {
            None if is_decided => format!("It is a leaf, worth {value}."),
            _ if !is_decided && self.rules.quiescence => {
                format!("That is the horizon. With the captures played out, it is worth {value}.")
            }
            _ if !is_decided => format!("That is the horizon, and it is evaluated as {value}."),
            _ if step.value == 0.0 => "That is a draw, worth 0.".into(),
            Some(Pieces::Discs) => format!("Then {winner} is sure to win, which is worth {value}."),
            Some(Pieces::Marks | Pieces::Chessmen) | None => {
                format!("{winner} has won, which is worth {value}.")
            }
        }
    }

    fn settlement(&self, visit: usize, settler: Settler) -> String {
        let cause = match settler {
            Settler::Table => "The table knows",
            Settler::TableOfAChild => "The table's entry for one of its moves shows",
            Settler::Rules => "So few moves are left that the rules alone show",
        };
        format!("{cause} that it is worth {}, so it is not searched.", self.returned(visit))
    }

    /// The visit above that set the bound at which `step` cuts.
    fn holder(&self, step: &Step) -> Option<usize> {
        let path = self.path_to(step.visit);
        let opponents = path.iter().rev().skip(1).step_by(2);
        opponents.copied().find(|&above| {
            let children = self.visits[above].children.iter().map(|&child| &self.visits[child]);
            let mut finished =
                children.filter(|child| child.steps.end <= self.visits[step.visit].steps.start);
            finished.any(|child| self.steps[child.steps.end - 1].value == step.window.beta)
        })
    }

    fn cut(&self, step: &Step) -> String {
        let own = &self.visits[step.visit];
        let [value, bound] =
            [step.value, step.window.beta].map(|of| number(Self::for_max(own.ply, of)));
        let test = if own.ply.is_multiple_of(2) { ">= beta" } else { "<= alpha" };
        let why = match self.holder(step) {
            Some(_) => format!("{} can do as well by an earlier move", self.player(own.ply + 1)),
            None if step.window.beta < own.window.beta => "the rules allow no better".into(),
            None => "that is all that the window asks".into(),
        };
        let effect = match self.untried(step.visit) {
            0 => "No move is left to prune.".into(),
            left => format!("Prune {}.", counted(left as u64, "move", "moves")),
        };
        format!(
            "Cutoff {}: v = {value} {test} = {bound}, and {why}. {effect}",
            self.whereabouts(step.visit)
        )
    }

    fn conclusion(&self, index: usize) -> String {
        let visit = self.steps[index].visit;
        if index + 1 == self.steps.len() {
            return self.result();
        }
        let title = self.title(visit);
        let subject = if self.pieces == Some(Pieces::Chessmen) && self.visits[visit].ply > 0 {
            title
        } else {
            capitalised(&title)
        };
        let kept = match self.visits[visit].written {
            Some(entry) if entry.best_move.is_some() => {
                " The table keeps that, with the best move."
            }
            Some(_) => " The table keeps that.",
            None => "",
        };
        format!("{subject} is worth {}.{kept}", self.returned(visit))
    }

    pub(crate) fn result(&self) -> String {
        let best = self
            .best_move
            .as_ref()
            .map(|best| format!(", and the best move is {}", self.in_words(best)));
        format!(
            "The value is {} for {}{}.",
            number(self.value),
            self.player(0),
            best.unwrap_or_default()
        )
    }

    /// The counters after a step.
    pub(crate) fn counts(&self, cursor: usize) -> String {
        if let Some(moment) = self.moment(cursor) {
            return moment.counts();
        }
        let Step { leaves, nodes, cutoffs, .. } = *self.step(cursor);
        let [leaves, nodes, cutoffs] = [leaves, nodes, cutoffs].map(thousands);
        format!("Leaves: {leaves}. Nodes: {nodes}. Cutoffs: {cutoffs}.")
    }

    /// What the whole search costs, with any work that its steps do not show.
    pub(crate) fn whole_cost(&self) -> String {
        if let Some(playouts) = &self.playouts {
            return format!(
                "Whole search: {} played or rated.",
                counted(playouts.nodes, "move", "moves")
            );
        }
        let Step { leaves, nodes, .. } = *self.last();
        let aside = match self.quiescence_nodes + self.ordering_nodes {
            0 => String::new(),
            more => format!(", and {} more for ordering and quiescence", thousands(more)),
        };
        format!(
            "Whole search: {}, {}{aside}.",
            counted(leaves.into(), "leaf", "leaves"),
            counted(nodes.into(), "node", "nodes")
        )
    }

    pub(crate) fn legend(&self) -> String {
        if let Some(moment) = self.moment(0) {
            return moment.legend();
        }
        format!(
            "Values are for {}, who seeks the highest. An open node shows [alpha,beta], and a finished one its value and its leaves.",
            self.player(0)
        )
    }
}
