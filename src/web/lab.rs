//! The Lab tab: an experiment that fills in as workers finish its cells.

use super::address::Address;
use super::gathering::{Gatherer, Progress, Received};
use super::lab_limits::{self, OF_THE_VIEW};
use super::work::{Done, Task};
use super::{lab_view, race};
use crate::input::InputError;
use crate::report::Format;
use crate::state::{Export, Lab};

pub(super) struct LabTab {
    pub address: Address,
    pub lab: Lab,
    gatherer: Gatherer,
    /// Why no work is being done, as a sentence.
    pub halt: Option<String>,
    /// It does not change as results come in, so it is drawn once.
    race: String,
}

impl LabTab {
    /// Opens an address in `tab`, whose finished trials are kept. If it is refused, nothing changes.
    pub(super) fn open(tab: &mut Option<Self>, address: Address) -> Result<(), InputError> {
        let scenario = lab_limits::scenario(&address)?;
        let plan = scenario.plan()?;
        lab_limits::check(&plan)?;
        let cell = address.whole("cell", plan.entries.len() as u64 - 1)?;
        let tab = match tab {
            Some(tab) => tab.lab.adopt(scenario).map(|()| tab)?,
            None => tab.insert(Self {
                address: Address::default(),
                lab: Lab::new(scenario)?,
                gatherer: Gatherer::default(),
                halt: None,
                race: String::new(),
            }),
        };
        match cell {
            Some(cell) => tab.lab.selected = cell as usize,
            None => tab.lab.select_typical(),
        }
        // Another view of the same cells is no reason to go on with work that was stopped.
        if tab.gatherer.follow(&tab.lab.results) {
            tab.halt = None;
        }
        (tab.address, tab.race) = (address, race::html(&tab.lab));
        Ok(())
    }

    pub(super) fn tasks(&self) -> Vec<Task> {
        match self.halt {
            Some(_) => Vec::new(),
            None => self.gatherer.tasks(&self.address.clone().without(&OF_THE_VIEW)),
        }
    }

    pub(super) fn receive(&mut self, done: Done) -> Received {
        self.gatherer.receive(&mut self.lab, done)
    }

    pub(super) fn progress(&self) -> Progress {
        self.gatherer.progress(&self.lab.results, self.halt.as_deref())
    }

    /// The name and the content of the summary as CSV.
    pub(super) fn csv(&self) -> (String, String) {
        (
            format!("{}.csv", self.lab.scenario.about.name),
            self.lab.content(Export::Summary(Format::Csv)).unwrap_or_default(),
        )
    }

    /// `room` is the number of digits that fit across a table.
    pub(super) fn html(&self, room: usize) -> String {
        lab_view::html(&self.lab, self.progress(), self.halt.is_some(), &self.race, room)
    }
}
