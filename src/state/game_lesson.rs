//! The state of a lesson on a game: one or two recorded searches, and a cursor into them.

use std::rc::Rc;

use super::action::{Action, Keystroke, Teach};
use super::editor::Editor;
use super::game_request::GameRequest;
use super::history::{History, MOST_CHANGES};
use crate::experiment::Extensions;
use crate::experiment::setting::DEPTH;
use crate::input::{self, InputError, refuse};
use crate::lesson::game::cards::Cards;
use crate::lesson::game::memory::Shelf;
use crate::lesson::game::quiz::GameQuiz;
use crate::lesson::game::timeline::Timeline;
use crate::lesson::game::{GameTrace, grid};
use crate::recording::as_typed;
use crate::search::TableCutoffs;

const TICKS_PER_STEP: u32 = 30;
const PAGE: isize = 10;

pub(crate) struct GameLesson {
    pub request: GameRequest,
    pub traces: Rc<[GameTrace]>,
    pub timeline: Timeline,
    /// The settings that have no effect.
    pub notes: Vec<String>,
    pub cursor: usize,
    /// A card of the first search's drawing.
    pub picked: Option<usize>,
    pub playing: bool,
    ticks: u32,
    pub quiz: Option<GameQuiz>,
    pub answer: Editor,
    history: History<(GameRequest, usize)>,
}

impl GameLesson {
    pub(crate) fn new(request: GameRequest) -> Result<Self, InputError> {
        let (traces, notes) = request.traces(&Extensions::of_the_command())?;
        Ok(Self::of(request, traces.into(), notes))
    }

    /// The same searches at their first step.
    #[cfg(any(test, feature = "web"))]
    pub(crate) fn afresh(&self) -> Self {
        Self::of(self.request.clone(), Rc::clone(&self.traces), self.notes.clone())
    }

    fn of(request: GameRequest, traces: Rc<[GameTrace]>, notes: Vec<String>) -> Self {
        Self {
            request,
            timeline: Timeline::of(&traces),
            traces,
            notes,
            cursor: 0,
            picked: None,
            playing: false,
            ticks: 0,
            quiz: None,
            answer: Editor::default(),
            history: History::default(),
        }
    }

    pub(crate) fn steps(&self) -> usize {
        self.timeline.steps()
    }

    pub(crate) fn has_playouts(&self) -> bool {
        self.traces[0].playouts.is_some()
    }

    /// Each search, with its own step at the cursor.
    pub(crate) fn searches(&self) -> impl Iterator<Item = (&GameTrace, usize)> {
        self.traces.iter().zip(self.timeline.at(self.cursor))
    }

    /// What stands beside the tree of a search at its `step`.
    pub(crate) fn shelves(&self, trace: &GameTrace, step: usize) -> Vec<Shelf> {
        let givens = self.quiz.as_ref().and_then(|quiz| quiz.givens(trace));
        givens.map_or_else(|| trace.memory(step), |shelf| vec![shelf])
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.cursor + 1 == self.steps()
    }

    /// Whether there is nothing to cancel.
    pub(super) fn is_at_rest(&self) -> bool {
        !self.playing && self.quiz.is_none() && self.picked.is_none()
    }

    /// The step that a movement leads to.
    pub(crate) fn destination(&self, action: Action) -> usize {
        let is_cut = |&index: &usize| self.traces.iter().any(|trace| trace.is_cut(index));
        let running = self.traces.iter().find(|trace| self.cursor + 1 < trace.steps.len());
        let step = match action {
            Action::Move(0, steps) => self.cursor.saturating_add_signed(steps),
            Action::Page(pages) => self.cursor.saturating_add_signed(pages * PAGE),
            Action::JumpToStart => 0,
            Action::JumpToEnd => usize::MAX,
            Action::Lesson(Teach::NextCut) => {
                (self.cursor + 1..self.steps()).find(is_cut).unwrap_or(usize::MAX)
            }
            Action::Lesson(Teach::StepOver) => {
                running.map_or(usize::MAX, |trace| trace.step_over(self.cursor))
            }
            Action::Lesson(Teach::Playouts(by)) => self.timeline.after_rounds(self.cursor, by),
            _ => self.cursor,
        };
        step.min(self.steps() - 1)
    }

    /// The request whose root is a card of the first search: the picked one, or else the current node.
    pub(crate) fn rooted_at(&self, cards: &Cards) -> Result<GameRequest, InputError> {
        let card = self
            .picked
            .and_then(|picked| cards.all.get(picked))
            .or(cards.all.iter().find(|card| card.is_here));
        match card.filter(|card| !card.line.is_empty()) {
            Some(card) => {
                let names = self.traces[0].positions.names(&card.line);
                Ok(self
                    .request
                    .after_playing(&names.iter().map(|name| as_typed(name)).collect::<Vec<_>>()))
            }
            None => refuse!("that is the root already; pick another node"),
        }
    }

