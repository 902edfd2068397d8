//! The root's value and its best move.

use super::Mark;
use crate::input::{InputError, quote, refuse};
use crate::lesson::{Action, Trace};
use crate::tree::Number;

pub(super) fn mark_value(trace: &Trace, typed: &str) -> Result<Mark, InputError> {
    let Ok(said) = Number::parse(typed) else {
        refuse!("--value: {} is not a number; write one such as 3 or 0.5", quote(typed))
    };
    let right = trace.exact(trace.last().value);
    let fault = (said.value != right.value)
        .then(|| format!("The value is {}, not {}.", right.text, said.text));
    Ok(Mark::whole("value", fault).settled_at(Some(trace.steps.len() - 1)))
}

/// The place of a move that is given by that place, or by the name of the node that it leads to.
pub(super) fn parse_move(trace: &Trace, typed: &str) -> Result<usize, InputError> {
    if trace.best_child.is_none() {
        refuse!("--best-move: nobody chooses a move at the root of this tree; leave the flag out");
    }
    let (children, typed) = (&trace.tree.nodes[0].children, typed.trim());
    let place = match typed.parse() {
        Ok(place) => Some(place).filter(|&place| place < children.len()),
        Err(_) => {
            let named = super::nodes::find(trace, typed).ok();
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
    let fault = (!optimal.contains(&place)).then(|| {
        format!(
            "Move {} is worth {}, but move {} is worth {}.",
            trace.move_title(place),
            worth(place),
            trace.move_title(optimal[0]),
            worth(optimal[0])
        )
    });
    Ok(Mark::whole("best move", fault).settled_at(step_that_compares(trace, [place, optimal[0]])))
}

/// The step at which the root hears from the later of two moves.
fn step_that_compares(trace: &Trace, places: [usize; 2]) -> Option<usize> {
    let children = places.map(|place| trace.tree.nodes[0].children[place]);
    trace.last_pass().steps.rfind(|&index| match trace.steps[index].action {
        Action::Update { child, .. } => children.contains(&child),
        _ => false,
    })
}
