//! All that one person has open.

use std::path::PathBuf;
use std::sync::Arc;

use super::editor::Editor;
use super::export::Export;
use super::game_lesson::GameLesson;
use super::history::{History, MOST_CHANGES};
use super::lab::{Lab, Moment};
use super::lesson::Lesson;
use super::shelf::Listed;
use super::sight::Seen;
use super::view::View;
use super::watch::Watch;
use super::work::{News, Order, Outbox, Task};
use crate::experiment::setting::{Key, ORDER};
use crate::input::InputError;
use crate::lesson::{Request, Trace};
use crate::report::saved::Saved;
use crate::scenario::{Scenario, Settings};

/// What a line of typing is for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Setting(&'static Key),
    Ordering,
    File(Export),
    Open,
    Node,
    Tree,
    Moves,
    GameOrdering,
    GameSetting,
}

impl Purpose {
    pub(crate) fn composes_ordering(self) -> bool {
        self == Self::Ordering || self == Self::Setting(&ORDER)
    }
}

pub(crate) enum Mode {
    Browsing,
    Help,
    /// Every sentence about the results, from this paragraph on.
    Words(usize),
    Typing {
        purpose: Purpose,
        editor: Editor,
        error: String,
    },
    Overwrite(Export, PathBuf),
}

/// The latest thing that the user was told.
#[derive(Default)]
pub(crate) struct Notice {
    pub text: String,
    pub is_error: bool,
}

pub(crate) struct Session {
    pub view: View,
    pub mode: Mode,
    pub notice: Notice,
    pub quitting: bool,
    /// Where scenarios are listed from and exports go.
    pub folder: PathBuf,
    pub lab: Lab,
    pub watch: Watch,
    pub lesson: Lesson,
    /// While there is one, it takes the place of the lesson on a typed tree.
    pub game: Option<GameLesson>,
    pub shelf: Vec<Listed>,
    /// The chart shows the selected cell's trials, in place of the table.
    pub shows_spread: bool,
    pub exporting: Option<Task>,
    pub opening: Option<Task>,
    /// The chosen line of each view that is a list, and how far the table is scrolled sideways.
    pub cursors: [usize; View::ALL.len()],
    pub(super) outbox: Outbox,
    history: History<Moment>,
}

impl Session {
    pub(crate) fn new(scenario: Scenario) -> Result<Self, InputError> {
        let lab = Lab::new(scenario)?;
        Ok(Self {
            view: View::Table,
            mode: Mode::Browsing,
            notice: Notice { text: lab.remark(), is_error: false },
            quitting: false,
            folder: PathBuf::from("."),
            lab,
            watch: Watch::default(),
            lesson: Lesson::first()?,
            game: None,
            shelf: Vec::new(),
            shows_spread: false,
            exporting: None,
            opening: None,
            cursors: Default::default(),
            outbox: Outbox::default(),
            history: History::default(),
        })
    }

    /// Opens on results that were read from a file, under `flags` that only rearrange them.
    pub(crate) fn of_saved(saved: Saved, flags: Settings) -> Result<Self, InputError> {
        let mut session = Self::new(Scenario::for_flags(Settings::default())?)?;
        session.show_saved(saved, flags)?;
        session.history = History::default();
        Ok(session)
    }

    /// Opens on the lesson for this search.
    pub(crate) fn teach(&mut self, request: Request, trace: Trace, quiz: bool) {
        self.view = View::Lesson;
        self.lesson = Lesson::new(request, trace);
        if quiz {
            self.lesson.start_quiz();
        }
        self.tell_reading(&[]);
    }

    /// Says what the lesson's tree was read as, and anything that was doubtful about it.
    pub(super) fn tell_reading(&mut self, more_notes: &[String]) {
        let notes = [&self.lesson.trace.notes(), more_notes].concat();
        let notes: String = notes.iter().map(|note| format!(" Note: {note}.")).collect();
        self.tell(self.lesson.trace.tree.reading() + &notes);
    }

    pub(super) fn tell(&mut self, text: impl Into<String>) {
        self.notice = Notice { text: text.into(), is_error: false };
    }

    /// Shows the error, if there is one.
    pub(super) fn report(&mut self, outcome: Result<(), InputError>) {
        if let Err(error) = outcome {
            self.notice = Notice { text: error.to_string(), is_error: true };
        }
    }

    /// Changes the lab's settings, and passes on what the new plan has to say.
    pub(super) fn edit(
        &mut self,
        change: impl FnOnce(&mut Lab) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        let before = self.lab.moment();
        change(&mut self.lab)?;
        if self.lab.has_changed_since(&before) {
            self.history.note(before, MOST_CHANGES);
        }
        self.tell(self.lab.remark());
        Ok(())
    }

