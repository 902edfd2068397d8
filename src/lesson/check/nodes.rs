//! What one inner node returned, and its window, as a figure shows them at the end.

use super::Mark;
use crate::input::{InputError, quote, refuse};
use crate::lesson::Notation::Ascii;
use crate::lesson::trace::Step;
use crate::lesson::view::parse_window;
use crate::lesson::{Action, Bound, Trace};
use crate::tree::Number;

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
fn steps_at(trace: &Trace, node: usize) -> Vec<&Step> {
    trace.steps_so_far(node, trace.steps.len() - 1).iter().map(|&step| &trace.steps[step]).collect()
}

/// The step at which a node returns, or is pruned.
fn last_step(trace: &Trace, node: usize) -> Option<usize> {
    let fate = &trace.fates[node];
    fate.steps.last().max(fate.pruned_at.last()).copied()
}

/// Courses write what a node returned with or without its bound, so `=` is always allowed.
pub(super) fn mark_value(trace: &Trace, typed: &str) -> Result<Mark, InputError> {
    let (node, claimed, said) = split(trace, typed, "C<=2")?;
    let said = (!said.eq_ignore_ascii_case("pruned")).then(|| number(&said)).transpose()?;
    let (name, steps) = (trace.title(node), steps_at(trace, node));
    let fault = match (steps.last(), said) {
        (None, None) => None,
        (None, Some(_)) => Some(format!("{name} is pruned, so it returns nothing.")),
        (Some(last), said) => {
            // After a cutoff at the last child the value is exact, but textbooks still write a bound.
            let has_cut = steps.iter().any(|step| matches!(step.action, Action::Cut { .. }));
            let of_cutoff = if trace.maximises(node) { Bound::AtLeast } else { Bound::AtMost };
            let sign_fits = claimed == Bound::Exact
                || claimed == trace.bound_at(node, last.bound)
                || claimed == of_cutoff && has_cut && last.bound == Bound::Exact;
            let right = trace.number_at(node, last.value);
            let exactly = if last.bound == Bound::Exact { "exactly " } else { "" };
            match said {
                None => Some(format!("{name} is not pruned; it returns {}.", right.text)),
                Some(said) if said.value != right.value => {
                    Some(format!("{name} returns {}, not {}.", right.text, said.text))
                }
                Some(_) if sign_fits => None,
                Some(_) => Some(format!(
                    "The search proves that {name} is {exactly}{}, and the sign in {} does not say so.",
                    trace.returned(last, node),
                    quote(typed)
                )),
            }
        }
    };
    Ok(Mark::whole(&format!("node {name}"), fault).settled_at(last_step(trace, node)))
}

pub(super) fn mark_window(trace: &Trace, typed: &str) -> Result<Mark, InputError> {
    if !trace.conventions.prunes() {
        refuse!("minimax has no windows; leave out `--window`");
    }
    let (node, sign, said) = split(trace, typed, "C=3,inf")?;
    if sign != Bound::Exact {
        refuse!("{} must have a plain `=`", quote(typed));
    }
    let said = parse_window(&said)?;
    let is_said = |step: &Step| trace.has_window(step, &said);
    let (name, steps) = (trace.title(node), steps_at(trace, node));
    let fault = match steps.last() {
        None => Some(format!("{name} is pruned, so it has no window.")),
        Some(last) if is_said(last) => None,
        Some(last) => {
            let why = if is_said(steps[0]) {
                " You gave the window that it was entered with."
            } else if steps.iter().any(|step| matches!(step.action, Action::Cut { .. })) {
                " A cutoff returns before the bound moves."
            } else {
                ""
            };
            let window = trace.bounds_at(node, last.window, Ascii).join(",");
            Some(format!("{name} ends with the window [{window}].{why}"))
        }
    };
    Ok(Mark::whole(&format!("window {name}"), fault).settled_at(last_step(trace, node)))
}
