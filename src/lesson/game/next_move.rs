//! "Which move is tried next, and why?"

use super::trace::GameTrace;
use crate::game::Pieces;
use crate::input::{self, InputError, quote, refuse};
use crate::lesson::quiz::Reply;

const MOST_QUESTIONS: usize = 12;
/// The reasons that a student can work out from what is shown, each with its rule.
const REASONS: [(&str, &str); 6] = [
    ("hash", "the best move in this position's table entry"),
    ("killer", "this ply's killers, the newest first"),
    ("history", "the mover's highest count, where no count is 0"),
    ("centre", "4 3 5 2 6 1 7 for columns, 5 1 3 7 9 2 4 6 8 for squares"),
    ("natural", "the lowest number"),
    ("listed", "the lowest number"),
];

impl GameTrace {
    /// The terms of the ordering, and last the list if they can leave a move unplaced.
    pub(crate) fn reasons(&self) -> Vec<String> {
        let mut reasons = self.ordering.stage_names();
        if reasons.iter().any(|name| name == "centre" || name == "natural") {
            reasons.pop();
        }
        reasons
    }

    /// The steps that pick the moves which are asked for.
    pub(super) fn move_questions(&self) -> Result<Vec<usize>, InputError> {
        let is_known = |name: &String| REASONS.iter().any(|(known, _)| known == name);
        if !matches!(self.pieces, Some(Pieces::Marks | Pieces::Discs))
            || !self.reasons().iter().all(is_known)
        {
            refuse!(
                "nobody could tell the next move here; practise tic-tac-toe or Connect 4, with the terms hash, killer, history, centre or natural"
            );
        }
        let mut questions: Vec<usize> = Vec::new();
        let is_listed = |index: usize| self.term(self.steps[index].visit) == Some("listed");
        for (visit, own) in self.visits.iter().enumerate() {
            let (index, Some(parent)) = (own.steps.start, own.parent) else { continue };
            // The step before must be at the node that chooses, so that its table entry is in view.
            let is_fair = own.repeats.is_none() && self.steps[index - 1].visit == parent;
            // A run of moves that no term places is asked about once.
            let is_dull = is_listed(index) && questions.last().is_some_and(|&last| is_listed(last));
            let can_be_worked_out =
                || self.rivals(visit).len() > 1 && !self.has_stale_counts(visit);
            if questions.len() < MOST_QUESTIONS && is_fair && !is_dull && can_be_worked_out() {
                questions.push(index);
            }
        }
        Ok(questions)
    }

    /// Every rule that decides an answer.
    pub(super) fn rules_of_the_order(&self) -> String {
        let rule = |name: &String| {
            let (_, rule) = REASONS.iter().find(|(known, _)| known == name)?;
            Some(format!("{name} ({rule})"))
        };
        let rules: Vec<String> = self.reasons().iter().filter_map(rule).collect();
        format!("The first rule that picks out a move decides: {}.", rules.join(", then "))
    }

    /// The question about the move that the step at `index` picks.
    pub(super) fn move_prompt(&self, index: usize) -> String {
        let visit = self.steps[index - 1].visit;
        let ply = self.visits[visit].ply;
        format!(
            "Which move does {} try next {} (ply {}), and why?",
            self.player(ply),
            self.whereabouts(visit),
            ply + 1
        )
    }

    /// Marks a move and a reason, such as `5 killer`, for the question of this `number`.
    pub(super) fn mark_move(
        &self,
        index: usize,
        number: usize,
        typed: &str,
    ) -> Result<Reply, InputError> {
        let (reasons, rivals) = (self.reasons(), self.rivals(self.steps[index].visit));
        let mut candidates: Vec<String> = rivals.into_iter().map(|own| own.name).collect();
        candidates.sort();
        let typed = typed.to_lowercase();
        let words: Vec<&str> = typed.split(|c: char| !c.is_alphanumeric()).collect();
        let moves: Vec<&str> =
            words.iter().copied().filter(|word| word.parse::<u32>().is_ok()).collect();
        let is_named = |reason: &&String| {
            let reason = reason.as_str();
            words.iter().any(|word| {
                word.len() > 3 && (reason.starts_with(word) || word.starts_with(reason))
            })
        };
        let named: Vec<&String> = reasons.iter().filter(is_named).collect();
        let (&[said], &[reason]) = (&moves[..], &named[..]) else {
            let choices = input::alternatives(reasons.iter().map(String::as_str));
            refuse!(
                "give one move, and one reason of {choices}, as in `{} {}`",
                candidates[0],
                reasons[0]
            );
        };
        if !candidates.iter().any(|name| name == said) {
            let left = input::alternatives(candidates.iter().map(String::as_str));
            refuse!("{} is not among the moves that are left there; choose {left}", quote(said));
        }
        let visit = self.steps[index].visit;
        // The verdict stands beside the next question, so it says which one it is about.
        let truth = format!(
            "In question {}, {} tried {}.",
            number,
            self.player(self.visits[visit].ply - 1),
            self.choice(visit)
        );
        // The last move of a tie that no term breaks is placed by the list, whatever is offered for it.
        let term = self.term(visit).filter(|term| reasons.iter().any(|own| own == term));
        // A move with no count comes before those whose counts have fallen, and that is history too.
        let is_by_default = term == Some("listed")
            && reason == "history"
            && self.counts_of_rivals(visit, index).iter().any(|&count| count < 0);
        let is_the_reason = is_by_default || term.is_none_or(|term| term == reason);
        Ok(match (self.move_to(visit) == said, is_the_reason) {
            (true, true) => Reply::Right,
            (true, false) => {
                Reply::Wrong(format!("That was the move, but for another reason. {truth}"))
            }
            (false, _) => Reply::Wrong(truth),
        })
    }
}
