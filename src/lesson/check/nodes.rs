//! What one inner node returned, and its window, as a figure shows them at the end.

use super::verdict::{Mark, Mistake, Part, Slip};
use crate::input::{InputError, quote, refuse};
use crate::lesson::Notation::Ascii;
use crate::lesson::node_view::parse_window;
use crate::lesson::{Action, Bound, Trace};
use crate::tree::{Exact, Kind, Number};

/// The one node with this name. Letter case counts only where it tells two nodes apart.
pub(super) fn find(trace: &Trace, name: &str) -> Result<usize, InputError> {
    let named = |fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..trace.names.len())
            .filter(|&node| !name.is_empty() && fits(&trace.names[node]))
            .collect()
    };
    let mut nodes = named(&|own| own == name);
    if nodes.is_empty() {
        nodes = named(&|own| own.eq_ignore_ascii_case(name));
    }
    match nodes[..] {
        [node] => Ok(node),
        [] => refuse!("no node is called {}; `plylab trace --blank` shows the names", quote(name)),
        _ => refuse!("several nodes are called {}; give them different names", quote(name)),
    }
}

/// Splits `C<=2` into the node, the bound that its sign claims, and the rest.
fn split(trace: &Trace, typed: &str, example: &str) -> Result<(usize, Bound, String), InputError> {
    let plain = typed.replace('≤', "<=").replace('≥', ">=");
    let Some((before, rest)) = plain.rsplit_once('=') else {
        refuse!("{} must be a name and an answer, such as `{example}`", quote(typed))
    };
    let bound = match before.chars().last() {
        Some('<') => Bound::AtMost,
        Some('>') => Bound::AtLeast,
        _ => Bound::Exact,
    };
    let node = find(trace, before.trim_end_matches(['<', '>']).trim())?;
    if trace.tree.nodes[node].leaf.is_some() {
        refuse!("{} is a leaf; only inner nodes have answers", trace.title(node));
    }
    Ok((node, bound, rest.trim().into()))
}

fn number(typed: &str) -> Result<Number, InputError> {
    Number::parse(typed)
        .or_else(|_| refuse!("{} is not a number; write one such as 3 or 0.5", quote(typed)))
}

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
pub(super) fn mark_value(trace: &Trace, typed: &str) -> Result<Mark, InputError> {
    let (node, claimed, said) = split(trace, typed, "C<=2")?;
    let said = (!said.eq_ignore_ascii_case("pruned")).then(|| number(&said)).transpose()?;
    let (name, steps) = (trace.title(node), steps_at(trace, node));
    let wrong = |step: Option<usize>, sentence: String| {
        Ok(Mark::whole(Part::Node(node), Some(Mistake { slip: Slip::Returned, step, sentence })))
    };
    let right = Ok(Mark::whole(Part::Node(node), None));
    let Some(&returning) = steps.last() else {
        let sentence = format!("{name} is pruned, so it returns nothing.");
        return if said.is_none() { right } else { wrong(step_that_prunes(trace, node), sentence) };
    };
    let last = &trace.steps[returning];
    let value = trace.number_at(node, last.value);
    let Some(said) = said else {
        return wrong(Some(steps[0]), format!("{name} is not pruned; it returns {}.", value.text));
    };
    if said.value != value.value {
        let sentence = format!("{name} returns {}, not {}.", value.text, said.text);
        return wrong(step_that_rules_out(trace, node, &said), sentence);
    }
    // After a cutoff at the last child the value is exact, but textbooks still write a bound.
    let has_cut = cutoff_at(trace, node).is_some();
    let of_cutoff = if trace.maximises(node) { Bound::AtLeast } else { Bound::AtMost };
    let sign_fits = claimed == Bound::Exact
        || claimed == trace.bound_at(node, last.bound)
        || claimed == of_cutoff && has_cut && last.bound == Bound::Exact;
    if sign_fits {
        return right;
    }
    let exactly = if last.bound == Bound::Exact { "exactly " } else { "" };
    let sentence = format!(
        "The search proves that {name} is {exactly}{}, and the sign in {} does not say so.",
        trace.returned(last, node),
        quote(typed)
    );
    wrong(Some(returning), sentence)
}

fn cutoff_at(trace: &Trace, node: usize) -> Option<usize> {
    let is_cut = |step: &usize| matches!(trace.steps[*step].action, Action::Cut { .. });
    steps_at(trace, node).iter().copied().find(is_cut)
}

pub(super) fn mark_window(trace: &Trace, typed: &str) -> Result<Mark, InputError> {
    if !trace.conventions.prunes() {
        refuse!("minimax has no windows; leave out `--window`");
    }
    let (node, sign, said) = split(trace, typed, "C=3,inf")?;
    if sign != Bound::Exact {
        refuse!("{} must have a plain `=`", quote(typed));
    }
    let (said, name) = (parse_window(&said)?, trace.title(node));
    let mistake = match steps_at(trace, node).last().map(|&step| &trace.steps[step]) {
        None => Some(Mistake {
            slip: Slip::WindowOfAPrunedNode,
            step: step_that_prunes(trace, node),
            sentence: format!("{name} is pruned, so it has no window."),
        }),
        Some(last) if trace.window_of(last) == said => None,
        Some(last) => {
            let (step, why) = slip_in_window(trace, node, &said);
            let window = trace.bounds_at(node, last.window, Ascii).join(",");
            let sentence = format!("{name} ends with the window [{window}].{why}");
            Some(Mistake { slip: Slip::Window, step: Some(step), sentence })
        }
    };
    Ok(Mark::whole(Part::Window(node), mistake))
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
        let why = match cutoff_at(trace, node) {
            Some(cut) if cut == step + 1 => " Here the bound moves before the test for a cut.",
            _ if entry == *said => " You gave the window that it was entered with.",
            _ => " Its bound moves further than that.",
        };
        return (step, why);
    }
    match cutoff_at(trace, node) {
        Some(cut) if value(cut) == said[own] => (cut, " A cutoff returns before the bound moves."),
        // The step before its return is the last at which the bound could have moved.
        _ => (steps[steps.len() - 2], " Its bound never moves that far."),
    }
}

/// A mark for each node that is searched and that has no window among the `marks`.
pub(super) fn windows_left_out(trace: &Trace, marks: &[Mark]) -> Vec<Mark> {
    let is_left_out = |&node: &usize| {
        !steps_at(trace, node).is_empty()
            && marks.iter().all(|mark| mark.part != Part::Window(node))
    };
    let mark = |node: usize| {
        let sentence = format!("{} is searched, so it has a window.", trace.title(node));
        Mark::whole(Part::Window(node), Some(Mistake { slip: Slip::Window, step: None, sentence }))
    };
    trace.inner_nodes().into_iter().filter(is_left_out).map(mark).collect()
}
