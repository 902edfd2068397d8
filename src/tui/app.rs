//! The state of the terminal UI, and how it keeps its results in step with its settings.

use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::Rect;

use super::cache::Cache;
use super::editor::Editor;
use super::export::Export;
use super::keymap::Action;
use super::lesson::Lesson;
use super::look::Look;
use super::views::{View, scenarios};
use super::watch::Watch;
use super::worker::{Mail, Message, Task};
use crate::experiment::{Entry, Plan, Results};
use crate::input::InputError;
use crate::lesson::Trace;
use crate::scenario::Scenario;
use crate::scenario::keys::Key;

/// What a line of typing is for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Setting(&'static Key),
    Ordering,
    File(Export),
    Leaf,
    Tree,
}

pub(super) enum Mode {
    Browsing,
    Help,
    Typing { purpose: Purpose, editor: Editor, error: String },
    Overwrite(Export, PathBuf),
}

/// The line above the footer.
#[derive(Default)]
pub(super) struct Notice {
    pub text: String,
    pub is_error: bool,
}

pub(crate) struct App {
    pub(super) look: Look,
    pub(super) view: View,
    pub(super) mode: Mode,
    pub(super) notice: Notice,
    pub(super) quitting: bool,
    /// Where scenarios are listed from and exports go.
    pub(super) folder: PathBuf,
    /// What a click on each part of the last frame does.
    pub(super) targets: Vec<(Rect, Action)>,

    pub(super) scenario: Scenario,
    pub(super) results: Results,
    remembered: Cache,
    /// The entry that the result views describe.
    pub(super) selected: usize,
    pub(super) mail: Mail,
    pub(super) search: Option<Task>,
    /// The plan has changed since a search was last started.
    stale: bool,
    pub(super) exporting: Option<Task>,
    /// The budget that was set before it was lifted, to put back.
    pub(super) lifted_budget: Option<String>,

    pub(super) chart: usize,
    pub(super) watch: Watch,
    pub(super) lesson: Lesson,
    pub(super) shelf: Vec<scenarios::Listed>,
    /// The chosen line of each view that is a list.
    pub(super) cursors: [usize; View::ALL.len()],
}

impl App {
    pub(crate) fn new(scenario: Scenario, look: Look) -> Result<Self, InputError> {
        let plan = scenario.plan()?;
        let mut app = Self {
            look,
            view: View::Table,
            mode: Mode::Browsing,
            notice: Notice::default(),
            quitting: false,
            folder: PathBuf::from("."),
            targets: Vec::new(),
            results: Results::new(Arc::new(plan.clone())),
            scenario: scenario.clone(),
            remembered: Cache::default(),
            selected: 0,
            mail: Mail::new(),
            search: None,
            stale: true,
            exporting: None,
            lifted_budget: None,
            chart: 0,
            watch: Watch::default(),
            lesson: Lesson::first()?,
            shelf: Vec::new(),
            cursors: Default::default(),
        };
        app.install(scenario, plan);
        app.select_typical();
        Ok(app)
    }

    /// Opens on the lesson for this search.
    pub(crate) fn teach(&mut self, trace: Trace, notes: &[String], quiz: bool) {
        (self.view, self.lesson) = (View::Lesson, Lesson::new(trace));
        if quiz {
            self.lesson.start_quiz();
        }
        self.tell_reading(notes);
    }

    /// Says what the lesson's tree was read as, and anything that was doubtful about it.
    pub(super) fn tell_reading(&mut self, notes: &[String]) {
        let notes: String = notes.iter().map(|note| format!(" Note: {note}.")).collect();
        self.notice = Notice { text: self.lesson.trace.tree.reading() + &notes, is_error: false };
    }

    pub(super) fn plan(&self) -> &Plan {
        &self.results.plan
    }

    pub(super) fn entry(&self) -> &Entry {
        &self.plan().entries[self.selected]
    }

    pub(super) fn cursor(&self) -> usize {
        self.cursors[self.view as usize]
    }