    fn show_saved(&mut self, saved: Saved, flags: Settings) -> Result<(), InputError> {
        let mut scenario = Scenario::new(&saved.results.plan.about.name);
        scenario.overrides = flags;
        self.switch_to(scenario, Some(Arc::new(saved)))
    }

    /// Shows the table of another experiment.
    pub(super) fn switch_to(
        &mut self,
        scenario: Scenario,
        opened: Option<Arc<Saved>>,
    ) -> Result<(), InputError> {
        let had_changes = self.lab.scenario.overrides.iter().next().is_some();
        self.edit(|lab| lab.replace(scenario, opened))?;
        if had_changes && self.notice.text.is_empty() {
            self.tell("Your changed settings were put aside; U brings them back.");
        }
        self.opening = None;
        self.cursors[View::Table as usize] = 0;
        self.view = View::Table;
        Ok(())
    }

    /// Takes back the last change to the lesson or to the lab, whichever is in view, or with `redo`
    /// makes it again.
    pub(super) fn undo(&mut self, redo: bool) -> Result<(), InputError> {
        let done = if redo { "Redone" } else { "Undone; R redoes it" };
        if self.is_on_the_lesson() {
            match &mut self.game {
                Some(game) => game.undo(redo)?,
                None => self.lesson.undo(redo)?,
            }
            self.tell(format!("{done}."));
            return Ok(());
        }
        let now = self.lab.moment();
        let moment = if redo { self.history.redo(now) } else { self.history.undo(now) }?;
        self.lab.return_to(moment);
        self.tell(format!("{done}. Now: {}", self.lab.plan().command));
        Ok(())
    }

    /// Whether the lesson or one of its exports is in view.
    fn is_on_the_lesson(&self) -> bool {
        match self.view {
            View::Export => matches!(Export::all()[self.cursor()], Export::Lesson(_)),
            view => view == View::Lesson,
        }
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursors[self.view as usize]
    }

    /// The form's chosen line, and its setting. The form may have shrunk since it was chosen.
    pub(crate) fn chosen_setting(&self) -> (usize, &'static Key) {
        let keys = self.lab.form();
        let line = self.cursors[View::Settings as usize].min(keys.len() - 1);
        (line, keys[line])
    }

    pub(crate) fn is_quizzing(&self) -> bool {
        let is_asking = self.game.as_ref().map_or(self.lesson.is_asking(), GameLesson::is_asking);
        self.view == View::Lesson && is_asking
    }

    /// The view whose keys and words apply.
    pub(crate) fn keyed_view(&self) -> View {
        match self.game.as_ref().filter(|_| self.view == View::Lesson) {
            Some(game) if game.has_playouts() => View::Playouts,
            Some(_) => View::Game,
            None => self.view,
        }
    }

    /// The work that the current view and settings are waiting for, and that is not yet in hand.
    pub(crate) fn take_orders(&mut self) -> Vec<Order> {
        if !self.is_on_the_lesson() {
            self.lab.keep_up(&mut self.outbox);
        }
        if self.view == View::Watch {
            self.watch.follow(&self.lab.results.plan, self.lab.selected, &mut self.outbox);
        }
        std::mem::take(&mut self.outbox.orders)
    }

    pub(crate) fn receive(&mut self, news: News) {
        match news {
            News::Cell(finished) => {
                let (cell, summary) = *finished;
                self.lab.receive(&cell, summary);
            }
            News::Seen(task, seen) => self.watch.receive(task, seen),
            News::Exported(saved) => {
                self.exporting = None;
                self.tell(saved);
            }
            News::Opened(number, saved) => {
                if self.opening.take_if(|task| task.number == number).is_some() {
                    let outcome = self.show_saved(*saved, Settings::default());
                    self.report(outcome);
                }
            }
            News::Failed(number, cause) => {
                self.opening.take_if(|task| task.number == number);
                self.lab.search.take_if(|task| task.number == number);
                self.exporting.take_if(|task| task.number == number);
                self.watch.receive(number, Seen::Nothing(cause.clone()));
                self.notice = Notice { text: cause, is_error: true };
            }
            News::Progress => {}
        }
    }

    pub(crate) fn is_animating(&self) -> bool {
        self.view == View::Watch && self.watch.is_playing()
            || self.view == View::Lesson
                && self.game.as_ref().map_or(self.lesson.playing, |game| game.playing)
    }

    /// Moves the animation in view on by a frame.
    pub(crate) fn tick(&mut self) {
        match self.view {
            View::Watch => self.watch.tick(),
            View::Lesson if let Some(game) = &mut self.game => game.tick(),
            View::Lesson => self.lesson.tick(),
            _ => {}
        }
    }
}
