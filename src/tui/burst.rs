//! Tells a paste from typing where the terminal sends it as keys, as Windows always does.
//!
//! Keys that arrive together are a burst. Typing ahead and scripts make bursts too, so a burst is
//! a paste only if it looks like text.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

use super::keymap;
use crate::state::{Session, View};

/// No hand presses two keys this close together.
const GAP: Duration = Duration::from_millis(if cfg!(windows) { 10 } else { 2 });
/// A shorter burst may be fast typing over a slow line.
const SHORTEST_PASTE: usize = 4;

/// Waits for an event, and takes with it all the text that follows at once.
pub(super) fn read() -> io::Result<Vec<Event>> {
    let mut events = Vec::new();
    loop {
        let event = event::read()?;
        // Windows reports releases too.
        let is_release = matches!(event, Event::Key(key) if key.kind == KeyEventKind::Release);
        let may_go_on = is_release || character(&event).is_some();
        if !is_release {
            events.push(event);
        }
        if !may_go_on || !event::poll(GAP)? {
            return Ok(events);
        }
    }
}

/// The character that a pasted text would have held to cause this event.
fn character(event: &Event) -> Option<char> {
    let Event::Key(key) = event else { return None };
    match (key.code, key.modifiers) {
        (KeyCode::Enter, _) => Some('\r'),
        (KeyCode::Tab, _) => Some('\t'),
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
        (KeyCode::Char(_), KeyModifiers::CONTROL | KeyModifiers::ALT) => None,
        (KeyCode::Char(typed), _) => Some(typed),
        _ => None,
    }
}

/// Whether the text has marks that a run of commands would not have.
fn is_written(text: &str) -> bool {
    let first_line = text.split(['\r', '\n']).next().unwrap_or_default();
    text.contains(' ') || first_line.contains([',', ';', '[', '(', '{'])
}

/// The text of a burst, if it is a paste.
pub(super) fn pasted(events: &[Event], session: &Session) -> Option<String> {
    let text: String = events.iter().map(character).collect::<Option<_>>()?;
    let first = text.chars().next().filter(|_| events.len() >= SHORTEST_PASTE)?;
    let has_many_lines = text.trim_end().contains(['\r', '\n']);
    let is_text = if session.is_typing() {
        has_many_lines || text.contains('\t')
    } else {
        let starts_with_a_command = session.is_quizzing()
            || first.is_control()
            || keymap::action(session.keyed_view(), KeyCode::Char(first)).is_some();
        let takes_a_tree = session.view == View::Lesson && !session.is_quizzing();
        let has_cells = text.trim().contains('\t');
        !starts_with_a_command
            || has_cells
            || (has_many_lines && (takes_a_tree || is_written(&text)))
    };
    // Elsewhere one line and its end are left to be a script's typing, since pastes come marked.
    let ends_a_line_on_windows = cfg!(windows) && text.contains(['\r', '\n', '\t']);
    (is_text || ends_a_line_on_windows).then_some(text)
}
