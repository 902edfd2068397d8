//! What each action does to the session.

use super::action::{Action, Teach};
use super::editor::Editor;
use super::export::Export;
use super::game_lesson::GameLesson;
use super::lab::{Lab, Overscroll};
use super::overview::moved;
use super::session::{Mode, Purpose, Session};
use super::shelf;
use super::view::View;
use crate::experiment::presentation::{COLUMNS, ROWS};
use crate::experiment::setting::BASELINE;
use crate::input::InputError;
use crate::report::Format;

const PAGE: isize = 10;

impl Session {
    pub(crate) fn act(&mut self, action: Action) {
        let outcome = self.try_act(action);
        self.report(outcome);
    }

    pub(super) fn try_act(&mut self, action: Action) -> Result<(), InputError> {
        match action {
            Action::Quit => self.quitting = true,
            Action::Help => self.mode = Mode::Help,
            Action::Show(view) => self.show(view),
            Action::Cycle(step) => {
                let next = (self.view as isize + step).rem_euclid(View::ALL.len() as isize);
                self.show(View::ALL[next as usize]);
            }
            Action::Back if self.exporting.is_some() => {
                self.exporting = None;
                self.tell("Export cancelled; no file was changed.");
            }
            Action::Back if self.opening.is_some() => self.opening = None,
            Action::Open => self.ask(Purpose::Open, ""),
            Action::Undo => self.undo(false)?,
            Action::Redo => self.undo(true)?,
            Action::Lesson(Teach::Export) => {
                let first =
                    Export::all().iter().position(|export| matches!(export, Export::Lesson(_)));
                self.cursors[View::Export as usize] = first.unwrap_or(0);
                self.show(View::Export);
            }
            Action::Lesson(Teach::EditNode) => {
                self.ask(Purpose::Node, &self.lesson.value_in_view())
            }
            Action::Lesson(Teach::MonteCarlo) => self.change_the_family()?,
            Action::Lesson(Teach::NewTree) if self.game.is_some() => self.ask(Purpose::Tree, ""),
            Action::Lesson(Teach::NewTree) => self.ask(Purpose::Tree, &self.lesson.short_text()),
            Action::Back
                if self.keyed_view().is_of_a_game()
                    && self.game.as_ref().is_some_and(GameLesson::is_at_rest) =>
            {
                self.show(View::Table)
            }
            _ if self.keyed_view().is_of_a_game() => self.act_on_the_game(action)?,
            _ if self.view == View::Lesson => self.lesson.act(action)?,
            Action::Lesson(_) => {}
            Action::Back if self.view == View::Table && self.lab.search.is_some() => {
                self.lab.search = None;
                self.tell("Cancelled. Finished cells are kept; f or any change goes on.");
            }
            Action::Back => self.show(View::Table),
            Action::Page(pages) if self.view == View::Watch => {
                self.watch.scroll = self.watch.scroll.saturating_add_signed(pages);
            }
            Action::Page(pages) => self.step(pages * PAGE, 0)?,
            Action::JumpToStart => self.step(isize::MIN, 0)?,
            Action::JumpToEnd => self.step(isize::MAX, 0)?,
            Action::Move(rows, columns) => self.step(rows, columns)?,
            Action::Choose(spot) => {
                self.lab.select(spot);
                self.lab.further = Overscroll::default();
            }
            Action::Select(line) => {
                self.cursors[self.view as usize] = 0;
                self.step(line as isize, 0)?;
            }
            Action::Nudge(key, step) => self.edit(|lab| lab.nudge(key, step))?,
            Action::AddOrdering => self.ask(Purpose::Ordering, &self.lab.suggested_ordering()),
            Action::MakeBaseline => {
                self.edit(Lab::make_baseline)?;
                self.tell(format!("The baseline is now {}.", self.lab.in_force(&BASELINE)));
            }
            Action::Remove => {
                let name = self.lab.search_of(self.lab.entry()).to_owned();
                self.edit(Lab::remove_selected)?;
                self.tell(format!("Removed {name}; U brings it back."));
            }
            Action::Pin => {
                self.edit(Lab::pin)?;
                self.tell("Pinned. Change a setting or open a scenario to compare; P unpins.");
            }
            Action::Unpin => self.edit(Lab::unpin)?,
            Action::SearchAll => self.edit(Lab::toggle_full)?,
            Action::ExportCsv => self.ask_file(Export::Summary(Format::Csv))?,
            Action::Save => self.ask_file(Export::Scenario)?,
            Action::NextChart => self.next_chart()?,
            Action::NextRows => self.next_dimension(&ROWS)?,
            Action::NextColumns => self.next_dimension(&COLUMNS)?,
            Action::NextFigure => self.next_figure()?,
            Action::TurnPage(pages) => self.turn_page(pages),
            Action::TogglePublished => self.toggle_published()?,
            Action::ToggleModel => self.toggle_model()?,
            Action::SideBySide => self.open_side_by_side()?,
            Action::CellAsLesson => self.teach_selected_cell()?,
            Action::Words => self.mode = Mode::Words(0),
            Action::Play => self.watch.toggle(),
            Action::Restart => self.watch.restart(),
            Action::Trial(step) => self.watch.trial = self.watch.trial.saturating_add_signed(step),
            Action::Reset => {
                let (_, key) = self.chosen_setting();
                self.edit(|lab| lab.set(key, ""))?;
            }
            Action::Activate => self.activate()?,
        }
        Ok(())
    }

