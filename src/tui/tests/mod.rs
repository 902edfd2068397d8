//! The terminal UI without a terminal. This file holds the driver that the tests share.

mod arranging;
mod changes;
mod files;
mod games;
mod lesson;
mod looks;
mod pinning;
mod random;

use std::collections::HashMap;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use proptest::prelude::*;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::widgets::Screen;
use super::*;
use crate::report::Format;
use crate::scenario::Scenario;
use crate::state::{Export, News, View};
use crate::testing::seeded;

const TREES: &str = "depth=1..4 trials=50";
const CONNECT4: &str = "connect4-columns limit=20";
const CHESS: &str = "chess-orders limit=3 depth=2";
const MCTS: &str = "widening-500 branching=40 visits=200 trials=10 widening=sqrt,log";

struct Driver {
    app: App,
    folder: tempfile::TempDir,
}

impl Driver {
    /// Opens a scenario, by default the first, with `key=value` overrides.
    fn new(words: &str) -> Self {
        let base = Scenario::open(
            words.split(' ').find(|word| !word.contains('=')).unwrap_or("branching-10"),
        )
        .unwrap();
        let scenario = words
            .split(' ')
            .filter_map(|word| word.split_once('='))
            .fold(base, |scenario, (key, value)| scenario.with(key, value).unwrap());
        let (mut app, folder) = (
            App::new(Session::new(scenario).unwrap(), Look { colour: true, ..Look::default() }),
            tempfile::tempdir().unwrap(),
        );
        app.session.folder = folder.path().into();
        Self { app, folder }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                typed => KeyCode::Char(typed),
            };
            self.app.input(&Event::Key(code.into()));
        }
        self
    }

    /// Waits for all work, and runs any animation to its end.
    fn settle(&mut self) -> &mut Self {
        let app = &mut self.app;
        app.start_work();
        while app.session.lab.search.is_some()
            || app.session.exporting.is_some()
            || app.session.opening.is_some()
            || app.session.view == View::Watch && app.session.watch.seen.is_none()
        {
            app.receive(app.inbox.recv_timeout(Duration::from_secs(120)).unwrap()).unwrap();
        }
        while app.session.is_animating() {
            app.session.tick();
        }
        self
    }

    fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.app.draw(frame)).unwrap().buffer.clone()
    }

    fn sized(&mut self, width: u16, height: u16) -> String {
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned()
        };
        self.buffer(width, height)
            .content
            .chunks(usize::from(width).max(1))
            .map(line)
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn text(&mut self) -> String {
        self.sized(80, 24)
    }

    #[track_caller]
    fn shows(&mut self, wanted: &str) -> &mut Self {
        assert!(self.text().contains(wanted), "{wanted:?} is not on:\n{}", self.text());
        self
    }
}

/// Chooses a line of the form.
fn setting(driver: &mut Driver, name: &str) {
    let line = driver.app.session.lab.form().iter().position(|key| key.name == name).unwrap();
    driver.press("5g").press(&"j".repeat(line));
}

/// The rows of the CSV that the lab would export.
fn exported(driver: &Driver) -> Vec<HashMap<String, String>> {
    let csv = driver.app.session.lab.content(Export::Summary(Format::Csv)).unwrap();
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}
