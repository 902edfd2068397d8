//! Turns keys and clicks into changes of state.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::app::{App, Mode, Notice, Purpose};
use super::editor::Editor;
use super::export::Export;
use super::keymap::{self, Action, Teach};
use super::views::{View, scenarios, settings, table};
use crate::input::InputError;

const PAGE: isize = 10;

impl App {
    pub(super) fn input(&mut self, event: &Event) {
        match (event, &mut self.mode) {
            // Windows reports releases too.
            (Event::Key(key), _) if key.kind != KeyEventKind::Release => self.key(*key),
            (Event::Paste(text), Mode::Typing { editor, .. }) => editor.insert(text.trim()),
            (Event::Mouse(mouse), Mode::Browsing) => self.mouse(*mouse),
            _ => {}
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let under = self
            .targets
            .iter()
            .find(|(area, _)| area.contains(Position::new(mouse.column, mouse.row)));
        let action = match mouse.kind {
            MouseEventKind::ScrollUp => Some(Action::Move(-1, 0)),
            MouseEventKind::ScrollDown => Some(Action::Move(1, 0)),
            MouseEventKind::Down(MouseButton::Left) => under.map(|&(_, action)| action),
            _ => None,
        };
        action.into_iter().for_each(|action| self.act(action));
    }

    fn key(&mut self, key: KeyEvent) {
        // AltGr arrives as Ctrl and Alt together, and is ordinary typing.
        if key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL {
            match (key.code, &mut self.mode) {
                (KeyCode::Char('c' | 'C'), _) => self.quitting = true,
                (KeyCode::Char('u'), Mode::Typing { editor, .. }) => *editor = Editor::default(),
                _ => {}
            }
            return;
        }
        self.notice = Notice::default();
        let action = keymap::action(self.view, key.code);
        match (std::mem::replace(&mut self.mode, Mode::Browsing), action) {
            (_, Some(cycle @ Action::Cycle(_))) => self.act(cycle),
            (Mode::Typing { purpose, editor, .. }, _) => self.type_into(purpose, editor, key.code),
            (_, Some(Action::Quit)) => self.quitting = true,
            (Mode::Help, _) => {}
            (Mode::Overwrite(export, path), _) if matches!(key.code, KeyCode::Char('y' | 'Y')) => {
                let outcome = self.write(export, &path);
                self.tell(outcome);
            }
            (Mode::Overwrite(_, path), _) => {
                self.notice.text = format!("Kept {} as it was.", path.display())
            }
            (Mode::Browsing, _)
                if self.view == View::Lesson
                    && self.lesson.is_asking()
                    && action != Some(Action::Help) =>
            {
                let outcome = self.lesson.answer_with(key.code);
                self.tell(outcome.map(|()| ""));
            }
            (Mode::Browsing, _) => action.into_iter().for_each(|action| self.act(action)),
        }
    }

    pub(super) fn ask(&mut self, purpose: Purpose, suggestion: &str) {
        self.mode =
            Mode::Typing { purpose, editor: Editor::suggesting(suggestion), error: String::new() };
    }

    fn type_into(&mut self, purpose: Purpose, mut editor: Editor, key: KeyCode) {
        let mut error = String::new();
        match key {
            KeyCode::Esc => return,
            KeyCode::Enter => match self.submit(purpose, editor.text().trim()) {
                Ok(()) => return,
                Err(cause) => error = cause.to_string(),
            },
            KeyCode::Up | KeyCode::Down if purpose.composes_ordering() => {
                editor = Editor::new(&self.cycle_term(&editor.text(), key == KeyCode::Down))
            }
            _ => editor.press(key),
        }
        self.mode = Mode::Typing { purpose, editor, error };
    }

    fn submit(&mut self, purpose: Purpose, text: &str) -> Result<(), InputError> {
        match purpose {
            Purpose::Setting(key) => self.set(key, text),
            Purpose::Ordering => self.add_ordering(text),
            Purpose::File(export) => self.export(export, text),
            Purpose::Leaf => self.lesson.edit_leaf(text),
            Purpose::Tree => {
                let notes = self.lesson.replace_tree(text)?;
                self.tell_reading(&notes);
                Ok(())
            }
        }
    }

    fn act(&mut self, action: Action) {
        if let Err(error) = self.try_act(action) {
            self.notice = Notice { text: error.to_string(), is_error: true };
        }
    }

    fn try_act(&mut self, action: Action) -> Result<(), InputError> {
        match (action, self.view) {
            (Action::Quit, _) => self.quitting = true,
            (Action::Help, _) => self.mode = Mode::Help,
            (Action::Show(view), _) => self.show(view),
            (Action::Cycle(step), view) => self.show(
                View::ALL[(view as isize + step).rem_euclid(View::ALL.len() as isize) as usize],
            ),
            (Action::Back, _) if self.exporting.take().is_some() => {
                self.notice.text = "Export cancelled; no file was changed.".into()
            }
            (Action::Back, View::Table) if self.search.take().is_some() => {
                self.notice.text =
                    "Cancelled. Finished cells are kept; f or any change goes on.".into()
            }
            (Action::Back, View::Lesson) => {
                (self.lesson.playing, self.lesson.quiz, self.lesson.picked) = (false, None, None)
            }
            (Action::Back, _) => self.show(View::Table),
            (Action::Lesson(Teach::EditLeaf), _) => {
                self.ask(Purpose::Leaf, &self.lesson.picked_leaf()?)
            }
            (Action::Lesson(Teach::NewTree), _) => {
                self.ask(Purpose::Tree, &self.lesson.short_text())
            }
            (_, View::Lesson) => self.lesson.act(action)?,
            (Action::Page(pages), View::Watch) => {
                self.watch.scroll = self.watch.scroll.saturating_add_signed(pages)
            }
            (Action::Page(pages), _) => self.step(pages * PAGE, 0)?,
            (Action::Jump(end), _) => self.step(if end { isize::MAX } else { isize::MIN }, 0)?,
            (Action::Move(rows, columns), _) => self.step(rows, columns)?,
            (Action::Select(index), View::Table) => {
                self.selected = index.min(self.plan().entries.len() - 1)
            }
            (Action::Select(line), view) => {
                self.cursors[view as usize] = 0;
                self.step(line as isize, 0)?;
            }
            (Action::Nudge(name, step), _) => {
                self.nudge(crate::scenario::keys::find(name)?, step)?
            }
            (Action::AddOrdering, _) => self.ask(Purpose::Ordering, &self.suggested_ordering()),
            (Action::SearchAll, _) => self.toggle_full()?,
            (Action::ExportCsv, _) => self.ask_file(Export::ALL[0].0),
            (Action::Save, _) => self.ask_file(Export::Scenario),
            (Action::NextChart, _) => self.chart += 1,
            (Action::Play, _) => self.watch.toggle(),
            (Action::Restart, _) => self.watch.restart(),
            (Action::Trial(step), _) => {
                self.watch.trial = self.watch.trial.saturating_add_signed(step)
            }
            (Action::Reset, _) => self.set(settings::chosen(self), "")?,
            (Action::Activate, View::Settings) => {
                let key = settings::chosen(self);
                self.ask(Purpose::Setting(key), &self.current(key));
            }
            (Action::Activate, View::Scenarios) => self.open_listed()?,
            (Action::Activate, _) => self.ask_file(Export::ALL[self.cursor()].0),
            (Action::Lesson(_), _) => {}
        }
        Ok(())
    }

    fn show(&mut self, view: View) {
        self.view = view;
        if view == View::Scenarios {
            self.shelf = scenarios::shelf(&self.folder);
            self.cursors[view as usize] = self.cursor().min(self.shelf.len() - 1);
        }
    }

    fn open_listed(&mut self) -> Result<(), InputError> {
        self.adopt(self.shelf[self.cursor()].open()?)?;
        self.select_typical();
        self.view = View::Table;
        Ok(())
    }

    /// Moves within the current view.
    fn step(&mut self, rows: isize, columns: isize) -> Result<(), InputError> {
        let moved =
            |from: usize, by: isize, length: usize| from.saturating_add_signed(by).min(length - 1);
        let length = match self.view {
            View::Settings if columns != 0 => {
                return self.nudge(settings::chosen(self), columns as i64);
            }
            View::Settings => settings::listed(self).len(),
            View::Scenarios => self.shelf.len(),
            View::Export => Export::ALL.len(),
            // A list of cells has a column for each figure, and scrolls sideways through them.
            View::Table if columns != 0 && !self.plan().is_grid() => {
                self.cursors[View::Table as usize] =
                    moved(self.cursor(), columns, table::figure_columns(self));
                return Ok(());
            }
            _ if self.plan().is_grid() => {
                let grid = self.plan().grid();
                let row = grid
                    .iter()
                    .position(|(_, row)| row.contains(&Some(self.selected)))
                    .unwrap_or(0);
                let (_, row) = &grid[moved(row, rows, grid.len())];
                let wanted = moved(self.entry().series, columns, row.len());
                let nearest = if columns < 0 {
                    row[..=wanted].iter().rev().flatten().next()
                } else {
                    row[wanted..].iter().flatten().next()
                };
                self.selected = nearest.copied().unwrap_or(self.selected);
                return Ok(());
            }
            _ => {
                self.selected = moved(self.selected, rows + columns, self.plan().entries.len());
                return Ok(());
            }
        };
        self.cursors[self.view as usize] = moved(self.cursor(), rows, length);
        Ok(())
    }
}
