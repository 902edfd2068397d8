//! The part of the page's address after the `#`: a tab, and settings under their flags' names.

use serde::{Deserialize, Serialize};

use crate::input::{self, InputError, refuse};

const MOST_CHARACTERS: usize = 20_000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Address {
    pub tab: String,
    pub settings: Vec<(String, String)>,
}

impl Address {
    pub(super) fn of(tab: &str) -> Self {
        Self { tab: tab.into(), settings: Vec::new() }
    }

    pub(super) fn is_too_long(&self) -> bool {
        let lengths = self.settings.iter().map(|(name, value)| name.len() + value.len() + 2);
        lengths.sum::<usize>() > MOST_CHARACTERS
    }

    /// The address with its names spelt as usual, unless it is too long or says something twice.
    pub(super) fn checked(&self) -> Result<Self, InputError> {
        if self.is_too_long() {
            refuse!(
                "the page takes at most {MOST_CHARACTERS} characters; the plylab command takes more"
            );
        }
        let mut checked = Self::of(&input::keyword(&self.tab));
        for (name, value) in &self.settings {
            let name = input::keyword(name);
            if checked.get(&name).is_some() {
                refuse!("the link gives {} twice; keep one", input::quote(&name));
            }
            checked.settings.push((name, value.clone()));
        }
        Ok(checked)
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.settings.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// Its settings as one line, which is the same in whatever order a link gives them.
    pub(super) fn sorted_line(mut self) -> String {
        self.settings.sort();
        format!("{:?}", self.settings)
    }

    /// Whether it asks the lab for a search: of a game, of a trial of a model, or by `mcts`.
    pub(super) fn is_of_a_game(&self) -> bool {
        let names_one =
            ["game", "model", "trial", "position"].iter().any(|name| self.get(name).is_some());
        self.tab != "lab" && (names_one || self.is_mcts() || self.get("mode") == Some("next"))
    }

    pub(super) fn is_mcts(&self) -> bool {
        let is_named = self.get("algorithm").is_some_and(|name| input::keyword(name) == "mcts");
        is_named || self.get("mode") == Some("playouts")
    }

    /// A whole number up to `most`, if the address gives one.
    pub(super) fn whole(&self, name: &str, most: u64) -> Result<Option<u64>, InputError> {
        self.get(name)
            .map(|typed| input::whole(typed, 0..=most).map_err(|error| error.at(name)))
            .transpose()
    }

    /// An empty `value` takes the setting out.
    pub(super) fn with(mut self, name: &str, value: impl ToString) -> Self {
        let value = value.to_string();
        match self.settings.iter_mut().find(|(own, _)| own == name) {
            _ if value.is_empty() => return self.without(&[name]),
            Some((_, own)) => *own = value,
            None => self.settings.push((name.into(), value)),
        }
        self
    }

    pub(super) fn without(mut self, names: &[&str]) -> Self {
        self.settings.retain(|(name, _)| !names.contains(&name.as_str()));
        self
    }
}
