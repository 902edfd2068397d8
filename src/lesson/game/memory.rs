//! What the ordering and the table remember at one step.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::number::number;
use super::trace::GameTrace;
use crate::order::Term;
use crate::recording::Event;

/// The history counts that are shown for a side. Those of the moves at hand come before the others.
const MOST_COUNTS: usize = 9;

/// One kind of memory.
#[derive(Debug, PartialEq)]
pub(crate) struct Shelf {
    pub title: String,
    pub lines: Vec<Line>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Line {
    pub label: String,
    /// Each entry, and whether this step has read or written it.
    pub entries: Vec<(String, bool)>,
}

/// The letters that a line of the `shelves` needs if no entry is to be cut short, and at least `least`.
pub(crate) fn width(shelves: &[Shelf], least: usize) -> usize {
    let lines = shelves.iter().flat_map(|shelf| &shelf.lines);
    let widths = lines.flat_map(|Line { label, entries }| {
        entries.iter().map(move |(entry, _)| format!("{label} [{entry}]").width())
    });
    // A title is bold, and so a little wider.
    widths.chain(shelves.iter().map(|shelf| shelf.title.width() * 9 / 8)).fold(least, usize::max)
}

/// What the cuts up to some step have left.
#[derive(Default)]
struct Learned {
    killers: BTreeMap<usize, Vec<u32>>,
    /// By side and move.
    history: BTreeMap<(usize, u32), i32>,
    /// A visit that each remembered move leads to, which gives it its name.
    examples: BTreeMap<(usize, u32), usize>,
}

impl GameTrace {
    fn learned(&self, cursor: usize) -> Learned {
        let mut learned = Learned::default();
        for step in &self.steps[..=cursor] {
            let Event::Cut { killers, history } = &step.event else { continue };
            let own = &self.visits[step.visit];
            let side = own.ply % 2;
            learned.killers.extend(killers.clone().map(|killers| (own.ply, killers)));
            learned
                .history
                .extend(history.iter().flatten().map(|&(id, count)| ((side, id), count)));
            for &child in &own.children {
                learned.examples.insert((side, self.visits[child].move_id), child);
            }
        }
        learned
    }

    /// The ply and the id of each move whose entry under `term` a step reads or writes.
    fn touched(&self, index: usize, term: &str) -> Vec<(usize, u32)> {
        let step = &self.steps[index];
        let own = &self.visits[step.visit];
        match &step.event {
            Event::Cut { history: Some(tried), .. } if term == "history" => {
                tried.iter().map(|&(id, _)| (own.ply, id)).collect()
            }
            Event::Cut { .. } => vec![(own.ply, self.visits[self.cutter(step.visit)].move_id)],
            _ if self.picks(index) && self.term(step.visit) == Some(term) => {
                vec![(own.ply - 1, own.move_id)]
            }
            _ => Vec::new(),
        }
    }

    /// A shelf for each memory that this search has.
    pub(crate) fn memory(&self, cursor: usize) -> Vec<Shelf> {
        let index = cursor.min(self.steps.len() - 1);
        if let Some(moment) = self.moment(index) {
            return vec![moment.shelf()];
        }
        let learned = self.learned(index);
        let name = |side: usize, id: u32| self.remembered_move(learned.examples[&(side, id)]);
        let mut shelves = Vec::new();
        if self.ordering.has(&Term::Killer) {
            let touched = self.touched(index, "killer");
            let line = |(&ply, killers): (&usize, &Vec<u32>)| Line {
                label: format!("Ply {} ({})", ply + 1, self.player(ply)),
                entries: killers
                    .iter()
                    .map(|&id| (name(ply % 2, id), touched.contains(&(ply, id))))
                    .collect(),
            };
            let lines = learned.killers.iter().map(line).filter(|line| !line.entries.is_empty());
            shelves.push(Shelf { title: "Killers, newest first".into(), lines: lines.collect() });
        }
        if self.ordering.has(&Term::History) {
            let touched = self.touched(index, "history");
            let at_hand = self.positions.moves(&self.line_to(self.steps[index].visit));
            let line = |side: usize| {
                let is_touched =
                    |id: u32| touched.iter().any(|&(ply, own)| (ply % 2, own) == (side, id));
                let of_the_side = learned.history.range((side, 0)..(side + 1, 0));
                let mut counts: Vec<(u32, i32)> = of_the_side
                    .map(|(&(_, id), &count)| (id, count))
                    .filter(|(_, count)| *count != 0)
                    .collect();
                let is_at_hand = |id: u32| at_hand.iter().any(|own| own.id == id);
                counts.sort_by_key(|&(id, count)| Reverse((is_touched(id), is_at_hand(id), count)));
                counts.truncate(MOST_COUNTS);
                counts.sort_by_key(|&(_, count)| Reverse(count));
                let entry = |(id, count)| (format!("{}: {count}", name(side, id)), is_touched(id));
                Line {
                    label: self.player(side).into(),
                    entries: counts.into_iter().map(entry).collect(),
                }
            };
            let lines = [0, 1].map(line).into_iter().filter(|line| !line.entries.is_empty());
            shelves.push(Shelf { title: "History counts".into(), lines: lines.collect() });
        }
        if self.has_table {
            shelves.push(self.table_entry(index));
        }
        shelves
    }

    /// The entry of the node at a step. Where the step picks a hash move, it is that of the node above.
    fn table_entry(&self, index: usize) -> Shelf {
        let step = &self.steps[index];
        let is_a_hash_move = self.picks(index) && self.term(step.visit) == Some("hash");
        let visit = self.visits[step.visit].parent.filter(|_| is_a_hash_move).unwrap_or(step.visit);
        let own = &self.visits[visit];
        let is_written = step.event == Event::Return;
        let title = format!("Table entry for {}", self.title(visit));
        let Some(entry) = (if is_written { own.written } else { own.read }) else {
            return Shelf { title, lines: Vec::new() };
        };
        let bounds = Self::window_for_max(own.ply, entry.bounds);
        let value = match [bounds.alpha, bounds.beta].map(number) {
            [low, _] if bounds.alpha == bounds.beta => low,
            [low, _] if bounds.beta.is_infinite() => format!("at least {low}"),
            [_, high] if bounds.alpha.is_infinite() => format!("at most {high}"),
            [low, high] => format!("{low} to {high}"),
        };
        let moves = self.positions.moves(&self.line_to(visit));
        let best = moves.into_iter().find(|own| Some(own.table_id) == entry.best_move);
        let is_touched = is_written || self.picks(index) && !is_a_hash_move;
        let line = |label: &str, text: String, is_marked: bool| Line {
            label: label.into(),
            entries: vec![(text, is_marked)],
        };
        let lines = vec![
            line("Depth", entry.depth.to_string(), false),
            line("Value", value, is_touched),
            line(
                "Best move",
                best.map_or("none".into(), |best| best.name),
                is_touched || is_a_hash_move,
            ),
        ];
        Shelf { title, lines }
    }
}
