//! Changes to the table's columns: which is the baseline, and which are left out.

use super::lab::Lab;
use crate::experiment::setting::{BASELINE, WITHOUT};
use crate::experiment::{Entry, Sweep};
use crate::input::{InputError, refuse};
use crate::scenario::{Scenario, without};

impl Lab {
    /// Pairs the other cells with the selected one, and the other rows with their cell in its column.
    pub(super) fn make_baseline(&mut self) -> Result<(), InputError> {
        if self.plan().is_mcts() {
            refuse!("Monte Carlo searches are judged by their regret, so they have no baseline");
        }
        let serves_every_row =
            matches!(self.plan().sweep, Some(Sweep::Setting(key)) if key.tunes_one_feature());
        let name = if serves_every_row { self.selected_name() } else { self.entry().name.clone() };
        let mut scenario = self.scenario.clone();
        scenario.overrides.flag(&BASELINE, &name);
        self.adopt(scenario)
    }

    /// Leaves the selected search out, in every row.
    pub(super) fn remove_selected(&mut self) -> Result<(), InputError> {
        let Entry { name, x, .. } = self.entry().clone();
        if self.plan().entries.iter().all(|entry| entry.name == name) {
            refuse!("the last search cannot be removed; add another first");
        }
        let mut scenario = self.scenario.clone();
        let earlier = scenario.setting(&WITHOUT).map(|names| format!("{names}; "));
        let names = earlier.unwrap_or_default() + &without::name_of(self.entry());
        scenario.overrides.flag(&WITHOUT, &names);
        let place = self.selected;
        self.adopt_revised(scenario, |_| true)?;
        let entries = &self.plan().entries;
        let is_in_the_row = |&index: &usize| entries[index].x == x || !self.plan().is_grid();
        let nearest =
            (0..entries.len()).filter(is_in_the_row).min_by_key(|index| index.abs_diff(place));
        self.selected = nearest.unwrap_or(self.selected);
        Ok(())
    }

    /// Adopts a scenario whose searches may have changed. A baseline or a removal that names a search
    /// which is gone lapses, and so does the removal of one that no longer `stays_out`.
    pub(super) fn adopt_revised(
        &mut self,
        mut scenario: Scenario,
        stays_out: impl Fn(&Entry) -> bool,
    ) -> Result<(), InputError> {
        if let Some(text) = scenario.setting(&WITHOUT) {
            let plan = self.results_for(&scenario.with_every_search())?.plan;
            let entries = &plan.entries;
            let holds = |name: &&str| {
                entries.iter().any(|entry| without::is_named(entry, name) && stays_out(entry))
            };
            let names: Vec<&str> = without::names(text).filter(holds).collect();
            scenario.leave_out(&names.join("; "));
        }
        let outcome = self.adopt(scenario.clone());
        if outcome.is_err() && scenario.overrides.text(&BASELINE).is_some() {
            scenario.overrides.remove(&BASELINE);
            return self.adopt(scenario);
        }
        outcome
    }
}
