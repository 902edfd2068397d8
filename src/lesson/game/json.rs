//! A game's search for programs. Values are for the side to move at the root.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::trace::GameTrace;
use crate::lesson::Bound;
use crate::output::json;
use crate::recording::{Event, Phase};
use crate::score::Score;

/// A whole number has no decimal point, and an infinity is a word.
fn number(value: Score) -> Value {
    match value {
        _ if value.is_infinite() => value.to_string().into(),
        _ if value.fract() == 0.0 => (value as i64).into(),
        _ => value.into(),
    }
}

fn step(trace: &GameTrace, index: usize) -> Value {
    let step = &trace.steps[index];
    let own = &trace.visits[step.visit];
    let action = match step.event {
        Event::Enter => "enter",
        Event::Leaf { .. } => "leaf",
        Event::Settled(_) => "settled",
        Event::Update { .. } => "update",
        Event::Cut { .. } => "cutoff",
        Event::Return => "return",
        Event::Playout(Phase::Select { .. }) => "select",
        Event::Playout(Phase::Expand { .. }) => "expand",
        Event::Playout(Phase::Simulate { .. }) => "simulate",
        Event::Playout(Phase::BackUp(_)) => "back-up",
    };
    let line = trace.positions.names(&trace.line_to(step.visit));
    let mut described =
        json!({ "action": action, "node": trace.title(step.visit), "line": line, "ply": own.ply });
    match trace.moment(index) {
        Some(moment) => moment.describe(&mut described),
        None => describe_window_and_value(trace, index, &mut described),
    }
    described["text"] = trace.sentence(index).into();
    described
}

fn describe_window_and_value(trace: &GameTrace, index: usize, described: &mut Value) {
    let step = &trace.steps[index];
    let own = &trace.visits[step.visit];
    if trace.rules.algorithm.prunes {
        let window = GameTrace::window_for_max(own.ply, step.window);
        (described["alpha"], described["beta"]) = (number(window.alpha), number(window.beta));
    }
    described["value"] = number(GameTrace::for_max(own.ply, step.value));
    if trace.picks(index) {
        described["depth"] = own.depth.into();
        if let Some(term) = trace.term(step.visit) {
            (described["move"], described["why"]) = (trace.move_to(step.visit).into(), term.into());
        }
        if let Some(earlier) = own.met_before {
            described["met_before"] = trace.positions.names(&trace.line_to(earlier)).into();
        }
    }
    if index + 1 == own.steps.end {
        described["bound"] = match trace.bound(step.visit) {
            Bound::Exact => "exact",
            Bound::AtMost => "at most",
            Bound::AtLeast => "at least",
        }
        .into();
    }
}

fn search(trace: &GameTrace) -> Value {
    let last = trace.last();
    let mut search = json!({
        "value": number(trace.value),
        "best_move": trace.best_move,
        "leaves_examined": last.leaves,
        "nodes": last.nodes,
        "cutoffs": last.cutoffs,
        "quiescence_nodes": trace.quiescence_nodes,
        "ordering_nodes": trace.ordering_nodes,
        "about": trace.about,
    });
    if let Some(last) = trace.moment(trace.steps.len() - 1) {
        last.summarise(&mut search);
    }
    search["steps"] = (0..trace.steps.len()).map(|index| step(trace, index)).collect();
    search
}

/// One search is an object, and two are a list of objects.
pub(crate) fn write(out: &mut dyn Write, traces: &[GameTrace]) -> io::Result<()> {
    match traces {
        [only] => json::write(out, &search(only), 2)?,
        _ => json::write(out, &traces.iter().map(search).collect::<Vec<_>>(), 3)?,
    }
    writeln!(out)
}
