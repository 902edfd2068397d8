//! Changes of settings. Each makes a new scenario, which is adopted only if it plans.

use super::lab::Lab;
use super::overview::Spot;
use crate::experiment::games::GAME;
use crate::experiment::games::tree::{self, MODEL};
use crate::experiment::keys::KEYS;
use crate::experiment::methods::ALGORITHM;
use crate::experiment::presentation::PRESENTING;
use crate::experiment::setting::{
    BASELINE, BUDGET, FULL, Key, ORDER, SHOW, Value, WITHIN, WITHOUT,
};
use crate::input::{InputError, refuse};
use crate::order::{Ordering, Term};
use crate::scenario::{Scenario, Settings};

impl Lab {
    /// Sets a setting as its flag would. Empty text takes the override back.
    pub(crate) fn set(&mut self, key: &Key, text: &str) -> Result<(), InputError> {
        if !text.is_empty() && text == self.current(key) {
            return Ok(());
        }
        let mut scenario = self.scenario.clone();
        scenario.overrides.remove(key);
        if !text.is_empty() {
            let mut flags = Settings::default();
            flags.flag(key, text);
            if self.starts_afresh(key, text) {
                let game = &self.entry().cell.profile.name;
                if !key.is(&GAME) && game != tree::ROW.name {
                    flags.flag(&GAME, game);
                }
                return self.adopt(Scenario::for_flags(flags)?);
            }
            scenario.overrides = scenario.overrides.under(&flags);
        }
        if key.is(&MODEL) {
            for other in KEYS.iter() {
                if !scenario.covers(other.scope) {
                    scenario.overrides.remove(other);
                }
            }
        }
        if key.is_among(&PRESENTING) {
            return self.present(scenario);
        }
        if key.is_among(&[&BASELINE, &WITHIN, &WITHOUT]) {
            return self.adopt(scenario);
        }
        self.adopt_revised(scenario, |_| true)
    }

    /// Another game, or the other kind of search, starts from its own default scenario.
    fn starts_afresh(&self, key: &Key, text: &str) -> bool {
        key.is(&GAME) && text != self.entry().cell.profile.name
            || key.is(&ALGORITHM) && (text == "mcts") != self.plan().is_mcts()
    }

    /// Steps a setting: to the next of its words, or its highest number up or down.
    pub(super) fn nudge(&mut self, key: &Key, step: i64) -> Result<(), InputError> {
        if !key.choices().is_empty() {
            return self.next_choice(key, step);
        }
        match self.stepped_number(key, step) {
            Some(text) => self.set(key, &text),
            None if !self.scenario.covers(key.scope) => {
                refuse!("`{}` does not apply to this game", key.name)
            }
            None => refuse!("`{}` cannot be stepped; type it in the Settings view, 5", key.name),
        }
    }

    pub(super) fn can_nudge(&self, key: &Key) -> bool {
        !key.choices().is_empty() || self.stepped_number(key, 1).is_some()
    }

    /// An unbroken range grows or shrinks at its end. In any other list, every number moves.
    fn stepped_number(&self, key: &Key, step: i64) -> Option<String> {
        let whole = |value: &Value| {
            if let Value::Whole(number) = *value { Some(i128::from(number)) } else { None }
        };
        let mut numbers: Vec<i128> =
            self.plan().values(key).into_iter().filter_map(whole).collect();
        numbers.sort_unstable();
        match numbers[..] {
            [] => None,
            [first, .., last] if last - first + 1 == numbers.len() as i128 => {
                Some(format!("{first}..{}", last + i128::from(step)))
            }
            _ => {
                let moved = numbers.iter().map(|number| (number + i128::from(step)).to_string());
                Some(moved.collect::<Vec<_>>().join(","))
            }
        }
    }

    /// A choice that does not fit the other settings is passed over.
    fn next_choice(&mut self, key: &Key, step: i64) -> Result<(), InputError> {
        let choices = key.choices();
        let current = self.current(key);
        let last = current.split(',').next_back();
        let place = choices.iter().position(|choice| Some(*choice) == last).unwrap_or(0) as i64;
        let mut first_refusal = None;
        for distance in 1..choices.len() as i64 {
            let next = (place + step * distance).rem_euclid(choices.len() as i64);
            match self.set(key, choices[next as usize]) {
                Ok(()) => return Ok(()),
                Err(error) => first_refusal = first_refusal.or(Some(error)),
            }
        }
        first_refusal.map_or(Ok(()), Err)
    }

    /// Lifts the budget or puts it back. After a cancel it only resumes.
    pub(super) fn toggle_full(&mut self) -> Result<(), InputError> {
        if self.search.is_none() && self.results.unfinished() > 0 {
            return self.adopt(self.scenario.clone());
        }
        if self.entry().cell.setup.budget.is_some() {
            self.lifted_budget = self.scenario.overrides.text(&BUDGET).map(String::from);
            return self.set(&FULL, "on");
        }
        let was_lifted_here = self.scenario.overrides.text(&FULL).is_some();
        match self.lifted_budget.take() {
            Some(budget) if was_lifted_here => self.set(&BUDGET, &budget),
            _ => self.set(&FULL, if was_lifted_here { "" } else { "off" }),
        }
    }

    /// The terms that this game and algorithm support.
    pub(crate) fn usable_terms(&self) -> Vec<String> {
        let has_cutoffs = !self.plan().is_mcts();
        let terms = Term::usable(&self.entry().cell.profile.offers, has_cutoffs);
        terms.iter().map(Term::to_string).collect()
    }

    /// Replaces the last term of `text` with the next or the previous usable one.
    pub(super) fn cycle_term(&self, text: &str, forwards: bool) -> String {
        let terms = self.usable_terms();
        let (kept, last) = text.split_at(text.rfind([',', '+']).map_or(0, |joint| joint + 1));
        let step = if forwards { 1 } else { terms.len() - 1 };
        let next = terms.iter().position(|term| term == last).map_or(0, |place| place + step);
        format!("{kept}{}", terms[next % terms.len()])
    }

    pub(super) fn suggested_ordering(&self) -> String {
        let entries = &self.plan().entries;
        let is_unused =
            |term: &&Term| entries.iter().all(|entry| !entry.cell.setup.ordering.is(term));
        let suggestions = [Term::Eval, Term::Accuracy(0.5), Term::Shallow(2)];
        suggestions.iter().find(is_unused).map(Term::to_string).unwrap_or_default()
    }

    /// Adds an ordering to those compared, and selects it.
    pub(crate) fn add_ordering(&mut self, text: &str) -> Result<(), InputError> {
        let cells_before = self.plan().entries.len();
        let mut orderings = self.spelled_values(&ORDER);
        if !self.plan().subsets.is_empty() {
            // Spelling the subsets out would lose their shares.
            orderings = vec![self.current(&ORDER)];
        }
        orderings.push(text.into());
        let mut scenario = self.scenario.clone();
        scenario.overrides.flag(&ORDER, &orderings.join(","));
        if self.overview().figure.is_of_shares() {
            // The new ordering has no share, so it would not be seen.
            scenario.overrides.flag(&SHOW, self.plan().measure.name());
        }
        // An ordering that was removed comes back.
        let added = text.parse::<Ordering>().ok();
        self.adopt_revised(scenario, |entry| {
            entry.cell.is_minimax() || Some(&entry.cell.setup.ordering) != added.as_ref()
        })?;
        if self.plan().entries.len() > cells_before {
            let newest = self.in_the_case_of(self.entry()).last();
            self.select(Spot::of(newest.unwrap_or(self.selected)));
        }
        Ok(())
    }
}
