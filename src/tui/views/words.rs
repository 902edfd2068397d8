//! The sentences about the results: the first few beside a view, and all of them on request.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Clear;

use crate::experiment::games::tree::MODEL;
use crate::output::text;
use crate::state::Session;
use crate::state::overview::{Overview, Remedy};
use crate::tui::look::{CAUTION, STRONG};
use crate::tui::widgets::{Screen, clipped};

const MORE: &str = "… w reads on";

fn how(Remedy { key, value, .. }: Remedy) -> String {
    if key.is(&MODEL) { "press m".into() } else { format!("set {} to {value} in view 5", key.name) }
}

/// Sentences, wrapped to the lines that they may have.
pub(super) struct Strip(Vec<(String, Style)>);

impl Strip {
    /// The notes, after the `headline` if there is one.
    pub(super) fn new(
        overview: &Overview,
        headline: Option<String>,
        width: u16,
        most: usize,
    ) -> Self {
        let width = usize::from(width).max(MORE.len() + 2);
        let notes = overview.notes().into_iter().map(|note| (note.sentence(how), CAUTION));
        let mut lines = Vec::new();
        for (sentence, style) in
            headline.map(|headline| (headline, STRONG)).into_iter().chain(notes)
        {
            lines.extend(text::lines(&sentence, width).into_iter().map(|line| (line, style)));
        }
        if lines.len() > most {
            lines.truncate(most);
            if let Some((last, _)) = lines.last_mut() {
                *last = format!(
                    "{}{MORE}",
                    clipped(last, width - MORE.chars().count()).trim_end_matches('…')
                );
            }
        }
        Self(lines)
    }

    pub(super) fn height(&self) -> u16 {
        self.0.len() as u16
    }

    pub(super) fn draw(&self, screen: &mut Screen, area: Rect) {
        for (y, (line, style)) in self.0.iter().enumerate() {
            screen.put(area, (0, y), line, *style);
        }
    }
}

pub(super) fn draw_paragraphs(screen: &mut Screen, area: Rect, paragraphs: &[String]) {
    let width = usize::from(area.width).saturating_sub(1).max(1);
    let wrapped = paragraphs.iter().map(|paragraph| text::lines(paragraph, width));
    let lines = wrapped.collect::<Vec<_>>().join(&String::new());
    screen.more_marks(area, false, lines.len() > area.height.into());
    screen.text(Rect { width: area.width.saturating_sub(1), ..area }, lines);
}

/// Covers the view with every sentence, from the paragraph `first` on.
pub(in crate::tui) fn draw_words(session: &Session, screen: &mut Screen, area: Rect, first: usize) {
    screen.render(area, Clear);
    let inner = screen.section(area, "What the results say");
    let paragraphs = session.lab.overview().paragraphs(how);
    match paragraphs.get(first..).filter(|rest| !rest.is_empty()) {
        Some(rest) => draw_paragraphs(screen, inner, rest),
        None => screen.text(inner, ["There is nothing to add to the table."]),
    }
    screen.more_marks(inner, first > 0, false);
}
