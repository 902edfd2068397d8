//! The kinds of export, with a preview of each.

use ratatui::layout::Rect;

use crate::state::Export;
use crate::state::Session;
use crate::tui::look::{BAD, FAINT, PLAIN};
use crate::tui::widgets::{Screen, clipped, left, top};

pub(super) fn draw(session: &Session, screen: &mut Screen, area: Rect) {
    let all = Export::all();
    let export = all[session.cursor()];
    let (upper, preview) = top(area, all.len() as u16 + 1);
    let (kinds, about) = left(upper, 24);
    let kinds = screen.section(kinds, "Export");
    let titles: Vec<_> = all.iter().map(|export| (export.title().to_owned(), PLAIN)).collect();
    screen.list(kinds, &titles, session.cursor());
    let (about, warning) = top(screen.section(about, export.title()), 4);
    screen.text(about, [export.description()]);
    let missing = session.lab.results.unfinished();
    if missing > 0 && export.shows_results() {
        screen.text(
            warning,
            [ratatui::text::Line::styled(
                format!("Unfinished: {missing} cells are missing, and the file will say so."),
                BAD,
            )],
        );
    }
    if let Some(content) = session.preview(export) {
        let preview = screen.section(preview, "Preview");
        for (y, line) in content.lines().take(preview.height.into()).enumerate() {
            let start: String = line.chars().take(usize::from(preview.width) + 1).collect();
            screen.put(preview, (0, y), &clipped(&start, preview.width.into()), FAINT);
        }
    }
}
