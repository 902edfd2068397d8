//! Why a move comes when it does, and what a cut teaches the ordering.

use super::number::number;
use super::trace::GameTrace;
use crate::game::Pieces;
use crate::input::all_of;
use crate::order::Term;
use crate::recording::{Event, Move};

const ORDINALS: [&str; 3] = ["first", "second", "third"];

impl GameTrace {
    /// The child whose move caused the cut at a visit.
    pub(super) fn cutter(&self, visit: usize) -> usize {
        self.visits[visit].children.last().copied().unwrap_or(visit)
    }

    /// How many moves of a searched node were never tried.
    pub(super) fn untried(&self, visit: usize) -> usize {
        let moves = self.positions.moves(&self.line_to(visit)).len();
        moves - 1 - self.visits[self.cutter(visit)].turn
    }

    /// The visit of the latest cut before the step `before` that was made by the same move at the same ply.
    fn earlier_cut(&self, visit: usize, before: usize) -> Option<usize> {
        let own = &self.visits[visit];
        let cuts = (0..before).rev().filter(|&index| self.is_cut(index));
        cuts.map(|index| self.steps[index].visit).find(|&at| {
            let cutter = &self.visits[self.cutter(at)];
            cutter.ply == own.ply && cutter.move_id == own.move_id
        })
    }

    /// A move's history count for the side to move at `ply`, just before the step `before`.
    fn history_before(&self, ply: usize, id: u32, before: usize) -> i32 {
        let of_this_side = |visit: usize| self.visits[visit].ply % 2 == ply % 2;
        let counts = self.steps[..before].iter().rev().filter_map(|step| match &step.event {
            Event::Cut { history, .. } if of_this_side(step.visit) => history.as_ref(),
            _ => None,
        });
        counts.flatten().find(|(own, _)| *own == id).map_or(0, |&(_, count)| count)
    }

    /// The moves that were left when the move to a visit was picked, that one among them.
    pub(super) fn rivals(&self, visit: usize) -> Vec<Move> {
        let own = &self.visits[visit];
        let Some(parent) = own.parent else { return Vec::new() };
        let siblings = self.visits[parent].children.iter().map(|&child| &self.visits[child]);
        let tried: Vec<u32> =
            siblings.filter(|sibling| sibling.turn < own.turn).map(|own| own.move_id).collect();
        let moves = self.positions.moves(&self.line_to(parent));
        moves.into_iter().filter(|play| !tried.contains(&play.id)).collect()
    }

    /// The history counts of a visit's rivals, just before the step `before`.
    pub(super) fn counts_of_rivals(&self, visit: usize, before: usize) -> Vec<i32> {
        let ply = self.visits[visit].ply - 1;
        self.rivals(visit).iter().map(|play| self.history_before(ply, play.id, before)).collect()
    }

    /// The step at which history scored the moves beside a visit. It does that once for a node.
    fn sorted_at(&self, visit: usize) -> usize {
        let parent = &self.visits[self.visits[visit].parent.unwrap_or(visit)];
        let stage = self.ordering.stages.iter().position(|terms| terms.contains(&Term::History));
        let mut so_far = parent.children.iter().take_while(|&&child| child <= visit);
        let first = so_far.find(|&&child| Some(self.visits[child].stage) >= stage);
        first.map_or(parent.steps.start, |&child| self.visits[child].steps.start)
    }

    /// Whether the counts that are shown now differ from those that placed the move to a visit.
    pub(super) fn has_stale_counts(&self, visit: usize) -> bool {
        let now = self.visits[visit].steps.start;
        self.ordering.has(&Term::History)
            && self.counts_of_rivals(visit, self.sorted_at(visit))
                != self.counts_of_rivals(visit, now)
    }

    /// "square 5 first: it is the killer at this ply, from the cut under square 2".
    pub(super) fn choice(&self, visit: usize) -> String {
        let own = &self.visits[visit];
        let turn = ORDINALS.get(own.turn).unwrap_or(&"next");
        format!("{} {turn}: {}", self.in_words(&self.move_to(visit)), self.reason(visit))
    }

