//! Draws a text field, scrolled so that its cursor is in view.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthChar;

use super::look::{PLAIN, SELECTED};
use crate::state::Editor;

const TAB: &str = "    ";

/// The line that holds the cursor.
pub(super) fn line(editor: &Editor, width: u16) -> Line<'static> {
    let (before, after) = editor.halves();
    let before = before.rsplit('\n').next().unwrap_or_default().replace('\t', TAB);
    let after = after.split('\n').next().unwrap_or_default().replace('\t', TAB);
    let mut room = usize::from(width).saturating_sub(1);
    let mut start = before.len();
    for (place, c) in before.char_indices().rev() {
        let Some(left) = room.checked_sub(c.width().unwrap_or(0)) else { break };
        room = left;
        start = place;
    }
    let mut after = after.chars();
    let under_cursor = after.next().unwrap_or(' ');
    Line::from(vec![
        Span::styled(before[start..].to_owned(), if editor.suggested { SELECTED } else { PLAIN }),
        Span::styled(under_cursor.to_string(), SELECTED),
        Span::raw(after.take(width.into()).collect::<String>()),
    ])
}

/// At most `height` lines, with the cursor's among them.
pub(super) fn lines(editor: &Editor, width: u16, height: usize) -> Vec<Line<'static>> {
    let (before, after) = editor.halves();
    let plain = |text: &str| {
        Line::raw(text.chars().take(width.into()).collect::<String>().replace('\t', TAB))
    };
    let below: Vec<&str> = after.split('\n').skip(1).take(height).collect();
    let room_above = height - 1 - below.len().min(height / 2);
    let mut lines: Vec<Line> = before.rsplit('\n').skip(1).take(room_above).map(plain).collect();
    lines.reverse();
    lines.push(line(editor, width));
    lines.extend(below.into_iter().map(plain));
    lines.truncate(height);
    lines
}

/// The cursor's line and the number of lines, counted from 1.
pub(super) fn place(editor: &Editor) -> (usize, usize) {
    let (before, after) = editor.halves();
    let line = before.matches('\n').count() + 1;
    (line, line + after.matches('\n').count())
}
