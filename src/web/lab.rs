//! The Lab tab: an experiment that fills in as workers finish its cells.

use super::address::Address;
use super::work::{self, Done, Gatherer, Task};
use super::{lab_limits, lab_view, race};
use crate::experiment::Sweep;
use crate::experiment::setting::{DEPTH, ORDER};
use crate::input::InputError;
use crate::report::Format;
use crate::state::{Export, News, Session};

pub(super) struct LabTab {
    pub address: Address,
    session: Session,
    gatherer: Gatherer,
    /// It does not change as results come in, so it is drawn once.
    race: String,
}

impl LabTab {
    /// Opens an address in `tab`, whose finished cells are kept. If it is refused, nothing changes.
    pub(super) fn open(tab: &mut Option<Self>, address: Address) -> Result<(), InputError> {
        let scenario = lab_limits::scenario(&address)?;
        lab_limits::check(&scenario.plan()?)?;
        let session = match tab.take() {
            Some(Self { mut session, .. }) => session.open(scenario).map(|()| session)?,
            None => Session::new(scenario)?,
        };
        *tab = Some(Self {
            address,
            race: race::html(&session.lab),
            session,
            gatherer: Gatherer::default(),
        });
        Ok(())
    }

    pub(super) fn tasks(&self) -> Vec<Task> {
        work::tasks(&self.address, &self.session.lab.results)
    }

    /// Returns whether a cell was finished.
    pub(super) fn receive(&mut self, done: Done) -> bool {
        let plan = self.session.lab.plan();
        let finished = (done.task.address == self.address).then(|| self.gatherer.take(plan, done));
        let Some((entry, summary)) = finished.flatten() else { return false };
        let cell = plan.entries[entry].cell.clone();
        self.session.receive(News::Cell(Box::new((cell, summary))));
        true
    }

    /// The address that a control leads to.
    pub(super) fn act(&self, name: &str, value: &str) -> Address {
        let (address, lab) = (self.address.clone(), &self.session.lab);
        match name {
            "scenario" => Address::of("lab").with(name, value),
            "reset" => Address::of("lab").with("scenario", &lab.scenario.source),
            "resume" => address,
            "depth" if lab.plan().sweep == Some(Sweep::Setting(&DEPTH)) => address.with(
                name,
                format!(
                    "{}..{value}",
                    lab_view::span(lab, &DEPTH)
                        .map_or(1, |(least, _)| least.min(value.parse().unwrap_or(1)))
                ),
            ),
            "accuracy" => {
                let mut orderings = lab.spelled_values(&ORDER);
                orderings.retain(|ordering| !ordering.starts_with(lab_view::ACCURACY));
                orderings.push(format!("{}{value}", lab_view::ACCURACY));
                address.with("order", orderings.join(","))
            }
            _ => address.with(name, value),
        }
    }

    /// The name and the content of the summary as CSV.
    pub(super) fn csv(&self) -> (String, String) {
        let lab = &self.session.lab;
        (
            format!("{}.csv", lab.scenario.about.name),
            lab.content(Export::Summary(Format::Csv)).unwrap_or_default(),
        )
    }

    pub(super) fn html(&self) -> String {
        lab_view::html(&self.session.lab, &self.race)
    }
}
