//! The built-in scenarios and those in the current folder.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::input::printable;
use crate::state::Session;
use crate::tui::look::{ACCENT, BAD, FAINT, PLAIN, STRONG};
use crate::tui::widgets::{Screen, left};

pub(super) fn draw(session: &Session, screen: &mut Screen, area: Rect) {
    let (names, detail) = left(area, if area.width < 130 { 34 } else { 42 });
    let names = screen.section(names, "Scenarios");
    let mut lines = Vec::new();
    for group in session.shelf.chunk_by(|a, b| a.topic == b.topic) {
        for (place, listed) in group.iter().enumerate() {
            let topic = if place == 0 { listed.topic } else { "" };
            lines.push((format!("{topic:<11}{}", listed.name), PLAIN));
        }
    }
    screen.list(names, &lines, session.cursor());
    let Some(listed) = session.shelf.get(session.cursor()) else { return };
    let detail = screen.section(detail, &format!("{}: {}", listed.topic, listed.name));
    if listed.results().is_some() {
        return screen.text(detail, ["Enter opens this summary without searching again. If it is a shard, the others of its run are opened with it."]);
    }
    let scenario = match listed.open() {
        Ok(scenario) => scenario,
        Err(error) => {
            return screen.text(
                detail,
                [Line::styled(format!("Error: {}", printable(&error.to_string())), BAD)],
            );
        }
    };
    let about = &scenario.about;
    let mut lines = vec![Line::styled(printable(&about.title), STRONG), Line::default()];
    for (heading, text) in [("Question", &about.question), ("What to look for", &about.look_for)] {
        if !text.is_empty() {
            lines.extend([
                Line::styled(heading, ACCENT),
                Line::raw(printable(text)),
                Line::default(),
            ]);
        }
    }
    lines.push(Line::styled("Settings", ACCENT));
    let mut wordless = scenario.clone();
    wordless.about = Default::default();
    let settings = wordless.to_toml();
    let own = settings.lines().skip(1).take_while(|line| {
        !line.starts_with("[[published") && (area.height > 36 || !line.is_empty())
    });
    lines.extend(own.map(|line| Line::styled(printable(line), FAINT)));
    screen.text(detail, lines);
}
