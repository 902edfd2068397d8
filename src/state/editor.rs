//! A one-line text field.

use super::action::Keystroke;

#[derive(Debug, Clone, Default)]
pub(crate) struct Editor {
    before: Vec<char>,
    /// The characters from the cursor on, last first.
    after: Vec<char>,
    /// The text is only a suggestion, which typing replaces.
    pub suggested: bool,
}

impl Editor {
    pub(super) fn new(text: &str) -> Self {
        Self { before: text.chars().collect(), ..Self::default() }
    }

    pub(super) fn suggesting(text: &str) -> Self {
        Self { suggested: true, ..Self::new(text) }
    }

    pub(super) fn text(&self) -> String {
        self.before.iter().chain(self.after.iter().rev()).collect()
    }

    pub(crate) fn insert(&mut self, text: &str) {
        // Joining on to a suggestion keeps it.
        if std::mem::take(&mut self.suggested) && !text.starts_with([',', '+']) {
            self.before.clear();
        }
        self.before.extend(crate::input::printable(text).chars());
    }

    pub(super) fn press(&mut self, key: Keystroke) {
        match key {
            Keystroke::Char(typed) => return self.insert(&typed.to_string()),
            Keystroke::Backspace => drop(self.before.pop()),
            Keystroke::Delete => drop(self.after.pop()),
            Keystroke::Left => self.after.extend(self.before.pop()),
            Keystroke::Right => self.before.extend(self.after.pop()),
            Keystroke::Home => self.after.extend(self.before.drain(..).rev()),
            Keystroke::End => self.before.extend(self.after.drain(..).rev()),
            Keystroke::Up
            | Keystroke::Down
            | Keystroke::Enter
            | Keystroke::Esc
            | Keystroke::Other => {}
        }
        self.suggested = false;
    }

    /// The text before the cursor, and the text from it on.
    pub(crate) fn halves(&self) -> (String, String) {
        (self.before.iter().collect(), self.after.iter().rev().collect())
    }
}
