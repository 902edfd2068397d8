//! A recording with the words for its players, moves and values. The side to move at the root is MAX.

use std::ops::Deref;

use super::typed::TypedGame;
use crate::game::Pieces;
use crate::input::{InputError, refuse};
use crate::lesson::Bound;
use crate::recording::{Event, Recording, Step};
use crate::score::{Score, Window};
use crate::tree::Number;

pub(crate) struct GameTrace {
    recording: Recording,
    /// What tells it from a search beside it, such as `centre`.
    pub name: String,
    /// The game and the settings, as a sentence.
    pub about: String,
    /// A synthetic tree has none.
    pub pieces: Option<Pieces>,
    /// The player at the root, and then the other.
    players: [&'static str; 2],
    /// How values become the rewards of Monte Carlo search, as a sentence.
    rewards: String,
    /// Its moves have the names of the nodes that they lead to.
    is_typed: bool,
    /// The names of the ordering's stages.
    stages: Vec<String>,
}

impl Deref for GameTrace {
    type Target = Recording;

    fn deref(&self) -> &Recording {
        &self.recording
    }
}

/// Whether the name of a typed tree's node is that of a leaf which was given none.
fn is_a_number(name: &str) -> bool {
    Number::parse(name.trim_end_matches('\'')).is_ok()
}

impl GameTrace {
    pub(crate) fn new(recording: Recording, name: String, about: String) -> Self {
        let board = recording.positions.diagram(&[]);
        let rewards = match board {
            Some(_) => "A win is 1, a draw 0.5, a loss 0, and an evaluation v gives (1 + v)/2.",
            None => "The model's values become rewards from 0 to 1, and MIN gets 1 minus MAX's.",
        };
        Self {
            rewards: rewards.into(),
            is_typed: false,
            name,
            about,
            pieces: board.as_ref().map(|board| board.pieces),
            players: board.map_or(["MAX", "MIN"], |board| board.players),
            stages: recording.ordering.stage_names(),
            recording,
        }
    }

    /// The same in the words of a `typed` tree, in which so many `moves` have been played.
    pub(crate) fn of_typed(self, typed: &TypedGame, moves: usize) -> Self {
        let players = [0, 1].map(|ply| typed.root.after(moves + ply).name());
        Self { players, rewards: typed.rewards(), is_typed: true, ..self }
    }

    pub(crate) fn rewards(&self) -> &str {
        &self.rewards
    }

    /// The step at `cursor`, or the last if this search is shorter than the one beside it.
    pub(crate) fn step(&self, cursor: usize) -> &Step {
        self.steps.get(cursor).unwrap_or(self.last())
    }

    pub(crate) fn player(&self, ply: usize) -> &'static str {
        self.players[ply % 2]
    }

    /// A value for the side to move at `ply`, as MAX sees it.
    pub(super) fn for_max(ply: usize, value: Score) -> Score {
        if ply.is_multiple_of(2) { value + 0.0 } else { 0.0 - value }
    }

    pub(super) fn window_for_max(ply: usize, window: Window) -> Window {
        if ply.is_multiple_of(2) { window } else { window.flipped() }
    }

    /// What the last step of a visit proves of its value for MAX. Outside its window that is a bound.
    pub(super) fn bound(&self, visit: usize) -> Bound {
        let own = &self.visits[visit];
        let last = &self.steps[own.steps.end - 1];
        let is_exact = match last.event {
            Event::Leaf { is_decided } => is_decided || !self.rules.quiescence,
            _ => !self.rules.algorithm.prunes,
        };
        let Window { alpha, beta } = Self::window_for_max(own.ply, own.window);
        let value = Self::for_max(own.ply, last.value);
        Bound::of(is_exact || value > alpha, is_exact || value < beta)
    }

