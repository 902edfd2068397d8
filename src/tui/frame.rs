//! What surrounds every view: the tabs, the notice or question, the footer and the help.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear};
use unicode_width::UnicodeWidthStr;

use super::keymap;
use super::look::{ACCENT, BAD, FAINT, GOOD, Look, PLAIN, SELECTED, STRONG};
use super::views;
use super::widgets::{self, Screen, bottom, top};
use crate::input::printable;
use crate::state::{Action, Mode, Purpose, Session, View};

const SMALLEST: (u16, u16) = (80, 24);

/// Returns what a click on each part of the frame does.
pub(super) fn draw(session: &Session, look: Look, frame: &mut Frame) -> Vec<(Rect, Action)> {
    let area = frame.area();
    let mut screen = Screen { buffer: frame.buffer_mut(), targets: Vec::new(), ascii: look.ascii };
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        let said = format!(
            "Too small: plylab needs {}x{}, and this is {}x{}.",
            SMALLEST.0, SMALLEST.1, area.width, area.height
        );
        screen.text(area, [said.as_str(), "Enlarge it, or press q to quit."]);
    } else {
        let (tabs, rest) = top(area, 1);
        let (rest, footer) = bottom(rest, 1);
        let said = said(session, area.width);
        let height: usize = said
            .iter()
            .map(|line| textwrap::wrap(&line.to_string(), usize::from(area.width)).len())
            .sum();
        let (body, notice) = bottom(rest, height.min(8) as u16);
        draw_tabs(session, &mut screen, tabs);
        views::draw(session.view, session, &mut screen, body);
        screen.text(notice, said);
        draw_footer(session, &mut screen, footer);
        if let Mode::Help = session.mode {
            draw_help(session, &mut screen, rest);
        }
    }
    let targets = screen.targets;
    look.finish(frame.buffer_mut());
    targets
}

fn draw_tabs(session: &Session, screen: &mut Screen, area: Rect) {
    let mut x = 0;
    for (number, view) in (1..).zip(View::ALL) {
        let label = if view == session.view {
            format!("[{number} {}]", view.name(&session.lab))
        } else {
            format!(" {number} {} ", view.name(&session.lab))
        };
        let taken =
            screen.put(area, (x, 0), &label, if view == session.view { SELECTED } else { PLAIN });
        screen.targets.push((taken, Action::Show(view)));
        x += label.width();
    }
    if x + "  plylab".len() <= area.width.into() {
        screen.put_right(area, 0, "plylab", ACCENT);
    }
}

/// The lines between the view and the footer.
fn said(session: &Session, width: u16) -> Vec<Line<'static>> {
    let error = |text: &str| Line::styled(format!("Error: {}", printable(text)), BAD);
    match &session.mode {
        // The form shows its own field and error.
        Mode::Typing { purpose: Purpose::Setting(_), .. } => Vec::new(),
        Mode::Typing { purpose, editor, error: cause } => {
            let label = match purpose {
                Purpose::File(_) => "Save as: ",
                Purpose::Leaf => "New value: ",
                Purpose::Tree => "Tree, or aima, wikipedia, deep-cutoff, pi: ",
                Purpose::Ordering | Purpose::Setting(_) => "Add ordering: ",
            };
            let mut field = widgets::field(editor, width - label.len() as u16 - 1);
            field.spans.insert(0, Span::styled(label, ACCENT));
            let terms = purpose.composes_ordering().then(|| {
                Line::styled(format!("Terms: {}", session.lab.usable_terms().join(" ")), FAINT)
            });
            terms
                .into_iter()
                .chain((!cause.is_empty()).then(|| error(cause)))
                .chain([field])
                .collect()
        }
        Mode::Overwrite(_, path) => vec![Line::styled(
            format!("Overwrite {}? (y or n)", printable(&path.to_string_lossy())),
            BAD,
        )],
        _ if session.notice.text.is_empty() => Vec::new(),
        _ if session.notice.is_error => vec![error(&session.notice.text)],
        _ => vec![Line::styled(printable(&session.notice.text), GOOD)],
    }
}

fn draw_footer(session: &Session, screen: &mut Screen, area: Rect) {
    let mut hints: Vec<(&str, &str)> = match &session.mode {
        Mode::Typing { purpose, .. } if purpose.composes_ordering() => {
            vec![
                ("↑↓", "change term"),
                ("+", "join a term"),
                (",", "another ordering"),
                ("Enter", "apply"),
                ("Esc", "cancel"),
            ]
        }
        Mode::Typing { .. } => vec![("Enter", "apply"), ("Ctrl-U", "clear"), ("Esc", "cancel")],
        Mode::Overwrite(..) => vec![("y", "overwrite"), ("n", "keep the old file")],
        Mode::Help => vec![("Esc", "close"), ("q", "quit")],
        Mode::Browsing if session.is_quizzing() => {
            vec![("Enter", "answer"), ("Esc", "leave the quiz"), ("q", "quit")]
        }
        Mode::Browsing => keymap::shown(session)
            .map(|binding| (binding.label, binding.hint))
            .filter(|(_, hint)| !hint.is_empty())
            .collect(),
    };
    // The last two, help and quit, always stay.
    let width = |hints: &[(&str, &str)]| {
        hints.iter().map(|(key, hint)| key.width() + hint.len() + 3).sum::<usize>() - 2
    };
    while hints.len() > 2 && width(&hints) > area.width.into() {
        hints.remove(hints.len() - 3);
    }
    let spans = hints
        .into_iter()
        .flat_map(|(key, hint)| [Span::styled(key, ACCENT), Span::raw(format!(" {hint}  "))]);
    screen.render(area, Line::from_iter(spans));
}

fn draw_help(session: &Session, screen: &mut Screen, area: Rect) {
    const COLUMN: usize = 39;
    const LABEL: usize = 9;
    let bindings: Vec<_> = keymap::shown(session).collect();
    let rows = if bindings.len() > 17 { bindings.len().div_ceil(2) } else { bindings.len() };
    let (width, height) = (80.min(area.width), (rows as u16 + 5).min(area.height));
    let popup = Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    );
    screen.render(popup, Clear);
    screen.render(
        popup,
        Block::bordered()
            .title(Span::styled(format!(" Help: {} ", session.view.name(&session.lab)), STRONG)),
    );
    let (about, keys) = top(popup.inner(Margin::new(1, 1)), 3);
    screen.text(about, [session.view.about(&session.lab)]);
    for (index, binding) in bindings.iter().enumerate() {
        let (x, y) = (index / rows * COLUMN, index % rows);
        screen.put(keys, (x, y), binding.label, ACCENT);
        screen.put(keys, (x + LABEL, y), binding.help, PLAIN);
    }
}
