//! What surrounds every view: the tabs, the notice or question, the footer and the help.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Clear};
use unicode_width::UnicodeWidthStr;

use super::look::{ACCENT, BAD, FAINT, GOOD, Look, PLAIN, SELECTED, STRONG};
use super::views;
use super::widgets::{Screen, bottom, top};
use super::{field, keymap};
use crate::input::printable;
use crate::lesson::game::examples::EXAMPLES;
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
        let typed = typed(session, area.width, usize::from(area.height) / 3);
        let (rest, field) = bottom(rest, typed.len() as u16);
        let said = said(session);
        let height: usize = said
            .iter()
            .map(|line| textwrap::wrap(&line.to_string(), usize::from(area.width)).len())
            .sum();
        let (body, notice) = bottom(rest, height.min(8) as u16);
        draw_tabs(session, &mut screen, tabs);
        views::draw(session.keyed_view(), session, &mut screen, body);
        screen.text(notice, said);
        screen.render(field, Text::from(typed));
        draw_footer(session, &mut screen, footer);
        match session.mode {
            Mode::Help => draw_help(session, &mut screen, rest),
            Mode::Words(first) => views::draw_words(session, &mut screen, top(rest, 1).1, first),
            Mode::Browsing | Mode::Typing { .. } | Mode::Overwrite(..) => {}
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

/// The field that is being typed in, with its label.
fn typed(session: &Session, width: u16, height: usize) -> Vec<Line<'static>> {
    let Mode::Typing { purpose, editor, .. } = &session.mode else { return Vec::new() };
    let label = match purpose {
        // The form shows its own field.
        Purpose::Setting(_) => return Vec::new(),
        Purpose::File(_) => "Save as: ",
        Purpose::Open => "Open a summary, a shard or a scenario: ",
        Purpose::Node => "Value, kind, p=1/2, add or remove: ",
        Purpose::Tree => "Tree, or aima, wikipedia, deep-cutoff, pi: ",
        Purpose::Moves => "Moves to play: ",
        Purpose::GameOrdering => "An ordering, or two with a comma: ",
        Purpose::GameSetting => "A setting and its value, as algorithm pvs: ",
        Purpose::Ordering => "Add ordering: ",
    };
    if let (line, count @ 2..) = field::place(editor) {
        let heading = Line::styled(format!("Tree, line {line} of {count}:"), ACCENT);
        return [vec![heading], field::lines(editor, width, height)].concat();
    }
    let mut line = field::line(editor, width - label.len() as u16 - 1);
    line.spans.insert(0, Span::styled(label, ACCENT));
    vec![line]
}

/// The words between the view and the field or the footer.
fn said(session: &Session) -> Vec<Line<'static>> {
    let error = |text: &str| Line::styled(format!("Error: {}", printable(text)), BAD);
    match &session.mode {
        // The form shows its own error.
        Mode::Typing { purpose: Purpose::Setting(_), .. } => Vec::new(),
        Mode::Typing { purpose, error: cause, .. } => {
            let terms = purpose.composes_ordering().then(|| {
                Line::styled(format!("Terms: {}", session.lab.usable_terms().join(" ")), FAINT)
            });
            let examples = (*purpose == Purpose::Tree && session.game.is_some()).then(|| {
                let names: Vec<&str> = EXAMPLES.iter().map(|example| example.name).collect();
                Line::styled(format!("Games: {}", names.join(" ")), FAINT)
            });
            terms
                .into_iter()
                .chain(examples)
                .chain((!cause.is_empty()).then(|| error(cause)))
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
        Mode::Typing { purpose: Purpose::Tree, .. } => {
            vec![("Enter", "apply"), ("Ctrl-J", "new line"), ("Ctrl-U", "clear"), ("Esc", "cancel")]
        }
        Mode::Typing { .. } => vec![("Enter", "apply"), ("Ctrl-U", "clear"), ("Esc", "cancel")],
        Mode::Overwrite(..) => vec![("y", "overwrite"), ("n", "keep the old file")],
        Mode::Help => vec![("Esc", "close"), ("q", "quit")],
        Mode::Words(_) => vec![("↑↓", "scroll"), ("Esc", "close"), ("q", "quit")],
        Mode::Browsing if session.is_quizzing() => {
            vec![("Enter", "answer"), ("Esc", "leave the quiz"), ("q", "quit")]
        }
        Mode::Browsing => keymap::shown(session)
            .filter(|binding| !binding.arranges())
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
    screen.hints(area, hints);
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
    screen.text(about, [session.keyed_view().about(&session.lab)]);
    for (index, binding) in bindings.iter().enumerate() {
        let (x, y) = (index / rows * COLUMN, index % rows);
        screen.put(keys, (x, y), binding.label, ACCENT);
        screen.put(keys, (x + LABEL, y), binding.help, PLAIN);
    }
}
