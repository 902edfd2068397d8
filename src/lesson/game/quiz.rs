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

pub(crate) struct MoveQuiz {
    /// The steps that pick the moves which are asked for.
    questions: Vec<usize>,
    /// The terms of the ordering, and last the list if they can leave a move unplaced.
    pub reasons: Vec<String>,
    pub answered: usize,
    pub right: usize,
    pub last_reply: Option<Reply>,
}

impl MoveQuiz {
    pub(crate) fn new(trace: &GameTrace) -> Result<Self, InputError> {
        let mut reasons = trace.ordering.stage_names();
        let is_known = |name: &String| REASONS.iter().any(|(known, _)| known == name);
        if !matches!(trace.pieces, Some(Pieces::Marks | Pieces::Discs))
            || !reasons.iter().all(is_known)
        {
            refuse!(
                "nobody could tell the next move here; practise tic-tac-toe or Connect 4, with the terms hash, killer, history, centre or natural"
            );
        }
        if reasons.iter().any(|name| name == "centre" || name == "natural") {
            reasons.pop();
        }
        let mut questions: Vec<usize> = Vec::new();
        let is_listed = |index: usize| trace.term(trace.steps[index].visit) == Some("listed");
        for (visit, own) in trace.visits.iter().enumerate() {
            let (index, Some(parent)) = (own.steps.start, own.parent) else { continue };
            // The step before must be at the node that chooses, so that its table entry is in view.
            let is_fair = own.repeats.is_none() && trace.steps[index - 1].visit == parent;
            // A run of moves that no term places is asked about once.
            let is_dull = is_listed(index) && questions.last().is_some_and(|&last| is_listed(last));
            let can_be_worked_out =
                || trace.rivals(visit).len() > 1 && !trace.has_stale_counts(visit);
            if questions.len() < MOST_QUESTIONS && is_fair && !is_dull && can_be_worked_out() {
                questions.push(index);
            }
        }
        if questions.is_empty() {
            refuse!("this search never has two moves to choose from; try an earlier position");
        }
        Ok(Self { questions, reasons, answered: 0, right: 0, last_reply: None })
    }

    pub(crate) fn total(&self) -> usize {
        self.questions.len()
    }

    /// The step to show, or `None` when the quiz is over.
    pub(crate) fn cursor(&self) -> Option<usize> {
        self.questions.get(self.answered).map(|index| index - 1)
    }

    /// Every rule that decides an answer.
    pub(crate) fn instructions(&self) -> String {
        let rule = |name: &String| {
            let (_, rule) = REASONS.iter().find(|(known, _)| known == name)?;
            Some(format!("{name} ({rule})"))
        };
        let rules: Vec<String> = self.reasons.iter().filter_map(rule).collect();
        format!("The first rule that picks out a move decides: {}.", rules.join(", then "))
    }

    /// The moves that the node in question has not tried, by name.
    pub(crate) fn candidates(&self, trace: &GameTrace) -> Vec<String> {
        let Some(&index) = self.questions.get(self.answered) else { return Vec::new() };
        let rivals = trace.rivals(trace.steps[index].visit);
        let mut names: Vec<String> = rivals.into_iter().map(|own| own.name).collect();
        names.sort();
        names
    }

    pub(crate) fn prompt(&self, trace: &GameTrace) -> String {
        let Some(cursor) = self.cursor() else {
            return format!("Quiz over. Score: {} of {}.", self.right, self.total());
        };
        let visit = trace.steps[cursor].visit;
        let ply = trace.visits[visit].ply;
        format!(
            "Which move does {} try next {} (ply {}), and why?",
            trace.player(ply),
            trace.whereabouts(visit),
            ply + 1
        )
    }

    /// Marks a move and a reason, such as `5 killer`. Something that is no answer costs nothing.
    pub(crate) fn answer(&mut self, trace: &GameTrace, typed: &str) -> Result<(), InputError> {
        let Some(&index) = self.questions.get(self.answered) else { return Ok(()) };
        let candidates = self.candidates(trace);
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
        let named: Vec<&String> = self.reasons.iter().filter(is_named).collect();
        let (&[said], &[reason]) = (&moves[..], &named[..]) else {
            let reasons = input::alternatives(self.reasons.iter().map(String::as_str));
            refuse!(
                "give one move, and one reason of {reasons}, as in `{} {}`",
                candidates[0],
                self.reasons[0]
            );
        };
        if !candidates.iter().any(|name| name == said) {
            let left = input::alternatives(candidates.iter().map(String::as_str));
            refuse!("{} is not among the moves that are left there; choose {left}", quote(said));
        }
        let visit = trace.steps[index].visit;
        // The verdict stands beside the next question, so it says which one it is about.
        let truth = format!(
            "In question {}, {} tried {}.",
            self.answered + 1,
            trace.player(trace.visits[visit].ply - 1),
            trace.choice(visit)
        );
        // The last move of a tie that no term breaks is placed by the list, whatever is offered for it.
        let term = trace.term(visit).filter(|term| self.reasons.iter().any(|own| own == term));
        // A move with no count comes before those whose counts have fallen, and that is history too.
        let is_by_default = term == Some("listed")
            && reason == "history"
            && trace.counts_of_rivals(visit, index).iter().any(|&count| count < 0);
        let is_the_reason = is_by_default || term.is_none_or(|term| term == reason);
        let reply = match (trace.move_to(visit) == said, is_the_reason) {
            (true, true) => Reply::Right,
            (true, false) => {
                Reply::Wrong(format!("That was the move, but for another reason. {truth}"))
            }
            (false, _) => Reply::Wrong(truth),
        };
        self.right += usize::from(reply == Reply::Right);
        (self.answered, self.last_reply) = (self.answered + 1, Some(reply));
        Ok(())
    }
}