    fn reason(&self, visit: usize) -> String {
        let (own, term) = (&self.visits[visit], self.term(visit).unwrap_or_default());
        let parent = &self.visits[own.parent.unwrap_or(visit)];
        match term {
            "natural" => "the moves are tried as the game lists them".into(),
            "listed" if self.rivals(visit).len() == 1 => "it is the only move left".into(),
            "listed" if self.rivals(visit)[0].id != own.move_id => {
                "nothing speaks for it, but the ordering has put back the moves before it".into()
            }
            "listed" if self.has_stale_counts(visit) => {
                "the moves here were sorted before history changed, so the game's list decides"
                    .into()
            }
            "listed" => "no heuristic prefers a move here, so the game's list decides".into(),
            "killer" => {
                let at = self.earlier_cut(visit, own.steps.start);
                let whence = at.map(|at| format!(", from the cut {}", self.whereabouts(at)));
                format!("it is a killer at this ply{}", whence.unwrap_or_default())
            }
            "history" => {
                let count = self.history_before(parent.ply, own.move_id, self.sorted_at(visit));
                if self.has_stale_counts(visit) {
                    format!(
                        "its history count was {count} when the moves here were sorted, the highest of those left"
                    )
                } else {
                    format!("its history count, {count}, is the highest of those left")
                }
            }
            "hash" => match parent.read.filter(|entry| entry.best_move.is_some()) {
                Some(entry) => format!(
                    "it is the hash move, which the table kept from a search to depth {}",
                    entry.depth
                ),
                None => "it is the hash move, which a shallower search found best".into(),
            },
            "centre" if self.pieces == Some(Pieces::Marks) => {
                "the centre comes before the corners, and those before the edges".into()
            }
            "centre" => "of the columns left, it is nearest the centre".into(),
            "countermove" => "it refuted this same last move before".into(),
            "continuation" => "it has the best record after the last two moves".into(),
            "random" => "the moves are shuffled".into(),
            "perfect" => "an oracle knows it to be the best of those left".into(),
            "worst" => "an oracle knows it to be the worst of those left".into(),
            "eval" => "it leads to the best evaluation of those left".into(),
            "threats" => "it makes the most threats of those left".into(),
            "captures" => "it is a capture".into(),
            "checks" => "it gives check".into(),
            "mvv-lva" => "of the captures left, it takes the most with the least".into(),
            "see" => "of the moves left, it comes out best from an exchange".into(),
            other => format!("{other} puts it there"),
        }
    }

    /// What the cut at a step teaches the ordering, a sentence for each term that learns.
    pub(super) fn teachings(&self, index: usize) -> Vec<String> {
        let step = &self.steps[index];
        let Event::Cut { killers, history } = &step.event else { return Vec::new() };
        let (own, cutter) = (&self.visits[step.visit], self.cutter(step.visit));
        let (name, id) =
            (self.in_words(&self.remembered_move(cutter)), self.visits[cutter].move_id);
        let mut said = Vec::new();
        if self.term(cutter) == Some("killer") {
            said.push("The killer has cut here too.".into());
        } else if killers.as_ref().is_some_and(|killers| killers.first() == Some(&id)) {
            said.push(format!(
                "A move that cuts becomes a killer, so {} will try {name} early in other positions at this ply.",
                self.player(own.ply)
            ));
        }
        let counts = history.as_deref().unwrap_or_default();
        let change = |&(id, count): &(u32, i32)| count - self.history_before(own.ply, id, index);
        if let Some((last, failed)) = counts.split_last().filter(|(last, _)| change(last) > 0) {
            let lowered = |entry: &&(u32, i32)| change(entry) < 0;
            let name_of = |&(id, _): &(u32, i32)| {
                let child = own.children.iter().find(|&&child| self.visits[child].move_id == id);
                child.map(|&child| self.move_to(child)).unwrap_or_default()
            };
            let failed: Vec<String> = failed.iter().filter(lowered).map(name_of).collect();
            let failed = match failed.len() {
                0 => String::new(),
                1..=3 => format!(", and falls for {}", all_of(failed.iter().map(String::as_str))),
                many => format!(", and falls for the {many} moves before it"),
            };
            said.push(format!("History rises to {} for {name}{failed}.", number(last.1.into())));
            if step.cutoffs == 1 {
                said.push("A cut earns more when more plies lie below it.".into());
            }
        }
        said
    }
}
