//! A one-line text field.

use crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthChar;

use super::look::SELECTED;

#[derive(Debug, Clone, Default)]
pub(super) struct Editor {
    before: Vec<char>,
    /// The characters from the cursor on, last first.
    after: Vec<char>,
    /// The text is only a suggestion, which typing replaces.
    suggested: bool,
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

    pub(super) fn insert(&mut self, text: &str) {
        // Joining on to a suggestion keeps it.
        if std::mem::take(&mut self.suggested) && !text.starts_with([',', '+']) {
            self.before.clear();
        }
        self.before.extend(crate::input::printable(text).chars());
    }

    pub(super) fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(typed) => return self.insert(&typed.to_string()),
            KeyCode::Backspace => drop(self.before.pop()),
            KeyCode::Delete => drop(self.after.pop()),
            KeyCode::Left => self.after.extend(self.before.pop()),
            KeyCode::Right => self.before.extend(self.after.pop()),
            KeyCode::Home => self.after.extend(self.before.drain(..).rev()),
            KeyCode::End => self.before.extend(self.after.drain(..).rev()),
            _ => {}
        }
        self.suggested = false;
    }

    /// The field, scrolled so that the cursor is within `width`.
    pub(super) fn line(&self, width: u16) -> Line<'static> {
        let mut room = usize::from(width).saturating_sub(1);
        let fits =
            |c: &&char| room.checked_sub(c.width().unwrap_or(0)).map(|left| room = left).is_some();
        let start = self.before.len() - self.before.iter().rev().take_while(fits).count();
        let before = Span::raw(self.before[start..].iter().collect::<String>());
        let mut after = self.after.iter().rev();
        let cursor = Span::styled(after.next().unwrap_or(&' ').to_string(), SELECTED);
        Line::from(vec![
            if self.suggested { before.style(SELECTED) } else { before },
            cursor,
            Span::raw(after.collect::<String>()),
        ])
    }
}
