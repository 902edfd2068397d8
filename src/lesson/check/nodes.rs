//! What one inner node returned, and its window, as a figure shows them at the end.

use super::tolerance::on_rounding;
use super::verdict::{Mark, Mistake, Part, Slip};
use crate::lesson::Notation::Ascii;
use crate::lesson::{Bound, Trace};
use crate::tree::{Exact, Kind, Number};

/// What a node is said to return, with the sign before it. `None` says that the node is pruned.
pub(crate) type Returned = Option<(Bound, Number)>;
/// A node's alpha and beta. `None` says that the node is pruned.
pub(crate) type Window = Option<[Number; 2]>;

/// The steps at a node in the last pass. A pruned node has none.
fn steps_at(trace: &Trace, node: usize) -> &[usize] {
    trace.steps_so_far(node, trace.steps.len() - 1)
}

fn step_that_prunes(trace: &Trace, node: usize) -> Option<usize> {
    trace.fates[node].pruned_at.last().copied()
}

/// Whether `value` is better for the player at `node` than `said` is. Both read as they do there.
fn passes(trace: &Trace, node: usize, value: &Exact, said: &Exact) -> bool {
    if trace.maximises(node) { value > said } else { value < said }
}

/// The first step after which a node can no longer return `said`. A player's value only improves.
pub(super) fn step_that_rules_out(trace: &Trace, node: usize, said: &Number) -> Option<usize> {
    let steps = steps_at(trace, node);
    let has_passed = |step: &&usize| {
        let value = trace.number_at(node, trace.steps[**step].value).value;
        trace.kinds[node] != Kind::Chance && passes(trace, node, &value, &said.value)
    };
    steps.iter().find(has_passed).or(steps.last()).copied()
}

/// Courses write what a node returned with or without its bound, so `=` is always allowed.
pub(super) fn mark_value(trace: &Trace, node: usize, said: &Returned) -> Mark {
    let (name, steps) = (trace.title(node), steps_at(trace, node));
    let wrong = |slip: Slip, step: Option<usize>, sentence: String| {
        Mark::whole(Part::Node(node), Some(Mistake { slip, step, sentence }))
    };
    let right = Mark::whole(Part::Node(node), None);
    let Some(&returning) = steps.last() else {
        if said.is_none() {
            return right;
        }
        let sentence = format!("{name} is pruned, so it returns nothing.");
        return wrong(Slip::ValueOfAPrunedNode, step_that_prunes(trace, node), sentence);
    };
    let last = &trace.steps[returning];
    let value = trace.number_at(node, last.value);
    let Some((claimed, said)) = said else {
        let sentence = format!("{name} is not pruned; it returns {}.", value.text);
        return wrong(Slip::Returned, Some(steps[0]), sentence);
    };
    if !trace.accepts_at(node, said, last.value) {
        let sentence = format!(
            "{name} returns {}, not {}.{}",
            value.text,
            said.text,
            on_rounding(said, &value)
        );
        return wrong(Slip::Returned, step_that_rules_out(trace, node, said), sentence);
    }
    let claimed = *claimed;
    // A value outside the window may be exact, but textbooks still write it as a bound.
    let [alpha, beta] = trace.window_of(&trace.steps[steps[0]]);
    let is_outside = match claimed {
        Bound::Exact => false,
        Bound::AtMost => value.value <= alpha,
        Bound::AtLeast => value.value >= beta,
    };
    let sign_fits = claimed == Bound::Exact
        || claimed == trace.bound_at(node, last.bound)
        || is_outside && last.bound == Bound::Exact;
    if sign_fits {
        return right;
    }
    let exactly = if last.bound == Bound::Exact { "exactly " } else { "" };
    let sentence = format!(
        "The search proves that {name} is {exactly}{}, and the answer's sign does not say so.",
        trace.returned(last, node)
    );
    wrong(Slip::Returned, Some(returning), sentence)
}