    /// "square 5", "column 4", "Nf3", "move 2", "B" or "leaf 3".
    pub(super) fn in_words(&self, name: &str) -> String {
        match self.pieces {
            Some(Pieces::Marks) => format!("square {name}"),
            Some(Pieces::Discs) => format!("column {name}"),
            Some(Pieces::Chessmen) => name.into(),
            None if self.is_typed && is_a_number(name) => format!("leaf {name}"),
            None if self.is_typed => name.into(),
            None => format!("move {name}"),
        }
    }

    /// The name of the move that leads to a visit.
    pub(super) fn move_to(&self, visit: usize) -> String {
        self.positions.names(&self.line_to(visit)).pop().unwrap_or_default()
    }

    /// That move as the ordering remembers it. In Connect 4 it is a cell, and not a whole column.
    pub(super) fn remembered_move(&self, visit: usize) -> String {
        let (name, line) = (self.move_to(visit), self.line_to(visit));
        let row = || {
            let after = self.positions.diagram(&line).filter(|own| own.pieces == Pieces::Discs)?;
            let before = self.positions.diagram(line.split_last()?.1)?;
            Some(after.rows() - after.changes_from(&before).first()? / after.columns)
        };
        row().map_or(name.clone(), |row| format!("{name} (row {row})"))
    }

    /// "the root", "square 5", or the moves that lead to it: "5-1-9".
    pub(super) fn title(&self, visit: usize) -> String {
        self.title_of(&self.positions.names(&self.line_to(visit)))
    }

    pub(super) fn title_of(&self, names: &[String]) -> String {
        let has_a_hyphen = names.iter().any(|name| name.contains('-'));
        match names {
            [] => "the root".into(),
            [only] => self.in_words(only),
            [.., parent, leaf] if self.is_typed && is_a_number(leaf) => {
                format!("leaf {leaf} of {parent}")
            }
            [.., last] if self.is_typed => last.clone(),
            _ if has_a_hyphen || self.pieces == Some(Pieces::Chessmen) => names.join(" "),
            _ => names.join("-"),
        }
    }

    /// "at the root", or "under square 5".
    pub(super) fn whereabouts(&self, visit: usize) -> String {
        let word = if self.visits[visit].ply == 0 { "at" } else { "under" };
        format!("{word} {}", self.title(visit))
    }

    /// The term that placed the move to a visit, or `listed` if none had an opinion.
    pub(super) fn term(&self, visit: usize) -> Option<&str> {
        let own = &self.visits[visit];
        // A game that lists its moves in the wanted order needs no term, but that is still the reason.
        own.parent.map(|_| self.stages[if self.is_listed { 0 } else { own.stage }].as_str())
    }

    /// Whether a step is the first of its visit, and so the one that picks a move.
    pub(super) fn picks(&self, index: usize) -> bool {
        self.visits[self.steps[index].visit].steps.start == index
    }

    /// The step that ends the subtree which `cursor` is in or is about to enter.
    pub(crate) fn step_over(&self, cursor: usize) -> usize {
        let enters = |index: usize| self.step(index).event == Event::Enter;
        // From the root's own entry, it is the root's first move that is stepped over.
        let is_in_a_new_node = enters(cursor) && self.visits[self.step(cursor).visit].ply > 0;
        let from = if is_in_a_new_node { cursor } else { cursor + 1 };
        if enters(from) { self.visits[self.steps[from].visit].steps.end - 1 } else { cursor + 1 }
    }

    /// The whole tree that it searches, pruned parts and all, as a typed tree.
    pub(crate) fn tree(&self) -> Result<String, InputError> {
        if self.rules.quiescence {
            refuse!("quiescence searches past the leaves of the tree; give `--quiescence off`");
        }
        let depth = self.visits.iter().map(|visit| visit.depth).max().unwrap_or(0);
        Ok(self.positions.tree(depth)? + "\n")
    }

    pub(crate) fn is_cut(&self, index: usize) -> bool {
        self.steps.get(index).is_some_and(|step| matches!(step.event, Event::Cut { .. }))
    }
}
