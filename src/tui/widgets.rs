//! The few things that every view draws. They all clip to their area.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use super::look::{ACCENT, FAINT, PLAIN, SELECTED, STRONG};
use crate::input::printable;
use crate::state::Action;

/// What views draw on.
pub(super) struct Screen<'a> {
    pub buffer: &'a mut Buffer,
    /// What a click on each part of it does.
    pub targets: Vec<(Rect, Action)>,
    pub ascii: bool,
}

/// The `room` lines of a list of `length` to show, so that `chosen` is among them.
pub(super) fn window(chosen: usize, length: usize, room: usize) -> Range<usize> {
    let start = (chosen + 1).saturating_sub(room * 3 / 4 + 1).min(length.saturating_sub(room));
    start..(start + room).min(length)
}

/// Text cut to `width`, with a mark where it was cut.
pub(super) fn clipped(text: &str, width: usize) -> String {
    let mut text = printable(text);
    if text.width() > width {
        while !text.is_empty() && text.width() >= width {
            text.pop();
        }
        text.push('…');
    }
    text
}

/// Splits `height` lines off the top.
pub(super) fn top(area: Rect, height: u16) -> (Rect, Rect) {
    let height = height.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

pub(super) fn bottom(area: Rect, height: u16) -> (Rect, Rect) {
    top(area, area.height.saturating_sub(height))
}

/// Splits `width` columns off the left, and leaves a gap.
pub(super) fn left(area: Rect, width: u16) -> (Rect, Rect) {
    let (width, used) = (width.min(area.width), width.saturating_add(2).min(area.width));
    (Rect { width, ..area }, Rect { x: area.x + used, width: area.width - used, ..area })
}

/// A level bar that fills a share of `room` columns.
pub(super) fn bar(share: f64, room: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * room as f64 * 8.0).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// A label, a share of the longest bar, and the figure to write after it.
pub(super) type Bar = (String, f64, String);

impl Screen<'_> {
    /// Writes at an offset within `area`, and returns the space taken.
    pub(super) fn put(
        &mut self,
        area: Rect,
        (x, y): (usize, usize),
        text: &str,
        style: Style,
    ) -> Rect {
        if x >= area.width.into() || y >= area.height.into() {
            return Rect::ZERO;
        }
        let (x, y) = (area.x + x as u16, area.y + y as u16);
        let (end, _) =
            self.buffer.set_stringn(x, y, printable(text), (area.right() - x).into(), style);
        Rect::new(x, y, end - x, 1)
    }

    pub(super) fn put_right(&mut self, area: Rect, y: usize, text: &str, style: Style) -> Rect {
        self.put(area, (usize::from(area.width).saturating_sub(text.width()), y), text, style)
    }

    pub(super) fn render(&mut self, area: Rect, widget: impl Widget) {
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub(super) fn text<'l>(
        &mut self,
        area: Rect,
        lines: impl IntoIterator<Item = impl Into<Line<'l>>>,
    ) {
        self.render(
            area,
            Paragraph::new(lines.into_iter().map(Into::into).collect::<Vec<Line>>())
                .wrap(Wrap { trim: true }),
        );
    }

    /// A line of keys, each with a word for what it does.
    pub(super) fn hints<'h>(
        &mut self,
        area: Rect,
        hints: impl IntoIterator<Item = (&'h str, &'h str)>,
    ) {
        let spans = hints
            .into_iter()
            .flat_map(|(key, hint)| [Span::styled(key, ACCENT), Span::raw(format!(" {hint}  "))]);
        self.render(area, Line::from_iter(spans));
    }

    /// Draws a titled rule, and returns the space under it.
    pub(super) fn section(&mut self, area: Rect, title: &str) -> Rect {
        let title = Span::styled(
            format!("{} ", clipped(title, usize::from(area.width).saturating_sub(1))),
            STRONG.not_dim(),
        );
        self.render(area, Block::new().borders(Borders::TOP).border_style(FAINT).title(title));
        top(area, 1).1
    }

    /// A scrolling list in which one line is chosen. A click chooses another.
    pub(super) fn list(&mut self, area: Rect, lines: &[(String, Style)], chosen: usize) {
        let shown = window(chosen, lines.len(), area.height.into());
        for (y, index) in shown.clone().enumerate() {
            let (text, style) = &lines[index];
            let marked = format!(
                "{} {}",
                if index == chosen { '▶' } else { ' ' },
                clipped(text, usize::from(area.width).saturating_sub(3))
            );
            let taken =
                self.put(area, (0, y), &marked, if index == chosen { SELECTED } else { *style });
            self.targets.push((Rect { width: area.width, ..taken }, Action::Select(index)));
        }
        self.more_marks(area, shown.start > 0, shown.end < lines.len());
    }

    /// Arrows at the right edge, where there is more above or below.
    pub(super) fn more_marks(&mut self, area: Rect, above: bool, below: bool) {
        self.put_right(area, 0, if above { "↑" } else { "" }, STRONG);
        self.put_right(
            area,
            usize::from(area.height).saturating_sub(1),
            if below { "↓" } else { "" },
            STRONG,
        );
    }

    pub(super) fn bars(&mut self, area: Rect, bars: &[Bar], style: Style) {
        let widest =
            |part: fn(&Bar) -> &String| bars.iter().map(|bar| part(bar).width()).max().unwrap_or(0);
        let (labels, figures) =
            (widest(|bar| &bar.0).min(usize::from(area.width) * 3 / 5), widest(|bar| &bar.2));
        let room = usize::from(area.width).saturating_sub(labels + figures + 2);
        // Spare lines make the bars thicker.
        let pitch = (usize::from(area.height) / bars.len().max(1)).clamp(1, 4);
        for (y, (label, share, figure)) in (0..).step_by(pitch).zip(bars) {
            let bar = bar(*share, room);
            self.put(area, (0, y), &clipped(label, labels), PLAIN);
            self.put(area, (labels + 1 + figures - figure.width(), y), figure, PLAIN);
            for line in y..y + (pitch - 1).max(1) {
                self.put(area, (labels + figures + 2, line), &bar, style);
            }
        }
    }

    /// Upright bars, one for each column, of these shares of the height.
    pub(super) fn columns(&mut self, area: Rect, columns: impl Iterator<Item = (f64, Style)>) {
        let height = usize::from(area.height);
        for (x, (share, style)) in columns.enumerate() {
            let eighths = (share.clamp(0.0, 1.0) * height as f64 * 8.0).ceil() as usize;
            for level in 0..eighths.div_ceil(8) {
                let block =
                    ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"][(eighths - 8 * level).min(8) - 1];
                self.put(area, (x, height - 1 - level), block, style);
            }
        }
    }
}
