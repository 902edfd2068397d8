//! The page's three tabs, and the requests that its script can make of them.

use serde::{Deserialize, Serialize};

use super::address::Address;
use super::lab::LabTab;
use super::lesson::LessonTab;
use super::practice::PracticeTab;
use super::wording::worded;
use super::work::{Done, Task, Worker};
use crate::input::{InputError, capitalised, quote, refuse};

/// Controls that are used over and over. The Back button passes over what they do.
const SMALL_STEPS: [&str; 9] =
    ["first", "back", "forward", "cut", "last", "node", "answer", "prune", "resume"];

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Open(Address),
    /// A control's name and its value.
    Act(String, String),
    /// Made of a worker, whose reply is one of the next two requests, for the page.
    Work(Task),
    Done(Done),
    Failed(String),
}

/// What the script is to do. It leaves alone whatever is `None`.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Reply {
    error: Option<String>,
    html: Option<String>,
    address: Option<Address>,
    /// The address gets a place of its own in the browser's history.
    is_new_place: bool,
    /// Requests for the workers, in place of any earlier ones.
    tasks: Option<Vec<String>>,
    can_play: bool,
    solved: Option<String>,
    /// A file's name and its content.
    download: Option<(String, String)>,
}

enum Tab<'a> {
    Lesson(&'a LessonTab),
    Practice(&'a PracticeTab),
    Lab(&'a LabTab),
}

#[derive(Default)]
pub(super) struct Page {
    /// The name of the tab in view.
    shown: String,
    pub lesson: Option<LessonTab>,
    practice: Option<PracticeTab>,
    lab: Option<LabTab>,
    worker: Worker,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types hold only text, numbers and lists")
}

impl Page {
    pub(super) fn answer(&mut self, request: &str) -> String {
        let reply = match serde_json::from_str(request) {
            Ok(Request::Open(address)) => self.open(&address),
            Ok(Request::Act(name, value)) => self.act(&name, &value),
            Ok(Request::Work(task)) => {
                return json(
                    &self
                        .worker
                        .work(task)
                        .map_or_else(|error| Request::Failed(error.to_string()), Request::Done),
                );
            }
            Ok(Request::Done(done)) => Ok(self.receive(done)),
            Ok(Request::Failed(cause)) => Ok(Reply {
                error: Some(format!("A worker failed: {cause}.")),
                tasks: Some(Vec::new()),
                ..Reply::default()
            }),
            Err(error) => Err(InputError::new(error.to_string())),
        };
        json(&reply.unwrap_or_else(|error| self.refusal(&error)))
    }

    /// The cause, with the last good state. A page that has none yet shows the first lesson.
    fn refusal(&mut self, error: &InputError) -> Reply {
        let first = self.shown.is_empty().then(|| self.open(&Address::default()).ok()).flatten();
        let cause = capitalised(&worded(&error.to_string()));
        Reply { error: Some(cause + "."), ..first.unwrap_or_default() }
    }

    fn tab(&self, name: &str) -> Option<Tab<'_>> {
        match name {
            "lesson" => self.lesson.as_ref().map(Tab::Lesson),
            "practice" => self.practice.as_ref().map(Tab::Practice),
            _ => self.lab.as_ref().map(Tab::Lab),
        }
    }

    fn open(&mut self, address: &Address) -> Result<Reply, InputError> {
        let mut address = address.checked()?;
        if address.tab.is_empty() {
            address.tab = "lesson".into();
        }
        let name = address.tab.clone();
        match name.as_str() {
            "lesson" => self.lesson = Some(LessonTab::open(address, self.lesson.as_ref())?),
            "practice" => self.practice = Some(PracticeTab::open(address)?),
            "lab" => LabTab::open(&mut self.lab, address)?,
            other => refuse!(
                "{} is not a tab; a link starts with #lesson, #practice or #lab",
                quote(other)
            ),
        }
        self.shown = name;
        Ok(self.tab(&self.shown).map(|tab| tab.reply()).unwrap_or_default())
    }

    fn act(&mut self, name: &str, value: &str) -> Result<Reply, InputError> {
        let download = |file| Ok(Reply { download: Some(file), ..Reply::default() });
        let mut notes = Vec::new();
        let address = match (name, self.tab(&self.shown)) {
            ("tab", _) => self.tab(value).map_or(Address::of(value), |tab| tab.address().clone()),
            ("download", Some(Tab::Lesson(tab))) => {
                return download(("tree.svg".into(), tab.figure_file()));
            }
            ("download", Some(Tab::Lab(tab))) => return download(tab.csv()),
            (_, Some(Tab::Lesson(tab))) => {
                let address;
                (address, notes) = tab.act(name, value)?;
                address
            }
            (_, Some(Tab::Practice(tab))) => tab.act(name, value)?,
            (_, Some(Tab::Lab(tab))) => tab.act(name, value),
            (_, None) => Address::default(),
        };
        let mut reply = self.open(&address)?;
        if let Some(lesson) = self.lesson.as_mut().filter(|_| !notes.is_empty()) {
            lesson.notes = notes;
            reply.html = Some(lesson.html());
        }
        Ok(Reply { is_new_place: !SMALL_STEPS.contains(&name), ..reply })
    }

    fn receive(&mut self, done: Done) -> Reply {
        let Some(lab) = &mut self.lab else { return Reply::default() };
        let has_changed = lab.receive(done) && self.shown == "lab";
        Reply { html: has_changed.then(|| lab.html()), ..Reply::default() }
    }
}

impl Tab<'_> {
    fn address(&self) -> &Address {
        match self {
            Self::Lesson(tab) => &tab.address,
            Self::Practice(tab) => &tab.address,
            Self::Lab(tab) => &tab.address,
        }
    }

    fn reply(&self) -> Reply {
        let reply = Reply {
            address: Some(self.address().clone()),
            tasks: Some(Vec::new()),
            ..Reply::default()
        };
        match self {
            Self::Lesson(tab) => {
                Reply { html: Some(tab.html()), can_play: !tab.is_finished(), ..reply }
            }
            Self::Practice(tab) => Reply { html: Some(tab.html()), solved: tab.solved(), ..reply },
            Self::Lab(tab) => {
                let tasks = tab.tasks().into_iter().map(|task| json(&Request::Work(task)));
                Reply { html: Some(tab.html()), tasks: Some(tasks.collect()), ..reply }
            }
        }
    }
}
