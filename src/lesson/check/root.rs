//! The root's value and its best move.

use super::nodes;
use super::verdict::{Mark, Mistake, Part, Slip};
use crate::input::{InputError, quote, refuse};
use crate::lesson::{Action, Trace};
use crate::tree::Number;

pub(super) fn mark_value(trace: &Trace, typed: &str) -> Result<Mark, InputError> {
    let Ok(said) = Number::parse(typed) else {
        refuse!("--value: {} is not a number; write one such as 3 or 0.5", quote(typed))
    };
    let right = trace.exact(trace.last().value);
    let mistake = (said.value != right.value).then(|| {
        let at_the_root = if trace.flips(0) { said.negated() } else { said.clone() };
        Mistake {
            slip: Slip::Value,
            step: nodes::step_that_rules_out(trace, 0, &at_the_root),
            sentence: format!("The value is {}, not {}.", right.text, said.text),
        }
    });
    Ok(Mark::whole(Part::Value, mistake))
}

pub(super) fn mark_evaluations(trace: &Trace, said: usize) -> Mark {
    let right = trace.total_cost();
    let sentence = format!("The passes take {right} evaluations in all.");
    let mistake = Mistake { slip: Slip::Evaluations, step: None, sentence };
    Mark::whole(Part::Evaluations, (said != right).then_some(mistake))
}

/// The place of a move that is given by that place, or by the name of the node that it leads to.
pub(super) fn parse_move(trace: &Trace, typed: &str) -> Result<usize, InputError> {
    if trace.best_child.is_none() {
        refuse!("--best-move: nobody chooses a move at the root of this tree; leave it out");
    }
    let (children, typed) = (&trace.tree.nodes[0].children, typed.trim());
    let place = match typed.parse() {
        Ok(place) => Some(place).filter(|&place| place < children.len()),
        Err(_) => {
            let named = nodes::find(trace, typed).ok();
            children.iter().position(|&child| Some(child) == named)
        }
    };
    match place {
        Some(place) => Ok(place),
        None => refuse!(
            "--best-move: {} is not a move; give a number from 0 to {}, or the name of one of the root's children",
            quote(typed),
            children.len() - 1
        ),
    }
}

/// Any optimal move is right, though the search keeps only the first.
pub(super) fn mark_move(trace: &Trace, typed: &str) -> Result<Mark, InputError> {
    let (place, optimal) = (parse_move(trace, typed)?, trace.best_moves());
    let worth = |place: usize| trace.exact(trace.truth[trace.tree.nodes[0].children[place]]).text;
    let mistake = (!optimal.contains(&place)).then(|| Mistake {
        slip: Slip::Move,
        step: step_that_compares(trace, [place, optimal[0]]),
        sentence: format!(
            "Move {} is worth {}, but move {} is worth {}.",
            trace.move_title(place),
            worth(place),
            trace.move_title(optimal[0]),
            worth(optimal[0])
        ),
    });
    Ok(Mark::whole(Part::Move, mistake))
}

/// The step at which the root hears from the later of two moves.
fn step_that_compares(trace: &Trace, places: [usize; 2]) -> Option<usize> {
    let children = places.map(|place| trace.tree.nodes[0].children[place]);
    trace.last_pass().steps.rfind(|&index| match trace.steps[index].action {
        Action::Update { child, .. } => children.contains(&child),
        _ => false,
    })
}
