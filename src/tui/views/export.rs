//! The kinds of export, with a preview of each.

use ratatui::layout::Rect;

use crate::report::Format;
use crate::tui::app::App;
use crate::tui::export::Export;
use crate::tui::look::{BAD, FAINT, PLAIN};
use crate::tui::widgets::{Screen, clipped, left, top};

fn description(export: Export) -> &'static str {
    match export {
        Export::Summary(Format::Csv) => {
            "A row for each cell, with every figure and setting, for spreadsheets and pandas."
        }
        Export::Summary(Format::Json) => "The CSV summary's rows as an array of objects.",
        Export::Summary(_) => "The tables and the verdict, for people to read.",
        Export::Raw => {
            "A row for each trial. The trials are not kept in memory, so this searches them all again in the background."
        }
        Export::Plot => {
            "The first chart as a figure, with intervals, theory lines and a legend. It reads in greyscale too."
        }
        Export::Scenario => "The current settings, to run again with plylab run FILE.",
    }
}

pub(super) fn draw(app: &App, screen: &mut Screen, area: Rect) {
    let (export, name, _) = Export::ALL[app.cursor()];
    let (upper, preview) = top(area, Export::ALL.len() as u16 + 1);
    let (kinds, about) = left(upper, 24);
    let kinds = screen.section(kinds, "Export");
    screen.list(kinds, &Export::ALL.map(|(_, name, _)| (name.to_owned(), PLAIN)), app.cursor());
    let (about, warning) = top(screen.section(about, name), 4);
    screen.text(about, [description(export)]);
    if let (missing @ 1.., Export::Summary(_) | Export::Plot) = (app.results.unfinished(), export) {
        screen.text(
            warning,
            [ratatui::text::Line::styled(
                format!("Unfinished: {missing} cells are missing, and the file will say so."),
                BAD,
            )],
        );
    }
    if let Some(content) = (export != Export::Plot).then(|| app.content(export)).flatten() {
        let preview = screen.section(preview, "Preview");
        for (y, line) in content.lines().take(preview.height.into()).enumerate() {
            let start: String = line.chars().take(usize::from(preview.width) + 1).collect();
            screen.put(preview, (0, y), &clipped(&start, preview.width.into()), FAINT);
        }
    }
}