    /// The cards that the terminal UI draws of each search.
    pub(crate) fn cards(&self) -> Vec<Cards> {
        let room = grid::room(self.is_asking());
        self.searches().map(|(trace, step)| trace.cards(step, room)).collect()
    }

    fn go(&mut self, cursor: usize) {
        (self.cursor, self.picked) = (cursor.min(self.steps() - 1), None);
        self.playing &= !self.is_finished();
    }

    pub(super) fn tick(&mut self) {
        self.ticks = (self.ticks + 1) % TICKS_PER_STEP;
        if self.playing && self.ticks == 0 {
            self.go(self.cursor + 1);
        }
    }

    /// Turns to another search. If it is refused, nothing changes.
    pub(super) fn change_to(&mut self, request: GameRequest) -> Result<(), InputError> {
        let before = std::mem::replace(self, Self::new(request)?);
        self.history = before.history;
        self.history.note((before.request, before.cursor), MOST_CHANGES);
        Ok(())
    }

    pub(super) fn undo(&mut self, redo: bool) -> Result<(), InputError> {
        let now = (self.request.clone(), self.cursor);
        let (request, cursor) = if redo { self.history.redo(now) } else { self.history.undo(now) }?;
        *self = Self { cursor, history: std::mem::take(&mut self.history), ..Self::new(request)? };
        Ok(())
    }

    /// Sets a setting, typed as `name value` or `name=value`.
    pub(super) fn set(&mut self, typed: &str) -> Result<(), InputError> {
        let (name, value) = typed.split_once([' ', '=']).unwrap_or((typed, ""));
        let name = input::keyword(name.trim_start_matches('-'));
        let request = self.request.clone().with(&name, value.trim());
        self.change_to(match name.as_str() {
            "position" | "tree" => request.with("moves", ""),
            "algorithm" => self.request.searched_by(value.trim()),
            _ => request,
        })
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), InputError> {
        let (first, request) = (&self.traces[0], self.request.clone());
        let other = |is_on: bool| if is_on { "off" } else { "on" };
        match action {
            Action::Move(by, _) if by != 0 => {
                let cards = self.cards().swap_remove(0).all;
                let from = self.picked.or(cards.iter().position(|card| card.is_here)).unwrap_or(0);
                self.picked = Some(from.saturating_add_signed(by).min(cards.len() - 1));
            }
            Action::Play => {
                self.go(if self.is_finished() { 0 } else { self.cursor });
                (self.playing, self.ticks) = (!self.playing, 0);
            }
            Action::Back => (self.playing, self.quiz, self.picked) = (false, None, None),
            Action::Nudge(_, by) => {
                let depth = first.visits.iter().map(|visit| visit.depth).max().unwrap_or(1);
                self.change_to(request.with(DEPTH.name, depth.saturating_add_signed(by as i32)))?;
            }
            Action::Lesson(Teach::Root) => self.change_to(self.rooted_at(&self.cards()[0])?)?,
            Action::Lesson(Teach::TakeBack) => self.change_to(request.taken_back()?)?,
            Action::Lesson(Teach::Deepening) => {
                self.change_to(request.with("deepening", other(first.rules.deepening)))?
            }
            Action::Lesson(Teach::Table) => {
                let is_on = first.rules.table_cutoffs != TableCutoffs::Off;
                self.change_to(request.with("table-cutoffs", other(is_on)))?;
            }
            Action::Lesson(Teach::Quiz) => self.start_quiz()?,
            movement => self.go(self.destination(movement)),
        }
        Ok(())
    }

    pub(crate) fn start_quiz(&mut self) -> Result<(), InputError> {
        let [only] = &self.traces[..] else {
            refuse!("a quiz asks about one search; give one ordering")
        };
        let quiz = GameQuiz::new(only)?;
        self.go(quiz.cursor().unwrap_or(0));
        (self.quiz, self.playing, self.answer) = (Some(quiz), false, Editor::default());
        Ok(())
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.quiz.as_ref().is_some_and(|quiz| quiz.cursor().is_some())
    }

    /// Marks an answer, and goes to the next question or to the step that answers the last.
    pub(crate) fn hand_in(&mut self, typed: &str) -> Result<(), InputError> {
        let Some(quiz) = &mut self.quiz else { return Ok(()) };
        quiz.answer(&self.traces[0], typed)?;
        let next = quiz.cursor().unwrap_or(self.cursor + 1);
        self.go(next);
        Ok(())
    }

    pub(super) fn answer_with(&mut self, key: Keystroke) -> Result<(), InputError> {
        match key {
            Keystroke::Esc => self.quiz = None,
            Keystroke::Enter => {
                let typed = self.answer.text().to_owned();
                self.hand_in(&typed)?;
                self.answer = Editor::default();
            }
            _ => self.answer.press(key),
        }
        Ok(())
    }
}
