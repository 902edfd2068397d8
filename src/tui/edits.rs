//! Changes of settings. Each makes a new scenario, which is adopted only if it plans.

use super::app::{App, Purpose};
use crate::input::{InputError, refuse};
use crate::order::Term;
use crate::scenario::keys::{self, Key, Kind};
use crate::scenario::{Scenario, Settings};

impl Purpose {
    pub(super) fn composes_ordering(self) -> bool {
        matches!(self, Self::Ordering | Self::Setting(Key { kind: Kind::Ordering, .. }))
    }
}

impl App {
    /// The distinct values that the cells have for a setting.
    fn values(&self, key: &Key) -> Vec<String> {
        let cells = self
            .plan()
            .entries
            .iter()
            .map(|entry| &entry.cell)
            .filter(|cell| key.name != "order" || !cell.is_minimax());
        let mut seen = std::collections::HashSet::new();
        let values = cells.map(|cell| cell.setting(key.name).to_string());
        values.filter(|value| !value.is_empty() && seen.insert(value.clone())).collect()
    }

    /// A setting's text: as given, or else as the cells have it.
    pub(super) fn current(&self, key: &Key) -> String {
        match self.scenario.setting(key.name) {
            Some(given) => given.into(),
            None if key.name == "trials" => String::new(),
            None => Some(self.values(key).join(","))
                .filter(|text| !text.is_empty())
                .unwrap_or(key.default.into()),
        }
    }

    /// Sets a setting as its flag would. Empty text takes the override back.
    pub(super) fn set(&mut self, key: &'static Key, text: &str) -> Result<(), InputError> {
        if key.name == "shard" {
            refuse!("the terminal UI shows whole runs");
        }
        let mut scenario = self.scenario.clone();
        scenario.overrides.remove(key.name);
        let mut flag = Settings::default();
        if !text.is_empty() {
            flag.flag(key, text);
        }
        scenario.overrides = scenario.overrides.under(&flag);
        // Another game, or the other kind of search, starts from its own default scenario.
        let game = self.entry().cell.game.name();
        let crosses = key.name == "algorithm" && (text == "mcts") != self.plan().is_mcts()
            || key.name == "game" && text != game;
        if crosses && !text.is_empty() {
            if key.name == "algorithm" && game != "tree" {
                flag.flag(keys::find("game")?, game);
            }
            scenario = Scenario::for_flags(flag)?;
        } else if key.name == "model" {
            keys::KEYS
                .iter()
                .filter(|key| !scenario.covers(key.scope))
                .map(|key| key.name)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|name| scenario.overrides.remove(name));
        }
        self.adopt(scenario)
    }

    /// Steps a setting: to the next of its words, or its highest number up or down.
    pub(super) fn nudge(&mut self, key: &'static Key, step: i64) -> Result<(), InputError> {
        let (values, choices) = (self.values(key), key.choices());
        if !choices.is_empty() {
            let current = self.current(key);
            let place = choices
                .iter()
                .position(|choice| Some(*choice) == current.split(',').next_back())
                .unwrap_or(0) as i64;
            // A choice that does not fit the other settings is passed over.
            let mut refusal = Ok(());
            for distance in 1..choices.len() as i64 {
                let outcome = self.set(
                    key,
                    choices[(place + step * distance).rem_euclid(choices.len() as i64) as usize],
                );
                refusal = match outcome {
                    Ok(()) => return Ok(()),
                    Err(error) => refusal.and(Err(error)),
                };
            }
            return refusal;
        }
        let mut numbers: Vec<i128> = values.iter().filter_map(|value| value.parse().ok()).collect();
        numbers.sort_unstable();
        let text = match (key.kind, &numbers[..]) {
            (Kind::Whole(..), [only]) => (only + i128::from(step)).to_string(),
            (Kind::Whole(..), [first, .., last]) if last - first + 1 == numbers.len() as i128 => {
                format!("{first}..{}", last + i128::from(step))
            }
            _ if !self.scenario.covers(key.scope) => {
                refuse!("`{}` does not apply to this game", key.name)
            }
            _ => refuse!(
                "`{}` cannot be stepped here; type it in the Settings view, with Enter",
                key.name
            ),
        };
        self.set(key, &text)
    }

    /// Lifts the budget or puts it back. After a cancel it only resumes.
    pub(super) fn toggle_full(&mut self) -> Result<(), InputError> {
        if self.search.is_none() && self.results.unfinished() > 0 {
            return self.adopt(self.scenario.clone());
        }
        let overrides = &self.scenario.overrides;
        let (key, text) =
            match (self.entry().cell.setup.budget, overrides.text("full"), self.lifted_budget.take()) {
                (Some(_), ..) => {
                    self.lifted_budget = overrides.text("budget").map(String::from);
                    ("full", "on".into())
                }
                (None, Some(_), Some(budget)) => ("budget", budget),
                (None, Some(_), None) => ("full", String::new()),
                (None, None, _) => ("full", "off".into()),
            };
        self.set(keys::find(key)?, &text)
    }

    /// The terms that this game and algorithm support.
    pub(super) fn usable_terms(&self) -> Vec<String> {
        let (offers, has_cutoffs) = (self.entry().cell.game.offers(), !self.plan().is_mcts());
        Term::usable(&offers, has_cutoffs).iter().map(Term::to_string).collect()
    }

    /// Replaces the last term of `text` with the next or the previous usable one.
    pub(super) fn cycle_term(&self, text: &str, forwards: bool) -> String {
        let (terms, (kept, last)) = (
            self.usable_terms(),
            text.split_at(text.rfind([',', '+']).map_or(0, |joint| joint + 1)),
        );
        let next = terms
            .iter()
            .position(|term| term == last)
            .map(|place| place + if forwards { 1 } else { terms.len() - 1 });
        format!("{kept}{}", terms[next.unwrap_or(0) % terms.len()])
    }

    pub(super) fn suggested_ordering(&self) -> String {
        let unused =
            |term: &&Term| self.plan().entries.iter().all(|entry| !entry.cell.setup.ordering.is(term));
        [Term::Eval, Term::Accuracy(0.5), Term::Shallow(2)]
            .iter()
            .find(unused)
            .map(Term::to_string)
            .unwrap_or_default()
    }

    pub(super) fn add_ordering(&mut self, text: &str) -> Result<(), InputError> {
        let (key, before) = (keys::find("order")?, self.plan().entries.len());
        self.set(key, &[self.values(key), vec![text.into()]].concat().join(","))?;
        if self.plan().entries.len() > before {
            let (x, newest) = (self.entry().x, self.plan().series.len() - 1);
            let entries = &self.plan().entries;
            self.selected = entries
                .iter()
                .rposition(|entry| {
                    entry.series == newest && (entry.x == x || !self.plan().is_grid())
                })
                .unwrap_or(self.selected);
        }
        Ok(())
    }
}
