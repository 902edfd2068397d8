//! The page as a whole. It answers the requests of its script, and keeps what Undo and Back need.

use std::collections::HashMap;

use super::address::Address;
use super::gathering::Received;
use super::memory::Memory;
use super::messages::{Place, Reply, Request, json};
use super::tabs::{Tab, Tabs};
use super::wording::worded;
use super::work::{Done, Worker};
use super::{bad_link, exercise};
use crate::input::{InputError, capitalised};
use crate::state::{History, MOST_CHANGES};

/// Controls that change nothing that Undo could take back. Nor can a marked answer be taken back.
const MOVEMENTS: [&str; 8] = ["first", "back", "forward", "over", "cut", "last", "cell", "answer"];
/// The digits across a table, until the script has measured them.
const USUAL_ROOM: usize = 80;

#[derive(Default)]
pub(super) struct Page {
    pub tabs: Tabs,
    /// It is in view in place of its tab.
    bad_link: Option<Address>,
    memory: Memory,
    room: Option<usize>,
    /// For each tab, the addresses that Undo and Redo lead to.
    histories: HashMap<String, History<Address>>,
    last_control: String,
    worker: Worker,
}

fn sentence(text: &str) -> String {
    capitalised(&worded(text)) + "."
}

impl Page {
    pub(super) fn answer(&mut self, request: &str) -> String {
        let reply = match serde_json::from_str(request) {
            Ok(Request::Open(address)) => Ok(self.follow(address)),
            Ok(Request::Act(name, value)) => self.act(&name, &value),
            Ok(Request::Recall(stored, is_blocked)) => {
                self.memory = Memory::read(stored, is_blocked);
                Ok(Reply::default())
            }
            Ok(Request::Room(room)) => {
                self.room = Some(room);
                Ok(Reply { html: self.html(), ..Reply::default() })
            }
            Ok(Request::Work(task)) => {
                let failed = |error: InputError| Request::Failed(error.to_string());
                return json(&self.worker.work(task).map_or_else(failed, Request::Done));
            }
            Ok(Request::Done(done)) => Ok(self.receive(done)),
            Ok(Request::Failed(cause)) => Ok(Reply {
                error: Some(format!("A worker failed: {cause}.")),
                ..self.halt(Some("Stopped."))
            }),
            Err(error) => Err(InputError::new(error.to_string())),
        };
        let refusal = |error: InputError| Reply {
            error: Some(sentence(&error.to_string())),
            ..Reply::default()
        };
        json(&reply.unwrap_or_else(refusal))
    }

    fn address(&self) -> Option<Address> {
        self.tabs.in_view().map(|tab| tab.address().clone())
    }

    /// Lets Undo lead back to `before`, if the same tab now shows something else.
    fn note_change(&mut self, before: Option<Address>) {
        let (Some(before), Some(now)) = (before, self.address()) else { return };
        if before.tab == now.tab && before != now {
            self.histories.entry(now.tab).or_default().note(before, MOST_CHANGES);
        }
    }

    /// Opens a link, or shows it with the reason why it cannot be opened.
    fn follow(&mut self, link: Address) -> Reply {
        let before = self.tabs.named(&link.tab).map(|tab| tab.address().clone());
        self.last_control.clear();
        if let Err(error) = self.tabs.resume(&link, &self.memory) {
            self.bad_link = Some(link);
            return Reply { error: Some(sentence(&error.to_string())), ..self.reply(false) };
        }
        self.note_change(before);
        self.arrive(true, false)
    }

    fn act(&mut self, name: &str, value: &str) -> Result<Reply, InputError> {
        if name == "tab" {
            self.tabs.switch_to(value, &self.memory)?;
            return Ok(self.arrive(true, true));
        } else if let Some(link) = self.bad_link.clone() {
            return Ok(self.follow(bad_link::corrected(link, name, value)));
        }
        let download = |file| Ok(Reply { download: Some(file), ..Reply::default() });
        match (name, self.tabs.in_view()) {
            (_, None) => Ok(self.follow(Address::default())),
            ("download", Some(Tab::Lesson(tab))) => {
                download(("tree.svg".into(), tab.figure_file()))
            }
            ("download", Some(Tab::Game(tab))) => download(("tree.svg".into(), tab.figure_file())),
            ("download", Some(Tab::Lab(tab))) => download(tab.csv()),
            ("stop", _) => Ok(self.halt(Some(value))),
            ("resume", _) => Ok(self.halt(None)),
            ("undo" | "redo", Some(tab)) => {
                let now = tab.address().clone();
                let history = self.histories.entry(now.tab.clone()).or_default();
                let address = if name == "undo" { history.undo(now) } else { history.redo(now) }?;
                self.last_control.clear();
                self.tabs.open(&address)?;
                Ok(self.arrive(false, true))
            }
            (_, Some(tab)) => {
                let (address, notes) = tab.act(name, value, &self.memory)?;
                let note =
                    notes.iter().map(|note| sentence(note)).reduce(|all, one| all + " " + &one);
                Ok(Reply { note, ..self.go_by(name, &address)? })
            }
        }
    }

