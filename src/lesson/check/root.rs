//! The root's value and its best move.

use std::collections::BTreeSet;

use super::nodes;
use super::tolerance::on_rounding;
use super::verdict::{Mark, Mistake, Part, Slip};
use crate::lesson::{Action, Trace};
use crate::tree::Number;

pub(super) fn mark_value(trace: &Trace, said: &Number) -> Mark {
    let right = trace.exact(trace.last().value);
    let mistake = (!trace.accepts(said, trace.last().value)).then(|| {
        let at_the_root = if trace.flips(0) { said.negated() } else { said.clone() };
        Mistake {
            slip: Slip::Value,
            step: nodes::step_that_rules_out(trace, 0, &at_the_root),
            sentence: format!(
                "The value is {}, not {}.{}",
                right.text,
                said.text,
                on_rounding(said, &right)
            ),
        }
    });
    Mark::whole(Part::Value, mistake)
}

pub(super) fn mark_evaluations(trace: &Trace, said: usize) -> Mark {
    let right = trace.total_cost();
    let sentence = format!("The passes take {right} evaluations in all.");
    let mistake = Mistake { slip: Slip::Evaluations, step: None, sentence };
    Mark::whole(Part::Evaluations, (said != right).then_some(mistake))
}

/// Any optimal move is right, though the search keeps only the first. Where several moves are
/// named, all must be optimal, so that naming every move does not pay.
pub(super) fn mark_move(trace: &Trace, places: &BTreeSet<usize>) -> Mark {
    let optimal = trace.best_moves();
    if places.is_empty() {
        let best = trace.move_title(optimal[0]);
        let sentence = format!("That is none of the root's moves. Move {best} is a best one.");
        return Mark::whole(Part::Move, Some(Mistake { slip: Slip::Move, step: None, sentence }));
    }
    let worth = |place: usize| trace.exact(trace.truth[trace.tree.nodes[0].children[place]]).text;
    let mistake = places.iter().find(|place| !optimal.contains(place)).map(|&place| Mistake {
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
    Mark::whole(Part::Move, mistake)
}

/// The step at which the root hears from the later of two moves.
fn step_that_compares(trace: &Trace, places: [usize; 2]) -> Option<usize> {
    let children = places.map(|place| trace.tree.nodes[0].children[place]);
    trace.last_pass().steps.rfind(|&index| match trace.steps[index].action {
        Action::Update { child, .. } => children.contains(&child),
        _ => false,
    })
}