/// At a cutoff, the window of either textbook is right.
pub(super) fn mark_window(trace: &Trace, node: usize, said: &Window) -> Mark {
    let (name, windows) = (trace.title(node), trace.last_windows(node));
    let mistake = match (windows.first(), said) {
        (None, None) => None,
        (None, Some(_)) => Some(Mistake {
            slip: Slip::WindowOfAPrunedNode,
            step: step_that_prunes(trace, node),
            sentence: format!("{name} is pruned, so it has no window."),
        }),
        (Some(_), None) => Some(Mistake {
            slip: Slip::Window,
            step: steps_at(trace, node).first().copied(),
            sentence: format!("{name} is searched, so it has a window."),
        }),
        (_, Some(said)) if windows.iter().any(|&own| trace.accepts_window(node, said, own)) => None,
        (Some(&last), Some(said)) => {
            let ends = trace.ends_at(node, last).map(|end| trace.number_at(node, end));
            let rounding = said.iter().zip(&ends).map(|(said, end)| on_rounding(said, end)).max();
            let said = said.each_ref().map(|end| unrounded(trace, node, end));
            let (step, why) = slip_in_window(trace, node, &said);
            let why = rounding.filter(|words| !words.is_empty()).unwrap_or(why);
            let window = trace.bounds_at(node, last, Ascii).join(",");
            let sentence = format!("{name} ends with the window [{window}].{why}");
            Some(Mistake { slip: Slip::Window, step: Some(step), sentence })
        }
    };
    Mark::whole(Part::Window(node), mistake)
}

/// The bound or value at `node` that `said` is a rounding of, or else `said` itself.
fn unrounded(trace: &Trace, node: usize, said: &Number) -> Exact {
    let steps = steps_at(trace, node).iter().map(|&step| &trace.steps[step]);
    let mut met = steps.flat_map(|step| [step.window.alpha, step.window.beta, step.value]);
    let meant = met.find(|&value| trace.accepts_at(node, said, value));
    meant.map_or(said.value.clone(), |value| trace.number_at(node, value).value)
}

/// The step at which a wrong window first leaves the search, and the reason that fits it, if any.
fn slip_in_window(trace: &Trace, node: usize, said: &[Exact; 2]) -> (usize, &'static str) {
    let steps = steps_at(trace, node);
    let window = |step: usize| trace.window_of(&trace.steps[step]);
    let value = |step: usize| trace.number_at(node, trace.steps[step].value).value;
    // A player moves one bound, and only inherits the other.
    let (own, inherited) = if trace.maximises(node) { (0, 1) } else { (1, 0) };
    let entry = window(steps[0]);
    let is_inherited_wrongly = trace.kinds[node] == Kind::Chance
        || entry[inherited] != said[inherited]
        || passes(trace, node, &entry[own], &said[own]);
    if is_inherited_wrongly && said[0] == said[1] && said[0] == value(steps[steps.len() - 1]) {
        return (steps[0], " You gave the range of its value, and a window is alpha and beta.");
    } else if is_inherited_wrongly {
        return (steps[0], " The slip is in the window that it is entered with.");
    }
    let has_moved_past = |step: &&usize| passes(trace, node, &window(**step)[own], &said[own]);
    if let Some(&step) = steps.iter().find(has_moved_past) {
        if entry == *said {
            return (step, " You gave the window that it was entered with.");
        }
        return (step, " Its bound moves further than that.");
    }
    // The step before its return is the last at which the bound could have moved.
    (steps[steps.len() - 2], " Its bound never moves that far.")
}

/// A mark for each node that is searched, and whose `part` is not among the `marks`.
pub(super) fn left_out(trace: &Trace, marks: &[Mark], part: fn(usize) -> Part) -> Vec<Mark> {
    let is_left_out = |&node: &usize| {
        !steps_at(trace, node).is_empty() && marks.iter().all(|mark| mark.part != part(node))
    };
    let mark = |node: usize| {
        let slip = if part(node) == Part::Node(node) { Slip::Returned } else { Slip::Window };
        let sentence = format!("{} is searched, and the answer leaves it out.", trace.title(node));
        Mark::whole(part(node), Some(Mistake { slip, step: None, sentence }))
    };
    trace.inner_nodes().into_iter().filter(is_left_out).map(mark).collect()
}
