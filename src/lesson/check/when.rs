//! The values of an unknown for which some leaves are pruned, or a move is best.

use std::collections::BTreeSet;

use super::verdict::{Mark, Mistake, Part, Slip};
use crate::input::{InputError, refuse};
use crate::lesson::Trace;
use crate::lesson::interval::Condition;

pub(super) fn mark(
    trace: &Trace,
    typed: &str,
    listed: Option<&BTreeSet<usize>>,
    moves: Option<&BTreeSet<usize>>,
) -> Result<Mark, InputError> {
    let Some(unknown) = &trace.unknown else {
        refuse!("--when: no leaf of this tree is `?`; make one so, or leave the flag out")
    };
    let said: Condition = typed.parse().map_err(|error: InputError| error.at("--when"))?;
    let (claim, right) = match (listed, moves.and_then(BTreeSet::first)) {
        (Some(listed), None) if listed.is_empty() => {
            ("Nothing is pruned".into(), unknown.when(|case| case.pruned_leaves.is_empty()))
        }
        (Some(listed), None) => {
            let leaves: Vec<usize> = listed.iter().copied().collect();
            let right =
                unknown.when(|case| leaves.iter().all(|leaf| case.pruned_leaves.contains(leaf)));
            (format!("{} pruned", trace.leaves_are(&leaves)), right)
        }
        (None, Some(&place)) if moves.is_some_and(|moves| moves.len() == 1) => {
            // Where moves tie, an answer may count the move as best or follow the search's choice.
            let chosen = unknown.when(|case| case.best_move == Some(place));
            let right = if said.difference(&chosen).is_none() {
                chosen
            } else {
                unknown.optimal[place].clone()
            };
            (format!("Move {} is a best move", trace.move_title(place)), right)
        }
        _ => {
            refuse!("--when: give either `--pruned` or `--best-move`, to say what the range is for")
        }
    };
    let mistake = said.difference(&right).map(|example| Mistake {
        slip: Slip::Range,
        step: None,
        sentence: format!(
            "{claim} for {right}, not for {said}. To see why, trace it with `--unknown {}`.",
            example.text
        ),
    });
    Ok(Mark::whole(Part::When, mistake))
}
