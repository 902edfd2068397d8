//! The built-in scenarios and those in the current folder.

use std::path::{Path, PathBuf};

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::input::{InputError, printable};
use crate::scenario::{BUILT_IN, Scenario};
use crate::tui::app::App;
use crate::tui::look::{ACCENT, BAD, FAINT, PLAIN, STRONG};
use crate::tui::widgets::{Screen, left};

const MOST_FILES: usize = 200;
/// Other tools' files, which would only show as broken scenarios.
const FOREIGN: [&str; 6] = [
    "Cargo.toml",
    "rustfmt.toml",
    "clippy.toml",
    "rust-toolchain.toml",
    "pyproject.toml",
    "deny.toml",
];

pub(in crate::tui) struct Listed {
    name: String,
    file: Option<PathBuf>,
}

impl Listed {
    /// Read afresh, so that a file can be mended while the UI is open.
    pub(in crate::tui) fn open(&self) -> Result<Scenario, InputError> {
        self.file.as_deref().map_or_else(|| Scenario::open(&self.name), Scenario::from_file)
    }
}

pub(in crate::tui) fn shelf(folder: &Path) -> Vec<Listed> {
    let found = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_toml = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
            && path.is_file()
    };
    let mut files: Vec<PathBuf> = found.filter(is_toml).collect();
    files.sort();
    let own = files.into_iter().map(|path| Listed {
        name: path.file_name().unwrap_or_default().to_string_lossy().into(),
        file: Some(path.strip_prefix(".").unwrap_or(&path).into()),
    });
    let built_in = BUILT_IN.iter().map(|&(name, _)| Listed { name: name.into(), file: None });
    own.filter(|listed| !FOREIGN.contains(&listed.name.as_str()))
        .take(MOST_FILES)
        .chain(built_in)
        .collect()
}

pub(super) fn draw(app: &App, screen: &mut Screen, area: Rect) {
    let (names, detail) = left(area, if area.width < 130 { 24 } else { 32 });
    let names = screen.section(names, "Scenarios");
    screen.list(
        names,
        &app.shelf.iter().map(|listed| (listed.name.clone(), PLAIN)).collect::<Vec<_>>(),
        app.cursor(),
    );
    let Some(listed) = app.shelf.get(app.cursor()) else { return };
    let detail = screen.section(detail, &listed.name);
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
