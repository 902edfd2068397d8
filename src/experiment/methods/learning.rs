//! The settings of the terms that learn from cutoffs.

use crate::experiment::setting::{Choice, named, settings};
use crate::order::{Bonus, Learning, Ordering, Term};

settings! {
    KILLER_SLOTS("killer-slots", AlphaBeta, Whole(1, 64) = Learning::default().killer_slots as u64):
        "Killer moves kept for each ply", needs: Some("`killer` in the ordering");
    HISTORY_BONUS("history-bonus", AlphaBeta, Choice(Bonus) = Learning::default().bonus):
        "The reward for a cutoff at depth d: flat, depth, square, or power, which is 2^d",
        needs: Some("`history`, `continuation` or `capture-history` in the ordering");
}

named!(Bonus { Flat: "flat", Depth: "depth", Square: "square", Power: "power" });

pub(super) fn read_learning(choice: &mut Choice, ordering: &Ordering) -> Learning {
    let mut learning = Learning::default();
    if ordering.has(&Term::Killer) {
        learning.killer_slots = choice.read(&KILLER_SLOTS) as usize;
    }
    if [Term::History, Term::Continuation, Term::CaptureHistory]
        .iter()
        .any(|term| ordering.has(term))
    {
        learning.bonus = choice.read(&HISTORY_BONUS);
    }
    learning
}
