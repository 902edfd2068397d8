//! A game's search as plain text: the position, a sentence for each step, and the result.

use std::io::{self, Write};

use super::grid;
use super::trace::GameTrace;
use crate::lesson::figure::text::numbered;
use crate::output::text::{PAGE, wrapped};
use crate::recording::{Event, Phase};

/// The search as far as the step `cursor`.
pub(crate) fn write(out: &mut dyn Write, trace: &GameTrace, cursor: usize) -> io::Result<()> {
    let cursor = cursor.min(trace.steps.len() - 1);
    let cards = trace.cards(cursor, grid::room(false));
    let drawing = grid::lines(grid::tree(trace, &cards, None, (PAGE, usize::MAX)));
    let mut drawing: Vec<&str> = drawing.iter().map(String::as_str).collect();
    drawing.dedup_by(|line, before| line.is_empty() && before.is_empty());
    writeln!(out, "{}\n\n{}\n", wrapped(&trace.about), drawing.join("\n").trim_end())?;
    writeln!(out, "{}\n", wrapped(&trace.legend()))?;
    for index in 0..=cursor {
        writeln!(out, "{}", numbered(index, trace.steps.len(), &trace.sentence(index)))?;
        if let Event::Playout(Phase::Select { rivals, .. }) = &trace.steps[index].event
            && rivals.len() > 1
        {
            let indent = " ".repeat(trace.steps.len().to_string().len() + 4);
            for line in grid::lines(grid::memory(&trace.memory(index), PAGE)) {
                writeln!(out, "{indent}{line}")?;
            }
        }
    }
    let memory = grid::lines(grid::memory(&trace.memory(cursor), PAGE));
    if !memory.is_empty() {
        writeln!(out, "\n{}", memory.join("\n"))?;
    }
    let is_finished = cursor + 1 == trace.steps.len();
    let counts = if is_finished { trace.whole_cost() } else { trace.counts(cursor) };
    writeln!(out, "\n{}", wrapped(&counts))
}
