//! Sends each key to whatever is listening: a field, a question, or the view.

use super::action::{Action, Keystroke};
use super::editor::Editor;
use super::overview::moved;
use super::session::{Mode, Notice, Purpose, Session};
use super::view::View;
use crate::input::InputError;

impl Session {
    /// Takes a key, as what it means in typing and as the `action` that it has in this view.
    pub(crate) fn press(&mut self, key: Keystroke, action: Option<Action>) {
        self.notice = Notice::default();
        let mode = std::mem::replace(&mut self.mode, Mode::Browsing);
        let outcome = match (mode, action) {
            (Mode::Typing { purpose, editor, .. }, _) => {
                return self.type_into(purpose, editor, key);
            }
            (_, Some(cycle @ Action::Cycle(_))) => self.try_act(cycle),
            (_, Some(Action::Quit)) => self.try_act(Action::Quit),
            (Mode::Words(first), Some(Action::Move(by, 0) | Action::Page(by))) => {
                let paragraphs = self.lab.overview().paragraphs(|_| String::new()).len();
                self.mode = Mode::Words(moved(first, by, paragraphs.max(1)));
                return;
            }
            (Mode::Help | Mode::Words(_), _) => return,
            (Mode::Overwrite(export, path), _) if matches!(key, Keystroke::Char('y' | 'Y')) => {
                self.write(export, &path)
            }
            (Mode::Overwrite(_, path), _) => {
                return self.tell(format!("Kept {} as it was.", path.display()));
            }
            (Mode::Browsing, _) if self.is_quizzing() && action != Some(Action::Help) => {
                match &mut self.game {
                    Some(game) => game.answer_with(key),
                    None => self.lesson.answer_with(key),
                }
            }
            (Mode::Browsing, Some(action)) => self.try_act(action),
            (Mode::Browsing, None) => return,
        };
        self.report(outcome);
    }

    /// Whether a field is waiting for text.
    pub(crate) fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Typing { .. })
    }

    /// Takes pasted text as text. None of it is ever a command.
    pub(crate) fn paste(&mut self, text: &str) {
        self.notice = Notice::default();
        if self.view == View::Lesson && matches!(self.mode, Mode::Browsing) {
            if self.is_quizzing() {
                let game = self.game.as_mut().map(|game| &mut game.answer);
                return game.unwrap_or(&mut self.lesson.answer).paste(text);
            }
            self.ask(Purpose::Tree, "");
        }
        match &mut self.mode {
            Mode::Typing { editor, error, .. } => {
                editor.paste(text);
                error.clear();
            }
            _ => self.tell("Nothing here takes pasted text. Paste a tree into the lesson, view 8."),
        }
    }

    fn type_into(&mut self, purpose: Purpose, mut editor: Editor, key: Keystroke) {
        let mut error = String::new();
        match key {
            Keystroke::Esc => return,
            Keystroke::Enter => match self.submit(purpose, editor.text()) {
                Ok(()) => return,
                Err(cause) => error = cause.to_string(),
            },
            Keystroke::Up | Keystroke::Down if purpose.composes_ordering() => {
                editor = Editor::new(&self.lab.cycle_term(editor.text(), key == Keystroke::Down));
            }
            _ => editor.press(key),
        }
        self.mode = Mode::Typing { purpose, editor, error };
    }

    fn submit(&mut self, purpose: Purpose, typed: &str) -> Result<(), InputError> {
        let text = typed.trim();
        match purpose {
            Purpose::Setting(key) => self.edit(|lab| lab.set(key, text)),
            Purpose::Ordering => self.edit(|lab| lab.add_ordering(text)),
            Purpose::File(export) => self.export(export, text),
            Purpose::Open => self.open_typed(text),
            Purpose::Node => {
                let notes = self.lesson.edit(self.lesson.edit_meant_by(text)?)?;
                if !notes.is_empty() {
                    self.tell_reading(&notes);
                }
                Ok(())
            }
            Purpose::Moves | Purpose::GameOrdering | Purpose::GameSetting => {
                self.submit_to_the_game(purpose, text)
            }
            Purpose::Tree => {
                if self.teach_example(text)? {
                    return Ok(());
                }
                // An outline's first line may be indented like the rest.
                let notes =
                    self.lesson.replace_tree(if text.contains('\n') { typed } else { text })?;
                self.game = None;
                self.tell_reading(&notes);
                Ok(())
            }
        }
    }
}
