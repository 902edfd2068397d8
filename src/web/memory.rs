//! What the browser keeps from one visit to the next: the solved exercises, and the latest places.

use std::collections::HashMap;

use minijinja::{Value, context};
use serde::{Deserialize, Serialize};

use super::address::Address;
use super::exercise;
use crate::output::template::{self, markup};

const MOST_PLACES: usize = 40;

/// The texts in the browser's storage. Their forms are part of the stored-file promise.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Stored {
    /// A line for each solved exercise, such as `[("branching", "3"), ("depth", "2")]`.
    pub solved: String,
    /// A JSON list of addresses, with the latest last.
    pub recent: String,
}

struct Place {
    address: Address,
    /// The name of its exercise, or else of its tab.
    name: String,
}

#[derive(Default)]
pub(super) struct Memory {
    /// The browser blocks storage, so this lasts only until the page is closed.
    is_fleeting: bool,
    solved_lines: String,
    /// The name of each solved exercise, and its level.
    solved: HashMap<String, Option<&'static str>>,
    places: Vec<Place>,
}

/// Each line is a list of texts, with brackets around each pair of them.
fn address_in(line: &str) -> Address {
    let (mut texts, mut rest) = (Vec::new(), line);
    while let Some(quote) = rest.find('"') {
        let mut reader = serde_json::Deserializer::from_str(&rest[quote..]).into_iter::<String>();
        let Some(Ok(text)) = reader.next() else { break };
        texts.push(text);
        rest = &rest[quote + reader.byte_offset()..];
    }
    let pairs = texts.chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone()));
    Address { tab: "practice".into(), settings: pairs.collect() }
}

impl Place {
    fn at(address: Address) -> Self {
        let is_practice = address.tab == "practice";
        let name = is_practice.then(|| exercise::name(&address).ok()).flatten();
        Self { name: name.unwrap_or_else(|| address.tab.clone()), address }
    }

    fn is_begun(&self) -> bool {
        self.address.tab == "practice" && exercise::is_begun(&self.address)
    }
}

impl Memory {
    pub(super) fn read(stored: Stored, is_fleeting: bool) -> Self {
        let mut solved = HashMap::new();
        for line in stored.solved.lines().filter(|line| !line.is_empty()) {
            let address = address_in(line);
            let name = exercise::name(&address).unwrap_or_else(|_| line.into());
            solved.insert(name, exercise::level(&address));
        }
        let recent: Vec<Address> = serde_json::from_str(&stored.recent).unwrap_or_default();
        let places = recent.iter().filter_map(|address| address.checked().ok()).map(Place::at);
        Self { is_fleeting, solved_lines: stored.solved, solved, places: places.collect() }
    }

    pub(super) fn stored(&self) -> Stored {
        let recent: Vec<&Address> = self.places.iter().map(|place| &place.address).collect();
        Stored { solved: self.solved_lines.clone(), recent: serde_json::json!(recent).to_string() }
    }

    pub(super) fn is_solved(&self, name: &str) -> bool {
        self.solved.contains_key(name)
    }

    /// How many exercises are solved, and whether the one with this `name` is.
    pub(super) fn progress(&self, name: &str) -> Value {
        let values = context! {
            is_fleeting => self.is_fleeting,
            solved => self.solved.len(),
            was_solved => self.is_solved(name),
        };
        markup(template::html(include_str!("html/progress.html"), values))
    }

    /// The level of each solved exercise.
    pub(super) fn solved_levels(&self) -> impl Iterator<Item = Option<&'static str>> {
        self.solved.values().copied()
    }

    pub(super) fn note_solved(&mut self, name: &str, address: &Address) {
        if self.solved.insert(name.into(), exercise::level(address)).is_none() {
            let joint = if self.solved_lines.is_empty() { "" } else { "\n" };
            self.solved_lines += &format!("{joint}{}", exercise::unanswered(address).sorted_line());
        }
    }

    /// Makes this the latest place. A mere visit to an exercise leaves the person's own work on it
    /// alone, even if the link brings someone else's.
    pub(super) fn note_place(&mut self, address: &Address, is_a_visit: bool) {
        let mut place = Place::at(address.clone());
        if let Some(same) = self.places.iter().position(|earlier| earlier.name == place.name) {
            let earlier = self.places.remove(same);
            if is_a_visit && earlier.is_begun() && !self.is_solved(&place.name) {
                place = earlier;
            }
        }
        let solved = &self.solved;
        let is_unfinished = |own: &Place| own.is_begun() && !solved.contains_key(&own.name);
        self.places.retain(|earlier| earlier.address.tab != address.tab || is_unfinished(earlier));
        self.places.push(place);
        if self.places.len() > MOST_PLACES {
            let oldest = self.places.iter().position(Place::is_begun).unwrap_or(0);
            self.places.remove(oldest);
        }
    }

    /// The latest place in a tab, or in any tab if its name is empty.
    pub(super) fn latest(&self, tab: &str) -> Option<&Address> {
        let mut addresses = self.places.iter().map(|place| &place.address);
        addresses.rfind(|address| tab.is_empty() || address.tab == tab)
    }

    /// The name and the address of each exercise that is begun and not solved, the latest first.
    pub(super) fn unfinished(&self) -> impl Iterator<Item = (&str, &Address)> {
        let begun = self.places.iter().rev().filter(|place| place.is_begun());
        let unsolved = begun.filter(|place| !self.is_solved(&place.name));
        unsolved.map(|place| (place.name.as_str(), &place.address))
    }
}
