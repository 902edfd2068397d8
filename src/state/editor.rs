//! A text field. Most hold one line, and the one for a tree holds as many as it is given.

use tui_input::{Input, InputRequest};

use super::action::Keystroke;
use crate::input::{is_unprintable, printable, with_plain_line_ends};

#[derive(Debug, Clone, Default)]
pub(crate) struct Editor {
    input: Input,
    /// The text is only a suggestion, which typing replaces.
    pub suggested: bool,
    /// Line ends and tabs are part of the text, as an outline needs.
    pub keeps_lines: bool,
}

impl Editor {
    pub(super) fn new(text: &str) -> Self {
        Self { input: text.into(), ..Self::default() }
    }

    pub(super) fn suggesting(text: &str, keeps_lines: bool) -> Self {
        Self { input: text.into(), suggested: true, keeps_lines }
    }

    pub(super) fn text(&self) -> &str {
        self.input.value()
    }

    pub(super) fn paste(&mut self, text: &str) {
        if self.keeps_lines {
            let is_unwanted = |c| is_unprintable(c) && c != '\n' && c != '\t';
            self.insert(&with_plain_line_ends(text).replace(is_unwanted, " "));
        } else {
            self.insert(printable(text).trim());
        }
    }

    fn insert(&mut self, text: &str) {
        let (before, after) = self.halves();
        // Joining on to a suggestion keeps it.
        let replaces = self.suggested && !text.starts_with([',', '+']);
        let before = format!("{}{text}", if replaces { "" } else { before });
        self.input = Input::new(format!("{before}{after}")).with_cursor(before.chars().count());
        self.suggested = false;
    }

    pub(super) fn press(&mut self, key: Keystroke) {
        match key {
            Keystroke::Char('\n' | '\t') if !self.keeps_lines => return,
            Keystroke::Char(typed) => self.insert(&typed.to_string()),
            Keystroke::Edit(request) => _ = self.input.handle(request),
            Keystroke::Up => self.go_to_line_above(),
            Keystroke::Down => self.go_to_line_below(),
            Keystroke::Enter | Keystroke::Esc | Keystroke::Other => return,
        }
        self.suggested = false;
    }

    fn go_to_line_above(&mut self) {
        if let Some((above, _)) = self.halves().0.rsplit_once('\n') {
            self.input.handle(InputRequest::SetCursor(above.chars().count()));
        }
    }

    fn go_to_line_below(&mut self) {
        let this_and_next = self.halves().1.split('\n').take(2);
        let length: usize = this_and_next.map(|line| line.chars().count() + 1).sum();
        self.input.handle(InputRequest::SetCursor(self.input.cursor() + length - 1));
    }

    /// The text before the cursor, and the text from it on.
    pub(crate) fn halves(&self) -> (&str, &str) {
        let text = self.text();
        let cursor = text.char_indices().nth(self.input.cursor());
        text.split_at(cursor.map_or(text.len(), |(byte, _)| byte))
    }
}