    /// Goes to the `address` that the control with this `name` leads to.
    fn go_by(&mut self, name: &str, address: &Address) -> Result<Reply, InputError> {
        let before = self.tabs.named(&address.tab).map(|tab| tab.address().clone());
        if name == "practise" {
            // This is how an exercise is set, so it must not bring the teacher's own answers.
            self.tabs.open(address)?;
            self.note_change(before);
            return Ok(self.arrive(true, true));
        }
        self.tabs.resume(address, &self.memory)?;
        let is_on_the_sheet = address.tab == "practice" && exercise::mode(address) == "end";
        // On the sheet, a click on a node cuts it off. Elsewhere it only picks the node.
        let is_a_movement = MOVEMENTS.contains(&name) || name == "node" && !is_on_the_sheet;
        let is_typing_on = exercise::is_a_field(name) && name == self.last_control;
        if !is_a_movement && !is_typing_on {
            self.note_change(before);
        }
        self.last_control = name.into();
        // The Back button passes over what is done again and again.
        let is_small =
            is_a_movement || exercise::is_a_field(name) || ["node", "prune"].contains(&name);
        Ok(self.arrive(false, !is_small))
    }

    /// Remembers the place that has just been opened, and shows it.
    fn arrive(&mut self, is_a_visit: bool, is_new_place: bool) -> Reply {
        self.bad_link = None;
        if let Some(tab) = self.tabs.in_view() {
            self.memory.note_place(tab.address(), is_a_visit);
            if let Some((name, true)) = tab.exercise() {
                self.memory.note_solved(&name, tab.address());
            }
        }
        Reply { stored: Some(self.memory.stored()), ..self.reply(is_new_place) }
    }

    fn in_view(&self) -> Option<Tab<'_>> {
        self.tabs.in_view().filter(|_| self.bad_link.is_none())
    }

    fn html(&self) -> Option<String> {
        let of_the_tab = |tab: Tab| tab.html(&self.memory, self.room.unwrap_or(USUAL_ROOM));
        self.bad_link.as_ref().map(bad_link::html).or_else(|| self.in_view().map(of_the_tab))
    }

    /// Only a lab that is in view is worked on.
    fn tasks(&self) -> Option<Vec<(String, String)>> {
        let Some(Tab::Lab(lab)) = self.in_view() else { return Some(Vec::new()) };
        let tasks = lab.tasks().into_iter();
        Some(
            tasks
                .map(|task| (format!("{}-{}", task.cell, task.part), json(&Request::Work(task))))
                .collect(),
        )
    }

    fn reply(&self, is_new: bool) -> Reply {
        let history = self.histories.get(&self.tabs.shown).filter(|_| self.bad_link.is_none());
        let [can_undo, can_redo] = history.map_or([false; 2], History::offers);
        let can_play = self.in_view().is_some_and(|tab| tab.has_more_steps());
        let place = |address: Address| {
            let has_answers = address.tab == "practice" && exercise::is_begun(&address);
            Place { address, is_new, has_answers, can_play, can_undo, can_redo }
        };
        Reply {
            html: self.html(),
            place: self.bad_link.clone().or_else(|| self.address()).map(place),
            tasks: self.tasks(),
            ..Reply::default()
        }
    }

    /// Stops the lab's work and says `why`, or without a reason goes on with it.
    fn halt(&mut self, why: Option<&str>) -> Reply {
        if let Some(lab) = &mut self.tabs.lab {
            lab.halt = why.map(String::from);
        }
        self.reply(false)
    }

    fn receive(&mut self, done: Done) -> Reply {
        let Some(lab) = &mut self.tabs.lab else { return Reply::default() };
        match lab.receive(done) {
            Received::Trials => Reply { progress: Some(lab.progress()), ..Reply::default() },
            Received::Cell => Reply { html: self.html(), ..Reply::default() },
            Received::CellEarly => {
                Reply { html: self.html(), tasks: self.tasks(), ..Reply::default() }
            }
        }
    }
}
