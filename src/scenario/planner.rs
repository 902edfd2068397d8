//! Turns a scenario into a plan, and refuses settings that do not fit.

use std::collections::HashMap;

use super::command::LOCAL;
use super::definition::{Scenario, Variant};
use super::layout::{self, Draft, Layout};
use super::lists::{Lists, covers};
use super::pairing;
use super::settings::Settings;
use super::subsets;
use super::values::MOST_CELLS;
use super::{presenting, warnings, without};
use crate::experiment::methods::ALGORITHM;
use crate::experiment::presentation::PRESENTING;
use crate::experiment::setting::{
    BASELINE, BUDGET, Choice, FULL, Key, ORDER, SHARD, SHOW, THREADS, TRIALS, WITHIN, WITHOUT,
};
use crate::experiment::{
    Cell, Entry, Extensions, Figure, Plan, PositionCache, Shard, Subsets, Unit, unit_of,
};
use crate::input::{self, InputError, quote, refuse};
use crate::seed;

const MOST_SHARDS: u64 = 100_000;

impl Scenario {
    /// Validates everything and makes the cells.
    pub fn plan(&self) -> Result<Plan, InputError> {
        self.plan_with(&Extensions::of_the_command())
    }

    /// As [`Scenario::plan`], where settings may also name the user's own `extensions`.
    pub fn plan_with(&self, extensions: &Extensions) -> Result<Plan, InputError> {
        self.plan_from(extensions, &mut PositionCache::default())
    }

    pub(crate) fn plan_from(
        &self,
        extensions: &Extensions,
        positions: &mut PositionCache,
    ) -> Result<Plan, InputError> {
        let (drafts, subsets) = self.drafts(extensions, positions)?;
        let mut settings = self.applicable(&Settings::default());
        let lists = Lists::parse(&settings, extensions)?;
        let mut layout = layout::arrange(&drafts, subsets);
        let mut warnings: Vec<String> =
            positions.sets.iter().flat_map(|set| set.warnings.clone()).collect();
        let unused = self.warnings(&layout.entries);
        if let Some(names) = settings.text(&WITHOUT) {
            without::leave_out(&mut layout, names)
                .map_err(|error| settings.blame(&WITHOUT, error))?;
        }
        let mut lapsed = Vec::new();
        let within = self.pair(&mut layout, &settings, extensions, &mut lapsed)?;
        let Layout { mut entries, sweep, subsets } = layout;

        warnings.extend(unused?);
        self.attach_published(&mut entries, extensions, positions)?;
        let mut notes: Vec<String> =
            positions.sets.iter().flat_map(|set| set.notes.clone()).collect();
        let highest_seed = entries.iter().map(|entry| entry.cell.setup.seed).max().unwrap_or(0);
        notes.extend(seed::rounding_note(highest_seed));

        if self.hides_new_work(&entries, &lists.values(&SHOW)) {
            lapsed.push(&SHOW);
        }
        for key in &lapsed {
            settings.remove(key);
        }
        let shard = settings.text(&SHARD).map(shard).transpose();
        let threads = lists.values(&THREADS).first().map(|&threads| threads as usize);
        let mut plan = Plan {
            names_a_baseline: settings.text(&BASELINE).is_some(),
            within,
            threads: if entries[0].cell.profile.offers.is_hosted { Some(1) } else { threads },
            shard: shard.map_err(|error| settings.blame(&SHARD, error))?,
            extensions: extensions.clone(),
            warnings,
            notes,
            as_written: self.is_as_written(),
            command: self.command(),
            lapsed,
            ..Plan::of(self.about.clone(), entries, sweep, subsets)
        };
        self.present(&mut plan, settings)?;
        plan.recipe = self.recipe(&plan.lapsed);
        Ok(plan)
    }

    /// Arranges the plan. A built-in scenario's own choice lapses if overrides have made it impossible.
    fn present(&self, plan: &mut Plan, mut settings: Settings) -> Result<(), InputError> {
        let has_shares = !plan.subsets.is_empty();
        for key in PRESENTING {
            let is_built_in = self.is_built_in() && self.overrides.get(key).is_none();
            let Some(text) = settings.text(key).filter(|_| is_built_in) else { continue };
            let mut alone = Settings::default();
            alone.flag(key, text);
            if presenting::present(&mut plan.clone(), &alone, has_shares).is_err() {
                settings.remove(key);
                plan.lapsed.push(key);
            }
        }
        presenting::present(plan, &settings, has_shares)
    }

