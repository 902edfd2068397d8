//! Changes to the table's columns: which is the baseline, and which are left out.

use super::lab::Lab;
use super::overview::Spot;
use crate::experiment::presentation::{COLUMNS, DETAIL, ROWS};
use crate::experiment::setting::{BASELINE, Key, WITHIN, WITHOUT};
use crate::experiment::{Entry, Sweep};
use crate::input::{InputError, refuse};
use crate::scenario::{Scenario, without};

/// The settings that name searches or other settings, which a later change may take away.
static LAPSING: [&Key; 5] = [&BASELINE.key, &WITHIN.key, &ROWS.key, &COLUMNS.key, &DETAIL.key];

impl Lab {
    /// Pairs the other cells with the selected one, and the other rows with their cell in its column.
    pub(crate) fn make_baseline(&mut self) -> Result<(), InputError> {
        if self.plan().is_mcts() {
            refuse!("Monte Carlo searches are judged by their regret, so they have no baseline");
        }
        let serves_every_row =
            matches!(self.plan().sweep, Some(Sweep::Setting(key)) if key.tunes_one_feature());
        // The name leaves out what each cell is to share with its own baseline.
        let plan = self.plan();
        let mut shared = plan.swept();
        shared.retain(|sweep| !serves_every_row || Some(sweep) != plan.sweep.as_ref());
        shared.extend(plan.within.iter().map(|key| Sweep::Setting(key)));
        let name = self.entry().name_without(plan.sweep.as_ref(), &shared);
        let mut scenario = self.scenario.clone();
        scenario.overrides.flag(&BASELINE, &name);
        self.adopt(scenario)
    }

    /// What removing an entry's search takes out: a column of a grid, or a line of a list.
    pub(crate) fn search_of<'a>(&self, entry: &'a Entry) -> &'a str {
        if self.plan().swept().is_empty() { &entry.name } else { &entry.search }
    }

    /// Leaves the selected search out, in every row and on every page.
    pub(crate) fn remove_selected(&mut self) -> Result<(), InputError> {
        let name = without::spelled(self.search_of(self.entry()));
        if self.plan().entries.iter().all(|entry| without::is_named(entry, &name)) {
            refuse!("the last search cannot be removed; add another first");
        }
        let mut scenario = self.scenario.clone();
        let earlier = scenario.setting(&WITHOUT).map(|names| format!("{names}; "));
        scenario.overrides.flag(&WITHOUT, &(earlier.unwrap_or_default() + &name));
        let (removed, place) = (self.entry().clone(), self.selected);
        self.adopt_revised(scenario, |_| true)?;
        let nearest = self.in_the_case_of(&removed).min_by_key(|index| index.abs_diff(place));
        self.select(Spot::of(nearest.unwrap_or(self.selected)));
        Ok(())
    }

    /// The entries that have the same swept settings as `entry`.
    pub(super) fn in_the_case_of(&self, entry: &Entry) -> impl Iterator<Item = usize> {
        let (entries, swept) = (&self.plan().entries, self.plan().swept());
        (0..entries.len()).filter(move |&index| {
            swept.iter().all(|sweep| entries[index].value_of(sweep) == entry.value_of(sweep))
        })
    }

    /// Adopts a scenario whose searches may have changed. A baseline, a removal or an arrangement
    /// that names something which is gone lapses, and so does the removal of one that no longer `stays_out`.
    pub(super) fn adopt_revised(
        &mut self,
        mut scenario: Scenario,
        stays_out: impl Fn(&Entry) -> bool,
    ) -> Result<(), InputError> {
        if let Some(text) = scenario.setting(&WITHOUT) {
            let plan = self.results_for(&scenario.with_none_of(&Scenario::rearranging()))?.plan;
            let entries = &plan.entries;
            let holds = |name: &&str| {
                entries.iter().any(|entry| without::is_named(entry, name) && stays_out(entry))
            };
            let names: Vec<&str> = without::names(text).filter(holds).collect();
            scenario.leave_out(&names.join("; "));
        }
        let outcome = self.adopt(scenario.clone());
        if outcome.is_ok() {
            return outcome;
        }
        let mut rest = scenario.clone();
        LAPSING.iter().for_each(|key| rest.overrides.remove(key));
        for key in LAPSING {
            let Some(text) = scenario.overrides.text(key) else { continue };
            let mut with_it = rest.clone();
            with_it.overrides.flag(key, text);
            if self.results_for(&with_it).is_ok() {
                rest = with_it;
            }
        }
        self.adopt(rest)
    }
}