    /// Acts on the chosen line of a list.
    fn activate(&mut self) -> Result<(), InputError> {
        match self.view {
            View::Settings => {
                let (_, key) = self.chosen_setting();
                self.ask(Purpose::Setting(key), &self.lab.current(key));
            }
            View::Scenarios => match self.shelf[self.cursor()].results() {
                Some(file) => self.read_results(file.into()),
                None => self.open(self.shelf[self.cursor()].open()?)?,
            },
            View::Export => self.ask_file(Export::all()[self.cursor()])?,
            View::Table
            | View::Chart
            | View::Watch
            | View::Why
            | View::Lesson
            | View::Game
            | View::Playouts => {}
        }
        Ok(())
    }

    pub(super) fn ask(&mut self, purpose: Purpose, suggestion: &str) {
        let editor = Editor::suggesting(suggestion, purpose == Purpose::Tree);
        self.mode = Mode::Typing { purpose, editor, error: String::new() };
    }

    fn ask_file(&mut self, export: Export) -> Result<(), InputError> {
        self.lab.can_export(export)?;
        if let Export::Lesson(export) = export {
            self.check_lesson(export)?;
        }
        self.ask(Purpose::File(export), &self.lab.usual_file_name(export));
        Ok(())
    }

    fn show(&mut self, view: View) {
        self.view = view;
        if view == View::Scenarios {
            self.shelf = shelf::shelf(&self.folder);
            self.move_cursor(0, self.shelf.len());
        }
    }

    /// Moves within the current view.
    fn step(&mut self, rows: isize, columns: isize) -> Result<(), InputError> {
        match self.view {
            View::Settings if columns != 0 => {
                let (_, key) = self.chosen_setting();
                if !self.lab.can_nudge(key) {
                    return self.activate();
                }
                self.edit(|lab| lab.nudge(key, columns as i64))?;
            }
            View::Settings => self.move_cursor(rows, self.lab.form().len()),
            View::Scenarios => self.move_cursor(rows, self.shelf.len()),
            View::Export => self.move_cursor(rows, Export::all().len()),
            // A list of cells has a column for each figure, and scrolls sideways through them.
            View::Table if columns != 0 && !self.lab.overview().is_grid() => {
                let figures = self.lab.overview().table().columns.len() - 1;
                self.move_cursor(columns, figures.max(1));
            }
            View::Table
            | View::Chart
            | View::Watch
            | View::Why
            | View::Lesson
            | View::Game
            | View::Playouts => self.lab.step(rows, columns),
        }
        Ok(())
    }

    fn move_cursor(&mut self, by: isize, length: usize) {
        self.cursors[self.view as usize] = moved(self.cursor(), by, length);
    }
}
