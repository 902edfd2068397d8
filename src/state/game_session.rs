//! What a session does while its lesson is on a game, and how it gets there.

use super::action::{Action, Teach};
use super::game_lesson::GameLesson;
use super::game_request::GameRequest;
use super::lab::Lab;
use super::lesson_export::LessonExport;
use super::session::{Purpose, Session};
use super::view::View;
use crate::input::{InputError, refuse};
use crate::lesson::game::{examples, html, slides};

impl Lab {
    /// A lesson on one trial of the selected cell, and a sentence that says what it is.
    pub(crate) fn lesson_on(&self, trial: u64) -> Result<(GameRequest, String), InputError> {
        let accuracy = self.results.row(self.selected).and_then(|row| row.summary.accuracy);
        GameRequest::of_cell(self.plan(), self.selected, trial, accuracy)
    }
}

impl GameLesson {
    /// What a file would hold.
    pub(super) fn content(&self, export: LessonExport) -> Result<String, InputError> {
        let taken = [self.cursor + 1];
        match export {
            LessonExport::Tree => self.traces[0].tree(),
            LessonExport::Svg => Ok(slides::slides(&self.traces, &taken, true).concat()),
            LessonExport::Latex => Ok(slides::beamer(&self.traces, &taken, true)),
            LessonExport::Page => Ok(html::page(&self.traces)),
            LessonExport::Dot => {
                refuse!(
                    "that format is for typed trees; a game is saved as a tree, SVG, LaTeX or a page"
                )
            }
        }
    }
}

impl Session {
    /// Shows a lesson on a game. `about` says what it is, if that is not plain.
    pub(crate) fn teach_game(
        &mut self,
        request: GameRequest,
        about: &str,
    ) -> Result<(), InputError> {
        match &mut self.game {
            Some(game) => game.change_to(request)?,
            None => self.game = Some(GameLesson::new(request)?),
        }
        self.view = View::Lesson;
        self.tell_notes(about);
        Ok(())
    }

    fn tell_notes(&mut self, about: &str) {
        // The screen has no legend, and rewards cannot be read without one.
        let with_playouts =
            self.game.as_ref().filter(|game| game.has_playouts() && about.is_empty());
        let about = with_playouts.map_or(about, |game| game.traces[0].rewards());
        let notes = self.game.iter().flat_map(|game| &game.notes);
        let notes: String = notes.map(|note| format!(" Note: {note}.")).collect();
        self.tell(format!("{about}{notes}").trim());
    }

    pub(super) fn teach_selected_cell(&mut self) -> Result<(), InputError> {
        let trial = if self.view == View::Watch { self.watch.trial } else { 0 };
        let (request, about) = self.lab.lesson_on(trial)?;
        self.teach_game(request, &about)
    }

    /// Opens the example of a game that has this name. Returns whether there is one.
    pub(super) fn teach_example(&mut self, name: &str) -> Result<bool, InputError> {
        let Some(example) = examples::find(name) else { return Ok(false) };
        self.teach_game(GameRequest::of_example(example), example.look_for).map(|()| true)
    }

    /// Searches the lesson's tree or position by Monte Carlo search, or by alpha-beta if it is that already.
    pub(super) fn change_the_family(&mut self) -> Result<(), InputError> {
        match self.game.as_ref().map(|game| &game.request) {
            None => {
                let trace = &self.lesson.trace;
                let root = trace.conventions.root.name().to_lowercase();
                let request = GameRequest::default().with("tree", &trace.tree).with("root", root);
                self.teach_game(request.searched_by("mcts"), "")
            }
            Some(request) if request.is_of_a_typed_tree() => {
                let request = request.typed_request()?;
                let trace = request.trace()?;
                self.game = None;
                self.teach(request, trace, false);
                Ok(())
            }
            Some(request) if request.is_mcts() => self.teach_game(request.searched_by(""), ""),
            Some(request) => self.teach_game(request.searched_by("mcts"), ""),
        }
    }

    pub(super) fn act_on_the_game(&mut self, action: Action) -> Result<(), InputError> {
        let Some(game) = &mut self.game else { return Ok(()) };
        match action {
            Action::Lesson(Teach::Order) => {
                let orderings: Vec<String> =
                    game.traces.iter().map(|own| own.ordering.to_string()).collect();
                self.ask(Purpose::GameOrdering, &orderings.join(","));
            }
            Action::Lesson(Teach::PlayMoves) => self.ask(Purpose::Moves, ""),
            Action::Lesson(Teach::Setting) => self.ask(Purpose::GameSetting, ""),
            _ => game.act(action)?,
        }
        Ok(())
    }

    /// Takes the text that was typed for one of a game's `purpose`s.
    pub(super) fn submit_to_the_game(
        &mut self,
        purpose: Purpose,
        text: &str,
    ) -> Result<(), InputError> {
        let Some(game) = &mut self.game else { return Ok(()) };
        match purpose {
            Purpose::Moves => game.change_to(game.request.after_playing(&[text.into()]))?,
            Purpose::GameOrdering => game.change_to(game.request.clone().with("order", text))?,
            _ => game.set(text)?,
        }
        self.tell_notes("");
        Ok(())
    }
}
