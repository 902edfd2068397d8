//! The form: every setting that applies, and the command line that they make.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Clear;

use crate::experiment::setting::Key;
use crate::input::printable;
use crate::state::Action;
use crate::state::{Mode, Purpose, Session};
use crate::tui::field;
use crate::tui::look::{ACCENT, BAD, FAINT, PLAIN, STRONG};
use crate::tui::widgets::{Screen, bottom, clipped, top};

const NAME_WIDTH: usize = 19;

pub(super) fn draw(session: &Session, screen: &mut Screen, area: Rect) {
    let keys = session.lab.form();
    // With room to spare, the results stay in view as they are recomputed.
    let command_lines = command_lines(session, area.width);
    let command_height = command_lines.len().max(2) as u16 + 1;
    let needed = keys.len() as u16 + 6 + command_height;
    let (area, results) = top(area, if area.height >= needed + 12 { needed } else { area.height });
    let results = screen.section(results, "Results");
    if !results.is_empty() {
        super::table::draw(session, &session.lab.overview(), screen, results);
    }
    screen.targets.retain(|(_, action)| matches!(action, Action::Show(_)));
    let (rest, command) = bottom(area, command_height);
    let (form, about) = bottom(rest, 5);
    let line = |key: &&Key| {
        let (changed, value) =
            (session.lab.scenario.overrides.text(key).is_some(), session.lab.in_force(key));
        let text = match area.width {
            ..130 => value,
            _ => format!("{:<44}  {}", clipped(&value, 44), (key.help)()),
        };
        let given = session.lab.scenario.setting(key).is_some();
        (
            format!("{:<NAME_WIDTH$}{} {text}", key.name, if changed { '*' } else { ' ' }),
            if changed {
                STRONG
            } else if given {
                PLAIN
            } else {
                FAINT
            },
        )
    };
    let (chosen, _) = session.chosen_setting();
    let form = screen.section(form, "Settings (* changed here)");
    screen.list(form, &keys.iter().map(line).collect::<Vec<_>>(), chosen);

    let mut notes = vec![Line::raw((keys[chosen].help)())];
    if let Mode::Typing { purpose: purpose @ Purpose::Setting(_), editor, error } = &session.mode {
        let row = screen
            .targets
            .iter()
            .find(|(_, action)| *action == Action::Select(chosen))
            .map_or(Rect::ZERO, |&(row, _)| row);
        let indent = (NAME_WIDTH as u16 + 3).min(row.width);
        let field = Rect { x: row.x + indent, width: row.width - indent, ..row };
        screen.render(field, Clear);
        screen.render(
            Rect { x: field.x + 1, width: field.width.saturating_sub(1), ..field },
            field::line(editor, field.width.saturating_sub(1)),
        );
        if purpose.composes_ordering() {
            notes = vec![Line::raw(format!("Terms: {}", session.lab.usable_terms().join(" ")))];
        }
        if !error.is_empty() {
            notes = vec![Line::styled(format!("Error: {}", printable(error)), BAD)];
        }
    }
    let about = screen.section(about, keys[chosen].name);
    screen.text(about, notes);
    let command = screen.section(command, "The same from the command line");
    screen.text(command, command_lines.into_iter().map(|line| Line::styled(line, ACCENT)));
}

/// The command, wrapped. One that is too long even for that says so.
fn command_lines(session: &Session, width: u16) -> Vec<String> {
    const MOST_LINES: usize = 6;
    let options = textwrap::Options::new(usize::from(width).max(1))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let command = printable(&session.lab.plan().command);
    let mut lines: Vec<String> =
        textwrap::wrap(&command, options).into_iter().map(Into::into).collect();
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES - 1);
        lines.push("… and more. Press w to save all the settings.".into());
    }
    lines
}