    pub(super) fn tell(&mut self, said: Result<impl ToString, impl ToString>) {
        self.notice = match said {
            Ok(text) => Notice { text: text.to_string(), is_error: false },
            Err(cause) => Notice { text: cause.to_string(), is_error: true },
        };
    }

    /// Switches to a scenario. If it does not plan, nothing changes.
    pub(super) fn adopt(&mut self, scenario: Scenario) -> Result<(), InputError> {
        let plan = scenario.plan()?;
        let (name, x) = (self.entry().name.clone(), self.entry().x);
        self.install(scenario, plan);
        match self.plan().entries.iter().position(|entry| entry.name == name && entry.x == x) {
            Some(same) => self.selected = same,
            None => self.select_typical(),
        }
        Ok(())
    }

    fn install(&mut self, scenario: Scenario, plan: Plan) {
        self.notice = Notice {
            text: plan.warnings.first().or(plan.notes.first()).cloned().unwrap_or_default(),
            is_error: false,
        };
        (self.scenario, self.results) = (scenario, Results::new(Arc::new(plan)));
        (self.search, self.stale) = (None, true);
        self.recall(|_| true);
    }

    /// Fills in the `wanted` cells whose results are known already.
    fn recall(&mut self, wanted: impl Fn(&Entry) -> bool) {
        let plan = Arc::clone(&self.results.plan);
        for (index, entry) in plan.entries.iter().enumerate().filter(|(_, entry)| wanted(entry)) {
            if let (None, Some(summary)) = (self.results.row(index), self.remembered.find(entry)) {
                self.results.record(index, summary);
            }
        }
    }

    /// Selects a cell that has something to show: one that prunes, part of the way down.
    pub(super) fn select_typical(&mut self) {
        self.cursors[View::Table as usize] = 0;
        let entries = &self.plan().entries;
        let (x, is_grid) = (entries[entries.len() * 3 / 10].x, self.plan().is_grid());
        let typical = |entry: &Entry| !entry.cell.is_minimax() && (entry.x == x || !is_grid);
        self.selected = entries.iter().position(typical).unwrap_or(0);
    }

    /// Starts whatever work the current view and settings are waiting for.
    pub(super) fn keep_up(&mut self) {
        if self.stale && self.view != View::Lesson {
            let missing: Vec<usize> = (0..self.plan().entries.len())
                .filter(|&index| self.results.row(index).is_none())
                .collect();
            self.search = (!missing.is_empty())
                .then(|| self.mail.search(Arc::clone(&self.results.plan), missing));
            self.stale = false;
        }
        if self.view == View::Watch {
            self.watch.follow(&self.results.plan, self.selected, &mut self.mail);
        }
    }

    pub(super) fn receive(&mut self, message: Message) {
        match message {
            Message::Cell(finished) => {
                let (entry, summary) = *finished;
                self.remembered.keep(&entry, summary);
                self.recall(|other| other.search_identity == entry.search_identity);
                self.search.take_if(|_| self.results.unfinished() == 0);
            }
            Message::Watched(subject, seen) => self.watch.receive(&subject, seen),
            Message::Exported(outcome) => {
                self.exporting = None;
                self.tell(outcome);
            }
            Message::Failed(number, cause) => {
                self.search.take_if(|task| task.number == number);
                self.exporting.take_if(|task| task.number == number);
                self.watch.give_up(number, &cause);
                self.notice = Notice { text: cause, is_error: true };
            }
            Message::Input(_) | Message::Progress => {}
        }
    }

    pub(super) fn is_animating(&self) -> bool {
        match self.view {
            View::Watch => self.watch.is_playing(),
            View::Lesson => self.lesson.playing,
            _ => false,
        }
    }

    pub(super) fn tick(&mut self) {
        match self.view {
            View::Watch => self.watch.tick(),
            View::Lesson => self.lesson.tick(),
            _ => {}
        }
    }
}