    /// The distinct cells of all the variants, and the groups of subsets among them.
    fn drafts(
        &self,
        extensions: &Extensions,
        positions: &mut PositionCache,
    ) -> Result<(Vec<Draft>, Vec<Subsets>), InputError> {
        let mut variants = self.effective_variants();
        if variants.is_empty() {
            variants.push(Variant::default());
        }
        let mut drafts = Vec::new();
        let mut groups = Vec::new();
        let mut places = HashMap::new();
        for (number, variant) in variants.iter().enumerate() {
            let settings = self.applicable(&variant.settings);
            let lists = Lists::parse(&settings, extensions)?;
            let choices = lists.combinations()?;
            self.check_scopes(&settings, variant, &choices)?;
            let mut made = Vec::new();
            let mut cells = Vec::new();
            for choice in choices {
                let cell = Cell::new(choice.clone(), extensions, positions)
                    .map_err(|error| self.located(error))?;
                cells.push(cell.settings.clone());
                let place =
                    *places.entry((cell.identity(), &variant.label)).or_insert(drafts.len());
                if cell.setup.rules().is_some() && !cell.setup.fixes_its_order {
                    made.push((choice, place));
                }
                if place == drafts.len() {
                    let label = variant.label.clone();
                    drafts.push(Draft { cell, label, variant: number, listed: lists.listed() });
                }
            }
            warnings::refuse_unused(&variant.settings, &cells)?;
            if !lists.subsets.is_empty() && drafts.iter().any(|draft| draft.cell.mcts().is_some()) {
                let cause = "`subsets` shares out a saving of nodes, and `mcts` saves none; list the orderings instead";
                return Err(settings.blame(&ORDER, InputError::new(cause)));
            }
            for whole in &lists.subsets {
                groups.extend(subsets::groups(whole, &made));
            }
            if drafts.len() > MOST_CELLS {
                refuse!(
                    "the variants make more than the limit of {MOST_CELLS} cells; shorten the lists, or split the run"
                );
            }
        }
        let is_mcts = |draft: &Draft| draft.cell.mcts().is_some();
        if drafts.iter().any(is_mcts) && !drafts.iter().all(is_mcts) {
            refuse!("`mcts` has figures of its own, so run it apart from the other algorithms");
        }
        Ok((drafts, groups))
    }

    /// Refuses a setting that belongs to another game, model or algorithm.
    fn check_scopes(
        &self,
        settings: &Settings,
        variant: &Variant,
        choices: &[Choice],
    ) -> Result<(), InputError> {
        for (key, given) in settings.iter() {
            if choices.iter().any(|choice| key.scope.applies_to(choice)) {
                continue;
            }
            let is_shared = variant.settings.get(key).is_none();
            let serves = |other: &Variant| covers(&self.applicable(&other.settings), key.scope);
            if is_shared && self.variants.iter().any(serves) {
                continue;
            }
            let mut needs = key.scope.requirement();
            if key.is(&TRIALS) {
                needs += "; a real game has one trial for each position, so use `--limit`";
            }
            refuse!("{}: needs {needs}", given.origin);
        }
        if let Some(budget) = settings.get(&BUDGET)
            && choices.iter().any(|choice| choice.peek(&FULL))
        {
            refuse!(
                "{}: cannot be set together with `full`, which lifts the budget; keep one of them",
                budget.origin
            );
        }
        Ok(())
    }

    /// Pairs the cells, and returns the settings that `within` names. The scenario's own `within`
    /// and `baseline` are added to `lapsed` where overrides have left them nothing to pair.
    fn pair(
        &self,
        layout: &mut Layout,
        settings: &Settings,
        extensions: &Extensions,
        lapsed: &mut Vec<&'static Key>,
    ) -> Result<Vec<&'static Key>, InputError> {
        let error = match pairing::pair(layout, settings, extensions) {
            Ok(within) => return Ok(within),
            Err(error) => error,
        };
        let is_overridden = |key: &Key| self.overrides.get(key).is_some();
        let changes_the_searches =
            is_overridden(&ORDER) || is_overridden(&WITHOUT) || is_overridden(&ALGORITHM);
        let may_lapse = |key: &&Key| {
            let has_a_cause =
                changes_the_searches || key.is(&WITHIN) && self.overrides.iter().next().is_some();
            has_a_cause && !is_overridden(key)
        };
        let choices: [&[&'static Key]; 3] = [&[&WITHIN], &[&BASELINE], &[&WITHIN, &BASELINE]];
        for keys in choices.into_iter().filter(|keys| keys.iter().all(may_lapse)) {
            let mut fewer = settings.clone();
            keys.iter().for_each(|key| fewer.remove(key));
            if let Ok(within) = pairing::pair(layout, &fewer, extensions) {
                lapsed.extend(keys);
                return Ok(within);
            }
        }
        Err(error)
    }

    /// Whether overrides have added work that the scenario's own choice of figures leaves out.
    fn hides_new_work(&self, entries: &[Entry], show: &[Figure]) -> bool {
        !self.is_as_written()
            && !show.is_empty()
            && self.overrides.get(&SHOW).is_none()
            && entries[0].cell.mcts().is_none()
            && unit_of(entries) == Unit::Work
            && !show.iter().any(|figure| figure.is_of_work())
    }

    /// The scenario as every shard of it stores it.
    fn recipe(&self, lapsed: &[&Key]) -> String {
        self.with_none_of(&[lapsed, &LOCAL].concat()).to_toml()
    }
}

fn shard(text: &str) -> Result<Shard, InputError> {
    let Some((index, count)) = text.split_once('/') else {
        refuse!("{} must be I/N, such as 2/8", quote(text))
    };
    let count = input::whole(count, 1..=MOST_SHARDS)?;
    Ok(Shard {
        index: input::whole(index, 1..=count).map_err(|error| error.at("I counts from 1"))?,
        count,
    })
}
