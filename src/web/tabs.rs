//! The page's three tabs, each as it was last opened.

use std::collections::HashMap;

use super::address::Address;
use super::game::{self, GameTab};
use super::lab::LabTab;
use super::lesson::LessonTab;
use super::memory::Memory;
use super::practice::{self, PracticeTab};
use super::{exercise, game_view, lab_edits, lesson_view};
use crate::input::{InputError, quote, refuse};

pub(super) enum Tab<'a> {
    Lesson(&'a LessonTab),
    Practice(&'a PracticeTab),
    Game(&'a GameTab),
    Lab(&'a LabTab),
}

#[derive(Default)]
pub(super) struct Tabs {
    /// The name of the one in view.
    pub shown: String,
    pub lesson: Option<LessonTab>,
    pub practice: Option<PracticeTab>,
    /// By the name of their tab. Each stands in for the typed tree there.
    pub games: HashMap<String, GameTab>,
    pub lab: Option<LabTab>,
}

impl Tabs {
    pub(super) fn named(&self, name: &str) -> Option<Tab<'_>> {
        match name {
            _ if let Some(game) = self.games.get(name) => Some(Tab::Game(game)),
            "lesson" => self.lesson.as_ref().map(Tab::Lesson),
            "practice" => self.practice.as_ref().map(Tab::Practice),
            "lab" => self.lab.as_ref().map(Tab::Lab),
            _ => None,
        }
    }

    pub(super) fn in_view(&self) -> Option<Tab<'_>> {
        self.named(&self.shown)
    }

    /// Shows exactly this address. If it is refused, nothing changes.
    pub(super) fn open(&mut self, address: &Address) -> Result<(), InputError> {
        let mut address = game::spelt_out(address.checked()?);
        if address.tab.is_empty() {
            address.tab = "lesson".into();
        }
        let name = address.tab.clone();
        if address.is_of_a_game() && ["lesson", "practice"].contains(&name.as_str()) {
            let game = GameTab::open(address, self.games.get(&name))?;
            self.games.insert(name.clone(), game);
            self.shown = name;
            return Ok(());
        }
        match name.as_str() {
            "lesson" => self.lesson = Some(LessonTab::open(address, self.lesson.as_ref())?),
            "practice" => self.practice = Some(PracticeTab::open(address)?),
            "lab" => LabTab::open(&mut self.lab, address)?,
            other => refuse!(
                "{} is not a tab; a link starts with #lesson, #practice or #lab",
                quote(other)
            ),
        }
        self.games.remove(&name);
        self.shown = name;
        Ok(())
    }

    /// Shows an address, or the place where the person stopped if the address leaves that open.
    pub(super) fn resume(&mut self, address: &Address, memory: &Memory) -> Result<(), InputError> {
        let address = game::spelt_out(address.checked()?);
        let stopped_at = match (address.tab.as_str(), address.settings.is_empty()) {
            ("", true) => memory.latest("").cloned(),
            ("practice", true) => {
                Some(memory.latest("practice").cloned().unwrap_or_else(|| practice::first(memory)))
            }
            ("practice", false) => self.work_on(&address, memory),
            _ => None,
        };
        match stopped_at {
            Some(place) if self.open(&place).is_ok() => Ok(()),
            _ => self.open(&address),
        }
    }

    /// The stored work on a blank exercise. The one in view is blank because its work was taken back.
    fn work_on(&self, address: &Address, memory: &Memory) -> Option<Address> {
        if exercise::is_begun(address) {
            return None;
        }
        let name = exercise::name(&PracticeTab::with_a_tree(address.clone())).ok()?;
        let is_in_hand =
            self.in_view().and_then(|tab| tab.exercise()).is_some_and(|(own, _)| own == name);
        let (_, begun) = memory.unfinished().find(|(own, _)| *own == name && !is_in_hand)?;
        Some(begun.clone())
    }

    /// Goes to a tab as it was left, in this visit or in an earlier one.
    pub(super) fn switch_to(&mut self, name: &str, memory: &Memory) -> Result<(), InputError> {
        let left_at = self.named(name).map(|tab| tab.address().clone());
        match left_at.or_else(|| memory.latest(name).cloned()) {
            Some(place) if self.open(&place).is_ok() => Ok(()),
            _ => self.resume(&Address::of(name), memory),
        }
    }
}

impl<'a> Tab<'a> {
    pub(super) fn address(&self) -> &'a Address {
        match self {
            Self::Lesson(tab) => &tab.address,
            Self::Practice(tab) => &tab.address,
            Self::Game(tab) => &tab.address,
            Self::Lab(tab) => &tab.address,
        }
    }

    /// The name of its exercise, if it has one, and whether that is solved.
    pub(super) fn exercise(&self) -> Option<(String, bool)> {
        match self {
            Self::Practice(tab) => Some((tab.name.clone(), tab.is_solved())),
            Self::Game(tab) if tab.lesson.quiz.is_some() => {
                Some((exercise::name(&tab.address).ok()?, tab.is_solved()))
            }
            Self::Lesson(_) | Self::Game(_) | Self::Lab(_) => None,
        }
    }

    pub(super) fn has_more_steps(&self) -> bool {
        match self {
            Self::Lesson(tab) => !tab.is_finished(),
            Self::Game(tab) => tab.lesson.quiz.is_none() && !tab.lesson.is_finished(),
            Self::Practice(_) | Self::Lab(_) => false,
        }
    }

    /// The address that a control leads to, and a note for each choice that lapses on the way.
    pub(super) fn act(
        &self,
        name: &str,
        value: &str,
        memory: &Memory,
    ) -> Result<(Address, Vec<String>), InputError> {
        match self {
            Self::Lesson(tab) => tab.act(name, value),
            Self::Practice(tab) => tab.act(name, value, memory),
            Self::Game(tab) => Ok((tab.act(name, value)?, Vec::new())),
            Self::Lab(tab) if name == "step-through" => {
                let (request, about) = tab.lab.lesson_on(0)?;
                Ok((game::address_of("lesson", request), vec![about.trim_end_matches('.').into()]))
            }
            Self::Lab(tab) => {
                Ok((lab_edits::act(&tab.lab, &tab.address, name, value)?, Vec::new()))
            }
        }
    }

    pub(super) fn html(&self, memory: &Memory, room: usize) -> String {
        match self {
            Self::Lesson(tab) => lesson_view::html(tab),
            Self::Practice(tab) => tab.html(memory),
            Self::Game(tab) => game_view::html(tab, memory),
            Self::Lab(tab) => tab.html(room),
        }
    }
}
